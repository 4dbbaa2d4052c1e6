"""The page, its scripts and its styles, packed once and served from memory. Each browser asks for about 90 of them."""

import gzip
import hashlib
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_PACKED = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
_GZIPPED = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
_OF_THE_ADDRESS = (b"host", b"x-forwarded-host", b"x-forwarded-proto", b"x-gradio-")
LEVEL = 5  # of gzip
MOST_PAGES = 16


class PackedFiles(StaticFiles):
    def __init__(self, folder: Path, named_by_content: bool = False) -> None:
        """A browser may keep for good the files whose names change with their content. It checks the others."""
        super().__init__(directory=folder)
        self._cache_control = "public, max-age=31536000, immutable" if named_by_content else "no-cache"
        self._files = {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.suffix in _PACKED}

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = self._files.get(path)
        if not (file and scope["method"] == "GET" and _takes_gzip(scope)):
            return await super().get_response(path, scope)
        content, etag = _packed(file, file.stat().st_mtime_ns)
        headers = {"Cache-Control": self._cache_control, "ETag": etag}
        if etag in Headers(scope=scope).get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, media_type=_PACKED[file.suffix], headers=headers | _GZIPPED)


@lru_cache(maxsize=512)
def _packed(file: Path, _changed_at: int) -> tuple[bytes, str]:
    content = gzip.compress(file.read_bytes(), LEVEL, mtime=0)
    return content, f'"{hashlib.sha256(content).hexdigest()[:20]}"'


class PackedPage:
    """Keeps Gradio's page and theme, which it would build again for each visitor. It goes behind the guard."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._kept: dict[Hashable, tuple[bytes, str]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if not (path in ("/", "/theme.css") and scope["method"] == "GET" and _takes_gzip(scope)):
            return await self._app(scope, receive, send)
        # The page holds its own address, which Gradio works out from these.
        headers = [pair for pair in scope["headers"] if pair[0].startswith(_OF_THE_ADDRESS)]
        key = scope["scheme"], scope["path"], scope["query_string"], *headers
        if (kept := self._kept.get(key)) is None:
            messages: list[Message] = []

            async def collect(message: Message) -> None:
                messages.append(message)

            await self._app({**scope, "headers": headers, "extensions": {}}, receive, collect)
            if messages[0]["status"] != 200:
                for message in messages:
                    await send(message)
                return None
            body = b"".join(message.get("body", b"") for message in messages)
            if len(self._kept) >= MOST_PAGES:
                self._kept.clear()
            kept = self._kept[key] = gzip.compress(body, LEVEL), Headers(raw=messages[0]["headers"])["content-type"]
        return await Response(kept[0], headers=_GZIPPED | {"Content-Type": kept[1]})(scope, receive, send)


def _takes_gzip(scope: Scope) -> bool:
    return "gzip" in Headers(scope=scope).get("accept-encoding", "")
