"""Assigned practice: which case comes next, and under which rules."""

from collections.abc import Callable

from sqlalchemy import bindparam, delete, select, update

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.course.assignments import Assignment, Assignments
from tools.course.sittings import Sitting, Sittings, check_open
from tools.errors import InputError, RefusedError
from tools.store.database import Database
from tools.store.tables import AssignedAttemptRow, AttemptRow, SittingRow
from tools.teaching.schema import AttemptState, Options, StudyArm

_ASSIGNED = (
    select(SittingRow.assignment_id, AttemptRow.state)
    .select_from(SittingRow)
    .join(AssignedAttemptRow)
    .join(AttemptRow)
    .where(AttemptRow.id == bindparam("attempt"), AttemptRow.score.is_(None))
)


class Practice:
    def __init__(self, database: Database, library: CaseLibrary, assignments: Assignments, sittings: Sittings) -> None:
        self._database, self._library = database, library
        self._assignments, self._sittings = assignments, sittings

    def due(self, learner: str) -> list[Assignment]:
        return [own for own in self._assignments.of_learner(learner) if not own.exam and own.state == "open"]

    def reserved(self, learner: str) -> set[str]:
        """The cases of assigned practice that the learner may yet be marked on."""
        coming = [own for own in self._assignments.of_learner(learner) if not own.exam and own.state != "closed"]
        if not coming:
            return set()
        answered = (
            select(SittingRow.assignment_id, AttemptRow.case_id)
            .select_from(SittingRow)
            .join(AssignedAttemptRow)
            .join(AttemptRow)
            .where(SittingRow.learner == learner, AttemptRow.completed_at.is_not(None))
        )
        with self._database.transaction() as session:
            done = {(assignment_id, case_id) for assignment_id, case_id in session.execute(answered)}
        return {case_id for own in coming for case_id in own.case_ids if (own.id, case_id) not in done}

    def attempt(
        self,
        learner: str,
        name: str,
        options: Options,
        start: Callable[[Case, Options], str],
        case_id: str | None = None,
    ) -> str:
        """The id of an unfinished attempt at the given case, or at the next. `start` makes one if there is none."""
        assignment = self._assignments.named(name)
        if assignment.exam:
            raise RefusedError(f"'{assignment.name}' is an exam. Sit it under Assigned, in the Tutor tab.")
        if case_id and case_id not in assignment.case_ids:
            raise InputError(f"Case {case_id} isn't in '{assignment.name}'.")
        check_open(assignment)
        sitting = self._sittings.begin(assignment, learner)
        with self._database.transaction() as session:
            query = select(AttemptRow).join(AssignedAttemptRow).where(AssignedAttemptRow.sitting_id == sitting.id)
            attempts = session.scalars(query).all()
        done = {attempt.case_id for attempt in attempts if attempt.completed_at}
        waiting = [each for each in sitting.case_ids if each not in done]
        case = self._library.get(case_id) if case_id else self._next(assignment, waiting)
        self._library.check_not_sealed(case)
        for attempt in attempts:
            if attempt.case_id == case.id and not attempt.completed_at:
                return attempt.id
        rules = {
            "mode": "real",
            "case_set": assignment.name,
            "gate": assignment.gate,
            "report": assignment.report,
            "study": StudyArm.named(sitting.arm) if sitting.arm else None,
        }
        attempt_id = start(case, options.model_copy(update=rules))
        return self._assign(attempt_id, sitting, case)

    def check_in_time(self, attempt_id: str) -> None:
        """After the closing time a learner may go on with a case that they have answered, but not begin an answer."""
        for assignment_id, state in self._database.read(_ASSIGNED, attempt=attempt_id):
            if AttemptState(**state).first_score is None:
                check_open(self._assignments.get(assignment_id))

    def _assign(self, attempt_id: str, sitting: Sitting, case: Case) -> str:
        """Two pages that open a case at once get one attempt, or the key could be revealed in the spare one."""
        unfinished = select(AttemptRow.id).join(AssignedAttemptRow).where(AttemptRow.completed_at.is_(None))
        with self._database.transaction() as session:
            session.execute(update(SittingRow).where(SittingRow.id == sitting.id).values(arm=SittingRow.arm))  # a lock
            own = AssignedAttemptRow.sitting_id == sitting.id, AttemptRow.case_id == case.id
            if earlier := session.scalar(unfinished.where(*own)):
                session.execute(delete(AttemptRow).where(AttemptRow.id == attempt_id))
                return earlier
            session.add(AssignedAttemptRow(attempt_id=attempt_id, sitting_id=sitting.id))
        return attempt_id

    def _next(self, assignment: Assignment, waiting: list[str]) -> Case:
        cases = self._library.everything()
        left = [cases[each] for each in waiting if not cases[each].retired]
        if not left:
            raise InputError(f"You have finished every case in '{assignment.name}'.")
        for case in left:
            if not self._library.is_sealed(case):
                return case
        raise InputError(f"The rest of '{assignment.name}' is set aside for an exam, until its results are released.")
