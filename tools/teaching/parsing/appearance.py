"""How each finding looks in a beginner's words, so that a description can be credited before it has a name."""

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from assets import read_yaml
from tools.findings.vocabulary import vocabulary

DENSITIES = frozenset({"whiter", "blacker"})


@dataclass(frozen=True)
class Appearance:
    traits: frozenset[str]
    hint: str  # a sign to look for, which doesn't name the finding
    mimics: re.Pattern[str]  # what else can look like it
    tests: re.Pattern[str]  # what might sensibly be done next
    may_wait: bool  # it needs a plan, but the written report is soon enough

    @property
    def density(self) -> str:
        return "blacker" if "blacker" in self.traits else "whiter"

    def fits(self, traits: Collection[str]) -> bool:
        """A telling shape is enough: a pneumothorax has a white line. Otherwise only the density may be given."""
        shapes = set(traits) - DENSITIES
        if shapes:
            return bool(shapes & self.traits)
        return set(traits) == {self.density}


def appearance_of(finding: str) -> Appearance | None:
    """A kind looks as its parent does. None for a finding that has no one look, or that an educator added."""
    entry = next(filter(None, map(_table()["findings"].get, vocabulary().lineage(finding))), None)
    if entry is None:
        return None
    mimics, tests = _words(entry["mimics"]), _words(entry["tests"])
    return Appearance(frozenset(entry["traits"]), entry["hint"], mimics, tests, entry.get("may_wait", False))


def normally_at(region: str) -> str:
    """What is mistaken for disease in a region, on any film."""
    return next(text for name, text in _table()["normally_there"].items() if region.endswith(name))


def nudge_for(text: str) -> str:
    """What to say of a name that no key uses, such as "covid". Empty for any other."""
    return next((nudge for names, nudge in _table()["nudges"].items() if _words(names).search(text)), "")


def names_a_mimic(text: str) -> bool:
    """Of any finding."""
    return any(_words(entry["mimics"]).search(text) for entry in _table()["findings"].values())


def traits_in(text: str, ruled_out: Collection[tuple[int, int]] = ()) -> dict[str, tuple[int, int]]:
    """Each trait that the text describes, and where. One that is denied, as in "no opacity", is left out."""
    found = {}
    for trait, pattern in _table()["traits"].items():
        for match in _words(pattern).finditer(text):
            denied = re.search(r"\b(?:no|not|without|isn'?t)\b[\w ]{0,25}$", text[: match.start()][-40:], re.I)
            if any(start < match.end() and match.start() < end for start, end in ruled_out):
                continue
            if trait == "edge" or not denied:  # absent markings are the sign itself
                found[trait] = match.span()
    return found


@functools.cache
def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern.replace(' ', '[ -]')})\b", re.IGNORECASE)


@functools.cache
def _table() -> dict[str, Any]:
    return read_yaml("tutor", "appearances.yaml")
