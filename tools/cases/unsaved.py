"""Cases with unsaved changes, kept in the home so that a restart loses none of an educator's work."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tools.cases.authoring import CaseInEditing
from tools.cases.case import Case
from tools.cases.film_store import BlankedFilm, BurntInText, sha256
from tools.cases.key import KeyBox
from tools.cases.library import CaseLibrary
from tools.errors import StoreError
from tools.film.files import read_film
from tools.film.geometry import Box
from tools.store.files import write_whole

KEPT_DAYS = 30
TOKEN = re.compile("[0-9a-f]{16}")  # it comes from the page, and becomes a path
_STATE = "state.json"


class _State(BaseModel):
    case: Case
    saved: Case | None
    normal: bool
    suggested: tuple[KeyBox, ...]
    last_finding: str
    showing: str
    loose_boxes: tuple[Box, ...]
    films: dict[str, tuple[BurntInText, str]]  # by hash: its text, and its hash before blanking


class UnsavedCases:
    """Each is a folder, named by its page's token, inside its educator's."""

    def __init__(self, folder: Path, library: CaseLibrary) -> None:
        self._folder, self._library = folder, library

    def keep(self, educator: str, token: str, editing: CaseInEditing) -> None:
        if not editing.changed:
            self.drop(educator, token)
            return
        folder = self._of(educator, token)
        films = {name: (film.text, film.source_sha256) for name, film in editing.unsaved_films.items()}
        state = _State.model_validate(vars(editing) | {"films": films})
        with suppress(OSError, StoreError):  # on a full disk the copy in memory serves, and saving says why it fails
            folder.mkdir(parents=True, exist_ok=True)
            for name, film in editing.unsaved_films.items():
                if not (folder / name).exists():
                    write_whole(folder / name, film.content)
            write_whole(folder / _STATE, state.model_dump_json().encode())
            for file in folder.glob("[0-9a-f]" * 64):
                if file.name not in films:
                    file.unlink()

    def case_ids(self, educator: str) -> dict[str, str]:
        """By token."""
        return {token: state.case.id for token, state in self._states(educator)}

    def load(self, educator: str, token: str) -> CaseInEditing | None:
        state = dict(self._states(educator)).get(token)
        if state is None:
            return None
        folder = self._of(educator, token)
        films = {name: BlankedFilm(read_film(folder / name), *facts) for name, facts in state.films.items()}
        frontal = films.get(state.case.film_sha256)
        film = frontal.film if frontal else self._library.film(self._library.get(state.case.id))
        return CaseInEditing(
            film=film, unsaved_films=films, **{name: value for name, value in state if name != "films"}
        )

    def drop(self, educator: str, token: str) -> None:
        if TOKEN.fullmatch(token):
            shutil.rmtree(self._of(educator, token), ignore_errors=True)

    def expire(self) -> None:
        for folder in self._folder.glob("*/*"):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                    shutil.rmtree(folder)

    def _states(self, educator: str) -> Iterator[tuple[str, _State]]:
        for file in self._of(educator, "").glob(f"*/{_STATE}"):
            with suppress(OSError, ValidationError):
                yield file.parent.name, _State.model_validate_json(file.read_bytes())

    def _of(self, educator: str, token: str) -> Path:
        return self._folder / sha256(educator.encode())[:16] / token
