"""Scripts and styles, packed once and served from memory. A class asks for about 90 of them each, all at once."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_PACKED = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class PackedFiles(StaticFiles):
    def __init__(self, folder: Path, named_by_content: bool = False) -> None:
        """A browser may keep for good the files whose names change with their content. It checks the others."""
        super().__init__(directory=folder)
        self._cache_control = "public, max-age=31536000, immutable" if named_by_content else "no-cache"
        self._files = {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.suffix in _PACKED}

    async def get_response(self, path: str, scope: Scope) -> Response:
        asked, file = Headers(scope=scope), self._files.get(path)
        if not (file and scope["method"] == "GET" and "gzip" in asked.get("accept-encoding", "")):
            return await super().get_response(path, scope)
        content, etag = _packed(file, file.stat().st_mtime_ns)
        headers = {"Cache-Control": self._cache_control, "ETag": etag, "Vary": "Accept-Encoding"}
        if etag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, media_type=_PACKED[file.suffix], headers=headers | {"Content-Encoding": "gzip"})


@lru_cache(maxsize=512)
def _packed(file: Path, _changed_at: int) -> tuple[bytes, str]:
    content = gzip.compress(file.read_bytes(), compresslevel=5, mtime=0)
    return content, f'"{hashlib.sha256(content).hexdigest()[:20]}"'
