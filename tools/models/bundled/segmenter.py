"""The bundled lung and heart segmenter."""

import cv2
import numpy as np
import torch

from tools.film.film import Film
from tools.film.filters import blur, largest_part, opened, standardise
from tools.film.geometry import Box, Mask, crop, square_frame, uncrop
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import load_weights
from tools.vision.anatomy import Anatomy

SMALLEST_ORGAN = 0.002  # of the film; less is a speck


class BundledSegmenter:
    name = "bundled U-Net"

    def __init__(self) -> None:
        self._network = load_weights(anatomy_net(), "anatomy")

    @torch.inference_mode()
    def anatomy(self, film: Film) -> Anatomy:
        frame = square_frame(film.shape)
        view = standardise(crop(film.working, frame, (ANATOMY_PX, ANATOMY_PX)))
        scores = self._network(torch.from_numpy(view)[None, None])[0].sigmoid().numpy()
        maps = [blur(uncrop(score, frame, film.working.shape), 1.5) for score in scores]
        right, left, heart = (
            largest_part(opened(score * (score >= maps[i - 1]) * (score >= maps[i - 2]), 2))
            for i, score in enumerate(maps)
        )
        right, left, heart = (mask & (mask.mean() >= SMALLEST_ORGAN) for mask in (right, left, heart))
        for side, lung, other in (("right", right, left), ("left", left, right)):
            if heart.any() and _is_lung(other, other) and not _is_lung(lung, other):
                lung[:] = _mirrored(other, side) & ~heart & ~other
                return Anatomy(right, left, heart, self.name, estimated="right" if side == "right" else "left")
        return Anatomy(right, left, heart, self.name)


def _is_lung(mask: Mask, other: Mask) -> bool:
    """Not a remnant beside a white-out, nor an outline that has leaked into the shoulder."""
    own, partner = Box.around(mask), Box.around(other)
    if own is None or partner is None:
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
