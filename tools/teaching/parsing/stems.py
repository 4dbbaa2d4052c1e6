"""The words that say what a text is about, cut to their stems so that two texts can be compared."""

import functools
import re

from tools.text.spelling import normalise

STEM = 6  # letters
_SHORTHAND = {
    **{"abx": "antibiotics", "pt": "patient", "u": "you", "ur": "your", "trop": "troponin", "op": "operation"},
    **{"pneumo": "pneumothorax", "ptx": "pneumothorax", "sob": "breathless", "bc": "because", "cos": "because"},
    **{"cxr": "film", "xray": "film", "xrays": "films", "radiograph": "film", "uss": "ultrasound", "reg": "senior"},
    **{
        "ca": "cancer",
        "met": "metastasis",
        "mets": "metastases",
        "temp": "fever",
        "febrile": "fever",
        "temperature": "fever",
        "bronch": "bronchoscopy",
        "desatting": "low sats",
        "desaturating": "low sats",
        "o2": "oxygen",
        "ij": "jugular",
        "ijv": "jugular",
    },
}
_FILLERS = re.compile(
    r"^(?:(?:ok(?:ay)?|so|and|but|then|well|hm+|u+[mh]+|er+m?|sorry|also|wait|oh|ah|anyway|btw|cool|thanks|like|now"
    r"|hang on|honestly|last (?:thing|one|q\w*)|one more(?: thing)?|quick (?:one|q\w*))\b\W*)+"
    r"|,? \b(?:btw|tbh|lol|haha|though|please|pls|mate|exactly|actually|again|at all|(?:for )?next time)\b|[?!.]+$"
)
_EMPTY = re.compile(
    r"a|an|the|this|that|these|those|it|its|i|me|my|we|you|your|he|him|his|she|her|they|them|their|there|here|is|are|am"
    r"|was|were|be|been|being|do|does|did|done|have|has|had|can|could|would|should|will|might|may|must|of|in|on|at|to"
    r"|for|from|with|by|about|as|or|and|but|if|so|then|than|not|no|yes|what|which|who|how|why|when|where|whether|any"
    r"|some|just|really|even|still|also|too|very|quite|bit|little|kind|kinda|sort|like|thing|stuff|one|get|got|go|going"
    r"|think|guess|reckon|know|say|said|mean|meant|want|look|looks|looking|seem|seems|see|tell|ok|okay|well|now|up|out"
    r"|film|films|patient|chest|case|maybe|probably|something|anything|someone|given|because|s|t|m|d|ve|ll|re|don|isn"
    r"|doesn|didn|shes|hes|ive|id|much|all|ever|though|please|sure|need|needs|make|way|roughly|sorry|before|earlier|ideally|right|left|lung|lungs"
)
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|ly|er|e|y)$")


def as_asked(text: str) -> str:
    """In plain spelling, with shorthand written out and without the fillers of speech."""
    return _FILLERS.sub("", written_out(re.sub(r"\b(?:chest )?x ray", "film", normalise(text)))).strip()


def written_out(plain: str) -> str:
    return re.sub(r"\w+", lambda word: _SHORTHAND.get(word[0], word[0]), plain)


@functools.lru_cache(maxsize=8192)
def stems(plain: str) -> frozenset[str]:
    words = (word for word in re.findall(r"[a-z]+", plain) if not _EMPTY.fullmatch(word))
    return frozenset(_ENDING.sub("", re.sub(r"^o(?=ed|es)|(?<=[hn])a(?=em)", "", word))[:STEM] for word in words)
