"""What the commands that take films share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tools.errors import FilmError, InputError
from tools.film.geometry import Box
from tools.film.limits import check_bytes
from tools.services import Services
from tools.vision.hanging import Hanging, Radiograph, Slot
from tools.vision.study import Study

Crop = Annotated[
    str | None,
    typer.Option(metavar="X0,Y0,X1,Y1", help="Read only this part of the image. 0,0,1,1 reads it whole."),
]
Overrule = Annotated[
    bool, typer.Option("--overrule", help="Read the image even if it doesn't look like an upright frontal chest film.")
]
Mirrored = Annotated[
    Literal["flip", "keep"] | None,
    typer.Option(help="What to do with a film that looks mirrored. Without this, it gets no sides."),
]


class OutputFolder:
    """Names each film's files after its stem, without overwriting an input or another film's."""

    def __init__(self, path: Path, inputs: list[str], suffix: str = ".png") -> None:
        self._path, self._suffix = path, suffix
        self._taken = {Path(name).resolve() for name in inputs}

    def write(self, film: str, images: dict[str, bytes]) -> list[str]:
        self._path.mkdir(parents=True, exist_ok=True)
        stem, copy = Path(film).stem, 1
        while self._taken & {path.resolve() for path in self._paths(stem, images)}:
            copy += 1
            stem = f"{Path(film).stem}-{copy}"
        paths = self._paths(stem, images)
        for path, content in zip(paths, images.values(), strict=True):
            path.write_bytes(content)
            self._taken.add(path.resolve())
        return list(map(str, paths))

    def _paths(self, stem: str, images: dict[str, bytes]) -> list[Path]:
        return [self._path / f"{stem}{ending}{self._suffix}" for ending in images]


def open_study(
    services: Services,
    film: str,
    overrule: bool,
    prior: str | None = None,
    lateral: str | None = None,
    crop: str | None = None,
    mirrored: Mirrored = None,
) -> Study:
    return open_films(services, film, overrule, prior, lateral, crop, mirrored).study


def open_films(
    services: Services,
    film: str,
    overrule: bool,
    prior: str | None = None,
    lateral: str | None = None,
    crop: str | None = None,
    mirrored: Mirrored = None,
) -> Hanging:
    places: dict[Slot, Radiograph] = {"frontal": read_radiograph(services, film, crop)}
    others: dict[Slot, str | None] = {"prior": prior, "lateral": lateral}
    for place, name in others.items():
        try:
            if name is not None:
                places[place] = read_radiograph(services, name)
        except FilmError as error:
            raise FilmError(f"The {place}, {name}, can't be read. {error}") from None
    if "lateral" in places and places["lateral"].check.kind == "frontal" and not overrule:
        raise InputError(f"The lateral, {lateral}, looks like a frontal film. Give an earlier frontal as --prior.")
    return placed(services, places, overrule, mirrored)


def placed(services: Services, places: dict[Slot, Radiograph], overrule: bool, mirrored: Mirrored) -> Hanging:
    """Hangs the films. Only one that looks mirrored is flipped, so that one command can take a mixed batch."""
    hanging = Hanging.placed(places, services.models, overrule)
    if mirrored == "flip":
        studies: dict[Slot, Study | None] = {"frontal": hanging.study, "prior": hanging.study.prior}
        flipped = {
            place: places[place].corrected(places[place].film.corrected(mirror=True), services.models, 0, mirror=True)
            for place, study in studies.items()
            if study and study.readable and not study.sides_known
        }
        hanging = Hanging.placed(places | flipped, services.models, overrule) if flipped else hanging
    for study in filter(None, (hanging.study, hanging.study.prior)):
        study.sides_confirmed = mirrored is not None
    return hanging


def read_radiograph(services: Services, name: str, crop: str | None = None) -> Radiograph:
    try:
        check_bytes(Path(name).stat().st_size)
        content = Path(name).read_bytes()
    except OSError as error:
        raise FilmError(f"The file can't be opened: {error.strerror}.") from None
    return Radiograph.decode(content, services.models, None if crop is None else Box.parse(crop))
