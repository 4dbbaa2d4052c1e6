"""REFLACX (Bigolin Lanfredi et al., 2022): ellipses with certainties, from up to five readers a film."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.cases.case import ExpertReading
from tools.cases.importers.consensus import agreed
from tools.cases.importers.draft import Draft, Skip
from tools.cases.importers.film_folder import FilmFolder
from tools.errors import InputError
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id
from tools.gaze.files import read_recording
from tools.tabular.decoding import decode_text
from tools.tabular.tables import Row, Table, plain, read_table

PRESENT_FROM = 3  # "possibly", about 50%: the authors' own cut-off
# The labels that the vocabulary can't spell. One that covers two findings accepts either.
LABELS = {"groundglassopacity": ("infiltration",), "pleuralabnormality": ("effusion", "pleural_thickening")}
NOT_FINDINGS = {"xmin", "ymin", "xmax", "ymax", "certainty", "supportdevices", "qualityissue", "other"}

MarkedBox = tuple[str, Box, float]  # finding, box and certainty


def main_data_in(path: Path) -> Path | None:
    """The folder of metadata tables, given it, its parent, or one of the tables."""
    if path.name.startswith("metadata_phase_") and path.is_file():
        return path.parent
    folders = (path, path / "main_data")
    return next((folder for folder in folders if any(folder.glob("metadata_phase_*.csv"))), None)


def read_reflacx(folder: Path, films: FilmFolder, skip: Callable[[Skip], None]) -> list[Draft]:
    by_film: dict[str, list[Row]] = defaultdict(list)
    for path in sorted(folder.glob("metadata_phase_*.csv")):
        for row in _table(path, "dicomid").rows:
            by_film[row.text("image")].append(row)
    if not by_film:
        raise InputError("There is nothing to import: REFLACX's metadata has no rows.")
    drafts = []
    for image, readings in by_film.items():
        try:
            drafts.append(_draft(folder, films.find(image), readings, skip))
        except InputError as error:
            skip(Skip(f"reading {readings[0].text('id')}", str(error)))
    return drafts


def _table(path: Path, column: str) -> Table:
    try:
        table = read_table(path.read_bytes(), lambda header: header.column(column))
    except OSError as error:
        raise InputError(f"{path.name} can't be read: {error.strerror}.") from None
    if table is None:
        raise InputError(f"{path.name} hasn't REFLACX's columns.")
    return table


def _draft(folder: Path, film: Path, readings: list[Row], skip: Callable[[Skip], None]) -> Draft:
    first, count = readings[0], len(readings)
    readers = "1 radiologist" if count == 1 else f"{count} radiologists"
    credit = f"Marked by {readers} for REFLACX (Bigolin Lanfredi et al., 2022)."
    draft = Draft(f"reading {first.text('id')}", film, credit, patient=first.text("subjectid"))
    draft.size = (first.number("imagesizex") or 1, first.number("imagesizey") or 1)
    draft.devices = 2 * sum(reading.flag("supportdevices") for reading in readings) > count
    ellipses = [
        _table(folder / reading.text("id") / "anomaly_location_ellipses.csv", "certainty") for reading in readings
    ]
    marks = [_marks(table, reading.text("id"), skip) for table, reading in zip(ellipses, readings, strict=True)]
    draft.normal = not any(_labels(row) for table in ellipses for row in table.rows) and not any(
        r.text("other") for r in readings
    )
    for finding in dict.fromkeys(finding for reader in marks for finding, _, _ in reader):
        sure = [
            [box for name, box, certainty in reader if name == finding and certainty >= PRESENT_FROM]
            for reader in marks
        ]
        lesions = agreed(sure)
        draft.boxes += [(finding, box, draft.where) for box in lesions]
        if not lesions:
            draft.unboxed.append(finding)
    tracked = [folder / reading.text("id") for reading in readings if not reading.flag("eyetrackingdatadiscarded")]
    if tracked:
        draft.expert = partial(_expert, tracked[0], (int(draft.size[1]), int(draft.size[0])), skip)
    return draft


def _labels(row: Row) -> list[str]:
    return [label for label in row.table.header if plain(label) not in NOT_FINDINGS and row.flag(plain(label))]


def _marks(table: Table, reading: str, skip: Callable[[Skip], None]) -> list[MarkedBox]:
    marks: list[MarkedBox] = []
    for row in table.rows:
        box = Box(*(row.number(name) or 0 for name in ("xmin", "ymin", "xmax", "ymax")))
        for label in _labels(row):
            try:
                marks += [
                    (finding, box, row.number("certainty") or 0)
                    for finding in LABELS.get(plain(label)) or [finding_id(label)]
                ]
            except InputError:
                skip(Skip(f"reading {reading}, ellipse on line {row.line}", f"Hilum doesn't teach '{label}'."))
    return marks


def _expert(folder: Path, shape: tuple[int, int], skip: Callable[[Skip], None]) -> ExpertReading | None:
    try:
        fixations = read_recording((folder / "fixations.csv").read_bytes()).fixations(shape)
        return ExpertReading(decode_text((folder / "transcription.txt").read_bytes()).strip(), tuple(fixations))
    except (OSError, InputError):
        skip(Skip(f"reading {folder.name}", "Its fixations or transcript can't be read, so the case has no replay."))
        return None
