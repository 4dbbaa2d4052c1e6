"""The real films that the survey of gross disease learns from, is tuned on, and is reported on."""

import zlib
from dataclasses import replace
from pathlib import Path

from scripts.training.data import SIDEWAYS, nih_films
from scripts.training.model_labels import ModelLabel, model_labels
from scripts.training.sets import Listed, Part, listed_films, table

NOTHING_GROSS = ModelLabel(frozenset(), frozenset(), gross_only=True)
GROSS_PARTS: tuple[Part, ...] = ("report", "train", "validation", "report", "train")


def label_of(film: Listed) -> ModelLabel:
    """A film that was never looked at counts as free of gross disease: the lopsided ones were all looked at."""
    return model_labels().get(film.key, NOTHING_GROSS)


def leaking_films(data: Path) -> set[str]:
    """The keys of the films on which anyone saw a pneumothorax, of any size."""
    nih = [film.name for film in nih_films(data, "train", "test") if "pneumothorax" in film.findings | film.report]
    nih += [row["film"] for row in table(data / "nih/more_films.csv") if "Pneumothorax" in row["labels"]]
    openi = [Path(row["file"]).stem for row in table(data / "openi/labels.csv") if row["pneumothorax"] == "1"]
    seen = {key for key, label in model_labels().items() if label.has("pneumothorax")}
    return seen | {f"nih/{name}" for name in nih} | {f"openi/{name}" for name in openi}


def survey_films(data: Path, runs: Path, part: Part) -> list[Listed]:
    """Gross disease is too rare for the usual parts, so NIH's training patients who have it are divided afresh.

    NIH's 128-pixel films are read from the runs folder's `small`. Only those that were looked at are used.
    """
    films = [
        film
        for film in listed_films(data, "train", "validation", "report", "bedside report")
        if film.view not in ("lateral", "other")
        and film.path.parent.name != "extra"
        and film.path.stem not in SIDEWAYS
    ]
    films += [
        Listed("nih", path, "train", str(int(path.stem.split("_")[0])), "frontal", {})
        for path in sorted(runs.glob("small/*"))
        if f"nih/{path.stem}" in model_labels()
    ]
    films = [film for film in films if label_of(film).has("unusable") is False]
    divided = {film.patient for film in films if film.source == "nih" and label_of(film).gross}
    divided -= {film.patient for film in films if film.part in ("report", "bedside report")}
    films = [
        replace(film, part=GROSS_PARTS[zlib.crc32(f"gross {film.patient}".encode()) % len(GROSS_PARTS)])
        if film.source == "nih" and film.patient in divided
        else film
        for film in films
    ]
    elsewhere = {(film.source, film.patient) for film in films if film.part != "train"}
    return [f for f in films if f.part == part and (part != "train" or (f.source, f.patient) not in elsewhere)]
