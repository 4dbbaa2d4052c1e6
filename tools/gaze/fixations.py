"""Fixations, and finding them in raw samples."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

# Salvucci and Goldberg's dispersion method (2000). A film spans about 25 degrees.
DISPERSION = 0.06  # width plus height, as fractions of the film: about 1.5 degrees
WEBCAM_DISPERSION = 0.25  # a webcam is accurate to several degrees only
SHORTEST_FIXATION_MS = 80
LONGEST_GAP_MS = 75  # a longer loss is a blink, and ends the fixation
FINEST_STEP_MS = 4  # faster samples add nothing to a fixation, and would make the search quadratic

Sample = Sequence[float]  # x, y, and the time in milliseconds
Points = NDArray[np.float64]  # a row for each: x, y, and a duration or a time in milliseconds


@dataclass(frozen=True)
class Fixation:
    x: float  # fractions of the film; gaze can stray off it
    y: float
    duration_ms: float


def find_fixations(samples: Sequence[Sample] | Points, dispersion: float = DISPERSION) -> list[Fixation]:
    points = np.asarray(samples, float).reshape(-1, 3)
    _, firsts = np.unique(points[:, 2] // FINEST_STEP_MS, return_index=True)
    if len(firsts) < 2:
        return []
    xs, ys, times = (column.tolist() for column in points[firsts].T)
    period_ms = float(np.median(np.diff(times)))
    gap_ms = max(LONGEST_GAP_MS, 3 * period_ms)
    fixations, start = [], 0
    while start < len(times):
        end = _steady_until(xs, ys, times, start, dispersion, gap_ms)
        duration_ms = times[end - 1] - times[start] + period_ms
        if end - start > 1 and duration_ms >= SHORTEST_FIXATION_MS:
            fixations.append(Fixation(fmean(xs[start:end]), fmean(ys[start:end]), duration_ms))
            start = end
        else:
            start += 1
    return fixations


def _steady_until(
    xs: list[float], ys: list[float], times: list[float], start: int, dispersion: float, gap_ms: float
) -> int:
    x0 = x1 = xs[start]
    y0 = y1 = ys[start]
    for index in range(start + 1, len(times)):
        x, y = xs[index], ys[index]
        x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x), max(y1, y)
        if x1 - x0 + y1 - y0 > dispersion or times[index] - times[index - 1] > gap_ms:
            return index
    return len(times)
