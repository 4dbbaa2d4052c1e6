"""The beginner's path: anatomy, normal or not, the curriculum, then mixed review. It advises, and locks nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tools.cases.case import Case
from tools.cases.curriculum import CASES_A_TOPIC, CURRICULUM, cases_for, teaches
from tools.store.tables import DrillRow
from tools.teaching.drills import TARGETS, Target
from tools.teaching.learner.progress import CaseResult
from tools.teaching.learner.scheduler import NORMAL_OR_NOT


@dataclass(frozen=True)
class PathStep:
    kind: Literal["anatomy", "normal or not", "topic", "review"]
    title: str
    topic: str | None  # what the tutor deals for it
    done: int = 0
    goal: int = 0  # 0 for a step that has no end
    real: int = 0  # cases, of a topic
    simulated: int = 0

    @property
    def missing(self) -> bool:
        """No case here teaches it."""
        return self.kind == "topic" and not self.goal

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
        done = min(normal, CASES_A_TOPIC) + min(abnormal, CASES_A_TOPIC)
        steps.append(PathStep("normal or not", "Normal or not", NORMAL_OR_NOT, done, 2 * CASES_A_TOPIC))
    for topic in CURRICULUM.values():
        able = cases_for(topic.id, cases)
        goal = min(CASES_A_TOPIC, len(able))
        done = len({case.id for case in solved if teaches(case, topic.id)})
        simulated = sum(case.recipe is not None for case in able)
        steps.append(PathStep("topic", topic.title, topic.id, min(done, goal), goal, len(able) - simulated, simulated))
    return [*steps, PathStep("review", "Mixed review", None)]


def next_target(drills: Sequence[DrillRow]) -> Target:
    """One that isn't learnt yet, the longest unasked first: a miss comes back after the others."""
    last_asked = {row.target: order for order, row in enumerate(drills)}
    learnt = _learnt(drills)
    return min(TARGETS, key=lambda target: (target.name in learnt, last_asked.get(target.name, -1)))


def _learnt(drills: Sequence[DrillRow]) -> set[str]:
    latest = {row.target: row.correct for row in drills}
    return {target.name for target in TARGETS if latest.get(target.name)}
