"""Servers that tests start on loopback."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain
from pathlib import Path

import pytest
import uvicorn


@contextmanager
def local_server(respond, retry_after_s=0):
    """`respond(path, body)` gives a status, and bytes or an iterator of server-sent events. Yields the address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, content = respond(self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            whole = isinstance(content, bytes)
            self.send_header(*(("Content-Length", len(content)) if whole else ("Content-Type", "text/event-stream")))
            self.send_header("Retry-After", str(retry_after_s))
            self.end_headers()
            for piece in [content] if whole else content:
                self.wfile.write(piece)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None  # a client that timed out has hung up
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def language_server(script):
    """OpenAI-compatible. `script(messages)` gives the text, a generator of its pieces, or a status and bytes."""

    def respond(_path, body):
        reply = script(json.loads(body)["messages"])
        if isinstance(reply, Iterator):
            events = ({"choices": [{"delta": {"content": piece}}]} for piece in reply)
            events = chain(events, [{"choices": [{"delta": {}, "finish_reason": "stop"}]}])
            return 200, chain((f"data: {json.dumps(event)}\n\n".encode() for event in events), [b"data: [DONE]\n\n"])
        return (
            (200, json.dumps({"choices": [{"message": {"content": reply}}]}).encode())
            if isinstance(reply, str)
            else reply
        )

    with local_server(respond) as url:
        yield f"{url}/v1"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


@contextmanager
def serving(app):
    """An app in this process, which starts sooner and shares the loaded models. Yields its address."""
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


@contextmanager
def postgresql():
    """Debian's PostgreSQL in a temporary folder. Yields a function from a new database's name to its URL."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        pytest.skip("PostgreSQL isn't installed")
    programs, port = Path(found[-1]).parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None  # it won't run as root
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            subprocess.run(
                [programs / program, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        def database(name):
            run("createdb", "-h", "127.0.0.1", "-p", str(port), "-U", "hilum", name)
            return f"postgresql://hilum@127.0.0.1:{port}/{name}"

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "hilum", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "start")
        try:
            yield database
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@contextmanager
def nginx(*locations):
    """Debian's nginx, with these `location` blocks and otherwise its defaults. Yields its address."""
    program, port = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), free_port()
    if not program:
        pytest.skip("nginx isn't installed")
    with tempfile.TemporaryDirectory() as folder:
        scratch = "".join(
            f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {' '.join(locations)} }} }}"
        )
        with subprocess.Popen([program, "-e", f"{folder}/log", "-c", f"{folder}/nginx.conf"]) as process:
            try:
                eventually(Path(folder, "pid").exists)
                yield f"http://127.0.0.1:{port}"
            finally:
                process.kill()
