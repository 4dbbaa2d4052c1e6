"""The bundled check that an image is an upright, positive, frontal chest film."""

import numpy as np
import torch

from tools.film.film import Film
from tools.models.bundled.reader import shared_encoder
from tools.models.networks.checker import KINDS, CheckHeads, glance
from tools.models.results import FilmCheck
from tools.models.weights import load_weights

BLANK_RANGE = 0.02  # between the darkest and the brightest hundredth


class BundledChecker:
    name = "bundled check"

    def __init__(self) -> None:
        self._encoder = shared_encoder()
        self._heads = load_weights(CheckHeads(), "check")

    @torch.inference_mode()
    def check(self, film: Film) -> FilmCheck:
        if film.view == "lateral":
            return FilmCheck("lateral", "DICOM header")
        if np.ptp(np.percentile(film.working, (1, 99))) < BLANK_RANGE:
            return FilmCheck("blank", self.name)
        content, layout = glance(self._encoder, [film.working])
        kind = KINDS[int(self._heads.kind(content).argmax())]
        # Two films taught it laterals, so they are allowed to be further from what it knows.
        allowance = 1.25 if kind == "lateral" else 1
        if kind == "other" or self._heads.unlikeness(content) > allowance * self._heads.unlike_from:
            return FilmCheck("other", self.name)
        if kind == "lateral":
            return FilmCheck("lateral", self.name)
        return FilmCheck(
            "frontal", self.name, int(self._heads.turns(layout).argmax()), bool(self._heads.negative(content).argmax())
        )
