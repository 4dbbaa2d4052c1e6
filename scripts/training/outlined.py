"""Each NIH film with its lungs and heart outlined, computed once for the editors' and the judge's training."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from scripts.training.data import SIDEWAYS, NihFilm, nih_films
from tools.film.film import Film
from tools.film.geometry import resize
from tools.models.anatomy import Anatomy

OUTLINE_SHAPE = (256, 256)


@dataclass(frozen=True)
class Outlined:
    film: NihFilm
    organs: bytes  # a PNG: 1 for the right lung, 2 for the left and 3 for the heart

    def anatomy(self) -> Anatomy:
        organs = np.asarray(cv2.imdecode(np.frombuffer(self.organs, np.uint8), cv2.IMREAD_GRAYSCALE))
        return Anatomy(organs == 1, organs == 2, organs == 3, "cached")


def outlined_films(data: Path, runs: Path) -> list[Outlined]:
    """The films of `train` and `extra` in which both lungs and the heart were found."""
    films, cache = nih_films(data, "train", "extra"), runs / "outlines.pickle"
    if not cache.exists():
        runs.mkdir(parents=True, exist_ok=True)
        cache.write_bytes(pickle.dumps(_outlines(films)))
    outlines = pickle.loads(cache.read_bytes())
    usable = outlines.keys() - SIDEWAYS
    return [Outlined(film, outlines[film.name]) for film in films if film.name in usable]


def _outlines(films: list[NihFilm]) -> dict[str, bytes]:
    from tools.models.bundled.segmenter import BundledSegmenter  # a machine that only trains needn't load it

    segmenter, outlines = BundledSegmenter(), {}
    for film in films:
        anatomy = segmenter.anatomy(Film(film.pixels()))
        masks = [resize(mask, OUTLINE_SHAPE) > 0.5 for mask in (anatomy.right_lung, anatomy.left_lung, anatomy.heart)]
        if all(mask.any() for mask in masks):
            outlines[film.name] = cv2.imencode(".png", np.select(masks, [1, 2, 3]).astype(np.uint8))[1].tobytes()
    return outlines
