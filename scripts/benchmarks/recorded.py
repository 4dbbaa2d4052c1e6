"""Films whose calls and boxes are recorded, so that a measure of language doesn't move with the classifier."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from tools.film.files import read_film
from tools.film.geometry import Box
from tools.findings.vocabulary import locatable_as
from tools.models.manager import Models
from tools.models.registry import BUNDLED_CLASSIFIER
from tools.models.results import Classification, Location, Survey
from tools.settings import Settings
from tools.vision.study import Study

READINGS = Path(__file__).parent / "data/answers/readings.json"


@dataclass(frozen=True)
class Recording:
    scores: Classification
    boxes: dict[str, tuple[Box, ...]]
    unsided: tuple[str, ...]  # the findings whose side the locator wasn't sure of


RECORDINGS = TypeAdapter(dict[str, Recording])


class RecordedStudy(Study):
    """None of the films has an alert. Their outlines, their quality and their edits are worked out afresh."""

    def __init__(self, study: Study, recording: Recording) -> None:
        super().__init__(study.film, study.models)
        self.backend_ids["classify"] = BUNDLED_CLASSIFIER
        self._recording = recording

    def survey(self) -> Survey:
        return Survey((), "recording")

    def classify(self, backend: str | None = None) -> Classification:
        return self._recording.scores

    def second_opinion(self) -> None:
        return None

    def locate(self, finding: str) -> Location:
        if (mapped := locatable_as(finding) or finding) not in self._recording.boxes:
            return super().locate(finding)
        boxes, shape = self._recording.boxes[mapped], self.film.working.shape
        heat = np.any([np.zeros(shape, bool), *(box.mask(shape) for box in boxes)], axis=0).astype("float32")
        return Location(mapped, heat, boxes, "recording", mapped not in self._recording.unsided)


@functools.cache
def _models() -> Models:
    return Models(Settings.load())


@functools.cache
def nih_study(data: Path, film: str) -> Study:
    """Read by the models that serve now, unless its reading is recorded."""
    study = Study(read_film(next((data / "nih").glob(f"*/{film}.jpg"))), _models())
    recording = RECORDINGS.validate_json(READINGS.read_bytes()).get(film)
    return RecordedStudy(study, recording) if recording else study
