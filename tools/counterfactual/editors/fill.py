"""Replaces an opacity with healthy lung, drawn by the bundled filler. It borrows from no other patient's film."""

import cv2
import numpy as np
import torch

from tools.counterfactual.edit import Edit, EditRequest, feathered
from tools.counterfactual.editors.base import with_base
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import SIDES, Mask, Pixels, crop, resize, uncrop
from tools.models.networks.filler import FILL_PX, HALF_PX, Filler, filler_input
from tools.models.weights import load_weights
from tools.vision.anatomy import Anatomy
from tools.vision.study import Study

SHAPE = (FILL_PX, FILL_PX)
BASAL = ("effusion", "atelectasis")
RIM = 0.04  # of the chest's width: how far past the lung the hole reaches, so that the lung's edge is redrawn too


class LungFill:
    name = "lung filler"

    def __init__(self) -> None:
        self._network = load_weights(Filler(), "filler")

    def edit(self, study: Study, request: EditRequest) -> Edit:
        film = study.film
        region = request.region(film.working.shape)
        anatomy = _healed(study.bundled_anatomy(), request, region)
        frame = anatomy.frame
        chest_px = frame.width * region.shape[1]
        if request.mask is None:
            region = region & (depth_px(anatomy.lungs | study.bundled_anatomy().lungs) > -RIM * chest_px)
        region = region & frame.mask(region.shape)
        chest = crop(film.working, frame, SHAPE, cv2.BORDER_REPLICATE)
        filled = self._fill(chest, crop(region, frame, SHAPE) > 0.3, anatomy)
        before, after = (uncrop(view, frame, film.shape) for view in (chest, filled))
        # The film's own grain stays, and gains contrast as the lung darkens. Its strongest edges are the finding's.
        grain = film.pixels - before
        limit = (
            2.5
            * float(np.median(np.abs(grain[resize(anatomy.lungs, film.shape) > 0.5])) if anatomy.lungs.any() else 0)
            + 1e-4
        )
        grain = limit * np.tanh(grain / limit) * np.clip(1.1 + 2 * (before - after), 1, 1.6)
        weight = request.strength * feathered(region, 0.025 * chest_px)
        return Edit.blended(film, after + grain, weight, self.name)

    @torch.inference_mode()
    def _fill(self, chest: Pixels, hole: Mask, anatomy: Anatomy) -> Pixels:
        filled = chest.copy()
        towards_midline = smoothstep((HALF_PX - np.arange(HALF_PX)) / (2 * HALF_PX - FILL_PX))
        for side, flip in zip(SIDES, (1, -1), strict=True):
            organs = (blur(crop(mask, anatomy.frame, SHAPE), 1.4) for mask in (anatomy.lung(side), anatomy.heart))
            pixels, gap, lung, heart = (layer[:, ::flip][:, :HALF_PX] for layer in (chest, hole, *organs))
            if gap.any():
                layers, mean, spread = filler_input(pixels, gap, lung, heart)
                drawn = self._network(torch.from_numpy(layers)[None])[0, 0].numpy() * spread + mean
                filled[:, ::flip][:, :HALF_PX] += gap * towards_midline * (drawn - pixels)
        return filled


def _healed(anatomy: Anatomy, request: EditRequest, region: Mask) -> Anatomy:
    """The anatomy that the edited film should have."""
    if request.mask is not None or request.finding not in BASAL:
        return anatomy
    lungs = []
    for side in SIDES:
        lowest = [
            part.y1 for box in request.boxes for part in anatomy.split_by_side(box) if anatomy.side_of(part) == side
        ]
        restored = with_base(anatomy, side, max(lowest)) if lowest else anatomy.lung(side)
        lungs.append(np.where(region, restored, anatomy.lung(side)))
    return Anatomy(lungs[0], lungs[1], anatomy.heart, anatomy.backend)
