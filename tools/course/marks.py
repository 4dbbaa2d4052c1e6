"""Learners' answers with their marks, and how an educator changes those."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.orm import Session

from tools.cases.case import Case
from tools.errors import InputError
from tools.film.geometry import Box
from tools.store.database import Database
from tools.store.tables import (
    AssignedAttemptRow,
    AssignmentRow,
    AttemptRow,
    ExamAnswerRow,
    LearnerRow,
    MarkRow,
    SittingRow,
    TurnRow,
)
from tools.teaching.marking.facts import CaseFacts
from tools.teaching.marking.marks import Mark, MarkedAnswer, mark_again, mark_answer, mark_report
from tools.teaching.schema import AttemptState, GatePreset, Submission

LONGEST_REASON = 1000


@dataclass(frozen=True)
class Work:
    """One learner's answer to one case: in an exam, or as an attempt with the tutor."""

    answer_id: int | None
    attempt_id: str | None
    learner: str
    case_id: str
    assignment_id: int | None
    at: datetime
    marks: tuple[MarkRow, ...]  # oldest first; none for an attempt that has had no answer
    finished: bool = True

    @property
    def reference(self) -> str:
        return f"exam:{self.answer_id}" if self.answer_id else f"practice:{self.attempt_id}"

    @property
    def standing(self) -> MarkRow | None:
        """The mark that counts. An educator's own outranks Hilum's, even a later one."""
        return next(reversed([mark for mark in self.marks if mark.kind == "override"] or self.marks), None)

    @property
    def score(self) -> float | None:
        return self.standing.score if self.standing else None

    @property
    def faults(self) -> list[dict[str, Any]]:
        return next((mark.faults for mark in reversed(self.marks) if mark.kind != "override"), [])

    @property
    def unread(self) -> tuple[tuple[int, int], ...]:
        """Where an exam's answer has words that Hilum didn't understand, and so didn't mark."""
        reading = self.marks[0].reading if self.answer_id else None
        return MarkedAnswer.model_validate(reading).words.unread if reading else ()


_LATER_MARK = select(MarkRow.id).where(MarkRow.kind != "first")
_CHANGED = (
    _LATER_MARK.join(ExamAnswerRow).join(SittingRow).where(SittingRow.learner == bindparam("learner")),
    _LATER_MARK.join(AttemptRow).join(LearnerRow).where(LearnerRow.name == bindparam("learner")),
)


class Marks:
    def __init__(self, database: Database, facts: Callable[[Case], CaseFacts]) -> None:
        self._database, self._facts = database, facts

    def mark(self, report: bool, gate: GatePreset, case: Case, submission: Submission) -> MarkRow:
        """Not yet stored. Only a report needs the anatomy model, to place its zones: a box places itself."""
        called_normal, text, corrections = submission.request == "normal", submission.text, submission.corrections
        if report and not called_normal:
            return _row(mark_report(case, text, self._facts(case), corrections))
        boxes = [Box(*corners) for corners in submission.boxes]
        return _row(mark_answer(case, boxes, text, called_normal=called_normal, gate=gate, corrections=corrections))

    def mark_again(self, case: Case, reading: MarkedAnswer, gate: GatePreset) -> MarkRow:
        return _row(mark_again(case, reading, gate, self._facts(case) if reading.measured else None))

    def of_assignment(self, assignment_id: int, learner: str | None = None) -> list[Work]:
        """The work that counts: an exam's answers, or the first attempt at each case of assigned practice."""
        chosen = [SittingRow.assignment_id == assignment_id]
        if learner is not None:
            chosen.append(SittingRow.learner == learner)
        with self._database.transaction() as session:
            if session.scalar(select(AssignmentRow.exam).where(AssignmentRow.id == assignment_id)):
                return _answers(session, *chosen)
            earliest: dict[tuple[str, str], Work] = {}
            for work in _attempts(session, *chosen):
                if work.marks:
                    earliest.setdefault((work.learner, work.case_id), work)
            return list(earliest.values())

    def any_changed(self, learner: str) -> bool:
        """Whether any of their work has been marked again, or by an educator. It is quicker than reading the work."""
        return any(self._database.read(query, learner=learner) for query in _CHANGED)

    def of_learner(self, learner: str) -> list[Work]:
        with self._database.transaction() as session:
            return _answers(session, SittingRow.learner == learner) + _attempts(session, LearnerRow.name == learner)

    def with_unread_words(self) -> list[Work]:
        """The exam answers that were not wholly understood, until an educator has marked them."""
        flagged = select(MarkRow.answer_id).where(MarkRow.reading["words", "unread", 0].as_string().is_not(None))
        with self._database.transaction() as session:
            answers = _answers(session, ExamAnswerRow.id.in_(flagged.correlate(None)))
        return [work for work in answers if not any(mark.kind == "override" for mark in work.marks)]

    def get(self, reference: str) -> Work:
        kind, _, identifier = reference.partition(":")
        with self._database.transaction() as session:
            if kind == "exam" and identifier.isdecimal() and len(identifier) < 10:
                found = _answers(session, ExamAnswerRow.id == int(identifier))
            else:
                found = _attempts(session, AttemptRow.id == identifier)
        if not found:
            raise InputError("That answer has been erased.")
        return found[0]

    def submissions(self, work: Work) -> list[Submission]:
        with self._database.transaction() as session:
            return submissions_of(session, work)

    def override(self, work: Work, score: float, reason: str, educator: str) -> None:
        if not 0 <= score <= 1:
            raise InputError("A mark is from 0 to 100%.")
        if not 0 < len(reason.strip()) <= LONGEST_REASON:
            raise InputError(f"Give a reason, of up to {LONGEST_REASON} characters. The learner will see it.")
        mark = MarkRow(kind="override", score=score, faults=[], reason=reason.strip(), marked_by=educator)
        mark.answer_id, mark.attempt_id = work.answer_id, work.attempt_id
        with self._database.transaction() as session:
            session.add(mark)


