"""AURA's measures of a counterfactual (its section 3.2)."""

from dataclasses import dataclass

import numpy as np
from skimage.metrics import structural_similarity

from tools.film.film import Film
from tools.film.geometry import Pixels, resize
from tools.models.edit import Action
from tools.models.results import OPERATING_POINT, Classification

METRIC_SHAPE = (256, 256)


@dataclass(frozen=True)
class Shift:
    """One classifier's score before and after an edit, scaled so that 0.5 is its operating point."""

    action: Action
    before: float
    after: float

    @classmethod
    def between(cls, action: Action, finding: str, before: Classification, after: Classification) -> "Shift":
        return cls(action, before.findings[finding].scaled, after.findings[finding].scaled)

    @property
    def cpg(self) -> float:
        """Counterfactual prediction gain. Unlike in the paper, the wrong direction gains nothing."""
        return max(0.0, self.before - self.after if self.action == "remove" else self.after - self.before)

    @property
    def could_flip(self) -> bool:
        return (self.before >= OPERATING_POINT) == (self.action == "remove")

    @property
    def flipped(self) -> bool:
        return self.could_flip and (self.after >= OPERATING_POINT) == (self.action == "add")


def ssim(original: Film, edited: Film) -> float:
    return float(structural_similarity(_small(original), _small(edited), data_range=1.0))


def sip(original: Film, edited: Film) -> float:
    """Subject identity preservation: the mean absolute change. Lower is better."""
    return float(np.abs(_small(original) - _small(edited)).mean())


def drift(finding: str, before: Classification, after: Classification) -> dict[str, float]:
    """How the other findings' scaled scores moved."""
    return {
        other: after.findings[other].scaled - score.scaled
        for other, score in before.findings.items()
        if other != finding
    }


def _small(film: Film) -> Pixels:
    return resize(film.pixels, METRIC_SHAPE)
