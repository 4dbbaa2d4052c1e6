"""The answers that were written for one bundled case, to what learners go on to ask. All of them give it away."""

import functools
import zlib
from dataclasses import dataclass

from assets import asset_path, read_yaml
from tools.cases.case import Case
from tools.cases.key import KeyBox, Sighting
from tools.film.geometry import Box

FOLDER = ("tutor", "cases")  # a file for each case, named by its id


@dataclass(frozen=True)
class CaseAnswer:
    asks: tuple[str, ...]  # wordings of the question
    text: str
    shows: tuple[Box, ...] = ()


def answers_of(case: Case) -> tuple[CaseAnswer, ...]:
    """There are none once an educator has changed what they were written from."""
    written = _written(case.id) if case.id in written_for() else {}
    if written.get("facts") != fingerprint(case):
        return ()
    boxes = {thing.words: thing.box for thing in _things(case)}
    return tuple(
        CaseAnswer(
            tuple(each["asks"].split(" | ")), each["answer"], (boxes[each["shows"]],) if "shows" in each else ()
        )
        for each in written["answers"]
    )


def fingerprint(case: Case) -> int:
    things = (thing.words for thing in _things(case))
    report = (case.report.findings, case.report.impression, case.report.action) if case.report else ()
    return zlib.crc32("\n".join((case.history, case.description, *things, *report)).encode("utf-8", "replace"))


def _things(case: Case) -> tuple[KeyBox | Sighting, ...]:
    return (*case.key, *case.sightings)


@functools.cache
def written_for() -> frozenset[str]:
    """The ids of the cases."""
    return frozenset(path.stem for path in asset_path(*FOLDER).glob("*.yaml"))


@functools.cache
def _written(case_id: str) -> dict:
    return read_yaml(*FOLDER, f"{case_id}.yaml")
