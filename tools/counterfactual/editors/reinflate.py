"""Removes a pneumothorax: the pleural line goes, and this lung's own markings are carried out to the chest wall."""

import cv2
import numpy as np
from scipy.ndimage import map_coordinates, median_filter
from scipy.spatial import KDTree

from tools.counterfactual.cavity import faded
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs.pleural_edge import SideView
from tools.counterfactual.signs.tracing import beside, smoothed
from tools.film.filters import blur, blur_within, smoothstep, to_8bit
from tools.film.geometry import SIDES, Pixels, resize, shape_within, uncrop
from tools.models.bundled.wires import devices_on
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.networks.lung_edge import EDGE_UNIT_PX
from tools.models.study_protocol import StudiedFilm

CANVAS_PX = 640
# Lengths are in hundredths of the chest's width.
LINE_REACH = 2.2  # to each side of the pleural line
LINE_LENGTH = 4.0  # its profile is the median over this much of it
STRETCH = 1.45  # about the hilum: how much further out the lung's markings are drawn


class Reinflate:
    name = "lung reinflation"
    abilities = Abilities(removes=lambda finding: finding.pleural_air, anywhere=False, widens=False)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        region, change = request.region(anatomy.lungs.shape), np.zeros_like(film.pixels)
        for side in SIDES:
            if (there := region & anatomy.lung(side)).any():
                view = SideView.of(film, anatomy, side, devices_on(film, anatomy))  # a drain must never pass for it
                line = uncrop(_pleural_line(view)[:, :: -1 if view.mirrored else 1], view.frame, film.shape)
                pixels = resize(film.pixels - line, shape_within(film.shape, min(CANVAS_PX, max(film.shape))))
                chest = Hemithorax.of(pixels, anatomy, side)
                reinflated = resize(chest.turned(_reinflation(chest)), film.shape) - line
                change += resize(faded(there, anatomy), film.shape) * reinflated
        return Edit.of_change(film, request.strength * change, self.name)


def _reinflation(chest: Hemithorax) -> Pixels:
    return smoothstep(chest.depth / 2.5) * (_evened_out(chest) + _markings(chest))


def _pleural_line(view: SideView) -> Pixels:
    """What the lung's edge adds to the view: whatever keeps the same profile along it. Ribs cross it, and so stay."""
    if (points := view.edge) is None:
        return np.zeros_like(view.pixels)
    length = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))]
    points = np.column_stack([np.interp(np.arange(length[-1]), length, axis) for axis in points.T])
    reach_px = round(LINE_REACH * EDGE_UNIT_PX)
    strip = np.array([beside(blur(view.pixels, 0.5), points, offset) for offset in range(-reach_px, reach_px + 1)])
    strip -= np.linspace(strip[:3].mean(0), strip[-3:].mean(0), len(strip))
    profile = blur(median_filter(strip, (1, round(LINE_LENGTH * EDGE_UNIT_PX)), mode="nearest"), 0.4)
    pixels = np.argwhere(np.ones(view.pixels.shape, bool))[:, ::-1]
    apart, nearest = KDTree(points).query(pixels, distance_upper_bound=reach_px)
    near, line = np.isfinite(apart), np.zeros(view.pixels.size, np.float32)
    along = np.gradient(smoothed(points, 2), axis=0)[nearest[near]]
    normal = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
    offset = ((pixels[near] - points[nearest[near]]) * normal).sum(1)
    line[near] = map_coordinates(profile, (offset + reach_px, nearest[near]), order=1)
    line[near] *= smoothstep(3 * (1 - apart[near] / reach_px))
    return line.reshape(view.pixels.shape)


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
