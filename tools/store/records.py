"""Learners' records: attempts, turns and evidence of mastery."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import AttemptRow, DisputeRow, LearnerRow, ObservationRow, TurnRow, utc_now


class Record:
    """One learner's record. Nothing here reaches another learner's."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database = database
        self._learner = learner
        self._own = AttemptRow.learner_id == select(LearnerRow.id).where(LearnerRow.name == learner).scalar_subquery()

    def start(self, case_id: str, state: dict[str, Any]) -> AttemptRow:
        with suppress(IntegrityError), self._database.transaction() as session:
            session.add(LearnerRow(name=self._learner))
        with self._database.transaction() as session:
            learner_id = session.scalars(select(LearnerRow.id).where(LearnerRow.name == self._learner)).one()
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

    def attempts(self) -> Sequence[AttemptRow]:
        """Oldest first."""
        with self._database.transaction() as session:
            return session.scalars(select(AttemptRow).where(self._own).order_by(AttemptRow.opened_at)).all()

    def current_id(self) -> str | None:
        with self._database.transaction() as session:
            return session.scalar(
                select(AttemptRow.id).where(self._own).order_by(AttemptRow.opened_at.desc()).limit(1)
            )

    def attempt(self, attempt_id: str) -> AttemptRow:
        with self._database.transaction() as session:
            attempt = session.scalar(select(AttemptRow).where(self._own, AttemptRow.id == attempt_id))
        if attempt is None:
            raise InputError("No case is open. Choose Next case to begin.")
        return attempt

    def turns(self, attempt_id: str) -> Sequence[TurnRow]:
        with self._database.transaction() as session:
            query = select(TurnRow).join(AttemptRow).where(self._own, AttemptRow.id == attempt_id)
            return session.scalars(query.order_by(TurnRow.number)).all()

    def observations(self) -> Sequence[ObservationRow]:
        """Oldest first."""
        with self._database.transaction() as session:
            return session.scalars(
                select(ObservationRow).join(AttemptRow).where(self._own).order_by(ObservationRow.id)
            ).all()

    def save_turn(
        self, turn: TurnRow, state: dict[str, Any], complete: bool, evidence: Sequence[ObservationRow]
    ) -> bool:
        """All of a turn or none of it. False if a turn of that number is already saved."""
        self.attempt(turn.attempt_id)
        try:
            with self._database.transaction() as session:
                session.add_all([turn, *evidence])
                changes = {"state": state} | ({"completed_at": utc_now()} if complete else {})
                session.execute(update(AttemptRow).where(AttemptRow.id == turn.attempt_id).values(changes))
        except IntegrityError:
            return False
        return True

    def save_state(self, attempt_id: str, state: dict[str, Any]) -> None:
        with self._database.transaction() as session:
            session.execute(update(AttemptRow).where(self._own, AttemptRow.id == attempt_id).values(state=state))

    def dispute(self, attempt_id: str, reason: str) -> None:
        self.attempt(attempt_id)
        with self._database.transaction() as session:
            session.add(DisputeRow(attempt_id=attempt_id, reason=reason))

    def disputes(self) -> Sequence[DisputeRow]:
        with self._database.transaction() as session:
            return session.scalars(select(DisputeRow).join(AttemptRow).where(self._own).order_by(DisputeRow.id)).all()

    def erase(self) -> None:
        with self._database.transaction() as session:
            session.execute(delete(LearnerRow).where(LearnerRow.name == self._learner))


def all_records(database: Database) -> dict[str, Record]:
    with database.transaction() as session:
        return {
            name: Record(database, name) for name in session.scalars(select(LearnerRow.name).order_by(LearnerRow.id))
        }


def open_disputes(database: Database) -> list[tuple[str, str]]:
    """Each unsettled dispute's case and reason, for an educator."""
    with database.transaction() as session:
        query = select(AttemptRow.case_id, DisputeRow.reason).join(DisputeRow).where(DisputeRow.settled_at.is_(None))
        return [(case_id, reason) for case_id, reason in session.execute(query.order_by(DisputeRow.id))]


def settle_disputes(database: Database, case_id: str) -> None:
    with database.transaction() as session:
        of_case = DisputeRow.attempt_id.in_(select(AttemptRow.id).where(AttemptRow.case_id == case_id))
        session.execute(
            update(DisputeRow).where(of_case, DisputeRow.settled_at.is_(None)).values(settled_at=utc_now())
        )
