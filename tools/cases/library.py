"""The cases on this host: their keys in the database, their films in a folder under their hashes."""

import hashlib
from contextlib import suppress
from dataclasses import asdict, astuple, fields, replace
from pathlib import Path
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.case import Case, ExpertReading, KeyBox, Origin
from tools.errors import InputError
from tools.film.files import read_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation
from tools.store.database import Database
from tools.store.files import write_whole
from tools.store.tables import CaseRow, ExpertReadingRow


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def case_id(film_sha256: str) -> str:
    return f"c{film_sha256[:9]}"


class CaseLibrary:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder
        self._known: tuple[int | None, dict[str, Case]] = None, {}
        folder.mkdir(parents=True, exist_ok=True)

    def add(self, case: Case, film_file: bytes, expert: ExpertReading | None = None) -> None:
        """Adding a case again restores its film and leaves its key as it is."""
        write_whole(self._folder / case.film_sha256, film_file)
        with suppress(IntegrityError), self._database.transaction() as session:
            session.add(CaseRow(**_columns(case)))
            session.flush()
            if expert:
                fixations = [astuple(fixation) for fixation in expert.fixations]
                session.add(ExpertReadingRow(case_id=case.id, transcript=expert.transcript, fixations=fixations))

    def revise(self, case: Case) -> None:
        with self._database.transaction() as session:
            session.execute(
                update(CaseRow).where(CaseRow.id == case.id).values(**_columns(case), revision=CaseRow.revision + 1)
            )

    def expert_reading(self, case: Case) -> ExpertReading | None:
        with self._database.transaction() as session:
            row = session.get(ExpertReadingRow, case.id)
        return ExpertReading(row.transcript, tuple(Fixation(*values) for values in row.fixations)) if row else None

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

    def everything(self) -> dict[str, Case]:
        """By id. It is read again only when some case has changed, in this process or another."""
        with self._database.transaction() as session:
            revisions = session.scalar(select(func.sum(CaseRow.revision)))
            if revisions != self._known[0]:
                self._known = (
                    revisions,
                    {row.id: _case(row) for row in session.scalars(select(CaseRow).order_by(CaseRow.id))},
                )
        return self._known[1]

    def tutor_cases(self) -> list[Case]:
        return self._from("starter", "added") or self._from("fallback")

    def samples(self) -> list[Case]:
        return self._from("sample") + self._from("fallback")

    def sample(self, identifier: str) -> Case:
        """Looked up among the samples, so that no tutor case can be had this way."""
        for case in self.samples():
            if case.id == identifier:
                return case
        raise InputError("There is no such sample film.")

    def film(self, case: Case) -> Film:
        film = read_film(self._folder / case.film_sha256)
        spacing_mm = (case.spacing_mm[0], case.spacing_mm[1]) if case.spacing_mm else film.spacing_mm
        return replace(film, view=case.view or film.view, spacing_mm=spacing_mm)

    def _from(self, *origins: Origin) -> list[Case]:
        return [case for case in self.everything().values() if case.origin in origins and not case.retired]


def _columns(case: Case) -> dict[str, Any]:
    return asdict(case) | {"key": [entry.as_json() for entry in case.key]}


def _case(row: CaseRow) -> Case:
    values: dict[str, Any] = {field.name: getattr(row, field.name) for field in fields(Case)}
    values |= {"key": tuple(KeyBox(entry["finding"], Box(*entry["box"])) for entry in row.key)}
    values |= {name: tuple(values[name]) for name in ("unboxed", "spacing_mm")}
    return Case(**values)
