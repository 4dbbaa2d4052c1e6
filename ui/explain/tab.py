"""The Explain tab."""

from collections.abc import Iterable, Iterator
from typing import Any

import gradio as gr

from tools.cases.starter import HARD_SAMPLES
from tools.errors import InputError, ModelError, RefusedError
from tools.film.geometry import Box
from tools.services import Services
from tools.vision.hanging import Hanging, hang
from tools.vision.reading import read_study
from tools.vision.wording import names
from ui import plots, widgets
from ui.explain.open_film import OpenFilm
from ui.explain.pages import Page
from ui.explain.study_panel import StudyPanel
from ui.explain.view import EMPTY, closed_html, conversation_html, scene_of
from ui.server.access import Access
from ui.server.visitors import Visitors

Updates = dict[Any, Any]
View = dict[str, Any]  # the viewer's value: its film's token, the user's boxes, and which is selected


class ExplainTab:
    def __init__(self, page: gr.Blocks, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Explain", elem_id="explain") as self.tab, gr.Row():
            with gr.Column(scale=3, min_width=480, elem_classes="film-column"):
                self.viewer = widgets.viewer(EMPTY.as_json(), "explain-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                with gr.Row(elem_id="film-choice"):
                    upload = widgets.upload_button(
                        "Upload films", access.most_upload_bytes, "film-upload", access.uploads, multiple=True
                    )
                    self.sample = gr.Dropdown(
                        self.sample_choices(),
                        value="",
                        label="Sample film",
                        container=False,
                        filterable=False,
                        scale=2,
                    )
                    remove = gr.Button("Remove film", size="md", min_width=90, elem_id="film-remove")
                self.films = StudyPanel(services, visitors, access)
                self.notice = gr.Markdown(visible=False, elem_classes="starter-notice")
                self.log = widgets.panel("explain-log", grow=True)
                with gr.Accordion("Scores against thresholds", open=False, visible=False) as self.scores:
                    self.chart = gr.Plot(show_label=False, container=False)
                with gr.Row(elem_id="asking"):
                    self.question = gr.Textbox(
                        placeholder="Ask about this film", label="Question", container=False, scale=5, max_lines=1
                    )
                    self.ask_button = gr.Button("Ask", variant="primary", size="md", min_width=64)
                    stop = gr.Button("Stop", size="md", min_width=64)
        self.shown = [self.viewer, self.log, self.scores, self.chart, self.question, self.sample]
        asking = [self.ask_button.click, self.question.submit]
        widgets.on([page.load], self.restore, [], self.shown)
        widgets.on([upload.upload], self.open_upload, [], self.shown, "models", trigger_mode="multiple")
        widgets.on(
            [self.sample.input], self.open_sample, [self.sample], self.shown, "models", trigger_mode="always_last"
        )
        widgets.on([remove.click], self.remove, [], self.shown)
        widgets.on(asking, self.ask, [self.viewer, self.question], self.shown, "models", trigger_mode="multiple")
        widgets.on([self.log.select], self.pressed, [self.viewer], self.shown, "models", trigger_mode="multiple")
        widgets.on([self.viewer.change], self.keep_boxes, [self.viewer], [], trigger_mode="always_last")
        widgets.on([stop.click], self.stop, [], [])
        self.films.connect(page, self.viewer, self.shown, self.open_hanging, self.show)

    def sample_choices(self) -> list[tuple[str, str]]:
        plain: list[tuple[str, str]] = []
        hard: list[tuple[str, str]] = []
        for case in self._services.cases.samples():
            label = f"{names(case.findings).capitalize() or 'Normal'} ({case.history or 'DICOM'})"
            if case.source_file in HARD_SAMPLES:
                hard.append((f"Hard, and misread by Hilum: {label}", case.id))
            else:
                plain.append((label, case.id))
        return [("Pick a sample", ""), *sorted(plain), *sorted(hard)]

    def page(self, request: gr.Request) -> Page:
        return Page(self._services, self._visitors, request)

    def restore(self, request: gr.Request) -> Updates:
        page = self.page(request)
        try:
            page.admit()
        except RefusedError as refusal:
            page.open(None)
            return {self.log: closed_html(str(refusal))}
        open_film = page.resume()
        return self.show(open_film) | {self.sample: open_film.sample}

    def open_upload(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request).admit()
        hanging = hang(page.visitor.take_uploads(widgets.data_of(event)), self._services.models)
        yield from self.open_hanging(request, hanging)

    def open_hanging(self, request: gr.Request, hanging: Hanging) -> Iterator[Updates]:
        page = self.page(request).admit()
        yield from self.opening(page, page.open(hanging, uploaded=True))

    def open_sample(self, case_id: str, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request).admit()
        with page.visitor.choosing:
            if not case_id or (page.showing and page.showing.sample == case_id):
                return
            open_film = page.open_sample(case_id)
        yield from self.opening(page, open_film)

    def remove(self, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request)
        yield from self.opening(page, page.remove())

    def ask(self, view: View, question: str | None, request: gr.Request) -> Iterator[Updates]:
        page = self.page(request).admit()
        open_film = page.film
        box = _keep_boxes(open_film, view)

        def frames() -> Iterator[Updates]:
            for count, exchange in enumerate(open_film.ask(question or "", box)):
                # No question changes the scores, and their chart takes longer to draw than most answers.
                unscored = exchange.answer is not None and open_film.first_look is None
                updates = self.show(open_film, with_chart=unscored)
                yield updates if count else updates | {self.question: ""}

        yield from self.painted(page, open_film, frames())

    def pressed(self, view: View, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        """A button in the conversation."""
        page, message = self.page(request).admit(), widgets.data_of(event)
        if "ask" in message:
            yield from self.ask(view, str(message["ask"]), request)
        elif "study" in message:
            yield from self.films.pressed(page.film, message, request)
        elif message.get("do") == "sample":
            plain = (case for case in self._services.cases.samples() if case.source_file not in HARD_SAMPLES)
            first = min(plain, key=lambda case: (case.findings != ("effusion",), case.findings != ("cardiomegaly",)))
            yield from self.opening(page, page.open_sample(first.id))
        elif page.film.hanging and view.get("token") == page.film.token:
            yield from self.opening(page, self._after(message, page, page.film.hanging, view))

    def _after(self, message: dict[str, Any], page: Page, hanging: Hanging, view: View) -> OpenFilm:
        """Does what a button asks of the open film. Gives the film to show then."""
        open_film, film = page.film, hanging.study.film
        match message:
            case {"do": "correct"}:
                check = hanging.study.check()
                corrected = film.corrected(check.quarter_turns, check.negative)
                return page.open(hanging.with_frontal(corrected, check.quarter_turns), open_film.uploaded)
            case {"do": "uncrop"} if film.picture:
                open_film = page.open(hanging.with_frontal(film.given), open_film.uploaded)
                open_film.suggested_crop = film.frame
            case {"do": "crop"}:
                box = _keep_boxes(open_film, view)
                if box is None:
                    raise InputError("Draw a box around the chest first, with the Box tool.")
                return page.open(hanging.with_frontal(film.cut(film.box_on_given(box))), open_film.uploaded)
            case {"do": "overrule"}:
                hanging.study.overruled, open_film.suggested_crop = True, None
            case {"do": "earlier"}:
                open_film.whole_log = True
            case {"exchange": int(index), "candidate": int(number)}:
                exchanges = open_film.conversation.exchanges[index : index + 1]
                made = (exchange.counterfactual for exchange in exchanges if exchange.counterfactual)
                chosen = (c for each in made for c in each.search.candidates if c.number == number)
                open_film.shown = next(chosen, open_film.shown)
        return open_film

    def keep_boxes(self, view: View, request: gr.Request) -> None:
        """For the downloads."""
        if open_film := self.page(request).showing:
            _keep_boxes(open_film, view)

    def stop(self, request: gr.Request) -> None:
        if open_film := self.page(request).showing:
            open_film.conversation.stop()

    def opening(self, page: Page, open_film: OpenFilm) -> Iterator[Updates]:
        """The film at once, then the classifier's first look at it."""

        def frames() -> Iterator[Updates]:
            study, chosen = open_film.study, {self.sample: open_film.sample}
            if study and study.readable and open_film.first_look is None:
                yield self.show(open_film, with_chart=False) | chosen
                try:
                    open_film.first_look = read_study(study)
                except ModelError:
                    open_film.first_look_failed = True
            yield self.show(open_film) | chosen

        return self.painted(page, open_film, frames())

    def painted(self, page: Page, open_film: OpenFilm, frames: Iterable[Updates]) -> Iterator[Updates]:
        """Results belong to a film. If the page has moved on while one was on its way, its own film is put back."""
        for updates in frames:
            if page.showing is not open_film:
                continue
            yield updates
            last_painted: OpenFilm | None = open_film
            while (showing := page.showing) is not last_painted and showing:
                last_painted = showing
                yield self.show(showing) | {self.sample: showing.sample}

    def show(self, open_film: OpenFilm, with_chart: bool = True) -> Updates:
        updates: Updates = {
            self.viewer: gr.update(scene=scene_of(open_film).as_json()),
            self.log: conversation_html(open_film),
        }
        study = open_film.study
        if with_chart:
            scored = study is not None and "classify" in study.backends
            updates[self.scores] = gr.update(visible=scored)
            if study and scored:
                updates[self.chart] = plots.scores_against_thresholds(study.classify())
        return updates


def _keep_boxes(open_film: OpenFilm, view: View) -> Box | None:
    """Notes the boxes that were drawn on this film. Gives the selected one or, with none selected, the last."""
    if view.get("token") != open_film.token:
        return None
    boxes = open_film.user_boxes = tuple(map(Box.parse, view.get("boxes") or ()))
    selected = view.get("selected")
    if isinstance(selected, int) and 0 <= selected < len(boxes):
        return boxes[selected]
    return boxes[-1] if boxes else None
