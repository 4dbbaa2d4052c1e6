"""Train the judge of edits: a ResNet-18 that sees only real films, never a simulated or edited one. It wants a GPU."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import batches, hospitals, tuning
from scripts.training.data import NihFilm, arguments
from scripts.training.hemithoraces import ReadFilm, read_films
from scripts.training.pretrained import hub_weights
from scripts.training.targets import BOXED_COLUMNS, Targets, pointing_loss
from tools.film.filters import to_8bit
from tools.film.geometry import Mask
from tools.findings.vocabulary import BOXED
from tools.models.anatomy import Anatomy
from tools.models.networks.judge import JUDGE_PX, JudgeNet
from tools.models.weights import save_weights

FILM_PX, BOXES_PX = 384, 64
POINTING_WEIGHT = 0.06


@dataclass(frozen=True)
class Lessons:
    films: batches.Films
    frames: Tensor  # the lungs', x0 y0 x1 y1
    boxes: Tensor  # 8-bit masks, by BOXED
    targets: Targets
    chances: Tensor

    @classmethod
    def of(cls, read: list[ReadFilm], data: Path) -> "Lessons":
        """The classifier's readings that come with the films are not used."""
        films = [each.film for each in read]
        frames = [_lungs_frame(each) for each in read]
        # Most is learnt from a boxed film, and least from `extra`, which has one label.
        worth = [2.5 if f.boxes else 0.5 if not f.patient else 1.3 if f.findings else 0.8 for f in films]
        return cls(
            batches.Films.of([data / "nih" / film.split / film.path.name for film in films], FILM_PX),
            torch.tensor(frames),
            torch.as_tensor(np.stack([_box_masks(film) for film in films])),
            Targets.of(films, data),
            torch.tensor(worth),
        )


def _lungs_frame(read: ReadFilm) -> list[float]:
    right, left, heart = read.organs()
    return list(Anatomy(right, left, heart, "").frame.out_of(read.frame))


def _box_masks(film: NihFilm) -> Mask:
    masks = np.zeros((len(BOXED), BOXES_PX, BOXES_PX), np.float32)
    for finding, box in film.boxes:
        masks[BOXED.index(finding)] += box.mask(masks.shape[1:])
    return to_8bit(masks)


def loss_on(network: JudgeNet, lessons: Lessons, batch: int) -> Tensor:
    rows = torch.multinomial(lessons.chances, batch, replacement=True)
    places = batches.mirrored(batches.placements(lessons.frames[rows], 5, (0.85, 1.12), 0.04), 0.4)
    images = batches.viewed(lessons.films.grey[rows], places, JUDGE_PX, "border")
    images = images.lerp(hospitals.from_elsewhere(images), batches.chance(batch, 0.6))
    with tuning.fast():
        evidence = network(batches.standardised(images)).float()
    cover = functional.adaptive_avg_pool2d(batches.viewed(lessons.boxes[rows], places, BOXES_PX), evidence.shape[-1])
    cover = cover / cover.amax((2, 3), keepdim=True).clamp(min=1e-6)
    return lessons.targets.loss(evidence, rows) + POINTING_WEIGHT * pointing_loss(evidence[:, BOXED_COLUMNS], cover)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--batch", type=int, default=64)
    options = parser.parse_args()
    read = read_films(options.data, options.runs)
    tuning.begin(options.seed)
    lessons, network = Lessons.of(read, options.data), JudgeNet()
    start = {name: value for name, value in hub_weights("timm/resnet18.a1_in1k").items() if not name.startswith("fc.")}
    network.trunk.load_state_dict(start | {"conv1.weight": start["conv1.weight"].sum(1, keepdim=True)})
    network.to(memory_format=torch.channels_last)
    tuning.fit(network, lambda: loss_on(network, lessons, options.batch), "judge", options.steps, options.rate)
    save_weights(network.state_dict(), "judge", as_bytes=True)


if __name__ == "__main__":
    main()
