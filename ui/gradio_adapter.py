"""Every use of what Gradio doesn't document, so that an upgrade has one file to check.

`assets/web/gradio_adapter.js` does the same for the scripts that read Gradio's DOM. Ruff keeps private members and
Gradio's inner modules out of the rest of `ui`. `ui/server/guard.py` lists the HTTP routes that Gradio may serve.
"""

import copy
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import gradio as gr
from fastapi import FastAPI, HTTPException
from gradio import queueing, utils
from gradio.context import LocalContext
from gradio.data_classes import PredictBody
from gradio.route_utils import BUILD_PATH_LIB, STATIC_PATH_LIB
from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

QUEUE_POLL_S = 0.01  # Gradio looks every millisecond, and each look takes the interpreter from a handler
SCRIPTS_FOLDER, STATIC_FOLDER = Path(BUILD_PATH_LIB), Path(STATIC_PATH_LIB)  # Gradio's /assets and /static
# Components whose values hold no file, and settings that the server never reads back.
_PLAIN = (gr.HTML, gr.Textbox, gr.Number, gr.Checkbox, gr.Radio, gr.Dropdown)
_PLAIN_SETTINGS = {"__type__", "value", "visible", "placeholder", "interactive", "variant"}


class Last(dict[Any, Any]):
    """The last updates that a generator yields. If they are also its first, the event ends with them at once."""


def data_of(event: gr.EventData) -> dict[str, Any]:
    """What the page's script sent with the event. Empty unless that was an object."""
    return event._data if isinstance(event._data, dict) else {}


def current_request() -> Request | None:
    """The HTTP request behind the running handler, whether or not the handler takes a `gr.Request`."""
    request = LocalContext.request.get(None)
    return request.request if request else None


def start_queue(page: gr.Blocks, longest: int, threads: int, most_pages: int) -> None:
    """Give the page a queue of at most `longest` events, and bound the time and memory that Gradio itself takes."""
    page.state_session_capacity = most_pages  # Gradio keeps a copy of the layout for each page, open or not
    page.max_threads = threads
    queue: Any = page.queue(max_size=longest, status_update_rate=60)._queue
    queue.sleep_when_free, queue.ANALYTICS_MAX_EVENTS = QUEUE_POLL_S, 1
    # No page shows its place in the queue, or a progress bar.
    queue.broadcast_estimations, queue.progress_update_sleep_when_free = lambda *_: None, 60


def finish_abandoned(page: gr.Blocks, lane: str) -> None:
    """Run a lane's events even if their page has gone. Gradio drops them, and an exam's answer may be among them."""
    queue: Any = page._queue
    clean_events, send_message = queue.clean_events, queue.send_message

    async def clean_unless_in_lane(*, session_hash: str | None = None, event_id: str | None = None) -> None:
        running = (event for job in queue.active_jobs for event in job or ())
        waiting = (event for each in queue.event_queue_per_concurrency_id.values() for event in each.queue)
        if not any(
            (event.session_hash, event.concurrency_id) == (session_hash, lane) for event in (*running, *waiting)
        ):
            await clean_events(session_hash=session_hash, event_id=event_id)

    def send_if_listening(event: Any, message: Any) -> None:
        if event.session_hash in queue.pending_messages_per_session:
            send_message(event, message)

    queue.clean_events, queue.send_message = clean_unless_in_lane, send_if_listening


def route_events_directly(app: FastAPI, page: gr.Blocks) -> None:
    """Take the two requests of every event straight to Gradio's queue. Call it once the page is mounted.

    They would pass through two FastAPI routers, three layers of middleware and a thread for Gradio's own sign-in.
    The guard has already done all of that which Hilum needs.
    """
    mounted: Any = app.routes[-1].app  # type: ignore[attr-defined]
    routers = (route.original_router for route in mounted.routes if hasattr(route, "original_router"))
    endpoints = {route.name: route.endpoint for router in routers for route in router.routes}
    queue_join, queue_data = endpoints["queue_join"], endpoints["queue_data"]

    async def join(request: Request) -> Response:
        try:
            event = PredictBody.model_validate(await request.json())
        except ValidationError:
            raise HTTPException(422, "That isn't an event.") from None
        return JSONResponse(await queue_join(event, request, None))

    async def replies(request: Request) -> Response:
        if "session_hash" not in request.query_params:
            raise HTTPException(422, "No session is named.")
        return await queue_data(request, request.query_params["session_hash"])

    app.routes[:0] = Route("/gradio_api/queue/join", join, methods=["POST"]), Route("/gradio_api/queue/data", replies)


