"""What a backend may ask of the study that it is given."""

from typing import Protocol

from tools.film.film import Film
from tools.models.anatomy import Anatomy
from tools.models.results import FilmCheck, Location


class StudiedFilm(Protocol):
    """A frontal film, and the results that other backends build on. `tools.vision.study.Study` is one."""

    @property
    def film(self) -> Film: ...

    def check(self) -> FilmCheck: ...

    def anatomy(self) -> Anatomy: ...

    def bundled_anatomy(self) -> Anatomy: ...

    def locate(self, finding: str) -> Location: ...
