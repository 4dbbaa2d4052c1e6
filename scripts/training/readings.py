"""What the bundled networks make of each film, kept on disk, so that calibration and benchmarks run them once.

Empty the runs folder after training the check, the anatomy, the spot finder or the rim reader. NIH films are read at
1024 pixels where its `large` folder has them.
"""

import functools
import pickle
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import cv2
import numpy as np

from scripts.training import devices
from scripts.training.data import read_grey
from scripts.training.sets import Listed
from tools.film.film import Film
from tools.film.geometry import Box, PatientSide, Pixels, resize, shape_within
from tools.models.anatomy import Anatomy
from tools.models.bundled.checker import BundledChecker, Impression
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.evidence import Evidence
from tools.models.bundled.classifier.features import (
    ClassifierNetworks,
    Features,
    chest_view,
    has_bfloat16,
    organ_masks,
)
from tools.models.bundled.segmenter import BundledSegmenter

Result = TypeVar("Result")
Alteration = Literal["drained", "reduced"]  # with a chest drain planted on it, or at the size of Open-i's films
REDUCED_PX = 256
networks = functools.cache(ClassifierNetworks)
_checker, segmenter = functools.cache(BundledChecker), functools.cache(BundledSegmenter)


@dataclass(frozen=True)
class _Outline:
    organs: bytes  # a PNG, with a bit for each of the right lung, the left and the heart
    estimated: PatientSide | None


def opened(film: Listed, runs: Path) -> Film:
    return Film(read_grey(_large_copies(runs).get(film.key, film.path)))


@functools.cache
def _large_copies(runs: Path) -> dict[str, Path]:
    return {f"nih/{path.stem}": path for path in runs.glob("large/*")}


def impression(film: Listed, runs: Path) -> Impression:
    return kept(runs / "check", film, lambda: _checker().impression(opened(film, runs)))


def anatomy(film: Listed, runs: Path) -> Anatomy:
    def outline() -> _Outline:
        found = segmenter().anatomy(opened(film, runs))
        organs = (found.right_lung + 2 * found.left_lung + 4 * found.heart).astype(np.uint8)
        return _Outline(cv2.imencode(".png", organs)[1].tobytes(), found.estimated)

    stored = kept(runs / "anatomy", film, outline)
    organs = np.asarray(cv2.imdecode(np.frombuffer(stored.organs, np.uint8), cv2.IMREAD_GRAYSCALE), np.uint8)
    right, left, heart = (organs & bit > 0 for bit in (1, 2, 4))
    return Anatomy(right, left, heart, "cached", estimated=stored.estimated)


def features(film: Listed, runs: Path, altered: Alteration | None = None) -> Features:
    outlined, folder = anatomy(film, runs), runs / (altered or "features")
    organs = organ_masks(outlined)

    @functools.cache
    def seen() -> Film:
        pixels = opened(film, runs).pixels
        if altered == "reduced":
            pixels = resize(pixels, shape_within(pixels.shape, REDUCED_PX))
        if altered == "drained":
            pixels = _with_drain(pixels, outlined.frame, np.random.default_rng(zlib.crc32(film.key.encode())))
        return Film(pixels)

    def chest() -> Pixels:
        return chest_view(seen().working, outlined)

    branches = networks().branches
    return Features(
        {name: kept_grid(branch, chest, folder / name, film) for name, branch in branches.items()},
        organs,
        kept(folder / "spots", film, lambda: networks().spots(chest(), organs, has_bfloat16())),
        kept(folder / "rims", film, lambda: networks().rims.read(seen().pixels, outlined)),
    )


def kept_grid(branch: Branch, chest: Callable[[], Pixels], folder: Path, film: Listed) -> Pixels:
    return kept(folder, film, lambda: branch.grid(chest(), has_bfloat16()).astype(np.float16))


def evidence(film: Listed, runs: Path, altered: Alteration | None = None) -> Evidence:
    """A film of a patient that the heads were trained on is read by the one head that wasn't."""
    return networks().evidence(features(film, runs, altered), film.fold)


def kept(folder: Path, film: Listed, work: Callable[[], Result]) -> Result:
    path = folder / f"{film.key}.pickle"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(work()))
        path.with_suffix(".part").replace(path)
    return pickle.loads(path.read_bytes())


def _with_drain(pixels: Pixels, frame: Box, rng: np.random.Generator) -> Pixels:
    """Through an upper zone. It is drawn by other code than the drains that training plants."""
    through = np.array([frame.x0 + frame.width * rng.choice([0.25, 0.75]), frame.y0 + 0.3 * frame.height])
    tube = cv2.resize(devices.wire(through, rng, tube=True), pixels.shape[::-1], interpolation=cv2.INTER_AREA)
    return devices.planted(pixels, tube)
