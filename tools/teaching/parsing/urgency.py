"""How grave a learner's reading makes a film out to be: an emergency, or nothing to act on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tools.findings.observation import Observation
from tools.text.reports.reading import Phrase, Reading, Span
from tools.text.sentences import sentence_around
from tools.text.spelling import any_of, normalise

TENSION = "tension pneumothorax"
# Each would bring a team running, though the vocabulary lacks it. The reader says whether it was meant.
_EMERGENCIES = {
    TENSION: any_of(r"needle (?:decompress|thoraco)\w+"),
    "pulmonary embolism": any_of(r"pe|pulmonary embol\w+|thrombolys\w+"),
    "aortic dissection": any_of(r"dissect\w+", r"aortic (?:rupture|transection|injury)", r"ruptured (?:\w+ )?a\w+"),
    "tamponade": any_of(r"tamponade|pericardiocentesis"),
    "perforation": any_of(r"perforat\w+|boerhaave\w*|o?esophageal rupture"),
    "cardiac arrest": any_of(r"(?:cardiac|peri) ?arrest|crash (?:call|team)|code blue|stemi"),
}


_OF_A_TUBE = re.compile(r"\b(?:(?:to|for) use|feed(?:s|ing)?|leave the (?:tube|line))\b", re.IGNORECASE)


@dataclass(frozen=True)
class Treatment:
    words: re.Pattern[str]
    harms: tuple[str, ...]  # the findings that it makes worse
    why: str
    only_with: re.Pattern[str] | None = None  # words that must be in the text too


DRAIN = "a drain or a needle"
TREATMENTS = {
    "positive pressure": Treatment(
        any_of(r"cpap|bipap|niv|positive pressure|non invasive ventilation"),
        ("pneumothorax",),
        "It can put an undrained pneumothorax under tension.",
    ),
    "more fluid": Treatment(
        any_of(r"fluid (?:bolus|challenge|resuscitation)|(?:iv|intravenous) fluids?|saline"),
        ("edema",),
        "It floods the lungs further.",
    ),
    "anticoagulation": Treatment(
        any_of(r"anticoagul\w+|heparin|lmwh|thromboly\w+|enoxaparin"),
        ("wide_mediastinum",),
        "It can be fatal if the aorta is torn.",
    ),
    "pushing the tube in": Treatment(
        any_of(r"advanc\w+|push\w*(?: \w+){0,2} (?:in|down|further)"),
        ("misplaced_tube",),
        "A tube that is already too far in, or in the airway, has to come back.",
        any_of(r"bronchus|main ?stem|too (?:low|deep|far)|in(?:to)? the (?:right |left )?lung"),
    ),
    DRAIN: Treatment(
        any_of(r"(?:chest )?drain|chest tube|thoracostomy|needle decompression"),
        ("atelectasis", "consolidation", "emphysema", "hernia", "pneumonia"),
        "There is nothing in the pleural space to drain, and the tube would enter lung or gut.",
    ),
}


@dataclass(frozen=True)
class Reassurance:
    span: Span
    about: tuple[str, ...]  # the findings in its sentence; with none, it is about the whole film
    only_defers: bool = False  # "routine" is wrong only of what needs action today


def emergencies_in(text: str, reading: Reading) -> dict[str, Span]:
    found = {TENSION: reading.tension[0].span} if reading.tension else {}
    for phrase in (*reading.abnormalities, *reading.plans):
        words = normalise(text[slice(*phrase.span)])
        found = {name: phrase.span for name, pattern in _EMERGENCIES.items() if pattern.search(words)} | found
    return found


def treatments_in(text: str, reading: Reading) -> dict[str, Span]:
    """Those of TREATMENTS that the plan asks for."""
    plans = [(normalise(text[slice(*each.span)]), each.span) for each in reading.plans]
    whole = normalise(text)
    possible = {
        name: known for name, known in TREATMENTS.items() if not known.only_with or known.only_with.search(whole)
    }
    return {name: span for name, known in possible.items() for words, span in plans if known.words.search(words)}


def reassurances_in(text: str, reading: Reading, claims: Sequence[Observation]) -> tuple[Reassurance, ...]:
    """Sending a patient home with a plan only defers their finding, and dismissing an old scar is no reassurance."""
    said: list[tuple[Phrase, bool]] = [(phrase, bool(reading.plans)) for phrase in reading.reassurances]
    found = []
    for phrase, only_defers in (*said, *((phrase, True) for phrase in reading.deferrals)):
        start, end = sentence_around(text, phrase.span[0])
        about = [each.finding for each in claims if each.span and start <= each.span[0] < end]
        aside = any(start <= each.span[0] < end for each in (*reading.incidentals, *reading.abnormalities))
        if not about and _OF_A_TUBE.search(text, start, end):
            about = ["misplaced_tube"]
        if about or not aside:
            found.append(Reassurance(phrase.span, tuple(about), only_defers))
    if reading.normal_call and any(each.span == claim.span for each in reading.contradictions for claim in claims):
        found.append(Reassurance(reading.normal_call, ()))  # "no acute abnormality", of a film with a pneumothorax
    return tuple(found)
