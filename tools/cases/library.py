"""The cases on this host: their keys in the database, their films in a folder under their hashes."""

import hashlib
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, fields, replace
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from tools.cases.case import Case, KeyBox, Origin
from tools.errors import InputError
from tools.film.files import read_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.store.database import Database
from tools.store.tables import CaseRow


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def case_id(film_sha256: str) -> str:
    return f"c{film_sha256[:9]}"


class CaseLibrary:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def add(self, case: Case, film_file: bytes) -> None:
        """Adding a case again restores its film and leaves its key as it is."""
        partial = self._folder / f"{secrets.token_hex(8)}.part"
        partial.write_bytes(film_file)
        partial.replace(self._folder / case.film_sha256)
        key = [{"finding": entry.finding, "box": entry.box.as_list()} for entry in case.key]
        with suppress(IntegrityError), self._database.transaction() as session:
            session.add(CaseRow(**asdict(case) | {"key": key, "unboxed": list(case.unboxed)}))

    def installed_ids(self) -> set[str]:
        with self._database.transaction() as session:
            rows = session.execute(select(CaseRow.id, CaseRow.film_sha256)).all()
        return {identifier for identifier, film_sha256 in rows if (self._folder / film_sha256).exists()}

    def get(self, identifier: str) -> Case:
        with self._database.transaction() as session:
            row = session.get(CaseRow, identifier)
        if row is None:
            raise InputError(f"There is no case '{identifier}'. `hilum cases list` shows the ids.")
        return _case(row)

    def source_files(self, identifiers: Sequence[str]) -> dict[str, str]:
        with self._database.transaction() as session:
            rows = session.execute(select(CaseRow.id, CaseRow.source_file).where(CaseRow.id.in_(set(identifiers))))
            return {row.id: row.source_file for row in rows}

    def tutor_cases(self) -> list[Case]:
        return self._from("starter") or self._from("fallback")

    def samples(self) -> list[Case]:
        return self._from("sample") + self._from("fallback")

    def film(self, case: Case) -> Film:
        film = read_film(self._folder / case.film_sha256)
        return replace(film, view=case.view or film.view)

    def _from(self, origin: Origin) -> list[Case]:
        with self._database.transaction() as session:
            rows = session.scalars(
                select(CaseRow).where(CaseRow.origin == origin, ~CaseRow.retired).order_by(CaseRow.id)
            )
            return [_case(row) for row in rows]


def _case(row: CaseRow) -> Case:
    values = {field.name: getattr(row, field.name) for field in fields(Case)}
    values["key"] = tuple(KeyBox(entry["finding"], Box(*entry["box"])) for entry in row.key)
    values["unboxed"] = tuple(row.unboxed)
    return Case(**values)
