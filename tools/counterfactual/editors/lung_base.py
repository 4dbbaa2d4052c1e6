"""Gives a lung's outline back what fluid, collapse or a large heart has taken.

Lengths are in hundredths of the chest's width.
"""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs.tracing import beside, floor_of
from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import Mask, Pixels
from tools.models.networks.restorer import SPINE_PX

# How far a healthy diaphragm lies below its top, from the chest wall to the midline.
DOME = ((0, 0.03, 0.08, 0.16, 0.27, 0.4, 0.55, 0.7, 0.85, 1), (15, 12.2, 8.8, 5.4, 2.6, 0.8, 0, 0.5, 2, 4))
SHORTEST_LUNG = 48  # from the apex to the top of the diaphragm
HIGHEST, USUAL = 10, 4  # above the other diaphragm: the most that one may be, and where one that is hidden is put
MEDIASTINUM = 11  # from the midline: what lies nearer doesn't shrink with the heart
PLAIN_EDGE, LEAST_FALL = 0.07, 3  # the step in grey across a diaphragm that can be seen, and its fall to the wall


def with_base(chest: Hemithorax, other: Hemithorax, always: bool) -> Hemithorax:
    """The side with a smooth wall, a dome and a sharp angle. The dome is as high as it may be, so little is made up.

    Both sides are views with the midline in the middle. Unless `always`, a floor that is a dome already is kept.
    """
    unit_px, bounds, middle_px = chest.unit_px, chest.bounds_px, chest.pixels.shape[1] / 2
    across = (chest.columns[0] - bounds.x0 + unit_px) / (middle_px - bounds.x0)
    fall = gaussian_filter1d(np.interp(across, *DOME), 0.8 * unit_px) * unit_px
    floor = len(chest.lung) - 1 - chest.lung[::-1].argmax(0)
    # Where the lung ends on the heart, it says nothing of the diaphragm.
    free = chest.lung.any(0) & (across > 0.08) & (across < 0.7)
    off_heart = free & ~chest.heart.any(0)
    tops = (floor - fall)[off_heart if off_heart.sum() > 3 else free]
    highest, usual = (
        max(bounds.y0 + SHORTEST_LUNG * unit_px, other.dome_px - above * unit_px) for above in (HIGHEST, USUAL)
    )
    if not tops.size or (not always and _is_diaphragm(chest, np.column_stack([np.flatnonzero(free), floor[free]]))):
        return chest
    top = float(np.percentile(tops, 95))
    top = min(top if top > highest else usual, len(chest.lung) - 18 * unit_px)
    above_floor, lower = chest.rows < top + fall, chest.rows > bounds.y0 + 0.4 * bounds.height
    inner = _inner_border(chest, top)[:, None]
    between = (chest.columns >= _wall(chest)[:, None]) & (chest.columns < inner)
    lung = chest.blurred(np.where(lower, between, chest.lung), 0.8) > 0.5
    heart = np.maximum.accumulate(chest.heart, 0) & (chest.columns >= inner) & (chest.rows < top + fall + 2 * unit_px)
    return replace(
        chest, lung=lung & above_floor, heart=heart | (chest.heart & (chest.columns > middle_px - SPINE_PX))
    )


def with_smaller_heart(chest: Hemithorax, other: Hemithorax, step_px: float) -> Hemithorax:
    """The side with the widest part of its heart drawn in by this much, and lung in its place."""
    unit_px, middle_px, rows = chest.unit_px, chest.pixels.shape[1] / 2, np.flatnonzero(chest.heart.any(1))
    widest = middle_px - chest.heart[rows].argmax(1).min()
    fixed = min(MEDIASTINUM * unit_px, widest - 1.3 * step_px)
    out = middle_px - chest.columns
    further = np.clip(out - fixed, 0, None) * step_px / (widest - fixed - step_px)
    was = (chest.columns - further * smoothstep((chest.rows - rows[0]) / (0.75 * len(rows)) + 0.1)).round().clip(0)
    heart = np.take_along_axis(chest.heart, was.astype(int), 1)
    # The lung keeps the narrow gap that it had from the heart.
    near_old, near_new = (depth_px(mask) > -1.2 * unit_px for mask in (chest.heart, heart))
    gained = (chest.blurred(near_old, 2) > 0.1) & _outside(near_new) & (chest.columns < _innermost(chest))
    lung = chest.blurred(chest.lung | gained, 1.5) > 0.5
    floor = floor_of(chest, chest.lung | chest.heart, 9)
    bared = np.arange(int(middle_px - widest), int(middle_px - widest + step_px + 4 * unit_px))
    narrowed = replace(chest, lung=lung & (chest.rows < floor) & (chest.from_wall >= 0), heart=heart)
    if _is_diaphragm(chest, np.column_stack([bared, floor[bared]]), least_fall=0, plain=0.4 * PLAIN_EDGE):
        return replace(narrowed, lung=narrowed.lung | chest.lung)
    return with_base(replace(chest, heart=heart), other, always=True)


