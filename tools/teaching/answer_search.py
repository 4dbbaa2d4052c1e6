"""Finds the stored answer to a learner's question.

Meaning alone is too lax, as any two questions on one subject are alike. So the question and a stored wording
must also account for each other's words, and a finding's or a device's name is first taken out of both.
"""

import functools
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.teaching.notes import Topic
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import Subject, subjects, subjects_in
from tools.text.encoder import embed

# Scores, chosen by reading the matches in development conversations. docs/benchmarks/tutor.md has the result.
ANSWERS, SURELY_ANSWERS = 0.68, 0.79
# A score's parts: likeness of meaning, the question's words that the answer has, and the reverse.
BY_MEANING, BY_WORDS_ASKED, BY_WORDS_STORED = 0.55, 0.25, 0.2
IN_THE_ANSWER = 0.7  # of a word's weight, where no wording of the question has it
NAMED_BONUS, SPOKEN_BONUS = 0.04, 0.02  # for a subject that the question names, or that is being spoken of
OFF_THE_SUBJECT = 0.06  # for an answer that passes over a subject of the question, or whose own hasn't come up
UNKNOWN_WEIGHT = 4.0  # of a word that no answer has: as much as a fairly rare one
SHORTLIST = 12  # answers, by their words, before any is embedded

_BEFORE_A_NAME = re.compile(r"(?:\b(?:an?|the|this|that|his|her|their) )?$")


@dataclass(frozen=True)
class Found:
    note: Topic
    subject: Subject
    score: float

    @property
    def sure(self) -> bool:
        return self.score >= SURELY_ANSWERS


@dataclass(frozen=True, eq=False)
class _Entry:
    subject: Subject
    asks: tuple[str, ...]
    text: str
    asked: frozenset[str]
    answered: frozenset[str]

    @functools.cached_property
    def wordings(self) -> list[str]:
        return [_without(ask, self.subject) if _is_implied(self.subject) else ask for ask in self.asks]

    def speaks_of(self, subject: Subject) -> bool:
        return subject is self.subject or bool(subject.spans_in(self.whole))

    @functools.cached_property
    def whole(self) -> str:
        return ". ".join([*self.asks, as_asked(self.subject.as_note(self.text).text)])

    @functools.cached_property
    def stems(self) -> list[frozenset[str]]:
        return [stems(each) for each in self.wordings]


def find_answer(question: str, spoken_of: Sequence[Subject] = (), preamble: str = "") -> Found | None:
    """`spoken_of` is what "it" may stand for, and `preamble` the words that led up to the question."""
    return next((each for each in nearest_answers(question, spoken_of, preamble) if each.score >= ANSWERS), None)


def nearest_answers(question: str, spoken_of: Sequence[Subject] = (), preamble: str = "") -> list[Found]:
    """The best first, however poor."""
    scored = _scored(question, frozenset(spoken_of), preamble)
    return [Found(entry.subject.as_note(entry.text), entry.subject, score) for score, entry in scored]


@functools.lru_cache(maxsize=1024)  # a class asks the same questions
def _scored(question: str, spoken_of: frozenset[Subject], preamble: str) -> list[tuple[float, _Entry]]:
    asked, named = as_asked(question), subjects_in(question)
    whole = f"{as_asked(preamble)}, {asked}" if preamble else asked
    in_play = {*named, *spoken_of}
    implied = {each: (_without(asked, each), _without(whole, each)) for each in in_play if _is_implied(each)}

    def wordings(entry: _Entry) -> tuple[str, str]:
        return implied.get(entry.subject, (asked, whole))

    def by_words(entry: _Entry) -> np.ndarray:
        """For each of the entry's wordings."""
        own, with_preamble = map(stems, wordings(entry))
        forward = _share(own, entry.asked, entry.answered)
        forward = max(forward, (forward + _share(with_preamble, entry.asked, entry.answered)) / 2)
        reverse = np.array([_share(words, with_preamble) for words in entry.stems])
        bonus = NAMED_BONUS if entry.subject in named else SPOKEN_BONUS if entry.subject in in_play else 0
        return BY_WORDS_ASKED * forward + BY_WORDS_STORED * reverse + bonus

    def off_the_subject(entry: _Entry) -> float:
        passes_over = any(not entry.speaks_of(each) for each in named if each.kind != "anatomy")
        unprompted = entry.subject.terms is not None and entry.subject not in in_play
        return OFF_THE_SUBJECT * (passes_over + unprompted)

    def by_meaning(entry: _Entry) -> np.ndarray:
        own, with_preamble = (_vectors(entry) @ _vector(words) for words in wordings(entry))
        return BY_MEANING * np.maximum(own, (own + with_preamble) / 2)

    words = stems(whole)
    possible = (
        entry
        for entry in _entries()
        if entry.subject in in_play or (not _is_implied(entry.subject) and words & entry.asked)
    )
    ranked = sorted(((by_words(entry), entry) for entry in possible), key=lambda pair: -pair[0].max())[:SHORTLIST]
    scored = [(float((scores + by_meaning(entry)).max()) - off_the_subject(entry), entry) for scores, entry in ranked]
    return sorted(scored, key=lambda pair: -pair[0])


def _is_implied(subject: Subject) -> bool:
    """Whether its questions, such as "does it need draining?", make sense only when it is being spoken of."""
    return subject.kind in ("findings", "devices")


def _without(plain: str, subject: Subject) -> str:
    done = len(plain)
    for start, end in sorted(subject.spans_in(plain), key=lambda span: (-span[1], span[0])):
        if end <= done:
            before = _BEFORE_A_NAME.sub("", plain[:start], count=1)
            plain, done = f"{before}it{plain[end:]}", len(before)
    return plain


def _share(words: frozenset[str], among: frozenset[str], partly: frozenset[str] = frozenset()) -> float:
    """Of the words, by their rarity. With no words, half."""
    weights = {word: _rarity().get(word, UNKNOWN_WEIGHT) for word in words}
    found = sum(
        weight * (1 if word in among else IN_THE_ANSWER * (word in partly)) for word, weight in weights.items()
    )
    return found / sum(weights.values()) if weights else 0.5


@functools.cache
def _entries() -> tuple[_Entry, ...]:
    return tuple(_entry(subject, asks, text) for subject in subjects() for asks, text in subject.answers)


def _entry(subject: Subject, asks: Sequence[str], text: str) -> _Entry:
    plain = [as_asked(ask) for ask in asks]
    asked = frozenset().union(*map(stems, plain))
    return _Entry(subject, tuple(plain), text, asked, stems(subject.as_note(text).text.lower()))


@functools.cache
def _rarity() -> dict[str, float]:
    counts = Counter(word for entry in _entries() for word in entry.asked | entry.answered)
    return {word: math.log(len(_entries()) / count) for word, count in counts.items()}


@functools.cache
def _vectors(entry: _Entry) -> np.ndarray:
    return embed(entry.wordings)


@functools.lru_cache(maxsize=256)
def _vector(words: str) -> np.ndarray:
    return embed([words])[0]
