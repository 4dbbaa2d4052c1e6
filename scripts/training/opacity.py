"""Simulated opacities. A shape is a map from 0 to 1 of how much of the lung's air is replaced."""

import numpy as np

from tools.film.filters import blur
from tools.film.geometry import Box, Pixels


def ball(shape: tuple[int, ...], box: Box, rng: np.random.Generator, lobulation: float = 0.1) -> Pixels:
    """The shadow of a lobulated ball that about fills `box`: densest in the middle, with a distinct edge."""
    x, y = _from_centre(shape, box)
    angle = np.arctan2(y, x)
    outline = 1 + sum(
        rng.normal(0, lobulation / lobes) * np.cos(lobes * angle + rng.uniform(0, 7)) for lobes in range(2, 7)
    )
    chord = np.clip(1 - (x * x + y * y) / np.square(outline), 0, 1)
    return blur(chord ** rng.uniform(0.3, 0.7), max(0.6, rng.uniform(0.015, 0.05) * box.width * shape[1]))


def add_density(pixels: Pixels, shape: Pixels, tissue_level: float) -> Pixels:
    """Raise the film towards the grey of soft tissue. Ribs stay visible, with less contrast, as on real films."""
    headroom = np.clip(tissue_level + 0.04 - blur(pixels, pixels.shape[1] / 100), 0, 1)
    detail = pixels - blur(pixels, pixels.shape[1] / 100)
    return np.clip(pixels + shape * (headroom - 0.55 * detail), 0, 1).astype(np.float32)


def _from_centre(shape: tuple[int, ...], box: Box) -> tuple[Pixels, Pixels]:
    """Coordinates that run from -1 to 1 across `box`."""
    x = ((np.arange(shape[1], dtype=np.float32) + 0.5) / shape[1] - box.centre[0]) / (box.width / 2)
    y = ((np.arange(shape[0], dtype=np.float32) + 0.5) / shape[0] - box.centre[1]) / (box.height / 2)
    return x[None, :], y[:, None]
