"""Lumps and bands with sharp edges, laid on crops of real films.

They needn't convince a radiologist. Between them they must cover what real ones look like.
"""

import cv2
import numpy as np

from tools.film.filters import blur, clouds, coordinates, smoothstep
from tools.film.geometry import Mask, Pixels
from tools.models.networks.close_up import CLOSE, CLOSE_PX

Random = np.random.Generator
_ROWS, _COLUMNS = (axis - CLOSE_PX / 2 for axis in coordinates(CLOSE))
_TURN = np.linspace(-np.pi, np.pi, 97)


def log_uniform(low: float, high: float, rng: Random) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _axes(centre_px: Pixels, angle: float) -> tuple[Pixels, Pixels]:
    x, y, cos, sin = _COLUMNS - float(centre_px[0]), _ROWS - float(centre_px[1]), np.cos(angle), np.sin(angle)
    return x * float(cos) + y * float(sin), y * float(cos) - x * float(sin)


def _ball(centre_px: Pixels, radius_px: float, rng: Random) -> Pixels:
    along, across = _axes(centre_px, rng.uniform(0, np.pi))
    across = across * (1 + 0.7 * rng.random() ** 2)
    lobes, orders = rng.uniform(0.02, 0.2), np.arange(2, 12)[:, None]
    outline = 1 + (rng.normal(0, lobes / orders) * np.cos(orders * _TURN + rng.uniform(0, 7, (10, 1)))).sum(0)
    reach = outline.astype(np.float32)[((np.arctan2(across, along) + np.pi) * (48 / np.pi) + 0.5).astype(int)]
    radius = np.hypot(along, across) / (radius_px * reach) + 0.06 * rng.random() ** 3 * clouds(CLOSE, 5, rng)
    return np.clip(1 - np.square(radius), 0, 1) ** rng.uniform(0.15, 0.7)


def lump(radius_px: float, centre_px: Pixels, rng: Random) -> tuple[Pixels, Mask]:
    """A lump's thickness, from 0 to about 1, and its outline."""
    thickness = _ball(centre_px, radius_px, rng)
    if rng.random() < 0.35:  # several that have grown together
        thickness = _ball(centre_px, 0.8 * radius_px, rng)
        for _ in range(rng.integers(1, 4)):
            other = _ball(centre_px + rng.normal(0, 0.3 * radius_px, 2), rng.uniform(0.4, 0.7) * radius_px, rng)
            thickness = np.maximum(thickness, other) + 0.25 * np.minimum(thickness, other)
    inside = thickness > 0.05
    if rng.random() < 0.06:  # a cavity
        thickness *= 1 - rng.uniform(0.4, 0.9) * _ball(centre_px + rng.normal(0, 2, 2), 0.55 * radius_px, rng)
    # A margin is crisp in places and indistinct in others, and one that lies on the pleura fades away.
    crisp = smoothstep(rng.uniform(0, 1.4) + 0.5 * clouds(CLOSE, 1.5 * radius_px, rng))
    soft = blur(thickness, rng.uniform(0.06, 0.22) * radius_px)
    thickness = soft + crisp * (blur(thickness, rng.uniform(0.4, 1.4)) - soft)
    halo = 0.3 * rng.random() ** 3 * blur(thickness, 8) * (1 + 0.7 * clouds(CLOSE, 5, rng))
    mottle = sum(most * rng.random() ** 2 * clouds(CLOSE, size, rng) for size, most in ((radius_px, 0.18), (6, 0.05)))
    return thickness * (1 + mottle) + halo, inside


def band(radius_px: float, centre_px: Pixels, rng: Random) -> tuple[Pixels, Mask]:
    """A plate or a wedge of collapse. One edge is often sharp."""
    along, across = _axes(centre_px, rng.normal(0, 0.4))
    across = float(rng.choice([-1, 1])) * (across + rng.normal(0, 0.004) * along**2 + 0.8 * clouds(CLOSE, 14, rng))
    taper = smoothstep(2.6 - 2.2 * np.abs(along) / radius_px)
    wedge = np.clip(1 + rng.uniform(-0.9, 0.9) * along / radius_px, 0.2, 2)
    width = log_uniform(1.2, 10, rng) * wedge * (0.4 + 0.6 * taper) * np.where(across > 0, 1, rng.uniform(0.15, 1))
    thickness = np.exp(-np.square(across / np.maximum(width, 0.8))).astype(np.float32) * taper
    return blur(thickness * (1 + 0.15 * clouds(CLOSE, 8, rng)), 0.5), thickness > 0.3


def shadowed(clean: Pixels, thickness: Pixels, tissue: float, density: float, rng: Random) -> Pixels:
    """The crop with this thickness of tissue over it, which adds less where the film is white already."""
    share = np.clip(density * thickness, 0, 1)
    shading = cv2.blur(clean, (5, 5))
    headroom = np.clip(tissue - shading, 0.02, None)
    even = float((headroom * share).sum() / (share.sum() + 1e-3))
    flattening = rng.uniform(0.1, 1)
    layer = share * (even + flattening * (headroom - even - 0.7 * (clean - shading)))
    if rng.random() < 0.4:  # a sharpened film has a light and a dark line along each edge
        layer += rng.uniform(0, 0.7) * (layer - blur(layer, rng.uniform(1.5, 6)))
    return np.clip(clean + layer, 0, 1)
