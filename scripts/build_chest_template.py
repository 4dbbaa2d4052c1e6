"""Writes assets/chest_template.png: the mean of NIH training films, each cut to its lungs' frame.

Usage: python -m scripts.build_chest_template DATA
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from tools.film.files import encode_png, read_film
from tools.film.filters import standardise, stretch
from tools.film.geometry import crop
from tools.film.regions import TEMPLATE
from tools.models.bundled.segmenter import BundledSegmenter

SIDE_PX = 48
EVERY = 25


def main(data: Path) -> None:
    segmenter = BundledSegmenter()
    films = map(read_film, sorted((data / "nih/train").iterdir())[::EVERY])
    views = [
        standardise(crop(film.pixels, segmenter.anatomy(film).frame, (SIDE_PX, SIDE_PX), cv2.BORDER_REPLICATE))
        for film in films
    ]
    Path(str(TEMPLATE)).write_bytes(encode_png(stretch(np.mean(views, axis=0))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
