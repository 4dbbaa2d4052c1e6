"""Plays a case through the tutor, as a learner would."""

import itertools
import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from agents.tutor.tutor import Attempt, Tutor
from tools.cases.case import Case, FilmQuestion, ModelReport
from tools.cases.fallback import FALLBACK_ID
from tools.cases.film_store import sha256
from tools.cases.key import KeyBox, Sighting
from tools.film.files import encode_png
from tools.film.geometry import Box, resize
from tools.services import Services
from tools.teaching.schema import Options, Reply, Submission

NOWHERE = [[0.45, 0.9, 0.55, 0.98]]
PLACES = {
    "right": Box(0.14, 0.58, 0.32, 0.76),
    "left": Box(0.7, 0.58, 0.88, 0.76),
    "right upper": Box(0.2, 0.14, 0.36, 0.28),
    "left upper": Box(0.62, 0.14, 0.78, 0.28),
    "right middle": Box(0.16, 0.34, 0.32, 0.48),
    "left middle": Box(0.68, 0.34, 0.84, 0.48),
    "heart": Box(0.36, 0.5, 0.72, 0.8),
}
# All that a fully read case adds to the key "effusion left".
FULLY_READ = {
    "fully_keyed": True,
    "history": "Woman, 61. Breathless for a month.",
    "sightings": (
        Sighting("device", "port", PLACES["right upper"], name="a port on the right chest wall"),
        Sighting("variant", "nipple_shadow", PLACES["right"], name="the right nipple's shadow"),
        Sighting("finding", "nodule", PLACES["left upper"], name="a faint nodule in the left upper zone"),
    ),
    "description": "The left base is evenly white, with an upper edge that curves up the ribs.",
    "teaching_point": "A lost dome means that something dense touches it.",
    "trap": "The port draws the eye away from the base.",
    "report": ModelReport("PA film. Small left pleural effusion.", "Left effusion.", "Arrange an ultrasound."),
    "questions": (
        FilmQuestion("Which outline is lost?", ("diaphragm", "dome"), ("heart", "aorta"), "The left dome is lost."),
        FilmQuestion("Has the trachea moved?", ("no", "central"), ("yes", "pushed"), "It is central."),
    ),
}
_learners = itertools.count()


class Game:
    def __init__(self, services: Services, case: Case, tutor: Tutor | None = None, **options: Any) -> None:
        self.tutor = tutor or Tutor(services, f"learner {next(_learners)}", random.Random(0))
        self.id = self.tutor.open(case, Options(**options)).id
        self.key = [entry.box.as_list() for entry in case.key]

    def __call__(self, text: str = "", **fields: Any) -> Reply:
        return self.tutor.submit(self.id, Submission(text=text, **fields))

    @property
    def attempt(self) -> Attempt:
        return self.tutor.attempt(self.id)


def elsewhere(step: int) -> list[list[float]]:
    """Another wrong box for each step."""
    return [[0.45, 0.9, 0.55 + step / 100, 0.98]]


def cases_of(services: Services, *findings: str) -> list[Case]:
    return [case for case in services.cases.tutor_cases() if case.findings == findings]


def keyed(*entries: str) -> Case:
    """A case with no film, whose key is such as "effusion left"."""
    key = tuple(KeyBox(finding, PLACES[place]) for finding, place in (each.split(" ", 1) for each in entries))
    return Case("c", "added", "c.png", "", "", None, "", key, (), None, "")


def case_writer(services: Services) -> Callable[..., Case]:
    """Makes cases with any key, such as "effusion left", on a small copy of the film that needs no download."""
    packaged = services.cases.get(FALLBACK_ID)
    film = encode_png(resize(services.cases.film(packaged).pixels, (400, 376)))

    def write(*entries: str, **fields: Any) -> Case:
        name = sha256(repr((entries, fields)).encode())[:9]
        identity = {"id": f"c{name}", "patient": name, "source_file": name, "film_sha256": sha256(film)}
        fields = {"unboxed": ()} | identity | fields
        case = replace(packaged, origin="added", key=keyed(*entries).key, **fields)
        services.cases.add(case, film)
        return services.cases.get(case.id)

    return write
