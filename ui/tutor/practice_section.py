"""The Tutor tab's Practice section: one case, and the conversation about it."""

from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from typing import Any

import gradio as gr

from agents.tutor.members.reasoning import reasoning_on
from agents.tutor.tutor import Attempt, TurnTakenError, Tutor
from tools.errors import CancelledError, FilmError, GazeError, HilumError, InputError, ModelError, RefusedError
from tools.gaze.fixations import find_fixations
from tools.services import Services
from tools.teaching.parsing.read_back import corrections_from, written_report
from tools.teaching.parsing.utterance import is_answer
from tools.teaching.schema import LONGEST_TEXT, Options, Submission
from ui import widgets
from ui.gradio_adapter import data_of
from ui.server.access import Access
from ui.server.visitors import Visitor, Visitors
from ui.tutor.choices import Choices, open_case
from ui.tutor.conversation import REQUESTS, conversation_html, start_html
from ui.tutor.debrief_pictures import debrief_close_ups, debrief_edit, edit_is_ready
from ui.tutor.gaze_panel import GazePanel, Placing, place
from ui.tutor.open_attempt import OpenAttempt
from ui.tutor.read_back import read_back_panel
from ui.tutor.scene import EMPTY, scene_of
from ui.widgets import Stream, Updates

Values = dict[Any, Any]  # of the components that a handler takes, by component
CONFIDENCE = [("Guessing", 0.2), ("Fairly sure", 0.6), ("Certain", 0.9)]
NAME_IT = "Name what you boxed, or ask a question"
CONCLUDE = "Impression, or ask a question"
TALK_ON = "Reply, or ask why it isn't something else"


