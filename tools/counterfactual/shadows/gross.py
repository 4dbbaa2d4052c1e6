"""Disease that takes up a whole side of the chest, and the shift of the mediastinum that comes with it."""

import cv2
import numpy as np

from tools.counterfactual.shadows import pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import coordinates, smoothstep
from tools.film.geometry import Pixels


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
    """Pushes the mediastinum `shift` units away from this side, or pulls it over if negative. The spine stays."""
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

    def pushed(layer: Pixels) -> Pixels:
        return cv2.remap(layer.astype(np.float32), x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)

    # What is solid both before and after shows the same bones. Above the hilum, the trachea moves with the rest.
    solid = smoothstep(-chest.depth / 3 - 0.5) * np.exp(-np.square(np.square((across - 0.5) / 0.13)))
    unmoved = solid * pushed(solid) * smoothstep((down - 0.25) / 0.25)
    shifted = pushed(pixels)
    return np.clip(shifted + unmoved * (pixels - shifted), 0, 1).astype(np.float32)
