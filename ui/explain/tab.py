"""The Explain tab."""

import time
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import gradio as gr

from tools.errors import HilumError, InputError, ModelError, RefusedError
from tools.film.geometry import WHOLE_FILM, Box
from tools.services import Services
from tools.vision.hanging import Hanging, hang
from tools.vision.reading import read_study
from ui import plots, widgets
from ui.explain.open_film import OpenFilm
from ui.explain.pages import ExplainPage
from ui.explain.samples import FIRST_QUESTION, TOURS, samples_html
from ui.explain.study_panel import StudyPanel
from ui.explain.view import EMPTY, conversation_html
from ui.gradio_adapter import data_of
from ui.server.access import Access
from ui.server.visitors import Visitors
from ui.widgets import Updates

TabState = dict[str, Any]  # the viewer's value: its film's token, the user's boxes, and which is selected
FOLLOW_S = 0.5  # how often a page looks at a question that another page asked
# A question that is sent while a file is leaving the browser is about that file.
AFTER_UPLOADS = """async (...inputs) => {
    await (await import(new URL('web/upload.js', location.href).href)).uploadsSent();
    return inputs;
}"""


class ExplainTab:
    def __init__(self, page: gr.Blocks, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Explain", elem_id="explain"), gr.Row():
            with gr.Column(scale=3, min_width=480, elem_classes="film-column"):
                self.samples = widgets.panel("explain-samples", module="explain")
                self.viewer = widgets.viewer(EMPTY.as_json(), "explain-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                with gr.Row(elem_id="film-choice"):
                    upload = widgets.upload_button(
                        "Upload films", access.most_upload_bytes, "film-upload", access.uploads, multiple=True
                    )
                    self.films = StudyPanel(services, visitors, access)
                    browse = gr.Button("Samples", size="md", elem_id="film-samples")
                    remove = gr.Button("Remove film", size="md", elem_id="film-remove")
                    removed_elsewhere = gr.Button("Removed on another page", elem_id="film-removed")
                self.films.add_archive()
                self.log = widgets.panel("explain-log", grow=True, wakes=True)
                self.scores = gr.Accordion("Each finding's score", open=False, visible=False, elem_classes="slim")
                with self.scores:
                    self.chart = gr.Plot(show_label=False, container=False)
                with gr.Row(elem_id="asking"):
                    self.question = gr.Textbox(
                        placeholder="Ask about this film", label="Question", container=False, scale=5, max_lines=1
                    )
                    self.ask_button = gr.Button("Ask", variant="primary", size="md", min_width=64)
                    stop = gr.Button("Stop", size="md", min_width=64, elem_id="explain-stop")
        self.shown = [self.log, self.scores, self.chart, self.question]
        asking = [self.ask_button.click, self.question.submit]
        widgets.on([self.log.expand], self.restore, [], [*self.shown, self.samples])
        widgets.on([upload.upload], self.open_upload, [], self.shown, "models", trigger_mode="multiple")
        widgets.on([self.samples.select], self.open_sample, [], self.shown, "models", trigger_mode="multiple")
        browse.click(None, js=widgets.calling("explain", "showSamples"))
        remove.click(None, js=widgets.calling("explain", "removeHere"))
        removed = widgets.on([remove.click], self.remove, [], self.shown, trigger_mode="multiple")
        removed.then(None, js=widgets.calling("explain", "tellOtherPages"))
        widgets.on([removed_elsewhere.click], self.removed_elsewhere, [], self.shown, trigger_mode="multiple")
        widgets.on(
            asking,
            self.ask,
            [self.viewer, self.question],
            self.shown,
            "models",
            trigger_mode="multiple",
            js=AFTER_UPLOADS,
        )
        widgets.on([self.log.select], self.pressed, [self.viewer], self.shown, "models", trigger_mode="multiple")
        widgets.on([self.viewer.change], self.keep_boxes, [self.viewer], [], trigger_mode="always_last")
        widgets.on([stop.click], self.stop, [], [])
        self.films.connect(page, [remove.click, removed_elsewhere.click], self.shown, self.opening)

    def page(self, request: gr.Request) -> ExplainPage:
        return ExplainPage(self._services, self._visitors, request)

    def restore(self, request: gr.Request) -> Iterator[Updates]:
        """When the tab is opened. If a first look or a question is under way, as after a reload, shows how it ends."""
        page = self.page(request)
        try:
            page.admit()
        except RefusedError as refusal:
            page.close()
            yield {self.log: widgets.render("closed.html", reason=str(refusal))}
            return
        painted_already, open_film = page.showing is not None, page.resume()
        samples = {self.samples: samples_html(self._services, page.visitor.media)}
        if painted_already:  # by this page's own events
            yield samples
            return
        yield from self.painted(page, open_film, [self.show(open_film) | samples])
        if open_film.awaits_first_look:
            yield from self.opening(page, open_film)

        def frames() -> Iterator[Updates]:
            while open_film.conversation.busy:
                time.sleep(FOLLOW_S)
                yield self.show(open_film, with_chart=False)

        if open_film.conversation.exchanges:
            yield from self.painted(page, open_film, chain(frames(), map(self.show, [open_film])))

    def open_upload(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request).admit()

        def decode() -> OpenFilm:
            return page.open(hang(page.visitor.take_uploads(data_of(event)), self._services.models), uploaded=True)

        yield from self.opening(page, page.load(decode))

    def open_sample(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        """A thumbnail. The tour's also asks its questions."""
        page, message = self.page(request).admit(), data_of(event)
        sample, tour = self._services.cases.sample(str(message.get("sample"))), bool(message.get("tour"))
        with page.visitor.choosing:
            if (showing := page.showing) and showing.sample == sample.id and (showing.toured or not tour):
                return
            open_film = page.load(lambda: page.open_sample(sample.id))
            open_film.toured = tour and sample.source_file in TOURS
        yield from self.opening(page, open_film)
        for question in (FIRST_QUESTION, TOURS[sample.source_file]) if open_film.toured else ():
            if page.showing is open_film:
                yield from self.ask({}, question, request)

    def remove(self, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request)
        yield from self.opening(page, page.remove())

    def removed_elsewhere(self, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request)
        if page.showing is None:
            yield from self.opening(page, page.open_empty())

    def ask(self, view: TabState, question: str | None, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request).admit()
        page.wait_for_film()
        if page.removed_since or page.stopped_since:
            return
        open_film = page.film
        box = _keep_boxes(open_film, view)

        def frames() -> Iterator[Updates]:
            for count, exchange in enumerate(open_film.ask(question or "", box)):
                # No question changes the scores, and their chart takes longer to draw than most answers.
                unscored = exchange.answer is not None and open_film.first_look is None
                updates = self.show(open_film, with_chart=unscored)
                yield updates if count else updates | {self.question: ""}

        yield from self.painted(page, open_film, frames())

    def pressed(self, view: TabState, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        """A button in the conversation."""
        page, message = self.page(request).admit(), data_of(event)
        if page.removed_since:
            return
        if "ask" in message:
            yield from self.ask(view, str(message["ask"]), request)
        elif "study" in message:
            yield from self.films.pressed(page.film, message, request)
        elif (hanging := page.film.hanging) and view.get("token") == page.film.token:
            yield from self.opening(page, page.load(lambda: self._after(message, page, hanging, view)))

    def _after(self, message: dict[str, Any], page: ExplainPage, hanging: Hanging, view: TabState) -> OpenFilm:
        """Does what a button asks of the open film. Gives the film to show then."""
        open_film, film = page.film, hanging.study.film
        match message:
            case {"do": "correct"}:
                check = hanging.study.check()
                corrected = film.corrected(check.quarter_turns, check.negative)
                return page.reopen(hanging.with_frontal(corrected, check.quarter_turns), "before the film was turned")
            case {"do": "uncrop"} if film.picture:
                open_film = page.reopen(hanging.with_frontal(film.cut(WHOLE_FILM)), "before the crop was changed")
                open_film.suggested_crop = film.frame
            case {"do": "crop"}:
                box = _keep_boxes(open_film, view)
                if box is None:
                    raise InputError("Draw a box around the chest first, with the Box tool.")
                return page.reopen(
                    hanging.with_frontal(film.cut(film.box_on_given(box))), "before the film was cropped"
                )
            case {"do": "overrule"}:
                hanging.study.overruled, open_film.suggested_crop = True, None
            case {"do": "flip"}:
                return page.reopen(hanging.flipped(), "before the film was flipped")
            case {"do": "confirm sides"}:
                hanging.study.sides_confirmed, open_film.first_look = True, None
            case {"do": "close edit"}:
                open_film.show_edit(None)
            case {"do": "earlier"}:
                open_film.whole_log = True
            case {"exchange": int(index), "candidate": int(number)}:
                exchanges = open_film.conversation.exchanges[index : index + 1]
                made = (exchange.counterfactual for exchange in exchanges if exchange.counterfactual)
                chosen = (c for each in made for c in each.search.candidates if c.number == number)
                open_film.show_edit(next(chosen, open_film.shown))
        return open_film

    def keep_boxes(self, view: TabState, request: gr.Request) -> None:
        """For the downloads."""
        if open_film := self.page(request).showing:
            _keep_boxes(open_film, view)

    def stop(self, request: gr.Request) -> None:
        self.page(request).stop()

    def opening(self, page: ExplainPage, open_film: OpenFilm) -> Iterator[Updates]:
        """The film at once, then the classifier's first look at it."""

        def frames() -> Iterator[Updates]:
            study = open_film.study
            if study and open_film.awaits_first_look:
                yield self.show(open_film, with_chart=False)
                try:
                    open_film.first_look = read_study(study)
                except ModelError:
                    open_film.first_look_failed = True
            yield self.show(open_film)
            # The chart is slow to draw, so that frame may have covered the answer to a question asked meanwhile.
            if open_film.conversation.exchanges:
                yield self.show(open_film, with_chart=False)

        return self.painted(page, open_film, frames())

    def painted(self, page: ExplainPage, open_film: OpenFilm, frames: Iterable[Updates]) -> Iterator[Updates]:
        """Results belong to a film. If the page has moved on while one was on its way, its own film is put back."""
        try:
            for updates in frames:
                if page.showing is not open_film:
                    continue
                yield updates
                last_painted: OpenFilm | None = open_film
                while (showing := page.showing) is not last_painted and showing:
                    last_painted = showing
                    yield self.show(showing)
        except HilumError:
            if page.showing is open_film:  # otherwise it was only cut short, and nobody is waiting for it
                raise

    def show(self, open_film: OpenFilm, with_chart: bool = True) -> Updates:
        updates: Updates = {self.log: conversation_html(open_film)}
        study = open_film.study
        if with_chart:
            scored = study is not None and "classify" in study.backends
            updates[self.scores] = gr.update(visible=scored)
            if study and scored:
                updates[self.chart] = plots.scores_against_thresholds(study.classify())
        return updates


def _keep_boxes(open_film: OpenFilm, view: TabState) -> Box | None:
    """Notes the boxes that were drawn on this film. Gives the selected one or, with none selected, the last."""
    if view.get("token") != open_film.token:
        return None
    boxes = open_film.user_boxes = tuple(map(Box.parse, view.get("boxes") or ()))
    selected = view.get("selected")
    if isinstance(selected, int) and 0 <= selected < len(boxes):
        return boxes[selected]
    return boxes[-1] if boxes else None
