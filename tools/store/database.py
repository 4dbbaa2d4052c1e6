"""Opens the database and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError
from sqlalchemy.orm import Session

from tools.errors import StoreError


class Database:
    def __init__(self, url: str | None, home: Path) -> None:
        try:
            self.engine = create_engine(
                url or URL.create("sqlite", database=str(home / "hilum.db")), hide_parameters=True
            )
        except (ArgumentError, ImportError) as error:
            raise StoreError(f"HILUM_DATABASE_URL can't be used: {error}") from None
        if self.engine.dialect.name == "sqlite":
            event.listen(self.engine, "connect", _configure_sqlite)
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                yield session
        except OperationalError as error:
            raise StoreError(f"The database can't be used, so this was not saved: {error.orig}.") from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(files("tools.store") / "migrations").replace("%", "%%"))
        try:
            with self.engine.begin() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise StoreError("The database was written by a newer Hilum. Upgrade Hilum to open it.") from None
        except SQLAlchemyError as error:
            raise StoreError(f"The database can't be opened: {getattr(error, 'orig', error)}.") from error


def _configure_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("busy_timeout=15000", "journal_mode=WAL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
