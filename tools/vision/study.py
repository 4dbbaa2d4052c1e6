"""A frontal film, perhaps with a lateral and a prior, and what the models have said about it so far."""

from collections.abc import Callable
from typing import Any, TypeVar

from tools.errors import InputError
from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.vocabulary import locatable_as, name_of
from tools.models import roles
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models
from tools.models.results import Classification, FilmCheck, Location, Segmentation, Statement

Result = TypeVar("Result")


class Study:
    """Each result is computed once. A study belongs to one visitor; the models behind it are shared."""

    def __init__(self, film: Film, models: Models, lateral: Film | None = None, prior: "Study | None" = None) -> None:
        self.film = film  # the frontal one
        self.lateral = lateral
        self.prior = prior
        self.models = models
        self.overruled = False  # the user insists that this is a frontal chest film
        self.checkpoint: Callable[[], None] = lambda: None  # long work calls it, and it raises to stop that work
        self.backends: dict[roles.Role, str] = {}
        self._results: dict[tuple[Any, ...], Any] = {}

    def check(self) -> FilmCheck:
        def work(model: roles.Checker) -> FilmCheck:
            return model.check(self.film)

        return self._once("check", work)

    @property
    def readable(self) -> bool:
        return self.overruled or self.check().readable

    def anatomy(self, backend: str | None = None) -> Anatomy:
        def work(model: roles.Anatomist) -> Anatomy:
            return model.anatomy(self.film)

        return self._once("anatomy", work, only=backend)

    def bundled_anatomy(self) -> Anatomy:
        """What the other bundled models were trained behind, whichever backend draws the anatomy for the user."""
        return self.anatomy("bundled-anatomy")

    def classify(self, backend: str | None = None) -> Classification:
        def work(model: roles.Classifier) -> Classification:
            return model.classify(self)

        return self._once("classify", work, only=backend)

    def second_opinion(self) -> Classification | None:
        """The bundled classifier's reading, where another backend gave the first."""
        first = self.classify()
        second = self.classify("bundled-classifier")
        return None if first.backend.startswith(second.backend.partition(",")[0]) else second

    def judge(self) -> Classification:
        def work(model: roles.Judge) -> Classification:
            return model.judge(self)

        return self._once("judge", work)

    def locate(self, finding: str) -> Location:
        mapped = locatable_as(finding)
        if mapped is None:
            raise InputError(f"Hilum can't locate {name_of(finding)}: no model here was taught where it lies.")

        def work(model: roles.Locator) -> Location:
            return model.locate(self, mapped)

        return self._once("locate", work, mapped)

    def segment(self, box: Box, finding: str | None = None) -> Segmentation:
        def work(model: roles.BoxSegmenter) -> Segmentation:
            return model.segment(self, box, finding)

        return self._once("segment", work, box, finding)

    def ground(self, phrase: str) -> Statement:
        def work(model: roles.Grounder) -> Statement:
            return model.ground(self, phrase)

        return self._once("ground", work, phrase)

    def report(self, grounded: bool = True) -> Statement:
        def work(model: roles.Reporter) -> Statement:
            return model.report(self, grounded)

        return self._once("report", work, grounded)

    def answer(self, question: str) -> Statement:
        def work(model: roles.Answerer) -> Statement:
            return model.answer(self, question)

        return self._once("answer", work, question)

    def reason(self) -> Statement:
        def work(model: roles.Reasoner) -> Statement:
            return model.reason(self)

        return self._once("reason", work)

    def edit(self, editor: str, request: EditRequest) -> Edit:
        def work(model: roles.Editor) -> Edit:
            return model.edit(self, request)

        return self.models.serve("edit", work, editor)

    def _once(
        self, role: roles.Role, work: Callable[[Any], Result], *arguments: object, only: str | None = None
    ) -> Result:
        key = (role, None if self.models.serves_alone(role, only) else only, *arguments)
        if key not in self._results:
            self.checkpoint()
            self._results[key] = self.models.serve(role, work, only)
        if key[1] is None:
            self.backends[role] = self._results[key].backend
        return self._results[key]
