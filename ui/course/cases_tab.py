"""The Cases tab, where an educator keeps cases, sets, findings and notes."""

import gradio as gr

from tools.services import Services
from ui.course.board import Board, Call, Page
from ui.course.case_editor import CaseEditor
from ui.course.gallery import gallery
from ui.course.set_pages import SetPages
from ui.course.vocabulary_pages import VocabularyPages
from ui.server.visitors import Visitors


class CasesTab:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services = services
        editor, sets, words = CaseEditor(services, self.cases), SetPages(services), VocabularyPages(services)
        with gr.Tab("Cases", visible=False) as self.tab:
            Board(
                "cases",
                visitors,
                {"cases": self.cases, **editor.places, **sets.places, **words.places},
                editor.actions | sets.actions | words.actions,
                educators_only=True,
            )

    def cases(self, call: Call) -> Page:
        held = list(call.visitor.open_cases.items())
        values = {
            "tiles": gallery(call, self._services),
            "unsaved": {token: editing for token, editing in held if editing.changed and not editing.superseded},
        }
        return Page("cases", {"do": "cases"}, values, live=True)
