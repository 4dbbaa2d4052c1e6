"""Finds the notes that answer a learner's question, by meaning. What it finds never depends on the case."""

import functools
import re

import numpy as np

from tools.teaching.notes import Topic, contrast_topic, signs_topic, topics, topics_named
from tools.teaching.parsing.answer import findings_in
from tools.text.encoder import embed

# Cosines, chosen on scripts/benchmarks/data/notes/development.jsonl.
NEAR_ENOUGH = 0.4
NAMED_BONUS = 0.08  # for a note whose title or terms the question uses
RUNNER_UP = 0.08  # how far behind the best a second note may be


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
