"""From the annotations of any format to a draft of a case for each film."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from tools.cases.importers.annotation import FRACTIONS, Annotation
from tools.cases.importers.consensus import agreed
from tools.cases.importers.draft import Draft, Skip
from tools.cases.importers.film_folder import FilmFolder, Named
from tools.cases.importers.placing import Listed, on_film, with_units
from tools.errors import FilmError, InputError
from tools.film.geometry import Box
from tools.film.grid import StoredGrid, stored_grid
from tools.findings.vocabulary import finding_id
from tools.tabular.tables import plain
from tools.text.reports.reader import read_text

MAX_BOXES_A_FILM = 200  # from all its readers; VinDr-CXR's most is 57
NORMAL = ("normal", "nofinding", "nofindings", "noabnormality", "healthy")
# VinDr-CXR's, ChestX-Det's and RSNA's labels that the vocabulary needn't know. Each is marked with its family.
LABELS = {
    "nodulemass": "nodule",
    "massnodule": "nodule",
    "diffusenodule": "nodule",
    "lungopacity": "infiltration",
    "pulmonaryfibrosis": "fibrosis",
    "lungtumor": "mass",
}


def gather(
    files: Iterable[tuple[Path, list[Annotation]]], films: FilmFolder, skip: Callable[[Skip], None]
) -> list[Draft]:
    """`files` holds each annotation file's folder, and what the file lists."""
    by_film: dict[Path, list[Listed]] = defaultdict(list)
    named = [[(entry, _name(entry, folder, films)) for entry in annotations] for folder, annotations in files]
    paths = films.find_all(name for file in named for _, name in file)
    for file in named:
        found = list(_with_films(((entry, paths[name]) for entry, name in file), skip))
        for (path, _), listed in zip(found, with_units([listed for _, listed in found]), strict=True):
            by_film[path].append(listed)
    drafts = []
    for path, listings in by_film.items():
        try:
            if draft := _draft(path, listings, skip):
                drafts.append(draft)
        except InputError as error:
            skip(Skip(listings[0][0].where, str(error)))
    return drafts


def _name(entry: Annotation, near: Path, films: FilmFolder) -> Named:
    return entry.first_name if entry.first_name and films.has(entry.first_name, near) else entry.film, near


def _with_films(
    found: Iterable[tuple[Annotation, Path | InputError]], skip: Callable[[Skip], None]
) -> Iterator[tuple[Path, Listed]]:
    grids: dict[Path, StoredGrid] = {}
    for entry, path in found:
        if isinstance(path, InputError):
            skip(Skip(entry.where, entry.fault or str(path)))
            continue
        try:
            if path not in grids:
                grids[path] = stored_grid(path)
            yield path, (entry, grids[path])
        except FilmError as error:
            skip(Skip(entry.where, str(error)))


def _draft(path: Path, listings: list[Listed], skip: Callable[[Skip], None]) -> Draft | None:
    """None if nothing is left of the film, and each reason has been given."""
    if len(listings) > MAX_BOXES_A_FILM:
        raise InputError(f"Its film is over the limit of {MAX_BOXES_A_FILM} boxes.")
    entries = [entry for entry, _ in listings]
    draft = Draft(entries[0].where, path, entries[0].credit, FRACTIONS)
    draft.patient = next((entry.patient for entry in entries if entry.patient), "")
    draft.history = next((entry.history for entry in entries[::-1] if entry.history), "")
    readers = list(dict.fromkeys(entry.reader for entry in entries))
    if len(readers) > 1:
        draft.labelled_by += f" Its boxes are those that most of {len(readers)} readers drew."
    normal_to = {entry.reader for entry in entries if _says_normal(entry)}
    if all(map(_says_normal, entries)):
        return replace(draft, normal=True)
    if any(entry.reader in normal_to and not _says_normal(entry) for entry in entries):
        raise InputError("The film is listed both as normal and with a finding.")
    marked: dict[str, dict[str, list[Box]]] = defaultdict(lambda: {reader: [] for reader in readers})
    for entry, grid in (listing for listing in listings if not _says_normal(listing[0])):
        try:
            _mark(entry, grid, marked)
        except InputError as error:
            skip(Skip(entry.where, str(error)))
    for finding, boxes in marked.items():
        lesions = agreed(list(boxes.values()))
        draft.boxes += [(finding, box, draft.where) for box in lesions]
        if not lesions:
            draft.unboxed.append(finding)
    if not draft.boxes and any(box for boxes in marked.values() for box in boxes.values()):
        raise InputError(f"Its {len(readers)} readers disagree: no lesion was boxed by more than half of them.")
    return draft if draft.boxes else None


def _says_normal(entry: Annotation) -> bool:
    return plain(entry.label) in NORMAL and not entry.fault


def _mark(entry: Annotation, grid: StoredGrid, marked: dict[str, dict[str, list[Box]]]) -> None:
    """A finding whose box is unusable is still on the film, so it is entered first."""
    if entry.fault and not entry.label:
        raise InputError(entry.fault)
    boxes = marked[_finding(entry.label)][entry.reader]
    if entry.fault or entry.box is None:
        raise InputError(entry.fault or "It has no box: the corners are blank.")
    boxes.append(on_film(entry.box, entry.size, grid))


def _finding(label: str) -> str:
    try:
        return finding_id(label[:100])
    except InputError:
        if plain(label) in LABELS:
            return LABELS[plain(label)]
        said = read_text(label[:100].replace("_", " ")).observations  # such as "Left lung mass"
        if len(said) == 1 and said[0].state == "present":
            return said[0].finding
        raise
