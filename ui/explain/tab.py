"""The Explain tab."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import gradio as gr

from agents.aura.agent import Conversation
from tools.errors import InputError, ModelError
from tools.film.files import decode_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.services import Services
from tools.vision.study import Study
from tools.vision.wording import names
from ui import plots, widgets
from ui.explain.open_film import OpenFilm
from ui.explain.view import EMPTY, conversation_html, first_look, scene_of
from ui.server.access import Access
from ui.server.visitors import Visitor, Visitors

Updates = dict[Any, Any]


class ExplainTab:
    def __init__(self, page: gr.Blocks, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Explain"), gr.Row():
            with gr.Column(scale=3, min_width=480):
                self.viewer = widgets.viewer(EMPTY.as_json(), "explain-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                with gr.Row():
                    upload = widgets.upload_button(
                        "Upload a film", access.most_upload_bytes, "film-upload", access.uploads
                    )
                    self.sample = gr.Dropdown(
                        self.sample_choices(),
                        value="",
                        label="Sample film",
                        container=False,
                        filterable=False,
                        scale=2,
                    )
                    close = gr.Button("Remove film", size="md", min_width=90)
                self.notice = gr.Markdown(visible=False, elem_classes="starter-notice")
                self.log = widgets.panel("explain-log", grow=True)
                with gr.Accordion("Scores against thresholds", open=False, visible=False) as self.scores:
                    self.chart = gr.Plot(show_label=False, container=False)
                self.strength = gr.Slider(
                    0, 1, 1, step=0.05, label="Strength of the edit shown", visible=False, buttons=[]
                )
                with gr.Row():
                    self.question = gr.Textbox(
                        placeholder="Ask about this film", label="Question", container=False, scale=5, max_lines=1
                    )
                    self.ask_button = gr.Button("Ask", variant="primary", size="md", min_width=64)
                    stop = gr.Button("Stop", size="md", min_width=64)
        shown = [self.viewer, self.log, self.scores, self.chart, self.strength, self.question, self.sample]
        widgets.on([page.load], self.restore, [], shown)
        widgets.on([upload.upload], self.open_upload, [], shown, "models")
        widgets.on([self.sample.input], self.open_sample, [self.sample], shown, "models", trigger_mode="always_last")
        widgets.on([close.click], self.close, [self.viewer], shown)
        widgets.on(
            [self.ask_button.click, self.question.submit], self.ask, [self.viewer, self.question], shown, "models"
        )
        widgets.on([self.log.select], self.pressed, [self.viewer], shown, "models")
        widgets.on(
            [self.strength.release],
            self.restrengthen,
            [self.viewer, self.strength],
            shown,
            "models",
            trigger_mode="always_last",
        )
        widgets.on([stop.click], self.stop, [self.viewer], [])

    def sample_choices(self) -> list[tuple[str, str]]:
        labels = [
            (f"{names(case.findings).capitalize() or 'Normal'} ({case.history or 'DICOM'})", case.id)
            for case in self._services.cases.samples()
        ]
        return [("Pick a sample", ""), *sorted(labels)]

    def restore(self, request: gr.Request) -> Updates:
        visitor = self._visitors.of(request)
        open_film = visitor.latest_film or self._open_film_for(visitor, None)
        return self._show(open_film) | {self.sample: open_film.sample}

    def open_upload(self, event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        visitor = self._visitors.of(request)
        film = decode_film(visitor.take_upload(widgets.data_of(event)))
        for updates in self._opening(self._open_film_for(visitor, film, uploaded=True)):
            yield updates | {self.sample: ""}

    def open_sample(self, case_id: str, request: gr.Request) -> Iterator[Updates]:
        visitor = self._visitors.of(request)
        open_film = None
        with visitor.choosing:
            if case_id and not (visitor.latest_film and visitor.latest_film.sample == case_id):
                open_film = self._open_film_for(
                    visitor, self._services.cases.film(self._services.cases.sample(case_id))
                )
                open_film.sample = case_id
        if open_film:
            yield from self._opening(open_film)

    def close(self, view: dict[str, Any], request: gr.Request) -> Updates:
        """Deletes this film, and every upload that came before it."""
        visitor = self._visitors.of(request)
        visitor.uploads = {}
        for open_film in list(visitor.open_films.values()):
            if open_film.uploaded or open_film.token == view["token"]:
                visitor.close_film(open_film.token)
        return self._show(self._open_film_for(visitor, None)) | {self.sample: ""}

    def ask(self, view: dict[str, Any], question: str, request: gr.Request) -> Iterator[Updates]:
        visitor = self._visitors.of(request)
        open_film = visitor.open_film(view["token"])
        open_film.superseded = False
        for count, exchange in enumerate(open_film.conversation.ask(question, tuple(map(Box.parse, view["boxes"])))):
            open_film.shown = exchange.counterfactual.winner if exchange.counterfactual else None
            if not open_film.superseded:
                yield self._show(open_film, finished=exchange.answer is not None) | (
                    {} if count else {self.question: ""}
                )

    def pressed(self, view: dict[str, Any], event: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        visitor, message = self._visitors.of(request), widgets.data_of(event)
        open_film = visitor.open_film(view["token"])
        study, open_film.superseded = open_film.conversation.workspace.study, False
        if "ask" in message:
            yield from self.ask(view, str(message["ask"]), request)
            return
        if message.get("do") == "sample":
            first = min(self._services.cases.samples(), key=lambda case: case.findings != ("cardiomegaly",))
            for updates in self.open_sample(first.id, request):
                yield updates | {self.sample: first.id} if self.log in updates else updates
            return
        if study and message.get("do") == "correct":
            check = study.check()
            open_film = self._open_film_for(
                visitor, study.film.corrected(check.quarter_turns, check.negative), open_film.uploaded
            )
        elif study and message.get("do") == "overrule":
            study.overruled = True
        elif made := open_film.conversation.exchanges[int(message["exchange"])].counterfactual:
            open_film.shown = made.search.candidates[int(message["candidate"]) - 1]
        yield from self._opening(open_film)

    def restrengthen(self, view: dict[str, Any], strength: float, request: gr.Request) -> Updates:
        open_film = self._visitors.of(request).open_film(view["token"])
        shown = open_film.shown
        if shown is None:
            raise InputError("No edit is being shown. Choose a candidate first.")
        open_film.shown = shown.search.evaluate(shown.editor, replace(shown.request, strength=strength), 0)
        for kind in ("full", "difference") if not shown.number else ():
            open_film.media.discard((shown, kind))
        return self._show(open_film)

    def stop(self, view: dict[str, Any], request: gr.Request) -> None:
        self._visitors.of(request).open_film(view["token"]).conversation.stop()

    def _open_film_for(self, visitor: Visitor, film: Film | None, uploaded: bool = False) -> OpenFilm:
        study = Study(film, self._services.models) if film else None
        if study:
            study.check()  # before the old film is given up, in case it fails
        for earlier in visitor.open_films.values():
            earlier.superseded = earlier.conversation.busy or not earlier.first_look
            earlier.conversation.stop()
        return visitor.add_film(OpenFilm(Conversation(study, self._services.language), uploaded=uploaded))

    def _opening(self, open_film: OpenFilm) -> Iterator[Updates]:
        """The film at once, then the classifier's first look at it."""
        study = open_film.conversation.workspace.study
        if study and study.readable and not open_film.first_look:
            yield self._show(open_film, finished=False)
            open_film.first_look = "The classifier couldn't be run. The Status tab says why."
            with suppress(ModelError):
                open_film.first_look = first_look(study.classify())
        if not open_film.superseded:
            yield self._show(open_film)

    def _show(self, open_film: OpenFilm, finished: bool = True) -> Updates:
        study, shown = open_film.conversation.workspace.study, open_film.shown
        updates: Updates = {
            self.viewer: gr.update(scene=scene_of(open_film).as_json()),
            self.log: conversation_html(open_film),
        }
        if finished:
            scored = study is not None and "classify" in study.backends
            updates |= {self.scores: gr.update(visible=scored), self.strength: gr.update(visible=shown is not None)}
            if study and scored:
                updates[self.chart] = plots.scores_against_thresholds(study.classify())
            if shown:
                label = f"Strength of the edit shown (score {shown.shift.before:.2f} → {shown.shift.after:.2f})"
                updates[self.strength] = gr.update(visible=True, value=shown.request.strength, label=label)
        return updates
