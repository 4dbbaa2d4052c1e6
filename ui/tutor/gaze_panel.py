"""Adding a gaze file to an answer: choosing its trial and columns, placing it on the film, and previewing it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gradio as gr
from markupsafe import escape

from agents.tutor.tutor import Attempt, Tutor
from tools.errors import GazeError
from tools.gaze.files import MAX_GAZE_BYTES, UnknownColumnsError, read_recording
from tools.gaze.recording import ScreenOrigin
from tools.services import Services
from ui import widgets
from ui.gradio_adapter import data_of
from ui.server.access import Access
from ui.server.visitors import Visitor
from ui.tutor.open_attempt import OpenAttempt
from ui.tutor.scene import scene_of
from ui.widgets import Updates

COLUMN_LABELS = ("Column for x", "Column for y", "Column for duration or time")

ORIGINS = [("As the file says", ""), ("Top left", "top-left"), ("Centre", "centre"), ("Bottom left", "bottom-left")]


@dataclass(frozen=True)
class Placing:
    """The panel's fields. Gradio gives None for any that was never shown."""

    trial: int | None = None
    screen: str | None = None
    shown: str | None = None
    x: str | None = None
    y: str | None = None
    third: str | None = None
    origin: ScreenOrigin | None = None


def place(open_attempt: OpenAttempt, film_shape: tuple[int, int], placing: Placing) -> None:
    """Put the waiting file's fixations on the film. Raises GazeError, in the page's terms, if they can't be."""
    open_attempt.gaze = []
    try:
        columns = [column for column in (placing.x, placing.y, placing.third) if column]
        if columns or open_attempt.recording is None:
            open_attempt.recording = read_recording(open_attempt.gaze_file, columns)
        open_attempt.gaze = open_attempt.recording.fixations(
            film_shape, placing.trial, placing.screen or "", placing.shown or "", placing.origin or None
        )
    except GazeError as error:
        words = re.sub(r"say so \(--origin.*\)", "say so under Counted from", str(error))
        raise GazeError(re.sub(r" \(--\w+\)", "", words)) from None


