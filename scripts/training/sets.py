"""The films of the data folder's sets, and what each may be used for."""

import csv
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from scripts.training.data import NihFilm, nih_films
from tools.models.networks.heads import fold_of

# To learn from; to choose and calibrate on; to publish figures from. NIH's `test` has one normal AP film, so
# "bedside report" is the patients of some more, taken out of its `train`.
Part = Literal["train", "validation", "report", "bedside report"]
BEDSIDE_NORMALS, BEDSIDE_NORMALS_EACH = 100, 2  # films in all, and at most of one patient
Row = dict[str, str]

# What is measured on Open-i: for each name, the coded columns that count and the findings that may call it.
OPENI_GROUPS = {
    "atelectasis": (("atelectasis",), ("atelectasis",)),
    "cardiomegaly": (("cardiomegaly",), ("cardiomegaly",)),
    "effusion": (("effusion",), ("effusion",)),
    "oedema": (("edema",), ("edema",)),
    "airspace opacity": (
        ("opacity", "consolidation", "infiltration", "pneumonia"),
        ("consolidation", "infiltration", "pneumonia"),
    ),
    "nodule or mass": (("nodule", "mass"), ("nodule", "mass")),
    "emphysema": (("emphysema",), ("emphysema",)),
}


@dataclass(frozen=True)
class Listed:
    """A film from any set."""

    source: str  # the set's folder
    path: Path
    part: Part
    patient: str
    view: str  # PA, AP, frontal, lateral or other
    row: Row  # its line in the set's table

    @property
    def key(self) -> str:
        return f"{self.source}/{self.path.stem}"

    @property
    def fold(self) -> int | None:
        """The patient's fold, if the classifier's heads were trained on this film."""
        taught = self.source in ("nih", "series") and self.part in ("train", "validation")
        return fold_of(self.patient) if taught else None

    def coded(self, *columns: str) -> bool:
        return any(self.row[column] == "1" for column in columns)


def table(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines))


def nih_parts(data: Path) -> dict[Part, list[NihFilm]]:
    """Validation is every patient whom the five radiologists read, and a tenth of the others."""
    films = nih_films(data, "train", "extra")
    held_out = {film.patient for film in films if film.radiologists is not None}
    held_out |= {film.patient for film in films if film.patient and one_in(10, film.patient)}
    bedside = bedside_normals([film for film in films if film.patient not in held_out])[:BEDSIDE_NORMALS]
    kept_out = held_out | {film.patient for film in bedside}
    return {
        "train": [film for film in films if film.patient not in kept_out],
        "bedside report": bedside,
        "validation": [film for film in films if film.patient in held_out],
        "report": nih_films(data, "test"),
    }


def bedside_normals(films: list[NihFilm]) -> list[NihFilm]:
    """AP films with a normal report. A long series is of a very ill patient, so few of each patient are taken."""
    by_patient: dict[str, list[NihFilm]] = {}
    for film in sorted(films, key=lambda film: zlib.crc32(f"bedside {film.patient}".encode())):
        if film.view == "AP" and not film.findings:
            by_patient.setdefault(film.patient, []).append(film)
    return [film for own in by_patient.values() for film in own[:BEDSIDE_NORMALS_EACH]]


def listed_films(data: Path, *parts: Part) -> list[Listed]:
    """Every set's films in these parts."""
    films = [
        Listed("nih", film.path, part, film.patient or film.name, film.view or "frontal", {"age": str(film.age or "")})
        for part, members in nih_parts(data).items()
        for film in members
    ]
    for folder in ("train", "test"):
        films += [
            Listed("lungs", path, "train" if folder == "train" else "report", path.stem, "PA", {})
            for path in sorted((data / "lungs" / folder).glob("*.jpg"))
        ]
    films += [
        Listed(
            "hearts",
            data / "hearts/films" / row["file"],
            "train" if index % 5 else "report",
            row["file"],
            "frontal",
            row,
        )
        for index, row in enumerate(table(data / "hearts/labels.csv"))
    ]
    films += _by_patient(data, "series", lambda row: one_in(3, row["patient"]))
    films += _by_patient(data, "children", lambda row: one_in(5, row["patient"]))
    no_derivatives = {row["patient"] for row in table(data / "cohen/labels.csv") if "ND" in row["licence"]}
    films += _by_patient(data, "cohen", lambda row: row["patient"] in no_derivatives or one_in(8, row["patient"]))
    for row in table(data / "openi/labels.csv"):
        part: Part = "report" if int(row["report_id"]) % 4 else "validation"
        if row["indexed"] == "1":
            films.append(Listed("openi", data / "openi/films" / row["file"], part, row["report_id"], row["view"], row))
    for folder, view in (("films", "frontal"), ("not_chest", "other")):
        paths = sorted((data / "questions" / folder).glob("*.jpg"))
        films += [Listed("questions", path, "validation", path.stem, view, {}) for path in paths]
    return [film for film in films if film.part in parts]


def _by_patient(data: Path, source: str, set_aside: Callable[[Row], bool]) -> list[Listed]:
    return [
        Listed(
            source,
            data / source / "films" / row["file"],
            "report" if set_aside(row) else "train",
            row["patient"],
            row.get("view", "AP").removesuffix(" Supine"),
            row,
        )
        for row in table(data / source / "labels.csv")
    ]


def one_in(count: int, patient: str) -> bool:
    return zlib.crc32(patient.encode()) % count == 0
