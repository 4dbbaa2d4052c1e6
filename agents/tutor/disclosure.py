"""Decides what may be said.

A writing agent is told only `facts_for_writers`, which holds nothing from the key. Its text is then released sentence
by sentence. What is held back depends on what the learner has settled, never on the key, so a gap can't give it away.
"""

import re
from collections.abc import Collection

from agents.tutor.turn import Turn
from tools.findings.mentions import normalise, read_mentions, side_in
from tools.findings.vocabulary import same_family

_PLACE_OR_SIZE = re.compile(
    r"\b(?:upper|lower|middle|mid|ap(?:ex|ices|ical)|bas(?:es?|al|ilar)|hil(?:um|a|ar)|perihilar|lobes?"
    r"|lobar|top|bottom"
    r"|costophrenic|diaphragm\w*|hemidiaphragm|retrocardiac|clavicles?|corner|small|large|tiny|big"
    r"|\d+(?:\.\d+)?\s?(?:mm|cm|%)|0\.\d+)(?!\w)"
)
_PARAPHRASE = re.compile(
    r"\b(?:fluid|water|liquid|pus|air|gas|heart|cardi\w+|pleura\w*|lump|growth|spot|round\w*|enlarg\w+"
    r"|blunt\w*|deflat\w+"
    r"|infect\w+|malignan\w+|opaci\w+|lucen\w+|markings|normal|healthy|nothing wrong|no abnormality)\b"
)
_CITATION = re.compile(r"et al|pmid|doi|https?:|www\.|\b(?:19|20)\d\d\b|\[\d+\]", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n+")


def settled(turn: Turn) -> list[str]:
    return [known.named_as for known in turn.state.lesions if known.named_as]


def facts_for_writers(turn: Turn) -> dict[str, object]:
    state = turn.state
    return {
        "learner_wrote": turn.submission.text,
        "box_accepted": turn.reply.gate.passed,
        "correctly_named": settled(turn),
        "needs_to": turn.need,
        "misses": state.gate_misses + state.name_misses,
        "case_complete": state.outcome is not None,
    }


def names_only(text: str, allowed: Collection[str]) -> bool:
    return all(any(same_family(mention.finding, finding) for finding in allowed) for mention in read_mentions(text))


def release(text: str, turn: Turn) -> str:
    """The sentences of a model's text about this film that may be shown."""

    def safe(sentence: str) -> bool:
        plain = normalise(sentence)
        points = side_in(plain) or _PLACE_OR_SIZE.search(plain) or _PARAPHRASE.search(plain)
        # A model that hasn't seen the key must not name new findings even afterwards: it would be guessing.
        return names_only(sentence, settled(turn)) and (turn.state.outcome is not None or not points)

    return " ".join(sentence for sentence in _sentences(text) if safe(sentence))


def release_general(text: str, topic: str, turn: Turn) -> str:
    """The sentences of a general text about one finding that may be shown."""
    return " ".join(sentence for sentence in _sentences(text) if turn.state.outcome or names_only(sentence, [topic]))


def whole_sentences(text: str) -> str:
    """Without the sentence that is still being written: its end may be what makes it unsafe."""
    return text[: max((end.start() for end in _SENTENCE_END.finditer(text)), default=0)]


def _sentences(text: str) -> list[str]:
    """Without any that cite: only PubMed supplies citations."""
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip() and not _CITATION.search(part)]
