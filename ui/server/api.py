"""The routes that other programs may call through gradio_client. docs/api.md describes them."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from agents.aura.agent import Conversation
from agents.tutor.tutor import Attempt, Tutor
from tools.errors import InputError
from tools.film.files import decode_film
from tools.film.geometry import Box
from tools.services import Services
from tools.teaching.schema import Options, Submission
from tools.vision.study import Study
from ui import widgets
from ui.explain.view import analysis
from ui.server.visitors import Desk, Visitor, Visitors
from ui.tutor.view import scene_of

Json = dict[str, Any]


class Api:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        widgets.route(self.samples)
        widgets.route(self.explain, "models")
        widgets.route(self.tutor_next)
        widgets.route(self.tutor_turn)

    def samples(self) -> list[dict[str, Any]]:
        return [{"id": case.id, "findings": list(case.findings)} for case in self._services.cases.samples()]

    def explain(
        self,
        request: gr.Request,
        question: str,
        film: str | None = None,
        sample: str | None = None,
        boxes: list[list[float]] | None = None,
    ) -> Iterator[dict[str, Any]]:
        desk = self._desk(self._visitors.of(request), film, sample)
        for exchange in desk.conversation.ask(str(question), tuple(map(Box.parse, boxes or ()))):
            whole = analysis(desk)
            yield exchange.as_json() | {"models": whole["models"], "boxes": whole["boxes"]}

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
        if not isinstance(turn, int | None):
            raise InputError("turn is a whole number, counted from 1.")
        for reply in tutor.submit_aloud(str(attempt), submission, turn):
            yield (
                {"message": reply, "saved": False} if isinstance(reply, str) else reply.model_dump() | {"saved": True}
            )

    def _desk(self, visitor: Visitor, upload: str | None, sample: str | None) -> Desk:
        """With neither, the question follows on from the last."""
        film = None
        if upload:
            film = decode_film(visitor.take_upload({"id": upload}))
        elif sample:
            film = self._services.cases.film(self._services.cases.sample(sample))
        elif visitor.latest_desk:
            return visitor.latest_desk
        study = Study(film, self._services.models) if film else None
        return visitor.add_desk(Desk(Conversation(study, self._services.language), uploaded=bool(upload)))

    def _case(self, visitor: Visitor, attempt: Attempt) -> Json:
        scene = scene_of(self._services, visitor.reading_room(attempt.id), attempt)
        return {
            "attempt": attempt.id,
            "image": scene.image,
            "width": scene.width,
            "height": scene.height,
            "history": attempt.case.history,
        }
