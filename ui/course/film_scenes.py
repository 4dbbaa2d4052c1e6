"""A case in the viewer. Each stored film is encoded once, for everyone, and no visitor holds its pixels."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.cases.case import FILM_FIELDS, Case, FilmRole
from tools.cases.library import CaseLibrary
from tools.errors import InputError
from tools.film.film import Film
from tools.findings.vocabulary import name_of
from ui.scenes import COLOURS, Layer, Pane, Scene, film_item
from ui.server.media import MediaItem
from ui.server.visitors import Visitor

LEARNERS_COLOUR = "#56c4ff"
MOST_ENCODED_BYTES = 100 * 10**6  # about 60 films from DICOM; past it, the least recently shown is encoded again


@dataclass(frozen=True)
class _Encoded:
    png: bytes
    width: int
    height: int
    spacing_mm: tuple[float, float] | None


class _EncodedFilms:
    def __init__(self) -> None:
        self._films: OrderedDict[Path, _Encoded] = OrderedDict()
        self._lock = threading.Lock()
        # A class asks for the same films at once. One decodes each while the rest wait, which also bounds the memory.
        self._decoding = [threading.Lock() for _ in range(4)]

    def get(self, library: CaseLibrary, case: Case, film_sha256: str) -> _Encoded:
        path = library.films.path(film_sha256)
        if known := self._known(path):
            return known
        with self._decoding[hash(path) % len(self._decoding)]:
            if known := self._known(path):
                return known
            film = library.read(case, film_sha256)
            encoded = _Encoded(film_item(film.pixels).render(), film.width, film.height, film.spacing_mm)
            with self._lock:
                self._films[path] = encoded
                while sum(len(each.png) for each in self._films.values()) > MOST_ENCODED_BYTES:
                    self._films.popitem(last=False)
            return encoded

    def _known(self, path: Path) -> _Encoded | None:
        exists = path.exists()  # or else it has been blanked or deleted
        with self._lock:
            if (known := self._films.pop(path, None)) and exists:
                self._films[path] = known
                return known
        return None


_encoded = _EncodedFilms()


def case_scene(
    visitor: Visitor,
    library: CaseLibrary,
    case: Case,
    token: str,
    unsaved: Mapping[str, Film] | None = None,
    alone: FilmRole | None = None,
    **options: Any,
) -> Scene:
    """The frontal film with the others beside it, or one film `alone`. `unsaved` are an editor's films, by hash."""

    def shown(film_sha256: str) -> tuple[str, _Encoded | Film]:
        if film := (unsaved or {}).get(film_sha256):
            return visitor.media.url(film_sha256, _while_it_lasts(film)), film
        item = MediaItem(lambda: _encoded.get(library, case, film_sha256).png)
        return visitor.media.url(film_sha256, item), _encoded.get(library, case, film_sha256)

    if alone:
        image, film = shown(getattr(case, FILM_FIELDS[alone]))
        return Scene(token, image, film.width, film.height, **options)
    beside = []
    if case.prior_sha256:
        image, film = shown(case.prior_sha256)
        label = f"Prior, {case.prior_interval}" if case.prior_interval else "Prior"
        beside.append(Pane(label, image, film.width, film.height))
    if case.lateral_sha256:
        image, film = shown(case.lateral_sha256)
        beside.append(Pane("Lateral", image, film.width, film.height, linked=False))
    image, film = shown(case.film_sha256)
    spacing_mm = (case.spacing_mm[0], case.spacing_mm[1]) if case.spacing_mm else film.spacing_mm
    return Scene(token, image, film.width, film.height, spacing_mm, sides=True, beside=beside, **options)


def key_layers(case: Case, prefix: str = "Key: ") -> list[Layer]:
    return [
        Layer(
            prefix + name_of(finding),
            COLOURS[number % len(COLOURS)],
            [entry.box.as_list() for entry in case.key if entry.finding == finding],
        )
        for number, finding in enumerate(case.findings)
    ]


def boxes_layer(label: str, boxes: Sequence[Sequence[float]], colour: str = LEARNERS_COLOUR) -> list[Layer]:
    return [Layer(label, colour, [list(box) for box in boxes], dashed=True)] if boxes else []


def _while_it_lasts(film: Film) -> MediaItem:
    reference = weakref.ref(film)

    def render() -> bytes:
        if held := reference():
            return film_item(held.pixels).render()
        raise InputError("That film is no longer open.")

    return MediaItem(render)
