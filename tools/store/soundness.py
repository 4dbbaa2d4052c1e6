"""Whether the database and the films are as they were written."""

import hashlib
import re
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select

from tools.errors import StoreError
from tools.store.database import RESTORE_ADVICE, Database
from tools.store.files import FILMS_FOLDER
from tools.store.tables import Base, CaseRow, CaseVersionRow

LOOK_AGAIN_S = 600
_FILM_COLUMNS = ("film_sha256", "lateral_sha256", "prior_sha256")


@dataclass(frozen=True)
class StoredFilm:
    sha256: str
    case_ids: tuple[str, ...]
    needed: bool  # old simulated films are cleared on purpose, and an educator may delete any

    @property
    def named(self) -> str:
        return f"A film of case {', '.join(self.case_ids)}"

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256

    def read_from(self, home: Path) -> bytes | None:
        """None if it is missing or damaged."""
        try:
            content = (home / FILMS_FOLDER / self.sha256).read_bytes()
        except OSError:
            return None
        return content if self.matches(content) else None


def stored_films(connection: Connection) -> list[StoredFilm]:
    """Every film that a case names, or that an earlier version of it did: its frontal, its lateral and its prior."""
    cases: dict[str, list[str]] = defaultdict(list)
    needed = set()
    query = select(
        CaseRow.id, CaseRow.origin, CaseRow.film_deleted, *(getattr(CaseRow, name) for name in _FILM_COLUMNS)
    )
    for identifier, origin, deleted, *films in connection.execute(query.order_by(CaseRow.id)):
        for film in films:
            cases[str(film)].append(identifier)
            if origin != "simulated" and not deleted:
                needed.add(film)
    for identifier, content in connection.execute(select(CaseVersionRow.case_id, CaseVersionRow.content)):
        for name in _FILM_COLUMNS:
            cases.setdefault(str(content.get(name)), [identifier])
    hashes = filter(re.compile("[0-9a-f]{64}").fullmatch, cases)  # each becomes a path, and a backup is anyone's file
    return [StoredFilm(film, tuple(cases[film]), film in needed) for film in hashes]


def database_fault(database: Database, every_row: bool = True) -> str:
    """Empty if it is sound."""
    try:
        with database.snapshot() as connection:
            cause = _first_fault(connection, every_row)
    except StoreError as error:
        return str(error)
    return cause and f"{database.place} is damaged ({cause}). {RESTORE_ADVICE}"


def _first_fault(connection: Connection, every_row: bool) -> str:
    if connection.dialect.name == "sqlite":
        verdict = str(connection.exec_driver_sql(f"PRAGMA {'integrity' if every_row else 'quick'}_check(1)").scalar())
        if verdict != "ok":
            return verdict.splitlines()[-1]
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            return f"a row of {orphan[0]} refers to one that is gone"
    for table in Base.metadata.sorted_tables:
        query = select(table) if every_row else select(table).limit(1)
        try:
            for _ in connection.execute(query.execution_options(yield_per=500)):
                pass
        except (ValueError, TypeError):  # its JSON or a date no longer parses
            return f"a row of {table.name} can't be read"
    return ""


def film_faults(database: Database, home: Path) -> list[str]:
    with database.snapshot() as connection:
        films = stored_films(connection)
    return [
        f"{film.named} is missing or damaged in {home / FILMS_FOLDER}. `hilum restore --films BACKUP` brings it back."
        for film in films
        if film.needed and not film.read_from(home)
    ]


class DamageWatch:
    """The checks that are cheap enough for /health, which anyone may call. Their results are kept for a while."""

    def __init__(self, database: Database, home: Path) -> None:
        self._database, self._folder = database, home / FILMS_FOLDER
        self._lock = threading.Lock()
        self._due = 0.0
        self._is_corrupt = False
        self._folder_changed_ns: int | None = None
        self._films_missing = 0

    def degraded(self, look: bool = True) -> dict[str, str]:
        """A look may read the whole database, so a learner's turn goes by the last one."""
        if look:
            self._look()
        parts = {}
        if self._is_corrupt or self._database.damage:
            parts["database"] = "The database is damaged or can't be read. `hilum doctor` says what to do."
        if self._films_missing:
            parts["films"] = f"Films of cases are missing: {self._films_missing}. `hilum doctor` names them."
        return parts

    def _look(self) -> None:
        with self._lock:
            if time.monotonic() >= self._due:
                self._is_corrupt = bool(database_fault(self._database, every_row=False))
                self._due = time.monotonic() + (5 if self._is_corrupt else LOOK_AGAIN_S)
                self._folder_changed_ns = None
            changed_ns = self._folder.stat().st_mtime_ns if self._folder.is_dir() else 0
            if changed_ns != self._folder_changed_ns and not self._is_corrupt:
                self._folder_changed_ns, self._films_missing = changed_ns, self._count_missing()

    def _count_missing(self) -> int:
        try:
            with self._database.snapshot() as connection:
                films = stored_films(connection)
        except StoreError:
            return 0  # the database's own fault is what is reported
        return sum(film.needed and not (self._folder / film.sha256).exists() for film in films)
