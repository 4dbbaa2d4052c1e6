"""Cuts prose into sentences."""

import re

# A stop ends a sentence unless it ends one of these, or the number of a list's item.
_ABBREVIATIONS = "".join(rf"(?<!\b{re.escape(short)}\.)" for short in ("e.g", "i.e", "vs", "approx", "Dr", "al", "cf"))
SENTENCE_END = re.compile(rf"(?<=[.?!]){_ABBREVIATIONS}(?<!^\d\.)\s+|\n+", re.MULTILINE)


def sentences(text: str) -> list[str]:
    return [part.strip() for part in SENTENCE_END.split(text) if part.strip()]


def sentence_around(text: str, at: int) -> tuple[int, int]:
    """The start and end of the sentence that holds a character."""
    start = 0
    for gap in SENTENCE_END.finditer(text):
        if gap.start() > at:
            return start, gap.start()
        start = gap.end()
    return start, len(text)
