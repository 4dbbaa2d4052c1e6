"""Labelled films: a host's table of them, and the ways that their patients are divided."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath

from tools.errors import InputError
from tools.evaluation.progress import Progress
from tools.findings.vocabulary import vocabulary
from tools.tabular.tables import Row, Table, plain, read_table

FILE_COLUMNS = ("file(name|path)?", "imageindex", "image(name|path|file)?", "path", "film")
PATIENT_COLUMNS = ("patient(id|number)?", "subject(id)?")
FINDINGS_COLUMNS = ("findings?", "findinglabels", "labels?")
NO_FINDING = ("nofinding", "nofindings", "normal", "none")
_NIH_NAME = re.compile(r"(\d{8})_\d{3}")


@dataclass(frozen=True)
class LabelledFilm:
    name: str  # as its table gives it
    path: Path
    patient: str
    findings: frozenset[str]  # whatever else Hilum reads is taken to be absent

    @cached_property
    def sha256(self) -> str:
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @property
    def nih_patient(self) -> str | None:
        """Their number at NIH, if the file still has its name from there."""
        named = _NIH_NAME.fullmatch(self.path.stem)
        return str(int(named[1])) if named else None


@dataclass(frozen=True)
class Labels:
    films: list[LabelledFilm]
    nih_release: bool  # it is NIH's own table of all its films


def read_labels(path: Path, images: Path | None, progress: Progress) -> Labels:
    """The films are looked for under `images`, or else beside the table. A bad row is named and skipped."""
    try:
        table = read_table(path.read_bytes(), lambda table: all(_columns(table)))
    except OSError as error:
        raise InputError(f"{path} can't be opened: {error.strerror}.") from None
    if table is None:
        raise InputError(f"{path} needs a header with the columns file, patient and findings.")
    folder = _Folder(images or path.parent)
    films: dict[Path, LabelledFilm] = {}
    for row in table.rows:
        name = f"line {row.line}"
        try:
            name = row.text(_columns(table)[0]) or name
            film = _film_in(row, folder)
            if films.setdefault(film.path, film) is not film:
                raise InputError("An earlier row has the same film.")
        except InputError as error:
            progress.skip(name, str(error) if str(error).startswith("Line") else f"Line {row.line}: {error}")
    if not films:
        raise InputError(f"No row of {path} could be used.")
    return Labels(list(films.values()), {"imageindex", "followup"} <= set(table.columns))


def in_lot_order(films: Iterable[LabelledFilm], purpose: str) -> list[list[LabelledFilm]]:
    """Each patient's films, the patients as if drawn by lot. A table's own order makes no difference."""
    by_patient = defaultdict(list)
    for film in sorted(films, key=lambda film: film.name):
        by_patient[film.patient].append(film)
    return [by_patient[patient] for patient in sorted(by_patient, key=lambda patient: lot_of(patient, purpose))]


def lot_of(patient: str, purpose: str) -> float:
    """From 0 to 1, and always the same, so that running a command again can't draw a luckier division."""
    return int.from_bytes(hashlib.sha256(f"{purpose} {patient}".encode()).digest()[:6]) / 2**48


def first_films(films: Sequence[LabelledFilm], limit: int | None) -> list[LabelledFilm]:
    return [film for own in in_lot_order(films, "limit") for film in own][:limit] if limit else list(films)


def distinct(films: Iterable[LabelledFilm], progress: Progress) -> list[LabelledFilm]:
    """Without copies, which under two patients' names could lie on both sides of a division."""
    kept: dict[str, LabelledFilm] = {}
    for film in films:
        try:
            if (first := kept.setdefault(film.sha256, film)) is not film:
                progress.skip(film.name, f"It is a copy of {first.name}.")
        except OSError as error:
            progress.skip(film.name, f"The file can't be opened: {error.strerror}.")
    return list(kept.values())


def patients_with(films: Iterable[LabelledFilm]) -> Counter[str]:
    """By finding."""
    return Counter(finding for finding, _ in {(name, film.patient) for film in films for name in film.findings})


def _columns(table: Table) -> tuple[str | None, ...]:
    return tuple(table.column(*names) for names in (FILE_COLUMNS, PATIENT_COLUMNS, FINDINGS_COLUMNS))


def _film_in(row: Row, folder: "_Folder") -> LabelledFilm:
    name, patient, findings = map(row.text, _columns(row.table))
    if not name:
        raise InputError("It names no file.")
    if not patient:
        raise InputError("It names no patient.")
    # A spreadsheet drops a number's leading zeros, or gives it a decimal point, and it is still one patient.
    number = re.fullmatch(r"0*(\d+)(?:\.0)?", patient)
    return LabelledFilm(name, folder.find(name), number[1] if number else patient.casefold(), _findings_in(findings))


def _findings_in(cell: str) -> frozenset[str]:
    labels = [label.strip() for label in re.split(r"[|;,]", cell) if label.strip()]
    if not labels:
        raise InputError("Its findings are blank. Write No Finding for a normal film.")
    named = [label for label in labels if plain(label) not in NO_FINDING]
    if named and named != labels:
        raise InputError(f"It is labelled both as normal and as {named[0]}.")
    known, found = vocabulary(), set[str]()
    for label in named:
        if not (finding := known.id_of(label)):
            raise InputError(f"'{label[:60]}' is not a finding that Hilum knows.")
        found.update(known.lineage(finding))
    return frozenset(found)


class _Folder:
    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise InputError(f"{root} is not a folder.")
        self._root = root

    def find(self, name: str) -> Path:
        """As it is written; or else by its name alone, in any folder below, and then whatever its extension."""
        written = PureWindowsPath(name)  # which takes either slash
        try:
            if (path := self._root / written.as_posix()).is_file():
                return path.resolve()
        except (OSError, ValueError):
            raise InputError("That is no file's name.") from None
        found = self._by_name.get(written.name.casefold()) or self._by_name.get(written.stem.casefold(), [])
        if len(found) != 1:
            raise InputError(f"{len(found) or 'No'} files under {self._root} have that name.")
        return found[0].resolve()

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        paths = defaultdict(list)
        for path in filter(Path.is_file, self._root.rglob("*")):
            for name in {path.name.casefold(), path.stem.casefold()}:
                paths[name].append(path)
        return paths
