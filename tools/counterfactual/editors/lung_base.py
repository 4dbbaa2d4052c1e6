"""Gives a lung back the base that fluid or collapse has taken."""

from collections.abc import Sequence

import numpy as np

from tools.film.filters import blur
from tools.film.geometry import SIDES, Box, Mask, PatientSide, Pixels
from tools.models.anatomy import Anatomy

LEAST_HEIGHT = 0.74  # of the chest's width, from apex to costophrenic angle
DOME_HEIGHT = 0.15  # of the chest's width
DOME_PEAK = 0.72  # of the way from the chest wall to the mediastinum
HIGHEST_DOME = 0.17  # of the chest's width, above where a diaphragm is expected. A higher edge is the fluid's


def with_base(anatomy: Anatomy, side: PatientSide, lowest: float) -> Mask:
    """The lung, continued down the chest wall to a domed diaphragm and a sharp angle no higher than `lowest`."""
    flip = -1 if side == "left" else 1  # worked out with the chest wall on the image's left
    lung, heart = anatomy.lung(side)[:, ::flip], anatomy.heart[:, ::flip]
    own, chest = Box.around(lung), Box.around(anatomy.lungs)
    if own is None or chest is None:
        return anatomy.lung(side)
    height, width = lung.shape
    chest_px = chest.width * width
    expected = max(own.y1 * height, chest.y1 * height - 0.03 * chest_px, own.y0 * height + LEAST_HEIGHT * chest_px)
    angle_y = min(max(expected, min(lowest * height, expected + 0.08 * chest_px)), height - 2)
    rows, columns = np.indices(lung.shape, np.float32)
    wall_x = own.x0 * width
    wall_y = float(np.flatnonzero(lung[:, int(wall_x) : int(wall_x) + 3].any(1)).mean())
    wall = wall_x - 0.04 * np.clip(rows - wall_y, 0, None)
    midline = (anatomy.midline if flip > 0 else 1 - anatomy.midline) * width
    inner = midline - 0.1 * chest_px
    across = (columns - wall.min()) / max(inner - wall.min(), 1)
    fall = np.where(across < DOME_PEAK, np.clip(1 - across / DOME_PEAK, 0, 1) ** 2.6, 0.8 * (across - DOME_PEAK) ** 2)
    dome = angle_y - DOME_HEIGHT * chest_px * (1 - fall)
    dome -= _raised_by(lung, dome, across[0], chest_px)
    beyond_heart = np.maximum.accumulate(heart, axis=1)
    # Below the heart's mask, its border is carried straight on down.
    beyond_heart = np.maximum.accumulate(beyond_heart, axis=0)
    under_lung = np.maximum.accumulate(lung, axis=0) | (rows > wall_y)
    base = (
        under_lung
        & (columns >= wall)
        & (columns < inner)
        & (rows < dome)
        & (rows > own.centre[1] * height)
        & ~beyond_heart
    )
    # A blunted angle's own mask can sag below the new dome, and would blunt it again.
    kept = lung & (rows < dome + (0.02 + 0.08 * np.clip(across / DOME_PEAK, 0, 1)) * chest_px)
    return (blur(base | kept, 1.5) > 0.5)[:, ::flip]


def _raised_by(lung: Mask, dome: Pixels, across: Pixels, chest_px: float) -> float:
    """How far a diaphragm that can be seen lies above the expected one. Drawn lower, it would stay as a ghost."""
    outer, inner = (int(np.argmin(np.abs(across - share))) for share in (0.15, 0.42))
    outer_floor, inner_floor = (np.flatnonzero(lung[:, column]).max(initial=0) for column in (outer, inner))
    raised = float(dome[0, inner] - inner_floor)
    return raised if inner_floor <= outer_floor + 0.01 * chest_px and 0 < raised < HIGHEST_DOME * chest_px else 0.0


def basal_sides(anatomy: Anatomy, boxes: Sequence[Box]) -> dict[PatientSide, float]:
    """The sides where a box reaches the lower zone, and how low it goes."""
    parts = [part for box in boxes for part in anatomy.split_by_side(box)]
    lows = {side: max((part.y1 for part in parts if anatomy.side_of(part) == side), default=0.0) for side in SIDES}
    return {side: low for side, low in lows.items() if low > anatomy.frame.y0 + 0.6 * anatomy.frame.height}


def with_bases(anatomy: Anatomy, boxes: Sequence[Box], region: Mask) -> Anatomy:
    """The anatomy with its base restored, inside `region`, on each side where the boxes lie low."""
    lungs = {side: anatomy.lung(side) for side in SIDES}
    for side, lowest in basal_sides(anatomy, boxes).items():
        lungs[side] = np.where(region, with_base(anatomy, side, lowest), lungs[side])
    return Anatomy(lungs["right"], lungs["left"], anatomy.heart, anatomy.backend)
