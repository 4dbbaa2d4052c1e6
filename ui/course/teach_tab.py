"""The Teach tab, where an educator runs a course and keeps its cases. It opens on a page with no answers."""

from dataclasses import replace

import gradio as gr

from tools.services import Services
from tools.store.records import all_records
from ui.course.assignment_pages import AssignmentPages
from ui.course.board import Board, BoardPage, FormPost
from ui.course.case_editor import CaseEditor
from ui.course.gallery import gallery, held_ids
from ui.course.review_pages import ReviewPages
from ui.course.roster_pages import RosterPages
from ui.course.set_pages import SetPages
from ui.course.vocabulary_pages import VocabularyPages
from ui.server.visitors import Visitors


class TeachTab:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._editor = services, CaseEditor(services, self.last_list)
        parts = (
            AssignmentPages(services),  # its first page is the tab's home
            ReviewPages(services),
            RosterPages(services),
            self._editor,
            SetPages(services),
            VocabularyPages(services),
        )
        places = {name: page for part in parts for name, page in part.places.items()} | {"cases": self.cases}
        actions = {name: action for part in parts for name, action in part.actions.items()}
        with gr.Tab("Teach", visible=False) as self.tab:
            self._board = Board("teach", visitors, places, actions, educators_only=True, sections=self.sections)

    def sections(self) -> dict[str, bool]:
        """Whether each section has anything to show or to do."""
        course = self._services.course
        return {
            "assignments": True,
            "marks": bool(course.assignments.published()),
            "learners": True,
            "disputes": bool(course.disputes.unsettled() or course.marks.with_unread_words()),
            "practice": bool(all_records(self._services.database)),
            **dict.fromkeys(("cases", "sets", "findings", "notes"), True),
        }

    def cases(self, call: FormPost) -> BoardPage:
        values = {
            "tiles": gallery(call, self._services),
            "unsaved": self._editor.unsaved(call),
            "held": sorted(held_ids(self._services.cases)),
        }
        return BoardPage("cases", {"do": "cases"}, values, live=True)

    def last_list(self, call: FormPost) -> BoardPage | None:
        """Where closing a case leads: back to the list, or to the class's answers, that it was opened from."""
        return self._board.recall(replace(call, message={"place": call.message.get("last_list") or {"do": "cases"}}))
