"""Removes a pneumothorax: the pleural line goes, and this lung's own markings are carried out to the chest wall."""

import cv2
import numpy as np

from tools.counterfactual.cavity import faded
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, blur_within, smoothstep, to_8bit
from tools.film.geometry import SIDES, Pixels, resize, shape_within
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm

CANVAS_PX = 640
# Lengths are in hundredths of the chest's width.
LINE_HALF_WIDTH = 0.9
LINE_LENGTH = 4.0  # a ridge must run this far along the wall to be taken for the pleura
STRETCH = 1.45  # about the hilum: how much further out the lung's markings are drawn


class Reinflate:
    name = "lung reinflation"
    abilities = Abilities(removes=lambda finding: finding.pleural_air, widens=False)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        pixels = resize(film.pixels, shape_within(film.shape, min(CANVAS_PX, max(film.shape))))
        region, change = request.region(anatomy.lungs.shape), np.zeros_like(pixels)
        for side in SIDES:
            if (there := region & anatomy.lung(side)).any():
                chest = Hemithorax.of(pixels, anatomy, side)
                change += resize(faded(there, anatomy), pixels.shape) * chest.turned(_reinflation(chest))
        return Edit.of_change(film, resize(request.strength * change, film.shape), self.name)


def _reinflation(chest: Hemithorax) -> Pixels:
    inside = smoothstep(chest.depth / 2.5)
    # A drain is a ridge too, but a much brighter one.
    spared = smoothstep(chest.blurred(chest.metal, 0.7) / 0.012)
    return inside * ((1 - spared) * -_pleural_line(chest) + _evened_out(chest) + _markings(chest))


def _pleural_line(chest: Hemithorax) -> Pixels:
    """Thin ridges that run along the chest wall. Ribs are broader, and cross it."""
    down, across = np.gradient(chest.blurred(chest.depth, 5))
    length = np.hypot(down, across) + 1e-6
    down, across = down / length, across / length

    def moved(layer: Pixels, inward: float, along: float) -> Pixels:
        x = chest.columns + chest.unit_px * (inward * across - along * down)
        y = chest.rows + chest.unit_px * (inward * down + along * across)
        return cv2.remap(layer, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)

    smooth = chest.blurred(chest.pixels, 0.12)
    ridge = smooth - (moved(smooth, LINE_HALF_WIDTH, 0) + moved(smooth, -LINE_HALF_WIDTH, 0)) / 2
    lasting = np.median([moved(ridge, 0, step) for step in np.linspace(-0.5, 0.5, 5) * LINE_LENGTH], axis=0)
    return np.clip(lasting, -0.04, 0.04) * smoothstep(chest.depth / 2 - 0.75)


def _evened_out(chest: Hemithorax) -> Pixels:
    """Gives the change that takes away the step at the lung's edge, and makes the air beyond as grey as lung."""
    window = max(3, round(9 * chest.unit_px) | 1)
    shading = chest.blurred(cv2.medianBlur(to_8bit(chest.pixels), window).astype(np.float32) / 255, 0.5)
    inner = chest.depth > 2
    level = blur_within(shading, inner, 5 * chest.unit_px)
    usual = float(np.median(shading[inner])) if inner.any() else 0.0
    return 0.8 * (level - shading) * smoothstep(chest.depth / 5 - 0.4) + 0.6 * np.clip(usual - level, 0, None)


def _markings(chest: Hemithorax) -> Pixels:
    """The vessels from nearer the hilum, in the measure that each place lacks its own."""
    fine = chest.blurred(chest.pixels, 0.2) - chest.blurred(chest.pixels, 1.3)
    inner = chest.depth > 3
    if not inner.any():
        return np.zeros_like(fine)
    vessels = (chest.pixels - chest.bare) * inner * (chest.blurred(chest.metal, 1.5) < 0.002)
    vessels -= chest.blurred(vessels, 2.5)
    limit = 1e-4 + 2.5 * float(np.percentile(np.abs(vessels[inner]), 80))
    hilum_x, hilum_y = chest.hilum_px
    stretch = np.array([[STRETCH, 0, (1 - STRETCH) * hilum_x], [0, STRETCH, (1 - STRETCH) * hilum_y]])
    carried = cv2.warpAffine(limit * np.tanh(vessels / limit), stretch, fine.shape[::-1], flags=cv2.INTER_CUBIC)
    energy = blur_within(np.abs(fine), inner, 2.5 * chest.unit_px)
    lack = smoothstep(1.6 - energy / (1e-6 + float(np.percentile(energy[inner], 70))))
    return 1.2 * lack * blur(carried, 0.4)
