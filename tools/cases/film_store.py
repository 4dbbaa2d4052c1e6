"""The cases' films, in a folder under their hashes, and what is known of the text in their pixels."""

import hashlib
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from tools.cases.likeness import are_copies, likeness_of
from tools.cases.prepared import discard_prepared
from tools.errors import FilmError, InputError, StoreError
from tools.film.burnt_in import blanked, find_text
from tools.film.files import encode_lossless, read_stored_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.store.database import Database
from tools.store.files import write_whole
from tools.store.tables import FilmRow


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class BurntInText:
    blanked: tuple[Box, ...] = ()
    held: bool = False  # out of exports, until an educator has looked at it
    found: tuple[Box, ...] = ()  # and still in the pixels


@dataclass(frozen=True, eq=False)
class BlankedFilm:
    """A film as it is stored: the pixels alone, without the header, the file's name or burnt-in text."""

    film: Film
    text: BurntInText
    source_sha256: str  # that it would have had with nothing blanked

    @classmethod
    def of(cls, film: Film, boxes: Sequence[Box], held: bool = False) -> "BlankedFilm":
        return cls(blanked(film, boxes), BurntInText(tuple(boxes), held), sha256(encode_lossless(film)))

    @cached_property
    def content(self) -> bytes:
        return encode_lossless(self.film)

    @cached_property
    def sha256(self) -> str:
        return sha256(self.content)

    def blanked_more(self, boxes: Sequence[Box]) -> "BlankedFilm":
        return BlankedFilm(blanked(self.film, boxes), BurntInText((*self.text.blanked, *boxes)), self.source_sha256)


def fit_to_store(film: Film) -> BlankedFilm:
    """Held for review if its header says that it has text, and none is found."""
    if film.notice:
        raise InputError(f"This image is marked '{film.notice}', so it can't be taught as a patient's film.")
    if film.refusal:
        raise InputError(film.refusal)
    boxes = find_text(film)
    return BlankedFilm.of(film, boxes, held=film.declares_text and not boxes)


class FilmStore:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database, self._folder = database, folder
        self._comparing = threading.Lock()  # or each of a class would decode every film that is new
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, film_sha256: str) -> Path:
        return self._folder / film_sha256

    def discard(self, film_sha256: str) -> None:
        self.path(film_sha256).unlink(missing_ok=True)
        discard_prepared(self.path(film_sha256))

    def read(self, film_sha256: str) -> Film:
        return read_stored_film(self.path(film_sha256))

    def keep(self, film: BlankedFilm | bytes) -> str:
        """Returns the hash by which a case names it. Bytes are kept as they are, and count as not yet searched."""
        if isinstance(film, bytes):
            write_whole(self.path(sha256(film)), film)
            return sha256(film)
        with self._row(film.sha256) as row:
            row.successor, row.blanked = None, _as_lists(film.text.blanked) or row.blanked
            row.text = "held" if film.text.held and row.text != "clear" else "clear"
        write_whole(self.path(film.sha256), film.content)
        if not self.path(film.source_sha256).exists():
            with self._row(film.source_sha256) as row:
                row.successor = film.sha256
        return film.sha256

    def standing_for(self, film_sha256: str) -> str:
        """The hash of this film as it has since been blanked. Empty if it has been deleted."""
        with self._database.transaction() as session:
            while (row := session.get(FilmRow, film_sha256)) and row.successor not in (None, film_sha256):
                film_sha256 = row.successor or ""
        return film_sha256

    def texts(self) -> dict[str, BurntInText]:
        """Of the films that have been searched."""
        query = select(FilmRow.sha256, FilmRow.blanked, FilmRow.text, FilmRow.found).where(FilmRow.text.is_not(None))
        with self._database.transaction() as session:
            return {
                film: BurntInText(_as_boxes(blanked), text == "held", _as_boxes(found))
                for film, blanked, text, found in session.execute(query)
            }

    def text_in(self, film_sha256: str) -> BurntInText:
        """A film that an earlier release stored is searched the first time, and isn't altered."""
        with self._database.transaction() as session:
            row = session.get(FilmRow, film_sha256)
        if row is None or row.text is None:
            found = find_text(self.read(film_sha256))
            with self._row(film_sha256) as row:
                if row.text is None:
                    row.text, row.found = "held" if found else "clear", _as_lists(found)
        return BurntInText(_as_boxes(row.blanked), row.text == "held", _as_boxes(row.found))

    def pass_review(self, film_sha256: str) -> None:
        """An educator has found that nothing in it identifies anyone."""
        with self._row(film_sha256) as row:
            row.text, row.found = "clear", []

    def copies(self, among: set[str], of: set[str]) -> set[str]:
        with self._comparing:
            known = self._likenesses(among | of)
        among_known = sorted(among & known.keys())
        verdicts = are_copies([known[film] for film in among_known], [known[film] for film in of & known.keys()])
        return {film for film, is_copy in zip(among_known, verdicts, strict=True) if is_copy}

    def _likenesses(self, films: set[str]) -> dict[str, bytes]:
        with self._database.transaction() as session:
            rows = session.execute(select(FilmRow.sha256, FilmRow.likeness))
            known = {film: likeness for film, likeness in rows if likeness and film in films}
        for film in films - known.keys():
            with suppress(FilmError, StoreError):  # a lost film can't be shown, and a full disk only costs time
                known[film] = likeness_of(self.read(film))
                with self._row(film) as row:
                    row.likeness = known[film]
        return known

    @contextmanager
    def _row(self, film_sha256: str) -> Iterator[FilmRow]:
        with suppress(IntegrityError), self._database.transaction() as session:
            session.add(FilmRow(sha256=film_sha256))
        with self._database.transaction() as session:
            yield session.get_one(FilmRow, film_sha256)


def _as_lists(boxes: Iterable[Box]) -> list[list[float]]:
    return [list(map(float, box)) for box in boxes]


def _as_boxes(lists: Iterable[list[float]]) -> tuple[Box, ...]:
    return tuple(Box(*corners) for corners in lists)
