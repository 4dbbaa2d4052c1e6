"""A learner's go at an assignment: when it began, its order of cases and its study arm."""

import random
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from tools.course.assignments import Assignment, Assignments
from tools.errors import InputError, RefusedError
from tools.store.database import Database
from tools.store.tables import AssignedAttemptRow, AssignmentRow, AttemptRow, SittingRow

_chance = random.SystemRandom()


class Sitting(NamedTuple):
    """A SittingRow as it is read: a class's page reads thousands, and mapped rows are slow."""

    id: int
    learner: str
    case_ids: list[str]
    arm: str | None
    started_at: datetime
    handed_in_at: datetime | None


_OF_ASSIGNMENT = select(*(getattr(SittingRow, name) for name in Sitting._fields)).where(
    SittingRow.assignment_id == bindparam("assignment")
)
_OF_LEARNER = _OF_ASSIGNMENT.where(SittingRow.learner == bindparam("learner"))


class Sittings:
    def __init__(self, database: Database, assignments: Assignments) -> None:
        self._database, self._assignments = database, assignments

    def find(self, assignment: Assignment, learner: str) -> Sitting | None:
        rows = self._database.read(_OF_LEARNER, assignment=assignment.id, learner=learner)
        return Sitting(*rows[0]) if rows else None

    def of_assignment(self, assignment: Assignment) -> dict[str, Sitting]:
        return {row.learner: Sitting(*row) for row in self._database.read(_OF_ASSIGNMENT, assignment=assignment.id)}

    def begin(self, assignment: Assignment, learner: str) -> Sitting:
        """The learner's sitting, which is made if they have none and may begin."""
        if sitting := self.find(assignment, learner):
            return sitting
        if not learner.strip() or len(learner) > 200:
            raise InputError("A learner's name is 1 to 200 characters.")
        if not assignment.draft and assignment.id not in [own.id for own in self._assignments.of_learner(learner)]:
            raise RefusedError("That assignment isn't for your group.")
        check_open(assignment)
        # Practice too: the educator's gallery is sorted by finding, so a set's order hints at its keys.
        order = _chance.sample(assignment.case_ids, len(assignment.case_ids))
        with suppress(IntegrityError), self._database.transaction() as session:  # two pages may begin at once
            arm = _allot_arm(session, assignment, learner)
            session.add(SittingRow(assignment_id=assignment.id, learner=learner, case_ids=order, arm=arm))
        return self.begin(self._assignments.get(assignment.id), learner)

    def erase(self, learner: str, assignment: Assignment | None = None) -> None:
        """For an educator: a learner's work on one assignment, or on all. They may then begin again."""
        chosen = select(SittingRow.id).where(SittingRow.learner == learner)
        if assignment:
            chosen = chosen.where(SittingRow.assignment_id == assignment.id)
        attempts = select(AssignedAttemptRow.attempt_id).where(AssignedAttemptRow.sitting_id.in_(chosen))
        with self._database.transaction() as session:
            session.execute(delete(AttemptRow).where(AttemptRow.id.in_(attempts)))
            session.execute(delete(SittingRow).where(SittingRow.id.in_(chosen)))


def check_open(assignment: Assignment) -> None:
    if assignment.state in ("draft", "not open yet"):
        raise RefusedError(f"'{assignment.name}' isn't open yet.")
    if assignment.state != "open":
        raise RefusedError(f"'{assignment.name}' has closed.")


def _allot_arm(session: Session, assignment: Assignment, learner: str) -> str | None:
    """At random among the smallest arms. A learner keeps one arm through all assignments that have the same arms."""
    if not assignment.arms:
        return None
    rows = session.execute(
        select(SittingRow.learner, SittingRow.arm, AssignmentRow.arms)
        .join(AssignmentRow)
        .where(SittingRow.arm.is_not(None))
    )
    allotted = {name: arm for name, arm, arms in rows if set(arms) == set(assignment.arms)}
    if learner in allotted:
        return allotted[learner]
    sizes = Counter(allotted.values())
    smallest = min(sizes[arm] for arm in assignment.arms)
    return _chance.choice([arm for arm in assignment.arms if sizes[arm] == smallest])
