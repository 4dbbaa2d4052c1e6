"""Imports a case set of any known kind. It can be run again: a film that is already here is left as it is."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from tools.cases.archive import Archive
from tools.cases.importers.boxes import as_coco, read_box_table, read_coco
from tools.cases.importers.draft import Draft, FilmFolder, Skip, added_case
from tools.cases.importers.reflacx import main_data_in, read_reflacx
from tools.cases.library import CaseLibrary, case_id, sha256
from tools.cases.sets import CaseSet
from tools.errors import HilumError, InputError
from tools.film.files import decode_film
from tools.film.limits import check_bytes
from tools.services import Services


@dataclass(frozen=True)
class Imported:
    id: str
    source: str  # for the user's eyes only; it isn't stored
    new: bool
    number: int
    total: int


def import_cases(
    services: Services, path: Path, images: Path | None = None, set_name: str | None = None
) -> Iterator[Imported | Skip]:
    if path.is_file() and zipfile.is_zipfile(path) and "[Content_Types].xml" not in zipfile.ZipFile(path).namelist():
        with path.open("rb") as source:
            yield from import_archive(services, source, set_name)
        return
    skips: list[Skip] = []
    films = FilmFolder(images or (path if path.is_dir() else path.parent))
    if folder := main_data_in(path):
        drafts = read_reflacx(folder, films, skips.append)
    elif path.is_dir():
        raise InputError(
            "That folder has no REFLACX metadata. For other sets, give the table, COCO file or zip itself."
        )
    else:
        content = path.read_bytes()
        coco = as_coco(content)
        drafts = read_coco(coco, films, skips.append) if coco else read_box_table(content, films, skips.append)
    yield from _gathered(services, _install(services.cases, drafts, skips), set_name)


def import_archive(services: Services, source: BinaryIO, set_name: str | None = None) -> Iterator[Imported | Skip]:
    archive = Archive(source)
    events = (
        event if isinstance(event, Skip) else Imported(event[0], event[0], event[1], number, len(archive.case_ids))
        for number, event in enumerate(archive.install(services.cases), 1)
    )
    yield from _gathered(services, events, set_name or archive.name)


def _gathered(
    services: Services, events: Iterator[Imported | Skip], set_name: str | None
) -> Iterator[Imported | Skip]:
    """Adds the cases to the named set, keeping what it already holds."""
    ids = []
    for event in events:
        ids += [event.id] if isinstance(event, Imported) else []
        yield event
    if set_name and ids:
        before = next((found for found in services.case_sets.all() if found.name == set_name), CaseSet(set_name, ()))
        services.case_sets.save(replace(before, case_ids=tuple(dict.fromkeys([*before.case_ids, *ids]))))


def _install(library: CaseLibrary, drafts: list[Draft], skips: list[Skip]) -> Iterator[Imported | Skip]:
    installed, patients = library.installed_ids(), dict[str, str]()
    for number, draft in enumerate(drafts, 1):
        try:
            check_bytes(draft.path.stat().st_size)
            content = draft.path.read_bytes()
            identifier = case_id(sha256(content))
            # A patient is stored as the id of their first film, never by their own number.
            patient = patients.setdefault(draft.patient or identifier, identifier)
            if new := identifier not in installed:
                _add(library, draft, content, patient, skips)
                installed.add(identifier)
            yield Imported(identifier, draft.path.name, new, number, len(drafts))
        except HilumError as error:
            skips.append(Skip(draft.where, str(error)))
        except OSError as error:
            skips.append(Skip(draft.where, f"Its film can't be read or stored: {error.strerror}."))
        while skips:
            yield skips.pop(0)
    yield from skips


def _add(library: CaseLibrary, draft: Draft, content: bytes, patient: str, skips: list[Skip]) -> None:
    if draft.normal and draft.boxes:
        raise InputError("The film is listed both as normal and with a finding.")
    film = decode_film(content)
    key = draft.key(film, skips.append)
    if not (key or draft.normal):
        raise InputError("No box is left that could be taught, and the film isn't known to be normal.")
    case, stored = added_case(film, content, draft.path.name)
    described = replace(
        case,
        key=key,
        patient=patient,
        history=draft.history,
        unboxed=tuple(draft.unboxed),
        devices=draft.devices,
        labelled_by=draft.labelled_by,
    )
    library.add(described, stored, draft.expert())
