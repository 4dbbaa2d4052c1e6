"""Endotracheal and nasogastric tubes, placed well and badly. These are drawn on the right side's unturned film."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from scipy.interpolate import make_interp_spline

from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.counterfactual.signs.tracing import best_path, smoothed
from tools.errors import InputError
from tools.film.filters import blur, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Pixels
from tools.findings.signs import Sign

CARINA_DEPTH = 0.38  # of the lungs' height, below their apices
TRACHEA_HALF_WIDTH = 2.8


@dataclass(frozen=True)
class _Tube:
    radius: float
    wall: float  # the share of the way to white that its wall adds, edge on
    stripe: float  # the same, for its radio-opaque line


_ENDOTRACHEAL, _NASOGASTRIC = _Tube(1.6, 0.26, 0.4), _Tube(0.85, 0.2, 0.42)


def _trachea(canvas: Canvas) -> Pixels:
    """Points down the middle of the dark column of air, from the top of the film to the carina."""
    chest, unit_px = canvas.chest, canvas.chest.unit_px
    lungs = Box.around(canvas.anatomy.lungs) or WHOLE_FILM
    carina_px = int(
        lungs.y0 * len(chest.pixels) + np.clip(CARINA_DEPTH * chest.bounds_px.height / unit_px, 25, 32) * unit_px
    )
    smooth, step = chest.blurred(chest.pixels, 1), round(1.5 * TRACHEA_HALF_WIDTH * unit_px)
    darker = np.minimum(np.roll(smooth, step, 1), np.roll(smooth, -step, 1)) - smooth
    columns = np.arange(max(0, int(canvas.midline_px - 8 * unit_px)), int(canvas.midline_px + 6 * unit_px))
    rows = np.arange(0, carina_px, 4)
    off_centre = np.abs(columns - canvas.midline_px)[:, None] / unit_px
    path = columns[best_path(darker[rows][:, columns].T - 0.002 * off_centre, 1, 0.02)]
    return np.column_stack([smoothed(path, unit_px), rows])


def _through(points_px: Pixels) -> Pixels:
    distances = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points_px, axis=0), axis=1))]
    curve = make_interp_spline(distances, points_px, min(3, len(points_px) - 1))
    return curve(np.arange(0, distances[-1], 2.0))


def _laid(canvas: Canvas, tube: _Tube, path_px: Pixels, label: str, words: str) -> Drawing:
    chest, unit_px = canvas.chest, canvas.chest.unit_px
    along = np.gradient(path_px, axis=0)
    across = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)

    def stroke(offset: float | Pixels, width: float, points: slice = slice(None)) -> Pixels:
        line = (16 * (path_px + offset * unit_px * across)[points]).astype(np.int32)
        layer = np.zeros(chest.pixels.shape, np.uint8)
        return cv2.polylines(layer, [line], False, 255, max(1, round(width * unit_px)), cv2.LINE_AA, 4) / np.float32(
            255
        )

    # The stripe winds slowly round the tube. A gastric tube's has a gap at the last side hole.
    turn = canvas.rng.uniform(0, 7) + np.linspace(0, canvas.rng.uniform(0.5, 2), len(path_px))[:, None]
    offset, hole = 0.8 * tube.radius * np.cos(turn), len(path_px) - round(11 * unit_px)
    stripe = stroke(offset, 0.3)
    if tube is _NASOGASTRIC and hole > 0:
        stripe = np.maximum(stroke(offset, 0.3, slice(hole)), stroke(offset, 0.3, slice(hole + round(unit_px), None)))
    body = stroke(0, 2 * tube.radius, slice(-round(tube.radius * unit_px / 2)))
    walls = np.maximum(stroke(0.85 * tube.radius, 0.3), stroke(-0.85 * tube.radius, 0.3))
    shadow = blur(tube.wall * (0.35 * body + 0.65 * walls), 0.14 * unit_px) + tube.stripe * blur(stripe, 0.1 * unit_px)
    shadow *= canvas.graded(0.6, 1) * (1 + 0.05 * chest.noise(1, canvas.rng))
    # It adds little to what is white already, and nothing outside the exposed field.
    room = np.clip(1.08 - chest.pixels, 0, 0.5) * smoothstep(chest.blurred(chest.pixels, 0.3) / 0.03)
    tip = path_px[-1] + 3 * unit_px * np.column_stack([np.cos(ring := np.linspace(0, 2 * np.pi, 20)), np.sin(ring)])
    return canvas.drawing(chest.pixels + shadow * room, body > 0.5, Sign(label, words, canvas.curve(tip)))


def _upper_part(trachea: Pixels, last_row: float, drift_px: float) -> Pixels:
    """A stiff tube follows only the general line of the trachea, and comes in from one corner of the mouth."""
    rows = np.linspace(-0.05 * last_row, last_row, 4)
    x, y = trachea[len(trachea) // 3 :].T
    columns = np.median(x) + np.clip(np.polyfit(y, x, 1)[0], -0.06, 0.03) * (rows - y.mean())
    return np.column_stack([columns + drift_px * np.array([1, 0.3, 0, 0]), rows])


def endotracheal(canvas: Canvas, place: Literal["trachea", "bronchus"]) -> Drawing:
    trachea, unit_px = _trachea(canvas), canvas.chest.unit_px
    carina_row, drift_px = trachea[-1, 1], canvas.rng.normal(0, 0.8) * unit_px
    if place == "trachea":
        path = _upper_part(trachea, max(carina_row - 12.5 * unit_px, 6 * unit_px), drift_px)
        return _laid(
            canvas, _ENDOTRACHEAL, _through(path), "Tip", "The tip lies in the trachea, well above the carina."
        )
    path = _upper_part(trachea, carina_row - 5 * unit_px, drift_px)
    path = np.vstack([path, path[-1] + np.array([[-2.2, 7], [-7, 16.5]]) * unit_px])
    words = "The tube runs on past the carina, and its tip lies in the right main bronchus."
    return _laid(canvas, _ENDOTRACHEAL, _through(path), "Tip", words)


def nasogastric(canvas: Canvas, place: Literal["stomach", "oesophagus", "bronchus"]) -> Drawing:
    chest, trachea, unit_px = canvas.chest, _trachea(canvas), canvas.chest.unit_px
    carina_row, middle, dome = trachea[-1, 1], canvas.midline_px, chest.dome_px
    sway = canvas.rng.normal(0, 0.6, (5, 2)) * unit_px
    if place == "bronchus":
        path = _upper_part(trachea, carina_row - 4 * unit_px, 2 * unit_px)
        reach = max(dome - carina_row - 5 * unit_px, 20 * unit_px)
        onward = np.array([[-4.5 * unit_px, 0.27 * reach], [-12 * unit_px, 0.62 * reach], [-20 * unit_px, reach]])
        words = "The tube leaves the midline at the carina and follows the right bronchus, so its tip is in the lung."
        return _laid(canvas, _NASOGASTRIC, _through(np.vstack([path, path[-1] + onward + sway[:3]])), "Tip", words)
    path = _upper_part(trachea, carina_row - 6 * unit_px, 2 * unit_px)[::3] + np.array([2 * unit_px, 0])
    path = np.vstack([path, np.array([middle + 0.5 * unit_px, 0.5 * (carina_row + dome)]) + sway[0]])
    if place == "oesophagus":
        path = np.vstack([path, (middle + 1.5 * unit_px, 0.25 * carina_row + 0.75 * dome)])
        words = "The tube stops above the diaphragm, so its tip is still in the oesophagus."
        return _laid(canvas, _NASOGASTRIC, _through(path), "Tip", words)
    dome = max(dome, (Box.around(canvas.anatomy.heart) or WHOLE_FILM).y1 * len(chest.pixels))
    room = min((len(chest.pixels) - dome) / unit_px - 3, 26)
    if room < 12:
        raise InputError("This film shows too little below the diaphragm to draw a tube in the stomach.")
    onward = np.array([[1.5, 0], [6, 0.45 * room], [16, 0.8 * room], [28, room]]) * unit_px + (middle, dome) + sway[1:]
    words = "The tube runs down the midline past the carina, crosses the diaphragm, and ends in the stomach."
    return _laid(canvas, _NASOGASTRIC, _through(np.vstack([path, onward])), "Tip", words)
