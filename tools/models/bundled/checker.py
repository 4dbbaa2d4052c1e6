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

    def check(self, film: Film) -> FilmCheck:
        if film.view == "lateral":
            return FilmCheck("lateral", "DICOM header")
        if np.ptp(np.percentile(film.working, (1, 99))) < BLANK_RANGE:
            return FilmCheck("blank", self.name)
        first = self._glance(film)
        if first.correctable:  # the heads know upright films best, so it must pass as one too
            upright = self._glance(Film(film.working).corrected(first.quarter_turns, first.negative))
            return first if upright.kind == "frontal" else upright
        return first

    @torch.inference_mode()
    def _glance(self, film: Film) -> FilmCheck:
        content, layout = glance(self._encoder, [film.working])
        scores = dict(zip(KINDS, self._heads.kind(content)[0].tolist(), strict=True))
        unlikeness = float(self._heads.unlikeness(content) / self._heads.unlike_from)
        lateral = scores["lateral"] > scores["frontal"]
        # Two films taught it laterals, so they may be further from what it knows, but "other" overrules them.
        if scores["other"] > scores["frontal"] or unlikeness > (1.25 if lateral else 1):
            return FilmCheck("other", self.name)
        if lateral:
            return FilmCheck("lateral", self.name)
        turns, negative = int(self._heads.turns(layout).argmax()), bool(self._heads.negative(content).argmax())
        return FilmCheck("frontal", self.name, turns, negative)
