"""A set of cases as one zip: `cases.json`, and a PNG for each film."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, replace
from functools import partial
from typing import Annotated, Any, BinaryIO, Literal

from pydantic import BaseModel, Field, ValidationError

from tools.cases.case import MOST_KEY_BOXES, Case, ExpertReading, FilmQuestion, Grade, ModelReport, check_limits
from tools.cases.curriculum import CURRICULUM
from tools.cases.custom_findings import CustomFinding
from tools.cases.editions import brought_up_to, fingerprints
from tools.cases.film_store import fit_to_store, sha256
from tools.cases.importers.draft import Skip, added_case
from tools.cases.key import UNLISTED, KeyBox, Labeller, Sighting, SightingKind
from tools.cases.library import CaseLibrary
from tools.cases.starter import unread_edition
from tools.cases.steps import DELETED_HERE, ImportStep, revision_step
from tools.errors import FilmError, HilumError, InputError
from tools.film.files import decode_film, encode_lossless, encode_png, stamped
from tools.film.film import Film, View
from tools.film.geometry import Box, PatientSide
from tools.film.limits import MAX_FILE_BYTES
from tools.film.packed import ZIP_ERRORS, can_unpack
from tools.findings.vocabulary import finding_id
from tools.gaze.fixations import Fixation

MANIFEST = "cases.json"
MOST_EXPANSION = 20  # PNGs hardly compress, so a zip that unpacks to more than this many times its size is a bomb
MOST_CORNERS = 500
SMALL_BYTES = 20 * 10**6
_DESCRIPTION = {"history", "teaching_point", "labelled_by", "retired", "fully_keyed", "prior_interval"}
_TEACHING = {"history_invented", "description", "trap", "report", "questions", "topics", "grade"}
_KEY = {"key", "sightings", "unboxed"}
_COMPANIONS = {"lateral", "prior"}
# Characters or items, of what the editor has no field for.
_MOST_OF = {"labelled_by": 2000, "patient": 200, "unboxed": MOST_KEY_BOXES, "transcript": 50_000, "fixations": 20_000}
HELD = "A film of it may have a name in its pixels. Review it in the Teach tab, or with `hilum cases review`."


_Fraction = Annotated[float, Field(ge=0, le=1)]


class _Placed(BaseModel):
    box: Any
    polygon: tuple[tuple[_Fraction, _Fraction], ...] = Field(default=(), max_length=MOST_CORNERS)
    name: str = ""
    side: PatientSide | None = None
    by: Labeller | None = None

    def place(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _Placed.model_fields} | {"box": Box.parse(self.box)}


class _KeyBox(_Placed):
    finding: str


class _Sighting(_Placed):
    kind: SightingKind
    id: str = Field(pattern=r"^\w{1,64}$")


class _Entry(BaseModel):
    id: str = Field(pattern=r"^[\w-]{1,64}$")
    source_file: str
    patient: str
    view: View | None
    spacing_mm: tuple[()] | tuple[float, float]
    history: str
    teaching_point: str
    key: list[_KeyBox]
    unboxed: list[str]
    devices: bool | None
    labelled_by: str
    transcript: str | None = None
    fixations: list[tuple[float, float, float]] = []
    # Format 1 has none of the rest, and so leaves them as they are on a case that is already here.
    retired: bool = False
    fully_keyed: bool = False
    lateral: bool = False  # films/ID.lateral.png
    prior: bool = False  # films/ID.prior.png
    prior_interval: str = ""
    # Zips from release 0.2 have none of these.
    sightings: list[_Sighting] = []
    history_invented: bool = False
    description: str = ""
    trap: str = ""
    report: ModelReport | None = None
    questions: tuple[FilmQuestion, ...] = ()
    topics: tuple[str, ...] = ()
    grade: Grade | None = None


class _Manifest(BaseModel):
    format: Literal[1, 2]
    name: str
    findings: list[CustomFinding] = []
    cases: list[_Entry]


def write_archive(library: CaseLibrary, name: str, cases: Sequence[Case], target: BinaryIO) -> list[Skip]:
    """Returns the cases that were left out, as a film of theirs is lost, or waits for review."""
    entries, skips = [], []
    with zipfile.ZipFile(target, "w") as archive:
        for case in cases:
            try:
                film, lateral, prior = library.film(case), library.lateral(case), library.prior(case)
                if library.is_held(case):
                    raise InputError(HELD)
            except (FilmError, InputError) as error:
                skips.append(Skip(f"case {case.id}", str(error)))
                continue
            for suffix, each in {"": film, ".lateral": lateral, ".prior": prior}.items():
                if each:
                    archive.writestr(f"films/{case.id}{suffix}.png", _file_of(each))
            values = vars(case) | {"key": [entry.as_json() for entry in case.key], "spacing_mm": film.spacing_mm or ()}
            values |= {"lateral": bool(lateral), "prior": bool(prior)}
            values["sightings"] = [each.as_json() for each in case.sightings]
            if expert := library.expert_reading(case):
                values |= {"transcript": expert.transcript, "fixations": list(map(astuple, expert.fixations))}
            entries.append(_Entry.model_validate(values))
        named = {finding for case in cases for finding in (*case.findings, *case.accepted)}
        findings = [finding for finding in library.findings.all() if finding.id in named]
        manifest = _Manifest(format=2, name=name, findings=findings, cases=entries)
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return skips


def _file_of(film: Film) -> bytes:
    return encode_png(stamped(film.pixels, film.notice), film.notice) if film.notice else encode_lossless(film)


class CaseZip:
    """Entries are read into memory by the names that the manifest implies. Nothing is ever unpacked to a path."""

    def __init__(self, source: BinaryIO) -> None:
        try:
            size = source.seek(0, io.SEEK_END)
            self._zip = zipfile.ZipFile(source)
            sizes = [entry.file_size for entry in self._zip.infolist()]
            if sum(sizes) > max(MOST_EXPANSION * size, SMALL_BYTES) or max(sizes, default=0) > MAX_FILE_BYTES:
                raise InputError("The zip unpacks to far more than a set of films would, so it wasn't opened.")
            # A zip that was unpacked and packed again has its files inside a folder.
            manifests = [name for name in self._zip.namelist() if name.rpartition("/")[2] == MANIFEST]
            self._folder = min(manifests, key=len, default=MANIFEST).removesuffix(MANIFEST)
            self._manifest = _Manifest.model_validate_json(self._read(MANIFEST).decode("utf-8-sig", "replace"))
        except ValidationError as error:
            fault = error.errors()[0]
            cause = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
            if fault["loc"] == ("format",):
                cause = "it was written by a newer Hilum"
            raise InputError(f"The zip's {MANIFEST} can't be read: {cause}.") from None
        except ZIP_ERRORS:
            raise InputError("The file isn't a zip, or it is damaged.") from None
        self.name = self._manifest.name

    def findings(self, library: CaseLibrary) -> tuple[list[CustomFinding], list[str]]:
        """Those to add or to correct, and what the educator is told of them.

        A definition is corrected only by a zip that shares a case keyed with it, and never back to an earlier one.
        """
        library.findings.load()
        known, cases = {finding.id: finding for finding in library.findings.all()}, library.everything()
        shared = [cases[entry.id] for entry in self._manifest.cases if entry.id in cases]
        keyed = {finding for case in shared for finding in (*case.findings, *case.accepted)}
        findings, notes = [], []
        for theirs in self._manifest.findings:
            own = known.get(theirs.id)
            if own is None:
                if _known(theirs.name) in (None, theirs.id):
                    findings.append(theirs.model_copy(update={"revision": 0}))
                continue
            theirs = own.model_copy(update=theirs.model_dump(exclude_unset=True))
            if theirs == own:
                continue
            if own.id in keyed and theirs.model_dump() not in [
                e.model_dump() for e in library.findings.earlier(own.id)
            ]:
                findings.append(theirs)
                notes.append(f"The zip corrects the finding {own.name}, and its answers are marked again.")
            else:
                notes.append(f"The zip defines {own.name} differently, and this host's definition stays.")
        return findings, notes

    def steps(self, library: CaseLibrary) -> Iterator[ImportStep | Skip]:
        installed, stored = library.installed_ids(), library.everything()
        for entry in self._manifest.cases:
            where = f"case {entry.id}"
            try:
                if entry.id in stored and stored[entry.id].film_deleted:
                    raise InputError(DELETED_HERE)
                if entry.id in installed:
                    theirs = replace(self._over(stored[entry.id], entry), **self._companions(library, entry))
                    yield revision_step(library, theirs, entry.id, where, partial(self._keep_films, library, entry))
                else:
                    check_limits(self._described(entry))
                    for suffix in ("", *(f".{which}" for which in _COMPANIONS if getattr(entry, which))):
                        self._check_has(f"films/{entry.id}{suffix}.png")
                    yield ImportStep(entry.id, entry.id, where, "add", partial(self._add, library, entry))
            except HilumError as error:
                yield Skip(where, str(error))

    def _over(self, own: Case, entry: _Entry) -> Case:
        """A zip from before the full readings changes only what its educator had changed."""
        unread = None if "sightings" in entry.model_fields_set else unread_edition(own.id)
        if unread is None:
            return replace(own, **self._described(entry))
        theirs = brought_up_to(replace(unread, **self._described(entry)), fingerprints(unread), own)
        return replace(own, **{name: getattr(theirs, name) for name in (*_DESCRIPTION, *_TEACHING, *_KEY)})

    def _described(self, entry: _Entry) -> dict[str, Any]:
        for name, most in _MOST_OF.items():
            if len(getattr(entry, name) or ()) > most:
                raise InputError(f"Its {name} is over the limit of {most:,}.")
        described = entry.model_dump(include=_DESCRIPTION, exclude_unset=True)
        described |= {name: getattr(entry, name) for name in _TEACHING & entry.model_fields_set}
        if unknown := set(entry.topics) - CURRICULUM.keys():
            raise InputError(f"'{min(unknown)[:80]}' is not a topic. Choose from: {', '.join(CURRICULUM)}.")
        described["key"] = tuple(KeyBox(self._finding(each.finding), **each.place()) for each in entry.key)
        if "sightings" in entry.model_fields_set:
            described["sightings"] = tuple(map(self._sighting, entry.sightings))
        described["unboxed"] = tuple(map(self._finding, entry.unboxed))
        return described

    def _sighting(self, given: _Sighting) -> Sighting:
        in_vocabulary = given.kind == "finding" and given.id != UNLISTED
        return Sighting(given.kind, self._finding(given.id) if in_vocabulary else given.id, **given.place())

    def _finding(self, label: str) -> str:
        for finding in self._manifest.findings:
            if finding.id == label:
                return _known(finding.name) or finding.id
        return finding_id(label)

    def _companions(self, library: CaseLibrary, entry: _Entry, keep: bool = False) -> dict[str, Any]:
        """The hashes of its lateral and its prior. One that this host has blanked or deleted stays so."""
        hashes: dict[str, str | None] = {}
        for which in entry.model_fields_set & _COMPANIONS:
            film_sha256 = None
            if getattr(entry, which):
                film = decode_film(self._read(f"films/{entry.id}.{which}.png"))
                film_sha256 = library.films.standing_for(sha256(encode_lossless(film))) or None
                if film_sha256 and not library.films.path(film_sha256).exists():
                    film_sha256 = library.films.keep(fit_to_store(film)) if keep else fit_to_store(film).sha256
            hashes[f"{which}_sha256"] = film_sha256
        return hashes

    def _keep_films(self, library: CaseLibrary, entry: _Entry) -> dict[str, Any]:
        for finding in (*(each.finding for each in entry.key), *entry.unboxed):
            finding_id(self._finding(finding))  # a finding that came with the zip may have been refused
        return self._companions(library, entry, keep=True)

    def _add(self, library: CaseLibrary, entry: _Entry, _skip: Callable[[Skip], None]) -> None:
        content = self._read(f"films/{entry.id}.png")
        stored = fit_to_store(decode_film(content))
        facts = entry.model_dump(include={"id", "patient", "view", "spacing_mm", "devices"})
        expert = None
        if entry.transcript is not None:
            expert = ExpertReading(entry.transcript, tuple(Fixation(*row) for row in entry.fixations))
        facts |= self._described(entry) | self._keep_films(library, entry)
        library.add(replace(added_case(stored, content, entry.source_file), **facts), stored, expert)

    def _check_has(self, name: str) -> zipfile.ZipInfo:
        try:
            return self._zip.getinfo(self._folder + name)
        except KeyError:
            raise InputError(f"The zip has no {name}, so it isn't a whole Hilum case set.") from None

    def _read(self, name: str) -> bytes:
        listed = self._check_has(name)
        if not can_unpack(listed):
            raise InputError(f"The zip's {name} is locked, or has an unusual compression. Unpack it and zip it again.")
        try:
            with self._zip.open(listed) as entry:
                return entry.read(listed.file_size)
        except ZIP_ERRORS:
            raise InputError(f"The zip's {name} is damaged.") from None


def _known(name: str) -> str | None:
    try:
        return finding_id(name)
    except InputError:
        return None
