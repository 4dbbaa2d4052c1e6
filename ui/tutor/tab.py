"""The Tutor tab: practice, the path, assigned work and progress, each in a section."""

import gradio as gr

from agents.tutor.tutor import Tutor
from tools.services import Services
from tools.store.drills import drills_of
from ui import widgets
from ui.course.assigned_section import AssignedSection
from ui.gradio_adapter import data_of
from ui.server.access import Access
from ui.server.visitors import Visitors
from ui.tutor.path_section import PathSection
from ui.tutor.practice_section import PracticeSection
from ui.tutor.progress_section import ProgressSection


class TutorTab:
    def __init__(self, services: Services, visitors: Visitors, access: Access) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Tutor", elem_id="tutor"):
            buttons = widgets.panel("tutor-sections", wakes=True, module="sections")
            # Gradio draws each only when it is first opened. Its own buttons are hidden, and ours press them.
            with gr.Tabs(overflow_behavior="wrap", elem_id="sections"):
                self.practice = PracticeSection(services, visitors, access)
                PathSection(services, visitors, self.practice)
                self._assigned = None if access.demo else AssignedSection(services, visitors)
                ProgressSection(services, visitors)
        widgets.on([buttons.expand], self.offer, [], [buttons])

    def offer(self, event: gr.EventData, request: gr.Request) -> str:
        """The sections' buttons. The page says `anywhere` if the learner hasn't yet chosen where to be."""
        services, learner = self._services, self._visitors.of(request).learner
        tutor = Tutor(services, learner)
        filled = {
            "Practice": True,
            "Path": True,
            "Assigned": bool(self._assigned and not self._assigned.is_empty_for(learner)),
            "Progress": self._has_answered(tutor) or bool(drills_of(services.database, learner)),
        }
        due = filled["Assigned"] and data_of(event).get("anywhere") and self._work_waits(tutor, learner)
        return widgets.render("sections.html", filled=filled, first="Assigned" if due else "")

    def _has_answered(self, tutor: Tutor) -> bool:
        return any(attempt.state.get("turns") for attempt in tutor.record.attempts())

    def _work_waits(self, tutor: Tutor, learner: str) -> bool:
        """Whether something is due, other than the assigned case that is open under Practice."""
        course, latest = self._services.course, tutor.record.current_id()
        if course.exams.running(learner):
            return True
        row = tutor.record.attempt(latest) if latest else None
        at_work = row is not None and row.completed_at is None and row.state["options"].get("case_set")
        return not at_work and course.results.has_work_due(learner)
