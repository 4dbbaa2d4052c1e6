"""Train the classifier's heads on the frozen encoder: one for each fold of patients.

They score the findings and the devices together. Besides NIH's films they learn from Hannover's bedside films, and
from pneumothoraces and their mimics that are drawn in.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.data import arguments
from scripts.training.features import start_classifier
from scripts.training.lessons import AIR, SPEC, Lesson, lessons_of, teaching_films
from scripts.training.loop import train
from scripts.training.targets import pointing_loss
from tools.film.geometry import Pixels
from tools.models.networks.heads import Heads, pool
from tools.models.weights import load_weights, save_weights

BATCH = 32
# Most of NIH's pneumothoraces have a drain. Handing the loss these log-odds leaves less to gain from seeing one.
DRAIN_OFFSET = 1.5
RARE_DEVICES = [SPEC.labels.index(device) for device in ("port", "pacemaker", "enteric_tube")]
DROPPED, NOISE = 0.3, 0.3  # the share of the features' components that each film loses, and the noise added to them


@dataclass(frozen=True)
class Stacked:
    features: Tensor
    organs: Tensor
    targets: Tensor
    trust: Tensor
    offsets: Tensor
    boxes: Tensor
    places: Tensor

    @classmethod
    def of(cls, lessons: Sequence[Lesson], drain_offset: float) -> "Stacked":
        rows = (
            (each.features.grid, each.features.organs, each.targets, each.trust, each.offsets, each.boxes, each.places)
            for each in lessons
        )
        stacked = cls(*(torch.from_numpy(np.stack(column)) for column in zip(*rows, strict=True)))
        stacked.offsets[[lesson.drain for lesson in lessons], AIR] += drain_offset
        return stacked


def chances_of(lessons: Sequence[Lesson]) -> Pixels:
    """Boxed films, pneumothoraces, devices and other hospitals' films are scarce, and are drawn more often."""
    return np.array(
        [
            {"film": 1, "bedside": 1.7, "drawn": 1}[lesson.kind]
            + 0.8 * lesson.boxes.any()
            + 1.5 * lesson.targets[RARE_DEVICES].any()
            + 0.8 * (lesson.kind == "film" and (lesson.drain or lesson.targets[AIR] > 0.5))
            for lesson in lessons
        ]
    )


def map_loss(logits: Tensor, boxes: Tensor) -> Tensor:
    """Asks where the box is, given that the film has one."""
    boxed = boxes.amax((2, 3)) > 0
    if not boxed.any():
        return torch.zeros(())
    logits, boxes = logits[boxed], boxes[boxed]
    scores = logits.sigmoid()
    dice = 1 - 2 * (scores * boxes).sum((1, 2)) / (scores + boxes).sum((1, 2))
    return 4 * functional.binary_cross_entropy_with_logits(logits, boxes) + 0.5 * dice.mean()


def loss_on(head: nn.Module, lessons: Stacked, chances: Pixels, rng: np.random.Generator) -> Tensor:
    batch = rng.choice(len(chances), BATCH, p=chances)
    features, organs = lessons.features[batch], lessons.organs[batch]
    boxes, places = lessons.boxes[batch].float(), lessons.places[batch].float()
    if rng.random() < 0.5:
        features, organs, boxes, places = features.flip(2), organs.flip(3), boxes.flip(3), places.flip(3)
    # Features are computed once, so each step's augmentation is in feature space.
    kept, noise = torch.rand(BATCH, 1, 1, SPEC.components) > DROPPED, torch.randn(BATCH, 1, 1, SPEC.components)
    evidence, maps = head(features.float().mul_(kept / (1 - DROPPED)).add_(NOISE * noise), organs)
    logits = pool(evidence) + lessons.offsets[batch]
    errors = functional.binary_cross_entropy_with_logits(logits, lessons.targets[batch], lessons.trust[batch])
    return 1.5 * errors + 0.04 * pointing_loss(evidence, places) + 0.12 * map_loss(maps, boxes)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=1600, help="for each head")
    parser.add_argument("--drain-offset", type=float, default=DRAIN_OFFSET)
    options = parser.parse_args()
    data, runs = options.data, options.runs
    if not (runs / "features").exists():  # features that are kept belong to the compression that made them
        start_classifier(SPEC, [film for film in teaching_films(data) if film.part == "train"], runs)
    torch.manual_seed(options.seed)
    heads = Heads(SPEC)
    heads.compress = load_weights(Heads(SPEC), "heads").compress
    lessons = lessons_of(data, runs)
    stacked, folds = Stacked.of(lessons, options.drain_offset), np.array([lesson.fold for lesson in lessons])
    for fold, head in enumerate(heads.members):
        chances = chances_of(lessons) * (folds != fold)
        loss, checkpoint = partial(loss_on, head, stacked, chances / chances.sum()), runs / f"head{fold}.pt"
        train(head, loss, steps=options.steps, rate=3e-3, decay=0.1, checkpoint=checkpoint, seed=options.seed + fold)
    save_weights(heads.state_dict(), "heads", spec=SPEC)


if __name__ == "__main__":
    main()
