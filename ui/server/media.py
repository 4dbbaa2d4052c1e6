"""Images and downloads that only their visitor can fetch."""

import os
import secrets
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import BinaryIO

PIECE_BYTES = 2**20
SENT_BYTES = 2**18


@dataclass(frozen=True)
class MediaItem:
    render: Callable[[], bytes] = bytes
    content_type: str = "image/png"
    download_name: str | None = None
    cacheable: bool = False  # never for an upload, which would outlive its deletion in the browser's cache
    write: Callable[[BinaryIO], object] | None = None  # in place of `render`, for what is too large for memory
    first_view: Callable[[], bytes] | None = None  # a smaller JPEG, which the viewer shows until the user looks closer


class MediaStore:
    """Images and downloads under random ids. They are rendered when fetched, and go when the store does."""

    def __init__(self) -> None:
        self.items: dict[str, MediaItem] = {}
        self._ids: dict[Hashable, str] = {}

    def url(self, key: Hashable, item: MediaItem) -> str:
        identifier = self._ids.setdefault(key, secrets.token_urlsafe(16))
        self.items[identifier] = item
        return f"media/{identifier}"


async def in_pieces(content: bytes) -> AsyncIterator[bytes]:
    """Sent whole, it would be copied for each connection, and held until the slowest had taken it."""
    for start in range(0, len(content), SENT_BYTES):
        yield content[start : start + SENT_BYTES]


def streamed(write: Callable[[BinaryIO], object]) -> Iterator[bytes]:
    """What `write` writes, as it does. If it fails, so does the download, which then isn't taken for a whole one."""
    reading, writing = os.pipe()

    def fill() -> None:
        with os.fdopen(writing, "wb") as pipe:
            write(pipe)

    with ThreadPoolExecutor(1) as pool, os.fdopen(reading, "rb") as pipe:
        filled = pool.submit(fill)
        yield from iter(lambda: pipe.read(PIECE_BYTES), b"")
        filled.result()
