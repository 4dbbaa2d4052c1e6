"""Starts Hilum, and stand-ins for the servers that it calls, on loopback, for the benchmarks and the tests."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import uvicorn
from starlette.types import ASGIApp

HILUM = str(Path(sys.executable).with_name("hilum"))
Result = TypeVar("Result")
Response = tuple[int, bytes | Iterable[bytes]]


class Address(str):
    """A server's URL, which knows its process."""

    process: subprocess.Popen[str]


def hilum_environment(home: Path, **settings: object) -> dict[str, str]:
    return os.environ | {
        f"HILUM_{name.upper()}": str(value) for name, value in {"home": home, "offline": 1, **settings}.items()
    }


@contextmanager
def running_app(
    home: Path,
    port: int = 0,
    arguments: Sequence[str] = (),
    command: str = HILUM,
    cwd: Path | None = None,
    **settings: object,
) -> Iterator[Address]:
    """Run the real `hilum` command, and yield its address."""
    with subprocess.Popen(
        [command, *arguments, "--port", str(port)],
        env=hilum_environment(home, **settings),
        stdout=subprocess.PIPE,
        text=True,
        cwd=cwd,
    ) as process:
        try:
            announced = (re.search(r"Hilum is at ([^\s,]+)", line) for line in process.stdout or ())
            address = Address(next((found[1] for found in announced if found), ""))
            if not address:
                raise RuntimeError("Hilum exited without serving.")
            address.process = process
            yield address
        finally:
            process.kill()


@contextmanager
def local_server(respond: Callable[[str, bytes], Response], retry_after_s: int = 0) -> Iterator[str]:
    """`respond(path, body)` gives a status, and bytes or an iterator of server-sent events. Yields the address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            status, content = respond(self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            if isinstance(content, bytes):
                self.send_header("Content-Length", str(len(content)))
                content = [content]
            else:
                self.send_header("Content-Type", "text/event-stream")
            self.send_header("Retry-After", str(retry_after_s))
            self.end_headers()
            for piece in content:
                self.wfile.write(piece)

        do_POST = do_GET

        def log_message(self, *_: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, *_: Any) -> None:
            pass  # a client that timed out has hung up

    server = Server(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def language_server(script: Callable[[list[dict[str, Any]]], str | Iterator[str] | Response]) -> Iterator[str]:
    """OpenAI-compatible. `script(messages)` gives the text, a generator of its pieces, or a status and bytes."""

    def respond(_path: str, body: bytes) -> Response:
        reply = script(json.loads(body)["messages"])
        if isinstance(reply, Iterator):
            pieces: Iterator[object] = ({"choices": [{"delta": {"content": piece}}]} for piece in reply)
            events = chain(pieces, [{"choices": [{"delta": {}, "finish_reason": "stop"}]}])
            return 200, chain((f"data: {json.dumps(event)}\n\n".encode() for event in events), [b"data: [DONE]\n\n"])
        return (
            (200, json.dumps({"choices": [{"message": {"content": reply}}]}).encode())
            if isinstance(reply, str)
            else reply
        )

    with local_server(respond) as url:
        yield f"{url}/v1"


def eventually(condition: Callable[[], Result], seconds: float = 90) -> Result:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"It didn't happen in {seconds} seconds.")
        time.sleep(0.05)
    return result


@contextmanager
def serving(app: ASGIApp) -> Iterator[str]:
    """Serves an app in this process, which starts sooner and shares the loaded models. Yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
