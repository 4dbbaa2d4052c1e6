"""Finds the notes that answer a learner's question, by meaning. What it finds never depends on the case."""

import functools
import re

import numpy as np
import yaml

from assets import asset_path
from tools.teaching.notes import Topic, contrast_topic, signs_topic, topics, topics_named
from tools.teaching.parsing.answer import findings_in
from tools.text.encoder import embed
from tools.text.spelling import normalise

# Cosines, chosen on scripts/benchmarks/data/notes/development.jsonl.
NEAR_ENOUGH = 0.4
NAMED_BONUS = 0.08  # for a note whose title or terms the question uses
RUNNER_UP = 0.08  # how far behind the best a second note may be
SAME_QUESTION = 0.63  # as one that the note is known to answer
FINDING_ALLOWANCE = 0.06  # a finding's name makes any two questions alike
SPEAKS_OF_IT = 0.56
SHORTEST_PART = 5  # words
_PARTS = re.compile(r", | but | so | like ")
_SHORTHAND = {
    "pe": "pulmonary embolism",
    "ett": "endotracheal tube",
    "abx": "antibiotics",
    "pt": "patient",
    "u": "you",
    "trop": "troponin",
    "met": "metastasis",
    "mets": "metastases",
    "pneumo": "pneumothorax",
    "ptx": "pneumothorax",
}
NAMED_AND_NEAR = 0.45

_DEFINITION = re.compile(
    r"\bwhat(?:'s| is| are| does| do| exactly)(?: \S+){1,5}$"
    r"|\bwhat an? .* is\b|\bmean|\b(?:explain|define|remind me)\b|look like"
)


def search_notes(question: str, most: int = 2) -> list[Topic]:
    """The best first; empty when nothing is near."""
    findings = findings_in(question)
    if len(findings) > 1 and (pair := contrast_topic(findings[0], findings[1])):
        return [pair]
    signs = [note for note in map(signs_topic, findings) if note.text]
    asked, named = _embedded(question), [*topics_named(question), *signs]
    nearness = {note: _nearness(asked, note) + NAMED_BONUS * (note in named) for note in (*topics(), *signs)}
    least = max(NEAR_ENOUGH, max(nearness.values()) - RUNNER_UP)
    return sorted((note for note in nearness if nearness[note] >= least), key=lambda note: -nearness[note])[:most]


def answering_note(question: str) -> Topic | None:
    """Stricter than a search: a note that is only on the same subject is worse than none."""
    asked, named = _embedded(_written_out(question)), topics_named(question)
    parts = np.array(
        [
            asked,
            *(_embedded(part) for part in _PARTS.split(_written_out(question)) if len(part.split()) >= SHORTEST_PART),
        ]
    )
    known, least = _questions(), SAME_QUESTION + FINDING_ALLOWANCE * bool(findings_in(question))
    margins, asks_what_it_is = {}, _DEFINITION.search(normalise(question)) or len(question.split()) <= 3
    for note in (*topics(), *(own for own, _ in known.values() if own)):
        likeness = float((known[note.title][1] @ parts.T).max()) if note.title in known else 0.0
        margins[note] = likeness - least
        if note in named and asks_what_it_is:
            margins[note] = max(margins[note], min(_nearness(asked, note) - NAMED_AND_NEAR, NAMED_BONUS))
    best = max(margins, key=margins.__getitem__)
    return best if margins[best] >= 0 else None


def near_note(question: str) -> Topic | None:
    """One that speaks of what is asked, though it wasn't written for that question."""
    asked, named = _embedded(_written_out(question)), topics_named(question)
    notes = (*topics(), *(own for own, _ in _questions().values() if own))
    nearness = {note: _nearness(asked, note) + NAMED_BONUS * (note in named) for note in notes}
    best = max(nearness, key=nearness.__getitem__)
    return best if nearness[best] >= SPEAKS_OF_IT else None


def _written_out(question: str) -> str:
    plain = re.sub(r"\b(?:chest )?(?:x ?ray|cxr|radiograph|film)(s?)\b", r"chest film\1", normalise(question))
    return re.sub(r"\w+", lambda word: _SHORTHAND.get(word[0], word[0]), plain)


@functools.cache
def _questions() -> dict[str, tuple[Topic | None, np.ndarray]]:
    """By a note's title: the note, if only the tutor has it, and the embeddings of the questions that it answers."""
    entries = yaml.safe_load(asset_path("tutor", "questions.yaml").read_text("utf-8"))
    known: dict[str, tuple[Topic | None, np.ndarray]] = {}
    for title, entry in entries.items():
        note, asks = (None, entry) if isinstance(entry, str) else (Topic(title, entry["text"]), entry["asks"])
        known[title] = note, embed([_written_out(ask) for ask in asks.split("|")])
    return known


@functools.lru_cache(maxsize=256)
def _embedded(question: str) -> np.ndarray:
    return embed([question])[0]


def _nearness(asked: np.ndarray, note: Topic) -> float:
    """A question may be about the whole note or about one sentence of it, so both count."""
    cosines = _vectors(note) @ asked
    return float(0.3 * cosines[0] + 0.7 * cosines.max())


@functools.lru_cache(maxsize=1000)
def _vectors(note: Topic) -> np.ndarray:
    """Of the whole note, its names, and each sentence. A note that an educator edits is a new key."""
    names = ", ".join((note.title, *note.terms))
    return embed([f"{names}. {note.text}", names, *re.split(r"(?<=[.?]) ", note.text)])
