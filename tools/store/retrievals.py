"""The log of studies fetched from the hospital's archive: who, when and the study's UID, and nothing more."""

from collections.abc import Sequence

from sqlalchemy import select

from tools.store.database import Database
from tools.store.tables import RetrievalRow


class Retrievals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, account: str, study_uid: str) -> None:
        with self._database.transaction() as session:
            session.add(RetrievalRow(account=account, study_uid=study_uid))

    def all(self) -> Sequence[RetrievalRow]:
        """Oldest first."""
        with self._database.transaction() as session:
            return session.scalars(select(RetrievalRow).order_by(RetrievalRow.id)).all()
