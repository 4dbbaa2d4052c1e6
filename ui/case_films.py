"""Cases' films as a browser gets them. Each is encoded once, for everyone, and no visitor holds its pixels.

Normal and abnormal films come from different sources, so their compressed sizes would tell which is which. Here the
size depends on nothing but a film's width and height.
"""

import io
import json
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from PIL import Image

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.cases.prepared import Parts, Prepared
from tools.film.files import encode_png
from tools.film.geometry import Box, Pixels, shape_within
from tools.film.notices import SIMULATED_NOTICE
from ui.scenes import DISPLAY_PX, displayed
from ui.server.media import MediaItem
from ui.server.memory import return_freed_memory

FIRST_VIEW_PX = 1536  # more than a laptop's viewer shows without zooming
FIRST_VIEW_BYTES = 390_000  # 100 learners then wait 6 s on 50 Mbit/s of shared wifi
JPEG_QUALITIES = (95, 92, 88, 80, 60, 30, 10)
LARGE_FILM_PX = 2 * 10**6
MOST_WHOLE_BYTES = 50 * 10**6  # past it, the least recently shown is encoded again

_PADDING = secrets.token_bytes(FIRST_VIEW_BYTES)  # random, so that a proxy's compression can't take it off
_decoding = threading.Semaphore(2)  # which bounds the memory that large films take


@dataclass(frozen=True)
class Encoded:
    content: bytes
    width: int  # the film's own
    height: int
    spacing_mm: tuple[float, float] | None


class _WholeFilms:
    """Those that were last zoomed in on. They are too large to keep on disk for every case."""

    def __init__(self) -> None:
        self._films: OrderedDict[Hashable, Encoded] = OrderedDict()
        self._lock = threading.Lock()
        self._encoding = threading.Lock()  # a class asks for the same films at once

    def get(self, key: Hashable, encode: Callable[[], Encoded]) -> Encoded:
        if known := self._known(key):
            return known
        with self._encoding:
            encoded = self._known(key) or encode()
            with self._lock:
                self._films[key] = encoded
                while sum(len(each.content) for each in self._films.values()) > MOST_WHOLE_BYTES:
                    self._films.popitem(last=False)
            return encoded

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._films.pop(key, None)

    def _known(self, key: Hashable) -> Encoded | None:
        with self._lock:
            if key in self._films:
                self._films.move_to_end(key)
            return self._films.get(key)


_whole_films = _WholeFilms()


@dataclass(frozen=True)
class CaseFilm:
    """One film of a case, with any boxes and notice to burn into it."""

    library: CaseLibrary
    case: Case
    film_sha256: str
    boxes: tuple[Box, ...] = ()
    notice: str = ""

    def first_view(self) -> Encoded:
        def make() -> Parts:
            view = self._encoded(FIRST_VIEW_PX, first_view_jpeg)
            return {"about": json.dumps([view.width, view.height, view.spacing_mm]).encode(), "jpeg": view.content}

        name = "view" + "-keyed" * bool(self.boxes) + "-stamped" * bool(self._stamp)
        inputs = self.boxes, self._stamp, FIRST_VIEW_PX, FIRST_VIEW_BYTES
        kept = Prepared(self.library.films.path(self.film_sha256), name, inputs).get(make, "about", "jpeg")
        width, height, spacing_mm = json.loads(kept["about"])
        size = _room_for(shape_within((height, width), min(FIRST_VIEW_PX, max(height, width))))
        padded = kept["jpeg"] + _PADDING[len(kept["jpeg"]) : size]
        return Encoded(padded, width, height, spacing_mm and tuple(spacing_mm))

    def whole(self) -> Encoded:
        path = self.library.films.path(self.film_sha256)
        key = path, self.boxes, self.notice
        if not path.exists():  # it has been blanked or deleted, which reading it will say
            _whole_films.forget(key)
        as_png = partial(encode_png, notice=self._stamp, compress=False)
        return _whole_films.get(key, lambda: self._encoded(DISPLAY_PX, as_png))

    def media(self) -> MediaItem:
        return MediaItem(lambda: self.whole().content, first_view=lambda: self.first_view().content)

    def cacheable_media(self) -> MediaItem:
        return replace(self.media(), cacheable=True)

    @property
    def _stamp(self) -> str:
        simulated = self.case.origin == "simulated" and self.film_sha256 == self.case.film_sha256
        return self.notice or (SIMULATED_NOTICE if simulated else "")

    def _encoded(self, longest_px: int, encode: Callable[[Pixels], bytes]) -> Encoded:
        with _decoding:
            film = self.library.read(self.case, self.film_sha256)
            content = encode(displayed(film.pixels, longest_px, self.boxes, self._stamp))
            encoded = Encoded(content, film.width, film.height, film.spacing_mm)
            del film
        if encoded.width * encoded.height > LARGE_FILM_PX:
            return_freed_memory()
        return encoded


def first_view_jpeg(pixels: Pixels) -> bytes:
    """At the best quality that fits."""
    image = Image.fromarray(pixels)
    for quality in JPEG_QUALITIES:
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=quality)
        if buffer.tell() <= _room_for(pixels.shape):
            break
    return buffer.getvalue()


def _room_for(shape: tuple[int, ...]) -> int:
    return min(FIRST_VIEW_BYTES, shape[0] * shape[1] // 2)