class GazePanel:
    def __init__(
        self,
        services: Services,
        tutor_of: Callable[[gr.Request], tuple[Visitor, Tutor]],
        viewer: gr.HTML,
        scene: gr.HTML,
    ) -> None:
        self._services, self._tutor_of, self._viewer, self._scene = services, tutor_of, viewer, scene
        with gr.Column(visible=False, elem_id="gaze-panel") as self.box:
            self.status = gr.HTML(apply_default_css=False, elem_classes="hilum")
            with gr.Row(visible=False) as self.picker:
                self.columns = [
                    gr.Dropdown([], label=label, min_width=110, filterable=False) for label in COLUMN_LABELS
                ]
            with gr.Row(visible=False) as self.placing:
                self.trial = gr.Dropdown([], label="Trial", min_width=90, filterable=False, interactive=True)
                self.screen = gr.Textbox(label="Screen size", placeholder="width x height", min_width=100)
                self.shown = gr.Textbox(
                    label="Film on screen", placeholder="left, top, width, height", min_width=200, max_lines=1
                )
                self.origin = gr.Dropdown(ORIGINS, value="", label="Counted from", min_width=140, filterable=False)
            with gr.Row():
                self.preview = gr.Button("Preview gaze", size="sm")
                self.discard = gr.Button("Discard gaze", size="sm")
        self.fields = [self.trial, self.screen, self.shown, *self.columns, self.origin]  # in the order of Placing
        self.outputs = [self.box, self.status, self.picker, self.placing, *self.fields]

    def add_upload_button(self, access: Access) -> None:
        most_bytes = min(MAX_GAZE_BYTES, access.most_upload_bytes)
        self.upload = widgets.upload_button("Add gaze file", most_bytes, "gaze-upload", access.uploads)

    def connect(self) -> None:
        outputs = [self._scene, *self.outputs]
        widgets.on([self.upload.upload], self.uploaded, [self._viewer], outputs)
        previews = [self.preview.click, self.trial.input, self.origin.input, self.screen.submit, self.shown.submit]
        widgets.on(previews, self.previewed, [self._viewer, *self.fields], outputs, trigger_mode="always_last")
        widgets.on([self.discard.click], self.drop, [self._viewer], outputs)

    def uploaded(self, view: dict[str, Any], event: gr.EventData, request: gr.Request) -> Updates:
        open_attempt, attempt = self._open(view, request)
        content = self._tutor_of(request)[0].take_upload(data_of(event))
        try:
            recording = read_recording(content)
        except UnknownColumnsError as unknown:
            open_attempt.drop_gaze()
            open_attempt.gaze_file = content
            words = "Hilum doesn't know this format. Choose its columns, then preview."
            return self._say(open_attempt, attempt, words) | self._fields_for(open_attempt, unknown.columns)
        open_attempt.gaze_file, open_attempt.recording = content, recording
        return self._preview(open_attempt, attempt, Placing(), request) | self._fields_for(open_attempt, [])

    def previewed(self, request: gr.Request, view: dict[str, Any], *fields: Any) -> Updates:
        return self._preview(*self._open(view, request), Placing(*fields), request)

    def drop(self, view: dict[str, Any], request: gr.Request) -> Updates:
        open_attempt, attempt = self._open(view, request)
        open_attempt.drop_gaze()
        return self._say(open_attempt, attempt, "")

    def restored(self, open_attempt: OpenAttempt) -> Updates:
        """After a reload. What was placed stays as it was; what wasn't is dropped, and the learner is told."""
        if open_attempt.gaze:
            open_attempt.gaze_file, open_attempt.recording = b"", None
            words = f"{len(open_attempt.gaze)} fixations are drawn on the film, and will go with your next answer."
        elif open_attempt.gaze_file:
            open_attempt.drop_gaze()
            words = "Your gaze file wasn't placed before the page was reloaded. Add it again."
        else:
            words = ""
        return {self.box: gr.update(visible=bool(words)), self.status: words}

    def _preview(self, open_attempt: OpenAttempt, attempt: Attempt, placing: Placing, request: gr.Request) -> Updates:
        try:
            if open_attempt.gaze_file:
                place(open_attempt, self._tutor_of(request)[1].facts(attempt.case).shape, placing)
        except GazeError as error:
            return self._say(open_attempt, attempt, str(error))
        if not open_attempt.gaze:
            return self._say(open_attempt, attempt, "No gaze file is waiting. Add one.")
        source = f" ({open_attempt.recording.format})" if open_attempt.recording else ""
        words = f"{len(open_attempt.gaze)} fixations{source} are drawn on the film, and will go with your next answer."
        return self._say(open_attempt, attempt, words)

    def _fields_for(self, open_attempt: OpenAttempt, columns: list[str]) -> Updates:
        recording = open_attempt.recording
        trials = recording.trials if recording else []
        choices = [(f"{number}: {trial.name}".strip(": "), number) for number, trial in enumerate(trials, 1)]
        on_film = len(trials) == 1 and trials[0].space.startswith("film")
        return {
            self.picker: gr.update(visible=bool(columns)),
            self.placing: gr.update(visible=not on_film),
            self.trial: gr.update(choices=choices, value=1 if len(choices) == 1 else None),
            self.screen: "x".join(f"{size:.0f}" for size in (recording.screen if recording else None) or ()),
            self.shown: "",  # an earlier file's would be left out of the preview, and applied on sending
            self.origin: "",
            **{column: gr.update(choices=columns, value=None) for column in self.columns},
        }

    def _open(self, view: dict[str, Any], request: gr.Request) -> tuple[OpenAttempt, Attempt]:
        visitor, tutor = self._tutor_of(request)
        attempt = tutor.attempt(view["token"])
        return visitor.open_attempt(attempt.id), attempt

    def _say(self, open_attempt: OpenAttempt, attempt: Attempt, words: str) -> Updates:
        return {
            self._scene: widgets.slotted(scene_of(self._services, open_attempt, attempt)),
            self.box: gr.update(visible=bool(words)),
            self.status: str(escape(words)),
        }
