"""IMACT-CXR's gaze metrics (its equations 2 to 4), over the lung zones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

import numpy as np
from rapidfuzz.distance import Levenshtein

from tools.errors import InputError
from tools.film.filters import blur, depth_px
from tools.film.geometry import SIDES, Box, Mask
from tools.findings.observation import ZONES
from tools.gaze.fixations import Fixation
from tools.models.anatomy import Anatomy

# Side against side, from the top.
ZONE_ORDER = tuple(f"{side} {zone} zone" for zone in ZONES for side in SIDES)
LOBE_ORDER = ("right upper lobe", "left upper lobe", "right middle lobe", "right lower lobe", "left lower lobe")
REVIEW_AREAS = (*(f"{side} {area}" for area in ("apex", "costophrenic angle", "hilum") for side in SIDES), "heart")
USEFUL_FIELD = 0.1  # radius, as a fraction of the film: about 5 degrees across a film that spans 25
SPOTLIGHT_RADIUS = 0.13  # as spotlight.js draws it
DECISION_DWELL_MS = 800  # studies put the boundary between recognition and decision errors at 0.5 to 1 s


@dataclass(frozen=True)
class GazeMetrics:
    coverage: float
    dwell_ratio: float
    sequence_score: float
    unvisited: tuple[str, ...]
    dwell_ms: dict[str, float]


def measure_gaze(
    fixations: Sequence[Fixation], anatomy: Anatomy, order: Sequence[str] = (), reach: float = 0.0
) -> GazeMetrics:
    """Over the regions of `order`; by default the lobes where the model outlines them, else the zones.

    A spotlight shows all within its `reach`, a fraction of the film, so each region that near counts as visited.
    """
    expected = order or (LOBE_ORDER if set(LOBE_ORDER) <= set(anatomy.regions) else ZONE_ORDER)
    if unknown := set(order) - {*anatomy.regions, *ZONE_ORDER}:
        raise InputError(f"HILUM_GAZE_ORDER names '{unknown.pop()}'. The regions are: {', '.join(anatomy.regions)}.")
    zones = {name: anatomy.regions[name] for name in expected if name in anatomy.regions}
    # Lobes overlap on a frontal film, and a fixation is counted once.
    places = (
        (next((name for name, mask in zones.items() if _value_at(mask, f)), None), f.duration_ms) for f in fixations
    )
    visits = [(name, duration_ms) for name, duration_ms in places if name and duration_ms]
    observed = [name for name, _ in groupby(name for name, _ in visits)]
    visited = set(observed)
    if reach:
        visited |= {name for name, mask in zones.items() if _is_near(mask, fixations, reach)}
    review_areas = (name for name in REVIEW_AREAS if name in anatomy.regions)
    sight = max(reach, USEFUL_FIELD / 2)
    unseen = [name for name in review_areas if not _is_near(anatomy.regions[name], fixations, sight)]
    return GazeMetrics(
        coverage=len(visited) / len(expected),
        dwell_ratio=sum(duration_ms for _, duration_ms in visits) / (sum(f.duration_ms for f in fixations) or 1),
        sequence_score=1 - Levenshtein.distance(list(expected), observed) / max(len(expected), len(observed)),
        unvisited=(*(name for name in zones if name not in visited), *unseen),
        dwell_ms={name: round(sum(ms for place, ms in visits if place == name)) for name in zones},
    )


def dwell_on_ms(box: Box, fixations: Sequence[Fixation], reach: float = 0.0) -> float:
    """Time spent on the box, or near enough to see it clearly."""
    sight = max(reach, USEFUL_FIELD / 2)
    return sum(
        f.duration_ms
        for f in fixations
        if math.hypot(max(box.x0 - f.x, 0, f.x - box.x1), max(box.y0 - f.y, 0, f.y - box.y1)) <= sight
    )


def kind_of_miss(dwell_ms: float) -> Literal["search", "recognition", "decision"]:
    """Kundel's three kinds: never looked at, glanced at, or examined and dismissed."""
    if not dwell_ms:
        return "search"
    return "recognition" if dwell_ms < DECISION_DWELL_MS else "decision"


def heat_map(fixations: Sequence[Fixation], shape: tuple[int, int]) -> Mask:
    """Dwell, spread over about a degree, from 0 to 1."""
    heat = np.zeros(shape, np.float32)
    for fixation in (f for f in fixations if 0 <= f.x < 1 and 0 <= f.y < 1):
        heat[int(fixation.y * shape[0]), int(fixation.x * shape[1])] += fixation.duration_ms
    heat = blur(heat, 0.035 * max(shape))
    return np.clip(heat / (heat.max() or 1), 0, 1)


def _is_near(mask: Mask, fixations: Sequence[Fixation], reach: float) -> bool:
    near = depth_px(mask) > -reach * max(mask.shape)
    return any(_value_at(near, fixation) for fixation in fixations)


def _value_at(mask: Mask, fixation: Fixation) -> bool:
    on_film = 0 <= fixation.x < 1 and 0 <= fixation.y < 1
    return on_film and bool(mask[int(fixation.y * mask.shape[0]), int(fixation.x * mask.shape[1])])
