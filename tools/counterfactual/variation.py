"""The same chest, as if the film had been taken again."""

import cv2
import numpy as np

from tools.film.film import Film

# How far each may stray, which is less than between two films of one day.
MOST_TURN_DEGREES, MOST_ZOOM, MOST_SHIFT, MOST_GAMMA = 1.5, 0.02, 0.01, 0.08


def retaken(film: Film, seed: int) -> Film:
    """Its position and exposure differ a little, and none of its anatomy does."""
    turn, zoom, across, down, gamma = np.random.default_rng(seed).uniform(-1, 1, 5)
    move = cv2.getRotationMatrix2D((film.width / 2, film.height / 2), turn * MOST_TURN_DEGREES, 1 + zoom * MOST_ZOOM)
    move[:, 2] += MOST_SHIFT * np.array([across * film.width, down * film.height])
    moved = cv2.warpAffine(film.pixels, move, film.shape[::-1], flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return film.with_pixels(np.clip(moved, 0, 1) ** float(1 + gamma * MOST_GAMMA))
