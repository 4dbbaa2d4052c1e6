"""The bundled lung and heart segmenter."""

import cv2
import numpy as np
import torch

from tools.film.film import Film
from tools.film.filters import blur, largest_part, opened, standardise
from tools.film.geometry import Box, Mask, Pixels, crop, square_frame, uncrop
from tools.models.anatomy import Anatomy
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import load_weights

SMALLEST_ORGAN = 0.002  # of the film; less is a speck
DOUBTFUL_FROM, HOPELESS_FROM = 1.045, 1.08  # an outline's raggedness; chosen on validation films
SECOND_LOOKS = ((0.85, 0.6), (0.92, 1.8), (1.1, 0.5), (1.2, 1.3))  # the frame's size, and the gamma


class BundledSegmenter:
    name = "bundled U-Net"

    def __init__(self) -> None:
        self._network = load_weights(anatomy_net(), "anatomy")

    def anatomy(self, film: Film) -> Anatomy:
        right, left, heart = _organs(self._maps(film, 1, 1))
        if max(_raggedness(right), _raggedness(left)) > DOUBTFUL_FROM:
            # A leak into the shoulder seldom survives other zooms and exposures.
            second = _organs(np.mean([self._maps(film, *look) for look in SECOND_LOOKS], axis=0))
            before, after = (sum(map(_raggedness, lungs)) for lungs in ((right, left), second[:2]))
            if after < before and all(organ.any() for organ in second):
                right, left, heart = second
        for side, lung, other in (("right", right, left), ("left", left, right)):
            if heart.any() and _is_lung(other, other) and not _is_lung(lung, other):
                lung[:] = _mirrored(other, side) & ~heart & ~other
                return Anatomy(right, left, heart, self.name, estimated="right" if side == "right" else "left")
        return Anatomy(right, left, heart, self.name)

    @torch.inference_mode()
    def _maps(self, film: Film, size: float, gamma: float) -> Pixels:
        whole = square_frame(film.shape)
        frame = Box.centred(whole.centre, size * whole.width, size * whole.height)
        view = standardise(crop(film.working**gamma, frame, (ANATOMY_PX, ANATOMY_PX)))
        scores = self._network(torch.from_numpy(view)[None, None])[0].sigmoid().numpy()
        return np.stack([blur(uncrop(score, frame, film.working.shape), 1.5) for score in scores])


def _organs(maps: Pixels) -> list[Mask]:
    """The right lung, the left and the heart."""
    masks = (
        largest_part(opened(score * (score >= maps[i - 1]) * (score >= maps[i - 2]), 2))
        for i, score in enumerate(maps)
    )
    return [mask & (mask.mean() >= SMALLEST_ORGAN) for mask in masks]


def _raggedness(lung: Mask) -> float:
    """The outline's length over its convex hull's."""
    outlines, _ = cv2.findContours(lung.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    if not outlines:
        return 1.0
    outline = cv2.approxPolyDP(outlines[0], 1.5, closed=True)
    return cv2.arcLength(outline, closed=True) / max(cv2.arcLength(cv2.convexHull(outline), closed=True), 1)


def _is_lung(mask: Mask, other: Mask) -> bool:
    """Not a remnant beside a white-out, nor an outline that has leaked into the shoulder."""
    own, partner = Box.around(mask), Box.around(other)
    if own is None or partner is None or _raggedness(mask) > HOPELESS_FROM:
        return False
    rows, columns = mask.shape
    return own.height > 0.42 * partner.height and own.width * columns < 1.1 * max(own.height, partner.height) * rows


def _mirrored(lung: Mask, onto: str) -> Mask:
    """Reflected in the spine, which runs just inside the lung's apex."""
    rows, columns = np.nonzero(lung)
    upper = columns[rows < rows.min() + 0.3 * np.ptp(rows)]
    gap = 0.06 * np.ptp(rows)
    spine = upper.max() + gap if onto == "left" else upper.min() - gap
    reflection = np.array([[-1, 0, 2 * spine], [0, 1, 0]], np.float32)
    return cv2.warpAffine(lung.astype(np.uint8), reflection, lung.shape[::-1]).astype(bool)
