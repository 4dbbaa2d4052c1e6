"""Finds the stored answer to a learner's question, among those of one case and those that hold on any film.

Meaning alone is too lax, as any two questions on one subject are alike. So it is weighed with the words and the
subjects that the two share, into the probability that the answer answers. `train_turns` fits those weights.
"""

import functools
import math
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assets import asset_path
from tools.film.geometry import Box
from tools.teaching.case_answers import CaseAnswer
from tools.teaching.notes import Topic
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.parsing.tagging import meaning_of
from tools.teaching.subjects import Subject, subjects, subjects_in

# Probabilities. docs/benchmarks/tutor.md says how often an answer at each is right.
MAY_ANSWER, ANSWERS, SURELY_ANSWERS = 0.2, 0.4, 0.7
UNKNOWN_WEIGHT = 4.0  # of a word that no answer has: as much as a fairly rare one
SHORTLIST = 8  # of each of the two kinds, by meaning
OF_THIS_CASE = "This case"  # the title of its own answers
INDEX = "answer_index.npz"


@dataclass(frozen=True)
class Found:
    note: Topic
    subject: Subject | None  # None for one of the case's own
    score: float
    shows: tuple[Box, ...] = ()

    @property
    def sure(self) -> bool:
        return self.score >= SURELY_ANSWERS

    @property
    def of_a_finding(self) -> bool:
        return self.subject is not None and self.subject.kind == "findings"


class Evidence(NamedTuple):
    """That one answer is the one. A share of words counts each by its rarity."""

    meaning: float  # a cosine
    meaning_in_context: float  # with the words that led up to the question
    behind_the_nearest: float
    words_in_wordings: float  # the share of the question's
    words_in_either: float  # in the wordings or the answer
    context_in_either: float
    words_of_a_wording: float  # the share of one wording's that the learner has
    of_this_case: float
    subject_named: float
    subject_in_play: float  # or always is, as reading films is
    passes_over: float  # a subject that the question names


@dataclass(frozen=True, eq=False)
class Entry:
    asks: tuple[str, ...]
    text: str
    subject: Subject | None = None
    shows: tuple[Box, ...] = ()

    @property
    def note(self) -> Topic:
        return self.subject.as_note(self.text) if self.subject else Topic(OF_THIS_CASE, self.text)

    @property
    def checksum(self) -> int:
        return zlib.crc32(" | ".join(self.asks).encode("utf-8", "replace"))

    @functools.cached_property
    def vector(self) -> np.ndarray:
        """From the index, unless its wordings have changed since that was built."""
        stored = _index().vectors.get(self.checksum)
        total = self.meaning() if stored is None else stored.astype(np.float32)
        return total / (np.linalg.norm(total) or 1)

    def meaning(self) -> np.ndarray:
        return np.mean([meaning_of(each) for each in self.wordings], 0)

    @functools.cached_property
    def wordings(self) -> list[str]:
        return [as_asked(ask) for ask in self.asks]

    @functools.cached_property
    def with_it(self) -> list[frozenset[str]]:
        """Each wording's stems, without those of a finding that the learner may just call "it"."""
        spans = self.subject.spans_in if self.subject and self.subject.kind == "findings" else lambda _: []
        return [stems(each) - stems(" ".join(each[slice(*span)] for span in spans(each))) for each in self.wordings]

    @functools.cached_property
    def whole(self) -> str:
        return ". ".join([*self.wordings, as_asked(self.note.text)])

    def speaks_of(self, subject: Subject) -> bool:
        return subject is self.subject or bool(subject.spans_in(self.whole))


class _Index(NamedTuple):
    vectors: dict[int, np.ndarray]  # by an entry's checksum
    weights: np.ndarray  # of the evidence
    bias: float


