"""Following an edge through an image, and turning pixels into marks on the film."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d, map_coordinates

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.geometry import Mask, Pixels
from tools.findings.signs import Curve

MOST_POINTS = 40  # of one curve


def best_path(gain: Pixels, most_step: int, stiffness: float) -> Pixels:
    """The row in each column, of the path from left to right that gains most. Each step costs its square."""
    steps = np.arange(-most_step, most_step + 1)
    rows = np.clip(np.arange(len(gain))[:, None] + steps, 0, len(gain) - 1)
    total, sources = gain[:, 0], []
    for column in gain.T[1:]:
        options = total[rows] - stiffness * steps**2
        sources.append(rows[np.arange(len(gain)), options.argmax(1)])
        total = options.max(1) + column
    path = [int(total.argmax())]
    for source in reversed(sources):
        path.append(int(source[path[-1]]))
    return np.array(path[::-1])


def best_stretch(gain: Pixels, most_step: int, stiffness: float) -> tuple[Pixels, int]:
    """Like `best_path`, but it may start and end at any column. Gives its rows, and its first column."""
    steps = np.arange(-most_step, most_step + 1)
    rows = np.clip(np.arange(len(gain))[:, None] + steps, 0, len(gain) - 1)
    totals, sources = [gain[:, 0]], [np.full(len(gain), -1)]
    for column in gain.T[1:]:
        options = totals[-1][rows] - stiffness * steps**2
        sources.append(np.where(options.max(1) > 0, rows[np.arange(len(gain)), options.argmax(1)], -1))
        totals.append(options.max(1).clip(min=0) + column)
    last, row = map(int, np.unravel_index(np.argmax(totals), (len(totals), len(gain))))
    path = [row]
    while (row := int(sources[last - len(path) + 1][row])) >= 0:
        path.append(row)
    return np.array(path[::-1]), last - len(path) + 1


def floor_of(chest: Hemithorax, organ: Mask, reach: float) -> Pixels:
    """The row of the diaphragm in each column, looked for within `reach` of the bottom of an organ's mask."""
    unit_px, columns = chest.unit_px, np.flatnonzero(organ.any(0))
    floor = len(organ) - 1 - organ[::-1, columns].argmax(0)
    near = np.abs(chest.rows - floor) < reach * unit_px
    slope = np.gradient(chest.blurred(chest.pixels, 0.35), axis=0)[:, columns] * unit_px
    top = max(0, int(chest.dome_px - 12 * unit_px))
    rows = top + best_path((slope * near)[top : int(floor.max() + reach * unit_px)], 3, 0.004)
    return np.interp(chest.columns[0], columns, smoothed(rows, 1.4 * unit_px))


def longest_run(holds: Mask) -> slice:
    """The longest unbroken stretch of true values."""
    starts, stops = np.flatnonzero(np.diff(holds, prepend=False, append=False)).reshape(-1, 2).T
    longest = int(np.argmax(stops - starts)) if starts.size else None
    return slice(0, 0) if longest is None else slice(int(starts[longest]), int(stops[longest]))


def smoothed(points_px: Pixels, sigma: float) -> Pixels:
    return gaussian_filter1d(points_px.astype(np.float32), sigma, axis=0, mode="nearest")


def beside(pixels: Pixels, points_px: Pixels, offset_px: float) -> Pixels:
    """The greys this far to one side of a path: below it, if it runs from left to right."""
    along = np.gradient(smoothed(points_px, 2), axis=0)
    normal = along[:, ::-1] * (-1, 1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-6)
    return map_coordinates(pixels, (points_px + offset_px * normal).T[::-1], order=1, mode="nearest")


def curve_on_film(chest: Hemithorax, points_px: Pixels) -> Curve:
    """Turns points, as x and y in a side's pixels, into fractions of the film."""
    kept = points_px[np.linspace(0, len(points_px) - 1, min(len(points_px), MOST_POINTS)).round().astype(int)]
    fractions = np.clip((kept + 0.5) / chest.pixels.shape[::-1], 0, 1)
    return tuple((round(float(1 - x if chest.mirrored else x), 4), round(float(y), 4)) for x, y in fractions)


def outlines_of(mask: Mask) -> tuple[Curve, ...]:
    """The outline of each part of a mask that spans the film, the largest first."""
    found, _ = cv2.findContours((mask > 0.5).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    ordered = sorted(found, key=cv2.contourArea, reverse=True)
    corners = ((cv2.approxPolyDP(outline, 0.8, True)[:, 0] + 0.5) / mask.shape[::-1] for outline in ordered)
    return tuple(tuple((x, y) for x, y in each.round(4).tolist()) for each in corners if len(each) > 2)
