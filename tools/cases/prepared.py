"""What has been worked out from a stored film, kept on disk so that it is worked out once for everyone.

All of it can be made again, so a backup leaves it out. It may show the film, so it is deleted with the film.
"""

import hashlib
import io
import shutil
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tools.errors import StoreError
from tools.store.files import PREPARED_FOLDER, write_whole

Parts = Mapping[str, bytes]


class Prepared:
    """One thing that is made from a film, as named parts. They are kept in a zip, whose checksums reveal damage."""

    def __init__(self, film: Path, name: str, inputs: object) -> None:
        """`inputs` is all else that it depends on. When their `repr` changes, it is made again."""
        self._film, self._name = film, name
        self._path = _folder_of(film) / f"{name}.{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}.zip"

    def find(self, *parts: str) -> Parts | None:
        """None if it hasn't been made, or is damaged, or its film has gone."""
        with suppress(OSError, KeyError, ValueError, EOFError, RuntimeError, BadZipFile), ZipFile(self._path) as kept:
            if self._film.exists():
                return {part: kept.read(part) for part in parts}
        return None

    def get(self, make: Callable[[], Parts], *parts: str) -> Parts:
        """When a class asks together, one makes it and the rest wait."""
        if found := self.find(*parts):
            return found
        with _turn_at(self._path):
            if found := self.find(*parts):
                return found
            made = make()
            with suppress(OSError, StoreError):  # a full disk only costs time
                self._keep(made)
            return made

    def _keep(self, parts: Parts) -> None:
        content = io.BytesIO()
        with ZipFile(content, "w") as kept:
            for name, part in parts.items():
                kept.writestr(name, part)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        for outdated in self._path.parent.glob(f"{self._name}.*.zip"):
            outdated.unlink()
        write_whole(self._path, content.getvalue())
        if not self._film.exists():  # it was deleted meanwhile
            discard_prepared(self._film)


def discard_prepared(film: Path) -> None:
    shutil.rmtree(_folder_of(film), ignore_errors=True)


def discard_orphans(films_folder: Path) -> None:
    """Deletes what a process left behind if it was killed while it deleted a film."""
    for folder in films_folder.with_name(PREPARED_FOLDER).glob("*"):
        if not (film := films_folder / folder.name).exists():
            discard_prepared(film)


def _folder_of(film: Path) -> Path:
    return film.parent.with_name(PREPARED_FOLDER) / film.name


@lru_cache(maxsize=256)
def _turn_at(_path: Path) -> threading.Lock:
    return threading.Lock()
