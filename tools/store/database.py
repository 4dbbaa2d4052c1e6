"""Opens the database and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.orm import Session

from tools.errors import InputError, StoreError

DATABASE_FILE = "hilum.db"
MIGRATION_LOCK = 0x68696C75  # any number that every Hilum agrees on


class Database:
    def __init__(self, url: str | None, home: Path) -> None:
        self.write_fault = ""  # why the last write failed, until one succeeds
        try:
            self.engine = create_engine(
                url or URL.create("sqlite", database=str(home / DATABASE_FILE)),
                hide_parameters=True,
                pool_pre_ping=bool(url),
            )
        except ImportError:
            raise StoreError(
                "HILUM_DATABASE_URL needs a driver. For PostgreSQL, install Hilum's `postgres` extra."
            ) from None
        except (ArgumentError, ValueError):  # their messages would repeat the password
            raise StoreError(
                "HILUM_DATABASE_URL isn't a database URL, such as postgresql://hilum@host/hilum."
            ) from None
        self._sqlite = self.engine.dialect.name == "sqlite"
        if self._sqlite:
            event.listen(self.engine, "connect", _configure_sqlite)
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        writes: list[bool] = []
        try:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                event.listen(session, "after_flush", lambda *_: writes.append(True))
                yield session
        except IntegrityError:
            raise
        except DataError:
            raise InputError(
                "That text holds a character that the database can't keep, so it was not saved."
            ) from None
        except DBAPIError as error:
            self.write_fault = str(error.orig).partition("\n")[0]
            raise StoreError(
                f"The database can't be used ({self.write_fault}), so this was not saved. All earlier work is safe. "
                "The disk may be full."
            ) from error
        if writes:
            self.write_fault = ""

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every read sees the same moment, whatever is written meanwhile."""
        with self.engine.connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(files("tools.store") / "migrations").replace("%", "%%"))
        try:
            with self.engine.begin() as connection:
                # One process migrates while the others wait, and a migration that is cut short leaves no trace.
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE" if self._sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
                )
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise StoreError("The database was written by a newer Hilum. Upgrade Hilum to open it.") from None
        except SQLAlchemyError as error:
            raise StoreError(f"The database can't be opened: {getattr(error, 'orig', error)}.") from error


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in (
        "busy_timeout=15000",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
        "secure_delete=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
