"""The teaching notes: one for each finding, each pair that is confused, and each topic of a first course."""

import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from assets import read_yaml
from tools.cases.curriculum import CURRICULUM
from tools.findings.vocabulary import name_of, same_family, vocabulary

NOTE_CREDIT = "Model-written teaching note, not reviewed by a radiologist."
FINDING_FIELDS = ("signs", "differential", "urgency", "next_step", "plain")


@dataclass(frozen=True)
class TeachingNote:
    signs: str = ""
    differential: str = ""
    urgency: str = ""
    next_step: str = ""
    plain: str = ""  # for a patient
    credit: str = NOTE_CREDIT


@dataclass(frozen=True)
class Topic:
    title: str
    text: str
    terms: tuple[str, ...] = ()  # other names for its subject
    credit: str = NOTE_CREDIT


# By note: the fields as this host's educators left them, and who signed them off, if anyone.
_edits: dict[str, tuple[Mapping[str, str], str | None]] = {}


def bundled() -> dict[str, dict[str, str]]:
    """Every note that an educator can edit, by id: a finding's id, a topic's title, or a pair's two ids."""
    topics = {title: {"text": topic["text"]} for title, topic in _stored("topics").items()}
    topics |= {_note_id(topic): {"text": text} for topic, text in _stored("curriculum").items()}
    return _stored("findings") | topics | {pair: {"text": text} for pair, text in _stored("contrasts").items()}


def apply_edits(edits: Mapping[str, tuple[Mapping[str, str], str | None]]) -> None:
    """Replace the educators' edits, which include the notes of the findings that they define."""
    global _edits
    _edits = dict(edits)


def teaching_notes() -> dict[str, TeachingNote]:
    """One for each finding in the vocabulary. An educator's own finding may leave fields empty."""
    stored = _stored("findings")
    return {
        finding: TeachingNote(**_edited(finding, stored.get(finding, {}), FINDING_FIELDS)) for finding in vocabulary()
    }


def topics() -> list[Topic]:
    return [
        Topic(title, terms=tuple(topic["terms"]), **_edited(title, topic, ("text",)))
        for title, topic in _stored("topics").items()
    ]


def curriculum_notes() -> dict[str, Topic]:
    """By the id of the curriculum's topic."""
    return {
        topic: Topic(CURRICULUM[topic].title, **_edited(_note_id(topic), {"text": text}, ("text",)))
        for topic, text in _stored("curriculum").items()
    }


def signs_topic(finding: str) -> Topic:
    note = teaching_notes()[finding]
    return Topic(name_of(finding).capitalize(), note.signs, credit=note.credit)


def contrast(first: str, second: str) -> str | None:
    """How to tell two findings apart."""
    topic = contrast_topic(first, second)
    return topic.text if topic else None


def contrast_topic(first: str, second: str) -> Topic | None:
    """With no note on that very pair, one on their families serves."""
    pairs = {frozenset(pair.split(", ")): pair for pair in _stored("contrasts")}
    for one in _look_alikes(first):
        for other in _look_alikes(second):
            if pair := pairs.get(frozenset((one, other))):
                return _of_pair(pair)
    return None


def review_areas() -> list[tuple[str, str]]:
    """Each area's name and what to check there, in order."""
    return list(_stored("review_areas").items())


def topics_named(text: str) -> list[Topic]:
    """The topics whose title or terms the text uses. The longest name, being the most particular, comes first."""
    plain = " ".join(re.findall(r"[\w']+", text.lower()))
    named = []
    for topic in topics():
        names = [name for name in (topic.title.lower(), *topic.terms) if re.search(rf"\b{name}s?\b", plain)]
        if names:
            named.append((max(map(len, names)), topic))
    return [topic for _, topic in sorted(named, key=lambda pair: -pair[0])]


def _note_id(topic: str) -> str:
    return f"On the path: {CURRICULUM[topic].title}"


def _look_alikes(finding: str) -> list[str]:
    return [finding, *(other for other in vocabulary() if other != finding and same_family(finding, other))]


def _of_pair(pair: str) -> Topic:
    first, second = map(name_of, pair.split(", "))
    return Topic(
        f"{first.capitalize()} or {second}?", **_edited(pair, {"text": _stored("contrasts")[pair]}, ("text",))
    )


def _edited(note: str, stored: Mapping[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    """The note's fields with the educators' changes, and the credit that is true of the result."""
    edit, signed_by = _edits.get(note, ({}, None))
    current = {field: edit.get(field, stored.get(field, "")) for field in fields}
    credit = NOTE_CREDIT
    if not stored:
        credit = "Written by an educator here."
    elif any(current[field] != stored[field] for field in fields):
        credit = "Model-written teaching note, edited by an educator here."
    elif signed_by:
        credit = "Model-written teaching note."
    return current | {"credit": f"{credit} Signed off by {signed_by}." if signed_by else credit}


@functools.cache
def _stored(name: str) -> dict[str, Any]:
    return read_yaml("notes", f"{name}.yaml")
