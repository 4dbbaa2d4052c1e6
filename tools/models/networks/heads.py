"""The parts that turn image features into a score and a map for each finding."""

import math
import zlib

import torch
from pydantic import BaseModel
from torch import Tensor, nn

from tools.models.networks.dinov2 import PATCH_PX, Encoder

FOLDS = 5  # of patients, with a head for each
MOST_CELLS = 20  # across a film. A finer encoder's features are pooled to this


class ClassifierSpec(BaseModel, frozen=True):
    """The shape of a classifier and the names of its outputs. It is stored with the heads' weights."""

    size_px: int
    width: int  # the encoder's
    taps: tuple[int, ...]  # the encoder's blocks whose outputs are used
    components: int  # that the features are compressed to
    members: int
    labels: tuple[str, ...]  # the findings and devices that are scored
    mapped: tuple[str, ...]  # the findings that have a map of their box
    standardised: bool = True  # each film gets zero mean and unit variance; otherwise the encoder normalises it

    @property
    def grid(self) -> int:
        return min(self.size_px // PATCH_PX, MOST_CELLS)

    def encoder(self) -> Encoder:
        return Encoder(self.size_px, self.taps, self.width)


def fold_of(patient: str) -> int:
    """The head that never learns from this patient."""
    return zlib.crc32(patient.encode()) % FOLDS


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
        return grid + self.out(mixed.flatten(1, 2)).unflatten(1, grid.shape[1:3])


class Head(nn.Module):
    """Turns compressed features and the organ masks into each label's evidence, and a map of each boxed finding."""

    def __init__(self, spec: ClassifierSpec, width: int = 64) -> None:
        super().__init__()
        self._labels = len(spec.labels)
        self.features = nn.Linear(spec.components, width)
        self.place = nn.Linear(5, width)
        self.body = nn.Sequential(nn.GELU(), _Mixer(width, 0.1), _Mixer(width, 0.1), nn.LayerNorm(width))
        self.out = nn.Linear(width, len(spec.labels) + len(spec.mapped))
        nn.init.constant_(self.out.bias, -2.5)

    def forward(self, features: Tensor, organs: Tensor) -> tuple[Tensor, Tensor]:
        axis = torch.linspace(-1, 1, features.shape[1], device=features.device)
        place = torch.stack(torch.meshgrid(axis, axis.abs(), indexing="ij"), 2).expand(len(features), -1, -1, -1)
        grid = self.features(features) + self.place(torch.cat([organs.permute(0, 2, 3, 1), place], 3))
        cells = self.out(self.body(grid)).permute(0, 3, 1, 2)
        return cells[:, : self._labels], cells[:, self._labels :]


class Heads(nn.Module):
    """One head for each cross-validation fold, behind a shared compression of the encoder's features."""

    def __init__(self, spec: ClassifierSpec) -> None:
        super().__init__()
        self.spec = spec
        self.compress = nn.Linear(len(spec.taps) * spec.width, spec.components)
        self.members = nn.ModuleList(Head(spec) for _ in range(spec.members))
