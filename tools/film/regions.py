"""Where in a slide, a screenshot or a photograph a film might lie. No network is asked here."""

import functools
from dataclasses import dataclass
from importlib.resources import files

import cv2
import numpy as np

from tools.film.filters import to_8bit
from tools.film.geometry import WHOLE_FILM, Box, Pixels, resize, shape_within

TEMPLATE = files("assets") / "chest_template.png"
MATCH_PX, SURVEY_PX, EDGE_PX = 128, 256, 384  # the picture's longer side, for each kind of search
SMALLEST_MATCH_PX = 14
SMALLEST_SHARE = 0.02  # of the picture
# Chosen on pictures made from NIH's training films.
LEAST_LIKENESS = 0.5
SIZE_BONUS = 0.12  # for each doubling of width, so that the film outranks its thumbnails
FLAT_WITHIN = 0.05  # of the chest's own contrast
SHARP_FROM, SHARP_SHARE = 0.12, 0.75  # an edge is a step so high, along so much of a line
EDGE_SLOPES = np.linspace(-0.12, 0.12, 17)  # a photograph's edges lean by up to 7 degrees


@dataclass(frozen=True)
class TemplateMatch:
    chest: Box  # both lungs, with a little room
    likeness: float  # its correlation with the mean chest


@functools.cache
def _template() -> Pixels:
    grey = cv2.imdecode(np.frombuffer(TEMPLATE.read_bytes(), np.uint8), cv2.IMREAD_GRAYSCALE)
    return np.asarray(grey, np.float32) / 255


def chest_matches(pixels: Pixels) -> list[TemplateMatch]:
    """The separate places that look like an upright chest, the likeliest first."""
    small = resize(pixels, shape_within(pixels.shape, MATCH_PX))
    rows, columns = small.shape
    # A fixed grain, or the correlation of a flat patch would be that of its rounding errors.
    small = small + np.random.default_rng(0).normal(0, 0.01, small.shape).astype(np.float32)
    matches = []
    for width in np.unique(np.geomspace(SMALLEST_MATCH_PX, max(columns, SMALLEST_MATCH_PX), 20).round().astype(int)):
        for height in (round(width * 0.8), width):
            if height <= rows and width <= columns:
                scores = cv2.matchTemplate(small, resize(_template(), (height, width)), cv2.TM_CCOEFF_NORMED)
                _, likeness, _, (x, y) = cv2.minMaxLoc(scores)
                box = Box(x / columns, y / rows, float(x + width) / columns, float(y + height) / rows)
                matches.append(TemplateMatch(box, likeness))
    matches.sort(key=lambda match: -match.likeness - SIZE_BONUS * np.log2(match.chest.width))
    separate: list[TemplateMatch] = []
    for match in (match for match in matches if match.likeness >= LEAST_LIKENESS):
        if all(match.chest.iou(other.chest) < 0.3 for other in separate):
            separate.append(match)
    return separate


def film_around(pixels: Pixels, chest: Box) -> Box:
    """Outwards from a chest to the film's edges: on each side, the first line that is flat, or one sharp step."""
    small = resize(pixels, shape_within(pixels.shape, min(EDGE_PX, max(pixels.shape))))
    rows, columns = small.shape
    x0, y0, x1, y1 = (round(edge) for edge in np.multiply(list(chest), (columns, rows, columns, rows)))
    if min(x1 - x0, y1 - y0) < 8:
        return WHOLE_FILM
    contrast = float(np.ptp(np.percentile(small[y0:y1, x0:x1], (2, 98))))
    # The match is rough, so each search starts a little inside it.
    dx, dy = (x1 - x0) // 10, (y1 - y0) // 10
    top = y0 + dy - _lines_of_film(small[: y0 + dy, x0:x1][::-1], contrast)
    bottom = y1 - dy + _lines_of_film(small[y1 - dy :, x0:x1], contrast)
    left = x0 + dx - _lines_of_film(small[top:bottom, : x0 + dx].T[::-1], contrast)
    right = x1 - dx + _lines_of_film(small[top:bottom, x1 - dx :].T, contrast)
    # Across the film's whole width, a white abdomen is no longer flat.
    bottom = y1 - dy + _lines_of_film(small[y1 - dy :, left:right], contrast)
    return Box(left / columns, top / rows, right / columns, bottom / rows)


def _lines_of_film(lines: Pixels, contrast: float) -> int:
    """How many of the lines, from the first, are still the film's."""
    if len(lines) < 3:
        return len(lines)
    smooth = cv2.blur(np.ascontiguousarray(lines), (7, 1))
    darkest, brightest = np.percentile(smooth, (4, 96), axis=1)
    ends = brightest - darkest < FLAT_WITHIN * contrast
    steps = np.abs(smooth[2:] - smooth[:-2]) > SHARP_FROM * contrast
    along = np.arange(steps.shape[1])
    for slope in EDGE_SLOPES:
        tilted = np.arange(len(steps))[:, None] + np.rint(slope * (along - along.mean())).astype(int)
        ends[2:] |= steps[tilted.clip(0, len(steps) - 1), along].mean(axis=1) > SHARP_SHARE
    return int(ends.argmax()) if ends.any() else len(lines)


def shaded_regions(pixels: Pixels) -> list[Box]:
    """Patches of continuous tone, the largest first. Pages and programs are flat, with thin, sharp marks."""
    small = cv2.medianBlur(to_8bit(resize(pixels, shape_within(pixels.shape, SURVEY_PX))), 5)
    slope = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    shaded = cv2.morphologyEx((slope > 1).astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    shaded = cv2.morphologyEx(shaded, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    _, _, parts, _ = cv2.connectedComponentsWithStats(shaded)
    rows, columns = small.shape
    boxes = [Box(x / columns, y / rows, (x + w) / columns, (y + h) / rows) for x, y, w, h, _ in parts[1:].tolist()]
    return sorted((box for box in boxes if box.area >= SMALLEST_SHARE), key=lambda box: -box.area)
