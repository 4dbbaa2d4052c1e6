"""The Tutor tab's Assigned section, where a learner sees what is due, sits exams and reads their results."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from weakref import WeakKeyDictionary

import gradio as gr

from agents.tutor.tutor import Tutor
from tools.course.assignments import Assignment
from tools.course.exams import Paper
from tools.course.marks import Work
from tools.errors import FilmError, InputError, RefusedError
from tools.services import Services
from tools.teaching.parsing.read_back import corrections_from
from tools.teaching.schema import MOST_BOXES, Options, Submission
from ui.course.board import Board, BoardPage, FormHandler, FormPost
from ui.course.film_scenes import case_scene, key_layers
from ui.course.gallery import key_words
from ui.course.review_pages import answer_view, review_scene
from ui.scenes import Scene
from ui.server.visitors import Visitor, Visitors

MOST_MESSAGES = 30


@dataclass(frozen=True)
class InboxMessage:
    at: datetime
    work: Work
    words: str


class AssignedSection:
    """A page names an exam's case by its place in the learner's own order: a public case's id would give it away."""

    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services = services
        # Boxes drawn on the cases that a learner has put off, by token. The page itself keeps their words.
        self._put_off: WeakKeyDictionary[Visitor, dict[str, list[list[float]]]] = WeakKeyDictionary()
        places: dict[str, FormHandler] = {
            "due": self.due,
            "rules": self.rules,
            "paper": self.paper,
            "result": self.result,
            "answer": self.answer,
            "unanswered": self.unanswered,
        }
        actions: dict[str, FormHandler] = {
            "begin": self.begin,
            "submit": self.submit,
            "time up": self.time_up,
            "hand in": self.hand_in,
            "practise": self.practise,
            "dispute": self.dispute,
        }
        with gr.Tab("Assigned"):
            Board("course", visitors, places, actions, educators_only=False)

    def is_empty_for(self, learner: str) -> bool:
        return not (self._services.course.assignments.of_learner(learner) or self._messages(learner))

    def due(self, call: FormPost, notice: str = "", go_to_tab: str = "") -> BoardPage:
        learner = call.visitor.learner
        results = self._services.course.results.of_learner(learner)
        values = {
            "results": sorted(results, key=lambda each: (each.is_settled, each.assignment.closes_at or datetime.max)),
            "messages": self._messages(learner),
            "notice": notice,
        }
        return BoardPage("due", {"do": "due"}, values, live=True, go_to_tab=go_to_tab)

    def rules(self, call: FormPost) -> BoardPage:
        assignment = self._assignment(call)
        values = {"assignment": assignment, "extra": assignment.extra_minutes.get(call.visitor.learner, 0)}
        return BoardPage("rules", {"do": "rules", "id": assignment.id}, values)

    def begin(self, call: FormPost) -> BoardPage:
        return self._show(call, self._services.course.exams.begin(call.visitor.learner, self._assignment(call)))

    def paper(self, call: FormPost) -> BoardPage:
        paper = self._paper(call)
        for token in (_token(paper, number) for number in range(1, len(paper.case_ids) + 1)):
            if call.shows(token):
                drawn = [box.as_list() for box in call.boxes(token)[:MOST_BOXES]]
                self._put_off.setdefault(call.visitor, {})[token] = drawn
        return self._show(call, paper, call.number("number"))

    def submit(self, call: FormPost) -> BoardPage:
        paper, number = self._paper(call), call.number("number")
        try:
            self._save_answer(call, paper)
            notice = f"Your answer to case {number} is saved."
        except RefusedError as error:
            notice = str(error)
        return self._show(call, self._paper(call), number, notice)

    def time_up(self, call: FormPost) -> BoardPage:
        """The page's clock has run out. What is on it is submitted, unless extra time has been given meanwhile."""
        if not self._paper(call).running:
            with suppress(InputError):  # it was no answer yet
                return self.submit(call)
        return self.paper(call)

    def hand_in(self, call: FormPost) -> BoardPage:
        """With the answer that is on the screen. One that can't be saved stops it, as the work would be lost."""
        paper = self._paper(call)
        try:
            with suppress(RefusedError):  # another page has answered first
                self._save_answer(call, paper)
        except InputError as error:
            if paper.running and (call.text("text").strip() or call.boxes(_token(paper, call.number("number")))):
                raise InputError(f"{error} Nothing was handed in. Finish this answer, or clear it.") from None
        self._services.course.exams.hand_in(call.visitor.learner, self._assignment(call))
        return self.paper(call)

    def practise(self, call: FormPost) -> BoardPage:
        Tutor(self._services, call.visitor.learner).assigned_case(Options(), self._assignment(call).name)
        return self.due(call, go_to_tab="Practice")

    def result(self, call: FormPost) -> BoardPage:
        assignment, library = self._assignment(call), self._services.cases
        if not assignment.released_at:
            raise RefusedError("The results haven't been released yet.")
        results = self._services.course.results.of_learner(call.visitor.learner)
        result = next(each for each in results if each.assignment.id == assignment.id)
        cases = [library.get(identifier) for identifier in self._paper(call).case_ids]
        rows = [None if library.is_sealed(case) else (key_words(case), result.work.get(case.id)) for case in cases]
        return BoardPage("result", {"do": "result", "id": assignment.id}, {"result": result, "rows": rows}, live=True)

    def answer(self, call: FormPost) -> BoardPage:
        work = self._own_work(call)
        values, scene = answer_view(call, self._services, work, "Your boxes")
        return BoardPage("answer", {"do": "answer", "answer": work.reference}, values | {"educator": False}, scene)

    def unanswered(self, call: FormPost) -> BoardPage:
        """A case that they left, with its key."""
        paper, number, library = self._paper(call), call.number("number"), self._services.cases
        case = library.get(_case_at(paper, number))
        if not paper.assignment.released_at or library.is_sealed(case):
            raise RefusedError("That case can't be shown.")
        scene = review_scene(call, library, case, f"left-{case.id}:", key_layers(case))
        values = {"assignment": paper.assignment, "number": number, "case": case, "key": key_words(case)}
        return BoardPage(
            "unanswered", {"do": "unanswered", "id": paper.assignment.id, "number": number}, values, scene
        )

    def dispute(self, call: FormPost) -> BoardPage:
        self._services.course.disputes.add(call.visitor.learner, self._own_work(call).reference, call.text("reason"))
        return self.answer(call)

    def _save_answer(self, call: FormPost, paper: Paper) -> None:
        number = call.number("number")
        case_id = _case_at(paper, number)
        boxes = [] if paper.assignment.report else [box.as_list() for box in call.boxes(_token(paper, number))]
        if call.ticked("normal") and (boxes or call.text("text").strip()):
            raise InputError("You have boxes or words on this case. Submit them, or clear them to call it normal.")
        submission = Submission.checked(
            boxes=boxes,
            text=call.text("text"),
            corrections=corrections_from(call.text("corrections"), call.text("text")),
            request="normal" if call.ticked("normal") else None,
        )
        exams = self._services.course.exams
        exams.answer(call.visitor.learner, paper.assignment, case_id, submission, call.caller.arrived_at)

    def _assignment(self, call: FormPost) -> Assignment:
        for assignment in self._services.course.assignments.of_learner(call.visitor.learner):
            if assignment.id == call.number("id"):
                return assignment
        raise InputError("You have no such assignment.")

    def _paper(self, call: FormPost) -> Paper:
        if paper := self._services.course.exams.paper(call.visitor.learner, self._assignment(call)):
            return paper
        raise InputError("You haven't begun that exam.")

    def _show(self, call: FormPost, paper: Paper, number: int = 0, notice: str = "") -> BoardPage:
        """The first unanswered case from `number` on, or else from the start."""
        assignment = paper.assignment
        if not paper.running:
            ended = f"'{assignment.name}' is over. You answered {len(paper.answered)} of {len(paper.case_ids)} cases."
            return self.due(call, f"{notice} {ended}")
        waiting = [place for place, each in enumerate(paper.case_ids, 1) if each not in paper.answered]
        number = next((place for place in waiting if place >= number), waiting[0])
        case = self._services.cases.get(paper.case_ids[number - 1])
        tool = "window" if assignment.report else "box"
        token = _token(paper, number)
        boxes = self._put_off.get(call.visitor, {}).get(token, [])
        try:
            scene = case_scene(
                call.visitor, self._services.cases, case, f"{token}:", tool=tool, locked=assignment.report, boxes=boxes
            )
        except FilmError:  # it mustn't bar the way to the other cases
            scene = Scene(notice="This film can't be read. Tell your educator, and go on to another case.")
        values = {
            "token": token,
            "assignment": assignment,
            "number": number,
            "total": len(paper.case_ids),
            "waiting": waiting,
            "history": case.told_history,
            "view": case.view,
            "seconds_left": paper.seconds_left,
            "deadline": paper.deadline,
            "notice": notice,
        }
        return BoardPage("paper", {"do": "paper", "id": assignment.id, "number": number}, values, scene)

    def _own_work(self, call: FormPost) -> Work:
        for work in self._open_to(call.visitor.learner):
            if work.reference == call.text("answer"):
                return work
        raise RefusedError("That answer can't be shown.")

    def _open_to(self, learner: str) -> list[Work]:
        """Their work whose key they may see."""
        course, library = self._services.course, self._services.cases
        released = {each.id for each in course.assignments.all() if each.released_at}
        done = [work for work in course.marks.of_learner(learner) if work.finished]
        done = [work for work in done if work.attempt_id or work.assignment_id in released]
        cases = library.everything()
        unsealed = {case.id for case in library.unsealed([cases[work.case_id] for work in done])}
        return [work for work in done if work.case_id in unsealed]

    def _messages(self, learner: str) -> list[InboxMessage]:
        course = self._services.course
        disputes = course.disputes.of_learner(learner)
        if not (disputes or course.marks.any_changed(learner)):
            return []
        work = {each.reference: each for each in self._open_to(learner)}
        messages = []
        for each in work.values():
            if (mark := each.standing) and mark.kind != "first":
                messages.append(
                    InboxMessage(mark.created_at, each, f"Your mark is now {mark.score:.0%}. {mark.reason}")
                )
        for dispute in disputes:
            if dispute.settled_at and dispute.reply and dispute.reference in work:
                words = f"Reply to your dispute: {dispute.reply}"
                messages.append(InboxMessage(dispute.settled_at, work[dispute.reference], words))
        return sorted(messages, key=lambda message: message.at, reverse=True)[:MOST_MESSAGES]


def _case_at(paper: Paper, number: int) -> str:
    if not 0 < number <= len(paper.case_ids):
        raise InputError("This page is out of date. Reload it.")
    return paper.case_ids[number - 1]


def _token(paper: Paper, number: int) -> str:
    return f"exam-{paper.sitting.id}-{paper.sitting.started_at:%H%M%S}-{number}"
