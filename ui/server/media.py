"""Images and downloads that only their visitor can fetch."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class MediaItem:
    render: Callable[[], bytes]
    content_type: str = "image/png"
    download_name: str | None = None
    cacheable: bool = False  # never for an upload, which would outlive its deletion in the browser's cache


class MediaStore:
    """Images and downloads under random ids. They are rendered when fetched, and go when their media does."""

    def __init__(self) -> None:
        self.items: dict[str, MediaItem] = {}
        self._ids: dict[Hashable, str] = {}

    def url(self, key: Hashable, item: MediaItem) -> str:
        identifier = self._ids.setdefault(key, secrets.token_urlsafe(16))
        self.items[identifier] = item
        return f"media/{identifier}"

    def discard(self, key: Hashable) -> None:
        self.items.pop(self._ids.pop(key, ""), None)
