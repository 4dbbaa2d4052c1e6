"""Cases like a given one, by labels, position and support devices."""

import heapq
import math
from collections.abc import Iterable

from tools.cases.case import Case
from tools.findings.vocabulary import FINDINGS

MOST_SIMILAR = 3


def similarity(first: Case, second: Case) -> float:
    """0 where they share no family of findings. Normal films are like one another."""
    mine, theirs = ({FINDINGS[finding].family for finding in case.findings} or {"normal"} for case in (first, second))
    labels = len(mine & theirs) / len(mine | theirs)
    distance = min((math.dist(a.box.centre, b.box.centre) for a in first.key for b in second.key), default=0.0)
    devices = first.devices is not None and first.devices == second.devices
    return labels and 0.6 * labels + 0.25 * max(0.0, 1 - 2 * distance) + 0.1 * devices + 0.05 * (
        first.view == second.view
    )


def similar_cases(case: Case, pool: Iterable[Case]) -> list[Case]:
    """Never the same patient."""
    scored = ((similarity(case, other), other) for other in pool if other.patient != case.patient)
    return [other for score, other in heapq.nlargest(MOST_SIMILAR, scored, key=lambda pair: pair[0]) if score]
