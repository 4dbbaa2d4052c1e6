"""A film with its answer key."""

from dataclasses import dataclass
from typing import Literal

from tools.film.film import View
from tools.film.geometry import Box

# starter: a tutor case. sample: for Explain only. fallback: stands in for both until they arrive. simulated: practice.
Origin = Literal["starter", "sample", "fallback", "simulated"]


@dataclass(frozen=True)
class KeyBox:
    finding: str
    box: Box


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

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.finding for entry in self.key))

    @property
    def normal(self) -> bool:
        return not self.key
