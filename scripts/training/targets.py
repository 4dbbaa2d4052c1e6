"""What a classifier is asked to predict for each film, and how far each label is trusted."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.chests import SHAPE, Chest
from tools.film.geometry import Pixels, resize
from tools.findings.vocabulary import BOXED, same_family
from tools.models.networks.heads import LABELS, pool

BOXED_COLUMNS = [LABELS.index(finding) for finding in BOXED]


@dataclass(frozen=True)
class Targets:
    labels: Tensor
    trust: Tensor
    view_offset: Tensor

    @classmethod
    def of(cls, chests: list[Chest]) -> "Targets":
        films = [chest.film for chest in chests]
        labels = np.array([[label in film.findings for label in LABELS] for film in films], np.float32)
        trust = np.ones_like(labels)
        for row, film in enumerate(films):
            for column, label in enumerate(LABELS):
                related = any(same_family(label, other) for other in film.findings & set(LABELS))
                if film.radiologists is not None and label != "pneumonia":  # they didn't label pneumonia
                    trust[row, column] = 2.5
                elif labels[row, column]:
                    trust[row, column] = 2.0 if label in dict(film.boxes) else 1.3
                elif related:
                    labels[row, column] = 0.4  # reports use these names for one another
                elif film.findings:
                    trust[row, column] = 0.6 if film.patient else 0  # a report omits much; `extra` omits all
        # Sick patients get AP films. Handing the loss each view's base rate leaves nothing to gain from the view.
        offset = np.zeros_like(labels)
        known = np.array([bool(film.patient) for film in films])
        for view in ("PA", "AP"):
            rows = np.array([film.view == view for film in films])
            offset[rows] = np.log((labels[rows].mean(0) + 0.005) / (labels[known].mean(0) + 0.005))
        return cls(*(torch.from_numpy(array) for array in (labels, trust, offset)))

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


def pointing_loss(cells: Tensor, boxes: Tensor) -> Tensor:
    """Asks that a finding's evidence lie inside its box, on the films that have one."""
    inside = boxes.flatten(2)
    boxed = inside.amax(2) > 0
    share = (cells.flatten(2).softmax(2) * inside).sum(2)
    return -(share[boxed] + 0.02).log().sum() / boxed.sum().clamp(min=1)
