"""The Tutor tab."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from agents.tutor.reasoning import reasoning_on
from agents.tutor.tutor import Attempt, Tutor
from tools.cases.practice import STRENGTHS
from tools.errors import HilumError, InputError, ModelError
from tools.findings.vocabulary import BOXED, name_of
from tools.gaze.fixations import find_fixations
from tools.services import Services
from tools.teaching.schema import Options, StudyArm, Submission
from ui import widgets
from ui.server.access import Access
from ui.server.visitors import Visitor, Visitors
from ui.tutor.gaze_panel import GazePanel
from ui.tutor.view import EMPTY, REQUESTS, conversation_html, debrief_edit, scene_of

Updates = dict[Any, Any]
CONFIDENCE = [("Guessing", 0.2), ("Fairly sure", 0.6), ("Certain", 0.9)]
GATES = [
    ("Default: a fair overlap, hints from the second miss", "default"),
    ("Paper: IoU 0.6, a direction at once", "paper"),
]
SWITCHES = [
    ("Spotlight: track my pointer", "spotlight"),
    ("Study mode (ten turns)", "on"),
    ("Control tutor", "control"),
    *((f"No {part}", part) for part in ("gaze", "mastery", "reasoning", "knowledge")),
]


class TutorTab:
    def __init__(self, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Tutor") as tab, gr.Row():
            with gr.Column(scale=3, min_width=480):
                self.viewer = widgets.viewer(EMPTY.as_json(), "tutor-viewer")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                choices, next_case = self._lay_out_choices()
                self.notice = gr.Markdown(visible=False, elem_classes="starter-notice")
                self.log = widgets.panel("tutor-log", grow=True)
                with gr.Column(visible=False) as self.form:
                    self.gaze = GazePanel(services, self._tutor, self.viewer)
                    self.reading = gr.Textbox(
                        placeholder="Name what you boxed, or ask a question",
                        label="Your reading",
                        container=False,
                        max_lines=1,
                    )
                    self.confidence = gr.Radio(CONFIDENCE, label="Confidence", container=False)
                    with gr.Row():
                        submit = gr.Button("Submit", variant="primary", size="md", min_width=90)
                        normal = gr.Button(REQUESTS["normal"], size="md", min_width=140)
                        self.gaze.add_upload_button(access)
                with gr.Row(visible=False) as self.appeal:
                    self.reason = gr.Textbox(
                        placeholder="Think the key is wrong? Say why",
                        label="Dispute",
                        container=False,
                        scale=3,
                        max_lines=1,
                    )
                    dispute = gr.Button("Dispute", size="md", min_width=90)
                self.skills = widgets.panel("tutor-skills")
                self.turn = gr.Number(1, visible=False, precision=0)
        shown = [
            self.viewer,
            self.log,
            self.skills,
            self.form,
            self.appeal,
            self.reading,
            self.confidence,
            self.turn,
            self.films,
            self.gaze.box,
        ]
        answer = [self.viewer, self.reading, self.confidence, self.turn]
        widgets.on([tab.select], self.restore, [], shown)
        widgets.on([next_case.click], self.next_case, choices, shown)
        turns = [
            widgets.on([submit.click, self.reading.submit], self.submit, answer, shown),
            widgets.on([normal.click], self.call_normal, answer, shown),
            widgets.on([self.log.select], self.pressed, [self.viewer, self.turn, *choices], shown),
        ]
        for turn in turns:
            widgets.on([turn.success], self.add_edit, [self.viewer], shown, "debriefs", trigger_mode="always_last")
        self.gaze.connect()
        widgets.on([dispute.click, self.reason.submit], self.dispute, [self.viewer, self.reason], [self.reason])

    def _lay_out_choices(self) -> tuple[list[Any], gr.Button]:
        with gr.Row():
            next_case = gr.Button("Next case", size="md", min_width=100)
            topics = [("Any topic", ""), *((name_of(finding).capitalize(), finding) for finding in BOXED)]
            topic = gr.Dropdown(topics, value="", label="Topic", container=False, filterable=False, min_width=120)
            self.films = gr.Dropdown(
                self._film_choices(), value="", label="Films", container=False, filterable=False, min_width=150
            )
        with gr.Accordion("Rules for the next case", open=False):
            gate = gr.Radio(GATES, value="default", label="Focus gate", container=False)
            switches = gr.CheckboxGroup(SWITCHES, label="Modes", container=False)
        return [topic, self.films, gate, switches], next_case

    def _film_choices(self) -> list[tuple[str, str]]:
        assigned = [found for found in self._services.case_sets.all() if found.assigned_as]
        return [
            ("Real films", ""),
            *((f"{str(found.assigned_as).capitalize()}: {found.name}", f"set {found.name}") for found in assigned),
            *((f"Simulated: {subtlety}", f"simulated {subtlety}") for subtlety in STRENGTHS),
        ]

    def restore(self, request: gr.Request) -> Updates:
        visitor, tutor = self._tutor(request)
        updates: Updates = {self.films: gr.update(choices=self._film_choices())}
        if attempt := tutor.current():
            return updates | self._show(visitor, tutor, attempt)
        skills = widgets.render("skills.html", mastery=tutor.mastery())
        hidden = {part: gr.update(visible=False) for part in (self.form, self.appeal)}
        blank = {self.viewer: gr.update(scene=EMPTY.as_json()), self.log: widgets.render("tutor.html", attempt=None)}
        return updates | hidden | blank | {self.skills: skills}

    def next_case(self, topic: str, films: str, gate: Any, switches: list[Any], request: gr.Request) -> Updates:
        visitor, tutor = self._tutor(request)
        study = [switch for switch in switches if switch != "spotlight"]
        arm = StudyArm(without=[part for part in study if part not in ("on", "control")], control="control" in study)
        options = Options(gate=gate, study=arm if study else None, spotlight="spotlight" in switches)
        kind, _, which = films.partition(" ")
        if kind == "set":
            attempt = tutor.assigned_case(options, which)
        elif kind == "simulated":
            attempt = tutor.practice_case(options, topic or None, which)
        else:
            attempt = tutor.next_case(options, topic or None)
        return self._show(visitor, tutor, attempt) | {self.reading: "", self.confidence: None}

    def submit(
        self, view: dict[str, Any], text: str, confidence: float | None, turn: int, request: gr.Request
    ) -> Iterator[Updates]:
        yield from self._take_turn(view, turn, request, text=text, confidence=confidence)

    def call_normal(
        self, view: dict[str, Any], text: str, confidence: float | None, turn: int, request: gr.Request
    ) -> Iterator[Updates]:
        yield from self._take_turn(
            view | {"boxes": []}, turn, request, text=text, confidence=confidence, request="normal"
        )

    def pressed(
        self,
        view: dict[str, Any],
        turn: int,
        topic: str,
        films: str,
        gate: str,
        switches: list[str],
        event: gr.EventData,
        request: gr.Request,
    ) -> Iterator[Updates]:
        (visitor, tutor), message = self._tutor(request), widgets.data_of(event)
        if "request" in message:
            yield from self._take_turn(view, turn, request, request=message["request"])
        elif message.get("do") == "next":
            yield self.next_case(topic, films, gate, switches, request)
        elif message.get("do") == "worked":
            yield self._show(visitor, tutor, tutor.worked_case())
        else:
            yield self._show(visitor, tutor, tutor.extend_debrief(view["token"], message.get("do") == "similar"))

    def add_edit(self, view: dict[str, Any], request: gr.Request) -> Iterator[Updates]:
        """The slow parts of the debrief, after the turn has been answered."""
        visitor, tutor = self._tutor(request)
        attempt = tutor.current()
        if attempt is None or attempt.id != view["token"] or not attempt.state.outcome:
            return
        room = visitor.open_attempt(attempt.id)
        if attempt.case.key and not room.edit_words:
            room.edit_words = "Looking for a version of this film without the finding…"
            yield self._show(visitor, tutor, attempt)
            try:
                room.edited, room.edit_words = debrief_edit(self._services, attempt.case)
            except ModelError:
                room.edit_words = "The film can't be edited just now."
        if attempt.state.reasoning_due:
            room.reasoning = reasoning_on(self._services, attempt.case).result()
        if (latest := tutor.current()) and latest.id == attempt.id:  # the learner may have moved on
            yield self._show(visitor, tutor, latest)

    def dispute(self, view: dict[str, Any], reason: str, request: gr.Request) -> str:
        if not reason.strip():
            raise InputError("Say what is wrong with the key first.")
        self._tutor(request)[1].record.dispute(view["token"], reason.strip())
        gr.Info("Dispute recorded. The key stays as it is until an educator changes it.")
        return ""

    def _tutor(self, request: gr.Request) -> tuple[Visitor, Tutor]:
        visitor = self._visitors.of(request)
        return visitor, Tutor(self._services, visitor.learner)

    def _take_turn(
        self, view: dict[str, Any], turn: int, request: gr.Request, /, **answer: object
    ) -> Iterator[Updates]:
        visitor, tutor = self._tutor(request)
        attempt = tutor.attempt(view["token"])
        room = visitor.open_attempt(attempt.id)
        path = [(float(x), float(y), float(time_ms)) for x, y, time_ms in view.get("pointer", ())]
        # A button that asks for help isn't an answer, so the gaze waits for one.
        gaze = room.gaze or find_fixations(path) if answer.get("request") in (None, "normal") else []
        submission = Submission.checked(boxes=view["boxes"], gaze=gaze, pointer=bool(gaze and not room.gaze), **answer)
        latest = tutor.record.current_id()  # if this changes while the reply is written, the learner has moved on
        try:
            for so_far in tutor.submit_aloud(attempt.id, submission, turn):
                if isinstance(so_far, str) and tutor.record.current_id() == latest:
                    yield {self.log: conversation_html(self._services, room, attempt, (submission, so_far))}
        except HilumError:
            yield {self.log: conversation_html(self._services, room, attempt)}  # what wasn't saved isn't shown
            raise
        if gaze:
            room.gaze, room.gaze_file = [], b""
        if tutor.record.current_id() == latest:
            yield self._show(visitor, tutor, tutor.attempt(attempt.id)) | (
                {self.reading: ""} if "text" in answer else {}
            )

    def _show(self, visitor: Visitor, tutor: Tutor, attempt: Attempt) -> Updates:
        room, over = visitor.open_attempt(attempt.id), attempt.state.outcome is not None
        return {
            self.viewer: gr.update(scene=scene_of(self._services, room, attempt).as_json()),
            self.log: conversation_html(self._services, room, attempt),
            self.skills: widgets.render("skills.html", mastery=tutor.mastery()),
            self.form: gr.update(visible=not over),
            self.appeal: gr.update(visible=over),
            self.gaze.box: gr.update(visible=bool(room.gaze_file)),
            self.turn: attempt.state.turns + 1,
        }
