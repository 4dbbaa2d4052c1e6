"""A learner's answers in the anatomy drills."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from tools.store.database import Database
from tools.store.tables import DrillRow, LearnerRow


def save_drill(database: Database, learner: str, target: str, correct: bool) -> None:
    with suppress(IntegrityError), database.transaction() as session:
        session.add(LearnerRow(name=learner))
    with database.transaction() as session:
        learner_id = session.scalars(select(LearnerRow.id).where(LearnerRow.name == learner)).one()
        session.add(DrillRow(learner_id=learner_id, target=target, correct=correct))


def drills_of(database: Database, learner: str) -> Sequence[DrillRow]:
    """Oldest first."""
    with database.transaction() as session:
        query = select(DrillRow).join(LearnerRow).where(LearnerRow.name == learner)
        return session.scalars(query.order_by(DrillRow.id)).all()
