"""Finds the name that a learner may have meant. It has no key, so it is the same on every film."""

import re

from rapidfuzz import fuzz, process

from tools.findings.vocabulary import vocabulary

ALIKE_ENOUGH = 75  # of 100: "infusion" is this like "effusion"
SHORTEST = 7  # letters; shorter words are all like one another
_OUT_OF_PLACE = re.compile(
    r"\b(?:(?:go(?:es|ing|ne)|runs?|heads?|tip is) (?:\w+ )?(?:up|into|in) (?:\w+ ){0,3}(?:neck|lung|bronchus|jugular)"
    r"|too (?:far|deep)|wrong (?:place|way|position)|coiled|should be going)\b"
)


def name_like(text: str) -> str | None:
    """The finding whose name the words nearly spell, though they are real words: "pleural infusion"."""
    if _OUT_OF_PLACE.search(text.lower()):
        return "misplaced_tube"
    words = re.findall(r"[^\W\d_]+", text.lower())
    runs = [" ".join(words[start : start + length]) for length in (1, 2) for start in range(len(words))]
    terms = {term: finding.id for finding in vocabulary().values() for term in finding.terms if len(term) >= SHORTEST}
    matches = [
        process.extractOne(run, list(terms), scorer=_likeness, score_cutoff=ALIKE_ENOUGH)
        for run in runs
        if len(run) >= SHORTEST
    ]
    best = max(filter(None, matches), key=lambda match: match[1], default=None)
    return terms[best[0]] if best else None


def _likeness(run: str, term: str, **_: object) -> float:
    """Word by word, so that a shared "pleural" isn't enough."""
    own, others = run.split(), term.split()
    return min(map(fuzz.ratio, own, others)) if len(own) == len(others) else 0
