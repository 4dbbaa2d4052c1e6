"""Wires, tubes, electrodes and clips to plant on a film."""

from typing import TypeVar

import cv2
import numpy as np
from torch import Tensor

from tools.film.filters import blur
from tools.film.geometry import Pixels

DRAWN_PX = 1024
Image = TypeVar("Image", Pixels, Tensor)


def wire(through: Pixels, rng: np.random.Generator, tube: bool = False) -> Pixels:
    """A lead, or a drain with its stripe, that curves through a point given as fractions of the film."""
    canvas = np.zeros((DRAWN_PX, DRAWN_PX), np.uint8)
    along = np.linspace(-1, 1, 60)[:, None]
    angle = rng.uniform(0, np.pi)
    straight, across = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    bend = rng.normal(0, 0.15) * along**2 + rng.normal(0, 0.1) * along**3
    path = (DRAWN_PX * (through + rng.uniform(0.25, 0.6) * along * straight + bend * across)).astype(np.int32)
    if tube:
        width = int(rng.integers(10, 22))
        cv2.polylines(canvas, [path], False, int(rng.uniform(35, 70)), width, cv2.LINE_AA)
        cv2.polylines(canvas, [path], False, int(rng.uniform(15, 35)), width - 6, cv2.LINE_AA)
        path = path + (across * (width / 2 - 2)).astype(np.int32)
    cv2.polylines(canvas, [path], False, int(rng.uniform(50, 130)), int(rng.integers(2, 6)), cv2.LINE_AA)
    return blur(canvas / np.float32(255), 0.9)


def electrode(at: Pixels, rng: np.random.Generator) -> Pixels:
    """An ECG stud in its ring, or a few surgical clips."""
    canvas = np.zeros((DRAWN_PX, DRAWN_PX), np.uint8)
    centre, level = (at * DRAWN_PX).astype(int), int(rng.uniform(110, 220))
    if rng.random() < 0.7:
        radius = int(rng.integers(8, 18))
        cv2.circle(canvas, centre.tolist(), radius, int(level * rng.uniform(0.3, 1)), cv2.FILLED, cv2.LINE_AA)
        cv2.circle(canvas, centre.tolist(), radius, level, 2, cv2.LINE_AA)
        cv2.circle(canvas, centre.tolist(), radius // 2, level, int(rng.choice([cv2.FILLED, 3])), cv2.LINE_AA)
    else:
        for start in centre + rng.normal(0, 12, (3, 2)).astype(int):
            cv2.line(
                canvas, start.tolist(), (start + rng.normal(0, 10, 2).astype(int)).tolist(), level, 3, cv2.LINE_AA
            )
    return blur(canvas / np.float32(255), 0.8)


def planted(film: Image, device: Image) -> Image:
    """A device's shadow has less contrast where the film is already white."""
    return film + device * (1 - film)
