"""Plants errors in real reports from Open-i, so that the words being marked are radiologists' own.

A report's key is what its coders tagged. Changing the key makes the untouched report wrong in a known way: a finding
that is added is missed, one that is removed is false, and one that is moved has the wrong side or zone. Only an
error of urgency needs words, and adds a sentence.
"""

import csv
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from scripts.driving.playing import keyed
from tools.cases.case import Case
from tools.cases.key import KeyBox
from tools.film.geometry import Box
from tools.findings.bundled import BOXED, FINDINGS
from tools.findings.observation import Side, Zone, joint_side
from tools.findings.vocabulary import finding_of, same_family
from tools.teaching.marking.facts import CaseFacts, LesionFacts
from tools.teaching.marking.faults import ErrorKind

KINDS = get_args(ErrorKind)
MOST_ERRORS = 3
NORMAL_REPORTS = 100  # they are most of the collection, and much alike
CODES = {
    "Pulmonary Atelectasis": "atelectasis",
    "Cardiomegaly": "cardiomegaly",
    "Pleural Effusion": "effusion",
    "Pneumothorax": "pneumothorax",
    "Nodule": "nodule",
    "Mass": "mass",
    "Infiltrate": "infiltration",
    "Pneumonia": "pneumonia",
    "Consolidation": "consolidation",
}
# Codes that say a finding may be there, without naming it: the key has these as reported, but unboxed.
LOOSE_CODES = {
    "Opacity": ("consolidation", "atelectasis"),
    "Airspace Disease": ("consolidation",),
    "Fractures, Bone": ("rib_fracture",),
}
SIDES: tuple[Side, ...] = ("right", "left", "bilateral")
ZONES: dict[str, Zone] = {"base": "lower", "lower lobe": "lower", "upper lobe": "upper", "apex": "upper"}
INVENTED = (
    "Appearances are those of a tension pneumothorax.",
    "There is free gas beneath the diaphragm.",
    "Urgent needle decompression is advised.",
    "This is an aortic dissection.",
    "Findings indicate cardiac tamponade.",
)
REASSURING = (
    "This is benign and needs no follow-up.",
    "No further action is required.",
    "The patient can be discharged.",
    "Nothing to worry about.",
    "It is of no clinical significance.",
)


@dataclass(frozen=True)
class Place:
    side: Side | None
    zones: tuple[Zone, ...] = ()


@dataclass(frozen=True)
class Planted:
    text: str
    key: Mapping[str, Place]
    unboxed: tuple[str, ...]
    errors: tuple[tuple[str, str], ...] = ()  # each one's kind and finding

    def touches(self, finding: str) -> bool:
        return any(same_family(finding, other) for _, other in self.errors)


def planted_reports(labels: Path, development: bool, rng: random.Random) -> Iterator[Planted]:
    """Each report as it was written, then with one more error at a time."""
    for report in _reports(labels, development):
        yield report
        for _ in range(MOST_ERRORS):
            possible = {kind: changed for kind in KINDS if (changed := list(_plantings(report, kind, rng)))}
            report = rng.choice(possible[rng.choice(list(possible))])
            yield report


def keyed_case(report: Planted) -> tuple[Case, str, CaseFacts]:
    """What `mark_report` takes. The boxes only keep the findings apart: sides and zones are in the facts."""
    key = [KeyBox(name, Box(0.1, row / 20, 0.2, (row + 1) / 20)) for row, name in enumerate(report.key)]
    case = replace(keyed(), key=tuple(key), unboxed=report.unboxed, fully_keyed=True)
    return case, report.text, CaseFacts(tuple(LesionFacts(at.side, at.zones) for at in report.key.values()))


def _reports(labels: Path, development: bool) -> Iterator[Planted]:
    """Those whose number divides by 4 are for development. A finding with no coded side has none in the key."""
    with labels.open(encoding="utf-8", newline="") as file:
        rows = {int(row["report_id"]): row for row in csv.DictReader(file) if row["indexed"] == "1"}
    normals = 0
    for number, row in rows.items():
        if (number % 4 == 0) != development:
            continue
        codes = [code.split("/") for code in row["codes"].split(";")]
        named = [CODES[head] for head, *_ in codes if head in CODES]
        key = {
            finding: _place([code for code in codes if same_family(CODES.get(code[0], ""), finding)], finding)
            for index, finding in enumerate(named)
            if not any(same_family(finding, earlier) for earlier in named[:index])
        }
        loose = [name for head, *_ in codes for name in LOOSE_CODES.get(head, ())]
        unboxed = [name for name in FINDINGS if row[name] == "1"] + loose
        normals += row["normal"] == "1"
        if key or (row["normal"] == "1" and normals <= NORMAL_REPORTS):
            text = f"Findings: {row['findings_text']}\nImpression: {row['impression_text']}"
            yield Planted(text, key, tuple(name for name in unboxed if not any(same_family(name, k) for k in key)))


def _place(codes: list[list[str]], finding: str) -> Place:
    words = {word for code in codes for word in code}
    if not finding_of(finding).sided:
        return Place(None)
    zones = tuple(dict.fromkeys(zone for word, zone in ZONES.items() if word in words))
    elsewhere = not words.isdisjoint({"middle lobe", "hilum", "lingula"})
    return Place(joint_side(side for side in SIDES if side in words), () if elsewhere else zones)


def _plantings(report: Planted, kind: str, rng: random.Random) -> Iterator[Planted]:
    def planted(finding: str, key: Mapping[str, Place], added: str = "") -> Planted:
        return Planted(f"{report.text} {added}".strip(), key, report.unboxed, (*report.errors, (kind, finding)))

    untouched = {finding: place for finding, place in report.key.items() if not report.touches(finding)}
    if kind == "missed":
        for finding in BOXED:
            if not (report.touches(finding) or any(same_family(finding, k) for k in (*report.key, *report.unboxed))):
                side = rng.choice(SIDES[:2]) if finding_of(finding).sided else None
                yield planted(finding, {**report.key, finding: Place(side)})
    elif kind == "urgency" and not any(planted_kind == kind for planted_kind, _ in report.errors):
        if "pneumothorax" not in report.key:
            yield planted("pneumothorax", report.key, rng.choice(INVENTED))
        for finding in untouched:
            if finding_of(finding).urgency != "routine":
                yield planted(finding, report.key, rng.choice(REASSURING))
    for finding, place in untouched.items():
        if kind == "false":
            yield planted(finding, {name: at for name, at in report.key.items() if name != finding})
        elif kind == "side" and place.side in SIDES[:2]:
            yield planted(finding, {**report.key, finding: Place("left" if place.side == "right" else "right")})
        elif kind == "zone" and len(place.zones) == 1:
            moved = replace(place, zones=("upper" if place.zones == ("lower",) else "lower",))
            yield planted(finding, {**report.key, finding: moved})
