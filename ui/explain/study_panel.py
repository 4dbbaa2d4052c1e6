"""Adding films to the open study, putting each in its place, and sending its results to the archive."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import gradio as gr

from tools.errors import InputError, RefusedError
from tools.services import Services
from tools.vision.hanging import PLACES, Hanging, hang
from ui import widgets
from ui.explain.archive_panel import ArchivePanel, Opening, archive_for
from ui.explain.open_film import OpenFilm
from ui.explain.pages import ExplainPage
from ui.explain.study_view import export_of
from ui.gradio_adapter import data_of
from ui.server.access import Access
from ui.server.visitors import Visitors
from ui.widgets import Updates


class StudyPanel:
    def __init__(self, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        self._add = widgets.upload_button(
            "Add a prior or a lateral",
            access.most_upload_bytes,
            "film-add",
            access.uploads,
            multiple=True,
            drops=False,
        )
        self._has_archive = bool(services.settings.pacs_url) and not access.demo

    def add_archive(self) -> None:
        self._archive = ArchivePanel(self._services, self._visitors) if self._has_archive else None

    def connect(self, page: gr.Blocks, removals: Sequence[Any], shown: Sequence[Any], opening: Opening) -> None:
        """`removals` are the events that remove the film, and `opening` draws a film with its first look."""
        self._opening = opening
        widgets.on([self._add.upload], self.add, [], shown, "models")
        if self._archive:
            self._archive.connect(page, removals, shown, opening, self._with_prior)

    def add(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        page = self._page(request).admit()

        def decode() -> OpenFilm:
            files, open_film = page.visitor.take_uploads(data_of(event)), page.film
            if open_film.hanging is None:
                return page.open(hang(files, self._services.models), uploaded=True)
            return _rearranged(page, open_film, _idle(open_film).added(files))

        yield from self._opening(page, page.load(decode))

    def _with_prior(self, page: ExplainPage, fetch: Callable[[], Hanging]) -> OpenFilm:
        open_film = page.film
        return _rearranged(page, open_film, replace(_idle(open_film), refusals=()).with_prior(fetch()))

    def pressed(self, open_film: OpenFilm, message: dict[str, Any], request: gr.Request) -> Iterator[Updates]:
        """A button on the study's card."""
        page, hanging = self._page(request), _idle(open_film)
        if message["study"] == "send":
            self._send(hanging, request)
            yield from self._opening(page, open_film)
            return
        number, place = message.get("film"), message.get("place")
        if number not in range(len(hanging.radiographs)) or place not in (*PLACES, None):
            raise InputError("That film is no longer in the study.")
        radiograph = hanging.radiographs[int(message["film"])]
        yield from self._opening(
            page, page.load(lambda: _rearranged(page, open_film, hanging.moved(radiograph, place)))
        )

    def _send(self, hanging: Hanging, request: gr.Request) -> None:
        archive = archive_for(self._services.settings, request)
        if not hanging.from_archive:
            raise RefusedError("Results go back only for a study that was opened from the archive.")
        export = export_of(hanging)
        archive.store([export.made["sr"], export.made["seg"]])
        export.sent = True

    def _page(self, request: gr.Request) -> ExplainPage:
        return ExplainPage(self._services, self._visitors, request)


def _rearranged(page: ExplainPage, open_film: OpenFilm, hanging: Hanging) -> OpenFilm:
    """The conversation is about the frontal film, so it carries on only while that stays."""
    if open_film.hanging and hanging.study is open_film.hanging.study:
        open_film.hanging, open_film.uploaded = hanging, True
    elif page.showing is open_film:
        return page.reopen(hanging, "about the film that was current before")
    return open_film


def _idle(open_film: OpenFilm) -> Hanging:
    if open_film.hanging is None:
        raise InputError("Open a film first.")
    if open_film.conversation.busy:
        raise InputError("Wait for the answer, or press Stop, and then try again.")
    return open_film.hanging
