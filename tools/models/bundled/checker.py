"""The bundled check that an image is an upright, positive, frontal chest film."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import torch

from tools.film.film import Film
from tools.film.geometry import square_frame
from tools.models.bundled.views import padded_view
from tools.models.networks.checker import GLANCE_PX, KINDS, CheckNet
from tools.models.results import FilmCheck
from tools.models.weights import load_weights

BLANK_RANGE = 0.02  # between the darkest and the brightest hundredth
# Chosen on NIH's and Open-i's validation films.
FRONTAL_FROM, LATERAL_FROM = 0.7, 0.5
FURTHEST_LATERAL = 1.25  # in unlikeness to a frontal chest, whose own limit is 1
CORRECTED_FROM = 0.5  # the least `frontal_score` for which a turn or an inversion is proposed
AP_FROM, PA_UP_TO = 0.95, 0.05
CHILD_FROM = 0.9


@dataclass(frozen=True)
class Impression:
    """What the network makes of an image. All but the turns and the unlikeness are chances."""

    frontal: float
    lateral: float
    unlikeness: float
    quarter_turns: int
    negative: float
    ap: float
    child: float

    def verdict(self) -> FilmCheck:
        score = self.frontal * min(1, max(0, FURTHEST_LATERAL - self.unlikeness))
        if self.lateral >= LATERAL_FROM and self.unlikeness < FURTHEST_LATERAL:
            return FilmCheck("lateral", BundledChecker.name, frontal_score=score)
        if self.frontal < FRONTAL_FROM or self.unlikeness > 1:
            return FilmCheck("other", BundledChecker.name, frontal_score=score)
        return FilmCheck(
            "frontal",
            BundledChecker.name,
            quarter_turns=self.quarter_turns,
            negative=self.negative > 0.5,
            projection=_projection(self.ap),
            child=self.child >= CHILD_FROM,
            frontal_score=score,
        )


class BundledChecker:
    name = "bundled check"

    def __init__(self, device: str = "cpu") -> None:
        self._network = load_weights(CheckNet(), "check").to(device)
        self._device = device

    def check(self, film: Film) -> FilmCheck:
        if film.view == "lateral":
            return FilmCheck("lateral", "DICOM header", frontal_score=0)
        if np.ptp(np.percentile(film.working[::2, ::2], (1, 99))) < BLANK_RANGE:
            return FilmCheck("blank", self.name, frontal_score=0)
        first = self.impression(film).verdict()
        if not first.correctable:
            return first
        # The network knows upright films best, so the corrected one must pass too, and tells the projection.
        second = self.impression(Film(film.working).corrected(first.quarter_turns, first.negative)).verdict()
        if not second.upright or second.frontal_score < CORRECTED_FROM:
            return FilmCheck("other", self.name, frontal_score=0)
        return replace(first, projection=second.projection, child=second.child)

    @torch.inference_mode()
    def impression(self, film: Film) -> Impression:
        view = torch.from_numpy(padded_view(film.working, square_frame(film.shape), GLANCE_PX)).to(self._device)
        glance = self._network(view[None, None])
        chances = dict(zip(KINDS, glance.kind[0].softmax(0).tolist(), strict=True))
        return Impression(
            frontal=chances["frontal"],
            lateral=chances["lateral"],
            unlikeness=float(self._network.unlikeness(glance.content)),
            quarter_turns=int(glance.turns.argmax()),
            negative=float(glance.negative.sigmoid()),
            ap=float(glance.ap.sigmoid()),
            child=float(glance.child.sigmoid()),
        )


def _projection(ap_score: float) -> Literal["PA", "AP"] | None:
    if ap_score >= AP_FROM:
        return "AP"
    return "PA" if ap_score <= PA_UP_TO else None
