"""Sitting an exam. Nothing that this module returns depends on whether an answer is right."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.course.assignments import Assignment, Assignments
from tools.course.marks import Marks
from tools.course.sittings import Sitting, Sittings
from tools.errors import InputError, RefusedError
from tools.store.accounts import folded
from tools.store.database import Database
from tools.store.tables import AccountRow, CaseRow, ExamAnswerRow, MarkRow, SittingRow, utc_now
from tools.teaching.parsing.utterance import is_answer
from tools.teaching.schema import Reply, Submission

GRACE = timedelta(seconds=10)  # for an answer that was on its way when the clock ran out
ACKNOWLEDGED = "Your answer is saved. You will see your marks when the results are released."
_ANSWERED = select(ExamAnswerRow.case_id).where(ExamAnswerRow.sitting_id == bindparam("sitting"))


@dataclass(frozen=True)
class Paper:
    """An exam as one learner has it."""

    assignment: Assignment
    sitting: Sitting
    answered: frozenset[str]

    @property
    def case_ids(self) -> list[str]:
        return self.sitting.case_ids

    @property
    def unanswered(self) -> list[str]:
        return [identifier for identifier in self.case_ids if identifier not in self.answered]

    @property
    def deadline(self) -> datetime | None:
        return self.assignment.deadline(self.sitting.learner, self.sitting.started_at)

    @property
    def seconds_left(self) -> float | None:
        return max(0.0, (self.deadline - utc_now()).total_seconds()) if self.deadline else None

    @property
    def running(self) -> bool:
        ended = self.sitting.handed_in_at or self.assignment.released_at
        return bool(self.unanswered) and not ended and self.seconds_left != 0


class Exams:
    def __init__(
        self, database: Database, library: CaseLibrary, assignments: Assignments, sittings: Sittings, marks: Marks
    ) -> None:
        self._database, self._library = database, library
        self._assignments, self._sittings, self._marks = assignments, sittings, marks

    def begin(self, learner: str, assignment: Assignment) -> Paper:
        """Start the clock, or resume."""
        if not assignment.exam:
            raise InputError(f"'{assignment.name}' is practice. Open it in the Tutor tab.")
        return self._paper(assignment, self._sittings.begin(assignment, learner))

    def paper(self, learner: str, assignment: Assignment) -> Paper | None:
        sitting = self._sittings.find(assignment, learner) if assignment.exam else None
        return self._paper(assignment, sitting) if sitting else None

    def running(self, learner: str) -> list[Paper]:
        exams = (each for each in self._assignments.all() if each.exam and not each.released_at)
        papers = filter(None, (self.paper(learner, exam) for exam in exams))
        return sorted((paper for paper in papers if paper.running), key=lambda paper: paper.sitting.id)

    def check_not_sitting(self, learner: str) -> None:
        if papers := self.running(learner):
            raise RefusedError(
                f"This is closed while you are sitting '{papers[0].assignment.name}'. "
                "Finish it or hand it in, under Assigned in the Tutor tab."
            )

    def answer(
        self,
        learner: str,
        assignment: Assignment,
        case_id: str,
        submission: Submission,
        arrived_at: datetime | None = None,
    ) -> None:
        """It is on the disk when this returns. The same answer sent again is accepted, and counts once.

        It is judged by when it reached the server, however long it has waited since.
        """
        arrived_at, paper = arrived_at or utc_now(), self.paper(learner, assignment)
        if paper is None or case_id not in paper.case_ids:
            raise InputError("That case isn't in an exam that you have begun.")
        kept = {"boxes", "text", "confidence", "request", *(["corrections"] if submission.corrections else [])}
        given = submission.model_dump(mode="json", include=kept)
        if case_id in paper.answered:
            self._check_resent(paper, case_id, given)
            return
        if any(end and end < arrived_at for end in (paper.sitting.handed_in_at, assignment.released_at)):
            raise RefusedError("This exam is over, so that answer wasn't saved.")
        if paper.deadline and arrived_at > paper.deadline + GRACE:
            raise RefusedError("Your time is up, so that answer wasn't saved. All your earlier answers are.")
        if not is_answer(submission, assignment.report):
            how = "write your report" if assignment.report else "box and name every finding"
            raise InputError(f"In an exam you answer once, with no help: {how}, or call the film normal.")
        try:
            saved = False
            while not saved:
                case = self._library.get(case_id)
                mark = self._marks.mark(assignment.report, assignment.gate, case, submission)
                saved = self._save(
                    ExamAnswerRow(sitting_id=paper.sitting.id, case_id=case_id, submission=given), mark, case
                )
        except IntegrityError:
            self._check_resent(paper, case_id, given)

    def answer_case(self, learner: str, name: str, case_id: str, submission: Submission) -> Reply:
        """For `hilum tutor`, where the first answer starts the clock."""
        assignment, arrived_at = self._assignments.named(name), utc_now()
        with self._database.transaction() as session:  # as at sign-in, "Ada" is ada, and gets no second paper
            account = session.get(AccountRow, folded(learner.strip()))
        learner = account.name if account else learner
        if case_id not in assignment.case_ids:
            raise InputError(f"Case {case_id} isn't in '{assignment.name}'.")
        self.begin(learner, assignment)
        self.answer(learner, assignment, case_id, submission, arrived_at)
        return Reply(message=ACKNOWLEDGED, complete=True)

    def hand_in(self, learner: str, assignment: Assignment) -> None:
        own = SittingRow.assignment_id == assignment.id, SittingRow.learner == learner
        with self._database.transaction() as session:
            session.execute(
                update(SittingRow).where(*own, SittingRow.handed_in_at.is_(None)).values(handed_in_at=utc_now())
            )

    def _save(self, answer: ExamAnswerRow, mark: MarkRow, case: Case) -> bool:
        """False, with nothing saved, if the case has been corrected since the answer was marked."""
        revision = select(CaseRow.revision).where(CaseRow.id == case.id).with_for_update(read=True)
        with self._database.transaction() as session:
            session.add(answer)
            session.flush()
            if session.scalar(revision) != case.revision:
                session.delete(answer)
                return False
            mark.answer_id = answer.id
            session.add(mark)
        return True

    def _paper(self, assignment: Assignment, sitting: Sitting) -> Paper:
        answered = self._database.read(_ANSWERED, sitting=sitting.id)
        return Paper(assignment, sitting, frozenset(row.case_id for row in answered))

    def _check_resent(self, paper: Paper, case_id: str, given: dict[str, object]) -> None:
        own = ExamAnswerRow.sitting_id == paper.sitting.id, ExamAnswerRow.case_id == case_id
        with self._database.transaction() as session:
            stored = session.scalar(select(ExamAnswerRow.submission).where(*own))
        if stored != given:
            raise RefusedError("You have already answered this case. Your first answer stands.")
