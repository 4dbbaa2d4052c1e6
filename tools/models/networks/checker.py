"""The input check's network, on a small view of the whole image."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from tools.models.networks.dinov2 import Encoder

GLANCE_PX = 140
KINDS = ("frontal", "lateral", "other")
CHEST_COMPONENTS = 96


class Glance(NamedTuple):
    """Logits, with a row for each image."""

    kind: Tensor  # of KINDS
    turns: Tensor  # of the quarter turns, anticlockwise, that stand it upright
    negative: Tensor
    ap: Tensor
    child: Tensor
    content: Tensor  # the mean features


class CheckNet(nn.Module):
    centre: Tensor
    chest_axes: Tensor
    unlike_from: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(GLANCE_PX, (4, 8))
        self.cells = nn.Sequential(nn.Linear(self.encoder.features, 96), nn.GELU())
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Linear(4 * 96, 128), nn.GELU(), nn.Linear(128, 10))
        self.register_buffer("centre", torch.zeros(self.encoder.features))
        self.register_buffer("chest_axes", torch.zeros(CHEST_COMPONENTS, self.encoder.features))
        self.register_buffer("unlike_from", torch.ones(1))

    def forward(self, images: Tensor) -> Glance:
        grid = self.encoder(images)
        quadrants = self.cells(grid).unflatten(2, (2, -1)).unflatten(1, (2, -1)).mean((2, 4))
        logits = self.head(quadrants.flatten(1)).float()
        return Glance(logits[:, :3], logits[:, 3:7], logits[:, 7], logits[:, 8], logits[:, 9], grid.mean((1, 2)))

    def unlikeness(self, content: Tensor) -> Tensor:
        """What the ways that chest films vary can't account for; over 1 is too much. It catches kinds never shown."""
        offset = content - self.centre
        return (offset - offset @ self.chest_axes.T @ self.chest_axes).norm(dim=1) / self.unlike_from
