"""Explain's routes for gradio_client. docs/reference.md describes them."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from agents.aura.agent import Conversation
from tools.film.files import decode_film
from tools.film.geometry import Box
from tools.services import Services
from tools.vision.study import Study
from ui import widgets
from ui.explain.open_film import OpenFilm
from ui.explain.view import analysis
from ui.server.visitors import Visitor, Visitors


class ExplainApi:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        widgets.route(self.samples)
        widgets.route(self.explain, "models")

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
        open_film = self._open_film(self._visitors.of(request), film, sample)
        for exchange in open_film.conversation.ask(str(question), tuple(map(Box.parse, boxes or ()))):
            whole = analysis(open_film)
            yield exchange.as_json() | {"models": whole["models"], "boxes": whole["boxes"]}

    def _open_film(self, visitor: Visitor, upload: str | None, sample: str | None) -> OpenFilm:
        """With neither, the question follows on from the last."""
        film = None
        if upload:
            film = decode_film(visitor.take_upload({"id": upload}))
        elif sample:
            film = self._services.cases.film(self._services.cases.sample(sample))
        elif visitor.latest_film:
            return visitor.latest_film
        study = Study(film, self._services.models) if film else None
        return visitor.add_film(OpenFilm(Conversation(study, self._services.language), uploaded=bool(upload)))
