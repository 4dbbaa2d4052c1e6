"""Knows each visitor by a signed cookie, and closes the parts of Gradio that would let one reach another's things."""

import json
import re
import secrets
from collections import OrderedDict
from typing import Any
from urllib.parse import urlsplit

from itsdangerous import BadSignature, Signer
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tools.errors import StoreError
from ui.server.access import Access

COOKIE = "hilum_visitor"
COOKIE_AGE_S = 400 * 24 * 3600  # the longest that browsers keep one; without accounts it is the key to a record
NEW_TOKEN = "hilum.new_token"  # in the scope, where a route sets it to replace the cookie
MOST_SESSIONS = 20_000
MOST_EVENT_BYTES = 10**6
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")

# Everything else is closed: Gradio's file, proxy and direct-call routes above all.
_FOR_ANYONE = re.compile(r"/(?:health|login|theme\.css|favicon\.ico|manifest\.json|(?:assets|static|svelte|web)/.+)")
_FOR_VISITORS = re.compile(
    r"/(?:|config|logout|uploads|media/[\w-]+|gradio_api/(?:info|app_id|upload|queue/join|queue/data|heartbeat/[\w-]+))"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Nothing loads from, or is sent to, another site. Gradio's templates need the inline and eval allowances.
    "Content-Security-Policy": "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
}


class VisitorGuard:
    def __init__(self, app: ASGIApp, key: bytes, access: Access, host: str) -> None:
        self._app = app
        self._access = access
        self._names = {*LOOPBACK_NAMES, host}
        self._signer = Signer(key, salt=COOKIE)
        self._session_owners: OrderedDict[str, str] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        request, path = Request(scope, receive), scope["path"].removeprefix(scope.get("root_path", ""))
        refusal = self._refusal_of_route(request, path)
        if not (refusal or _FOR_ANYONE.fullmatch(path)):
            refusal = await self._identify(request, path)
            session = path.rpartition("/")[2] if "/heartbeat/" in path else request.query_params.get("session_hash")
            if not refusal and path.endswith("/queue/join"):
                event = await _event_of(request)
                session, receive = str(event.get("session_hash")), _replaying(event, scope, receive)
            if not (refusal or self._owns(scope["hilum.caller"].token, session)):
                refusal = PlainTextResponse("Forbidden", 403)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | ({} if self._access.demo else {"X-Frame-Options": "DENY"}))
                if NEW_TOKEN in scope:
                    headers.append("Set-Cookie", self._cookie(scope))
            await send(message)

        return await (refusal or self._app)(scope, receive, with_headers)

    def _refusal_of_route(self, request: Request, path: str) -> Response | None:
        origin = request.headers.get("origin")
        if not (_FOR_ANYONE.fullmatch(path) or _FOR_VISITORS.fullmatch(path)):
            return PlainTextResponse("Not found", 404)
        if origin and urlsplit(origin).netloc != request.headers.get("host"):
            return PlainTextResponse("Forbidden", 403)
        # So that a web page can't reach an app that has no sign-in by rebinding its own name to this machine.
        if self._access.local_only and request.url.hostname not in self._names:
            return PlainTextResponse("Without accounts, Hilum answers only as localhost.", 400)
        return None

    async def _identify(self, request: Request, path: str) -> Response | None:
        try:
            known = self._signer.unsign(request.cookies.get(COOKIE, "")).decode()
        except BadSignature:
            known = None
        token, address = known or secrets.token_urlsafe(18), request.client.host if request.client else ""
        try:
            caller = await run_in_threadpool(self._access.identify, token, address)
        except StoreError:
            return PlainTextResponse("Hilum's database can't be reached. Try again shortly.", 503)
        if caller is None:
            return RedirectResponse("login", 303) if path == "/" else PlainTextResponse("Sign in first.", 401)
        request.scope["hilum.caller"] = caller
        if path == "/" or not known:
            request.scope[NEW_TOKEN] = token
        return None

    def _cookie(self, scope: Scope) -> str:
        secure = scope["scheme"] == "https"
        # A demo may be framed by another site, as Hugging Face Spaces are.
        reach = "SameSite=None; Partitioned" if secure and self._access.demo else "SameSite=Lax"
        value = self._signer.sign(scope[NEW_TOKEN]).decode()
        return f"{COOKIE}={value}; Max-Age={COOKIE_AGE_S}; Path=/; HttpOnly; {reach}{'; Secure' * secure}"

    def _owns(self, visitor: str, session: str | None) -> bool:
        """Gradio streams a session's results to whoever names it, so each belongs to the first visitor who does."""
        if session is None:
            return True
        owner = self._session_owners.setdefault(session, visitor)
        self._session_owners.move_to_end(session)
        if len(self._session_owners) > MOST_SESSIONS:
            self._session_owners.popitem(last=False)
        return owner == visitor


async def _event_of(request: Request) -> dict[str, Any]:
    """Empty, which Gradio refuses, if it is too long or makes no sense."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_EVENT_BYTES:
            return {}
    try:
        event = json.loads(body, object_hook=_without_files)
    except (ValueError, RecursionError):
        return {}
    return event if isinstance(event, dict) else {}


def _without_files(value: dict[str, Any]) -> Any:
    """Gradio would open or download whatever a file object names. Here it can only be the id of an upload."""
    return str(value["path"]) if "path" in value else value


def _replaying(event: dict[str, Any], scope: Scope, receive: Receive) -> Receive:
    body = json.dumps(event).encode()
    MutableHeaders(scope=scope)["Content-Length"] = str(len(body))
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay
