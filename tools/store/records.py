"""Learners' records: attempts, turns and evidence of mastery."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Integer, bindparam, cast, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import (
    AssignedAttemptRow,
    AttemptRow,
    DisputeRow,
    DrillRow,
    LearnerRow,
    ObservationRow,
    TurnRow,
    utc_now,
)

NO_CASE = "No case is open. Choose Next case to begin."


class Observed(NamedTuple):
    """An ObservationRow as it is read: every turn reads all of a learner's, and mapped rows are slow."""

    attempt_id: str
    skill: str
    correct: bool
    first_read: bool
    confidence: float | None
    mastery: float
    created_at: datetime


class ListedAttempt(NamedTuple):
    """An AttemptRow as it is read, for the same reason."""

    id: str
    case_id: str
    state: dict[str, Any]
    started_at: datetime
    completed_at: datetime | None


# What every turn reads, several times.
_LEARNER = select(LearnerRow.id).where(LearnerRow.name == bindparam("learner"))
_OWN = AttemptRow.learner_id == _LEARNER.scalar_subquery()
_ATTEMPTS = (
    select(*(getattr(AttemptRow, name) for name in ListedAttempt._fields)).where(_OWN).order_by(AttemptRow.opened_at)
)
_CURRENT = select(AttemptRow.id).where(_OWN).order_by(AttemptRow.opened_at.desc()).limit(1)
_WITH_TURNS = (
    select(AttemptRow.case_id, AttemptRow.state, TurnRow.submission, TurnRow.reply)
    .outerjoin(TurnRow)
    .where(_OWN, AttemptRow.id == bindparam("attempt"))
    .order_by(TurnRow.number)
)
_OBSERVED = (
    select(*(getattr(ObservationRow, name) for name in Observed._fields))
    .join(AttemptRow)
    .where(_OWN)
    .order_by(ObservationRow.id)
)
_CHANGE = update(AttemptRow).where(_OWN, AttemptRow.id == bindparam("attempt"))  # the columns that it is given
_LOCK = _CHANGE.values(case_id=AttemptRow.case_id).returning(AttemptRow.state)


class StoredAttempt(NamedTuple):
    case_id: str
    state: dict[str, Any]
    turns: list[tuple[dict[str, Any], dict[str, Any]]]  # each submission, with its reply


