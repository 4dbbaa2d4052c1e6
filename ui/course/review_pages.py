"""The part of the Teach tab where an educator reads answers, changes marks and replies to disputes."""

from dataclasses import replace
from typing import Any

import gradio as gr

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.course.marks import LONGEST_REASON, Work, first_answer
from tools.errors import InputError
from tools.services import Services
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.feedback import fault_words
from ui.course.board import BoardPage, FormHandler, FormPost
from ui.course.film_scenes import boxes_layer, case_scene, key_layers
from ui.course.gallery import key_words
from ui.scenes import Layer, Scene

FULL_MARKS_COLOUR, OTHER_MARKS_COLOUR = "#56c4ff", "#ff6b6b"


class ReviewPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, FormHandler] = {
            "learner": self.learner,
            "answer": self.answer,
            "film": self.film,
            "disputes": self.disputes,
        }
        self.actions: dict[str, FormHandler] = {"override": self.override, "reply": self.reply}

    def learner(self, call: FormPost) -> BoardPage:
        """Their work on one assignment, or all of it."""
        course, name, only = self._services.course, call.text("learner"), call.number("id")
        assignments, cases = {each.id: each for each in course.assignments.all()}, self._services.cases.everything()
        work = course.marks.of_assignment(only, name) if only else course.marks.of_learner(name)
        values = {
            "learner": name,
            "assignment": assignments.get(only),
            "rows": [
                (each, assignments.get(each.assignment_id or 0), key_words(cases[each.case_id]))
                for each in work
                if each.marks
            ],
        }
        return BoardPage("learner", {"do": "learner", "learner": name, "id": only}, values, live=True)

    def answer(self, call: FormPost) -> BoardPage:
        work = self._services.course.marks.get(call.text("answer"))
        values, scene = answer_view(call, self._services, work, "Learner's boxes")
        return BoardPage("answer", {"do": "answer", "answer": work.reference}, values | {"educator": True}, scene)

    def film(self, call: FormPost) -> BoardPage:
        """The whole class's boxes on one case."""
        course, library = self._services.course, self._services.cases
        assignment, case = course.assignments.get(call.number("id")), library.get(call.text("case"))
        rows = [
            (work, first_answer(course.marks.submissions(work), assignment.report))
            for work in course.marks.of_assignment(assignment.id)
            if work.case_id == case.id
        ]
        drawn = [(work.score == 1, box) for work, answer in rows if answer for box in answer.boxes]
        layers = [
            *boxes_layer("Full marks", [box for full, box in drawn if full], FULL_MARKS_COLOUR),
            *boxes_layer("Less than full marks", [box for full, box in drawn if not full], OTHER_MARKS_COLOUR),
            *key_layers(case),
        ]
        scene = review_scene(call, library, case, f"class:{case.id}", layers)
        values = {
            "assignment": assignment,
            "case": case,
            "key": key_words(case),
            "rows": sorted(rows, key=lambda row: (row[0].score, row[0].learner)),
        }
        return BoardPage("film", {"do": "film", "id": assignment.id, "case": case.id}, values, scene, live=True)

    def disputes(self, _call: FormPost) -> BoardPage:
        course = self._services.course
        waiting = {"disputes": course.disputes.unsettled(), "unread": course.marks.with_unread_words()}
        return BoardPage("disputes", {"do": "disputes"}, waiting, live=True)

    def override(self, call: FormPost) -> BoardPage:
        marks = self._services.course.marks
        marks.override(marks.get(call.text("answer")), _score(call), call.text("reason"), call.educator)
        gr.Info("Mark changed.")
        return self.answer(call)

    def reply(self, call: FormPost) -> BoardPage:
        course = self._services.course
        work, score = course.marks.get(call.text("answer")), _score(call) if call.text("mark").strip() else None
        course.disputes.settle(call.number("dispute"), call.text("reason"))
        if score is not None:
            course.marks.override(work, score, call.text("reason"), call.educator)
        gr.Info("Reply sent.")
        return self.answer(call)


def answer_view(call: FormPost, services: Services, work: Work, label: str) -> tuple[dict[str, Any], Scene]:
    """An answer beside its key, for an educator or for its learner."""
    course, case = services.course, services.cases.get(work.case_id)
    turns = course.marks.submissions(work)
    boxes = list(dict.fromkeys(tuple(box) for turn in turns for box in turn.boxes))
    layers = [*key_layers(case), *boxes_layer(label, boxes)]
    scene = review_scene(call, services.cases, case, f"{work.reference}:", layers)
    if case.origin == "simulated" and scene.image:
        scene = replace(scene, notice="Simulated finding")
    values = {
        "work": work,
        "case": case,
        "key": key_words(case),
        "turns": turns,
        "assignment": course.assignments.get(work.assignment_id) if work.assignment_id else None,
        "faults": [fault_words(Fault.model_validate(fault)) for fault in work.faults],
        "disputes": [each for each in course.disputes.of_learner(work.learner) if each.reference == work.reference],
        "longest": LONGEST_REASON,
    }
    return values, scene


def review_scene(call: FormPost, library: CaseLibrary, case: Case, token: str, layers: list[Layer]) -> Scene:
    try:
        return case_scene(call.visitor, library, case, token, layers=layers, locked=True, tool="pan")
    except InputError as error:  # the film has been deleted or cleared away, and the words can still be read
        return Scene(notice=str(error))


def _score(call: FormPost) -> float:
    try:
        score = float(call.text("mark").replace(",", ".").rstrip("% ")) / 100
    except ValueError:
        score = -1.0
    if not 0 <= score <= 1:
        raise InputError("A mark is from 0 to 100%.")
    return score
