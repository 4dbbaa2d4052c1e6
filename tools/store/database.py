"""Opens the database and brings its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import URL, Connection, create_engine, event, text
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.orm import Session

from tools.errors import InputError, StoreError
from tools.store.quick_read import Query, QuickRead

DATABASE_FILE = "hilum.db"
MIGRATION_LOCK = 0x68696C75  # any number that every Hilum agrees on
BUSY_TIMEOUT_MS = 15_000
_MIGRATIONS = files("tools.store") / "migrations"
RESTORE_ADVICE = "Stop Hilum, keep a copy of it, and restore the last backup into a new HILUM_HOME (`hilum restore`)."


class NewerDatabaseError(StoreError):
    """Its schema is from a later release."""


class UnopenedDatabaseError(StoreError):
    """It can't be reached or written to, and isn't known to be damaged."""


class _Session(Session):
    wrote = False


@event.listens_for(_Session, "after_flush")
def _note_write(session: _Session, _context: object) -> None:
    session.wrote = True


class Database:
    def __init__(self, url: str | None, home: Path) -> None:
        self.write_fault = ""  # why the last write failed, until one succeeds
        self.damage = ""  # what a read or a write has found to be corrupt
        self.place = "The database that HILUM_DATABASE_URL names" if url else f"The database {home / DATABASE_FILE}"
        self._deleted = False  # and the write-ahead log may still hold the text
        self._quick: WeakKeyDictionary[object, QuickRead] = WeakKeyDictionary()
        try:
            self.engine = create_engine(
                url or URL.create("sqlite", database=str(home / DATABASE_FILE)),
                hide_parameters=True,
                pool_pre_ping=bool(url),
                # Or a busy class would keep opening new connections. The last one used has the warmest cache.
                **({} if url else {"pool_size": 15, "max_overflow": -1, "pool_use_lifo": True}),
            )
        except ImportError:
            raise StoreError(
                "HILUM_DATABASE_URL needs a driver. For PostgreSQL, install Hilum's `postgres` extra."
            ) from None
        except (ArgumentError, ValueError):  # their messages would repeat the password
            raise StoreError(
                "HILUM_DATABASE_URL isn't a database URL, such as postgresql://hilum@host/hilum."
            ) from None
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        if self.is_sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
            event.listen(self.engine, "after_cursor_execute", _note_deletion)
            _refuse_if_emptied(Path(self.engine.url.database or ""))
        if not self._is_up_to_date():
            self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        with self._explained(), _Session(self.engine, expire_on_commit=False) as session, session.begin():
            connection_notes = session.connection().info
            yield session
            session.flush()
            deleted = connection_notes.pop("deleted", False)
        if session.wrote:
            self.write_fault = ""
        if deleted or self._deleted:
            self._empty_log(wait_ms=2000 if deleted else 0)

    def read(self, query: Query, **values: object) -> Sequence[Any]:
        """Named tuples, for what every request asks. Build the query once, as each new one is compiled."""
        with self._explained():
            if self.is_sqlite:
                quick = self._quick.get(query) or self._quick.setdefault(query, QuickRead(query, self.engine.dialect))
                if quick.possible:
                    # A fault recurs below, where SQLAlchemy sorts it into its kind.
                    with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as pooled:
                        return quick.rows(pooled.driver_connection, values)
            with self.engine.connect() as connection:
                return connection.execute(query, values).all()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DataError:
            raise InputError(
                "That text holds a character that the database can't keep, so it was not saved."
            ) from None
        except DBAPIError as error:
            if _is_damage(error):
                self.damage = _cause(error)
                raise StoreError(
                    f"The database is damaged ({self.damage}), so this was not done. The host should run "
                    "`hilum doctor`, and restore a backup."
                ) from error
            self.write_fault = _cause(error)
            raise StoreError(
                f"The database can't be used ({self.write_fault}), so this was not saved. All earlier work is safe. "
                "The disk may be full, or the database out of reach."
            ) from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every read sees the same moment, whatever is written meanwhile."""
        try:
            with self.engine.connect() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN")
                else:
                    connection.execution_options(isolation_level="REPEATABLE READ")
                yield connection
        except DBAPIError as error:
            raise self._unusable(error, "read") from error

    def close(self) -> None:
        self.engine.dispose()

    def _empty_log(self, wait_ms: int) -> None:
        """secure_delete wipes the database, but not its log. While a backup reads, a later transaction tries again."""
        self._deleted = True
        with suppress(DBAPIError), self.engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={wait_ms}")
            try:
                self._deleted = bool(connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar())
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_TIMEOUT_MS}")

    def _unusable(self, error: SQLAlchemyError, verb: str) -> StoreError:
        if _is_damage(error):
            return StoreError(f"{self.place} is damaged ({_cause(error)}). {RESTORE_ADVICE}")
        return UnopenedDatabaseError(f"{self.place} can't be {verb}: {_cause(error)}.")

    def _is_up_to_date(self) -> bool:
        latest = max(file.name[:4] for file in (_MIGRATIONS / "versions").iterdir() if file.name[:4].isdecimal())
        try:
            with self.engine.connect() as connection:
                return connection.scalar(text("SELECT version_num FROM alembic_version")) == latest
        except SQLAlchemyError:  # it is new, or migrating it will say what is wrong
            return False

    def _migrate(self) -> None:
        from alembic import command, config, util  # it takes a tenth of a quick command's time to import

        settings = config.Config()
        settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        try:
            with self.engine.begin() as connection:
                # One process migrates while the others wait, and a migration that is cut short leaves no trace.
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
                )
                settings.attributes["connection"] = connection
                command.upgrade(settings, "head")
        except util.CommandError:
            raise NewerDatabaseError(f"{self.place} was written by a newer Hilum. Upgrade Hilum to open it.") from None
        except SQLAlchemyError as error:
            raise self._unusable(error, "opened") from error


def _cause(error: SQLAlchemyError) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _is_damage(error: SQLAlchemyError) -> bool:
    original = getattr(error, "orig", None)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    # PostgreSQL's are data_corrupted, index_corrupted and undefined_table.
    is_corrupt = code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002", "42P01"))
    return is_corrupt or _cause(error).startswith("no such table")


def _refuse_if_emptied(path: Path) -> None:
    """SQLite takes a file of no bytes for a new database."""
    for _ in range(10):
        if not path.is_file() or path.stat().st_size:
            return
        time.sleep(0.1)  # another process may be making it
    raise StoreError(
        f"The database {path} is empty (0 bytes), so what it held is lost. Delete that file, then restore the last "
        "backup (`hilum restore`) or start afresh."
    )


def _note_deletion(connection: Connection, cursor: Any, statement: str, *_: object) -> None:
    if statement.startswith("DELETE") and cursor.rowcount > 0:
        connection.info["deleted"] = True


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in (
        f"busy_timeout={BUSY_TIMEOUT_MS}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
