"""Explain's routes for gradio_client. docs/reference.md describes them."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from tools.errors import InputError
from tools.film.geometry import Box
from tools.services import Services
from tools.vision.hanging import Hanging
from ui import widgets
from ui.explain.downloads import film_json
from ui.explain.open_film import OpenFilm
from ui.explain.pages import ExplainPage
from ui.explain.study_view import study_json
from ui.server.visitors import Visitors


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
        prior: str | None = None,
        lateral: str | None = None,
    ) -> Iterator[dict[str, Any]]:
        if not isinstance(question, str) or not question.strip():
            raise InputError("Give a question, as text.")
        if not isinstance(boxes, list | None):
            raise InputError("Give boxes as a list, each [x0, y0, x1, y1].")
        drawn = tuple(map(Box.parse, boxes or ()))
        page = ExplainPage(self._services, self._visitors, request).admit()
        open_film = self._open(page, sample, {"frontal": film, "prior": prior, "lateral": lateral})
        if open_film.study:
            open_film.user_boxes = tuple(map(open_film.study.film.box_from_given, drawn))
        for exchange in open_film.ask(question, open_film.user_boxes[-1] if open_film.user_boxes else None):
            yield exchange.as_json() | film_json(open_film) | study_json(open_film.study)

    def _open(self, page: ExplainPage, sample: str | None, uploads: dict[str, str | None]) -> OpenFilm:
        """With no film and no sample, the question follows on from the last."""
        given = {place: upload for place, upload in uploads.items() if upload}
        if not given:
            return page.open_sample(sample) if sample else page.resume()
        if "frontal" not in given:
            raise InputError("A prior or a lateral goes with a film. Give that too.")
        identifiers = list(dict.fromkeys(given.values()))
        contents = dict(zip(identifiers, page.visitor.take_uploads({"ids": identifiers}), strict=True))
        files = {place: contents[upload] for place, upload in given.items()}
        return page.open(Hanging.of(self._services.models, **files), uploaded=True)
