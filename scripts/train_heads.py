"""Train the classifier's heads on the frozen encoder: one for each fold of patients.

Each learns from the films as they are, then from the same films as other hospitals might have made them, with drains
and pneumothoraces drawn in at random. Its weights before and after that are averaged.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.chests import training_chests
from scripts.training.data import arguments
from scripts.training.features import encoded, fit_compression
from scripts.training.loop import stack, train
from scripts.training.targets import BOXED_COLUMNS, Targets, box_maps, pointing_loss
from tools.film.geometry import Pixels
from tools.models.networks.heads import COMPONENTS, GRID, LABELS, MAPPED, Heads
from tools.models.weights import load_weights, save_weights

BATCH = 32
BOXED_PER_BATCH = 7


@dataclass(frozen=True)
class Lessons:
    features: Tensor
    organs: Tensor
    targets: Targets
    boxes: Tensor


def map_loss(logits: Tensor, boxes: Tensor) -> Tensor:
    """Where the box is, given that the film has one."""
    boxed = boxes.amax((2, 3)) > 0
    logits, boxes = logits[boxed], boxes[boxed]
    scores = logits.sigmoid()
    dice = 1 - 2 * (scores * boxes).sum((1, 2)) / (scores + boxes).sum((1, 2))
    return 4 * functional.binary_cross_entropy_with_logits(logits, boxes) + 0.5 * dice.mean()


def loss_on(head: nn.Module, lessons: Lessons, rows: Pixels, boxed: Pixels, rng: np.random.Generator) -> Tensor:
    batch = np.concatenate([rng.choice(rows, BATCH - BOXED_PER_BATCH), rng.choice(boxed, BOXED_PER_BATCH)])
    features, organs, wanted = lessons.features[batch].float(), lessons.organs[batch], lessons.boxes[batch]
    # Features are computed once, so each step's augmentation is in feature space.
    kept, noise = torch.rand(BATCH, 1, 1, COMPONENTS) > 0.25, torch.randn(BATCH, 1, 1, COMPONENTS)
    features = features * (kept / 0.75) + 0.3 * noise
    if rng.random() < 0.5:
        features, organs, wanted = features.flip(2), organs.flip(3), wanted.flip(3)
    evidence, maps = head(features, organs)
    located = 0.03 * pointing_loss(evidence[:, BOXED_COLUMNS], wanted) + 0.12 * map_loss(maps, wanted)
    return lessons.targets.loss(evidence, batch) + located


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, nargs=2, default=(900, 600), help="on plain films, and on varied ones")
    parser.add_argument("--varied-only", action="store_true", help="go on from the bundled heads")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    chests = training_chests(options.data, options.runs)
    heads = load_weights(Heads(), "heads").requires_grad_() if options.varied_only else Heads()
    if not options.varied_only:
        fit_compression(heads.compress, chests)
    organs = functional.adaptive_avg_pool2d(stack([chest.masks for chest in chests]), GRID)
    folds = np.array([chest.film.fold for chest in chests])

    def teach(name: str, steps: int, rate: float) -> None:
        features, air = encoded(chests, heads.compress, options.runs, varied=name == "varied")
        targets = Targets.of(chests, options.data)
        boxes, drawn = stack([box_maps(chest, GRID) for chest in chests]), air.amax((1, 2)) > 0
        real = boxes.amax((1, 2, 3)).numpy() > 0
        boxes[drawn, MAPPED.index("pneumothorax")] = air[drawn]
        for column in (targets.labels, targets.trust):
            column[drawn, LABELS.index("pneumothorax")] = 1
        lessons = Lessons(features, organs, targets, boxes)
        for fold, head in enumerate(heads.members):
            seen, checkpoint = np.flatnonzero(folds != fold), options.runs / f"{name}-head{fold}.pt"
            loss = partial(loss_on, head, lessons, seen, seen[real[seen]])
            train(head, loss, steps=steps, rate=rate, decay=0.1, checkpoint=checkpoint, seed=options.seed + fold)

    if not options.varied_only:
        teach("plain", options.steps[0], 3e-3)
    plain = {name: value.clone() for name, value in heads.state_dict().items()}
    teach("varied", options.steps[1], 1.5e-3)
    save_weights({name: (value + plain[name]) / 2 for name, value in heads.state_dict().items()}, "heads")


if __name__ == "__main__":
    main()
