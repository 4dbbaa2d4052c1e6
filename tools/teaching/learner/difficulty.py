"""How hard a case is: the chance that a learner's first read of it is wrong."""

import math
import time
from collections.abc import Mapping
from functools import lru_cache

from tools.cases.case import Case
from tools.store.database import Database
from tools.store.records import first_reads_by_case
from tools.teaching.marking.lesions import lesions_of

# The first estimate is a model's judgement, not a fit: small, many and portable are harder.
NORMAL_DIFFICULTY = 0.4
PLAIN_AREA, TINY_AREA = 0.12, 0.002  # of the film, for the smallest lesion
EASIEST, HARDEST = 0.2, 0.8
EACH_FURTHER_LESION = 0.1
PORTABLE = 0.05
BY_GRADE = {"classic": -0.1, "moderate": 0.0, "subtle": 0.15, None: 0.0}
ESTIMATE_WEIGHT = 5  # it counts for as much as this many first reads
REFRESH_S = 60

FirstReads = Mapping[str, tuple[int, int]]  # by case: how many there were, and how many were right


@lru_cache(maxsize=4096)
def estimated(case: Case) -> float:
    difficulty = NORMAL_DIFFICULTY
    if lesions := lesions_of(case):
        area = min(max(box.area for box in lesion.boxes) for lesion in lesions)
        smallness = math.log(PLAIN_AREA / area) / math.log(PLAIN_AREA / TINY_AREA)
        difficulty = EASIEST + (HARDEST - EASIEST) * min(max(smallness, 0), 1)
        difficulty += EACH_FURTHER_LESION * (len(lesions) - 1)
    if case.view == "AP":
        difficulty += PORTABLE
    return min(difficulty + BY_GRADE[case.grade], 0.95)


def difficulty_of(case: Case, first_reads: FirstReads) -> float:
    reads, right = first_reads.get(case.id, (0, 0))
    return (ESTIMATE_WEIGHT * estimated(case) + reads - right) / (ESTIMATE_WEIGHT + reads)


def recent_first_reads(database: Database) -> FirstReads:
    """At most a minute old: it sums over every learner's record."""
    return _first_reads(database, int(time.monotonic() // REFRESH_S))


@lru_cache(maxsize=4)
def _first_reads(database: Database, _period: int) -> FirstReads:
    return first_reads_by_case(database)
