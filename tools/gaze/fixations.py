"""Fixations, and finding them in raw samples."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median

# Salvucci and Goldberg's dispersion method (2000). A film spans about 25 degrees.
DISPERSION = 0.06  # width plus height, as fractions of the film: about 1.5 degrees
WEBCAM_DISPERSION = 0.25  # a webcam is accurate to several degrees only
SHORTEST_FIXATION_MS = 80
LONGEST_GAP_MS = 75  # a longer loss is a blink, and ends the fixation

Sample = tuple[float, float, float]  # x, y, and the time in milliseconds


@dataclass(frozen=True)
class Fixation:
    x: float  # fractions of the film; gaze can stray off it
    y: float
    duration_ms: float


def find_fixations(samples: Sequence[Sample], dispersion: float = DISPERSION) -> list[Fixation]:
    ordered = sorted(samples, key=lambda sample: sample[2])
    period_ms = median([b[2] - a[2] for a, b in pairwise(ordered) if b[2] > a[2]] or [0])
    fixations, start = [], 0
    while start < len(ordered):
        end = _steady_until(ordered, start, dispersion, max(LONGEST_GAP_MS, 3 * period_ms))
        duration_ms = ordered[end - 1][2] - ordered[start][2] + period_ms
        if end - start > 1 and duration_ms >= SHORTEST_FIXATION_MS:
            xs, ys, _ = zip(*ordered[start:end], strict=True)
            fixations.append(Fixation(fmean(xs), fmean(ys), duration_ms))
            start = end
        else:
            start += 1
    return fixations


def _steady_until(samples: Sequence[Sample], start: int, dispersion: float, gap_ms: float) -> int:
    x0, y0, previous_ms = samples[start]
    x1, y1 = x0, y0
    for index in range(start + 1, len(samples)):
        x, y, time_ms = samples[index]
        x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x), max(y1, y)
        if x1 - x0 + y1 - y0 > dispersion or time_ms - previous_ms > gap_ms:
            return index
        previous_ms = time_ms
    return len(samples)
