"""Grows vessels into a lung's outline. Lengths are in hundredths of the chest's width.

The lung's volume is halved again and again, and a branch runs part of the way to the middle of each half.
"""

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, clouds
from tools.film.geometry import Pixels

SCALE = 3  # of the drawing, over the side that it is drawn for
GENERATIONS, FIRST_DRAWN = 10, 3  # the branches before that are the hilum, which is the patient's own
TRUNK_WIDTH, TAPER = 2.2, 0.84  # of a branch over its parent, which is near Murray's law
ROOTS = ((1, 0), (4, 9))  # the arteries' and the veins', inwards and down from the hilum
HALF_DEPTH = 26  # of the chest, from front to back


def vessels_in(chest: Hemithorax, rng: np.random.Generator) -> Pixels:
    """Their shadow, with a mean of about 0, at SCALE times the side's size. A vessel one unit wide adds about 1."""
    rows, columns = np.nonzero((chest.air_depth > 0) & (chest.columns < chest.hilum_px[0] + 2 * chest.unit_px))
    shadow = np.zeros(np.multiply(chest.pixels.shape, SCALE), np.float32)
    if not rows.size:
        return shadow
    thickness = np.sqrt(np.clip(chest.air_depth[rows, columns] / 14, 0, 1))
    for root in ROOTS:
        picked = rng.choice(len(rows), 2**GENERATIONS, p=thickness.astype(float) / thickness.sum(dtype=float))
        depths = rng.uniform(-1, 1, len(picked)) * thickness[picked] * HALF_DEPTH * chest.unit_px
        ends = np.column_stack([columns[picked], rows[picked], depths]) + rng.uniform(-0.5, 0.5, (len(picked), 3))
        start = np.array([*np.add(chest.hilum_px, np.multiply(root, chest.unit_px)), 0])
        for generation, curves in enumerate(_branches(start, ends, rng)):
            if generation >= FIRST_DRAWN:
                shadow += _drawn(curves * SCALE, TRUNK_WIDTH * TAPER**generation, SCALE * chest.unit_px, shadow.shape)
    # A vessel dips in and out of the film's plane, so its shadow is uneven.
    shadow *= 1 + 0.12 * clouds(shadow.shape, 1.5 * SCALE * chest.unit_px, rng)
    return shadow - blur(shadow, 1.6 * SCALE * chest.unit_px)


def _branches(root: Pixels, ends: Pixels, rng: np.random.Generator) -> list[Pixels]:
    """Each generation's curves, as x and y."""
    groups, starts, headings = ends[None], root[None], ends.mean(0)[None] - root
    generations: list[Pixels] = []
    along = np.linspace(0, 1, 6)[:, None]
    while groups.shape[1] > 1:
        # A group is split across its heading, so that both branches still run outwards.
        way = groups.mean(1) - starts
        way /= np.linalg.norm(way, axis=1, keepdims=True) + 1e-6
        spread = groups - groups.mean(1, keepdims=True)
        spread -= 0.75 * (spread @ way[:, :, None]) * way[:, None]
        spread[..., 2] *= rng.uniform(0.6, 2.5, (len(groups), 1))  # or both trees would part along one line
        widest = np.linalg.eigh(spread.mT @ spread)[1][:, :, -1:]
        groups = np.take_along_axis(groups, np.argsort(spread @ widest, axis=1), 1).reshape(2 * len(groups), -1, 3)
        starts, headings = starts.repeat(2, 0), headings.repeat(2, 0)
        step = (groups.mean(1) - starts) * rng.uniform(0.6, 1.4, (len(groups), 1)) * (0.14 + 0.07 * len(generations))
        bend = 0.4 * headings * (np.linalg.norm(step, axis=1) / (np.linalg.norm(headings, axis=1) + 1e-6))[:, None]
        curves = starts[:, None] + 2 * along * (1 - along) * bend[:, None] + along**2 * step[:, None]
        generations.append(curves[..., :2])
        starts, headings = starts + step, step - bend
    return generations


def _drawn(curves_px: Pixels, width: float, unit_px: float, shape: tuple[int, ...]) -> Pixels:
    """Round vessels of one width, which stop more of the beam the wider they are."""
    canvas, line_px = np.zeros(shape, np.uint8), max(1, round(0.6 * width * unit_px))
    cv2.polylines(canvas, list((16 * curves_px).astype(np.int32)), False, 255, line_px, cv2.LINE_8, 4)
    return blur(canvas, 0.6 + 0.16 * width * unit_px) * (width * min(1, 0.6 * width * unit_px) / 255)
