"""The Cases tab, where an educator writes and corrects cases."""

import secrets
from typing import Any

import gradio as gr

from tools.cases.authoring import CaseInEditing
from tools.cases.case import KeyBox
from tools.errors import InputError
from tools.film.geometry import Box
from tools.film.limits import MAX_FILE_BYTES
from tools.findings.vocabulary import FINDINGS, finding_id, name_of
from tools.services import Services
from tools.store.records import open_disputes, settle_disputes
from ui import widgets
from ui.course.sets_panel import SetsPanel, case_choices
from ui.scenes import COLOURS, Layer, Scene, film_item
from ui.server.visitors import Visitor, Visitors

Updates = dict[Any, Any]
NO_CASE = ("Open a case", "")
EMPTY = Scene(notice="Upload a film, or open a case.")


class CasesTab:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Cases", visible=False) as self.tab:
            with gr.Row():
                with gr.Column(scale=3, min_width=480):
                    self.viewer = widgets.viewer(EMPTY.as_json(), "cases-viewer")
                with gr.Column(scale=2, min_width=380, elem_classes="side"):
                    with gr.Row():
                        upload = widgets.upload_button("New case", MAX_FILE_BYTES, "case-upload")
                        self.chooser = gr.Dropdown(
                            [NO_CASE], value="", label="Open a case", container=False, scale=3, interactive=True
                        )
                    self.log = widgets.panel("cases-log", grow=True)
                    with gr.Column(visible=False) as self.form:
                        with gr.Row():
                            findings = [(name_of(finding).capitalize(), finding) for finding in FINDINGS]
                            finding = gr.Dropdown(findings, label="Finding", container=False, filterable=False)
                            add = gr.Button("Add boxes to the key", size="md")
                        self.history = gr.Textbox(
                            label="History (shown before the answer)", max_lines=1, max_length=500
                        )
                        self.point = gr.Textbox(label="Teaching point (shown after it)", max_lines=2, max_length=2000)
                        with gr.Row():
                            self.normal = gr.Checkbox(label="Normal film", container=False)
                            save = gr.Button("Save case", variant="primary", size="md")
                    gr.HTML(
                        '<a href="#sets">Sets and assignments are below.</a>',
                        apply_default_css=False,
                        elem_classes="hilum",
                    )
            sets = SetsPanel(services, visitors, self.tab)
        shown = [self.viewer, self.log, self.form, self.chooser, self.history, self.point, self.normal, sets.members]
        self._members = sets.members
        widgets.on_for_educators([self.tab.select], self.restore, [], shown)
        widgets.on_for_educators([upload.upload], self.uploaded, [], shown)
        widgets.on_for_educators([self.chooser.input], self.open_case, [self.chooser], shown)
        widgets.on_for_educators([add.click], self.add_boxes, [self.viewer, finding], shown)
        widgets.on_for_educators([self.log.select], self.pressed, [], shown, "models")
        widgets.on_for_educators([save.click], self.save, [self.viewer, self.history, self.point, self.normal], shown)

    def restore(self, request: gr.Request) -> Updates:
        return self._show(self._visitors.of(request)) | self._choices()

    def uploaded(self, event: gr.EventData, request: gr.Request) -> Updates:
        visitor = self._visitors.of(request)
        return self._begin(
            visitor, CaseInEditing.of_upload(self._services.cases, visitor.take_upload(widgets.data_of(event)))
        )

    def open_case(self, case_id: str | None, request: gr.Request) -> Updates:
        visitor = self._visitors.of(request)
        with visitor.choosing:
            manuscript = visitor.manuscript
            if manuscript and case_id == ("" if manuscript.unsaved_film else manuscript.case.id):
                return gr.skip()
            case = self._services.cases.get(case_id) if case_id else None
            return self._begin(visitor, CaseInEditing(case, self._services.cases.film(case)) if case else None)

    def add_boxes(self, view: dict[str, Any], finding: str, request: gr.Request) -> Updates:
        visitor, manuscript = self._open(request)
        if not view["boxes"]:
            raise InputError("Draw a box on the film first.")
        manuscript.set_key(
            [*manuscript.case.key, *(KeyBox(finding_id(finding), Box.parse(box)) for box in view["boxes"])]
        )
        return self._show(visitor) | {self.normal: False}

    def pressed(self, event: gr.EventData, request: gr.Request) -> Updates:
        message = widgets.data_of(event)
        if "open" in message:
            return self.open_case(message["open"], request)
        if message.get("do") == "close":
            return self._begin(self._visitors.of(request), None)
        visitor, manuscript = self._open(request)
        key = list(manuscript.case.key)
        if "remove" in message or "redraw" in message:
            taken = key.pop(int(message.get("remove", message.get("redraw", 0))))
            manuscript.set_key(key)
            return self._show(visitor, [taken.box.as_list()] * ("redraw" in message))
        if message.get("do") == "suggest":
            manuscript.suggest(self._services.models)
        elif message.get("do") == "settle":
            settle_disputes(self._services.database, manuscript.case.id)
        elif message.get("do") == "retire":
            manuscript.toggle_retired(self._services.cases)
        return self._show(visitor) | self._choices()

    def save(
        self, view: dict[str, Any], history: str, teaching_point: str, normal: bool, request: gr.Request
    ) -> Updates:
        visitor, manuscript = self._open(request)
        if view["boxes"]:
            raise InputError("A box on the film isn't in the key yet. Add it, or delete it.")
        manuscript.save(self._services.cases, history, teaching_point, normal)
        gr.Info("Case saved.")
        return self._show(visitor) | self._choices()

    def _open(self, request: gr.Request) -> tuple[Visitor, CaseInEditing]:
        visitor = self._visitors.of(request)
        if visitor.manuscript is None:
            raise InputError("Open a case first.")
        return visitor, visitor.manuscript

    def _begin(self, visitor: Visitor, manuscript: CaseInEditing | None) -> Updates:
        visitor.media.discard(visitor.manuscript)
        visitor.manuscript = manuscript
        if manuscript is None:
            return self._show(visitor) | {self.chooser: ""}
        case = manuscript.case
        return self._show(visitor) | {
            self.chooser: gr.update(
                choices=[NO_CASE, *case_choices(self._services)], value="" if manuscript.unsaved_film else case.id
            ),
            self.history: case.history,
            self.point: case.teaching_point,
            self.normal: case.normal and not manuscript.unsaved_film,
        }

    def _choices(self) -> Updates:
        choices = case_choices(self._services)
        return {self.chooser: gr.update(choices=[NO_CASE, *choices]), self._members: gr.update(choices=choices)}

    def _show(self, visitor: Visitor, boxes: list[list[float]] | None = None) -> Updates:
        manuscript, scene = visitor.manuscript, EMPTY
        if manuscript:
            film = manuscript.film
            layers = [
                Layer(f"{number}. {name_of(entry.finding)}", COLOURS[number % len(COLOURS)], [entry.box.as_list()])
                for number, entry in enumerate(manuscript.case.key, 1)
            ]
            image = visitor.media.url(manuscript, film_item(film.pixels))
            # A new token each time, so that boxes which have joined the key leave the drawing layer.
            scene = Scene(
                secrets.token_hex(4),
                image,
                film.width,
                film.height,
                film.spacing_mm,
                sides=True,
                layers=layers,
                boxes=boxes or (),
                tool="box",
            )
        return {
            self.viewer: gr.update(scene=scene.as_json()),
            self.log: widgets.render(
                "key.html", manuscript=manuscript, disputes=open_disputes(self._services.database)
            ),
            self.form: gr.update(visible=manuscript is not None),
        }
