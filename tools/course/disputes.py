"""A learner's objection to a key or a mark, and the educator's reply."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, func, select, update

from tools.course.marks import LONGEST_REASON, Marks, Work
from tools.errors import InputError, RefusedError
from tools.store.database import Database
from tools.store.quick_read import Query
from tools.store.tables import AssignmentRow, AttemptRow, DisputeRow, ExamAnswerRow, LearnerRow, SittingRow, utc_now

MOST_OPEN_DISPUTES = 20  # for each learner
MOST_DISPUTES_AN_ANSWER = 3


@dataclass(frozen=True)
class Dispute:
    id: int
    reference: str  # of the Work
    learner: str
    case_id: str
    reason: str
    created_at: datetime
    settled_at: datetime | None
    reply: str


_LEARNER = func.coalesce(SittingRow.learner, LearnerRow.name)
_ALL = (
    select(DisputeRow.id, DisputeRow.answer_id, DisputeRow.attempt_id)
    .add_columns(_LEARNER, func.coalesce(ExamAnswerRow.case_id, AttemptRow.case_id))
    .add_columns(DisputeRow.reason, DisputeRow.created_at, DisputeRow.settled_at, DisputeRow.reply)
    .select_from(DisputeRow)
    .outerjoin(AttemptRow)
    .outerjoin(LearnerRow)
    .outerjoin(ExamAnswerRow, ExamAnswerRow.id == DisputeRow.answer_id)
    .outerjoin(SittingRow)
    .order_by(DisputeRow.id)
)
_UNSETTLED, _OF_LEARNER = _ALL.where(DisputeRow.settled_at.is_(None)), _ALL.where(bindparam("learner") == _LEARNER)


class Disputes:
    def __init__(self, database: Database, marks: Marks) -> None:
        self._database, self._marks = database, marks

    def of_attempt(self, learner: str, attempt_id: str, reason: str) -> None:
        self.add(learner, f"practice:{attempt_id}", reason)

    def add(self, learner: str, reference: str, reason: str) -> None:
        reason, work = reason.strip(), self._marks.get(reference)
        if work.learner != learner:
            raise InputError("That answer has been erased.")
        if not reason:
            raise InputError("Say what is wrong with the key or the mark first.")
        if len(reason) > LONGEST_REASON:
            raise InputError(f"A dispute is at most {LONGEST_REASON} characters, and this is {len(reason)}.")
        if work.answer_id and not self._released(work):
            raise RefusedError("An exam's marks can be disputed once they are released.")
        own = self.of_learner(learner)
        earlier = [dispute for dispute in own if dispute.reference == work.reference]
        if any(dispute.settled_at is None for dispute in earlier):
            raise RefusedError("You have disputed this already. The reply will be under Assigned.")
        if len(earlier) >= MOST_DISPUTES_AN_ANSWER:
            raise RefusedError(f"One answer can be disputed {MOST_DISPUTES_AN_ANSWER} times. Speak to your educator.")
        if sum(dispute.settled_at is None for dispute in own) >= MOST_OPEN_DISPUTES:
            raise RefusedError(f"You have {MOST_OPEN_DISPUTES} disputes waiting for a reply, which is the limit.")
        with self._database.transaction() as session:
            session.add(DisputeRow(attempt_id=work.attempt_id, answer_id=work.answer_id, reason=reason))

    def unsettled(self) -> list[Dispute]:
        return self._read(_UNSETTLED)

    def of_learner(self, learner: str) -> list[Dispute]:
        return self._read(_OF_LEARNER, learner=learner)

    def settle(self, dispute_id: int, reply: str) -> None:
        """One at a time and with a reply, so that none is closed unseen."""
        if not 0 < len(reply.strip()) <= LONGEST_REASON:
            raise InputError(f"Write a reply, of up to {LONGEST_REASON} characters. The learner will see it.")
        waiting = update(DisputeRow).where(DisputeRow.id == dispute_id, DisputeRow.settled_at.is_(None))
        with self._database.transaction() as session:
            if not session.scalar(waiting.values(reply=reply.strip(), settled_at=utc_now()).returning(DisputeRow.id)):
                raise InputError("That dispute has had a reply meanwhile, or has been erased.")

    def _released(self, work: Work) -> bool:
        with self._database.transaction() as session:
            return session.get_one(AssignmentRow, work.assignment_id).released_at is not None

    def _read(self, query: Query, **values: str) -> list[Dispute]:
        return [
            Dispute(number, f"exam:{answer_id}" if answer_id else f"practice:{attempt_id}", *others)
            for number, answer_id, attempt_id, *others in self._database.read(query, **values)
        ]
