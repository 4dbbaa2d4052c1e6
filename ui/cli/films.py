"""What the commands that take films share."""

from pathlib import Path
from typing import Annotated

import typer

from tools.errors import FilmError, InputError
from tools.film.geometry import Box
from tools.film.limits import check_bytes
from tools.services import Services
from tools.vision.hanging import Hanging, Place, Radiograph
from tools.vision.study import Study

Crop = Annotated[
    str | None,
    typer.Option(metavar="X0,Y0,X1,Y1", help="Read only this part of the image. 0,0,1,1 reads it whole."),
]
Overrule = Annotated[
    bool, typer.Option("--overrule", help="Read the image even if it doesn't look like an upright frontal chest film.")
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
) -> Study:
    return open_films(services, film, overrule, prior, lateral, crop).study


def open_films(
    services: Services,
    film: str,
    overrule: bool,
    prior: str | None = None,
    lateral: str | None = None,
    crop: str | None = None,
) -> Hanging:
    places: dict[Place, Radiograph] = {"frontal": read_radiograph(services, film, crop)}
    others: dict[Place, str | None] = {"prior": prior, "lateral": lateral}
    for place, name in others.items():
        try:
            if name is not None:
                places[place] = read_radiograph(services, name)
        except FilmError as error:
            raise FilmError(f"The {place}, {name}, can't be read. {error}") from None
    if "lateral" in places and places["lateral"].check.kind == "frontal" and not overrule:
        raise InputError(f"The lateral, {lateral}, looks like a frontal film. Give an earlier frontal as --prior.")
    return Hanging.placed(places, services.models, overrule)


def read_radiograph(services: Services, name: str, crop: str | None = None) -> Radiograph:
    try:
        check_bytes(Path(name).stat().st_size)
        content = Path(name).read_bytes()
    except OSError as error:
        raise FilmError(f"The file can't be opened: {error.strerror}.") from None
    return Radiograph.decode(content, services.models, None if crop is None else Box.parse(crop))
