"""Sides of NIH's training films as the restorer sees them, cut from the 1024-pixel films in the runs folder."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from scripts.training.data import SIDEWAYS, NihFilm, nih_films, read_grey, validation_patients
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.film import Film
from tools.film.filters import blur, blur_within, smoothstep
from tools.film.geometry import SIDES, Pixels, crop
from tools.models.anatomy import Anatomy
from tools.models.bundled.segmenter import BundledSegmenter
from tools.models.networks.restorer import SIDE_PX, UNIT_PX, VIEW, chest_frame, levels_of

MOTTLED = {"infiltration", "pneumonia", "consolidation", "edema", "atelectasis", "fibrosis"}
MOST_CLEAR, MOST_MOTTLED = 1100, 150  # films
CLEAREST_SHARE = 0.8  # of the sides in each view. A report of "no finding" often means no new one


@dataclass(frozen=True, eq=False)
class ClearSide:
    name: str
    view: str
    is_left: bool
    murk: float  # how much whiter the lung is than its darkest part, where the heart is 1
    # In half precision: the side, the other side, the side without vessels, its grey with no air, the lung, the heart.
    layers: Pixels


def sides_of(film: Film, anatomy: Anatomy, shape: tuple[int, int] = VIEW) -> Iterator[Hemithorax]:
    """The right and the left, each as a whole view in the restorer's range of greys."""
    frame = chest_frame(anatomy)
    view = crop(film.pixels, frame, shape, cv2.BORDER_REPLICATE)
    low, span = levels_of(view)
    right, left, heart = (crop(mask, frame, shape) > 0.5 for mask in (*map(anatomy.lung, SIDES), anatomy.heart))
    return (Hemithorax.of((view - low) / span, Anatomy(right, left, heart, ""), side) for side in SIDES)


def outlined(films: Sequence[NihFilm], runs: Path) -> Iterator[tuple[NihFilm, Film, Anatomy]]:
    segmenter, large = BundledSegmenter(), {path.stem: path for path in (runs / "large").iterdir()}
    for source in (film for film in films if film.name in large):
        film = Film(read_grey(large[source.name]))
        if (anatomy := segmenter.anatomy(film)).ctr:
            yield source, film, anatomy


def read_sides(data: Path, runs: Path) -> tuple[list[ClearSide], list[Pixels]]:
    """Clear sides, and the texture of ill ones, less the validation patients. Kept in the runs folder."""
    cache = runs / "hemithoraces.pickle"
    if not cache.exists():
        films = nih_films(data, "train")
        held_out = validation_patients(films)
        films = [film for film in films if film.patient not in held_out and film.name not in SIDEWAYS]
        clear = sorted((film for film in films if film.findings <= {"cardiomegaly"}), key=lambda film: film.view)
        ill = sorted((film for film in films if film.findings & MOTTLED), key=lambda film: not film.boxes)
        sides = [
            _clear(source, each)
            for source, film, organs in outlined(clear[:MOST_CLEAR], runs)
            for each in sides_of(film, organs)
        ]
        textures = [
            _texture(each) for _, film, organs in outlined(ill[:MOST_MOTTLED], runs) for each in sides_of(film, organs)
        ]
        cache.write_bytes(pickle.dumps((sides, textures)))
    sides, textures = pickle.loads(cache.read_bytes())
    most = {view: np.quantile([s.murk for s in sides if s.view == view], CLEAREST_SHARE) for view in ("PA", "AP")}
    return [side for side in sides if side.murk <= most[side.view]], textures


def _clear(source: NihFilm, whole: Hemithorax) -> ClearSide:
    pixels, lung, heart = (np.ascontiguousarray(each[:, :SIDE_PX]) for each in (whole.pixels, whole.lung, whole.heart))
    chest = Hemithorax(pixels, lung, heart, UNIT_PX, whole.mirrored)
    vessels = pixels - chest.bare
    bones = pixels - (vessels - blur(vessels, 3 * UNIT_PX)) * smoothstep(chest.air_depth / 2)
    darkest, usual = np.percentile(pixels[lung], (5, 60))
    murk = (usual - darkest) / max(float(np.median(whole.pixels[whole.heart])) - darkest, 1e-3)
    layers = pixels, whole.pixels[:, ::-1][:, :SIDE_PX], bones, chest.tissue, lung, heart
    return ClearSide(source.name, source.view, whole.mirrored, float(murk), np.stack(layers).astype(np.float16))


def _texture(chest: Hemithorax) -> Pixels:
    """The lung's detail, in the largest box that it nearly fills."""
    inner = chest.depth > 2
    detail = (chest.pixels - blur_within(chest.pixels, inner, 3 * UNIT_PX)) * smoothstep(chest.depth / 2 - 1)
    rows, columns = np.nonzero(chest.lung)
    (top, bottom), (left, right) = (np.percentile(axis, (15, 90)).astype(int) for axis in (rows, columns))
    return 0.12 * np.tanh(detail[top : bottom + 1, left : right + 1] / 0.12)
