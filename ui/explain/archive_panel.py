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
from tools.vision.retrieval import may_be_prior, retrieve, retrieve_alone
from ui import widgets
from ui.explain.open_film import OpenFilm
from ui.explain.pages import ExplainPage
from ui.gradio_adapter import data_of
from ui.server.access import Caller
from ui.server.visitors import Visitors
from ui.widgets import Updates

Opening = Callable[[ExplainPage, OpenFilm], Iterator[Updates]]
WithPrior = Callable[[ExplainPage, Callable[[], Hanging]], OpenFilm]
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

    def connect(
        self, page: gr.Blocks, removals: Sequence[Any], shown: Sequence[Any], opening: Opening, with_prior: WithPrior
    ) -> None:
        self._opening, self._with_prior = opening, with_prior
        widgets.on(removals, self.close, [], [self._list, self._term], trigger_mode="multiple")
        widgets.on([page.load], self.offer, [], [self._row])
        widgets.on([self._find.click, self._term.submit], self.find, [self._term], [self._list])
        widgets.on([self._list.select], self.chosen, [], [self._list, self._term, *shown])

    def offer(self, request: gr.Request) -> Updates:
        return {self._row: gr.update(visible=may_use_archive(self._services.settings, Caller.of(request.request)))}

    def close(self) -> Updates:
        return {self._list: "", self._term: ""}

    def find(self, term: str | None, request: gr.Request) -> Iterator[str]:
        archive, page = archive_for(self._services.settings, request), self._page(request).admit()
        yield '<p class="working" role="status">Asking the archive</p>'
        try:
            studies = archive.search(term or "")
        except Exception:
            yield ""
            raise
        current = showing.hanging if (showing := page.showing) else None
        priors = [study.uid for study in studies if current and may_be_prior(study, current)]
        if not page.removed_since:
            yield widgets.render("archive.html", studies=studies, priors=priors)
        if page.removed_since:  # which may have been pressed while the list was on its way
            yield ""

    def chosen(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        """A button in the list: it opens a study, makes it the prior of the open one, or closes the list."""
        message, caller = data_of(event), Caller.of(request.request)
        if not message.get("open"):
            yield self.close()
            return
        archive, models = archive_for(self._services.settings, request), self._services.models
        page = self._page(request).admit()
        log = partial(Retrievals(self._services.database).record, caller.learner if caller.signed_in else NO_ACCOUNT)
        yield {self._list: '<p class="working" role="status">Fetching from the archive</p>'}

        def fetch() -> OpenFilm:
            study = archive.study(str(message["open"]))
            if message.get("as") == "prior":
                return self._with_prior(page, partial(retrieve_alone, archive, study, models, log))
            return page.open(retrieve(archive, study, models, log), uploaded=True)

        try:
            frames = self._opening(page, page.load(fetch))
            yield self.close() | next(frames, {})
        except Exception:
            yield {self._list: ""}
            raise
        yield from frames

    def _page(self, request: gr.Request) -> ExplainPage:
        return ExplainPage(self._services, self._visitors, request)
