"""Checks an event on its way to Gradio's queue."""

import json
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import Message, Receive, Scope

from tools.errors import InputError

MOST_EVENT_BYTES = 10**6


async def read_event(request: Request) -> dict[str, Any]:
    """Empty, which Gradio refuses, if it makes no sense."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_EVENT_BYTES:
            raise InputError(f"That is too much to send at once: the limit is {MOST_EVENT_BYTES // 10**6} MB.")
    try:
        event = json.loads(body, object_hook=_without_files)
    except (ValueError, RecursionError):
        return {}
    return event if isinstance(event, dict) else {}


def replaying(event: dict[str, Any], scope: Scope, receive: Receive) -> Receive:
    # Half an emoji is valid JSON but not valid text, and would break every page that showed it.
    body = json.dumps(event, ensure_ascii=False).encode(errors="replace")
    MutableHeaders(scope=scope)["Content-Length"] = str(len(body))
    pending: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return pending.pop() if pending else await receive()

    return replay


def _without_files(value: dict[str, Any]) -> Any:
    """Gradio would open or download whatever a file object names. Here it can only be the id of an upload."""
    return str(value["path"]) if "path" in value else value
