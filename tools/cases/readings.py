"""The full readings that come with Hilum: each film's whole key and its teaching, and what five radiologists saw."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from assets import asset_path
from tools.cases.case import CASE, Case
from tools.findings.bundled import FINDINGS
from tools.findings.devices import DEVICE_KINDS
from tools.findings.vocabulary import is_kind_of, same_family

READ_BY = (
    "The rest of the key, and all that is written of this film, are model-labelled. A finding that no radiologist "
    "labelled is required only where a second, blind reading found it too."
)
PARTLY_READ_BY = "The history is model-written, and what else is listed is model-labelled."


def as_read(listed: Case) -> Case:
    """A listed case with its full reading. One that couldn't be keyed fairly stays partial, and gains no teaching."""
    reading = _readings().get(_name_of_film(listed))
    if reading is None or listed.origin != "starter":
        return listed
    fields = vars(listed) | reading
    fields |= {"history": f"{listed.history}. {reading['history']}", "history_invented": True}
    fields["labelled_by"] = (
        f"{fields['labelled_by']} {READ_BY if reading.get('fully_keyed') else PARTLY_READ_BY}".strip()
    )
    if reading.get("fully_keyed"):
        fields["devices"] = any(
            each["kind"] == "device" and each["id"] in DEVICE_KINDS for each in reading["sightings"]
        )
    return CASE.validate_python(fields)


@dataclass(frozen=True)
class RadiologistRead:
    """One radiologist's own answer. They named only what they thought actionable, and gave no places."""

    abnormal: bool
    findings: tuple[str, ...]

    def saw(self, finding: str) -> bool:
        """By the rule that marks a learner: a look-alike's name will do."""
        return any(is_kind_of(finding, own) or same_family(finding, own) for own in self.findings)


def radiologists_on(case: Case) -> list[RadiologistRead]:
    """The five who read this film for Nabulsi et al., 2021. Empty if they didn't, or if it has been altered."""
    return _radiologists().get(_name_of_film(case), []) if case.origin == "starter" else []


def was_asked_about(finding: str) -> bool:
    """The five chose among NIH's findings, and had only "other" for the rest."""
    return any(is_kind_of(finding, listed) for listed in FINDINGS)


def _name_of_film(case: Case) -> str:
    return Path(case.source_file).stem


@cache
def _readings() -> dict[str, dict[str, Any]]:
    lines = asset_path("cases", "readings.jsonl").read_text("utf-8").splitlines()
    return {reading.pop("film"): reading for reading in map(json.loads, lines)}


@cache
def _radiologists() -> dict[str, list[RadiologistRead]]:
    reads = defaultdict(list)
    for row in csv.DictReader(asset_path("cases", "radiologists.csv").read_text("utf-8").splitlines()):
        reads[row["film"]].append(RadiologistRead(row["abnormal"] == "1", tuple(row["findings"].split())))
    return dict(reads)
