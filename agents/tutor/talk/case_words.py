"""Finds, in what a case says of itself, the sentence that a question is about. All of it gives the answer away."""

import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from tools.cases.case import Case
from tools.teaching.parsing.stems import as_asked, stems
from tools.text.encoder import embed
from tools.text.places import side_in
from tools.text.sentences import sentences
from tools.text.spelling import normalise

NEAR_ENOUGH = 0.5  # a cosine, for a sentence that also has a word of the question's
_DANGLES = re.compile(
    r"(?:It|Its|They|Their|This|That|These|Below this|Both|Each)\b(?! (?:is a|film|lung|costo|hil|base))"
)


def sentence_on(case: Case, question: str) -> str:
    """Empty unless one is near in meaning and speaks of the same thing."""
    asked = as_asked(question)
    own = [each for each in _sentences(case, with_lessons=True) if stems(asked) & stems(normalise(each))]
    own = [each for each in own if not _crosses(each, asked)]
    best = max(own, key=lambda sentence: likeness(sentence, asked), default="")
    return best if best and likeness(best, asked) >= NEAR_ENOUGH else ""


def sentence_with(case: Case, fits: Callable[[str], object], question: str) -> str:
    """The nearest to the question of those that describe the film and fit, without one about the other side."""
    asked = as_asked(question)
    own = [
        each for each in _sentences(case, with_lessons=False) if fits(normalise(each)) and not _crosses(each, asked)
    ]
    return max(own, key=lambda sentence: likeness(sentence, asked), default="")


def likeness(first: str, second: str) -> float:
    return float(_vector(first) @ _vector(second))


def _crosses(sentence: str, asked: str) -> bool:
    return {side_in(normalise(sentence)), side_in(asked)} == {"left", "right"}


def _sentences(case: Case, with_lessons: bool) -> list[str]:
    """Those that can stand alone."""
    report = [case.report.findings, case.report.impression, case.report.action] if case.report else []
    texts = [case.description, *report[:2], *([*report[2:], case.teaching_point, case.trap] if with_lessons else [])]
    return [sentence for text in texts for sentence in sentences(text) if not _DANGLES.match(sentence)]


@lru_cache(maxsize=4096)
def _vector(text: str) -> np.ndarray:
    return embed([text])[0]
