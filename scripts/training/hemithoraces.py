"""NIH's training films as the restorer sees them, with the classifier's reading of each side."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.special import logsumexp

from scripts.training.data import SIDEWAYS, NihFilm, nih_films, read_grey, validation_patients
from scripts.training.labels import LABELS
from tools.film.film import Film
from tools.film.geometry import Box, Pixels, crop
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.features import ClassifierNetworks, chest_view, has_bfloat16, organ_masks
from tools.models.bundled.segmenter import BundledSegmenter
from tools.models.networks.restorer import VIEW, chest_frame

_OF_LUNGS = [row for row, label in enumerate(LABELS) if label not in ("cardiomegaly", "hernia")]


@dataclass(frozen=True, eq=False)
class ReadFilm:
    film: NihFilm
    frame: Box
    organs_png: bytes  # 1 is the right lung, 2 the left and 3 the heart, at VIEW
    logits: Pixels  # by side, the right first, and by LABELS

    def pixels(self, data: Path) -> Pixels:
        grey = read_grey(data / "nih" / self.film.split / self.film.path.name)
        return crop(grey, self.frame, VIEW, cv2.BORDER_REPLICATE)

    def anatomy(self) -> Anatomy:
        numbers = np.asarray(cv2.imdecode(np.frombuffer(self.organs_png, np.uint8), cv2.IMREAD_GRAYSCALE))
        return Anatomy(numbers == 1, numbers == 2, numbers == 3, "")

    def murk(self, side: int) -> float:
        """The highest logit of any lung finding."""
        return float(self.logits[side, _OF_LUNGS].max())

    def logit(self, side: int, finding: str) -> float:
        return float(self.logits[side, LABELS.index(finding)])


def read_films(data: Path, runs: Path) -> list[ReadFilm]:
    """Those whose organs can be outlined, less the validation patients. Kept in the runs folder."""
    cache = runs / "hemithoraces.pickle"
    if not cache.exists():
        runs.mkdir(parents=True, exist_ok=True)
        cache.write_bytes(pickle.dumps(_read(data)))
    return pickle.loads(cache.read_bytes())


def _read(data: Path) -> list[ReadFilm]:
    films, segmenter, reader = nih_films(data, "train", "extra"), BundledSegmenter(), ClassifierNetworks()
    held_out, read = validation_patients(films), []
    for source in (film for film in films if film.patient not in held_out and film.name not in SIDEWAYS):
        film = Film(source.pixels())
        anatomy = segmenter.anatomy(film)
        if anatomy.ctr is None:
            continue
        features = reader.features(chest_view(film.working, anatomy), organ_masks(anatomy), has_bfloat16())
        evidence = reader.evidence(features)
        cells = np.stack([evidence.cells[label] for label in LABELS])
        logits = np.stack([logsumexp(half, (1, 2)) - np.log(half[0].size) for half in np.split(cells, 2, 2)])
        frame, numbers = chest_frame(anatomy), np.zeros(VIEW, np.uint8)
        for number, organ in enumerate((anatomy.right_lung, anatomy.left_lung, anatomy.heart), 1):
            numbers[crop(organ, frame, VIEW) > 0.5] = number
        png = cv2.imencode(".png", numbers, (cv2.IMWRITE_PNG_COMPRESSION, 9))[1].tobytes()
        read.append(ReadFilm(source, frame, png, logits))
    return read
