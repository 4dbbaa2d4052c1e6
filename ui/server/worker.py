"""`hilum worker`: the models behind HTTP, in this process or as Ray Serve's replicas."""

import os
import secrets
import signal
import tempfile
import threading
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tools.errors import InputError
from tools.services import Services
from tools.settings import Settings
from tools.vision.worker_dispatch import RoleServer
from ui.server.listening import run_server

SHORTEST_TOKEN = 16


class Replica:
    def __init__(self, settings: Settings) -> None:
        self.services = Services(settings.model_copy(update={"role_urls": {}}))  # a worker never passes work on
        self.services.models.fetch_in_background()
        self._roles = RoleServer(self.services.models, _token(settings))

    async def __call__(self, request: Request) -> Response:
        if not self._roles.admits(request.headers.get("authorization", "")):
            return Response("Wrong token: check HILUM_WORKER_TOKEN.", 401)
        if request.url.path == "/health":
            return JSONResponse({"status": "ok", "process": os.getpid()})
        status, body = await run_in_threadpool(self._roles.answer, request.url.path, await request.body())
        return Response(body, status)


def serve(settings: Settings, host: str, port: int) -> None:
    replica = Replica(settings)
    try:
        run_server(Starlette(routes=[Route("/{path:path}", replica.__call__, methods=["GET", "POST"])]), host, port)
    finally:
        replica.services.models.close()


def serve_replicas(settings: Settings, host: str, port: int, count: int, cluster: str | None, gpus: float) -> None:
    _token(settings)
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if cluster is None:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # on any system, this keeps Ray on loopback
        os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    try:
        import ray
        from ray import serve as ray_serve
    except ImportError:
        raise InputError("Replicas need Ray Serve: install Hilum's `ray` extra.") from None
    stop = threading.Event()
    with tempfile.TemporaryDirectory() as folder:
        try:
            _join(ray, cluster, Path(folder))
            signal.signal(signal.SIGTERM, lambda *_: stop.set())
            ray_serve.start(http_options={"host": host, "port": port})
            deployment: Any = ray_serve.deployment(
                num_replicas=count,
                ray_actor_options={"num_cpus": 0.5, "num_gpus": gpus},
                logging_config={"enable_access_log": False},
            )(Replica)
            ray_serve.run(deployment.bind(settings), name="hilum")
            print(f"Hilum is at http://{host}:{port}, with {count} replicas", flush=True)
            stop.wait()
        finally:
            if ray.is_initialized():
                ray_serve.delete("hilum")
                ray.shutdown()


def _join(ray: Any, cluster: str | None, scratch: Path) -> None:
    if cluster:
        ray.init(cluster)
        return
    # Even with statistics off, Ray asks the clouds' metadata addresses where it is, unless it finds this file at home.
    (scratch / "ray_bootstrap_config.yaml").write_text("{}")
    home, os.environ["HOME"] = str(Path.home()), str(scratch)
    try:
        ray.init("local", include_dashboard=False, runtime_env={"env_vars": {"HOME": home}})
    finally:
        os.environ["HOME"] = home


def _token(settings: Settings) -> str:
    token = settings.worker_token.get_secret_value() if settings.worker_token else ""
    if len(token) < SHORTEST_TOKEN:
        raise InputError(
            f"Set HILUM_WORKER_TOKEN to a secret of {SHORTEST_TOKEN} characters or more, here and in the app."
        )
    return token
