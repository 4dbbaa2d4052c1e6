"""Knows each visitor by a signed cookie, and closes the parts of Gradio that would let one reach another's things."""

import hashlib
import re
from collections import OrderedDict
from contextlib import suppress

from itsdangerous import BadSignature, Signer
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tools.errors import InputError, RefusedError, StoreError
from tools.store.tables import utc_now
from ui.server import proxy
from ui.server.access import Access, Caller
from ui.server.events import read_event, replaying

COOKIE = "hilum_visitor"
COOKIE_AGE_S = 400 * 24 * 3600  # the longest that browsers keep one; without accounts it is the key to a record
NEW_TOKEN = "hilum.new_token"  # in the scope, where a route sets it to replace the cookie
OLD_TOKEN = "hilum.old_token"  # in the scope of a sign-in: the cookie that the browser came with, if any
MOST_SESSIONS = 20_000
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")

# Everything else is closed: Gradio's file, proxy and direct-call routes above all.
_FOR_ANYONE = re.compile(r"/(?:health|login|theme\.css|favicon\.ico|manifest\.json|(?:assets|static|svelte|web)/.+)")
_FOR_VISITORS = re.compile(
    r"/(?:|config|status|logout|uploads|uploads/pieces|read-back|media/[\w-]+"
    r"|gradio_api/(?:info|app_id|upload|queue/join|queue/data|heartbeat/[\w-]+))"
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
        self._sub_path = proxy.sub_path()
        self._names = {*LOOPBACK_NAMES, host}
        self._signer = Signer(key, salt=COOKIE)
        # A browser shares its cookies between ports, so a second home's must not take this one's name.
        self._cookie_name = f"{COOKIE}_{hashlib.sha256(key).hexdigest()[:8]}"
        self._session_owners: OrderedDict[str, str] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        path = proxy.place_under(self._sub_path, scope)
        request = Request(scope, receive)
        refusal = self._refusal_of_route(request, path)
        if path == "/login":
            scope[OLD_TOKEN] = self._token_of(request)
        if not (refusal or _FOR_ANYONE.fullmatch(path) or self._collects_own_replies(request, path)):
            session = path.rpartition("/")[2] if "/heartbeat/" in path else request.query_params.get("session_hash")
            try:
                if path.endswith("/queue/join"):  # before any wait, so that an exam's answer is timed as it arrives
                    event = await read_event(request)
                    session, receive = str(event.get("session_hash")), replaying(event, scope, receive)
                refusal = await self._identify(request, path) or self._refusal_of_session(request, session)
            except InputError as error:
                refusal = _refusal(413, str(error))
            except RefusedError as error:
                refusal = _refusal(429, str(error))

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS | ({} if self._access.demo else {"X-Frame-Options": "DENY"}))
                if NEW_TOKEN in scope:
                    headers.append("Set-Cookie", self._cookie(scope))
            await send(message)

        return await (refusal or self._app)(scope, receive, with_headers)

    def _refusal_of_route(self, request: Request, path: str) -> Response | None:
        if not path:  # the pages' links are relative, so they need the final slash
            return RedirectResponse(f"{self._sub_path}/", 308)
        if not (_FOR_ANYONE.fullmatch(path) or _FOR_VISITORS.fullmatch(path)):
            return PlainTextResponse("Not found", 404)
        if proxy.from_another_site(request):
            return _refusal(403, "That request came from another site. A proxy must pass on the Host header.")
        # So that a web page can't reach an app that has no sign-in by rebinding its own name to this machine.
        if self._access.local_only and request.url.hostname not in self._names:
            return PlainTextResponse("Without accounts, Hilum answers only as localhost.", 400)
        return None

    def _collects_own_replies(self, request: Request, path: str) -> bool:
        """A visitor with no account still gets the replies to what was accepted before sign-in was turned on.

        One of them is the reply to making the first account.
        """
        if path != "/gradio_api/queue/data":
            return False
        owner = self._session_owners.get(request.query_params.get("session_hash", ""))
        return owner is not None and owner == self._token_of(request)

    async def _identify(self, request: Request, path: str) -> Response | None:
        arrived_at, known = utc_now(), self._token_of(request)
        token = known or self._access.new_token()
        try:
            caller = await self._access.identify(token, proxy.address_of(request), arrived_at)
        except StoreError:
            return _refusal(503, "Hilum's database can't be reached. Try again shortly.")
        if caller is None:
            if path in ("/", "/status", "/logout"):
                return RedirectResponse("login", 303)
            return _refusal(401, "Sign in first.", reason="signed-out")
        request.scope["hilum.caller"] = caller
        if path == "/" or not known:
            request.scope[NEW_TOKEN] = token
        return None

    def _token_of(self, request: Request) -> str | None:
        """Releases up to 0.2 used the bare name, and that cookie may be the only key to a record."""
        for name in (self._cookie_name, COOKIE):
            with suppress(BadSignature):
                return self._signer.unsign(request.cookies.get(name, "")).decode()
        return None

    def _cookie(self, scope: Scope) -> str:
        reach = "SameSite=Lax"
        if scope["scheme"] == "https":
            # A demo may be framed by another site, as Hugging Face Spaces are.
            reach = "SameSite=None; Partitioned; Secure" if self._access.demo else "SameSite=Lax; Secure"
        value = self._signer.sign(scope[NEW_TOKEN]).decode()
        return f"{self._cookie_name}={value}; Max-Age={COOKIE_AGE_S}; Path={self._sub_path or '/'}; HttpOnly; {reach}"

    def _refusal_of_session(self, request: Request, session: str | None) -> Response | None:
        """Gradio streams a session's results to whoever names it, so each belongs to the first visitor who does."""
        if session is None:
            return None
        caller = Caller.of(request)
        # By account where there is one, so that a page carries on after its user signs in again.
        visitor = f"account {caller.learner}" if caller.signed_in else caller.token
        if session not in self._session_owners:
            self._access.count_page(caller.address)  # before Gradio sets memory aside for it
        owner = self._session_owners.setdefault(session, visitor)
        self._session_owners.move_to_end(session)
        if len(self._session_owners) > MOST_SESSIONS:
            self._session_owners.popitem(last=False)
        if owner == visitor:
            return None
        if self._cookie_name not in request.cookies:
            return _refusal(403, "Hilum needs its cookie. Open it in a tab of its own.", reason="no-cookie")
        return _refusal(403, "This page belongs to another visit. Reload it.")


def _refusal(status: int, words: str, reason: str = "") -> Response:
    """Gradio's clients show `detail`, and the upload button `error`. connection.js acts on the reason."""
    return JSONResponse({"detail": words, "error": words}, status, {"X-Hilum-Refusal": reason} if reason else None)
