"""Named sets of cases."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import CaseRow, CaseSetRow

LONGEST_NAME = 200


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


_Named = TypeVar("_Named", bound=_HasName)


@dataclass(frozen=True)
class CaseSet:
    name: str
    case_ids: tuple[str, ...]
    revision: int = 0  # 0 until it is saved


class CaseSets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[CaseSet]:
        with self._database.transaction() as session:
            rows = session.scalars(select(CaseSetRow).order_by(CaseSetRow.name))
            return [CaseSet(row.name, tuple(row.case_ids), row.revision) for row in rows]

    def find(self, name: str) -> CaseSet | None:
        return find_named(name, self.all())

    def get(self, name: str) -> CaseSet:
        if found := self.find(name):
            return found
        raise InputError(f"There is no set named '{name}'.")

    def save(self, case_set: CaseSet, old_name: str | None = None) -> CaseSet:
        """Add a set, or change the revision that it was read from. `old_name` renames one."""
        name, case_ids = checked_name(case_set.name, "A set"), list(dict.fromkeys(case_set.case_ids))
        old_name = (old_name or case_set.name) if case_set.revision else None
        if not case_ids:
            raise InputError("A set needs at least one case.")
        in_use = InputError(f"There is already a set named '{name}'. Choose another name, or edit that set.")
        if name != old_name and (other := self.find(name)) and other.name != old_name:
            raise in_use
        values = {"name": name, "case_ids": case_ids, "revision": case_set.revision + 1}
        current = CaseSetRow.name == old_name, CaseSetRow.revision == case_set.revision
        try:
            with self._database.transaction() as session:
                if unknown := set(case_ids) - set(session.scalars(select(CaseRow.id))):
                    raise InputError(f"There is no case '{min(unknown)}'.")
                if old_name is None:
                    session.add(CaseSetRow(**values))
                elif not session.scalar(update(CaseSetRow).where(*current).values(values).returning(CaseSetRow.name)):
                    raise InputError(
                        "This set was changed or deleted elsewhere after you opened it, so nothing was saved. "
                        "To keep both, choose Save as a new set."
                    )
        except IntegrityError:
            raise in_use from None
        return self.get(name)

    def remove(self, name: str) -> None:
        """Its cases stay, and so do its assignments."""
        with self._database.transaction() as session:
            session.execute(delete(CaseSetRow).where(CaseSetRow.name == name))


def find_named(name: str, among: Sequence[_Named]) -> _Named | None:
    """Case and spacing don't matter, except between names from release 0.1 that differ in nothing else."""
    exact = [each for each in among if each.name == name]
    alike = [each for each in among if _plain(each.name) == _plain(name)]
    return next(iter(exact or alike), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def checked_name(name: str, of_what: str) -> str:
    """On one line, with single spaces."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"{of_what} needs a name of up to {LONGEST_NAME} printable characters.")
    return name
