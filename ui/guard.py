"""Knows each visitor by a signed cookie, and closes the parts of Gradio that would let one reach another's things."""

import json
import re
import secrets
from collections import OrderedDict
from pathlib import Path
from urllib.parse import urlsplit

from itsdangerous import BadSignature, Signer
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

COOKIE = "hilum_visitor"
COOKIE_AGE_S = 400 * 24 * 3600  # the longest that browsers keep one; it is the key to the learner's progress
MOST_SESSIONS = 20_000
MOST_EVENT_BYTES = 10**6

# Everything else is closed: Gradio's file, proxy, upload and direct-call routes above all.
_OPEN_ROUTES = re.compile(
    r"/(?:|config|theme\.css|favicon\.ico|manifest\.json|uploads|(?:assets|static|svelte|web|media)/.+"
    r"|gradio_api/(?:info|app_id|queue/join|queue/data|heartbeat/[\w-]+))"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Nothing loads from, or is sent to, another site. Gradio's templates need the inline and eval allowances.
    "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
}


def signing_key(home: Path) -> bytes:
    path = home / "cookie.key"
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_bytes(secrets.token_bytes(32))
    return path.read_bytes()


class VisitorGuard:
    def __init__(self, app: ASGIApp, key: bytes) -> None:
        self._app = app
        self._signer = Signer(key, salt=COOKIE)
        self._session_owners: OrderedDict[str, str] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        request, path = Request(scope, receive), scope["path"].removeprefix(scope.get("root_path", ""))
        known = self._visitor_in(request)
        visitor = scope["hilum.visitor"] = known or secrets.token_urlsafe(18)
        session = path.rpartition("/")[2] if "/heartbeat/" in path else request.query_params.get("session_hash")
        if path.endswith("/queue/join"):
            body = await _body_of(request)
            session, receive = _session_in(body), _replaying(body, receive)
        origin = request.headers.get("origin")
        if not _OPEN_ROUTES.fullmatch(path):
            return await PlainTextResponse("Not found", 404)(scope, receive, send)
        if (origin and urlsplit(origin).netloc != request.headers.get("host")) or not self._owns(visitor, session):
            return await PlainTextResponse("Forbidden", 403)(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if path == "/" or not known:
                    value, secure = self._signer.sign(visitor).decode(), "; Secure" * (scope["scheme"] == "https")
                    headers.append(
                        "Set-Cookie",
                        f"{COOKIE}={value}; Max-Age={COOKIE_AGE_S}; Path=/; HttpOnly; SameSite=Lax{secure}",
                    )
            await send(message)

        return await self._app(scope, receive, with_headers)

    def _visitor_in(self, request: Request) -> str | None:
        try:
            return self._signer.unsign(request.cookies.get(COOKIE, "")).decode()
        except BadSignature:
            return None

    def _owns(self, visitor: str, session: str | None) -> bool:
        """Gradio streams a session's results to whoever names it, so each belongs to the first visitor who does."""
        if session is None:
            return True
        owner = self._session_owners.setdefault(session, visitor)
        self._session_owners.move_to_end(session)
        if len(self._session_owners) > MOST_SESSIONS:
            self._session_owners.popitem(last=False)
        return owner == visitor


async def _body_of(request: Request) -> bytes:
    """Cut off at the limit, which leaves JSON that Gradio refuses."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_EVENT_BYTES:
            return b"{"
    return body


def _session_in(body: bytes) -> str | None:
    try:
        return str(json.loads(body)["session_hash"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
