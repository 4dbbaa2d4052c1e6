"""The routes beside Gradio's: health, sign-in, uploads and images."""

import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, StreamingResponse
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from tools.errors import HilumError, InputError, RefusedError, StoreError
from tools.services import Services
from tools.store.accounts import NewPasswordNeededError, anonymous_learner
from ui.server.access import Access, Caller
from ui.server.guard import NEW_TOKEN, OLD_TOKEN
from ui.server.media import in_pieces, streamed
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

    def form(status: int = 200, fault: str = "", name: str = "", one_time: str = "") -> Response:
        page = render("sign_in.html", fault=fault, name=name, one_time=one_time)
        return HTMLResponse(page, status, {"Cache-Control": "no-store"})

    @routes.get("/login")
    def sign_in_page() -> Response:
        return form() if access.needs_sign_in else RedirectResponse(".", 303)

    @routes.post("/login")
    def sign_in(
        request: Request,
        username: Annotated[str, Form()] = "",
        password: Annotated[str, Form()] = "",
        new_password: Annotated[str, Form()] = "",
        again: Annotated[str | None, Form()] = None,
    ) -> Response:
        if again is not None and again != new_password:
            return form(401, "The two passwords differ.", username, password)
        try:
            token = access.sign_in(username, password, address_of(request), new_password)
        except NewPasswordNeededError as error:
            return form(401, str(error), username, password)
        except RefusedError as error:
            return form(429, str(error), username)
        except StoreError:
            return form(503, "Hilum's database can't be used just now. Tell whoever hosts it.", username)
        if token is None:
            return form(401, "That name or password is wrong.", username)
        request.scope[NEW_TOKEN] = token
        if earlier := request.scope.get(OLD_TOKEN):
            with suppress(InputError, StoreError):  # what this browser did before there were accounts, if anything
                services.accounts.adopt(username.strip(), anonymous_learner(earlier))
        # gradio_client takes a redirect for a failure.
        browser = "text/html" in request.headers.get("accept", "")
        if not browser:
            return JSONResponse({"success": True})
        account = services.accounts.signed_in(token)
        due = account and account.role == "learner" and services.course.results.has_work_due(account.name)
        return RedirectResponse(".#Assigned" if due else ".", 303)

    @routes.post("/logout")
    def sign_out(request: Request) -> Response:
        caller = Caller.of(request)
        services.accounts.sign_out(caller.token)
        visitors.forget(caller)
        return RedirectResponse("login", 303, {"Clear-Site-Data": '"cache"'})

    return routes


def file_routes(services: Services, access: Access, visitors: Visitors) -> APIRouter:
    routes = APIRouter()

    @routes.get("/media/{identifier}")
    def media(identifier: str, request: Request, first: bool = False) -> Response:
        item = visitors.get(Caller.of(request)).media_item(identifier)
        if item is None:
            raise HTTPException(404)
        headers = {"Cache-Control": "private, max-age=600" if item.cacheable else "no-store"}
        if item.download_name:
            headers = {
                "Cache-Control": "no-store",
                "Content-Disposition": f'attachment; filename="{item.download_name}"',
            }
        if item.write:
            return StreamingResponse(streamed(item.write), media_type=item.content_type, headers=headers)
        try:
            if first and item.first_view:
                return Response(item.first_view(), media_type="image/jpeg", headers=headers)
            content = item.render()
        except HilumError as error:  # such as a film that has since been deleted
            raise HTTPException(404, str(error)) from None
        headers["Content-Length"] = str(len(content))
        return StreamingResponse(in_pieces(content), media_type=item.content_type, headers=headers)

    @routes.post("/uploads/pieces")
    async def upload_piece(request: Request, of: str = "") -> Response:
        """A set's zip. The first piece gets the id that the others give as `of`."""
        caller, length = Caller.of(request), request.headers.get("content-length", "")
        if not caller.educator:
            return JSONResponse({"error": "Only an educator can do that."}, 403)
        if not length.isdigit() or int(length) > access.most_upload_bytes:
            return JSONResponse({"error": "That piece is too large, or doesn't state its length."}, 413)
        visitor, piece = visitors.get(caller), await request.body()
        try:
            upload = visitor.large_upload(of) if of else visitor.begin_large_upload(services.home)
        except HilumError as error:
            return JSONResponse({"error": str(error)}, 409)
        try:
            await run_in_threadpool(upload.append, piece)
        except HilumError as error:
            visitor.end_large_upload()
            return JSONResponse({"error": str(error)}, 507)
        return JSONResponse({"id": upload.id})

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
