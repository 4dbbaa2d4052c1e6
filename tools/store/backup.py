"""One zip of all that can't be made again: the database, as SQLite whatever the host uses, films and classifiers."""

import errno
import logging
import os
import re
import shutil
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, func, select, text

from tools.errors import InputError, StoreError
from tools.film.limits import MAX_FILE_BYTES
from tools.film.packed import ZIP_ERRORS
from tools.store.database import DATABASE_FILE, Database, NewerDatabaseError, UnopenedDatabaseError
from tools.store.files import CLASSIFIERS_FOLDER, FILMS_FOLDER, KEY_FILE, write_whole
from tools.store.scratch import scratch_folder
from tools.store.soundness import StoredFilm, database_fault, stored_films
from tools.store.tables import (
    AccountRow,
    AssignmentRow,
    Base,
    CaseRow,
    CaseSetRow,
    FilmRow,
    FindingRow,
    LearnerRow,
    NoteRow,
    RetrievalRow,
    SittingRow,
)

ROWS_AT_ONCE = 500
NOT_A_BACKUP = "That isn't a backup from `hilum backup`, or its database is damaged, so nothing was restored."

WRONG_HOME = "Check HILUM_HOME and HILUM_DATABASE_URL. No backup was made, and any earlier one is untouched."

Report = Callable[[str], None]  # is told of each film that is not as it should be
_warn = logging.getLogger(__name__).warning


def back_up_home(url: str | None, home: Path, target: Path, report: Report = _warn) -> int:
    """Back up the home as it is found: it makes no database, and needs no room on the home's disk."""
    if not (url or (home / DATABASE_FILE).is_file()):
        raise StoreError(f"There is no database in {home}. {WRONG_HOME}")
    with ExitStack() as stack:
        try:
            database = Database(url, home)
        except UnopenedDatabaseError:  # SQLite makes a file beside the database even to read it
            if url:
                raise
            with _writing(target):
                folder = stack.enter_context(scratch_folder(target.parent, target.name))
                for name in (DATABASE_FILE, f"{DATABASE_FILE}-wal"):
                    with suppress(FileNotFoundError):
                        shutil.copyfile(home / name, folder / name)
            database = Database(None, folder)
        with closing(database):
            return back_up(database, home, target, report)


def back_up(database: Database, home: Path, target: Path, report: Report = _warn) -> int:
    """Safe while the app is running. An earlier backup is replaced only by one of the same home, that has been read
    back, and that has every film that it had. Returns the number of films."""
    if target.resolve().parent == home.resolve() and target.name.startswith((DATABASE_FILE, KEY_FILE)):
        raise InputError(f"{target} is one of Hilum's own files. Give the backup another name.")
    if fault := database_fault(database):
        raise StoreError(f"{fault} No backup was made, and any earlier one is untouched.")
    with _writing(target), scratch_folder(target.parent, target.name) as folder:
        _check_is_same_home(database, target, folder)
        partial = folder / "backup.zip"
        partial.touch(mode=0o600)  # it holds password hashes and the cookie key
        with zipfile.ZipFile(partial, "w") as archive:
            films = _pack_database(database, archive, folder)
            count = _pack_films(films, home, target, archive, report)
            if (home / KEY_FILE).exists():
                archive.write(home / KEY_FILE, KEY_FILE)
            for path in (home / CLASSIFIERS_FOLDER).glob("*"):
                if path.suffix != ".part":
                    archive.write(path, f"{CLASSIFIERS_FOLDER}/{path.name}")
        _verify(partial)
        partial.replace(target)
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
    with _opened(backup) as archive, _saved_database(archive, home) as saved, saved.snapshot() as source:
        count = _unpack_films(stored_films(source), archive, home, report)
        with database.transaction() as session:
            session.execute(delete(CaseRow))
            session.execute(delete(FilmRow))
            _copy_rows(source, session.connection())
            if key := _entry(archive, KEY_FILE):
                write_whole(home / KEY_FILE, key, 0o600)
            elif KEY_FILE in archive.namelist():
                report("The cookie key is damaged, so visitors without an account will not find their records.")
        _unpack_classifiers(archive, home, report)
    return count


