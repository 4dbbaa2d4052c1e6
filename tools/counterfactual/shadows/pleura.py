"""Fluid and air in the pleural space."""

from dataclasses import dataclass

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import Pixels


def fluid(chest: Hemithorax, level_px: float, rng: np.random.Generator, softness: float = 5) -> Pixels:
    """The share of air that an upright effusion replaces. It fills the angle first, and climbs the chest wall.

    `level_px` is the row of the meniscus's lowest point, and `softness` the depth over which it becomes opaque.
    """
    from_wall = np.clip(chest.from_wall, 0, None)
    standing = max((chest.bounds_px.y1 - level_px) / chest.unit_px, 1)
    climb = min(4 + 0.45 * standing, 15) * rng.uniform(0.8, 1.15)
    meniscus = climb * (0.7 * np.exp(-from_wall / rng.uniform(6, 9)) + 0.6 * np.exp(-from_wall / 1.6))
    meniscus += 0.2 * climb * smoothstep((from_wall - 22) / 18)
    below = (chest.rows - level_px) / chest.unit_px + meniscus + 0.35 * chest.noise(9, rng)
    # The edge is sharpest beside the wall, where the beam runs along the fluid's surface.
    edge = 0.45 + 0.25 * np.exp(-from_wall / 6)
    share = edge * smoothstep(below / (0.5 * softness) + 0.5) + (1 - edge) * smoothstep(
        below / (1.8 * softness) + 0.25
    )
    haze = 0.13 * smoothstep(below / (3 * softness) + 1)
    return chest.blurred(share + haze * (1 - share), 0.25)


@dataclass(frozen=True, eq=False)
class FallenLung:
    pixels: Pixels
    air: Pixels  # from 0 to 1: where no lung is left


def fallen_from_wall(chest: Hemithorax, gap: float, lowest_px: float, rng: np.random.Generator) -> FallenLung:
    """The lung falls `gap` away from the apex and the wall, down to `lowest_px`. Only bones show beyond its edge."""
    bounds, unit_px = chest.bounds_px, chest.unit_px
    # The hull is as smooth as a pleura. Its inner side is left open, as the lung stays against the mediastinum.
    hull = np.zeros(chest.lung.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(np.argwhere(chest.lung)[::7, ::-1].astype(np.int32)), 1)
    opened = np.maximum.accumulate(np.maximum.accumulate(hull, axis=1), axis=0)
    inward = chest.blurred(depth_px(opened), 4) / unit_px
    down = (chest.rows - bounds.y0) / max(lowest_px - bounds.y0, 1)
    apex_x = float(np.flatnonzero(chest.lung[int(bounds.y0 + 0.03 * bounds.height)]).mean())
    # The lung's tip is round, so it falls away from the mediastinum too.
    tip = 1 + 0.8 * np.square(np.clip((chest.columns - apex_x + 5 * unit_px) / (14 * unit_px), 0, 1.3))
    width = gap * tip * (1.25 - 0.4 * smoothstep(down / 0.5)) * smoothstep((1 - down) / 0.55) - 0.8
    past_edge = width - inward + 0.12 * chest.noise(14, rng)
    return fallen_lung(chest, past_edge, smoothstep(width / 1.5), 0.07 * min(gap / 8, 1.5), rng)


def fallen_lung(
    chest: Hemithorax, past_edge: Pixels, parted: Pixels, crowding: float, rng: np.random.Generator
) -> FallenLung:
    """`past_edge` is the distance beyond the lung, `parted` where it has left the wall, and `crowding` its density."""
    within = smoothstep(chest.depth / 2 + 0.35)
    air = smoothstep(past_edge / 0.35 + 0.5) * within

    shading = chest.blurred(chest.bare, 4)
    contrast = max(float(np.median((chest.tissue - shading)[chest.lung])), 0.05)
    darkest = float(np.percentile(chest.bare[chest.lung][::5], 1))
    # Never as dark as black, or the ribs would go.
    lost = min(0.11 * contrast, 0.45 * darkest) + 0.2 * np.clip(shading - darkest, 0, 0.6 * contrast)
    # What stands out far more than vessels do is a device, and stays.
    markings = chest.blurred(np.abs(chest.pixels - chest.bare), 0.8)
    usual = 1e-4 + float(np.percentile(markings[chest.lung][::5], 80))
    device = np.maximum(smoothstep(chest.blurred(chest.metal, 0.6) / 0.015), smoothstep(markings / usual - 1.2))
    bones = chest.bare + 0.25 * (chest.bare - shading) * smoothstep(chest.depth / 4) + chest.grain
    empty = bones + device * (chest.pixels - bones) - lost * smoothstep(chest.depth / 5 + 0.25)
    present = parted * within
    line_width = max(0.2, 0.6 / chest.unit_px)
    line = np.exp(-np.square(past_edge / line_width)) * (0.034 / line_width) * (1 + 0.18 * chest.noise(7, rng))
    crowded = crowding * np.exp(np.minimum(past_edge, 0) / 8) * (1 - air)
    visceral = max(contrast, 0.25) * present * (line * rng.uniform(0.85, 1.15) + crowded)
    return FallenLung(np.clip(chest.pixels + air * (empty - chest.pixels) + visceral, 0, 1).astype(np.float32), air)
