"""The data folder: NIH films with their labels and boxes, and the lung masks."""

import argparse
import csv
import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from tools.film.geometry import Box, Pixels
from tools.models.networks.heads import fold_of

# Those that the five radiologists found often enough to measure.
MAIN_FINDINGS = ("atelectasis", "cardiomegaly", "effusion", "mass", "nodule", "pneumothorax", "consolidation")
# Listed as frontal by NIH. The two in `extra` are model-labelled.
LATERALS = {"00009683_005": "test", "x0172": "extra", "x0249": "extra"}
# Normal films that show a line, a port, a lead or clips. Model-labelled.
WITH_DEVICES = {
    *("00010871_007", "00013112_003", "00018615_010", "00019766_038", "00026412_008"),
    *("00028425_001", "00028755_000", "00029206_000", "00029534_000"),
    *("00001093_009", "00011953_001", "00013176_002", "00013261_011", "00014525_017", "00028198_001"),
}
SIDEWAYS = {"00019665_001"}  # model-labelled


@dataclass(frozen=True)
class NihFilm:
    name: str
    path: Path
    split: str
    patient: str  # empty in `extra`
    view: str
    report: frozenset[str]
    radiologists: frozenset[str] | None  # the majority of five; None where they didn't read it
    boxes: tuple[tuple[str, Box], ...]
    age: int | None = None

    @property
    def fold(self) -> int:
        """The patient's cross-validation fold; -1 in `extra`, which is only ever trained on."""
        return fold_of(self.patient) if self.patient else -1

    @property
    def findings(self) -> frozenset[str]:
        """The best labels that the film has."""
        labels = self.report if self.radiologists is None else self.radiologists
        return labels | {finding for finding, _ in self.boxes}

    def pixels(self) -> Pixels:
        return read_grey(self.path)


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    folder = os.environ.get("HILUM_TEST_DATA")
    parser.add_argument("--data", type=Path, default=folder, required=not folder, help="the data folder")
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="where checkpoints and caches go")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def read_grey(path: Path) -> Pixels:
    pixels = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
    if pixels is None:
        raise FileNotFoundError(path)
    return pixels.astype(np.float32) / 255


def nih_films(data: Path, *splits: str) -> list[NihFilm]:
    boxes = defaultdict(list)
    with (data / "nih/boxes.csv").open() as table:
        for row in csv.DictReader(table):
            boxes[row["film"]].append(
                (row["finding"].lower(), Box(*(float(row[k]) for k in ("x0", "y0", "x1", "y1"))))
            )
    with (data / "nih/labels.csv").open() as table:
        return [
            NihFilm(
                name=row["film"],
                path=data / "nih" / row["split"] / f"{row['film']}.jpg",
                split=row["split"],
                patient=row["patient"],
                view=row["view"],
                report=_labels(row["report_labels"]),
                radiologists=_labels(row["radiologist_labels"]) if row["radiologist_labels"] else None,
                boxes=tuple(boxes[row["film"]]),
                age=int(row["age"]) if row["age"] else None,
            )
            for row in csv.DictReader(table)
            if row["split"] in splits and row["film"] not in LATERALS
        ]


def validation_patients(films: list[NihFilm]) -> set[str]:
    """Kept from every network that isn't cross-validated: fold 0, and all whom the five radiologists read."""
    return {film.patient for film in films if film.fold == 0 or film.radiologists is not None}


def _labels(cell: str) -> frozenset[str]:
    return frozenset(cell.lower().split("|")) - {"no finding"}
