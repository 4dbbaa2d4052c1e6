"""A set of cases as one zip: `cases.json`, and a PNG for each film."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any, BinaryIO, Literal

from pydantic import BaseModel, Field, ValidationError

from tools.cases.case import Case, ExpertReading, KeyBox
from tools.cases.importers.draft import Skip, added_case
from tools.cases.library import CaseLibrary
from tools.errors import HilumError, InputError
from tools.film.files import decode_film, encode_lossless
from tools.film.film import View
from tools.film.limits import MAX_FILE_BYTES
from tools.findings.vocabulary import finding_id
from tools.gaze.fixations import Fixation

MANIFEST = "cases.json"
MOST_EXPANSION = 20  # PNGs hardly compress, so a zip that unpacks to more than this many times its size is a bomb
SMALL_BYTES = 20 * 10**6


class _Entry(BaseModel):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    source_file: str
    patient: str
    view: View | None
    spacing_mm: tuple[()] | tuple[float, float]
    history: str
    teaching_point: str
    key: list[dict[str, Any]]
    unboxed: list[str]
    devices: bool | None
    labelled_by: str
    transcript: str | None = None
    fixations: list[tuple[float, float, float]] = []


class _Manifest(BaseModel):
    format: Literal[1]
    name: str
    cases: list[_Entry]


def write_archive(library: CaseLibrary, name: str, cases: Sequence[Case], target: BinaryIO) -> None:
    entries = []
    with zipfile.ZipFile(target, "w") as archive:
        for case in cases:
            film, expert = library.film(case), library.expert_reading(case)
            archive.writestr(f"films/{case.id}.png", encode_lossless(film))
            values = vars(case) | {"key": [entry.as_json() for entry in case.key], "spacing_mm": film.spacing_mm or ()}
            values |= (
                {"transcript": expert.transcript, "fixations": list(map(astuple, expert.fixations))} if expert else {}
            )
            entries.append(_Entry.model_validate(values))
        archive.writestr(MANIFEST, _Manifest(format=1, name=name, cases=entries).model_dump_json(indent=1))


class Archive:
    """Entries are read into memory by the names that the manifest implies. Nothing is ever unpacked to a path."""

    def __init__(self, source: BinaryIO) -> None:
        try:
            size = source.seek(0, io.SEEK_END)
            self._zip = zipfile.ZipFile(source)
            sizes = [entry.file_size for entry in self._zip.infolist()]
            if sum(sizes) > max(MOST_EXPANSION * size, SMALL_BYTES) or max(sizes, default=0) > MAX_FILE_BYTES:
                raise InputError("The zip unpacks to far more than a set of films would, so it wasn't opened.")
            self._manifest = _Manifest.model_validate_json(self._read(MANIFEST))
        except zipfile.BadZipFile:
            raise InputError("The file isn't a zip, or it is damaged.") from None
        except ValidationError as error:
            fault = error.errors()[0]
            cause = (
                "it was written by a newer Hilum"
                if fault["loc"] == ("format",)
                else f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
            )
            raise InputError(f"The zip's {MANIFEST} can't be read: {cause}.") from None
        self.name = self._manifest.name
        self.case_ids = [entry.id for entry in self._manifest.cases]

    def install(self, library: CaseLibrary) -> Iterator[tuple[str, bool] | Skip]:
        """For each case, its id and whether it was new."""
        installed = library.installed_ids()
        for entry in self._manifest.cases:
            try:
                if entry.id not in installed:
                    self._add(library, entry)
                yield entry.id, entry.id not in installed
            except HilumError as error:
                yield Skip(f"case {entry.id}", str(error))
            except (KeyError, AttributeError):
                yield Skip(f"case {entry.id}", "Each entry of its key needs a finding and a box.")

    def _add(self, library: CaseLibrary, entry: _Entry) -> None:
        content = self._read(f"films/{entry.id}.png")
        case, stored = added_case(decode_film(content), content, entry.source_file)
        described = entry.model_dump(exclude={"source_file", "transcript", "fixations"})
        described |= {"key": tuple(map(KeyBox.from_json, entry.key)), "unboxed": tuple(map(finding_id, entry.unboxed))}
        expert = (
            None
            if entry.transcript is None
            else ExpertReading(entry.transcript, tuple(Fixation(*row) for row in entry.fixations))
        )
        library.add(replace(case, **described), stored, expert)

    def _read(self, name: str) -> bytes:
        try:
            with self._zip.open(name) as entry:
                return entry.read(self._zip.getinfo(name).file_size)
        except KeyError:
            raise InputError(f"The zip has no {name}, so it isn't a whole Hilum case set.") from None
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
            raise InputError(f"The zip's {name} is damaged or locked.") from None
