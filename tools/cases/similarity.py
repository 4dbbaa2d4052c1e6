"""Cases like a given one, by labels, position and support devices."""

import heapq
import math
from collections.abc import Iterable

from tools.cases.case import Case
from tools.findings.vocabulary import finding_of, same_family

MOST_SIMILAR = 3


def similarity(first: Case, second: Case) -> float:
    """0 where they share no family of findings. Normal films are like one another."""
    mine, theirs = (
        {finding_of(finding).family for finding in case.findings} or {"normal"} for case in (first, second)
    )
    labels = len(mine & theirs) / len(mine | theirs)
    if not labels:
        return 0.0
    devices = float(first.devices is not None and first.devices == second.devices)
    view = float(first.view == second.view)
    return 0.6 * labels + 0.25 * max(0.0, 1 - 2 * _distance(first, second)) + 0.1 * devices + 0.05 * view


def similar_cases(case: Case, pool: Iterable[Case]) -> list[Case]:
    """Never the same patient."""
    scored = ((similarity(case, other), other) for other in pool if other.patient != case.patient)
    return [other for score, other in heapq.nlargest(MOST_SIMILAR, scored, key=lambda pair: pair[0]) if score]


def example_of(finding: str, beside: Case, pool: Iterable[Case]) -> Case | None:
    """A real film of the finding to set beside a case: one with nothing else on it, and at much the same place."""
    others = [case for case in pool if case.patient != beside.patient and case.origin != "simulated"]
    examples = [case for case in others if finding in case.findings]
    if not examples and not any(same_family(finding, own) for own in beside.findings):
        examples = [case for case in others if any(same_family(finding, keyed) for keyed in case.findings)]
    return min(
        examples, key=lambda case: (len(case.findings), bool(case.unboxed), _distance(case, beside)), default=None
    )


def _distance(first: Case, second: Case) -> float:
    return min((math.dist(a.box.centre, b.box.centre) for a in first.key for b in second.key), default=0.0)
