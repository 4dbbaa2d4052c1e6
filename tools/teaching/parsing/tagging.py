"""The tutor's own network, which `scripts.training.train_turns` trains on top of the bundled text encoder.

It reads a learner's turn for where each clause opens and what it is for, gives a question a vector that lies near
its other wordings, and tells what a language model's sentence does. It never gives an answer, and has no key.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

import numpy as np

from tools.teaching.parsing.aims import AIMS
from tools.text.encoder import encode, readable, session, tokenizer
from tools.text.shares import softmax

Purpose = Literal["fine", "hint", "claim", "advice"]

PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
LONGEST_PIECES = 96  # it was trained on no more
MEANING_WIDTH = 128
OUTPUTS = {"opens": 1, "aims": len(AIMS), "purposes": len(PURPOSES), "meanings": MEANING_WIDTH}


@dataclass(frozen=True, eq=False)
class Tagged:
    """Each array has a row for each word piece."""

    starts: np.ndarray  # in the text
    opens: np.ndarray  # the logit of a clause's opening there
    aims: np.ndarray  # logits
    purposes: np.ndarray  # logits
    meanings: np.ndarray


def fits(text: str) -> bool:
    """Whether `tagged` reads the whole of it."""
    return len(tokenizer().encode(readable(text), add_special_tokens=False).ids) <= LONGEST_PIECES


@lru_cache(maxsize=512)
def tagged(text: str) -> Tagged:
    pieces = tokenizer().encode(readable(text), add_special_tokens=False)
    states, _ = encode(pieces.ids[:LONGEST_PIECES])
    inputs = {"states": states, "mask": np.ones(states.shape[:2], np.int64)}
    opens, *others = (each[0, 1:-1] for each in session("turn_tagger").run(list(OUTPUTS), inputs))
    return Tagged(np.array([start for start, _ in pieces.offsets[:LONGEST_PIECES]], int), opens[:, 0], *others)


def meaning_of(question: str) -> np.ndarray:
    """A unit vector, so a dot product is a cosine. It is zero for a question with no words."""
    total = tagged(question).meanings.sum(0)
    return total / (np.linalg.norm(total) or 1)


def purposes_of(sentence: str) -> dict[Purpose, float]:
    """The probability of each."""
    logits = tagged(sentence).purposes
    return dict(zip(PURPOSES, softmax(logits.sum(0) / max(len(logits), 1)).tolist(), strict=True))
