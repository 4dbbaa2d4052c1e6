"""Runs each backend on two real films, to catch one that says nothing or that ignores the image."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.cases.fallback import MASSES
from tools.counterfactual.search import editors_of
from tools.errors import HilumError, InputError
from tools.film.geometry import resize
from tools.models.edit import EditRequest
from tools.models.roles import ROLES, Role
from tools.services import Services
from tools.vision.study import Study


@dataclass(frozen=True)
class _Outputs:
    """What a backend gave for each film. Like any result it names its backend, where a failed worker is noted."""

    by_film: list[Any]
    backend: str


def _edit(model: Any, study: Study, backend: str) -> object:
    abilities = editors_of(study).get(backend)  # a worker declares none
    removable = abilities.findings("remove") if abilities else ["mass"]
    finding = "mass" if "mass" in removable or not removable else removable[0]
    request = EditRequest("remove" if removable else "add", finding, MASSES[4:5])
    return model.edit(study, request).film.working - study.film.working


# Each gives something that is empty, or all zeros, if the backend found nothing at all.
_PROBES: dict[Role, Callable[[Any, Study, str], Any]] = {
    "anatomy": lambda model, study, _: model.anatomy(study.film).lungs,
    "classify": lambda model, study, _: [score.score for score in model.classify(study).findings.values()],
    "judge": lambda model, study, _: [score.score for score in model.judge(study).findings.values()],
    "locate": lambda model, study, _: model.locate(study, "mass").heat,
    "segment": lambda model, study, _: model.segment(study, MASSES[4], "mass").mask,
    "ground": lambda model, study, _: [
        ord(c) for s in model.ground(study, "mass").sentences for c in f"{s.text}{s.boxes}"
    ],
    "report": lambda model, study, _: list(model.report(study, True).text.encode()),
    "answer": lambda model, study, _: list(model.answer(study, "Is there a mass, and where?").text.encode()),
    "reason": lambda model, study, _: list(model.reason(study).text.encode()),
    "edit": _edit,
}


class Checkup:
    def __init__(self, services: Services) -> None:
        self._services = services
        samples = services.cases.samples()
        chosen = [case for case in samples if case.origin == "fallback"] + [case for case in samples if case.normal]
        if len(chosen) < 2:
            raise InputError(
                f"The check needs two different films, and one is a starter film. {services.starter.notice()}"
            )
        # At one size, so that two outputs can't differ by their shape alone.
        films = [services.cases.film(case) for case in chosen[:2]]
        self._studies = [Study(film.with_pixels(resize(film.pixels, (1024, 1024))), services.models) for film in films]

    def faults(self) -> dict[tuple[str, str], str]:
        """Gives each backend's fault, by role and backend. It is empty where all is well."""
        models = self._services.models
        faults: dict[tuple[str, str], str] = {
            (role, backend): self._fault(role, backend)
            for role in ROLES
            for backend in dict.fromkeys([*models.fillers(role), *(each.id for each in models.available(role))])
        }
        if language := self._services.language:
            try:
                reply = language.complete([{"role": "user", "content": "Say hello."}], 200)
                faults["language", language.name] = "" if reply.strip() else "it gave nothing"
            except HilumError as error:
                faults["language", language.name] = str(error)
        return faults

    def _fault(self, role: Role, backend: str) -> str:
        def outputs(model: Any) -> list[Any]:
            if role == "check":  # two good films rightly get the same verdict, so one is turned over
                film = self._studies[0].film
                return [[model.check(shown).quarter_turns + 1] for shown in (film, film.corrected(2))]
            if role == "survey":  # and one is mirrored
                film = self._studies[1].film
                return [[len(model.survey(shown).alerts) + 1] for shown in (film, film.corrected(mirror=True))]
            return [_PROBES[role](model, study, backend) for study in self._studies]

        try:
            served = self._services.models.serve(role, lambda model: _Outputs(outputs(model), backend), backend)
        except HilumError as error:
            return str(error)
        first, second = served.by_film
        if not (np.any(first) and (np.any(second) or role == "edit")):  # the normal film has nothing to remove
            return "it gave nothing for a real film"
        return "it gave the same for two different films" if np.array_equal(first, second) else ""
