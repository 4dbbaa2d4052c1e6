"""Measures finding the chest in a picture: how often it is found, and what else is cropped or let in.

Usage: python -m scripts.benchmarks.framing DATA [--split train] [--films 60] [--misses DIR]
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from scripts.pictures import KINDS, as_jpeg
from tools.film.files import decode_film, read_film
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import Box
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.framing import find_chest
from tools.vision.study import Study

LUNGS_KEPT = 0.97  # of their area
MOSTLY_FILM = 0.85  # of the crop's area
PLAIN_SETS = ("questions/films", "cohen/films", "children/films", "series/films", "openi/films")


def spread(folder: Path, count: int) -> list[Path]:
    paths = sorted(folder.iterdir())
    return paths[:: max(1, len(paths) // count)][:count]


def as_image(film: Film) -> Image.Image:
    return Image.fromarray(to_8bit(film.pixels)).convert("RGB")


def is_well_cut(frame: Box, place: Box, lungs: np.ndarray) -> bool:
    """`place` is where the film was put, and `lungs` is that film's mask."""
    return lungs[frame.into(place).mask(lungs.shape)].sum() >= LUNGS_KEPT * lungs.sum() and (
        frame.overlap(place) >= MOSTLY_FILM * frame.area
    )


def pictures(paths: Iterable[Path], models: Models, misses: Path | None) -> None:
    studies = [study for path in paths if (study := Study(read_film(path), models)).readable]
    print(f"| picture, of {len(studies)} films | read as a chest | and well cut | calls as on the film |")
    print("|---|---|---|---|")
    for kind, make in KINDS.items():
        read, well_cut, agreement = 0, 0, []
        for number, own in enumerate(studies):
            image, place = make(as_image(own.film), np.random.default_rng(number))
            found = Study(find_chest(decode_film(as_jpeg(image)), models), models)
            is_good = found.readable and is_well_cut(found.film.frame, place, own.anatomy().lungs)
            read, well_cut = read + found.readable, well_cut + is_good
            if misses and not is_good:
                corners = np.multiply(list(found.film.frame), image.size * 2).tolist()
                ImageDraw.Draw(image).rectangle(corners, outline="lime" if found.readable else "red", width=5)
                image.save(misses / f"{kind}-{number}.jpg")
            if found.readable and not misses:
                theirs = found.classify().findings
                agreement += [score.call == theirs[name].call for name, score in own.classify().findings.items()]
        print(f"| {kind} | {read} | {well_cut} | {sum(agreement) / max(len(agreement), 1):.0%} |", flush=True)


def others(sets: dict[str, list[Film]], models: Models) -> None:
    print("\n| images | count | read as a chest, whole | after the search | cropped |\n|---|---|---|---|---|")
    for name, films in sets.items():
        found = [find_chest(film, models) for film in films]
        whole, after = (sum(Study(film, models).readable for film in each) for each in (films, found))
        cropped = sum(film.picture is not None for film in found)
        print(f"| {name} | {len(films)} | {whole} | {after} | {cropped} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--films", type=int, default=60)
    parser.add_argument("--misses", type=Path, help="Save the failures here, and compare no calls.")
    given = parser.parse_args()
    models, paths = Models(Settings.load()), spread(given.data / "nih" / given.split, given.films)
    pictures(paths, models, given.misses)
    plain = {"nih": paths} | {name: spread(given.data / name, given.films) for name in PLAIN_SETS}
    sets = {name.partition("/")[0]: list(map(read_film, each)) for name, each in plain.items()}
    slices = list(map(read_film, spread(given.data / "questions/not_chest", given.films)))
    makers = list(KINDS.values())
    placed = (makers[at % len(makers)](as_image(film), np.random.default_rng(at))[0] for at, film in enumerate(slices))
    others(sets | {"CT and MRI": slices, "CT and MRI in pictures": [decode_film(as_jpeg(p)) for p in placed]}, models)


if __name__ == "__main__":
    main()
