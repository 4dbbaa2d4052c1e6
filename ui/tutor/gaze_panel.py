"""Adding a gaze file to an answer: choosing its trial and columns, placing it on the film, and previewing it."""

from collections.abc import Callable
from typing import Any

import gradio as gr
from markupsafe import escape

from agents.tutor.tutor import Tutor
from tools.errors import GazeError
from tools.gaze.files import MAX_GAZE_BYTES, UnknownColumnsError, read_recording
from tools.services import Services
from ui import widgets
from ui.server.access import Access
from ui.server.visitors import Visitor
from ui.tutor.open_attempt import OpenAttempt
from ui.tutor.view import scene_of

Updates = dict[Any, Any]
COLUMN_LABELS = ("Column for x", "Column for y", "Column for duration or time")


class GazePanel:
    def __init__(
        self, services: Services, tutor_of: Callable[[gr.Request], tuple[Visitor, Tutor]], viewer: gr.HTML
    ) -> None:
        self._services, self._tutor_of, self._viewer = services, tutor_of, viewer
        with gr.Column(visible=False, elem_id="gaze-panel") as self.box:
            self.status = gr.HTML(apply_default_css=False, elem_classes="hilum")
            with gr.Row(visible=False) as self.picker:
                self.columns = [
                    gr.Dropdown([], label=label, min_width=110, filterable=False) for label in COLUMN_LABELS
                ]
            with gr.Row(visible=False) as self.placing:
                self.trial = gr.Dropdown([], label="Trial", min_width=90, filterable=False, interactive=True)
                self.screen = gr.Textbox(label="Screen size", placeholder="1920x1080", min_width=100)
                self.shown = gr.Textbox(label="Film on screen: X,Y,W,H", placeholder="420,0,1080,1080", min_width=170)
            with gr.Row():
                self.preview = gr.Button("Preview gaze", size="sm")
                self.discard = gr.Button("Discard gaze", size="sm")

    def add_upload_button(self, access: Access) -> None:
        self.upload = widgets.upload_button(
            "Add gaze file", min(MAX_GAZE_BYTES, access.most_upload_bytes), "gaze-upload", access.uploads
        )

    def connect(self) -> None:
        shown = [
            self._viewer,
            self.box,
            self.status,
            self.picker,
            *self.columns,
            self.placing,
            self.trial,
            self.screen,
        ]
        choices = [self.trial, self.screen, self.shown, *self.columns]
        widgets.on([self.upload.upload], self.uploaded, [self._viewer], shown)
        widgets.on([self.preview.click], self.place, [self._viewer, *choices], shown)
        widgets.on([self.discard.click], self.drop, [self._viewer], shown)

    def uploaded(self, view: dict[str, Any], event: gr.EventData, request: gr.Request) -> Updates:
        room, content = self._room(view, request), self._tutor_of(request)[0].take_upload(widgets.data_of(event))
        try:
            recording = read_recording(content)
        except UnknownColumnsError as unknown:
            room.gaze_file, room.gaze = content, []
            picker = {column: gr.update(choices=unknown.columns, value=None) for column in self.columns}
            opened = {
                self.picker: gr.update(visible=True),
                self.placing: gr.update(visible=True),
                self.trial: gr.update(choices=[], value=None),
            }
            return (
                self._say(view, request, "Hilum doesn't know this format. Choose its columns, then preview.")
                | picker
                | opened
            )
        room.gaze_file = content
        trials = [(f"{number}: {trial.name}".strip(": "), number) for number, trial in enumerate(recording.trials, 1)]
        screen = "x".join(f"{size:.0f}" for size in recording.screen or ())
        simple = len(trials) == 1 and recording.trials[0].space.startswith("film")
        return self.place(view, 1, "", "", None, None, None, request) | {
            self.picker: gr.update(visible=False),
            self.placing: gr.update(visible=not simple),
            self.trial: gr.update(choices=trials, value=1 if trials else None),
            self.screen: screen,
            **{column: gr.update(choices=[], value=None) for column in self.columns},
        }

    def place(
        self,
        view: dict[str, Any],
        trial: int | None,
        screen: str,
        shown: str,
        x: str | None,
        y: str | None,
        third: str | None,
        request: gr.Request,
    ) -> Updates:
        room, (_, tutor) = self._room(view, request), self._tutor_of(request)
        shape = self._services.cases.film(tutor.attempt(view["token"]).case).shape
        try:
            recording = read_recording(room.gaze_file, [column for column in (x, y, third) if column])
            room.gaze = recording.fixations(shape, trial or 1, screen, shown)
        except GazeError as error:
            room.gaze = []
            return self._say(view, request, str(error).replace(" (--shown)", "").replace(" (--screen)", ""))
        return self._say(
            view,
            request,
            (
                f"{len(room.gaze)} fixations ({recording.format}) are drawn on the film, and will go with your "
                "next answer."
            ),
        )

    def drop(self, view: dict[str, Any], request: gr.Request) -> Updates:
        room = self._room(view, request)
        room.gaze_file, room.gaze = b"", []
        return self._say(view, request, "")

    def _room(self, view: dict[str, Any], request: gr.Request) -> OpenAttempt:
        visitor, tutor = self._tutor_of(request)
        return visitor.open_attempt(tutor.attempt(view["token"]).id)

    def _say(self, view: dict[str, Any], request: gr.Request, words: str) -> Updates:
        scene = scene_of(self._services, self._room(view, request), self._tutor_of(request)[1].attempt(view["token"]))
        return {
            self._viewer: gr.update(scene=scene.as_json()),
            self.box: gr.update(visible=bool(words)),
            self.status: str(escape(words)),
        }
