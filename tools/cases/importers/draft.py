"""What an importer makes of a data set, before any film is opened."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tools.cases.case import Case, ExpertReading
from tools.cases.film_store import BlankedFilm, sha256
from tools.cases.importers.placing import EDGE_SLACK, THINNEST
from tools.cases.key import KeyBox
from tools.cases.library import case_id
from tools.film.film import Film
from tools.film.geometry import Box

# NIH's and MIMIC-CXR's names are known to hold no identifier. Any other might.
PUBLIC_NAME = re.compile(r"(?:\d{8}_\d{3}|[0-9a-f]{8}(?:-[0-9a-f]{8}){4})(?:\.\w{3,4})?")


@dataclass(frozen=True)
class Skip:
    where: str
    reason: str


@dataclass
class Draft:
    where: str
    path: Path
    labelled_by: str
    size: tuple[float, float] | None = None  # the width and height that the boxes are measured in; None for the film's
    boxes: list[tuple[str, Box, str]] = field(default_factory=list)  # finding, box, and where the box was read
    normal: bool = False
    unboxed: list[str] = field(default_factory=list)
    patient: str = ""
    history: str = ""
    devices: bool | None = None
    expert: Callable[[], ExpertReading | None] = lambda: None  # read only if the case is new

    def key(self, film: Film, skip: Callable[[Skip], None]) -> tuple[KeyBox, ...]:
        key = []
        for finding, box, where in self.boxes:
            placed = box.into(Box(0, 0, *(self.size or (film.width, film.height))))
            if (
                min(placed) < -EDGE_SLACK
                or max(placed) > 1 + EDGE_SLACK
                or min(placed.clipped().width, placed.clipped().height) < THINNEST
            ):
                skip(
                    Skip(
                        where,
                        f"The box has no area, or lies off the film, which is {film.width} x {film.height} pixels.",
                    )
                )
            else:
                key.append(KeyBox(finding, placed.clipped()))
        return tuple(dict.fromkeys(key))


def added_case(stored: BlankedFilm, source: bytes, name: str = "") -> Case:
    """An unpublished case with no key yet, from the file `source`."""
    film, identifier = stored.film, case_id(sha256(source))
    return Case(
        id=identifier,
        origin="added",
        source_file=name if PUBLIC_NAME.fullmatch(name) else f"{identifier}.png",
        film_sha256=stored.sha256,
        patient=identifier,
        view=film.view,
        history="",
        key=(),
        unboxed=(),
        devices=None,
        labelled_by="",
        spacing_mm=film.spacing_mm or (),
        published=False,
    )
