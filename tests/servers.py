"""Servers that tests start on loopback."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HILUM = str(Path(sys.executable).with_name("hilum"))


@contextmanager
def local_server(respond):
    """`respond(path, body)` gives a status and bytes. Yields the server's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, content = respond(self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(status)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(content)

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
    """An OpenAI-compatible server. `script(messages)` gives the reply's text, or a status and bytes."""

    def respond(_path, body):
        reply = script(json.loads(body)["messages"])
        return (
            (200, json.dumps({"choices": [{"message": {"content": reply}}]}).encode())
            if isinstance(reply, str)
            else reply
        )

    with local_server(respond) as url:
        yield f"{url}/v1"


def hilum_environment(home, **settings):
    return os.environ | {
        f"HILUM_{name.upper()}": str(value) for name, value in {"home": home, "offline": 1, **settings}.items()
    }


@contextmanager
def running_app(home, port=0, **settings):
    """The real `hilum` command. Yields its address."""
    with subprocess.Popen(
        [HILUM, "--port", str(port)], env=hilum_environment(home, **settings), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()
