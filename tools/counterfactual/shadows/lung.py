"""Opacities in the lung itself."""

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import smoothstep
from tools.film.geometry import Box, Pixels, Point

BRONCHIAL_GENERATIONS = 4


def airspace(chest: Hemithorax, box: Box, rng: np.random.Generator) -> Pixels:
    """The share of air that consolidation in `box` replaces: confluent in the middle, and acinar at its edge."""
    x, y = _from_centre(chest, box)
    size = np.sqrt(box.area * chest.pixels.size) / chest.unit_px
    # Squarer than an ellipse, so that it fills the lung out to any border that its box reaches.
    inward = 1.05 - (np.abs(x) ** 2.6 + np.abs(y) ** 2.6) ** (1 / 2.6) + 0.13 * chest.noise(size / 3, rng)
    acini = chest.blurred(0.6 * chest.noise(2.6, rng) + 0.55 * chest.noise(1.3, rng), 0.22)
    # Disease follows the vessels and bronchi, so the film's own markings seed it.
    markings = chest.blurred(chest.pixels, 0.45) - chest.blurred(chest.pixels, 2)
    markings = np.tanh(markings / (1e-3 + 1.5 * float(markings[chest.lung].std()))) * smoothstep(chest.depth / 3)
    body = smoothstep(inward / 0.85 + 0.2)
    share = 0.78 * body + np.sqrt(body) * (1.3 - body) * (0.15 * acini + 0.15 * markings)
    # Where it lies against the heart or the diaphragm, no air is left between them.
    share += (1 - share) * smoothstep(1.7 * body - 0.35) * smoothstep(1 - chest.depth / 6)
    centre = box.centre[0] * chest.pixels.shape[1], box.centre[1] * chest.pixels.shape[0]
    return np.clip(share, 0, 1) * (1 - 0.36 * _bronchi(chest, centre, size, rng) * smoothstep(chest.depth / 2))


def lump_thickness(chest: Hemithorax, box: Box, rng: np.random.Generator, lobes: float) -> Pixels:
    """Draws the thickness, from 0 to about 1, of a lobulated ball that about fills `box`."""
    x, y = _from_centre(chest, box)
    angle = np.arctan2(y, x)
    outline = 1 + sum(rng.normal(0, lobes / n) * np.cos(n * angle + rng.uniform(0, 7)) for n in range(2, 9))
    size = box.width * chest.pixels.shape[1] / chest.unit_px
    radius = np.hypot(x, y) / outline + 0.025 * chest.noise(size / 6, rng)
    chord = np.clip(1 - np.square(radius), 0, 1) ** rng.uniform(0.35, 0.55)
    # A real margin is crisp in places and indistinct in others.
    crisp = smoothstep(0.6 + 0.5 * chest.noise(size / 1.5, rng))
    chord = crisp * chest.blurred(chord, 0.3) + (1 - crisp) * chest.blurred(chord, 0.35 + 0.05 * size)
    return chord * (1 + 0.05 * chest.noise(max(size / 5, 1.5), rng))


def with_thickness(chest: Hemithorax, share: Pixels) -> Pixels:
    """Lays tissue over the lung. The ribs and the vessels before and behind it show through."""
    shading = chest.blurred(chest.pixels, 3.5)
    headroom = np.clip(float(np.percentile(chest.tissue[chest.lung], 70)) + 0.08 - shading, 0.05, 1)
    return np.clip(chest.pixels + share * (headroom - 0.4 * (chest.pixels - shading)), 0, 1).astype(np.float32)


def _bronchi(chest: Hemithorax, towards: Point, size: float, rng: np.random.Generator) -> Pixels:
    """Air bronchograms: a tapering tree that branches from the hilum through a point."""
    tree, hilum = np.zeros(chest.pixels.shape, np.uint8), np.array(chest.hilum_px)
    way = np.array(towards) - hilum
    heading, distance_px = float(np.arctan2(way[1], way[0])), float(np.hypot(*way))
    start = hilum + way * max(0.0, 1 - 0.5 * size * chest.unit_px / max(distance_px, 1))
    tips = [(start, heading + turn + rng.normal(0, 0.08)) for turn in (-0.25, 0.25)]
    for generation in range(BRONCHIAL_GENERATIONS):
        width_px, grown = 1.15 * 0.72**generation * chest.unit_px, []
        for point, direction in tips:
            step_px = 0.06 * size * chest.unit_px * 0.85**generation * rng.uniform(0.7, 1.4)
            turns = direction + np.cumsum(rng.normal(0, 0.13, 4))
            path = np.vstack([point, point + step_px * np.cumsum(np.stack([np.cos(turns), np.sin(turns)], 1), 0)])
            lucency = int(255 * 0.8**generation * min(1, width_px))
            cv2.polylines(tree, [path.astype(np.int32)], False, lucency, max(1, round(width_px)), cv2.LINE_AA)
            grown += [(path[-1], turns[-1] + sign * rng.uniform(0.15, 0.5)) for sign in (-1, 1) if rng.random() < 0.85]
        tips = grown
    return chest.blurred(tree / np.float32(255), 0.22) * smoothstep(0.78 + 0.3 * chest.noise(3, rng))


def _from_centre(chest: Hemithorax, box: Box) -> tuple[Pixels, Pixels]:
    """Coordinates that run from -1 to 1 across `box`."""
    height, width = chest.pixels.shape
    x = ((chest.columns + 0.5) / width - box.centre[0]) / (box.width / 2)
    y = ((chest.rows + 0.5) / height - box.centre[1]) / (box.height / 2)
    return x, y