class PracticeSection:
    def __init__(self, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors, self._access = services, visitors, access
        with gr.Tab("Practice", elem_id="practice"), gr.Row():
            with gr.Column(scale=3, min_width=480, elem_classes="film-column"):
                self.viewer = widgets.viewer(EMPTY.as_json(), "tutor-viewer")
                self.scene = widgets.scene_slot("tutor-scene")
            with gr.Column(scale=2, min_width=380, elem_classes="side", elem_id="tutor-side"):
                self.log = widgets.panel("tutor-log", grow=True, wakes=True)
                self._lay_out_form()
                self.skills = widgets.panel("tutor-skills")
                self.choices = Choices(services)
                self.notice = widgets.panel("tutor-notice")
                self.turn = gr.Number(1, visible=False, precision=0)
                self.debrief_due = gr.Textbox(visible="hidden")  # changes when a debrief has slow parts to fetch
                self.just_loaded = gr.Checkbox(True, visible=False)
        self.shown = [
            *(self.scene, self.log, self.skills, self.turn, self.debrief_due, self.just_loaded),
            *(self.form, self.findings, self.reading, self.confidence, self.normal, self.gaze.upload),
            *(self.read_back, self.send, self.choices.next_case),
            *self.choices.fields,
            *self.gaze.outputs,
        ]
        self._connect()

    def _lay_out_form(self) -> None:
        line: dict[str, Any] = {"container": False, "max_lines": 1}
        with gr.Column(visible=False) as self.form:
            self.gaze = GazePanel(self._services, self._tutor, self.viewer, self.scene)
            self.findings = gr.Textbox(
                placeholder="Findings: what you see, and where",
                label="Findings",
                container=False,
                lines=3,
                max_lines=6,
                visible=False,
                elem_id="tutor-findings",
            )
            self.reading = gr.Textbox(
                placeholder=NAME_IT, label="Your reading", max_length=LONGEST_TEXT, elem_id="tutor-reading", **line
            )
            self.read_back = read_back_panel(self.findings, self.reading)
            self.confidence = gr.Radio(CONFIDENCE, label="Confidence", container=False)
            with gr.Row():
                self.send = gr.Button("Submit", variant="primary", size="md", min_width=90)
                self.normal = gr.Button(REQUESTS["normal"], size="md", min_width=140)
                self.gaze.add_upload_button(self._access)
        with gr.Row(elem_id="tutor-dispute"):  # tutor.css shows it while the debrief's last part is open
            self.reason = gr.Textbox(placeholder="Say why", label="Dispute", scale=3, **line)
            self.send_dispute = gr.Button("Dispute", size="md", min_width=90)

    def _connect(self) -> None:
        words = [self.findings, self.reading, self.read_back]
        answer = self._inputs = [self.viewer, self.turn, *words, self.confidence, *self.gaze.fields]
        widgets.on([self.log.expand], self.restore, [self.just_loaded], [*self.shown, self.notice])
        widgets.on([self.choices.next_case.click], self.next_case, self.choices.fields, self.shown)
        widgets.on([self.send.click, self.reading.submit], self.submit, answer, self.shown)
        widgets.on([self.normal.click], self.call_normal, answer, self.shown)
        widgets.on([self.log.select], self.pressed, answer, self.shown)
        slow_parts = [self.scene, self.log]
        widgets.on(
            [self.debrief_due.change],
            self.finish_debrief,
            [self.viewer],
            slow_parts,
            "debriefs",
            trigger_mode="always_last",
        )
        self.gaze.connect()
        disputes = [self.send_dispute.click, self.reason.submit]
        widgets.on(disputes, self.dispute, [self.viewer, self.reason], [self.reason])

    def restore(self, just_loaded: bool, request: gr.Request) -> Updates:
        visitor, tutor = self._tutor(request)
        attempt = tutor.current()
        # Another section may have opened assigned practice, which Next case must not leave.
        latest = attempt.state.options if attempt and (just_loaded or attempt.state.options.case_set) else None
        updates = self.choices.offered(visitor.learner, latest) | {self.just_loaded: False}
        updates[self.notice] = widgets.render("notice.html", notice=self._services.starter.notice())
        try:
            if attempt and just_loaded:
                updates |= self.gaze.restored(visitor.open_attempt(attempt.id))
            if attempt:
                return updates | self._show(visitor, tutor, attempt)
        except (FilmError, InputError) as error:  # its film has gone, which mustn't bar the way to the next
            gr.Warning(str(error))
        return updates | {
            self.scene: widgets.slotted(EMPTY),
            self.log: start_html(self._services, visitor),
            self.skills: "",
            self.form: gr.update(visible=False),
        }

    def next_case(self, request: gr.Request, *chosen: Any) -> Updates:
        visitor, tutor = self._tutor(request)
        return self._show_new(visitor, tutor, open_case(tutor, *chosen))

    def deal(self, request: gr.Request, topic: str | None) -> Updates:
        """Open a real case on a topic, for another section. Its outputs are `shown`."""
        visitor, tutor = self._tutor(request)
        attempt = tutor.next_case(Options(), topic)
        return self._show_new(visitor, tutor, attempt) | self.choices.offered(visitor.learner, attempt.state.options)

    def submit(self, request: gr.Request, *inputs: Any) -> Stream:
        values = dict(zip(self._inputs, inputs, strict=True))
        findings, text = (values[self.findings] or "").strip(), values[self.reading] or ""
        cleared = {self.reading: ""}
        # A question may be asked while a report is half written.
        if findings and (not text.strip() or is_answer(Submission.checked(text=text), report=True)):
            text = written_report(findings, text)
            cleared[self.findings] = ""
        answer = {"corrections": corrections_from(values[self.read_back], text), "confidence": values[self.confidence]}
        return (yield from self._take_turn(values, request, cleared, text=text, **answer))

    def call_normal(self, request: gr.Request, *inputs: Any) -> Stream:
        values = dict(zip(self._inputs, inputs, strict=True))
        answer = {"request": "normal", "boxes": [], "confidence": values[self.confidence]}
        return (yield from self._take_turn(values, request, {self.reading: ""}, **answer))

    def pressed(self, request: gr.Request, event: gr.EventData, *inputs: Any) -> Stream:
        values, message = dict(zip(self._inputs, inputs, strict=True)), data_of(event)
        visitor, tutor = self._tutor(request)
        if "request" in message:
            return (yield from self._take_turn(values, request, {}, request=message["request"]))
        return self._show_new(visitor, tutor, tutor.worked_case()) if message.get("do") == "worked" else None

    def finish_debrief(self, view: dict[str, Any], request: gr.Request) -> Stream:
        """The slow parts, after the turn has been answered."""
        visitor, tutor = self._tutor(request)
        attempt = tutor.current()
        if attempt is None or not attempt.state.outcome:
            return None
        services, case, open_attempt = self._services, attempt.case, visitor.open_attempt(attempt.id)
        left = open_attempt.left

        def shown_if_still_open() -> Updates | None:
            if left.done() or not ((latest := tutor.current()) and latest.id == attempt.id == view["token"]):
                return None
            updates = self._film_and_log(open_attempt, latest)
            return None if left.done() else updates  # the next case may have overtaken them

        if case.key and not open_attempt.pictured:
            try:
                with suppress(ModelError):  # the debrief stands without them
                    open_attempt.close_ups = debrief_close_ups(services, case, left)
                if not edit_is_ready(services, case):
                    open_attempt.edit_words = "Looking for a version of this film without the finding…"
                    yield shown_if_still_open() or gr.skip()
                open_attempt.edited, open_attempt.edit_words = debrief_edit(services, case, left)
                open_attempt.pictured = True
            except CancelledError as error:
                open_attempt.edit_words = "" if left.done() else str(error)
            except ModelError:
                open_attempt.edit_words = "The film can't be edited just now."
        if attempt.state.reasoning_due:
            reasoning = reasoning_on(services.cases, services.models, case)
            either: list[Future[Any]] = [reasoning, left]
            if reasoning in wait(either, return_when=FIRST_COMPLETED).done:
                open_attempt.reasoning = reasoning.result()
        return shown_if_still_open()

    def dispute(self, view: dict[str, Any], reason: str, request: gr.Request) -> str:
        if self._access.demo:
            raise RefusedError("A demo has no educator to read a dispute.")
        self._services.course.disputes.of_attempt(self._visitors.of(request).learner, view["token"], reason or "")
        gr.Info("Dispute sent. The educator's reply will be under Assigned.")
        return ""

    def _tutor(self, request: gr.Request) -> tuple[Visitor, Tutor]:
        visitor = self._visitors.of(request)
        return visitor, Tutor(self._services, visitor.learner)

    def _take_turn(self, values: Values, request: gr.Request, cleared: Updates, /, **answer: Any) -> Stream:
        visitor, tutor = self._tutor(request)
        view = values[self.viewer]
        attempt = tutor.attempt(view["token"])
        open_attempt = visitor.open_attempt(attempt.id)
        submission = Submission.checked(**{"boxes": view["boxes"]} | answer)
        # Other buttons ask for help, so the gaze waits for an answer.
        if not attempt.state.outcome and submission.request in (None, "normal", "reveal"):
            gaze = self._gaze(values, open_attempt, tutor.facts(attempt.case).shape)
            submission = Submission.checked(**dict(submission) | gaze)
        latest = tutor.record.current_id()  # if this changes while the reply is written, the learner has moved on
        try:
            for so_far in tutor.submit_aloud(attempt.id, submission, values[self.turn]):
                if isinstance(so_far, str) and tutor.record.current_id() == latest:
                    yield {self.log: conversation_html(self._services, open_attempt, attempt, (submission, so_far))}
        except TurnTakenError:
            yield self._show(visitor, tutor, tutor.attempt(attempt.id))  # what was typed stays, to be sent again
            raise
        except HilumError:
            yield {self.log: conversation_html(self._services, open_attempt, attempt)}  # what wasn't saved isn't shown
            raise
        if submission.gaze:
            open_attempt.drop_gaze()
            cleared = cleared | {self.gaze.box: gr.update(visible=False)}
        if tutor.record.current_id() != latest:
            return None
        attempt = tutor.attempt(attempt.id)
        updates = self._show(visitor, tutor, attempt)
        if self.findings in cleared and not attempt.state.outcome:
            cleared = {}  # it wasn't taken as a report, so it stays to be put right
        for field, update in cleared.items():
            updates[field] = updates.get(field, {}) | (update or gr.update(value=""))
        return updates

    def _gaze(self, values: Values, open_attempt: OpenAttempt, film_shape: tuple[int, int]) -> dict[str, Any]:
        """A tracker's file, as the panel now places it; or else the spotlight's path."""
        if open_attempt.gaze_file:
            try:
                place(open_attempt, film_shape, Placing(*(values[field] for field in self.gaze.fields)))
            except GazeError as error:
                raise GazeError(f"Nothing was sent, as your gaze isn't on the film. {error} Or discard it.") from None
        if open_attempt.gaze:
            return {"gaze": open_attempt.gaze}
        view = values[self.viewer]
        path = find_fixations([(float(x), float(y), float(time_ms)) for x, y, time_ms in view.get("pointer", ())])
        return {"gaze": path, "pointer": True, "pointer_radius": view.get("pointer_radius")} if path else {}

    def _show_new(self, visitor: Visitor, tutor: Tutor, attempt: Attempt) -> Updates:
        updates = self._show(visitor, tutor, attempt) | {self.gaze.box: gr.update(visible=False)}
        for field, blank in ((self.findings, ""), (self.reading, ""), (self.confidence, None)):
            updates[field] |= {"value": blank}
        return updates

    def _show(self, visitor: Visitor, tutor: Tutor, attempt: Attempt) -> Updates:
        state, over = attempt.state, attempt.state.outcome is not None
        placeholder = CONCLUDE if state.options.report else NAME_IT
        updates = self._film_and_log(visitor.open_attempt(attempt.id), attempt) | {
            self.skills: widgets.render("skills.html", mastery=tutor.mastery()) if over else "",
            self.turn: len(attempt.turns) + 1,
            self.form: gr.update(visible=True),
            self.findings: gr.update(visible=state.options.report and not over),
            self.reading: gr.update(placeholder=TALK_ON if over else placeholder),
            self.read_back: gr.update(draft="" if over else attempt.id),
            self.confidence: gr.update(visible=not over),
            self.normal: gr.update(visible=not (over or state.options.report)),
            self.gaze.upload: gr.update(visible=self._access.uploads and not over),
            self.send: gr.update(variant="secondary" if over else "primary"),
            self.choices.next_case: gr.update(variant="primary" if over else "secondary"),
        }
        if over and (attempt.case.key or state.reasoning_due):
            updates[self.debrief_due] = f"{attempt.id} {state.reasoning_due}"
        return updates

    def _film_and_log(self, open_attempt: OpenAttempt, attempt: Attempt) -> Updates:
        return {
            self.scene: widgets.slotted(scene_of(self._services, open_attempt, attempt)),
            self.log: conversation_html(self._services, open_attempt, attempt, disputable=not self._access.demo),
        }
