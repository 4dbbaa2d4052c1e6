"""Each NIH film cut to its lungs, computed once for all the scripts."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from scripts.training.data import NihFilm, nih_films
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import Box, Mask, Pixels, crop
from tools.models.bundled.segmenter import BundledSegmenter
from tools.models.networks.unet import SPOT_PX

SHAPE = (SPOT_PX, SPOT_PX)
MASK_SHAPE = (80, 80)


@dataclass(frozen=True)
class Chest:
    film: NihFilm
    frame: Box
    grey: Pixels  # 8-bit, at SHAPE
    organs: Mask  # 8-bit: right lung, left lung and heart, at MASK_SHAPE
    ctr: float | None

    @property
    def pixels(self) -> Pixels:
        return self.grey.astype(np.float32) / 255

    @property
    def masks(self) -> Mask:
        return self.organs.astype(np.float32) / 255

    def boxes(self, *findings: str) -> list[Box]:
        return [box.into(self.frame) for finding, box in self.film.boxes if finding in findings]


def training_chests(data: Path, runs: Path) -> list[Chest]:
    cache = runs / "chests.pickle"
    if cache.exists():
        return pickle.loads(cache.read_bytes())
    segmenter, chests = BundledSegmenter(), []
    for source in nih_films(data, "train", "extra"):
        film = Film(source.pixels())
        anatomy = segmenter.anatomy(film)
        masks = [
            crop(mask, anatomy.frame, MASK_SHAPE) for mask in (anatomy.right_lung, anatomy.left_lung, anatomy.heart)
        ]
        grey = to_8bit(crop(film.working, anatomy.frame, SHAPE, cv2.BORDER_REPLICATE))
        chests.append(
            Chest(source, anatomy.frame, grey, to_8bit(np.stack(masks)), anatomy.ctr.ratio if anatomy.ctr else None)
        )
    runs.mkdir(parents=True, exist_ok=True)
    cache.write_bytes(pickle.dumps(chests))
    return chests
