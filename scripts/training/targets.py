"""What a classifier is asked to predict for each film, and how far each label is trusted."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.chests import SHAPE, Chest
from scripts.training.labels import LABELS, labels_of
from tools.film.geometry import Pixels, resize
from tools.findings.bundled import BOXED
from tools.models.networks.heads import pool

BOXED_COLUMNS = [LABELS.index(finding) for finding in BOXED]


@dataclass(frozen=True)
class Targets:
    labels: Tensor
    trust: Tensor
    view_offset: Tensor

    @classmethod
    def of(cls, chests: list[Chest], data: Path) -> "Targets":
        return cls(*(torch.tensor(table) for table in labels_of([chest.film for chest in chests], data)))

    def loss(self, evidence: Tensor, rows: Pixels) -> Tensor:
        logits = pool(evidence) + self.view_offset[rows]
        return functional.binary_cross_entropy_with_logits(logits, self.labels[rows], self.trust[rows])


def box_maps(chest: Chest, grid: int) -> Pixels:
    """For each boxed finding, how much of each cell its boxes cover."""
    maps = np.zeros((len(BOXED), grid, grid), np.float32)
    for index, finding in enumerate(BOXED):
        for box in chest.boxes(finding):
            cover = resize(box.mask(SHAPE), (grid, grid))
            maps[index] = np.maximum(maps[index], cover / max(float(cover.max()), 1e-6))
    return maps
