"""The tutor's routes for gradio_client. docs/reference.md describes them."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from agents.tutor.tutor import Attempt, Tutor
from tools.errors import InputError
from tools.services import Services
from tools.teaching.schema import Options, Submission
from ui import widgets
from ui.server.visitors import Visitor, Visitors
from ui.tutor.scene import scene_of


class TutorApi:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        widgets.route(self.tutor_next)
        widgets.route(self.tutor_turn)

    def tutor_next(self, request: gr.Request, topic: str | None = None, gate: str = "default") -> dict[str, Any]:
        if gate not in ("default", "paper"):
            raise InputError("gate is default or paper.")
        visitor = self._visitors.of(request)
        options = Options.model_validate({"gate": gate})
        return self._case(visitor, Tutor(self._services, visitor.learner).next_case(options, topic))

    def tutor_turn(
        self,
        request: gr.Request,
        attempt: str,
        boxes: list[list[float]] | None = None,
        text: str = "",
        confidence: float | None = None,
        turn: int | None = None,
    ) -> Iterator[dict[str, Any]]:
        tutor = Tutor(self._services, self._visitors.of(request).learner)
        submission = Submission.checked(boxes=boxes or [], text=text, confidence=confidence)
        if isinstance(turn, bool) or not isinstance(turn, int | None):
            raise InputError("turn is a whole number, counted from 1.")
        for reply in tutor.submit_aloud(str(attempt), submission, turn):
            yield (
                {"message": reply, "saved": False} if isinstance(reply, str) else reply.model_dump() | {"saved": True}
            )

    def _case(self, visitor: Visitor, attempt: Attempt) -> dict[str, Any]:
        scene = scene_of(self._services, visitor.open_attempt(attempt.id), attempt)
        return {
            "attempt": attempt.id,
            "image": scene.image,
            "width": scene.width,
            "height": scene.height,
            "history": attempt.case.told_history,
            "beside": {pane.label: pane.image for pane in scene.beside},
        }