def find_answer(
    question: str, spoken_of: Sequence[Subject] = (), preamble: str = "", own: tuple[CaseAnswer, ...] = ()
) -> Found | None:
    """`spoken_of` is what "it" may stand for, `preamble` what led up to the question, and `own` the case's answers."""
    return next((each for each in nearest_answers(question, spoken_of, preamble, own) if each.score >= ANSWERS), None)


def nearest_answers(
    question: str, spoken_of: Sequence[Subject] = (), preamble: str = "", own: tuple[CaseAnswer, ...] = ()
) -> list[Found]:
    """The best first, however poor."""
    index = _index()
    found = (
        Found(entry.note, entry.subject, 1 / (1 + math.exp(-(index.weights @ evidence + index.bias))), entry.shows)
        for entry, evidence in weighed(question, frozenset(spoken_of), preamble, own).items()
    )
    return sorted(found, key=lambda each: -each.score)


@functools.lru_cache(maxsize=1024)  # a class asks the same questions
def weighed(
    question: str, spoken_of: frozenset[Subject], preamble: str, own: tuple[CaseAnswer, ...]
) -> dict[Entry, Evidence]:
    asked, named = as_asked(question), subjects_in(question)
    whole = f"{as_asked(preamble)}, {asked}" if preamble else asked
    alone, in_context, in_play = meaning_of(asked), meaning_of(whole), {*named, *spoken_of}
    # "Does it need draining?" makes sense only when its subject is being spoken of.
    general = [
        each for subject in subjects() if subject in in_play or subject.kind != "findings" for each in _of(subject)
    ]
    listed = [*_nearest(general, alone + in_context), *_nearest(entries_of(own), alone + in_context)] if asked else []
    nearest = max((float(each.vector @ alone) for each in listed), default=0.0)

    def evidence(entry: Entry) -> Evidence:
        wordings = [stems(each) for each in entry.wordings]
        return Evidence(
            float(entry.vector @ alone),
            float(entry.vector @ in_context),
            nearest - float(entry.vector @ alone),
            _share(stems(asked), frozenset().union(*wordings)),
            _share(stems(asked), stems(entry.whole)),
            _share(stems(whole), stems(entry.whole)),
            max(_share(each, stems(whole)) for each in (entry.with_it if entry.subject in in_play else wordings)),
            entry.subject is None,
            entry.subject in named,
            entry.subject in in_play or bool(entry.subject and not entry.subject.terms),
            any(not entry.speaks_of(each) for each in named),
        )

    return {entry: evidence(entry) for entry in listed}


def general_entries() -> list[Entry]:
    return [entry for subject in subjects() for entry in _of(subject)]


@functools.lru_cache(maxsize=256)
def entries_of(own: tuple[CaseAnswer, ...]) -> list[Entry]:
    return [Entry(each.asks, each.text, shows=each.shows) for each in own]


@functools.cache
def _of(subject: Subject) -> list[Entry]:
    return [Entry(asks, text, subject) for asks, text in subject.answers]


def _nearest(entries: Sequence[Entry], vector: np.ndarray) -> list[Entry]:
    cosines = np.array([each.vector for each in entries]).reshape(-1, len(vector)) @ vector
    return [entries[row] for row in np.argsort(-cosines)[:SHORTLIST]]


def _share(words: frozenset[str], among: frozenset[str]) -> float:
    """With no words, half."""
    weights = {word: _rarity().get(word, UNKNOWN_WEIGHT) for word in words}
    return sum(weights[word] for word in words & among) / sum(weights.values()) if weights else 0.5


@functools.cache
def _rarity() -> dict[str, float]:
    texts = [" ".join((*each.asks, each.text)).lower() for each in general_entries()]
    counts = Counter(word for text in texts for word in stems(text))
    return {word: math.log(len(texts) / count) for word, count in counts.items()}


@functools.cache
def _index() -> _Index:
    with np.load(asset_path("weights", INDEX)) as stored:
        vectors = dict(zip(stored["checksums"].tolist(), stored["vectors"], strict=True))
        return _Index(vectors, stored["weights"], float(stored["bias"]))
