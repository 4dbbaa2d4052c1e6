"""The bundled check that an image is an upright, positive, frontal chest film."""

from dataclasses import replace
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
        first = self._glance(film)
        if not first.correctable:
            return first
        # The network knows upright films best, so the corrected one must pass too, and tells the projection.
        upright = self._glance(Film(film.working).corrected(first.quarter_turns, first.negative))
        if not upright.readable or upright.frontal_score < CORRECTED_FROM:
            return FilmCheck("other", self.name, frontal_score=0)
        return replace(first, projection=upright.projection, child=upright.child)

    @torch.inference_mode()
    def _glance(self, film: Film) -> FilmCheck:
        view = torch.from_numpy(padded_view(film.working, square_frame(film.shape), GLANCE_PX)).to(self._device)
        glance = self._network(view[None, None])
        chances = dict(zip(KINDS, glance.kind[0].softmax(0).tolist(), strict=True))
        unlikeness = float(self._network.unlikeness(glance.content))
        score = chances["frontal"] * min(1, max(0, FURTHEST_LATERAL - unlikeness))
        if chances["lateral"] >= LATERAL_FROM and unlikeness < FURTHEST_LATERAL:
            return FilmCheck("lateral", self.name, frontal_score=score)
        if chances["frontal"] < FRONTAL_FROM or unlikeness > 1:
            return FilmCheck("other", self.name, frontal_score=score)
        return FilmCheck(
            "frontal",
            self.name,
            quarter_turns=int(glance.turns.argmax()),
            negative=bool(glance.negative > 0),
            projection=_projection(float(glance.ap.sigmoid())),
            child=float(glance.child.sigmoid()) >= CHILD_FROM,
            frontal_score=score,
        )


def _projection(ap_score: float) -> Literal["PA", "AP"] | None:
    if ap_score >= AP_FROM:
        return "AP"
    return "PA" if ap_score <= PA_UP_TO else None
