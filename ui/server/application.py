"""Gradio, mounted in FastAPI behind the guard."""

from functools import partial

import gradio as gr
from fastapi import FastAPI

from assets import asset_path
from tools.services import Services
from tools.spare_time import drop_waiting_work
from tools.store.allowance import spend_call
from tools.store.files import signing_key
from ui import gradio_adapter, widgets
from ui.interface import build_interface, theme
from ui.server import routes
from ui.server.access import Access
from ui.server.guard import VisitorGuard
from ui.server.housekeeping import housekeeping
from ui.server.listening import is_loopback, run_server
from ui.server.memory import prepare_memory
from ui.server.preparation import prepare_in_background
from ui.server.static_files import PackedFiles, PackedPage
from ui.server.visitors import Visitors
from ui.status_page import status_route
from ui.tutor.read_back import read_back_route


def create_app(services: Services, host: str = "127.0.0.1", demo: bool = False) -> FastAPI:
    settings, access = services.settings, Access(services, is_loopback(host), demo)
    visitors = Visitors(settings.demo_upload_minutes * 60 if demo else None)
    services.cases.public_only = demo
    if demo and services.language:
        services.language.permit = partial(spend_call, services.database, settings.demo_llm_calls_per_day)
    app = FastAPI(openapi_url=None, lifespan=housekeeping(services, visitors, demo))
    # Routes are tried in order, so the busiest come first.
    app.mount("/web", PackedFiles(asset_path("web")))
    app.mount("/assets", PackedFiles(gradio_adapter.SCRIPTS_FOLDER, named_by_content=True))
    app.mount("/static", PackedFiles(gradio_adapter.STATIC_FOLDER))
    app.add_route("/read-back", read_back_route, ["POST"])
    app.include_router(routes.file_routes(services, access, visitors))
    app.include_router(routes.health_route(services))
    app.include_router(routes.sign_in_routes(services, access, visitors))
    app.include_router(status_route(services))
    app.add_middleware(PackedPage)
    app.add_middleware(VisitorGuard, key=signing_key(services.home), access=access, host=host)
    page = build_interface(services, visitors, access)
    gr.mount_gradio_app(
        app,
        page,
        "/",
        root_path="",  # the guard places each request under the sub-path
        head=widgets.render("head.html"),
        run_history=False,
        footer_links=[],
        show_error=False,
        ssr_mode=False,
        enable_monitoring=False,
        favicon_path=str(asset_path("web", "icon.svg")),
        theme=theme(),
        css=_styles(),
    )
    gradio_adapter.route_events_directly(app, page)
    gradio_adapter.lighten_events(page)
    return app


def _styles() -> str:
    """app.css, then each tab's own. The viewer loads its styles itself."""
    sheets = sorted(asset_path("web").glob("*.css"), key=lambda sheet: (sheet.stem != "app", sheet.stem))
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets if sheet.stem != "viewer")


def serve(services: Services, host: str, port: int, demo: bool) -> None:
    app = create_app(services, host, demo)
    prepare_memory()
    services.starter.download_in_background()
    services.models.fetch_in_background()
    prepare_in_background(services)
    try:
        run_server(app, host, port)
    finally:
        drop_waiting_work()
