"""Every use of what Gradio doesn't document, so that an upgrade has one file to check.

`assets/web/gradio_adapter.js` does the same for the scripts that read Gradio's DOM. Ruff keeps private members and
Gradio's inner modules out of the rest of `ui`. `ui/server/guard.py` lists the HTTP routes that Gradio may serve.
"""

import os
from typing import Any

import gradio as gr
from gradio.context import LocalContext
from starlette.requests import Request

QUEUE_POLL_S = 0.01  # Gradio looks every millisecond, and each look takes the interpreter from a handler


def data_of(event: gr.EventData) -> dict[str, Any]:
    """What the page's script sent with the event. Empty unless that was an object."""
    return event._data if isinstance(event._data, dict) else {}


def current_request() -> Request | None:
    """The HTTP request behind the running handler, whether or not the handler takes a `gr.Request`."""
    request = LocalContext.request.get(None)
    return request.request if request else None


def start_queue(page: gr.Blocks, longest: int, threads: int, most_pages: int) -> None:
    """Give the page a queue of at most `longest` events, and bound the time and memory that Gradio itself takes."""
    # Even with analytics off, Gradio would run pandas over its last 10,000 events after each one.
    os.environ |= {"GRADIO_ANALYTICS_MAX_EVENTS": "100", "GRADIO_ANALYTICS_CACHE_FREQUENCY": str(10**12)}
    page.state_session_capacity = most_pages  # Gradio keeps a copy of the layout for each page, open or not
    page.max_threads = threads
    page.queue(max_size=longest)
    page._queue.sleep_when_free = QUEUE_POLL_S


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
