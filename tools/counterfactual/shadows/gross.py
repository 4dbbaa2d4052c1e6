"""Disease that takes up a whole side of the chest, and the shift of the mediastinum that comes with it."""

import cv2
import numpy as np

from tools.counterfactual.shadows import pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import coordinates, depth_px, smoothstep
from tools.film.geometry import Pixels


def with_collapsed_lung(chest: Hemithorax, remaining: float, rng: np.random.Generator) -> Pixels:
    """Draws a large pneumothorax. The lung keeps `remaining` of its width, and is the denser the smaller it is."""
    shading = chest.blurred(chest.bare, 4)
    contrast = max(float(np.median((chest.tissue - shading)[chest.lung])), 0.05)
    darkest = float(np.percentile(shading[chest.lung], 4))
    lost = rng.uniform(0.35, 0.85) * np.clip(shading - darkest, 0, 0.7 * contrast)
    lost += min(0.5 * rng.random() ** 1.5 * contrast, 0.8 * darkest)
    # Large vessels outlast the filter that takes the markings out, so the film is smoothed towards the hilum.
    ribs = chest.bare + smoothstep((chest.from_wall - 12) / 16) * 0.7 * (chest.blurred(chest.bare, 2) - chest.bare)
    ribs += rng.uniform(0, 0.6) * (chest.blurred(ribs, 3) - ribs) * smoothstep(chest.depth / 6)  # faint on a dark side
    within = smoothstep(chest.depth / 2 + 0.4)
    empty = chest.pixels + within * (ribs + chest.grain - lost * smoothstep(chest.depth / 5 + 0.3) - chest.pixels)

    hilum_x, hilum_y = chest.hilum_px
    root_x, root_y = hilum_x + 3 * chest.unit_px, hilum_y + rng.uniform(0, 24) * chest.unit_px
    rows, columns = coordinates(chest.pixels.shape)
    height = remaining ** rng.uniform(0.55, 0.9)
    x = (root_x + (columns - root_x) / remaining).astype(np.float32)
    y = (root_y + (rows - root_y) / height).astype(np.float32)

    def fallen(layer: Pixels) -> Pixels:
        return cv2.remap(layer.astype(np.float32), x, y, cv2.INTER_LINEAR)

    shape = fallen(np.maximum.accumulate(chest.lung, axis=1)) > 0.5
    if remaining < 0.55 and rng.random() < 0.6:  # an airless lung is a ball at the hilum
        across, down = (columns - root_x) / chest.bounds_px.width, (rows - root_y) / chest.bounds_px.height
        shape = np.hypot(across / remaining, down / (0.5 * height)) < 1
    outline = chest.blurred(depth_px(shape), 4) / chest.unit_px
    outline += rng.uniform(0.2, 1.3) * chest.noise(14, rng) + rng.uniform(0, 2)
    lung = smoothstep(outline / 0.6 + 0.5) * smoothstep(chest.depth / 2 + 1)
    density = (1.05 - remaining) ** 1.6 * rng.uniform(0.6, 1.3) * (0.55 + 0.45 * smoothstep(outline / 7))
    markings = fallen((chest.pixels - chest.bare) * chest.lung) + 0.025 * contrast * chest.noise(2.5, rng)
    solid = np.minimum(density, 0.95) * np.clip(chest.airless - empty, 0, None)
    line = 0.08 * contrast * np.exp(-np.square(outline / 0.4)) * within
    return np.clip(empty + lung * (solid + markings) + line, 0, 1).astype(np.float32)


def with_fluid_level(chest: Hemithorax, pixels: Pixels, level_px: float, rng: np.random.Generator) -> Pixels:
    """Draws fluid under air, on `pixels`. With no lung to climb beside, its surface is level."""
    tilt = rng.normal(0, 0.015) * (chest.columns - chest.hilum_px[0])
    below = smoothstep((chest.rows - level_px + tilt) / (rng.uniform(0.4, 1.1) * chest.unit_px) + 0.5)
    depth = rng.uniform(0.55, 1)
    share = below * (depth + (1 - depth) * smoothstep((chest.rows - level_px) / (15 * chest.unit_px)))
    return np.clip(pixels + share * (chest.airless - pixels), 0, 1).astype(np.float32)


def with_white_out(chest: Hemithorax, aerated: float, rng: np.random.Generator) -> Pixels:
    """Draws a massive effusion or a collapsed lung. The share `aerated` of the side's height keeps some air."""
    level_px = chest.bounds_px.y0 + aerated * chest.bounds_px.height
    share = np.maximum(pleura.fluid(chest, level_px, rng, rng.uniform(5, 12)), rng.uniform(0, 0.6) if aerated else 1)
    return chest.filled(share * np.clip(rng.uniform(0.8, 1.05) + 0.04 * chest.noise(12, rng), 0, 1))


def with_shift(chest: Hemithorax, pixels: Pixels, shift: float) -> Pixels:
    """Pushes the mediastinum `shift` units away from this side, or pulls it over if negative. The walls stay."""
    rows, columns = coordinates(pixels.shape)
    bounds = chest.bounds_px
    across = (columns - bounds.x0) / (100 * chest.unit_px)
    down = (rows - bounds.y0) / bounds.height
    moved = np.square(np.sin(np.pi * np.clip(across, 0, 1))) * smoothstep(down / 0.7 + 0.35)
    moved *= smoothstep((1.35 - down) / 0.45)
    # A side under pressure also lowers its diaphragm, and one that has lost volume lifts it.
    sunk = smoothstep(down / 0.9) * smoothstep((1.6 - down) / 0.6) * np.exp(-np.square((across - 0.2) / 0.25))
    source = columns - shift * chest.unit_px * moved, rows - 0.6 * shift * chest.unit_px * sunk
    x, y = (axis.astype(np.float32) for axis in source)
    return cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
