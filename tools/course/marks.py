"""Learners' answers with their marks, and how an educator changes those."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, select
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
from tools.teaching.facts import CaseFacts
from tools.teaching.marking import Mark, mark_answer, mark_report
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
    def score(self) -> float | None:
        """An educator's own mark outranks Hilum's, even a later one."""
        standing = [mark for mark in self.marks if mark.kind == "override"] or self.marks
        return standing[-1].score if standing else None

    @property
    def faults(self) -> list[dict[str, Any]]:
        return next((mark.faults for mark in reversed(self.marks) if mark.kind != "override"), [])


class Marks:
    def __init__(self, database: Database, facts: Callable[[Case], CaseFacts]) -> None:
        self._database, self._facts = database, facts

    def mark(self, report: bool, gate: GatePreset, case: Case, submission: Submission) -> MarkRow:
        """Not yet stored. Only a report needs the anatomy model, to place its zones: a box places itself."""
        called_normal = submission.request == "normal"
        if report and not called_normal:
            mark = mark_report(case, submission.text, self._facts(case))
        else:
            boxes = [Box(*corners) for corners in submission.boxes]
            mark = mark_answer(case, boxes, submission.text, called_normal=called_normal, gate=gate)
        score = mark.score if _earns_something(mark) else 0.0
        return MarkRow(kind="first", score=score, faults=_faults(mark), reason="", marked_by="")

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

    def of_learner(self, learner: str) -> list[Work]:
        with self._database.transaction() as session:
            return _answers(session, SittingRow.learner == learner) + _attempts(session, LearnerRow.name == learner)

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
        """All that the learner drew and wrote, a turn at a time."""
        if work.answer_id:
            query = select(ExamAnswerRow.submission).where(ExamAnswerRow.id == work.answer_id)
        else:
            query = select(TurnRow.submission).where(TurnRow.attempt_id == work.attempt_id).order_by(TurnRow.number)
        with self._database.transaction() as session:
            return [Submission.stored(stored) for stored in session.scalars(query)]

    def override(self, work: Work, score: float, reason: str, educator: str) -> None:
        if not 0 <= score <= 1:
            raise InputError("A mark is from 0 to 100%.")
        if not 0 < len(reason.strip()) <= LONGEST_REASON:
            raise InputError(f"Give a reason, of up to {LONGEST_REASON} characters. The learner will see it.")
        self._add(work, MarkRow(kind="override", score=score, faults=[], reason=reason.strip(), marked_by=educator))

    def remark(self, case: Case) -> int:
        """Mark every answer to a case against its corrected key. Returns how many scores changed."""
        with self._database.transaction() as session:
            answers = _answers(session, ExamAnswerRow.case_id == case.id)
            attempts = _attempts(session, AttemptRow.case_id == case.id)
        changed = 0
        for work in (*answers, *attempts):
            mark = self._new_exam_mark(work, case) if work.answer_id else self._new_practice_mark(work, case)
            if mark:
                mark.kind, mark.reason = "re-mark", "The case's key was corrected."
                self._add(work, mark)
                changed += self.get(work.reference).score != work.score
        return changed

    def _new_exam_mark(self, work: Work, case: Case) -> MarkRow:
        with self._database.transaction() as session:
            rules: Any = session.get_one(AssignmentRow, work.assignment_id)
        return self.mark(rules.report, rules.gate, case, self.submissions(work)[0])

    def _new_practice_mark(self, work: Work, case: Case) -> MarkRow | None:
        """The tutor marks over several turns, so its mark stands unless the correction bears on the first answer."""
        with self._database.transaction() as session:
            state = AttemptState(**session.get_one(AttemptRow, work.attempt_id).state)
        rules = state.options
        answer = first_answer(self.submissions(work), rules.report)
        if answer is None or not work.marks or rules.mode == "exam":
            return None
        before, after = (self.mark(rules.report, rules.gate, keyed, answer) for keyed in (state.keyed(case), case))
        remarked_before = any(mark.kind == "re-mark" for mark in work.marks)
        return after if remarked_before or before.score != after.score else None

    def _add(self, work: Work, mark: MarkRow) -> None:
        mark.answer_id, mark.attempt_id = work.answer_id, work.attempt_id
        with self._database.transaction() as session:
            session.add(mark)


def first_answer(turns: Sequence[Submission], report: bool) -> Submission | None:
    """With the tutor, a learner may draw in one turn and name what they drew in the next."""
    for number, turn in enumerate(turns):
        if turn.request == "normal" or (report and turn.text and not turn.request):
            return turn
        if turn.boxes and not turn.request:
            words = next((later.text for later in turns[number:] if later.text), "")
            return turn.model_copy(update={"text": words})
    return None


def _earns_something(mark: Mark) -> bool:
    """The marker leaves a little even to a plain miss, to rank it above a worse one. A grade gives it nothing."""
    near = any(fault.reason in ("described", "ranked lower") for fault in mark.errors)
    return mark.passed or bool(mark.matched) or near


def _faults(mark: Mark) -> list[dict[str, Any]]:
    return [fault.model_dump(mode="json") for fault in (*mark.errors, *mark.remarks)]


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
    score, mark = state.first_score, state.first_mark
    if score is None:
        return []
    if mark and not _earns_something(mark):
        score = 0.0
    return [
        MarkRow(
            kind="first",
            score=score,
            faults=_faults(mark) if mark else [],
            reason="",
            marked_by="",
            created_at=attempt.started_at,
        )
    ]
