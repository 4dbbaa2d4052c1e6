"""The beginner's path: anatomy, normal or not, each finding, then mixed review. It advises, and locks nothing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from tools.cases.case import Case
from tools.findings.vocabulary import finding_of, name_of, same_family
from tools.store.tables import DrillRow
from tools.teaching.drills import TARGETS, Target
from tools.teaching.learner.progress import CaseResult
from tools.teaching.learner.scheduler import NORMAL_OR_NOT

CASES_A_STEP = 3  # as many as mastery asks for


@dataclass(frozen=True)
class PathStep:
    kind: Literal["anatomy", "normal or not", "finding", "review"]
    title: str
    topic: str | None  # what the tutor deals for it
    done: int = 0
    goal: int = 0  # 0 for a step that has no end

    @property
    def complete(self) -> bool:
        return 0 < self.goal <= self.done


def path_of(drills: Sequence[DrillRow], finished: Sequence[CaseResult], cases: Sequence[Case]) -> list[PathStep]:
    solved = [result.case for result in finished if result.state.outcome == "solved"]
    steps = [PathStep("anatomy", "Anatomy", None, len(_learnt(drills)), len(TARGETS))]
    if any(case.normal for case in cases):
        # Both kinds count, or calling every film normal would pass.
        normal = sum(result.case.normal and result.first_try for result in finished)
        abnormal = sum(not case.normal for case in solved)
        done = min(normal, CASES_A_STEP) + min(abnormal, CASES_A_STEP)
        steps.append(PathStep("normal or not", "Normal or not", NORMAL_OR_NOT, done, 2 * CASES_A_STEP))
    for finding in _plainest_first(cases):
        goal = min(CASES_A_STEP, sum(finding in case.findings for case in cases))
        done = len({case.id for case in solved if any(same_family(finding, shown) for shown in case.findings)})
        steps.append(PathStep("finding", name_of(finding).capitalize(), finding, min(done, goal), goal))
    return [*steps, PathStep("review", "Mixed review", None)]


def next_target(drills: Sequence[DrillRow]) -> Target:
    """One that isn't learnt yet, the longest unasked first: a miss comes back after the others."""
    last_asked = {row.target: order for order, row in enumerate(drills)}
    learnt = _learnt(drills)
    return min(TARGETS, key=lambda target: (target.name in learnt, last_asked.get(target.name, -1)))


def _learnt(drills: Sequence[DrillRow]) -> set[str]:
    latest = {row.target: row.correct for row in drills}
    return {target.name for target in TARGETS if latest.get(target.name)}


def _plainest_first(cases: Sequence[Case]) -> list[str]:
    """A finding for each family, by how much of the film it usually takes up."""
    areas = defaultdict(list)
    for entry in (entry for case in cases for entry in case.key):
        areas[entry.finding].append(entry.box.area)
    by_family: dict[str, str] = {}
    for finding in sorted(areas, key=lambda finding: -median(areas[finding])):
        by_family.setdefault(finding_of(finding).family, finding)
    return list(by_family.values())
