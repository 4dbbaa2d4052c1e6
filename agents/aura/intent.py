"""What a question asks for, worked out by rule."""

import re
from dataclasses import dataclass
from typing import Literal

from agents.aura import cues
from tools.findings.mentions import Mention, normalise, read_findings, side_in, zone_in
from tools.findings.regions import read_regions

Kind = Literal[
    "survey",
    "presence",
    "place",
    "size",
    "ctr",
    "why",
    "remove",
    "add",
    "normalise",
    "report",
    "compare",
    "anatomy",
    "box",
    "variation",
    "difference",
    "images",
    "teach",
    "out_of_scope",
    "which",
    "unknown",
]


@dataclass(frozen=True)
class Intent:
    kind: Kind
    text: str
    about: tuple[Mention, ...] = ()
    topic: str = ""  # of a question that is out of scope

    @property
    def findings(self) -> list[str]:
        return [mention.finding for mention in self.about]


ABOUT_A_FINDING = ("presence", "place", "size", "why", "remove", "add", "compare", "teach")
VAGUE = ("unknown", "which")
MOST_INTENTS = 3
_ASKS = re.compile(r"\?|\b(?:is|are|any|does|do|can|could|should|has|check|exclude|rule out|look|what|which|how)\b")


def read_intents(question: str, focus: str | None, has_box: bool = False) -> list[Intent]:
    """One for each thing asked. `focus` is the finding that "it" stands for."""
    parts = [part.strip() for part in cues.SECOND_QUESTION.split(normalise(question)) if re.search(r"\w", part)]
    intents = []
    for part in parts:
        intents.append(_intent(part, focus, has_box))
        focus = next(iter(intents[-1].findings), focus)
    # A history ("65, known COPD, broken ribs.") comes with many a question, and asks nothing.
    asking = [
        intent for intent in intents if intent.kind not in ("presence", "out_of_scope") or _ASKS.search(intent.text)
    ]
    understood = [intent for intent in asking if intent.kind not in VAGUE and (intent.kind != "why" or intent.about)]
    understood = understood or [intent for intent in intents if intent.kind not in VAGUE]
    return (understood or [intent for intent in intents if intent.kind == "which"])[:MOST_INTENTS] or [
        Intent("unknown", question)
    ]


def _named(text: str) -> tuple[Mention, ...]:
    named = read_findings(text)
    implied = [finding for finding, sign in cues.SIGNS.items() if sign.search(text)]
    if not named and not implied and cues.HEART.search(text) and cues.HEART_SIZE.search(text):
        implied = ["cardiomegaly"]
    if named and not re.search(r"\b(?:or|vs|versus)\b", text):
        implied = []
    return (*named.values(), *(Mention(f, "present", side_in(text), zone_in(text)) for f in implied if f not in named))


def _intent(text: str, focus: str | None, has_box: bool) -> Intent:
    named = _named(text)
    declined = cues.ALWAYS_DECLINED | ({} if named or cues.REPORT.search(text) else cues.DECLINED_ALONE)
    if topic := next((topic for topic, cue in declined.items() if cue.search(text)), None):
        return Intent("out_of_scope", text, topic=topic)
    boxed = bool(cues.USER_BOX.search(text) or (has_box and re.search(r"\bhere\b", text)))
    # Only a pronoun or a bare phrase may borrow the last finding: anything else might be another question altogether.
    bare = len(text.split()) <= 4 and not re.search(r"\b(?:the|an?) (?!left|right|size|evidence|probability)", text)
    borrows = bool(cues.PRONOUN.search(text)) or bare or boxed
    about = named or ((Mention(focus, "present", side_in(text), zone_in(text)),) if focus and borrows else ())
    kind = _kind(text, bool(named), about, boxed)
    if kind in ABOUT_A_FINDING and not about and not (kind == "why" and (borrows or cues.SURVEY.search(text))):
        return Intent("which" if borrows else "unknown", text)
    return Intent(kind, text, about if kind in ABOUT_A_FINDING else ())


def _kind(text: str, named: bool, about: tuple[Mention, ...], boxed: bool) -> Kind:
    """The first rule that fits: the more particular come first."""

    def says(cue: re.Pattern[str]) -> bool:
        return cue.search(text) is not None

    yes_or_no = re.match(r"(?:is|are|any|does|do|has)\b", text) is not None
    pictured_without = says(cues.ABSENCE) and (says(cues.PICTURE) or len(text.split()) <= 5) and not yes_or_no
    measured_heart = says(cues.HEART) and says(cues.SIZE) and not yes_or_no
    rules: tuple[tuple[Kind, object], ...] = (
        ("images", says(cues.IMAGES)),
        ("difference", says(cues.DIFFERENCE)),
        ("variation", says(cues.VARIATION)),
        ("normalise", not named and says(cues.NORMALISE)),
        ("why", about and re.search(r"\bwhy\b", text)),
        ("remove", (says(cues.REMOVE) and not yes_or_no) or pictured_without),
        ("report", says(cues.REPORT) and not (named and yes_or_no)),
        (
            "add",
            (says(cues.ADD) and not re.search(r"\b(?:box|outline|marker|circle)\b", text))
            or (says(cues.ADD) and boxed),
        ),
        ("compare", len(about) > 1 and says(cues.COMPARE) and not re.search(r"\bany\b", text)),
        ("ctr", says(cues.CTR) or measured_heart),
        ("teach", about and says(cues.TEACH) and not says(cues.ABOUT_THIS_FILM)),
        ("why", says(cues.WHY)),
        ("box", boxed and not named),
        ("size", says(cues.SIZE)),
        ("anatomy", not named and says(cues.PLACE) and _names_anatomy(text)),
        ("place", about and says(cues.PLACE) and (named or not re.search(r"\b(?:abnormal\w*|else|findings)\b", text))),
        ("presence", named or (about and (says(cues.CERTAINTY) or side_in(text)))),
        ("survey", says(cues.SURVEY)),
    )
    return next((kind for kind, fits in rules if fits), "unknown")


def _names_anatomy(text: str) -> bool:
    return bool(read_regions(text) or "anatomy" in text) and not re.search(
        r"\b(?:abnormal\w*|wrong|which|is it)\b", text
    )
