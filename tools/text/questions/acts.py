"""What one stretch of a message asks: the tagger's opinion and a linear classifier's, less what can't be meant."""

import math
import re
from collections.abc import Sequence
from typing import cast

from tools.text.linear import classify
from tools.text.questions.request import Act
from tools.text.questions.tagging import Word, odds
from tools.text.spelling import any_of, normalise

LEAST_SHARE = 0.002  # so that neither opinion has a veto
_NEED_AN_EDIT: tuple[Act, ...] = ("about_edit", "candidates", "difference", "original")
_OF_AN_EDIT = any_of(
    r"edit\w*|simulat\w+|fake|synthetic|counterfactuals?|candidates?|original|undo|alter\w*|version|difference map",
    r"remov\w+|add\w*|erase\w*|real (?:one|film|x ?ray|image|picture)|variations?",
)
# A stock answer to one of these is plainly wrong for any other question, so each needs one of its own words.
_CUES: dict[Act, re.Pattern[str]] = {
    "thanks": re.compile(r"^[^?]*$"),
    "watch_for": any_of(
        r"watch\w*|look\w* (?:out|for)|monitor\w*|signs?|flags?|safety|back|when|precautions?|eye|prompt|trigger",
        r"obs\w*|symptoms?|return\w*|worr\w+|escalat\w+|warn\w*|alert|point|threshold\w*|parameters?|call|ring\w*",
    ),
    "unknown": re.compile(r"^(?!.*\b(?:films?|x ?rays?|cxr|lungs?|chest|he|she|too (?:early|soon))\b)", re.DOTALL),
    "ratio": any_of(r"\w*ctr|ratios?|heart|cardi\w+|c:t|index|it|that|number"),
    "recall": any_of(r"told|tell|said|say|gave|give|given|history|remember|recap|remind|mention\w*|know|story"),
}


def odds_of_acts(text: str, words: Sequence[Word], message: str, edited: bool) -> dict[Act, float]:
    """The likeliest first. `edited` tells whether the conversation has had an edit."""
    plain = normalise(text)
    tagged, second = cast(dict[Act, float], odds(words, "act")), dict(classify("acts", plain))
    ruled_out = {act for act, cue in _CUES.items() if not cue.search(plain)}
    if not (edited or _OF_AN_EDIT.search(normalise(message))):
        ruled_out.update(_NEED_AN_EDIT)
    weights = {
        act: 0.0 if act in ruled_out else math.sqrt((share + LEAST_SHARE) * (second.get(act, share) + LEAST_SHARE))
        for act, share in tagged.items()
    }
    # The floor is taken off again, or forty unlikely acts would make every reading look doubtful.
    weights = {act: max(0.0, weight - LEAST_SHARE) for act, weight in weights.items()}
    total = sum(weights.values())
    return {act: weights[act] / total for act in sorted(weights, key=weights.__getitem__, reverse=True)}


def odds_of_telling(text: str) -> float:
    """The linear classifier's probability that some words ask nothing."""
    return dict(classify("acts", normalise(text)))["history"]
