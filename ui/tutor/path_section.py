"""The Tutor tab's Path section: the beginner's path, its anatomy drills, the notes and the larger bank."""

from collections.abc import Sequence
from typing import Any

import gradio as gr

from tools.cases.case import Case
from tools.errors import InputError, RefusedError
from tools.film.geometry import Box
from tools.services import Services
from tools.store.drills import drills_of, save_drill
from tools.store.records import Record
from tools.store.tables import DrillRow
from tools.teaching.drills import DrillMark, mark_point
from tools.teaching.learner.path import next_target, path_of
from tools.teaching.learner.progress import results
from tools.teaching.note_search import search_notes
from tools.teaching.notes import curriculum_notes, topics
from tools.vision.study import Study
from ui import widgets
from ui.gradio_adapter import data_of
from ui.scenes import COLOURS, Layer, Scene, film_item, outlines
from ui.server.access import Caller
from ui.server.visitors import Visitor, Visitors
from ui.tutor.practice_section import PracticeSection
from ui.widgets import Updates

DRILL_FILMS = 4  # few, as a film that was drilled on is no longer new as a case
DRILL_PX = 1024
LONGEST_QUESTION = 300
BANK_PROGRESS_EVERY_S = 2


class PathSection:
    def __init__(self, services: Services, visitors: Visitors, practice: PracticeSection) -> None:
        self._services, self._visitors, self._practice = services, visitors, practice
        with gr.Tab("Path", elem_id="path"), gr.Row(equal_height=False):
            with gr.Column(scale=3, min_width=480, elem_classes="film-column"):
                self._viewer = widgets.viewer(Scene().as_json(), "learn-viewer")
                self._scene = widgets.scene_slot("learn-scene")
            with gr.Column(scale=2, min_width=380, elem_classes="side"):
                self._drill = widgets.panel("learn-drill")
                with gr.Row():
                    self._check = gr.Button("Check", variant="primary", size="md")
                    self._next = gr.Button("Next structure", variant="primary", size="md", visible=False)
                self._path = widgets.panel("learn-path", grow=True, wakes=True)
                question = gr.Textbox(
                    label="Look up a note",
                    show_label=False,
                    container=False,
                    placeholder="Look something up, such as the silhouette sign",
                    max_length=LONGEST_QUESTION,
                )
                self._bank = widgets.panel("learn-bank")
            self._timer = gr.Timer(BANK_PROGRESS_EVERY_S, active=False)
        shown = [self._scene, self._drill, self._check, self._next, self._path, self._bank, self._timer]
        widgets.on([self._path.expand, self._next.click], self.ask, [], shown)
        widgets.on([self._check.click], self.check, [self._viewer], shown, "models")
        widgets.on([question.submit], self.look_up, [question], shown)
        dealt = widgets.on([self._path.select], self.practise, [], practice.shown)
        dealt.success(None, js=widgets.calling("places", "openPlace", "Practice"))
        widgets.on_for_educators([self._bank.select], self.download, [], shown)
        widgets.on([self._timer.tick], self.bank_progress, [], shown)

    def ask(self, request: gr.Request) -> Updates:
        try:
            visitor = self._learner(request)
        except RefusedError as refusal:
            return {self._path: widgets.render("closed.html", reason=str(refusal))}
        return self._show(visitor, drills_of(self._services.database, visitor.learner)) | self.bank_progress(request)

    def check(self, request: gr.Request, drawn: dict[str, Any]) -> Updates:
        visitor, services = self._learner(request), self._services
        drills = drills_of(services.database, visitor.learner)
        if not isinstance(drawn, dict) or drawn.get("token") != _token(drills):  # answered already, on another page
            return self._show(visitor, drills)
        if not drawn.get("boxes"):
            raise InputError("Click on the film first, where you think it is.")
        pointed, target = Box.parse(drawn["boxes"][-1]), next_target(drills)
        anatomy = Study(services.cases.film(self._case(drills)), services.models).anatomy()
        mark = mark_point(target, pointed.centre, anatomy)
        save_drill(services.database, visitor.learner, target.name, mark.correct)
        return self._show(visitor, drills, mark, pointed)

    def look_up(self, request: gr.Request, question: str) -> Updates:
        return {self._path: self._path_html(self._learner(request), str(question or "")[:LONGEST_QUESTION])}

    def practise(self, request: gr.Request, event: gr.EventData) -> Any:
        return self._practice.deal(request, data_of(event).get("topic"))

    def download(self, request: gr.Request) -> Updates:
        self._services.bank.download_in_background()
        return self.bank_progress(request)

    def bank_progress(self, request: gr.Request) -> Updates:
        bank = self._services.bank
        if self._services.settings.offline or not Caller.of(request.request).educator:
            return {self._bank: ""}
        offered = bank.missing() and not bank.running
        html = widgets.render("learn_bank.html", notice=bank.notice(), offered=offered)
        return {self._bank: html, self._timer: gr.Timer(active=bank.running)}

    def _learner(self, request: gr.Request) -> Visitor:
        """The notes and the outlines would help with an exam's films."""
        visitor = self._visitors.of(request)
        self._services.course.exams.check_not_sitting(visitor.learner)
        return visitor

    def _show(
        self, visitor: Visitor, drills: Sequence[DrillRow], mark: DrillMark | None = None, pointed: Box | None = None
    ) -> Updates:
        """The drill that follows `drills`, as a question or, with its mark, as the answer."""
        target, case = next_target(drills), self._case(drills)
        film = self._services.cases.film(case)
        scene = Scene(
            token=f"{_token(drills)} marked" if mark else _token(drills),
            image=visitor.media.url(("drill", case.id), film_item(film.pixels, DRILL_PX)),
            width=film.width,
            height=film.height,
            sides=True,
            tool="point",
            locked=mark is not None,
            boxes=[pointed.as_list()] if pointed else (),
            layers=[Layer(target.name, COLOURS[1], outlines=outlines(mark.region))] if mark else (),
        )
        note = next(topic for topic in topics() if topic.title == target.note)
        return {
            self._scene: widgets.slotted(scene),
            self._drill: widgets.render("learn_drill.html", target=target, mark=mark, note=note),
            self._check: gr.update(visible=mark is None),
            self._next: gr.update(visible=mark is not None),
            self._path: self._path_html(visitor),
        }

    def _path_html(self, visitor: Visitor, question: str = "") -> str:
        database, library = self._services.database, self._services.cases
        finished = results(Record(database, visitor.learner), library)
        steps = path_of(drills_of(database, visitor.learner), finished, library.curriculum_cases())
        current = next(step for step in steps if not (step.complete or step.missing))
        found = search_notes(question) if question.strip() else None
        return widgets.render(
            "learn_path.html", steps=steps, current=current, found=found, topics=topics(), notes=curriculum_notes()
        )

    def _case(self, drills: Sequence[DrillRow]) -> Case:
        library = self._services.cases
        plain = [case for case in library.tutor_cases() if case.normal and case.view == "PA" and not case.devices]
        cases = plain[:DRILL_FILMS] or library.samples()
        if not cases:
            raise InputError("There is no film to drill on while every one is set aside for an exam.")
        return cases[len(drills) % len(cases)]


def _token(drills: Sequence[DrillRow]) -> str:
    return f"drill {len(drills)}"
