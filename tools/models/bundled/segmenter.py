"""The bundled lung and heart segmenter."""

import cv2
import numpy as np
import torch

from tools.film.film import Film
from tools.film.filters import blur, largest_part, opened
from tools.film.geometry import SIDES, Box, Mask, Pixels, square_frame, uncrop
from tools.models.anatomy import Anatomy
from tools.models.bundled.views import padded_view
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import load_weights

SMALLEST_ORGAN = 0.002  # of the film; less is a speck
REMNANT_UP_TO = 0.42  # of the other lung's height
DOUBTFUL_FROM = 1.045  # an outline's raggedness; chosen on validation films
SMALL_CHEST, USUAL_CHEST = 0.5, 0.72  # the lungs' width, as a share of the view
SECOND_LOOKS = ((0.85, 0.6), (0.92, 1.8), (1.1, 0.5), (1.2, 1.3))  # the frame's size, and the gamma


class BundledSegmenter:
    name = "bundled U-Net"

    def __init__(self, device: str = "cpu") -> None:
        self._network = load_weights(anatomy_net(), "anatomy").to(device)
        self._device = device

    def anatomy(self, film: Film) -> Anatomy:
        frame = square_frame(film.shape)
        right, left, heart = _organs(self._maps(film, frame))
        lungs = Box.around(right | left)
        if lungs and lungs.width < SMALL_CHEST * frame.width:  # wide borders leave few pixels for the chest
            zoom = max(lungs.width / frame.width, lungs.height / frame.height) / USUAL_CHEST
            frame = Box.centred(lungs.centre, zoom * frame.width, zoom * frame.height)
            right, left, heart = _organs(self._maps(film, frame))
        if max(_raggedness(right), _raggedness(left)) > DOUBTFUL_FROM:
            # A leak into the shoulder seldom survives other zooms and exposures.
            second = _organs(np.mean([self._maps(film, frame, *look) for look in SECOND_LOOKS], axis=0))
            before, after = (sum(map(_raggedness, lungs)) for lungs in ((right, left), second[:2]))
            if after < before and all(organ.any() for organ in second):
                right, left, heart = second
        for side, lung, other in zip(SIDES, (right, left), (left, right), strict=True):
            if heart.any() and _is_remnant(lung, other):
                lung[:] = _mirrored(other, side) & ~heart & ~other
                return Anatomy(right, left, heart, self.name, estimated=side)
        return Anatomy(right, left, heart, self.name)

    @torch.inference_mode()
    def _maps(self, film: Film, frame: Box, zoom: float = 1, gamma: float = 1) -> Pixels:
        frame = Box.centred(frame.centre, zoom * frame.width, zoom * frame.height)
        view = torch.from_numpy(padded_view(film.working**gamma, frame, ANATOMY_PX)).to(self._device)
        scores = self._network(view[None, None])[0].sigmoid().contiguous().cpu().numpy()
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


def _is_remnant(mask: Mask, other: Mask) -> bool:
    """All that can be made out of a lung beside a white-out."""
    own, partner = Box.around(mask), Box.around(other)
    return partner is not None and (own is None or own.height < REMNANT_UP_TO * partner.height)


def _mirrored(lung: Mask, onto: str) -> Mask:
    """Reflected in the spine, which runs just inside the lung's apex."""
    rows, columns = np.nonzero(lung)
    upper = columns[rows < rows.min() + 0.3 * np.ptp(rows)]
    gap = 0.06 * np.ptp(rows)
    spine = upper.max() + gap if onto == "left" else upper.min() - gap
    reflection = np.array([[-1, 0, 2 * spine], [0, 1, 0]], np.float32)
    return cv2.warpAffine(lung.astype(np.uint8), reflection, lung.shape[::-1]).astype(bool)
