"""Short notes on what a ward asks around a film. A note is given only when the question names its subject."""

import functools
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from assets import read_yaml
from tools.findings.vocabulary import one_shadow, vocabulary
from tools.reporting.concerns import acute_concerns
from tools.text.questions.history import History
from tools.text.spelling import any_of, normalise
from tools.vision.reading import FilmReading

MOST_NOTES = 2


@dataclass(frozen=True)
class WardNote:
    terms: re.Pattern[str]
    says: str
    beside: Mapping[str, str]  # by a finding, a device or a concern
    acts: Collection[str]  # those that it answers; none means any
    told: bool

    def words(self, reading: FilmReading | None, history: History) -> str:
        return next((words for key, words in self.beside.items() if _holds(key, reading, history)), self.says)


def ward_notes(text: str, act: str, reading: FilmReading | None, history: History) -> list[str]:
    """The notes for one part of a question. With the act "history", those for words that only tell."""
    plain = normalise(text)
    fitting = (note for note in _notes() if (note.told if act == "history" else not note.acts or act in note.acts))
    said = (note.words(reading, history) for note in fitting if note.terms.search(plain))
    return list(filter(None, said))[:MOST_NOTES]


def _holds(key: str, reading: FilmReading | None, history: History) -> bool:
    if key == "acute":
        return bool(acute_concerns(history))
    if reading is None or key in history.concerns:
        return key in history.concerns
    if key in vocabulary():
        return any(one_shadow(key, found.finding) for found in reading.present)
    return any(device.kind == key and device.call == "present" for device in reading.devices)


@functools.cache
def _notes() -> list[WardNote]:
    entries = read_yaml("explain", "ward_notes.yaml").values()
    return [
        WardNote(any_of(e["terms"]), e.get("says", ""), e.get("with", {}), e.get("acts", ()), e.get("told", False))
        for e in entries
    ]
