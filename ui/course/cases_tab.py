"""The Cases tab, where an educator keeps cases, sets, findings and notes."""

import gradio as gr

from tools.services import Services
from ui.course.board import Board, BoardPage, FormPost
from ui.course.case_editor import CaseEditor
from ui.course.gallery import gallery, held_ids
from ui.course.set_pages import SetPages
from ui.course.vocabulary_pages import VocabularyPages
from ui.server.visitors import Visitors


class CasesTab:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services = services
        editor, sets, words = CaseEditor(services, self.cases), SetPages(services), VocabularyPages(services)
        self._editor = editor
        with gr.Tab("Cases", visible=False) as self.tab:
            Board(
                "cases",
                visitors,
                {"cases": self.cases, **editor.places, **sets.places, **words.places},
                editor.actions | sets.actions | words.actions,
                educators_only=True,
            )

    def cases(self, call: FormPost) -> BoardPage:
        values = {
            "tiles": gallery(call, self._services),
            "unsaved": self._editor.unsaved(call),
            "held": sorted(held_ids(self._services.cases)),
        }
        return BoardPage("cases", {"do": "cases"}, values, live=True)
