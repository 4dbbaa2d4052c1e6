"""What a request means when it has come through a reverse proxy."""

import os
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.types import Scope


def sub_path() -> str:
    """Such as "/hilum", from Gradio's own setting, which may also be a whole URL."""
    path = urlsplit(os.environ.get("GRADIO_ROOT_PATH", "")).path.strip("/")
    return f"/{path}" if path else ""


def place_under(prefix: str, scope: Scope) -> str:
    """Put the request under the sub-path, whether or not the proxy took that off. Returns its path within the app."""
    path = scope["path"]
    if path == prefix or path.startswith(f"{prefix}/"):
        path = path.removeprefix(prefix)
    scope["root_path"], scope["path"] = prefix, prefix + path
    return path


def from_another_site(request: Request) -> bool:
    origin = request.headers.get("origin")
    # Only the browser itself can set this header, and it knows the public address, which a proxy may have hidden.
    if not origin or request.headers.get("sec-fetch-site") == "same-origin":
        return False
    try:
        sender, host = urlsplit(origin), urlsplit(f"//{request.headers.get('host', '')}")
        if host.port is None and "sec-fetch-site" not in request.headers:  # nginx's $host drops the port
            return sender.hostname != host.hostname
    except ValueError:
        return True
    return sender.netloc != host.netloc


def address_of(request: Request) -> str:
    """The address that limits are counted against."""
    forwarded = request.headers.getlist("x-forwarded-for")
    if forwarded and os.environ.get("FORWARDED_ALLOW_IPS") == "*":
        # Uvicorn would take the first entry, which the visitor wrote. The proxy wrote the last.
        return forwarded[-1].rpartition(",")[2].strip()
    return request.client.host if request.client else ""
