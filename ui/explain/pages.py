"""Which film each of a visitor's pages shows. Every way into Explain comes through here."""

import gradio as gr

from agents.aura.agent import Conversation
from tools.errors import InputError
from tools.services import Services
from tools.vision.hanging import Hanging
from tools.vision.study import Study
from ui.explain.open_film import OpenFilm
from ui.server.visitors import Visitor, Visitors


class Page:
    """One browser tab, or one client of the routes."""

    def __init__(self, services: Services, visitors: Visitors, request: gr.Request) -> None:
        self.visitor: Visitor = visitors.of(request)
        self._services = services
        self._session = request.session_hash

    def admit(self) -> "Page":
        """Explain would give an exam's answers away."""
        self._services.course.exams.check_not_sitting(self.visitor.learner)
        return self

    @property
    def showing(self) -> OpenFilm | None:
        return next((film for film in list(self.visitor.open_films.values()) if self._session in film.pages), None)

    @property
    def film(self) -> OpenFilm:
        if (showing := self.showing) is None:
            raise InputError("That film has been deleted from the server. Open it again.")
        return showing

    def resume(self) -> OpenFilm:
        """After a reload, or in a new tab: the film that the visitor opened last."""
        latest = self.showing or self.visitor.latest_film
        if latest is None:
            return self.open(None)
        latest.pages.add(self._session)
        return latest

    def open(self, hanging: Hanging | None, uploaded: bool = False, sample: str = "") -> OpenFilm:
        """The film that it replaces is deleted, unless another page shows it."""
        conversation = Conversation(hanging.study if hanging else None, self._services.language)
        if earlier := self.showing:
            earlier.pages.discard(self._session)
            if not earlier.pages & self.visitor.pages:
                self.visitor.close_film(earlier.token)
        opened = OpenFilm(conversation, hanging, uploaded=uploaded, sample=sample, pages={self._session})
        return self.visitor.add_film(opened)

    def open_sample(self, case_id: str) -> OpenFilm:
        cases = self._services.cases
        study = Study(cases.film(cases.sample(case_id)), self._services.models)
        return self.open(Hanging.around(study), sample=case_id)

    def remove(self) -> OpenFilm:
        """Deletes this film, and every upload of the visitor's."""
        self.visitor.uploads = {}
        for open_film in list(self.visitor.open_films.values()):
            if open_film.uploaded:
                self.visitor.close_film(open_film.token)
        return self.open(None)
