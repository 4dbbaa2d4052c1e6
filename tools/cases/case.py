"""A film with its answer key."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tools.film.film import View
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id
from tools.gaze.fixations import Fixation

# starter and added are tutor cases. sample: for Explain only. fallback: stands in for both until they arrive.
Origin = Literal["starter", "added", "sample", "fallback", "simulated"]


@dataclass(frozen=True)
class KeyBox:
    finding: str
    box: Box

    @classmethod
    def from_json(cls, entry: Mapping[str, Any]) -> "KeyBox":
        return cls(finding_id(entry["finding"]), Box.parse(entry["box"]))

    def as_json(self) -> dict[str, Any]:
        return {"finding": self.finding, "box": self.box.as_list()}


@dataclass(frozen=True)
class ExpertReading:
    transcript: str
    fixations: tuple[Fixation, ...]


@dataclass(frozen=True)
class Case:
    id: str  # says nothing about the answer
    origin: Origin
    source_file: str
    film_sha256: str
    patient: str
    view: View | None
    history: str
    key: tuple[KeyBox, ...]  # empty on a normal film
    unboxed: tuple[str, ...]  # in the report but not boxed: neither required nor wrong
    devices: bool | None  # None where unknown
    labelled_by: str
    teaching_point: str = ""
    spacing_mm: tuple[float, ...] = ()
    retired: bool = False

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.finding for entry in self.key))

    @property
    def normal(self) -> bool:
        return not self.key
