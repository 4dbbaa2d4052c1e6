"""Joins a newer edition of a bundled case to what an educator has made of the older one."""

import json
from collections.abc import Mapping
from dataclasses import replace

from tools.cases.case import CASE, Case
from tools.cases.film_store import sha256

Fingerprints = Mapping[str, str]  # by part

# A part's fields change together.
_PARTS = {
    "key": ("key", "sightings", "unboxed", "fully_keyed", "devices", "labelled_by"),
    "history": ("history", "history_invented"),
    **{name: (name,) for name in ("description", "teaching_point", "trap", "report", "questions", "topics", "grade")},
}


def fingerprints(case: Case) -> dict[str, str]:
    """The credit and the flag for devices follow from the key, and earlier releases gave them differently."""
    stored = CASE.dump_python(case, mode="json", exclude_defaults=True, exclude={"devices", "labelled_by"})
    return {
        part: sha256(json.dumps([stored.get(name) for name in names]).encode())[:12] for part, names in _PARTS.items()
    }


def brought_up_to(own: Case, older: Fingerprints, newer: Case) -> Case:
    """Only the parts that are still as the older edition had them are replaced.

    What is written of a film goes with its key, so beside an educator's key only the history is taken.
    """
    unedited = [part for part, fingerprint in fingerprints(own).items() if fingerprint == older.get(part)]
    taken = [part for part in unedited if part == "history" or "key" in unedited]
    return replace(own, **{name: getattr(newer, name) for part in taken for name in _PARTS[part]})