def restore_films(database: Database, home: Path, backup: Path, report: Report = _warn) -> int:
    """Only the films that this home has lost. Returns their number."""
    with database.snapshot() as connection:
        lost = [film for film in stored_films(connection) if film.needed and not film.read_from(home)]
    with _opened(backup) as archive:
        return _unpack_films(lost, archive, home, report)


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"The backup can't be written to {target}: {error.strerror}.") from error


def _check_is_same_home(database: Database, target: Path, room: Path) -> None:
    """A home is known by its accounts; failing those by its learners' work; and failing that by what was authored."""
    with database.snapshot() as connection:
        own = _signs_of_use(connection)
        if not (any(own) or connection.scalar(select(CaseRow.id).limit(1))):
            raise StoreError(f"{database.place} is empty. {WRONG_HOME}")
    try:
        with _opened(target) as archive, _saved_database(archive, room) as saved, saved.snapshot() as connection:
            earlier = _signs_of_use(connection)
    except InputError:  # there is no backup to lose
        return
    theirs, ours = next(((theirs, ours) for theirs, ours in zip(earlier, own, strict=True) if theirs), (set(), set()))
    if theirs and theirs.isdisjoint(ours):
        raise StoreError(
            f"{target} is the backup of another home: none of its accounts or records are in this one. "
            f"{WRONG_HOME} If this is the right home, give its backup another name."
        )


def _signs_of_use(connection: Connection) -> list[set[object]]:
    """Of three kinds, the surest first. A time of making survives a change of name, and no other home has it."""
    kinds = (
        [select(AccountRow.created_at)],
        [select(LearnerRow.created_at), select(SittingRow.started_at)],
        [
            select(CaseRow.id).where((CaseRow.origin == "added") | (CaseRow.revision > 1)),
            *map(select, (CaseSetRow.name, AssignmentRow.name, FindingRow.id, NoteRow.id, RetrievalRow.created_at)),
        ],
    )
    return [{sign for query in queries for sign in connection.scalars(query)} for queries in kinds]


def _pack_database(database: Database, archive: zipfile.ZipFile, folder: Path) -> list[StoredFilm]:
    with closing(Database(None, folder)) as copy, database.snapshot() as source, copy.transaction() as into:
        _copy_rows(source, into.connection())
        films = stored_films(source)
    archive.write(folder / DATABASE_FILE, DATABASE_FILE, zipfile.ZIP_DEFLATED)
    (folder / DATABASE_FILE).unlink()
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
        with _opened(backup) as archive, _saved_database(archive, backup.parent):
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
def _saved_database(archive: zipfile.ZipFile, room: Path) -> Iterator[Database]:
    """Unpacked inside `room`. An older release's is brought up to date."""
    with scratch_folder(room, "unpacked") as folder:
        try:
            with archive.open(DATABASE_FILE) as packed, (folder / DATABASE_FILE).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            saved = Database(None, folder)
        except NewerDatabaseError:
            raise NewerDatabaseError("The backup was made by a newer Hilum. Upgrade Hilum to open it.") from None
        except UnopenedDatabaseError:  # the fault is this disk's, and the backup may be sound
            raise
        except (KeyError, StoreError, *ZIP_ERRORS) as error:
            if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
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


def _unpack_classifiers(archive: zipfile.ZipFile, home: Path, report: Report) -> None:
    for name in archive.namelist():
        if re.fullmatch(rf"{CLASSIFIERS_FOLDER}/\w[\w.-]*", name):
            (home / CLASSIFIERS_FOLDER).mkdir(exist_ok=True)
            if content := _entry(archive, name):
                write_whole(home / name, content)
            else:
                report(f"{name} is damaged in the backup. Adapt or adopt that classifier again.")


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
    for table in Base.metadata.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
            target.execute(table.insert(), [dict(row) for row in rows])
        counted = table.autoincrement_column
        if counted is not None and target.dialect.name == "postgresql":  # its counters don't follow ids that are given
            target.execute(
                text("SELECT setval(pg_get_serial_sequence(:table, :column), :next, false)"),
                {"table": table.name, "column": counted.name, "next": (target.scalar(func.max(counted)) or 0) + 1},
            )
