"""Makes a clear side ill, so that the restorer can learn the way back.

The shadows needn't convince a radiologist. Between them they must cover what real disease looks like, and be quick
to draw. Lengths are in hundredths of the chest's width.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from scripts.training.sharp_shadows import Random, log_uniform
from tools.counterfactual.shadows import pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import Pixels


def sickened(chest: Hemithorax, tissue: Pixels, textures: Sequence[Pixels], rng: Random) -> tuple[Pixels, Pixels]:
    """The ill side, and how ill each pixel is. `tissue` is the grey that the side would have with no air in it."""
    clean, air = chest.pixels, np.ones_like(chest.pixels)
    for maker in rng.choice(len(_MAKERS), rng.integers(1, 4), p=list(_MAKERS.values())):
        air *= 1 - np.clip(list(_MAKERS)[maker](chest, rng), 0, 1)
    in_chest = smoothstep(chest.from_wall / 2.5 + 1) * smoothstep((chest.depth + 12) / 6)
    share = (1 - air) * np.maximum(in_chest * (chest.rows > chest.bounds_px.y0), smoothstep(chest.depth / 2 + 1))
    # Ribs show faintly through a shadow, and the borders that it touches are lost.
    ribs = (clean - chest.blurred(clean, 2.5)) * smoothstep(chest.depth / 3 - 0.5) * rng.uniform(0.05, 0.6)
    solid = tissue + ribs + rng.normal(0, 0.04) + 0.02 * chest.noise(15, rng)
    mottled = smoothstep(chest.blurred(share, 2) / 0.12) * (1 - 0.9 * share**2) * smoothstep(chest.depth / 2 + 0.7)
    seen = clean + share * (solid - clean) + mottled * _mottle(chest, textures, rng)
    if rng.random() < 0.4:  # a sharpened film has a light and a dark line along each edge
        seen += rng.uniform(0, 0.7) * (seen - clean - blur(seen - clean, rng.uniform(1, 5)))
    return seen + share * rng.uniform(0, 0.006) * rng.standard_normal(clean.shape, np.float32), share


def _mottle(chest: Hemithorax, textures: Sequence[Pixels], rng: Random) -> Pixels:
    """The texture of a lung that really is ill. It is turned, so that its ribs can't be taken for this patient's."""
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(65, 135), rng.uniform(0.8, 1.4))
    turn[:, 2] = rng.uniform(0, 200, 2)
    texture = textures[int(rng.integers(len(textures)))]
    real = cv2.warpAffine(texture, turn, chest.pixels.shape[::-1], borderMode=cv2.BORDER_WRAP)
    drawn = sum(chest.noise(size, rng) * 0.022 * rng.random() ** 2 for size in (1.2, 2.4, 5))
    return rng.uniform(0, 1.1) * real + drawn


def _from_point(chest: Hemithorax, rng: Random, highest: float, angle: float) -> tuple[Pixels, Pixels]:
    """Axes from a point in the lung, below this share of its height."""
    bounds = chest.bounds_px
    near = (chest.depth > -1) & (chest.rows >= bounds.y0 + highest * bounds.height)
    y, x = rng.choice(np.argwhere(near[::3, ::3])) * 3
    dx, dy = (chest.columns - int(x)) / chest.unit_px, (chest.rows - int(y)) / chest.unit_px
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return dx * cos + dy * sin, dy * cos - dx * sin


def _fluid(chest: Hemithorax, rng: Random) -> Pixels:
    level_px = chest.dome_px + chest.unit_px * (10 - 42 * rng.random() ** 1.5)
    return pleura.fluid(chest, level_px, rng, log_uniform(0.8, 16, rng))


def _wedge(chest: Hemithorax, rng: Random) -> Pixels:
    """All that lies beyond one edge: a fissure, a fluid level, or a diaphragm that has been drawn up."""
    along, across = _from_point(chest, rng, 0.45, rng.normal(0, 0.5))
    across = across + rng.normal(0, 0.015) * along**2 + rng.uniform(0, 0.8) * chest.noise(6, rng)
    return smoothstep(across / log_uniform(0.5, 8, rng)) * rng.uniform(0.4, 1.2)


def _rind(chest: Hemithorax, rng: Random) -> Pixels:
    """Thickened pleura, fluid that is trapped against the wall, or the thin edge of a fallen lung."""
    along = np.exp(-np.square(_from_point(chest, rng, 0, 0)[1] / rng.uniform(10, 45)))
    cage = np.maximum.accumulate(np.maximum.accumulate(chest.lung, axis=1), axis=0)
    past = log_uniform(2, 14, rng) * along * (1 + 0.15 * chest.noise(9, rng))
    past = past - chest.blurred(depth_px(cage), 1.5) / chest.unit_px
    if rng.random() < 0.3:
        return rng.uniform(0.05, 0.25) * (np.exp(-np.square(past / 0.35)) + rng.random() * (past < 0))
    return smoothstep(past / log_uniform(0.5, 4, rng) + 0.2) * smoothstep(3 * along) * rng.uniform(0.6, 1)


def _patch(chest: Hemithorax, rng: Random) -> Pixels:
    """From a lump with a sharp edge to a cloud of consolidation."""
    along, across = _from_point(chest, rng, 0, rng.uniform(0, np.pi))
    radius, softness = log_uniform(2.5, 26, rng), log_uniform(0.1, 1.2, rng)
    inward = 1 - np.hypot(along, across * rng.uniform(1, 1.6)) / radius + 0.15 * chest.noise(0.7 * radius, rng)
    return smoothstep(inward / softness + 0.3) * rng.uniform(0.3, 1.05)


def _haze(chest: Hemithorax, rng: Random) -> Pixels:
    x, y = chest.hilum_px
    distance = np.hypot(chest.columns - x, 0.7 * (chest.rows - y - rng.uniform(0, 50))) / chest.unit_px
    return smoothstep(1.5 - distance / rng.uniform(18, 90) + 0.2 * chest.noise(14, rng)) * rng.uniform(0.08, 0.65)


def _band(chest: Hemithorax, rng: Random) -> Pixels:
    """A plate of collapse, or fluid in a fissure. One edge is often sharp."""
    along, across = _from_point(chest, rng, 0.3, rng.normal(0, 0.45))
    across = float(rng.choice([-1, 1])) * (across + rng.normal(0, 0.008) * along**2 + 0.3 * chest.noise(5, rng))
    taper = smoothstep(1.3 - np.abs(along) / rng.uniform(8, 28))
    width = log_uniform(0.35, 4, rng) * (0.3 + taper) * np.where(across > 0, 1, np.float32(rng.uniform(0.2, 1)))
    return np.exp(-np.square(across / np.maximum(width, 0.3))) * taper * rng.uniform(0.25, 0.9)


def _large_heart(chest: Hemithorax, rng: Random) -> Pixels:
    inward = chest.blurred(depth_px(chest.heart), 2) / chest.unit_px + rng.uniform(2, 12) + 0.5 * chest.noise(20, rng)
    return 0.65 * smoothstep(inward / rng.uniform(0.6, 1.5)) + 0.35 * smoothstep(inward / 7)


_MAKERS = {_fluid: 0.2, _wedge: 0.1, _rind: 0.08, _patch: 0.17, _haze: 0.17, _band: 0.2, _large_heart: 0.08}
