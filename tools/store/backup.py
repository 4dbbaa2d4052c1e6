"""One zip of all that can't be made again: the database, as SQLite whatever the host uses, and the films."""

import hashlib
import re
import secrets
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from sqlalchemy import Connection, delete, func, select, text

from tools.errors import InputError, StoreError
from tools.store.database import DATABASE_FILE, Database
from tools.store.files import FILMS_FOLDER, KEY_FILE, write_whole
from tools.store.tables import AccountRow, CaseRow, CaseSetRow, LearnerRow, Table

ROWS_AT_ONCE = 500
_FILM_ENTRY = re.compile(rf"{FILMS_FOLDER}/([0-9a-f]{{64}})")


def back_up(database: Database, home: Path, target: Path) -> int:
    """Safe while the app is running. Returns the number of films."""
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")  # a failure spares an earlier backup
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Database(None, Path(folder))
            with database.snapshot() as source, copy.transaction() as session:
                _copy_rows(source, session.connection())
                films = sorted(set(session.scalars(select(CaseRow.film_sha256))))
            copy.close()
            partial.touch(mode=0o600)  # it holds password hashes and the cookie key
            with zipfile.ZipFile(partial, "w") as archive:
                archive.write(Path(folder, DATABASE_FILE), DATABASE_FILE, zipfile.ZIP_DEFLATED)
                for name in (*(f"{FILMS_FOLDER}/{film}" for film in films), *[KEY_FILE] * (home / KEY_FILE).exists()):
                    archive.write(home / name, name)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return len(films)


def restore(database: Database, home: Path, backup: Path) -> int:
    """Into a home with nothing of anyone's in it. Returns the number of films."""
    with database.transaction() as session:
        authored = select(CaseRow.id).where((CaseRow.origin == "added") | (CaseRow.revision > 1))
        if any(
            session.scalar(query.limit(1)) for query in (authored, *map(select, (LearnerRow, AccountRow, CaseSetRow)))
        ):
            raise InputError(
                "This Hilum already has accounts, records or cases, which restoring would replace. "
                "Restore into a new HILUM_HOME, and a new database if HILUM_DATABASE_URL is set."
            )
    try:
        with zipfile.ZipFile(backup) as archive, tempfile.TemporaryDirectory() as folder:
            with archive.open(DATABASE_FILE) as packed, Path(folder, DATABASE_FILE).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            saved = Database(None, Path(folder))  # which also brings an older release's backup up to date
            films = _unpack_films(archive, home)
            with saved.snapshot() as source, database.transaction() as session:
                if set(source.scalars(select(CaseRow.film_sha256))) - films:
                    raise InputError("The backup lacks some of its films, so nothing was restored.")
                session.execute(delete(CaseRow))
                _copy_rows(source, session.connection())
                if KEY_FILE in archive.namelist():
                    write_whole(home / KEY_FILE, archive.read(KEY_FILE))
            saved.close()
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError):
        raise InputError("That isn't a whole backup from `hilum backup`, so nothing was restored.") from None
    return len(films)


def _unpack_films(archive: zipfile.ZipFile, home: Path) -> set[str]:
    (home / FILMS_FOLDER).mkdir(exist_ok=True)
    films = {entry[1] for name in archive.namelist() if (entry := _FILM_ENTRY.fullmatch(name))}
    for film in films:
        content = archive.read(f"{FILMS_FOLDER}/{film}")
        if hashlib.sha256(content).hexdigest() != film:
            raise StoreError(f"A film in the backup is damaged ({film[:12]}), so nothing was restored.")
        write_whole(home / FILMS_FOLDER / film, content)
    return films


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
