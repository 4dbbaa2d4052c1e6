"""Reviewing the text in stored films, blanking more of it, and deleting films for good."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.orm import Session

from tools.cases.case import FILM_FIELDS, Case
from tools.cases.film_store import BlankedFilm
from tools.cases.library import CaseLibrary
from tools.errors import FilmError, InputError
from tools.film.geometry import Box
from tools.store.database import Database
from tools.store.tables import AssignmentRow, CaseRow, CaseVersionRow, FilmRow


class Redaction:
    def __init__(self, database: Database, library: CaseLibrary) -> None:
        self._database, self._library, self._films = database, library, library.films

    def to_review(self) -> Iterator[Case]:
        """The cases that are held out of exports. It takes a second for each film that hasn't been searched."""
        for case in list(self._library.everything().values()):
            with suppress(FilmError):  # the doctor names a film that is lost
                if self._library.is_held(case):
                    yield case

    def blank(self, film_sha256: str, boxes: Sequence[Box]) -> str:
        """In every case and version that has the film. It passes review. Returns the film's new hash."""
        if not any(film_sha256 in case.own_films for case in self._library.everything().values()):
            raise InputError("That film is a public one, or has been replaced meanwhile, so nothing was blanked.")
        stored = BlankedFilm(self._films.read(film_sha256), self._films.text_in(film_sha256), film_sha256)
        successor = self._films.keep(stored.blanked_more(boxes))
        if successor == film_sha256:
            self._films.pass_review(film_sha256)
        else:
            with self._database.transaction() as session:
                _replace(session, film_sha256, successor)
            self.purge()
        return successor

    def blank_found(self, case: Case) -> None:
        """Blank what the search found in each film that is held."""
        for film, role in case.own_films.items():
            if (text := self._films.text_in(film)).held:
                if not text.found:
                    raise InputError(f"No text was found in its {role} film. Look at it in the Teach tab.")
                self.blank(film, text.found)

    def delete_films(self, case: Case) -> None:
        """Those that this host's educators gave the case, in any version. Its key and its marks stay."""
        versions = [case, *(version.case for version in self._library.versions(case.id))]
        films = {film for version in versions for film in version.own_films}
        # Another case's own film, which this one shows as a prior, stays with that case.
        others = (other for other in self._library.everything().values() if other.id != case.id)
        films -= {other.film_sha256 for other in others} - {case.film_sha256}
        if not films:
            raise InputError(f"Case {case.id} has no film of this host's own. A public case can be retired.")
        with self._database.transaction() as session:
            losing = set(session.scalars(select(CaseRow.id).where(CaseRow.film_sha256.in_(films))))
            for exam in session.scalars(select(AssignmentRow).filter_by(exam=True, released_at=None)):
                if losing & set(exam.case_ids):
                    raise InputError(
                        f"The exam '{exam.name}' has this film. Blank its text, or first take it out of the exam "
                        "or release the results."
                    )
            for film in films:
                _replace(session, film, "")
        self.purge()

    def purge(self) -> None:
        """Delete the files of the films that were replaced or deleted, and what was simulated on them."""
        cases = self._library.everything().values()
        in_use = {film for case in cases if not case.film_deleted for film in case.film_hashes}
        with self._database.transaction() as session:
            gone = set(session.scalars(select(FilmRow.sha256).where(FilmRow.successor.is_not(None))))
        for film in gone - in_use:
            if self._films.path(film).exists():
                bases = {case.source_file for case in cases if self._films.standing_for(film) == _frontal(case)}
                for case in cases:
                    if case.origin == "simulated" and case.source_file in bases:
                        self._films.discard(case.film_sha256)
                self._films.discard(film)


def _frontal(case: Case) -> str:
    return "" if case.film_deleted else case.film_sha256


def _replace(session: Session, film_sha256: str, successor: str) -> None:
    """With no successor, a case loses its lateral or its prior; or, if it is the case's own film, is retired."""
    known = session.get(FilmRow, film_sha256) or FilmRow(sha256=film_sha256)
    known.successor, known.likeness = successor, None
    session.add(known)
    for field in FILM_FIELDS.values():
        is_frontal = field == FILM_FIELDS["frontal"]
        change = (
            {"film_deleted": True, "retired": True} if is_frontal and not successor else {field: successor or None}
        )
        for row in session.scalars(select(CaseRow).filter_by(**{field: film_sha256}).with_for_update()):
            for name, value in change.items():
                setattr(row, name, value)
            row.revision += 1
        naming = CaseVersionRow.content[field].as_string() == film_sha256
        for version in session.scalars(select(CaseVersionRow).where(naming)):
            version.content = version.content | change
