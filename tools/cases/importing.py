"""Imports a case set of any known kind: first a plan, then the work. It can be run again without duplicates."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO, Protocol

from tools.cases.archive import CaseZip
from tools.cases.case import check_limits
from tools.cases.custom_findings import CustomFinding
from tools.cases.film_store import fit_to_store, sha256
from tools.cases.importers.draft import Draft, Skip, added_case
from tools.cases.importers.sources import is_case_zip, read_drafts
from tools.cases.key import KeyBox
from tools.cases.library import CaseLibrary, case_id
from tools.cases.sets import LONGEST_NAME, CaseSet, CaseSets, checked_name
from tools.cases.steps import DELETED_HERE, ImportStep, revision_step
from tools.errors import HilumError, InputError
from tools.film.files import decode_film, read_film
from tools.film.film import Film
from tools.film.limits import check_bytes


class Host(Protocol):
    @property
    def cases(self) -> CaseLibrary: ...

    @property
    def case_sets(self) -> CaseSets: ...


@dataclass(frozen=True)
class Imported:
    step: ImportStep
    number: int
    total: int

    @property
    def id(self) -> str:
        return self.step.id

    @property
    def new(self) -> bool:
        return self.step.action == "add"


class ImportPlan:
    """Making one changes nothing."""

    def __init__(
        self,
        host: Host,
        events: Sequence[ImportStep | Skip],
        set_name: str | None,
        own_name: str = "",
        findings: Sequence[CustomFinding] = (),
        notes: Sequence[str] = (),
    ) -> None:
        """Cases join the set `set_name`. Without one, a zip's `own_name` serves, but never joins another set."""
        self._host = host
        self.steps = [event for event in events if isinstance(event, ImportStep)]
        self.skips = [event for event in events if isinstance(event, Skip)]
        self.findings = findings  # to add, or with a revision to correct
        self.notes = notes
        self.set_name = checked_name(set_name, "A set") if set_name else self._free_name(own_name)

    @property
    def summary(self) -> str:
        counts = Counter(step.action for step in self.steps)
        return (
            f"{counts['add']} to add, {counts['update']} to update, {counts['same'] + counts['older']} already here, "
            f"{len(self.skips)} to skip."
        )

    def run(self) -> Iterator[Imported | Skip]:
        for finding in self.findings:
            try:
                self._host.cases.findings.save(finding)
            except InputError as error:
                yield Skip(f"the finding {finding.name}", str(error))
        yield from self.skips
        ids = []
        for number, step in enumerate(self.steps, 1):
            skips: list[Skip] = []
            with _skipped_on_failure(step.where, skips.append):
                step.run(skips.append)
                ids.append(step.id)
                yield Imported(step, number, len(self.steps))
            yield from skips
        if self.set_name and ids:
            before = self._host.case_sets.find(self.set_name) or CaseSet(self.set_name, ())
            if set(ids) - set(before.case_ids):
                self._host.case_sets.save(replace(before, case_ids=(*before.case_ids, *ids)))

    def _free_name(self, wanted: str) -> str | None:
        if not wanted.strip():
            return None
        name = wanted = checked_name(wanted, "The zip's set")
        numbers, ids = count(2), {step.id for step in self.steps}
        while (taken := self._host.case_sets.find(name)) and set(taken.case_ids) != ids:
            name = f"{wanted[: LONGEST_NAME - 10]} ({next(numbers)})"
        return name


@contextmanager
def planned_import(
    host: Host, path: Path, images: Path | None = None, set_name: str | None = None
) -> Iterator[ImportPlan]:
    if is_case_zip(path):
        with path.open("rb") as source:
            yield plan_archive(host, source, set_name)
        return
    host.cases.findings.load()
    skips: list[Skip] = []
    with read_drafts(path, images, skips.append) as drafts:
        steps = list(_steps(host.cases, drafts, skips.append))
        yield ImportPlan(host, [*skips, *steps], set_name)


def plan_archive(host: Host, source: BinaryIO, set_name: str | None = None) -> ImportPlan:
    archive = CaseZip(source)
    findings, notes = archive.findings(host.cases)
    return ImportPlan(host, list(archive.steps(host.cases)), set_name, archive.name, findings, notes)


@contextmanager
def _skipped_on_failure(where: str, skip: Callable[[Skip], None]) -> Iterator[None]:
    try:
        yield
    except HilumError as error:
        skip(Skip(where, str(error)))
    except OSError as error:
        skip(Skip(where, f"Its film can't be read or stored: {error.strerror}."))
    except Exception as error:  # one film never stops the next. A library's message may quote its header
        skip(Skip(where, f"Hilum failed on this one ({type(error).__name__})."))


def _steps(library: CaseLibrary, drafts: list[Draft], skip: Callable[[Skip], None]) -> Iterator[ImportStep]:
    installed, stored = library.installed_ids(), library.everything()
    patients: dict[str, str] = {}
    seen = set()
    for draft in drafts:
        with _skipped_on_failure(draft.where, skip):
            check_bytes(draft.path.stat().st_size)
            identifier = case_id(sha256(draft.path.read_bytes()))
            # A patient is stored as the id of their first film, never by their own number.
            patient = patients.setdefault(draft.patient or identifier, identifier)
            if identifier in stored and stored[identifier].film_deleted:
                raise InputError(DELETED_HERE)
            if identifier in seen or (identifier in installed and stored[identifier].origin != "added"):
                yield ImportStep(identifier, draft.path.name, draft.where, "same")
            elif identifier in installed:
                own, key = stored[identifier], _key_of(draft, read_film(draft.path), skip)
                theirs = replace(own, key=key, unboxed=tuple(draft.unboxed), history=draft.history or own.history)
                yield revision_step(library, theirs, draft.path.name, draft.where)
            else:
                yield ImportStep(
                    identifier, draft.path.name, draft.where, "add", partial(_add, library, draft, patient)
                )
            seen.add(identifier)


def _add(library: CaseLibrary, draft: Draft, patient: str, skip: Callable[[Skip], None]) -> None:
    content = draft.path.read_bytes()
    film = decode_film(content)
    key, stored = _key_of(draft, film, skip), fit_to_store(film)
    case = replace(
        added_case(stored, content, draft.path.name),
        key=key,
        patient=patient,
        history=draft.history,
        unboxed=tuple(draft.unboxed),
        devices=draft.devices,
        labelled_by=draft.labelled_by,
    )
    check_limits(vars(case))
    library.add(case, stored, draft.expert())


def _key_of(draft: Draft, film: Film, skip: Callable[[Skip], None]) -> tuple[KeyBox, ...]:
    if draft.normal and draft.boxes:
        raise InputError("The film is listed both as normal and with a finding.")
    key = draft.key(film, skip)
    if not (key or draft.normal):
        raise InputError("No box is left that could be taught, and the film isn't known to be normal.")
    return key
