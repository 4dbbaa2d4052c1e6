"""Random changes that make a training film look as if it came from elsewhere."""

import cv2
import numpy as np

from tools.film.filters import blur, clouds
from tools.film.geometry import Pixels


def move(layers: list[Pixels], size_px: int, rng: np.random.Generator, amount: float = 1.0) -> list[Pixels]:
    """The same random turn, zoom, stretch and shift for each square layer."""
    side = layers[0].shape[0]
    zoom = np.exp(rng.uniform(-0.25, 0.2) * amount) * size_px / side
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), rng.normal(0, 6 * amount), zoom)
    matrix[:, :2] *= np.exp(rng.normal(0, 0.09 * amount, (2, 1)))
    matrix[:, 2] = size_px / 2 - matrix[:, :2] @ (side / 2, side / 2) + rng.normal(0, 0.045 * amount * size_px, 2)
    return [cv2.warpAffine(layer.astype(np.float32), matrix, (size_px, size_px)) for layer in layers]


def expose(pixels: Pixels, rng: np.random.Generator, amount: float = 1.0) -> Pixels:
    """Another grey curve, shading, sharpness and grain."""
    pixels = np.clip(pixels, 0, 1) ** np.float32(np.exp(rng.normal(0, 0.35 * amount)))
    pixels = pixels * (1 + 0.06 * amount * clouds(pixels.shape, pixels.shape[0] / 2, rng))
    pixels += np.float32(rng.uniform(-0.5, 0.8) * amount) * (pixels - blur(pixels, rng.uniform(1, 3)))
    return pixels + np.float32(rng.uniform(0, 0.012 * amount)) * rng.standard_normal(pixels.shape, dtype=np.float32)
