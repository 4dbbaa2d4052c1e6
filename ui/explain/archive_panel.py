"""Finding a study in the hospital's archive."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import gradio as gr

from tools.errors import RefusedError
from tools.pacs.archive import Archive
from tools.services import Services
from tools.settings import Settings
from tools.store.retrievals import Retrievals
from tools.vision.hanging import Hanging
from tools.vision.retrieval import retrieve
from ui import widgets
from ui.server.access import Caller
from ui.server.visitors import Visitor, Visitors

Updates = dict[Any, Any]
OpenHanging = Callable[[Visitor, Hanging], Iterator[Updates]]
NO_ACCOUNT = "local"  # in the log, for whoever uses a Hilum that has no accounts


def may_use_archive(settings: Settings, caller: Caller) -> bool:
    if not settings.pacs_url or caller.access.demo:
        return False
    return not caller.signed_in or caller.learner.casefold() in {name.casefold() for name in settings.pacs_users}


def archive_for(settings: Settings, request: gr.Request) -> Archive:
    if not may_use_archive(settings, Caller.of(request.request)):
        raise RefusedError("The archive isn't open to you. Whoever hosts Hilum names its users.")
    return Archive(settings)


class ArchivePanel:
    """The server keeps nothing of a search: the list lives in the page, until a study is opened."""

    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        with gr.Row(visible=False) as self._row:
            self._term = gr.Textbox(
                placeholder="Accession number or patient ID",
                label="Accession number or patient ID",
                container=False,
                scale=3,
                max_lines=1,
                html_attributes=gr.InputHTMLAttributes(autocomplete="off", spellcheck=False),
            )
            self._find = gr.Button("Find in archive", size="md", min_width=120)
        self._list = widgets.panel("archive-list")

    def connect(self, page: gr.Blocks, shown: Sequence[Any], open_hanging: OpenHanging) -> None:
        self._open_hanging = open_hanging
        widgets.on([page.load], self.offer, [], [self._row])
        widgets.on([self._find.click, self._term.submit], self.find, [self._term], [self._list])
        widgets.on([self._list.select], self.chosen, [], [self._list, self._term, *shown])

    def offer(self, request: gr.Request) -> Updates:
        return {self._row: gr.update(visible=may_use_archive(self._services.settings, Caller.of(request.request)))}

    def find(self, term: str | None, request: gr.Request) -> Iterator[str]:
        archive = archive_for(self._services.settings, request)
        yield '<p class="working" role="status">Asking the archive</p>'
        try:
            studies = archive.search(term or "")
        except Exception:
            yield ""
            raise
        yield widgets.render("archive.html", studies=studies)

    def chosen(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        wanted, caller = widgets.data_of(event).get("open"), Caller.of(request.request)
        if not wanted:
            yield {self._list: "", self._term: ""}
            return
        archive = archive_for(self._services.settings, request)
        log = partial(Retrievals(self._services.database).record, caller.learner if caller.signed_in else NO_ACCOUNT)
        yield {self._list: '<p class="working" role="status">Fetching the study and its prior</p>'}
        try:
            hanging = retrieve(archive, archive.study(str(wanted)), self._services.models, log)
        except Exception:
            yield {self._list: ""}
            raise
        yield {self._list: "", self._term: ""}
        yield from self._open_hanging(self._visitors.of(request), hanging)
