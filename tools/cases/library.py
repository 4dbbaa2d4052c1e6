"""The cases on this host: their keys in the database, their films in a folder under their hashes."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.case import CASE, Case, ExpertReading, Origin, Recipe
from tools.cases.custom_findings import CustomFindings, Remarking
from tools.cases.editions import brought_up_to, fingerprints
from tools.cases.film_store import BlankedFilm, FilmStore
from tools.errors import FilmError, InputError, RefusedError
from tools.film.film import Film
from tools.gaze.fixations import Fixation
from tools.store.database import Database
from tools.store.files import write_whole
from tools.store.tables import (
    AssignmentRow,
    AttemptRow,
    CaseRow,
    CaseVersionRow,
    ExpertReadingRow,
    SittingRow,
    utc_now,
)

# What every tutor turn asks, several times.
_REVISION = select(CaseRow.revision).where(CaseRow.id == bindparam("case"))
_REVISIONS = select(func.sum(CaseRow.revision))
_EXPERT = select(ExpertReadingRow.transcript, ExpertReadingRow.fixations).filter_by(case_id=bindparam("case"))
_IN_EXAMS = select(AssignmentRow.case_ids).where(AssignmentRow.exam, AssignmentRow.released_at.is_(None))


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
        self._known: tuple[int | None, dict[str, Case]] = None, {}
        self._sealed: tuple[object, tuple[set[str], set[str]]] = None, (set(), set())
        self.films = FilmStore(database, folder)
        self.public_only = False  # in a demo, which shows nothing that the host's educators brought
        # Given a case before and after a correction. The course, which lies above, puts its own here.
        self.remarking: Callable[[Case, Case], Remarking] = lambda _before, _after: lambda _session: 0
        # Makes the file of a case that has a recipe. It needs the models, which Services holds.
        self.drawing: Callable[[Recipe], bytes] | None = None
        self.findings = CustomFindings(database)
        self.findings.load()

    def add(self, case: Case, film: BlankedFilm | bytes, expert: ExpertReading | None = None) -> None:
        """Adding a case again restores its film and leaves its key as it is."""
        self.films.keep(film)
        with self._database.transaction() as session:
            row = session.get(CaseRow, case.id)
            if row and (row.film_deleted or not self.films.path(row.film_sha256).exists()):
                row.film_sha256, row.film_deleted, row.revision = case.film_sha256, False, row.revision + 1
        with suppress(IntegrityError), self._database.transaction() as session:
            session.add(CaseRow(**_columns(case), shipped=fingerprints(case) if case.origin == "starter" else None))
            session.flush()
            if expert:
                fixations = [astuple(fixation) for fixation in expert.fixations]
                session.add(ExpertReadingRow(case_id=case.id, transcript=expert.transcript, fixations=fixations))

    def add_recipes(self, cases: Iterable[Case]) -> None:
        """Those whose normal film is here. Nothing is drawn until a case is shown."""
        stored = self.everything()
        if new := [case for case in cases if case.id not in stored and case.recipe and case.recipe.base in stored]:
            with suppress(IntegrityError), self._database.transaction() as session:
                session.add_all(CaseRow(**_columns(case), shipped=fingerprints(case)) for case in new)

    def upgrade(self, editions: Iterable[tuple[Case, Case]]) -> None:
        """Bring bundled cases up to date, given each as it was first listed and as it is now. Nothing is re-marked.

        A case that is signed off is left alone, and so is one in an assignment that has begun.
        """
        stored = self.everything()
        begun = select(AssignmentRow.case_ids).where(AssignmentRow.id.in_(select(SittingRow.assignment_id)))
        with self._database.transaction() as session:
            fixed = {identifier for case_ids in session.scalars(begun) for identifier in case_ids}
            shipped = {row.id: row.shipped for row in session.execute(select(CaseRow.id, CaseRow.shipped))}
            for first, latest in editions:
                own = stored.get(latest.id)
                if own is None or own.origin != latest.origin or own.signed_by or own.id in fixed:
                    continue
                if shipped[own.id] != (edition := fingerprints(latest)):
                    case = brought_up_to(own, shipped[own.id] or fingerprints(first), latest)
                    values = _columns(case) | {"shipped": edition, "revision": own.revision + (case != own)}
                    change = update(CaseRow).filter_by(id=own.id, revision=own.revision).values(values)
                    if session.scalar(change.returning(CaseRow.id)) and case != own:
                        session.add(CaseVersionRow(case_id=own.id, content=_columns(own), refused=False))

    def revise(self, case: Case) -> int:
        """Saves the case and its answers' new marks, all or none, and returns how many scores changed.

        The version that it replaces is kept. So is this one, if it is refused as stale.
        """
        current = CaseRow.id == case.id, CaseRow.revision == case.revision
        before = self.get(case.id)
        remark = self.remarking(before, _case(_columns(case)))
        with self._database.transaction() as session:
            change = update(CaseRow).where(*current).values(**_columns(case), revision=case.revision + 1)
            saved = session.scalar(change.returning(CaseRow.id)) is not None
            session.add(
                CaseVersionRow(case_id=case.id, content=_columns(before if saved else case), refused=not saved)
            )
            changed = remark(session) if saved else 0
        if not saved:
            raise StaleCaseError("This case was changed elsewhere after you opened it. Both versions are kept.")
        return changed

    def publish(self, identifiers: Sequence[str], published: bool = True) -> None:
        """Let free practice deal these cases, or withdraw them from it."""
        changing = CaseRow.id.in_([self.get(each).id for each in identifiers]), CaseRow.published != published
        with self._database.transaction() as session:
            session.execute(
                update(CaseRow).where(*changing).values(published=published, revision=CaseRow.revision + 1)
            )

    def versions(self, identifier: str) -> list[Version]:
        """Newest first."""
        query = select(CaseVersionRow).where(CaseVersionRow.case_id == identifier).order_by(CaseVersionRow.id.desc())
        with self._database.transaction() as session:
            return [Version(row.id, _case(row.content), row.refused, row.created_at) for row in session.scalars(query)]

    def expert_reading(self, case: Case) -> ExpertReading | None:
        for transcript, fixations in self._database.read(_EXPERT, case=case.id):
            return ExpertReading(transcript, tuple(Fixation(*values) for values in fixations))
        return None

    def installed_ids(self) -> set[str]:
        with self._database.transaction() as session:
            rows = session.execute(select(CaseRow.id, CaseRow.film_sha256, CaseRow.recipe)).all()
        return {identifier for identifier, film, recipe in rows if recipe or self.films.path(film).exists()}

    def get(self, identifier: str) -> Case:
        self.findings.load()
        known = self._known[1].get(identifier)
        if known and self._database.read(_REVISION, case=identifier) == [(known.revision,)]:
            return known
        with self._database.transaction() as session:
            row = session.get(CaseRow, identifier)
        if row is None:
            raise InputError(f"There is no case '{identifier}'. `hilum cases list` shows the ids.")
        return _case(vars(row))

    def everything(self) -> dict[str, Case]:
        """By id. It is read again only when some case has changed, in this process or another."""
        self.findings.load()
        [[revisions]] = self._database.read(_REVISIONS)
        if revisions != self._known[0]:
            rows = self._database.read(select(CaseRow.__table__).order_by(CaseRow.id))
            self._known = revisions, {row.id: _case(row._asdict()) for row in rows}
        return self._known[1]

    def teaching_cases(self) -> list[Case]:
        """For the host and educators: exams' cases are among them."""
        drawn = [case for case in self._from("simulated") if case.recipe]
        return (self._from("starter", "added") or self._from("fallback")) + drawn

    def tutor_cases(self) -> list[Case]:
        """The real films that any learner may be shown, as free practice or in any other way."""
        return self.unsealed(self._shown("starter", "added") or self._shown("fallback"))

    def curriculum_cases(self) -> list[Case]:
        """The tutor's cases, and the simulated ones that fill the curriculum's gaps."""
        return self.tutor_cases() + self.unsealed([case for case in self._shown("simulated") if case.recipe])

    def samples(self) -> list[Case]:
        return self.unsealed(self._shown("sample") + self._shown("fallback"))

    def is_held(self, case: Case) -> bool:
        """Whether a film of it may have a name in its pixels, and waits for an educator's review."""
        return any(self.films.text_in(film).held for film in case.own_films)

    def is_sealed(self, case: Case) -> bool:
        """Whether it shows a film of an exam whose results aren't released, as a prior, a copy or an edit too."""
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
        film = self.read(case, case.film_sha256)
        spacing_mm = (case.spacing_mm[0], case.spacing_mm[1]) if case.spacing_mm else film.spacing_mm
        return replace(film, view=case.view or film.view, spacing_mm=spacing_mm)

    def lateral(self, case: Case) -> Film | None:
        return self.read(case, case.lateral_sha256) if case.lateral_sha256 else None

    def prior(self, case: Case) -> Film | None:
        return self.read(case, case.prior_sha256) if case.prior_sha256 else None

    def discard_simulated(self, keep: int) -> None:
        """Delete all but the newest simulated films, sparing any in use. Their keys stay, for learners' records."""
        recent = AttemptRow.completed_at.is_(None), AttemptRow.opened_at > utc_now() - timedelta(days=1)
        with self._database.transaction() as session:
            in_use = set(session.scalars(select(AttemptRow.case_id).where(*recent)))
        stored = []
        for case in (case for case in self._from("simulated") if not case.recipe):
            with suppress(FileNotFoundError):
                stored.append((self.films.path(case.film_sha256).stat().st_mtime_ns, case.id, case.film_sha256))
        for _, identifier, film_sha256 in sorted(stored, reverse=True)[keep:]:
            if identifier not in in_use:
                self.films.discard(film_sha256)

    def read(self, case: Case, film_sha256: str) -> Film:
        """One of its films, as it is stored."""
        path = self.films.path(film_sha256)
        if case.recipe and self.drawing and film_sha256 == case.film_sha256 and not path.exists():
            write_whole(path, self.drawing(case.recipe))
        try:
            return self.films.read(film_sha256)
        except (FilmError, OSError) as error:
            if case.film_deleted:
                raise InputError("An educator has deleted this case's film. Open another case.") from None
            if case.origin == "simulated":
                raise InputError("That practice film was cleared to save space. Start a new practice case.") from None
            raise FilmError(
                f"A film of case {case.id} is missing or damaged. `hilum restore --films BACKUP` brings it back."
            ) from error

    def unsealed(self, cases: list[Case]) -> list[Case]:
        sealed_ids = {identifier for exam in self._database.read(_IN_EXAMS) for identifier in exam.case_ids}
        if not sealed_ids:
            return cases
        everything = self.everything()
        if self._sealed[0] != (state := (self._known[0], sealed_ids)):
            sealed = self.films_and_copies([case for case in everything.values() if case.id in sealed_ids])
            # A simulated case keeps its base's source.
            self._sealed = (
                state,
                (sealed, {case.source_file for case in everything.values() if case.film_sha256 in sealed}),
            )
        films, sources = self._sealed[1]
        return [case for case in cases if case.source_file not in sources and films.isdisjoint(case.film_hashes)]

    def films_and_copies(self, cases: Sequence[Case]) -> set[str]:
        """The hashes of their films, and of any that is one of those re-saved. No public film is another's copy."""
        real = [case for case in self.everything().values() if case.origin != "simulated"]
        films, own = (
            {film for case in cases for film in case.film_hashes},
            {f for case in real for f in case.own_films},
        )
        among = {film for case in real for film in case.film_hashes} if films & own else own
        return films | (self.films.copies(among - films, films) if films and among - films else set())

    def _shown(self, *origins: Origin) -> list[Case]:
        return [case for case in self._from(*origins) if case.published and not (self.public_only and case.own_films)]

    def _from(self, *origins: Origin) -> list[Case]:
        return [case for case in self.everything().values() if case.origin in origins and not case.retired]


def _columns(case: Case) -> dict[str, Any]:
    return CASE.dump_python(case, mode="json", exclude={"revision"}) | {"key": [entry.as_json() for entry in case.key]}


def _case(columns: dict[str, Any]) -> Case:
    return CASE.validate_python(columns)
