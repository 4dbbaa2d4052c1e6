"""Confidence intervals for the benchmarks."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import numpy as np

Row = TypeVar("Row")
RESAMPLES = 1000


def with_interval(
    rows: Sequence[Row], figure: Callable[[Sequence[Row]], float], patient: Callable[[Row], Hashable], digits: int = 2
) -> str:
    """The figure and its 95% interval. Patients are resampled, not films, as one patient's films are alike."""
    if not rows:
        return "-"
    by_patient = defaultdict(list)
    for row in rows:
        by_patient[patient(row)].append(row)
    groups, rng = list(by_patient.values()), np.random.default_rng(0)
    resampled = [
        figure([row for pick in rng.integers(len(groups), size=len(groups)) for row in groups[pick]])
        for _ in range(RESAMPLES)
    ]
    low, high = np.nanpercentile(resampled, (2.5, 97.5))
    return f"{figure(rows):.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def mean_of(values: Sequence[float]) -> float:
    return float(np.mean(values)) if len(values) else float("nan")
