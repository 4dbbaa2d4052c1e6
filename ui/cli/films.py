"""What the commands that take films share."""

from pathlib import Path
from typing import Annotated

import typer

from tools.film.files import read_film
from tools.services import Services
from tools.vision.study import Study

Overrule = Annotated[
    bool, typer.Option("--overrule", help="Read the image even if it doesn't look like an upright frontal chest film.")
]


class OutputFolder:
    """Names each film's files after its stem, without overwriting an input or another film's."""

    def __init__(self, path: Path, inputs: list[str]) -> None:
        self._path = path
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
        return [self._path / f"{stem}{ending}.png" for ending in images]


def open_study(services: Services, film: str, overrule: bool) -> Study:
    study = Study(read_film(Path(film)), services.models)
    study.overruled = overrule
    return study
