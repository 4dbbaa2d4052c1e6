"""Training films with disease, or a mimic of it, drawn in. The classifier and the survey share them."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from scripts.training import readings
from scripts.training.data import nih_films
from scripts.training.gross_simulation import Disease, Simulated, simulate
from scripts.training.sets import Listed
from scripts.training.survey_films import label_of, survey_films
from tools.film.filters import to_8bit
from tools.film.geometry import resize, shape_within

DRAWN_PX = 384


@dataclass(frozen=True, eq=False)
class DrawnFilm:
    host: Listed
    disease: Disease
    made: Simulated
    seed: int


def drawn_films(counts: Mapping[Disease, int], data: Path, runs: Path) -> Iterator[DrawnFilm]:
    """Each disease has its own order of hosts, so a larger count only adds films."""
    hosts = _hosts(data, runs)
    for disease, count in counts.items():
        seeds = {zlib.crc32(f"{disease} {host.key}".encode()): host for host in hosts}
        for seed, host in sorted(seeds.items())[:count]:
            if made := readings.kept(runs / "drawn" / disease, host, partial(_draw, host, disease, seed, runs)):
                air = None if made.air is None else made.air / np.float32(255)
                yield DrawnFilm(host, disease, replace(made, pixels=made.pixels / np.float32(255), air=air), seed)


def _hosts(data: Path, runs: Path) -> list[Listed]:
    """Adults' films from three sources, with nothing gross, no pneumothorax and no drain."""
    clear = {film.path for film in nih_films(data, "train") if "pneumothorax" not in film.findings}
    return [
        film
        for film in survey_films(data, runs, "train")
        if (film.path in clear or film.source in ("series", "lungs"))
        and label_of(film).gross is False
        and label_of(film).has("mirrored") is False
        and (label_of(film).gross_only or label_of(film).has("chest_drain") is False)
    ]


def _draw(host: Listed, disease: Disease, seed: int, runs: Path) -> Simulated | None:
    pixels, anatomy = readings.opened(host, runs).working, readings.anatomy(host, runs)
    if anatomy.ctr is None:
        return None
    made = simulate(
        resize(pixels, shape_within(pixels.shape, DRAWN_PX)), anatomy, disease, np.random.default_rng(seed)
    )
    return replace(made, pixels=to_8bit(made.pixels), air=None if made.air is None else to_8bit(made.air))