def lighten_events(page: gr.Blocks) -> None:
    """Spare each event the work that Gradio does to keep a copy of the page. Call it once the page is mounted.

    Gradio builds every output component anew on each reply, even those that are skipped, and gives each input a thread
    of its own. That took a third of a tutor turn. The server needs a page's own component only where it checks input
    against it, as with a list's choices, so only those updates still go Gradio's way.
    """
    blocks: Any = page
    preprocess_data, postprocess_data = blocks.preprocess_data, blocks.postprocess_data
    call_function = blocks.call_function

    async def call(event: Any, inputs: list[Any], iterator: Any, *others: Any) -> dict[str, Any]:
        result = await call_function(event, inputs, iterator, *others)
        ends_at_once = iterator is None and isinstance(result["prediction"], Last)
        return result | {"is_generating": False, "iterator": None} if ends_at_once else result

    async def preprocess(event: Any, values: list[Any], state: Any, explicit_call: bool = False) -> list[Any]:
        if not (state and all(type(block) in _PLAIN for block in event.inputs)):
            return await preprocess_data(event, values, state, explicit_call)
        blocks.validate_inputs(event, values)
        try:
            return [state[block._id].preprocess(value) for block, value in zip(event.inputs, values, strict=False)]
        except Exception:  # Gradio puts it into words
            return await preprocess_data(event, values, state, explicit_call)

    async def postprocess(event: Any, result: Any, state: Any) -> list[Any]:
        outputs = list(event.outputs)
        if isinstance(result, dict) and result == gr.skip():
            return [_as_sent(block, result) for block in outputs]
        if isinstance(result, dict) and result and result.keys() <= set(outputs):
            values = [result.get(block, gr.skip()) for block in outputs]
        elif len(outputs) == 1:
            values = [result]
        else:
            return await postprocess_data(event, result, state)
        sent = []
        for block, value in zip(outputs, values, strict=True):
            if (plain := _as_sent(block, value)) is None:
                alone = copy.copy(event)
                alone.outputs = [block]
                [plain] = await postprocess_data(alone, value, state)
            sent.append(plain)
        return sent

    blocks.preprocess_data, blocks.call_function, blocks.postprocess_data = preprocess, call, postprocess
    # After each event it would start a thread for its analytics, and around each call search the disk for Matplotlib.
    queueing.run_sync = _skipped  # type: ignore[assignment]
    utils.MatplotlibBackendMananger = nullcontext  # type: ignore[assignment, misc]
    # With no components to describe, a new page's state doesn't begin by describing them all.
    blocks.state_holder.blocks = SimpleNamespace(default_config=blocks.default_config, blocks={})


async def _skipped(*_: object) -> None:
    pass


def _as_sent(block: Any, value: Any) -> Any:
    """An output as the page takes it, or None where Gradio must work that out."""
    is_plain = type(block) in _PLAIN and not isinstance(block, gr.Dropdown)  # which checks its page's own choices
    if not (isinstance(value, dict) and value.get("__type__") == "update"):
        return block.postprocess(value) if is_plain and isinstance(value, str | int) else None
    update = {name: setting for name, setting in value.items() if setting is not None or name == "value"}
    props = {name: update.pop(name) for name in getattr(block, "props", ()) if name in update}
    if not update.keys() <= _PLAIN_SETTINGS or ("value" in update and not is_plain):
        return None
    if "value" in update:
        update["value"] = block.postprocess(update["value"])
    return update | {"props": props | gr.skip()} if isinstance(block, gr.HTML) else update