def _outside(heart: Mask) -> Mask:
    """What lies between the chest wall and this heart, from its top down."""
    below_top = np.maximum.accumulate(heart.any(1))[:, None]
    return below_top & ~np.maximum.accumulate(np.maximum.accumulate(heart, 1), 0)


def _is_diaphragm(
    chest: Hemithorax, points_px: Pixels, least_fall: float = LEAST_FALL, plain: float = PLAIN_EDGE
) -> bool:
    """Tells whether a path, from the wall inwards, follows an edge that can be seen and that falls to the wall."""
    if len(points_px) < 3:
        return False
    smooth, unit_px = chest.blurred(chest.pixels, 0.6), chest.unit_px
    steps = beside(smooth, points_px, 2.5 * unit_px) - beside(smooth, points_px, -2.5 * unit_px)
    return bool(np.percentile(steps, 30) > plain and points_px[0, 1] - points_px[:, 1].min() >= least_fall * unit_px)


def _innermost(chest: Hemithorax) -> float:
    """The column of the lung's inner border at the top of the heart. New lung that went past it would be a notch."""
    bounds = chest.bounds_px
    row = np.clip(chest.heart.any(1).argmax(), bounds.y0 + 0.25 * bounds.height, bounds.y0 + 0.45 * bounds.height)
    return float(np.flatnonzero(chest.lung[int(row)]).max(initial=0))


def _wall(chest: Hemithorax) -> Pixels:
    """The column of the chest wall in each row. It is convex, and runs on down below what can be seen of it."""
    rows = np.flatnonzero(chest.lung.any(1))
    edge = chest.lung[rows].argmax(1)
    widest = int(np.argmin(edge))
    below = np.clip(chest.rows[:, 0] - rows[widest], 0, None) / chest.unit_px
    wall = np.interp(chest.rows[:, 0], rows, np.minimum.accumulate(edge)) - 2.5 * chest.unit_px * np.tanh(below / 22)
    return np.minimum(gaussian_filter1d(wall, 3 * chest.unit_px, mode="nearest"), wall + 0.3 * chest.unit_px)


def _inner_border(chest: Hemithorax, top_px: float) -> Pixels:
    """The column where the lung meets the heart or the mediastinum in each row, down to a diaphragm at `top_px`."""
    width, rows = chest.lung.shape[1], chest.rows[:, 0]
    beside_spine = width / 2 - 7 * chest.unit_px
    own = np.where(chest.lung.any(1), width - chest.lung[:, ::-1].argmax(1), 0)
    heart = np.where(chest.heart.any(1), chest.heart.argmax(1), width)
    widest = int(np.argmin(heart))
    # The lung's own border stands as far down as it runs beside the heart.
    seen = (heart - own < 3 * chest.unit_px) | (heart > beside_spine - 2 * chest.unit_px) & (own > heart.min())
    seen |= (rows < chest.bounds_px.centre[1]) | (heart == width)
    border = np.where(seen, own, np.minimum(heart - 0.5 * chest.unit_px, np.maximum(own, beside_spine)))
    if heart[widest] == width:
        return np.where(rows > chest.bounds_px.centre[1], np.maximum(own, beside_spine), own)
    # Below its widest point the heart curves gently in, to meet the diaphragm.
    past = np.clip((rows - widest) / max(top_px - widest, 8 * chest.unit_px), 0, 1.6)
    border[widest:] = (min(heart[widest] - 0.5 * chest.unit_px, beside_spine) + 1.5 * chest.unit_px * past**2)[widest:]
    return gaussian_filter1d(np.minimum(border, np.maximum(own, _innermost(chest))), 1.5 * chest.unit_px)
