"""The parts that turn image features into a score and a map for each finding."""

import math

import torch
from torch import Tensor, nn

from tools.models.networks.dinov2 import PATCH_PX, SMALL, Encoder

CHEST_PX = 280
GRID = CHEST_PX // PATCH_PX
TAPS = (4, 7, 10)  # the blocks whose outputs are used; the last two of the twelve are dropped for speed

# The networks' outputs, in order. The vocabulary can grow without them.
LABELS = (
    "atelectasis",
    "cardiomegaly",
    "consolidation",
    "edema",
    "effusion",
    "emphysema",
    "fibrosis",
    "hernia",
    "infiltration",
    "mass",
    "nodule",
    "pleural_thickening",
    "pneumonia",
    "pneumothorax",
)
MAPPED = ("atelectasis", "cardiomegaly", "effusion", "infiltration", "mass", "nodule", "pneumonia", "pneumothorax")
COMPONENTS = 320
MEMBERS = 5


def chest_encoder() -> Encoder:
    return Encoder(CHEST_PX, TAPS)


def pool(evidence: Tensor) -> Tensor:
    """A film's logit from its cells' logits: between their mean and their maximum."""
    cells = evidence.flatten(2)
    return cells.logsumexp(2) - math.log(cells.shape[2])


class _Mixer(nn.Module):
    """Lets a cell see its neighbours, the same place on the other side, and the whole chest."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.near = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norm = nn.LayerNorm(width)
        self.cell = nn.Linear(width, width)
        self.opposite = nn.Linear(width, width, bias=False)
        self.whole = nn.Linear(width, width, bias=False)
        self.out = nn.Sequential(nn.GELU(), nn.Dropout1d(dropout), nn.Linear(width, width))

    def forward(self, grid: Tensor) -> Tensor:
        near = self.norm(self.near(grid.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        mixed = self.cell(near) + 0.5 * self.opposite(near.flip(2)) + self.whole(near.mean((1, 2), keepdim=True))
        return grid + self.out(mixed.flatten(1, 2)).unflatten(1, (GRID, GRID))


class Head(nn.Module):
    """From compressed features and the organ masks: a logit for each finding, and a map for each boxed one."""

    def __init__(self, width: int = 64) -> None:
        super().__init__()
        self.features = nn.Linear(COMPONENTS, width)
        self.place = nn.Linear(5, width)
        self.body = nn.Sequential(nn.GELU(), _Mixer(width, 0.1), _Mixer(width, 0.1), nn.LayerNorm(width))
        self.out = nn.Linear(width, len(LABELS) + len(MAPPED))
        nn.init.constant_(self.out.bias, -2.5)

    def forward(self, features: Tensor, organs: Tensor) -> tuple[Tensor, Tensor]:
        axis = torch.linspace(-1, 1, GRID, device=features.device)
        place = torch.stack(torch.meshgrid(axis, axis.abs(), indexing="ij"), 2).expand(len(features), -1, -1, -1)
        grid = self.features(features) + self.place(torch.cat([organs.permute(0, 2, 3, 1), place], 3))
        cells = self.out(self.body(grid)).permute(0, 3, 1, 2)
        return cells[:, : len(LABELS)], cells[:, len(LABELS) :]


class Heads(nn.Module):
    """One head for each cross-validation fold, behind a shared compression of the encoder's features."""

    def __init__(self) -> None:
        super().__init__()
        self.compress = nn.Linear(len(TAPS) * SMALL, COMPONENTS)
        self.members = nn.ModuleList(Head() for _ in range(MEMBERS))
