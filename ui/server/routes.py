"""The routes beside Gradio's: health, sign-in, uploads and images."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from tools.errors import RefusedError, StoreError
from tools.services import Services
from tools.store.accounts import NewPasswordNeededError
from ui.server.access import Access, Caller
from ui.server.guard import NEW_TOKEN
from ui.server.proxy import address_of
from ui.server.visitors import Visitors
from ui.widgets import render

FORM_OVERHEAD_BYTES = 10_000


def health_route(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.get("/health")
    def health() -> Response:
        """For anyone, so it names the parts that are degraded and no more."""
        try:
            services.accounts.exist()
        except StoreError:
            return JSONResponse({"status": "down", "degraded": ["database"]}, 503)
        degraded = list(services.degraded())
        return JSONResponse({"status": "degraded" if degraded else "ok", "degraded": degraded})

    return routes


def sign_in_routes(services: Services, access: Access, visitors: Visitors) -> APIRouter:
    routes = APIRouter()

    def form(status: int = 200, fault: str = "", name: str = "", renew: bool = False) -> Response:
        return HTMLResponse(render("sign_in.html", fault=fault, name=name, renew=renew), status)

    @routes.get("/login")
    def sign_in_page() -> Response:
        return form() if access.needs_sign_in else RedirectResponse(".", 303)

    @routes.post("/login")
    def sign_in(
        request: Request,
        username: Annotated[str, Form()] = "",
        password: Annotated[str, Form()] = "",
        new_password: Annotated[str, Form()] = "",
    ) -> Response:
        try:
            token = access.sign_in(username, password, address_of(request), new_password)
        except NewPasswordNeededError as error:
            return form(401, str(error), username, renew=True)
        except RefusedError as error:
            return form(429, str(error), username)
        except StoreError:
            return form(503, "Hilum's database can't be used just now. Tell whoever hosts it.", username)
        if token is None:
            return form(401, "That name or password is wrong.", username)
        request.scope[NEW_TOKEN] = token
        # gradio_client takes a redirect for a failure.
        browser = "text/html" in request.headers.get("accept", "")
        if not browser:
            return JSONResponse({"success": True})
        account = services.accounts.signed_in(token)
        due = account and account.role == "learner" and services.course.results.has_work_due(account.name)
        return RedirectResponse(".#Course" if due else ".", 303)

    @routes.post("/logout")
    def sign_out(request: Request) -> Response:
        caller = Caller.of(request)
        services.accounts.sign_out(caller.token)
        visitors.forget(caller)
        return RedirectResponse("login", 303, {"Clear-Site-Data": '"cache"'})

    return routes


def file_routes(access: Access, visitors: Visitors) -> APIRouter:
    routes = APIRouter()

    @routes.get("/media/{identifier}")
    def media(identifier: str, request: Request) -> Response:
        item = visitors.get(Caller.of(request)).media_item(identifier)
        if item is None:
            raise HTTPException(404)
        headers = {"Cache-Control": "private, max-age=600" if item.cacheable else "no-store"}
        if item.download_name:
            headers = {
                "Cache-Control": "no-store",
                "Content-Disposition": f'attachment; filename="{item.download_name}"',
            }
        return Response(item.render(), media_type=item.content_type, headers=headers)

    @routes.post("/uploads")
    @routes.post("/gradio_api/upload")  # where gradio_client sends a file, as a form
    async def upload(request: Request, more: bool = False) -> Response:
        caller, length = Caller.of(request), request.headers.get("content-length", "")
        as_form = request.url.path.endswith("/gradio_api/upload")
        if not (access.uploads or caller.educator):
            return JSONResponse({"error": "This host takes no uploads. Pick a sample."}, 403)
        if not length.isdigit():
            return JSONResponse({"error": "An upload must state its length."}, 411)
        if int(length) > access.most_upload_bytes + (FORM_OVERHEAD_BYTES if as_form else 0):
            return JSONResponse(
                {"error": f"The file is over the limit of {access.most_upload_bytes // 10**6} MB."}, 413
            )
        try:
            caller.admit()
        except RefusedError as error:
            return JSONResponse({"error": str(error)}, 429)
        identifier, content = secrets.token_urlsafe(12), await (_file_in(request) if as_form else request.body())
        visitors.get(caller).keep_upload(identifier, content, more or as_form)  # gradio_client sends one at a time
        await run_in_threadpool(visitors.sweep)
        return JSONResponse([identifier] if as_form else {"id": identifier})

    return routes


async def _file_in(request: Request) -> bytes:
    async with request.form(max_files=1) as form:
        file = form.get("files")
        if not isinstance(file, UploadFile):
            raise HTTPException(400, "The form holds no file.")
        return await file.read()
