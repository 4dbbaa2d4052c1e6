"""The details of a question that come from short, closed lists: regions, aspects of quality, views, changes."""

import re
from collections.abc import Mapping
from typing import TypeVar

from tools.findings.observation import Change, Size
from tools.text.places import size_in
from tools.text.questions.request import AskedView, Aspect
from tools.text.spelling import any_of

Key = TypeVar("Key")

_ASPECTS: dict[Aspect, re.Pattern[str]] = {
    "view": any_of(r"views?|projection|plane|orientation|portable|mobile|taken|acquired"),
    "posture": any_of(r"(?:semi ?)?erect|supine|upright|standing|sitting|lying|flat|decubitus|slumped|posture"),
    "rotation": any_of(r"rotat\w+|twisted|tilt\w*|wonky|skew\w*|turned|straight|cent(?:re|er)\w*|leaning|crooked"),
    "inspiration": any_of(r"\w*inspir\w+|expir\w+|breath|breathe|ribs|effort|inflat\w+"),
    "exposure": any_of(r"\w*expos\w+|\w*penetrat\w+|dark|light|bright|pale|washed out|white|black"),
    "coverage": any_of(r"cut off|clipped|cropped|missing|included|covered|coverage|whole chest|frame"),
    "modality": any_of(
        r"modality|ct|mri|ultrasound|(?:type|kind|sort) of|body|organ|thorax|abdomen|plain film",
        r"(?:this|it)(?: image)? an? (?:chest )?(?:x ?ray|radiograph)|(?:of|showing) the chest",
    ),
}
_VIEWS: dict[AskedView, re.Pattern[str]] = {
    "pa": any_of(r"pa|poster(?:o|ior)(?: to)? ?anterior"),
    "ap": any_of(r"ap|anter(?:o|ior)(?: to)? ?posterior"),
    "lateral": any_of(r"lateral|side view"),
    "frontal": any_of(r"frontal"),
}
_FAULTY = any_of(
    r"(?:over|under) ?\w+|poor\w*|shallow|inadequate|suboptimal|bad\w*|too|cut off|clipped|cropped|missing|rotat\w+",
    r"twisted|tilt\w*|wonky|skew\w*|turned|leaning|crooked|washed out|dark|pale",
)
_SOUND = any_of(r"adequate\w*|enough|good|ok|okay|fine|well|proper\w*|acceptable|sufficient\w*|included|straight|deep")
_CHANGES: dict[Change, re.Pattern[str]] = {
    "unchanged": any_of(r"unchanged|stable|same|static|no change"),
    "better": any_of(
        r"better|improv\w+|smaller|less|shr[iua]nk\w*|decreas\w+|reduc\w+|resolving|clear(?:ing|er)|respon\w+",
        r"work(?:ed|ing)?|help(?:ed|ing)?|settling|receding|regress\w+|(?:coming|going|gone) down|mend|winning",
        r"making progress",
    ),
    "worse": any_of(
        r"wors\w+|bigger|larger|more|gr[oe]w\w*|increas\w+|progress(?:ed|ing|ion)|deteriorat\w+|enlarg\w+",
        r"spread\w*|expand\w+|accumulating|backwards",
    ),
    "new": any_of(r"new(?! (?:film|one|x ray))"),
    "resolved": any_of(r"resolved|gone(?! (?:up|down))|cleared"),
}


def _named(table: Mapping[Key, re.Pattern[str]], text: str) -> tuple[Key, ...]:
    return tuple(key for key, pattern in table.items() if pattern.search(text))


def aspects_in(text: str) -> tuple[Aspect, ...]:
    aspects = _named(_ASPECTS, text)
    if "view" in aspects and len(aspects) > 1 and not re.search(r"view|projection|plane", text):
        return aspects[1:]  # "was it taken erect?" asks nothing of the view
    return aspects


def asks_if_sound(text: str) -> bool | None:
    """Tells whether yes to a question about quality means a good film. Gives None if the words don't say."""
    faulty, sound = bool(_FAULTY.search(text)), bool(_SOUND.search(text))
    return None if faulty == sound else sound


def views_in(text: str) -> tuple[AskedView, ...]:
    return _named(_VIEWS, text)


def change_in(text: str) -> Change | None:
    """Reads the change that is asked about. Gives None for "better or worse?", as for "any change?"."""
    changes = _named(_CHANGES, text)
    return changes[0] if len(changes) == 1 else None


def size_asked(text: str) -> Size | None:
    """Reads a size. Gives None for a number or a purpose: "over 3 cm", "big enough to tap"."""
    if re.search(r"\benough\b|\bthan\b|\bhow\b|\beven\b|\ba little\b", text):
        return None
    return "large" if re.search(r"\ba lot of\b|\bmuch ¤", text) else size_in(text)
