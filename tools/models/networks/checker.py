"""The input check's linear heads, on a small view of the whole image."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import standardise
from tools.film.geometry import Pixels, crop, square_frame
from tools.models.networks.encoder import TAPS, WIDTH, Encoder

GLANCE_PX = 112
KINDS = ("frontal", "lateral", "other")
CHEST_COMPONENTS = 96


@torch.inference_mode()
def glance(encoder: Encoder, images: list[Pixels]) -> tuple[Tensor, Tensor]:
    """For each image: what it shows, and how that is laid out."""
    views = [
        torch.from_numpy(crop(standardise(image), square_frame(image.shape), (GLANCE_PX, GLANCE_PX)))
        for image in images
    ]
    grid = encoder(torch.stack(views)[:, None])
    return grid.mean((1, 2)), functional.adaptive_avg_pool2d(grid[..., -WIDTH:].permute(0, 3, 1, 2), 2).flatten(1)


class CheckHeads(nn.Module):
    unlike_from: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.kind = nn.Linear(len(TAPS) * WIDTH, len(KINDS))
        self.negative = nn.Linear(len(TAPS) * WIDTH, 2)
        self.turns = nn.Linear(4 * WIDTH, 4)
        self.chests = nn.Linear(len(TAPS) * WIDTH, CHEST_COMPONENTS, bias=False)
        self.centre = nn.Parameter(torch.zeros(len(TAPS) * WIDTH))
        self.register_buffer("unlike_from", torch.zeros(1))

    def unlikeness(self, content: Tensor) -> Tensor:
        """What the ways that chest films vary can't account for. It catches what no head was shown."""
        offset = content - self.centre
        return (offset - self.chests(offset) @ self.chests.weight).norm(dim=1)