def work_on(session: Session, case_ids: Collection[str]) -> list[Work]:
    return _answers(session, ExamAnswerRow.case_id.in_(case_ids)) + _attempts(
        session, AttemptRow.case_id.in_(case_ids)
    )


def submissions_of(session: Session, work: Work) -> list[Submission]:
    """All that the learner drew and wrote, a turn at a time."""
    if work.answer_id:
        query = select(ExamAnswerRow.submission).where(ExamAnswerRow.id == work.answer_id)
    else:
        query = select(TurnRow.submission).where(TurnRow.attempt_id == work.attempt_id).order_by(TurnRow.number)
    return [Submission.stored(stored) for stored in session.scalars(query)]


def first_answer(turns: Sequence[Submission], report: bool) -> Submission | None:
    """With the tutor, a learner may draw in one turn and name what they drew in the next."""
    for number, turn in enumerate(turns):
        if turn.request == "normal" or (report and turn.text and not turn.request):
            return turn
        if turn.boxes and not turn.request:
            named = next((later for later in turns[number:] if later.text), turn)
            return turn.model_copy(update={"text": named.text, "corrections": named.corrections})
    return None


def graded(mark: Mark) -> float:
    """The marker leaves a little even to a plain miss, to rank it above a worse one. A grade gives it nothing."""
    near = any(fault.reason in ("described", "ranked lower") for fault in mark.errors)
    return mark.score if mark.passed or mark.matched or near else 0.0


def first_grade(state: AttemptState) -> float | None:
    """The grade of an attempt's first answer, if it has had one."""
    return 0.0 if state.first_mark and not graded(state.first_mark) else state.first_score


def _row(mark: Mark) -> MarkRow:
    return MarkRow(
        kind="first",
        score=graded(mark),
        faults=[fault.model_dump(mode="json") for fault in (*mark.errors, *mark.remarks)],
        reason="",
        marked_by="",
        reading=mark.answer.model_dump(mode="json") if mark.answer else None,
    )


def _answers(session: Session, *chosen: ColumnElement[bool]) -> list[Work]:
    query = select(ExamAnswerRow, SittingRow, MarkRow).select_from(ExamAnswerRow).join(SittingRow).join(MarkRow)
    marks: dict[tuple[ExamAnswerRow, SittingRow], list[MarkRow]] = defaultdict(list)
    for answer, sitting, mark in session.execute(query.where(*chosen).order_by(MarkRow.id)):
        marks[answer, sitting].append(mark)
    return [
        Work(answer.id, None, sitting.learner, answer.case_id, sitting.assignment_id, answer.created_at, tuple(own))
        for (answer, sitting), own in marks.items()
    ]


def _attempts(session: Session, *chosen: ColumnElement[bool]) -> list[Work]:
    query = (
        select(AttemptRow, LearnerRow.name, SittingRow.assignment_id, MarkRow)
        .select_from(AttemptRow)
        .join(LearnerRow)
        .outerjoin(AssignedAttemptRow)
        .outerjoin(SittingRow)
        .outerjoin(MarkRow, MarkRow.attempt_id == AttemptRow.id)
        .order_by(AttemptRow.started_at, MarkRow.id)
    )
    marks: dict[tuple[AttemptRow, str, int | None], list[MarkRow]] = {}
    for attempt, learner, assignment_id, mark in session.execute(query.where(*chosen)):
        if assignment_id and attempt.state["options"]["mode"] == "exam":  # from release 0.1, and now an exam's answer
            continue
        if (attempt, learner, assignment_id) not in marks:
            marks[attempt, learner, assignment_id] = _tutors_mark(attempt)
        if mark:
            marks[attempt, learner, assignment_id].append(mark)
    return [
        Work(None, row.id, learner, row.case_id, assignment_id, row.started_at, tuple(own), bool(row.completed_at))
        for (row, learner, assignment_id), own in marks.items()
    ]


def _tutors_mark(attempt: AttemptRow) -> list[MarkRow]:
    """The attempt itself holds its first mark."""
    state = AttemptState(**attempt.state)
    score, mark = first_grade(state), state.first_mark
    if score is None:
        return []
    row = _row(mark) if mark else MarkRow(kind="first", faults=[], reason="", marked_by="")
    row.score, row.created_at = score, attempt.started_at
    return [row]
