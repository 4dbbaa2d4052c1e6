"""Named sets of cases, which an educator may assign as practice or as an exam."""

from dataclasses import dataclass

from sqlalchemy import select

from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import CaseSetRow

ASSIGNMENTS = ("practice", "exam")


@dataclass(frozen=True)
class CaseSet:
    name: str
    case_ids: tuple[str, ...]
    assigned_as: str | None = None


class CaseSets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[CaseSet]:
        with self._database.transaction() as session:
            rows = session.scalars(select(CaseSetRow).order_by(CaseSetRow.name))
            return [CaseSet(row.name, tuple(row.case_ids), row.assigned_as) for row in rows]

    def get(self, name: str) -> CaseSet:
        for found in self.all():
            if found.name == name:
                return found
        raise InputError(f"There is no set named '{name}'.")

    def save(self, case_set: CaseSet) -> None:
        if not (0 < len(case_set.name.strip()) <= 200 and case_set.case_ids):
            raise InputError("A set needs a name of up to 200 characters, and at least one case.")
        if case_set.assigned_as not in (None, *ASSIGNMENTS):
            raise InputError(f"A set is assigned as {' or '.join(ASSIGNMENTS)}.")
        with self._database.transaction() as session:
            session.merge(
                CaseSetRow(
                    name=case_set.name.strip(), case_ids=list(case_set.case_ids), assigned_as=case_set.assigned_as
                )
            )
