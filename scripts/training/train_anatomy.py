"""Train the lung and heart segmenter.

The masks are of clear, upright films. DINOv2 carries what it learns from them to bedside films far better than a small
U-Net does. So it is fine-tuned first, under simulated disease, and the U-Net learns from its masks of every film.
"""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import batches, hospitals, lesions, tuning
from scripts.training.batches import Films
from scripts.training.data import SIDEWAYS, arguments, read_grey
from scripts.training.sets import Listed, listed_films
from tools.film.filters import largest_part, to_8bit
from tools.film.geometry import Box, Mask, resize, uncrop
from tools.models.networks.dinov2 import Encoder
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import save_weights

STORED_PX, TEACHER_PX = 256, 280
SHAPE = (STORED_PX, STORED_PX)
NARROWEST_HEART = 0.34  # of the chest's width; a narrower gap between the lungs means that a mask runs over the heart


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(TEACHER_PX, (4, 7, 10))
        self.head = nn.Sequential(
            nn.Conv2d(self.encoder.features, 256, 1),
            nn.GELU(),
            nn.Conv2d(256, 16 * 24, 3, padding=1),
            nn.PixelShuffle(4),
            nn.GELU(),
            nn.Conv2d(24, 3, 5, padding=2),
        )

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.encoder(images).permute(0, 3, 1, 2))


def drawn_masks(film: Listed, data: Path) -> tuple[Mask, tuple[float, float, float]] | None:
    """The right lung, the left and the heart as people drew them, and how far each is trusted."""
    if film.source == "hearts":
        lungs, heart = (read_grey(data / "hearts/masks" / film.row[column]) for column in ("lungs_mask", "heart_mask"))
    elif film.source == "lungs":
        lungs = read_grey(film.path.with_name(f"{film.path.stem}_mask.png"))
        heart = np.zeros_like(lungs)
    else:
        return None
    lungs, heart = resize(lungs, SHAPE) > 0.5, resize(heart, SHAPE) > 0.5
    first = largest_part(lungs)
    second = largest_part(lungs & ~first)
    if second.sum() < 0.15 * first.sum():
        return None
    right, left = sorted((first, second), key=lambda lung: np.nonzero(lung)[1].mean())
    masks = np.stack([right & ~heart, left & ~heart, heart])
    if heart.any():
        return masks, (1, 1, 1)
    rows = np.flatnonzero(right.any(1) & left.any(1))
    row = rows[int(0.85 * len(rows))]
    gap = (np.flatnonzero(left[row])[0] - np.flatnonzero(right[row])[-1]) / np.ptp(np.nonzero(lungs)[1])
    return masks, (1, 1 if gap >= NARROWEST_HEART else 0.1, 0)


def loss_on(network: nn.Module, size_px: int, films: Films, masks: Tensor, trust: Tensor, rows: Tensor) -> Tensor:
    count = len(rows)
    places = batches.placements(films.squares[rows], 6, (0.8, 1.2), 0.05)
    places[:, :, :2] *= 1 + batches.chance(count, 0.15)[:, 0] * batches.uniform(count, 0, 0.8)[:, 0]  # wide borders
    grey = films.grey[rows]
    layers = batches.viewed(torch.cat([grey, torch.full_like(grey, 255), masks[rows]], 1), places, size_px)
    images, on_film, organs = layers[:, :1], layers[:, 1:2], layers[:, 2:]
    images = hospitals.with_devices(lesions.with_opacities(images, organs[:, :2], 0.35), 0.35)
    images = hospitals.from_elsewhere(images) * batches.uniform(count, 0.5, 1.6).clamp(max=1)
    images = hospitals.border_grey(count).lerp(images, on_film)
    with tuning.fast():
        logits = network(batches.standardised(hospitals.collimated(images, 0.2, 0.1)))
    logits = batches.resized(logits.float(), size_px)
    scores = logits.sigmoid()
    dice = 1 - (2 * (scores * organs).sum((2, 3)) + 1) / ((scores + organs).sum((2, 3)) + 1)
    entropy = functional.binary_cross_entropy_with_logits(logits, organs, reduction="none").mean((2, 3))
    return ((dice + 3 * entropy) * trust[rows]).mean()


@torch.no_grad()
def taught_masks(teacher: Teacher, films: Films) -> Mask:
    """The teacher's mean masks over three exposures, on the whole film."""
    masks = []
    for grey, squares in zip(films.grey.split(128), films.squares.split(128), strict=True):
        images = batches.viewed(grey, batches.placements(squares), TEACHER_PX)
        with tuning.fast():
            logits = torch.stack([teacher(batches.standardised(images**gamma)) for gamma in (0.7, 1, 1.6)]).float()
        for scores, square in zip(logits.mean(0).sigmoid().contiguous().cpu().numpy(), squares.tolist(), strict=True):
            masks.append([largest_part(uncrop(score, Box(*square), SHAPE)) for score in scores])
    return np.array(masks)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, nargs=2, default=(700, 2600), help="for the teacher, and for the U-Net")
    parser.add_argument("--batch", type=int, nargs=2, default=(32, 96))
    parser.add_argument("--seconds", type=float, nargs=2, default=(math.inf, math.inf), help="the most for each")
    options = parser.parse_args()
    tuning.begin(options.seed)
    listed = [f for f in listed_films(options.data, "train") if f.view != "lateral" and f.path.stem not in SIDEWAYS]
    films = Films.of([film.path for film in listed], STORED_PX)
    masks, trust = torch.zeros(len(films), 3, *SHAPE, dtype=torch.uint8), torch.zeros(len(films), 3)
    for row, film in enumerate(listed):
        if drawn := drawn_masks(film, options.data):
            masks[row], trust[row] = torch.as_tensor(to_8bit(drawn[0])), torch.tensor(drawn[1])

    def train(network: nn.Module, size_px: int, chances: Tensor, stage: int, rate: float) -> None:
        def loss() -> Tensor:
            rows = torch.multinomial(chances, options.batch[stage], replacement=True)
            return loss_on(network, size_px, films, masks, trust, rows)

        tuning.fit(network, loss, type(network).__name__, options.steps[stage], rate, 1e-4, options.seconds[stage])

    teacher = Teacher()
    tuning.pretrained(teacher.encoder)
    train(teacher, TEACHER_PX, trust[:, 0] + 3 * trust[:, 2], 0, 1e-3)

    taught = 255 * torch.as_tensor(taught_masks(teacher, films)).to(torch.uint8)
    with_heart = trust[:, 2] == 1
    masks[~with_heart] = taught[~with_heart]
    trust[:] = (masks.float().mean((2, 3)).amin(1, keepdim=True) > 0.015 * 255).float()  # an organ lost is a failure
    worth = {"hearts": 6.0, "series": 4.0, "cohen": 3.0}
    chances = torch.tensor([worth.get(film.source, 1.5 if film.view == "AP" else 1.0) for film in listed])
    network = anatomy_net()
    train(network, ANATOMY_PX, chances * trust[:, 0] + 1e-9, 1, 4e-3)
    save_weights(network.state_dict(), "anatomy")


if __name__ == "__main__":
    main()
