"""One zip of all that can't be made again: the database, as SQLite whatever the host uses, and the films."""

import logging
import os
import secrets
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, func, select, text

from tools.errors import InputError, StoreError
from tools.film.limits import MAX_FILE_BYTES
from tools.film.packed import ZIP_ERRORS
from tools.store.database import DATABASE_FILE, Database, NewerDatabaseError
from tools.store.files import FILMS_FOLDER, KEY_FILE, write_whole
from tools.store.soundness import StoredFilm, database_fault, stored_films
from tools.store.tables import (
    AccountRow,
    AssignmentRow,
    CaseRow,
    CaseSetRow,
    FindingRow,
    LearnerRow,
    NoteRow,
    RetrievalRow,
    Table,
)

ROWS_AT_ONCE = 500
NOT_A_BACKUP = "That isn't a backup from `hilum backup`, or its database is damaged, so nothing was restored."

Report = Callable[[str], None]  # is told of each film that is not as it should be
_warn = logging.getLogger(__name__).warning


def back_up(database: Database, home: Path, target: Path, report: Report = _warn) -> int:
    """Safe while the app is running. An earlier backup is replaced only by one that has been read back, and that has
    every film that it had. Returns the number of films."""
    if target.resolve().parent == home.resolve() and target.name.startswith((DATABASE_FILE, KEY_FILE)):
        raise InputError(f"{target} is one of Hilum's own files. Give the backup another name.")
    if fault := database_fault(database):
        raise StoreError(f"{fault} No backup was made, and any earlier one is untouched.")
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        partial.touch(mode=0o600)  # it holds password hashes and the cookie key
        with zipfile.ZipFile(partial, "w") as archive:
            films = _pack_database(database, archive)
            count = _pack_films(films, home, target, archive, report)
            if (home / KEY_FILE).exists():
                archive.write(home / KEY_FILE, KEY_FILE)
        _verify(partial)
        partial.replace(target)
    except OSError as error:
        raise StoreError(f"The backup can't be written to {target}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return count


def restore(database: Database, home: Path, backup: Path, report: Report = _warn) -> int:
    """Into a home with nothing of anyone's in it. A case whose film is lost keeps its key and its learners' records.
    Returns the number of films."""
    with database.transaction() as session:
        authored = select(CaseRow.id).where((CaseRow.origin == "added") | (CaseRow.revision > 1))
        used = map(select, (LearnerRow, AccountRow, CaseSetRow, AssignmentRow, FindingRow, NoteRow, RetrievalRow))
        if any(session.scalar(query.limit(1)) for query in (authored, *used)):
            raise InputError(
                "This Hilum already has accounts, records or cases, which restoring would replace. "
                "Restore into a new HILUM_HOME, and a new database if HILUM_DATABASE_URL is set. "
                "To bring back lost films alone, add --films."
            )
    with _opened(backup) as archive, _saved_database(archive) as saved, saved.snapshot() as source:
        count = _unpack_films(stored_films(source), archive, home, report)
        with database.transaction() as session:
            session.execute(delete(CaseRow))
            _copy_rows(source, session.connection())
            if key := _entry(archive, KEY_FILE):
                write_whole(home / KEY_FILE, key, 0o600)
            elif KEY_FILE in archive.namelist():
                report("The cookie key is damaged, so visitors without an account will not find their records.")
    return count


def restore_films(database: Database, home: Path, backup: Path, report: Report = _warn) -> int:
    """Only the films that this home has lost. Returns their number."""
    with database.snapshot() as connection:
        lost = [film for film in stored_films(connection) if film.needed and not film.read_from(home)]
    with _opened(backup) as archive:
        return _unpack_films(lost, archive, home, report)


def _pack_database(database: Database, archive: zipfile.ZipFile) -> list[StoredFilm]:
    with tempfile.TemporaryDirectory() as folder:
        with closing(Database(None, Path(folder))) as copy, database.snapshot() as source, copy.transaction() as into:
            _copy_rows(source, into.connection())
            films = stored_films(source)
        archive.write(Path(folder, DATABASE_FILE), DATABASE_FILE, zipfile.ZIP_DEFLATED)
    return films


def _pack_films(films: list[StoredFilm], home: Path, target: Path, archive: zipfile.ZipFile, report: Report) -> int:
    count = 0
    with ExitStack() as stack:
        earlier = None
        with suppress(InputError):
            earlier = stack.enter_context(_opened(target))
        for film in films:
            content = film.read_from(home)
            if content is None and film.needed:
                content = _film_in(earlier, film) if earlier else None
                outcome = "The earlier backup's copy was kept" if content else "The backup has all else"
                report(f"{film.named} is missing or damaged in {home / FILMS_FOLDER}. {outcome}.")
            if content:
                archive.writestr(f"{FILMS_FOLDER}/{film.sha256}", content)
                count += 1
    return count


def _verify(backup: Path) -> None:
    """As a restore would read it, once it is on the disk."""
    with backup.open("r+b") as file:
        os.fsync(file.fileno())
    try:
        with _opened(backup) as archive, _saved_database(archive):
            is_sound = archive.testzip() is None
    except InputError:
        is_sound = False
    if not is_sound:
        raise StoreError("The new backup doesn't read back as it was written. Any earlier one is untouched.")


def _opened(backup: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(backup)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise InputError(f"{backup} can't be opened: {error.strerror}.") from None
    except ZIP_ERRORS:
        raise InputError(NOT_A_BACKUP) from None


@contextmanager
def _saved_database(archive: zipfile.ZipFile) -> Iterator[Database]:
    """An older release's is brought up to date."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            with archive.open(DATABASE_FILE) as packed, Path(folder, DATABASE_FILE).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            saved = Database(None, Path(folder))
        except NewerDatabaseError:
            raise InputError("The backup was made by a newer Hilum. Upgrade Hilum to restore it.") from None
        except (KeyError, StoreError, *ZIP_ERRORS):
            raise InputError(NOT_A_BACKUP) from None
        with closing(saved):
            if database_fault(saved):
                raise InputError(NOT_A_BACKUP)
            yield saved


def _unpack_films(films: list[StoredFilm], archive: zipfile.ZipFile, home: Path, report: Report) -> int:
    (home / FILMS_FOLDER).mkdir(exist_ok=True)
    count = 0
    for film in films:
        if content := _film_in(archive, film):
            write_whole(home / FILMS_FOLDER / film.sha256, content)
            count += 1
        elif film.needed and not film.read_from(home):
            report(f"{film.named} is missing or damaged in the backup. Import that case again.")
    return count


def _film_in(archive: zipfile.ZipFile, film: StoredFilm) -> bytes | None:
    content = _entry(archive, f"{FILMS_FOLDER}/{film.sha256}")
    return content if content and film.matches(content) else None


def _entry(archive: zipfile.ZipFile, name: str) -> bytes | None:
    try:
        with archive.open(name) as entry:
            return entry.read(4 * MAX_FILE_BYTES)
    except (KeyError, *ZIP_ERRORS):
        return None


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in Table.metadata.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
            target.execute(table.insert(), [dict(row) for row in rows])
        counted = table.autoincrement_column
        if counted is not None and target.dialect.name == "postgresql":  # its counters don't follow ids that are given
            target.execute(
                text("SELECT setval(pg_get_serial_sequence(:table, :column), :next, false)"),
                {"table": table.name, "column": counted.name, "next": (target.scalar(func.max(counted)) or 0) + 1},
            )
