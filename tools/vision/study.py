"""A frontal film, perhaps with a lateral and a prior, and what the models have said about it so far."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from tools.errors import InputError, ModelError
from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.alerts import Alert
from tools.findings.devices import Device
from tools.findings.vocabulary import locatable_as, name_of
from tools.models import roles
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models, Served
from tools.models.registry import BUNDLED_CLASSIFIER
from tools.models.results import Classification, FilmCheck, Location, Segmentation, Statement, Survey
from tools.pacs.pairing import Pairing
from tools.vision.priors.registration import Registration, register
from tools.vision.quality import Quality, assess_quality

Result = TypeVar("Result")
WRITING_ROLES = ("report", "answer", "reason")


class Study:
    """Each result is computed once. A study belongs to one visitor; the models behind it are shared."""

    def __init__(self, film: Film, models: Models, lateral: Film | None = None, prior: "Study | None" = None) -> None:
        self.film = film  # the frontal one
        self.lateral = lateral
        self.prior = prior
        self.pairing = Pairing()  # of the prior and this film
        self.models = models
        self.overruled = False  # the user insists that this is a frontal chest film
        self.sides_confirmed = False  # the user says that a film which looks mirrored is the right way round
        self.checkpoint: Callable[[], None] = lambda: None  # long work calls it, and it raises to stop that work
        self.backends: dict[roles.Role, str] = {}
        self.backend_ids: dict[roles.Role, str] = {}
        self._results: dict[tuple[Any, ...], Served[Any]] = {}
        self._quality: Quality | None = None
        self._registration: Registration | None = None

    def accompany(self, lateral: Film | None, prior: "Study | None", pairing: Pairing) -> None:
        """Change the other films. What was written with the old ones in view is forgotten."""
        self.lateral, self.prior, self.pairing = lateral, prior, pairing
        self._results = {key: served for key, served in self._results.items() if key[0] not in WRITING_ROLES}

    def edited(self, film: Film) -> "Study":
        """Of an edited copy. It keeps this film's check, so that an edit can't change the projection."""
        copy = Study(film, self.models)
        self.check()
        copy._results["check", None] = self._results["check", None]
        copy.overruled, copy.sides_confirmed = self.overruled, self.sides_confirmed
        return copy

    def forget_stand_ins(self) -> None:
        """Drop what a second-choice backend gave, so that the first choice is tried again."""
        self._results = {key: served for key, served in self._results.items() if not served.stood_in}
        if self.prior:
            self.prior.forget_stand_ins()

    @property
    def result_bytes(self) -> int:
        """Of the masks and maps made so far, with the working copy. They can outweigh the film."""
        results = [served.result for served in list(self._results.values())]
        working = self.film.working.nbytes if results else 0  # asking for it would make it
        earlier = self.prior.result_bytes if self.prior else 0
        return working + earlier + sum(_array_bytes(vars(result)) for result in results)

    def quality(self) -> Quality:
        if self._quality is None:  # its thresholds were chosen on the bundled outlines
            self._quality = assess_quality(self.film, self.check(), self.bundled_anatomy())
        return self._quality if self.sides_known else self._quality.without_sides()

    @property
    def earlier(self) -> "Study":
        """The prior, for work that can't do without one."""
        if self.prior is None:
            raise InputError("There is no earlier film to compare with. Add a prior first.")
        return self.prior

    def registration(self) -> Registration:
        prior = self.earlier
        if self._registration is None or self._registration.prior is not prior.film:
            self._registration = register(self.film, self.bundled_anatomy(), prior.film, prior.bundled_anatomy())
        return self._registration

    def check(self) -> FilmCheck:
        def work(model: roles.Checker) -> FilmCheck:
            film, found = self.film, model.check(self.film)
            child = found.child if film.child is None else film.child  # the header's age outranks the guess
            return replace(found, refusal=film.refusal, cautions=film.cautions, child=child)

        return self._once("check", work)

    @property
    def readable(self) -> bool:
        return self.overruled or self.check().readable

    def survey(self) -> Survey:
        def work(model: roles.Surveyor) -> Survey:
            return model.survey(self.film)

        return self._once("survey", work)

    @property
    def sides_known(self) -> bool:
        """False while the film looks mirrored, and the user has neither flipped it nor confirmed it."""
        return self.sides_confirmed or all(alert.gross for alert in self.survey().alerts)

    def alerts(self) -> tuple[Alert, ...]:
        """Gives those that stand, the disease first."""
        if self.sides_known:
            return tuple(alert for alert in self.survey().alerts if alert.gross)
        return tuple(replace(alert, side=None) for alert in self.survey().alerts)

    def devices(self) -> tuple[Device, ...]:
        """Gives one for each kind that is read. Only the bundled classifier reads them, whichever one serves."""
        try:
            devices = self.classify().devices or self.classify(BUNDLED_CLASSIFIER).devices
        except ModelError:
            return ()
        return devices if self.sides_known else tuple(replace(device, side=None) for device in devices)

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

        reading, adoption = self._once("classify", work, only=backend), self.models.adoptions.current
        if adoption is None or adoption.backend != (backend or self.backend_ids["classify"]):
            return reading
        return adoption.applied(reading, self._once("classify", work, only=BUNDLED_CLASSIFIER))

    def second_opinion(self) -> Classification | None:
        """Another classifier's reading, where one works. One that isn't bundled speaks only where it measured well."""
        self.classify()
        for other in (b for b in self.models.available("classify") if b.id != self.backend_ids["classify"]):
            trusted = self.models.adoptions.trusted(other.id)
            if other.start == "bundled" or trusted:
                with suppress(ModelError):
                    reading = self.classify(other.id)
                    spoken = {name: score for name, score in reading.findings.items() if name in trusted}
                    return reading if other.start == "bundled" else replace(reading, findings=spoken)
        return None

    def judge(self, backend: str | None = None) -> Classification:
        def work(model: roles.Judge) -> Classification:
            return model.judge(self)

        return self._once("judge", work, only=backend)

    def locate(self, finding: str) -> Location:
        mapped = locatable_as(finding)
        if mapped is None:
            raise InputError(f"Hilum can't locate {name_of(finding)}: no model here was taught where it lies.")

        def work(model: roles.Locator) -> Location:
            return model.locate(self, mapped)

        located = self._once("locate", work, mapped)
        if self.backend_ids.get("classify", BUNDLED_CLASSIFIER) == BUNDLED_CLASSIFIER:
            return located
        # Another classifier made the call. The bundled one's side is worth stating only if it sees the finding too.
        own = self.classify(BUNDLED_CLASSIFIER).called("present", "uncertain")
        return located if mapped in map(locatable_as, own) else replace(located, side_sure=False)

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
        served = self._results.get(key)
        if served is None and only and self.backend_ids.get(role) == only:
            served = self._results.get((role, None, *arguments))
        if served is None:
            self.checkpoint()
            served = self._results[key] = self.models.served(role, work, only, film=self.film)
        if key[1] is None:
            self.backends[role], self.backend_ids[role] = served.result.backend, served.backend_id
        return served.result


def _array_bytes(value: object) -> int:
    if isinstance(value, dict):
        return sum(map(_array_bytes, list(value.values())))
    return value.nbytes if isinstance(value, np.ndarray) else 0
