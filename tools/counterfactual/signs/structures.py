"""Names the normal structure that a box points at. It goes by position, and never says that it is healthy."""

import numpy as np

from tools.film.filters import blur, grey_span
from tools.film.geometry import SIDES, Box, PatientSide
from tools.models.anatomy import Anatomy
from tools.models.study_protocol import StudiedFilm

# Lengths are shares of the chest's width.
LARGEST_BOX = 0.4  # a larger one points at no one thing
GAS_DARKER = 0.08  # of the film's range of greys, than the abdomen around it


def structure_in(box: Box, study: StudiedFilm) -> str | None:
    """Such as "the right hilum". None where the box lies on plain lung, or on nothing that is known."""
    anatomy = study.bundled_anatomy()
    chest, heart = Box.around(anatomy.lungs), Box.around(anatomy.heart)
    if not (chest and heart and anatomy.ctr) or max(box.width, box.height) > LARGEST_BOX * chest.width:
        return None
    x, y = box.centre
    out, down = (x - anatomy.midline) / chest.width, (y - chest.y0) / chest.height
    side: PatientSide = "right" if out < 0 else "left"
    knuckle_edge = _inner_edge(anatomy, "left", y)
    below_apex = (y - chest.y0) * study.film.height / study.film.width / chest.width
    if 0.15 < below_apex < 0.31 and out > 0.02 and knuckle_edge and x < knuckle_edge + 0.025 * chest.width:
        return "the aortic knuckle"
    if -0.2 < down < 0.32 and abs(out) < 0.06:
        return "the trachea"
    for each in SIDES:
        hilum = Box.around(anatomy.regions[f"{each} hilum"])
        if hilum and hilum.grown(0.01 * chest.width, 0.02 * chest.width).contains(box.centre):
            return f"the {each} hilum"
    floor = _floor(anatomy, x)
    if floor and y > floor and side == "left" and 0.05 < out < 0.4 and _holds_gas(box, study, floor):
        return "the stomach bubble" if y < floor + 0.2 * chest.width else "gas in the bowel"
    angle = Box.around(anatomy.regions[f"{side} costophrenic angle"])
    if angle and angle.contains(box.centre) and abs(out) > 0.42:
        return f"the {side} costophrenic angle"
    if floor and down > 0.6 and abs(out) > 0.1 and box.y0 < floor < box.y1:
        return f"the {side} hemidiaphragm"
    on_heart = float(anatomy.heart[box.mask(anatomy.heart.shape)].mean())
    return (
        "the heart" if on_heart > 0.8 else f"the {side} heart border" if on_heart > 0.25 and abs(out) > 0.08 else None
    )


def _inner_edge(anatomy: Anatomy, side: PatientSide, y: float) -> float | None:
    lung = anatomy.lung(side)
    columns = np.flatnonzero(lung[min(int(y * len(lung)), len(lung) - 1)])
    return float(columns[0 if side == "left" else -1]) / lung.shape[1] if columns.size else None


def _floor(anatomy: Anatomy, x: float) -> float | None:
    """Where the lung or the heart ends below, in this column."""
    organs = anatomy.lungs | anatomy.heart
    rows = np.flatnonzero(organs[:, min(int(x * organs.shape[1]), organs.shape[1] - 1)])
    return float(rows[-1]) / len(organs) if rows.size else None


def _holds_gas(box: Box, study: StudiedFilm, floor: float) -> bool:
    pixels = blur(study.film.working, 2)
    below = Box(0, floor + 0.01, 1, 1).mask(pixels.shape) & ~study.bundled_anatomy().lungs
    inside, around = (pixels[each.mask(pixels.shape) & below] for each in (box, box.grown(0.05, 0.05)))
    return bool(inside.size) and np.percentile(around, 75) - np.percentile(inside, 15) > GAS_DARKER * grey_span(pixels)
