"""Moves the mediastinum across a spine that stays where it is."""

import cv2
import numpy as np

from tools.counterfactual.additions.drawing import Canvas
from tools.counterfactual.shadows import gross
from tools.film.filters import grey_span, smoothstep
from tools.film.geometry import Mask, Pixels

SPINE_HALF_WIDTH = 8.5
DENSEST_SPINE = 0.11  # of the film's range of greys


def shifted(canvas: Canvas, pixels: Pixels, shift: float) -> Pixels:
    """Pushes it `shift` away from the side, or pulls it over if negative."""
    chest, detail = canvas.chest, pixels - canvas.chest.blurred(pixels, 0.9)
    strip = smoothstep((SPINE_HALF_WIDTH - np.abs(chest.columns - canvas.midline_px) / chest.unit_px) / 5 + 0.7)
    # Above the carina the trachea and the spine can't be told apart, and it is the trachea that must be seen to move.
    strip = strip * smoothstep((chest.rows - chest.hilum_px[1]) / chest.unit_px / 22 + 1)
    bony = strip * smoothstep(1 - 3 * chest.blurred(chest.turned(canvas.lungs), 1.2))
    spine = strip * _column(canvas, pixels) + bony * detail
    soft = gross.with_shift(chest, 0.1 + 0.8 * (pixels - spine), shift) / 0.8 - 0.125  # it clips to 0 and 1
    # The ribs and vessels that the mediastinum now lies over show through it.
    covered = gross.with_shift(chest, bony, shift) * (1 - bony)
    moved = soft + spine + 0.6 * covered * 0.03 * np.tanh(detail / 0.03)
    # Nothing can be drawn up from beyond the film's lower edge.
    return pixels + smoothstep((len(pixels) - chest.rows) / chest.unit_px / 8 - 0.6) * (moved - pixels)


def carried(canvas: Canvas, mask: Mask, shift: float) -> Mask:
    return gross.with_shift(canvas.chest, mask.astype(np.float32), shift) > 0.5


def _column(canvas: Canvas, pixels: Pixels) -> Pixels:
    """What the vertebrae add: a bright column, without its fine detail."""
    chest, unit_px = canvas.chest, canvas.chest.unit_px

    def along_rows(layer: Pixels, operation: int, width: float) -> Pixels:
        return cv2.morphologyEx(layer, operation, np.ones((1, round(width * unit_px) | 1), np.uint8))

    smooth = chest.blurred(pixels, 0.9)
    solid = along_rows(smooth, cv2.MORPH_CLOSE, 9)  # without the trachea, which moves
    most = DENSEST_SPINE * grey_span(pixels)
    column = most * np.tanh((solid - along_rows(solid, cv2.MORPH_OPEN, 2.6 * SPINE_HALF_WIDTH)) / most)
    return cv2.blur(column, (round(2 * unit_px), round(5 * unit_px)))
