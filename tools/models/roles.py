"""The roles that a backend can fill. Each is one method, named as the role is."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, get_args

from tools.film.film import Film
from tools.film.geometry import Box
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.models.results import Classification, FilmCheck, Location, Segmentation, Statement, Survey
from tools.models.study_protocol import StudiedFilm

Role = Literal[
    "check",
    "survey",
    "anatomy",
    "classify",
    "judge",
    "locate",
    "segment",
    "ground",
    "report",
    "answer",
    "reason",
    "edit",
]
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Setup:
    """What a backend that isn't bundled is built from."""

    source: str  # a hub name or a folder
    device: str
    folder: Path  # its own, under HILUM_HOME
    offline: bool


class Checker(Protocol):
    def check(self, film: Film) -> FilmCheck: ...


class Surveyor(Protocol):
    def survey(self, film: Film) -> Survey: ...


class Anatomist(Protocol):
    def anatomy(self, film: Film) -> Anatomy: ...


class Classifier(Protocol):
    def classify(self, study: StudiedFilm) -> Classification: ...


class Judge(Protocol):
    def judge(self, study: StudiedFilm) -> Classification: ...


class Locator(Protocol):
    def locate(self, study: StudiedFilm, finding: str) -> Location: ...


class BoxSegmenter(Protocol):
    def segment(self, study: StudiedFilm, box: Box, finding: str | None) -> Segmentation: ...


class Grounder(Protocol):
    def ground(self, study: StudiedFilm, phrase: str) -> Statement: ...


class Reporter(Protocol):
    def report(self, study: StudiedFilm, grounded: bool) -> Statement: ...


class Answerer(Protocol):
    def answer(self, study: StudiedFilm, question: str) -> Statement: ...


class Reasoner(Protocol):
    def reason(self, study: StudiedFilm) -> Statement: ...


class Editor(Protocol):
    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit: ...
