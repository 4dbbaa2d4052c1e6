"""Opens a port, says where it is, and serves."""

import ipaddress
import socket

import uvicorn
from starlette.types import ASGIApp

from tools.errors import InputError

# Longer than clients keep an idle connection (5 s in gradio_client, 60 s in nginx). If the server closed it first, a
# request that was sent at that moment would be lost.
KEEP_ALIVE_S = 75


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def run_server(app: ASGIApp, host: str, port: int) -> None:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"Hilum can't listen on {host}, port {port}: {error}. Choose another with --port.") from None
    # Connections inherit it. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Hilum is at http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}", flush=True)
    # No access log: an address with a session's name in it is nobody's business.
    config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=KEEP_ALIVE_S, timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
