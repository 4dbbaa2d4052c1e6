"""The cases on this host: their keys in the database, their films in a folder under their hashes."""

import hashlib
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, fields, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.case import Case, ExpertReading, KeyBox, Origin
from tools.cases.custom_findings import CustomFindings
from tools.errors import FilmError, InputError, RefusedError
from tools.film.files import read_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation
from tools.store.database import Database
from tools.store.files import write_whole
from tools.store.tables import AssignmentRow, AttemptRow, CaseRow, CaseVersionRow, ExpertReadingRow, utc_now


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def case_id(film_sha256: str) -> str:
    return f"c{film_sha256[:9]}"


class StaleCaseError(InputError):
    """The case was saved by someone else after this copy of it was read."""


@dataclass(frozen=True)
class Version:
    id: int
    case: Case
    refused: bool  # it was saved from a stale copy, and never stood
    at: datetime


class CaseLibrary:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder
        self._known: tuple[int | None, dict[str, Case]] = None, {}
        folder.mkdir(parents=True, exist_ok=True)
        self.findings = CustomFindings(database)
        self.findings.load()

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
        """The version that it replaces is kept. So is this one, if it is refused as stale."""
        current = CaseRow.id == case.id, CaseRow.revision == case.revision
        before = self.get(case.id)
        with self._database.transaction() as session:
            change = update(CaseRow).where(*current).values(**_columns(case), revision=case.revision + 1)
            saved = session.scalar(change.returning(CaseRow.id)) is not None
            session.add(
                CaseVersionRow(case_id=case.id, content=_columns(before if saved else case), refused=not saved)
            )
        if not saved:
            raise StaleCaseError("This case was changed elsewhere after you opened it. Both versions are kept.")

    def versions(self, identifier: str) -> list[Version]:
        """Newest first."""
        query = select(CaseVersionRow).where(CaseVersionRow.case_id == identifier).order_by(CaseVersionRow.id.desc())
        with self._database.transaction() as session:
            return [Version(row.id, _case(row.content), row.refused, row.created_at) for row in session.scalars(query)]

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
        self.findings.load()
        return _case(vars(row))

    def everything(self) -> dict[str, Case]:
        """By id. It is read again only when some case has changed, in this process or another."""
        self.findings.load()
        with self._database.transaction() as session:
            revisions = session.scalar(select(func.sum(CaseRow.revision)))
            if revisions != self._known[0]:
                self._known = (
                    revisions,
                    {row.id: _case(vars(row)) for row in session.scalars(select(CaseRow).order_by(CaseRow.id))},
                )
        return self._known[1]

    def teaching_cases(self) -> list[Case]:
        """For the host and educators: exams' cases are among them."""
        return self._from("starter", "added") or self._from("fallback")

    def tutor_cases(self) -> list[Case]:
        """Those that a learner may be shown, as practice or in any other way."""
        return self.unsealed(self.teaching_cases())

    def samples(self) -> list[Case]:
        return self.unsealed(self._from("sample") + self._from("fallback"))

    def is_sealed(self, case: Case) -> bool:
        """Whether it shows a film of an exam whose results aren't released, even as a prior or under an edit."""
        return not self.unsealed([case])

    def check_not_sealed(self, case: Case) -> None:
        if self.is_sealed(case):
            raise RefusedError("This case is set aside for an exam until its results are released. Open another.")

    def sample(self, identifier: str) -> Case:
        """Looked up among the samples, so that no tutor case can be had this way."""
        for case in self.samples():
            if case.id == identifier:
                return case
        raise InputError("There is no such sample film.")

    def film(self, case: Case) -> Film:
        film = self._read(case, case.film_sha256)
        spacing_mm = (case.spacing_mm[0], case.spacing_mm[1]) if case.spacing_mm else film.spacing_mm
        return replace(film, view=case.view or film.view, spacing_mm=spacing_mm)

    def lateral(self, case: Case) -> Film | None:
        return self._read(case, case.lateral_sha256) if case.lateral_sha256 else None

    def prior(self, case: Case) -> Film | None:
        return self._read(case, case.prior_sha256) if case.prior_sha256 else None

    def keep_film(self, film_file: bytes) -> str:
        """Store a lateral or a prior. Returns the hash by which a case names it."""
        write_whole(self._folder / sha256(film_file), film_file)
        return sha256(film_file)

    def discard_simulated(self, keep: int) -> None:
        """Delete all but the newest simulated films, sparing any in use. Their keys stay, for learners' records."""
        recent = AttemptRow.completed_at.is_(None), AttemptRow.opened_at > utc_now() - timedelta(days=1)
        with self._database.transaction() as session:
            in_use = set(session.scalars(select(AttemptRow.case_id).where(*recent)))
        stored = []
        for case in self._from("simulated"):
            with suppress(FileNotFoundError):
                stored.append(((self._folder / case.film_sha256).stat().st_mtime_ns, case.id, case.film_sha256))
        for _, identifier, film_sha256 in sorted(stored, reverse=True)[keep:]:
            if identifier not in in_use:
                (self._folder / film_sha256).unlink(missing_ok=True)

    def _read(self, case: Case, film_sha256: str) -> Film:
        try:
            return read_film(self._folder / film_sha256)
        except (FilmError, OSError) as error:
            if case.origin == "simulated":
                raise InputError("That practice film was cleared to save space. Start a new practice case.") from None
            raise FilmError(
                f"A film of case {case.id} is missing or damaged. `hilum restore --films BACKUP` brings it back."
            ) from error

    def unsealed(self, cases: list[Case]) -> list[Case]:
        with self._database.transaction() as session:
            unreleased = select(AssignmentRow.case_ids).where(AssignmentRow.exam, AssignmentRow.released_at.is_(None))
            sealed_ids = {identifier for case_ids in session.scalars(unreleased) for identifier in case_ids}
        if not sealed_ids:
            return cases
        sealed = [case for case in self.everything().values() if case.id in sealed_ids]
        films = {film for case in sealed for film in case.film_hashes}
        sources = {case.source_file for case in sealed}  # a simulated case keeps its base's
        return [case for case in cases if case.source_file not in sources and films.isdisjoint(case.film_hashes)]

    def _from(self, *origins: Origin) -> list[Case]:
        return [case for case in self.everything().values() if case.origin in origins and not case.retired]


def _columns(case: Case) -> dict[str, Any]:
    columns = asdict(case) | {"key": [entry.as_json() for entry in case.key]}
    del columns["revision"]
    return columns


def _case(columns: dict[str, Any]) -> Case:
    values = {field.name: columns[field.name] for field in fields(Case) if field.name in columns}
    values |= {"key": tuple(KeyBox(entry["finding"], Box(*entry["box"])) for entry in values["key"])}
    values |= {name: tuple(values[name]) for name in ("unboxed", "spacing_mm")}
    return Case(**values)
