"""The Status page: what serves each role on this host."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tools.services import Services
from ui.server.access import Caller
from ui.widgets import render


def status_route(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.get("/status")
    def status(request: Request) -> Response:
        rows = services.status()
        if not Caller.of(request).educator:  # a failure's cause may name the host's folders and servers
            rows = [replace(row, state=row.state.partition(":")[0], advice="") for row in rows]
        page = render("status.html", rows=rows, degraded=services.degraded().values())
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    return routes
