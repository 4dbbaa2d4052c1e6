"""Finds, in what a case says of itself, the part that a question is about. All of it gives the answer away."""

import re
from functools import lru_cache

import numpy as np

from tools.cases.case import Case
from tools.cases.key import KeyBox, Sighting
from tools.text.encoder import embed
from tools.text.places import side_in, zones_in
from tools.text.sentences import sentences
from tools.text.spelling import any_of, normalise

NEAR_ENOUGH = 0.35  # a cosine, for words that also share a subject with the question
SAME_THING, SHARED_WORD = 0.5, 0.15  # a cosine, with this much more for each subject that is shared
_LAY_WORDS = {
    "nodule": any_of(r"dots?|spots?|granuloma"),
    "clips": any_of(r"metal\w*|staples?|bright bits"),
    "aortic": any_of(r"aorta"),
    "stomach": any_of(r"bubble|gastric"),
}
_NO_SUBJECT = re.compile(
    r"\b(?:what|that|this|there|here|with|from|about|have|does|would|could|should|which|where|when|they|them|then|than"
    r"|film|look|like|also|just|some|thing|into|over|your|been|were|mean|lung|left|right|side|patient|chest|normal|small|zone|upper|lower|matter)\w*"
)


def sentence_on(case: Case, question: str) -> str:
    """Empty unless one is near in meaning and speaks of the same thing."""
    own, subjects = _sentences(case), _subjects(question)
    about_it = [sentence for sentence in own if subjects & _subjects(sentence)]
    if not about_it:
        return ""
    cosines = np.array([_vector(sentence) for sentence in about_it]) @ _vector(normalise(question))
    return about_it[int(cosines.argmax())] if cosines.max() >= NEAR_ENOUGH else ""


def sentence_with(case: Case, words: re.Pattern[str], question: str) -> str:
    """The nearest to the question of those that describe the film and have these words."""
    texts = (case.description, case.report.findings if case.report else "")
    own = [sentence for text in texts for sentence in sentences(text) if words.search(normalise(sentence))]
    return max(own, key=lambda sentence: float(_vector(sentence) @ _vector(normalise(question))), default="")


def thing_meant(case: Case, question: str) -> KeyBox | Sighting | None:
    """The keyed thing whose name shares most with the question, if its side and level don't go against that."""
    plain = normalise(question)
    side, zones, fits = side_in(plain), set(zones_in(plain)), {}
    subjects = _subjects(" ".join([plain, *(word for word, lay in _LAY_WORDS.items() if lay.search(plain))]))
    things: tuple[KeyBox | Sighting, ...] = (*case.key, *case.sightings)
    for thing in things:
        name = normalise(thing.words)
        own_side, own_zones = thing.side or side_in(name), set(zones_in(name))
        if {side, own_side} != {"left", "right"} and (not (zones and own_zones) or zones & own_zones):
            shared = len(subjects & _subjects(name)) + (
                side is not None and side == own_side and bool(zones & own_zones)
            )
            if shared:
                fits[thing] = float(_vector(name) @ _vector(plain)) + SHARED_WORD * shared
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] >= SAME_THING else None


def _sentences(case: Case) -> list[str]:
    report = [case.report.findings, case.report.impression] if case.report else []
    texts = [case.description, *report, case.teaching_point, case.trap, *(each.answer for each in case.questions)]
    return [sentence for text in texts for sentence in sentences(text)]


def _subjects(text: str) -> set[str]:
    return {word[:5].rstrip("s") for word in re.findall(r"[a-z]{4,}|\brib\b", _NO_SUBJECT.sub("", normalise(text)))}


@lru_cache(maxsize=4096)
def _vector(text: str) -> np.ndarray:
    return embed([text])[0]
