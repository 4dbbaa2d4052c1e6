"""The scores that count, without the answers and faults behind them. A class's page reads tens of thousands."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select, update

from tools.course.assignments import Assignment
from tools.course.marks import first_grade
from tools.errors import StoreError
from tools.store.database import Database
from tools.store.quick_read import Query
from tools.store.tables import AssignedAttemptRow, AttemptRow, ExamAnswerRow, MarkRow, SittingRow
from tools.teaching.schema import AttemptState

# The last mark in this order stands: an educator's own outranks Hilum's, even a later one.
_STANDING_LAST = (MarkRow.kind == "override", MarkRow.id)
_SITTINGS = select().select_from(SittingRow).where(SittingRow.assignment_id == bindparam("assignment"))
_EXAM_MARKS = (
    _SITTINGS.add_columns(SittingRow.learner, ExamAnswerRow.case_id, ExamAnswerRow.id, MarkRow.score)
    .join(ExamAnswerRow)
    .join(MarkRow)
    .order_by(*_STANDING_LAST)
)
_ATTEMPTS = (
    _SITTINGS.add_columns(SittingRow.learner, AttemptRow.case_id, AttemptRow.id, AttemptRow.score)
    .add_columns(AttemptRow.completed_at.is_not(None))
    .join(AssignedAttemptRow)
    .join(AttemptRow)
    .order_by(AttemptRow.started_at)
)
_CHANGED_MARKS = (
    _SITTINGS.add_columns(MarkRow.attempt_id, MarkRow.score)
    .join(AssignedAttemptRow)
    .join(MarkRow, MarkRow.attempt_id == AssignedAttemptRow.attempt_id)
    .order_by(*_STANDING_LAST)
)
_STATE = select(AttemptRow.state).where(AttemptRow.id == bindparam("attempt"))
_KEEP_GRADE = (
    update(AttemptRow)
    .where(AttemptRow.id == bindparam("attempt"), AttemptRow.score.is_(None))
    .values(score=bindparam("grade"))
)


class Score(NamedTuple):
    reference: str  # as `Work` gives it
    score: float
    finished: bool


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_assignment(self, assignment: Assignment, learner: str | None = None) -> dict[str, dict[str, Score]]:
        """By learner and case: an exam's answers, or the first answered attempt at each case of practice."""

        def read(query: Query) -> Sequence[Any]:
            chosen = query if learner is None else _of_one_learner(query)
            return self._database.read(chosen, assignment=assignment.id, learner=learner)

        if assignment.exam:
            return self._of_exam(read(_EXAM_MARKS))
        return self._of_practice(read(_ATTEMPTS), read(_CHANGED_MARKS))

    def _of_exam(self, marks: Sequence[Any]) -> dict[str, dict[str, Score]]:
        scores: dict[str, dict[str, Score]] = defaultdict(dict)
        for learner, case_id, answer_id, score in marks:
            scores[learner][case_id] = Score(f"exam:{answer_id}", score, True)
        return scores

    def _of_practice(self, rows: Sequence[Any], changed: Sequence[Any]) -> dict[str, dict[str, Score]]:
        others = self._graded_now([attempt for _, _, attempt, score, _ in rows if score is None])
        others.update((attempt, score) for attempt, score in changed)
        scores: dict[str, dict[str, Score]] = defaultdict(dict)
        for learner, case_id, attempt, first, is_finished in rows:
            if (score := others.get(attempt, first)) is not None and case_id not in scores[learner]:
                scores[learner][case_id] = Score(f"practice:{attempt}", score, is_finished)
        return scores

    def _graded_now(self, attempts: list[str]) -> dict[str, float]:
        """Earlier releases kept an attempt's grade only in its state. It is worked out once, and then kept."""
        grades = {}
        for attempt in attempts:
            for [state] in self._database.read(_STATE, attempt=attempt):
                if (grade := first_grade(AttemptState(**state))) is not None:
                    grades[attempt] = grade
        if grades:
            with suppress(StoreError), self._database.transaction() as session:  # a full disk only costs time
                rows = [{"attempt": attempt, "grade": grade} for attempt, grade in grades.items()]
                session.connection().execute(_KEEP_GRADE, rows)
        return grades


@cache
def _of_one_learner(query: Query) -> Query:
    return query.where(SittingRow.learner == bindparam("learner"))