class Record:
    """One learner's record. Nothing here reaches another learner's."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database = database
        self._learner = learner

    @cached_property
    def _own(self) -> ColumnElement[bool]:
        return AttemptRow.learner_id == select(LearnerRow.id).filter_by(name=self._learner).scalar_subquery()

    def start(self, case_id: str, state: dict[str, Any]) -> AttemptRow:
        if not self._database.read(_LEARNER, learner=self._learner):
            with suppress(IntegrityError), self._database.transaction() as session:
                session.add(LearnerRow(name=self._learner))
        with self._database.transaction() as session:
            learner_id = session.connection().scalars(_LEARNER, {"learner": self._learner}).one()
            attempt = AttemptRow(
                id=secrets.token_urlsafe(12), learner_id=learner_id, case_id=case_id, state=state, completed_at=None
            )
            session.add(attempt)
        return attempt

    def reopen(self, attempt_id: str) -> AttemptRow:
        """Make it the current attempt again."""
        with self._database.transaction() as session:
            session.execute(
                update(AttemptRow).where(self._own, AttemptRow.id == attempt_id).values(opened_at=utc_now())
            )
        return self.attempt(attempt_id)

    def attempts(self) -> Sequence[ListedAttempt]:
        """Oldest first."""
        return list(map(ListedAttempt._make, self._database.read(_ATTEMPTS, learner=self._learner)))

    def current_id(self) -> str | None:
        return next((row.id for row in self._database.read(_CURRENT, learner=self._learner)), None)

    def attempt(self, attempt_id: str) -> AttemptRow:
        with self._database.transaction() as session:
            attempt = session.scalar(select(AttemptRow).where(self._own, AttemptRow.id == attempt_id))
        if attempt is None:
            raise InputError(NO_CASE)
        return attempt

    def turns(self, attempt_id: str) -> Sequence[TurnRow]:
        with self._database.transaction() as session:
            query = select(TurnRow).join(AttemptRow).where(self._own, AttemptRow.id == attempt_id)
            return session.scalars(query.order_by(TurnRow.number)).all()

    def attempt_with_turns(self, attempt_id: str) -> StoredAttempt:
        """In one query, so that the state is that of the last turn, even while another is being saved."""
        rows = self._database.read(_WITH_TURNS, learner=self._learner, attempt=attempt_id)
        if not rows:
            raise InputError(NO_CASE)
        turns = [(row.submission, row.reply) for row in rows if row.reply is not None]
        return StoredAttempt(rows[0].case_id, rows[0].state, turns)

    def observations(self) -> Sequence[Observed]:
        """Oldest first."""
        return list(map(Observed._make, self._database.read(_OBSERVED, learner=self._learner)))

    def save_turn(
        self,
        turn: TurnRow,
        state: dict[str, Any],
        completes: bool,
        evidence: Sequence[ObservationRow],
        score: float | None = None,
    ) -> bool:
        """All of a turn or none of it. False if a turn of that number is already saved."""
        changes = {"state": state, "score": score} | ({"completed_at": utc_now()} if completes else {})
        own = {"learner": self._learner, "attempt": turn.attempt_id}
        try:
            with self._database.transaction() as session:
                stored = session.connection().scalar(_LOCK, own)
                if stored is None:
                    raise InputError(NO_CASE)
                if stored.get("key", state.get("key")) != state.get("key"):
                    raise InputError(
                        "This case was corrected while you answered, so nothing was saved. Send it again."
                    )
                session.connection().execute(_CHANGE, own | changes)
                session.add_all([turn, *evidence])
        except IntegrityError:
            return False
        return True

    def save_leaving(
        self, attempt_id: str, state: dict[str, Any], evidence: Sequence[ObservationRow], score: float | None
    ) -> None:
        """Once only, and not if a turn has been taken since `state` was read."""
        unchanged = (
            AttemptRow.state["moved_on_s"].as_float().is_(None),
            AttemptRow.state["turns"].as_integer() == state["turns"],
        )
        own = update(AttemptRow).where(self._own, AttemptRow.id == attempt_id, *unchanged)
        with self._database.transaction() as session:
            if session.scalar(own.values(state=state, score=score).returning(AttemptRow.id)):
                session.add_all(evidence)

    def disputes(self) -> Sequence[DisputeRow]:
        with self._database.transaction() as session:
            return session.scalars(select(DisputeRow).join(AttemptRow).where(self._own).order_by(DisputeRow.id)).all()

    def erase(self) -> None:
        """Free practice, drills and mastery. Assigned practice is the class's record too, with its marks."""
        own = select(LearnerRow.id).where(LearnerRow.name == self._learner).scalar_subquery()
        assigned = select(AssignedAttemptRow.attempt_id)
        with self._database.transaction() as session:
            session.execute(delete(DrillRow).where(DrillRow.learner_id == own))
            session.execute(delete(AttemptRow).where(self._own, AttemptRow.id.not_in(assigned)))
            kept = select(AttemptRow.id).where(self._own)
            session.execute(delete(ObservationRow).where(ObservationRow.attempt_id.in_(kept)))
            if not session.scalar(kept.limit(1)):
                session.execute(delete(LearnerRow).where(LearnerRow.name == self._learner))


def all_records(database: Database) -> dict[str, Record]:
    with database.transaction() as session:
        return {
            name: Record(database, name) for name in session.scalars(select(LearnerRow.name).order_by(LearnerRow.id))
        }


def first_reads_by_case(database: Database) -> dict[str, tuple[int, int]]:
    """For each case, over all learners: how many read it unaided and for the first time, and how many were right."""
    reads = (
        select(AttemptRow.case_id, func.min(cast(ObservationRow.correct, Integer)).label("right"))
        .join(ObservationRow)
        .where(ObservationRow.first_read, ObservationRow.skill != "search")
        .group_by(AttemptRow.id, AttemptRow.case_id)
        .subquery()
    )
    query = select(reads.c.case_id, func.count(), func.sum(reads.c.right)).group_by(reads.c.case_id)
    with database.transaction() as session:
        return {case_id: (count, right) for case_id, count, right in session.execute(query)}
