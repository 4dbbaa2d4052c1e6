"""Whether a learner's reply holds the words of a right answer, or those of a wrong one."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from tools.text.spelling import normalise

SHORTEST_WITH_A_SLIP = 6  # letters
_HEDGE = r"(?:(?:i think|i'd say|probably|maybe|hm+|u+m+|er+m?|ok|oh|ah|god|well|erm|i guess|looking again)\W+)*"
# A yes or a no opens a reply, or is the whole of it: "it is the stomach" is neither.
_YES = re.compile(
    rf"\W*{_HEDGE}(?:(?:yes|yeah|yep|yup)\b|(?:y|sure|definitely|probably|(?:i )?(?:think|guess) so|looks like it"
    r"|(?:it|they|i|there) (?:is|are|does|do|can|has))\W*$)"
)
_NO = re.compile(
    rf"\W*{_HEDGE}(?:no\b(?! (?:idea|clue))|nah|of course not|not really|(?:i )?(?:don't|do not) think so"
    rf"|(?:n|not|not at all|doubt it"
    r"|(?:it|they|i|there)(?: (?:is|are|does|do|can|has))?(?:'s|n't|'t| ?not))\W*$)"
)
_SMALL_WORDS = {"a", "an", "the", "is", "are", "it", "it's", "its", "be", "of", "his", "her", "their"}
_DENIALS = {"not", "no", "isn't", "aren't", "doesn't", "don't", "never", "without", "than", "nor", "wouldn't"}
_STOPS = {",", ".", ";", "but", "so", "because", "and", "just"}
_DENIAL_REACH = 3  # words
_REASON = re.compile(r"\b(?:because|cos|coz|cause|since|unless|although|though|whereas|otherwise|given that)\b")

Place = tuple[int, int]


def verdict_on(reply: str, right: Iterable[str], wrong: Iterable[str]) -> bool | None:
    """None where it holds neither, or both. The choice comes before its reason, which may name the other option."""
    plain, right, wrong = normalise(reply), tuple(right), tuple(wrong)
    for polarity in (_NO, _YES):
        if any(map(polarity.match, re.split(r"[.!?]+ (?:but )?|,? so (?=(?:no|yes)\W*$)", plain))) and any(
            polarity.fullmatch(normalise(each)) for each in (*right, *wrong)
        ):
            return any(polarity.fullmatch(normalise(each)) for each in right)
    right, wrong = (tuple(each for each in own if not _is_yes_or_no(each)) for own in (right, wrong))
    for part in (choice_in(plain), plain):
        words = _words(part)
        rights, wrongs = _places(words, right), _places(words, wrong)
        rights, wrongs = _outside(rights, wrongs), _outside(wrongs, rights)
        if rights and wrongs:
            return None
        if rights or wrongs:
            return bool(rights)
    return None


def choice_in(reply: str) -> str:
    """What comes before any reason for it."""
    return _REASON.split(reply)[0]


def _is_yes_or_no(phrase: str) -> bool:
    return any(polarity.fullmatch(normalise(phrase)) for polarity in (_YES, _NO))


def _words(plain: str) -> list[str]:
    return [word for word in re.findall(r"\d+\.\d+|[\w']+|[,.;]", plain) if word not in _SMALL_WORDS]


def _places(words: list[str], phrases: Iterable[str]) -> list[Place]:
    places = []
    for phrase in filter(None, (_words(normalise(phrase)) for phrase in phrases)):
        for start in range(len(words) - len(phrase) + 1):
            if all(map(_same, words[start:], phrase)) and not _is_denied(words, start):
                places.append((start, start + len(phrase)))
    return places


def _same(word: str, other: str) -> bool:
    stem, other_stem = (re.sub(r"(?<=\w{3})(?:ing|ed|es|s|ly|e)$", "", each) for each in (word, other))
    if stem == other_stem:
        return True
    return (
        min(len(word), len(other)) >= SHORTEST_WITH_A_SLIP and word[0] == other[0] and OSA.distance(word, other) <= 1
    )


def _is_denied(words: list[str], start: int) -> bool:
    for word in reversed(words[max(0, start - _DENIAL_REACH) : start]):
        if word in _STOPS | _DENIALS:
            return word in _DENIALS
    return False


def _outside(places: list[Place], others: list[Place]) -> list[Place]:
    """Without those that lie within a longer phrase of the other kind, as "urgent" does in "not urgent"."""
    return [(a, b) for a, b in places if not any(c <= a and b <= d and d - c > b - a for c, d in others)]
