"""Cases' films as a browser gets them. Each is encoded once, for everyone, and no visitor holds its pixels.

Normal and abnormal films come from different sources, so their compressed sizes would tell which is which. Here the
size depends on nothing but a film's width and height.
"""

import io
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from PIL import Image

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.film.files import encode_png
from tools.film.geometry import Box, Pixels
from tools.film.notices import SIMULATED_NOTICE
from ui.scenes import DISPLAY_PX, displayed
from ui.server.media import MediaItem
from ui.server.memory import return_freed_memory

FIRST_VIEW_PX = 1536  # more than a laptop's viewer shows without zooming
FIRST_VIEW_BYTES = 390_000  # 100 learners then wait 6 s on 50 Mbit/s of shared wifi
JPEG_QUALITIES = (95, 92, 88, 80, 60, 30, 10)
LARGE_FILM_PX = 2 * 10**6
MOST_ENCODED_BYTES = 100 * 10**6  # past it, the least recently shown is encoded again


@dataclass(frozen=True)
class Encoded:
    content: bytes
    width: int  # the film's own
    height: int
    spacing_mm: tuple[float, float] | None


class _Cache:
    def __init__(self) -> None:
        self._films: OrderedDict[Hashable, Encoded] = OrderedDict()
        self._lock = threading.Lock()
        # A class asks for the same films at once. One decodes each while the rest wait, which also bounds the memory.
        self._decoding = [threading.Lock() for _ in range(2)]

    def get(self, key: Hashable, encode: Callable[[], Encoded]) -> Encoded:
        if known := self._known(key):
            return known
        with self._decoding[hash(key) % len(self._decoding)]:
            if known := self._known(key):
                return known
            encoded = encode()
            if encoded.width * encoded.height > LARGE_FILM_PX:
                return_freed_memory()
            with self._lock:
                self._films[key] = encoded
                while sum(len(each.content) for each in self._films.values()) > MOST_ENCODED_BYTES:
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


_cache = _Cache()


@dataclass(frozen=True)
class CaseFilm:
    """One film of a case, with any boxes and notice to burn into it."""

    library: CaseLibrary
    case: Case
    film_sha256: str
    boxes: tuple[Box, ...] = ()
    notice: str = ""

    def first_view(self) -> Encoded:
        return self._encoded(FIRST_VIEW_PX, _padded_jpeg)

    def whole(self) -> Encoded:
        return self._encoded(DISPLAY_PX, partial(encode_png, notice=self._stamp, compress=False))

    def media(self) -> MediaItem:
        return MediaItem(lambda: self.whole().content, first_view=lambda: self.first_view().content)

    def cacheable_media(self) -> MediaItem:
        return replace(self.media(), cacheable=True)

    @property
    def _stamp(self) -> str:
        simulated = self.case.origin == "simulated" and self.film_sha256 == self.case.film_sha256
        return self.notice or (SIMULATED_NOTICE if simulated else "")

    def _encoded(self, longest_px: int, encode: Callable[[Pixels], bytes]) -> Encoded:
        def work() -> Encoded:
            film = self.library.read(self.case, self.film_sha256)
            content = encode(displayed(film.pixels, longest_px, self.boxes, self._stamp))
            return Encoded(content, film.width, film.height, film.spacing_mm)

        path = self.library.films.path(self.film_sha256)
        key = path, longest_px, self.boxes, self.notice
        if not path.exists():  # it has been blanked or deleted, which reading it will say
            _cache.forget(key)
        return _cache.get(key, work)


def _padded_jpeg(pixels: Pixels) -> bytes:
    """The best quality that fits. The padding is random, so that a proxy's compression can't take it off."""
    image = Image.fromarray(pixels)
    size = min(FIRST_VIEW_BYTES, image.width * image.height // 2)
    for quality in JPEG_QUALITIES:
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=quality)
        if buffer.tell() <= size:
            break
    return buffer.getvalue() + secrets.token_bytes(max(0, size - buffer.tell()))
