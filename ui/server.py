"""Gradio, mounted in FastAPI beside the routes for uploads and images."""

import ipaddress
import secrets
import socket
import threading
from contextlib import suppress

import gradio as gr
import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.trustedhost import TrustedHostMiddleware

from assets import asset_path
from tools.errors import FilmError, HilumError, InputError
from tools.film.limits import check_bytes
from tools.services import Services
from tools.vision.study import Study
from ui.guard import VisitorGuard, signing_key
from ui.interface import build_interface, theme
from ui.visitors import Visitors


def create_app(services: Services, host: str = "127.0.0.1", demo: bool = False) -> FastAPI:
    app, visitors = FastAPI(openapi_url=None), Visitors()

    @app.get("/media/{identifier}")
    def media(identifier: str, request: Request) -> Response:
        medium = visitors.get(request.scope["hilum.visitor"]).medium(identifier)
        if medium is None:
            raise HTTPException(404)
        headers = {"Cache-Control": "private, max-age=600"}
        if medium.download_name:
            headers = {
                "Cache-Control": "no-store",
                "Content-Disposition": f'attachment; filename="{medium.download_name}"',
            }
        return Response(medium.render(), media_type=medium.content_type, headers=headers)

    @app.post("/uploads")
    async def upload(request: Request) -> Response:
        content = bytearray()
        try:
            check_bytes(int(request.headers.get("content-length", 0)))
            async for chunk in request.stream():
                content += chunk
                check_bytes(len(content))
        except FilmError as error:
            return JSONResponse({"error": str(error)}, 413)
        identifier = secrets.token_urlsafe(12)
        visitors.get(request.scope["hilum.visitor"]).upload = identifier, bytes(content)
        return JSONResponse({"id": identifier})

    app.mount("/web", StaticFiles(directory=asset_path("web")))
    app.add_middleware(VisitorGuard, key=signing_key(services.home))
    if not demo:  # so that a web page can't reach the app by rebinding its own name to this machine
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", "127.0.0.1", "[::1]", host])
    return gr.mount_gradio_app(
        app,
        build_interface(services, visitors, demo),
        "/",
        run_history=False,
        footer_links=[],
        show_error=False,
        ssr_mode=False,
        enable_monitoring=False,
        theme=theme(),
        css=asset_path("web", "app.css").read_text("utf-8"),
    )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def serve(services: Services, host: str, port: int, demo: bool) -> None:
    if not (demo or is_loopback(host)):
        raise InputError(
            f"Listening on {host} opens Hilum, with no sign-in, to anyone who can reach it. Add --demo to do so."
        )
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"Hilum can't listen on {host}, port {port}: {error}. Choose another with --port.") from None
    app = create_app(services, host, demo)
    services.starter.download_in_background()
    services.models.fetch_in_background()
    threading.Thread(target=_warm_up, args=(services,), name="warm-up", daemon=True).start()
    print(f"Hilum is at http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}", flush=True)
    try:
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)).run([listener])
    finally:
        services.models.close()


def _warm_up(services: Services) -> None:
    """So that the first question doesn't wait for the models to load. A failure shows in the Models tab."""
    with suppress(HilumError):
        study = Study(services.cases.film(services.cases.samples()[0]), services.models)
        study.check()
        study.classify("bundled-classifier")
        study.judge()
