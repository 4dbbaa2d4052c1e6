"""Where in a slide, a screenshot or a photograph a film might lie. No model is asked here."""

import cv2
import numpy as np

from tools.film.filters import to_8bit
from tools.film.geometry import Box, Pixels, resize, shape_within

SURVEY_PX = 256
SMALLEST_SHARE = 0.02  # of the picture


def shaded_regions(pixels: Pixels) -> list[Box]:
    """Patches of continuous tone, the largest first. Pages and programs are flat, with thin, sharp marks."""
    small = cv2.medianBlur(to_8bit(resize(pixels, shape_within(pixels.shape, SURVEY_PX))), 5)
    slope = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    shaded = cv2.morphologyEx((slope > 2).astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    _, _, parts, _ = cv2.connectedComponentsWithStats(shaded)
    rows, columns = small.shape
    boxes = [Box(x / columns, y / rows, (x + w) / columns, (y + h) / rows) for x, y, w, h, _ in parts[1:].tolist()]
    return sorted((box for box in boxes if box.area >= SMALLEST_SHARE), key=lambda box: -box.area)
