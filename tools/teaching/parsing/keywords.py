"""Whether a learner's reply holds the words of a right answer, or those of a wrong one."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from tools.teaching.parsing.stems import stems, written_out
from tools.text.spelling import normalise

SHORTEST_WITH_A_SLIP = 6  # letters
_HEDGE = (
    r"(?:(?:i think|i'd say|probably|maybe|hm+|u+m+|er+m?|ok|oh|ah|god|well|erm|i guess|looking again"
    r"|anyway|and)\W+)*"
)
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
_CONCLUDED = re.compile(r"\b(?:so|answer is|i'?d say|i'?ll say|going with),? (?P<word>yes|no(?! \w))\b")
_SECOND_THOUGHTS = re.compile(
    r"\b(?:(?:no|hang on),? wait|wait,? no|actually no|no,? actually|sorry,? i mean|(?<=\W )no,? sorry)\b"
    r"(?=\W+\w+\W+\w)"
)
_SETTLES_ON = re.compile(r"\w\W+(?:i'?ll (?:say|go with)|going with|my answer is) (?P<choice>[^.?!]+)")
_SOUND = re.compile(
    r"sharp|point(?:y|ed)|crisp|clear|clean|fine|ok|okay|alright|normal|central|midline|intact|visible|preserved|seen?"
)
_UNSOUND = re.compile(
    r"blunt\w*|lost|gone|obscur\w+|hidden|blurr\w+|fuzzy|shift\w*|deviat\w+|displaced|moved|pushed|pulled|enlarged"
    r"|raised|widened|destroyed|eroded"
)
_SMALL_WORDS = {"a", "an", "the", "is", "are", "it", "it's", "its", "be", "of", "his", "her", "their"}
_DENIALS = {"not", "no", "isn't", "aren't", "doesn't", "don't", "never", "without", "than", "nor", "wouldn't", "can't"}
_STOPS = {",", ".", ";", "but", "so", "because", "and", "just"}
_DENIAL_REACH = 3  # words
_REASON = re.compile(r"\b(?:because|cos|coz|cause|since|unless|although|though|whereas|otherwise|given that)\b")

Place = tuple[int, int]


def verdict_on(
    reply: str, right: Iterable[str], wrong: Iterable[str], ask: str = "", opens: bool = True
) -> bool | None:
    """None where it holds neither, or both. A yes or a no counts only where the reply `opens` straight after `ask`."""
    plain, right, wrong = _SECOND_THOUGHTS.split(normalise(reply))[-1], tuple(right), tuple(wrong)
    if (settled := _SETTLES_ON.search(plain)) and (verdict := verdict_on(settled["choice"], right, wrong)) is not None:
        return verdict
    yes_is_right = next((own is right for own in (right, wrong) if any(map(_is_yes, own))), None)
    if yes_is_right is None and any(map(_is_no, (*right, *wrong))):
        yes_is_right = any(map(_is_no, wrong))
    if yes_is_right is not None and (said_yes := _yes_or_no(plain, opens)) is not None:
        return said_yes == yes_is_right
    by_words = _by_words(
        plain, *(tuple(each for each in own if not (_is_yes(each) or _is_no(each))) for own in (right, wrong))
    )
    if (
        by_words is None
        and yes_is_right is not None
        and opens
        and (implied := _implied(plain, normalise(ask))) is not None
    ):
        return implied == yes_is_right
    return by_words


def _yes_or_no(plain: str, opens: bool) -> bool | None:
    if concluded := _CONCLUDED.search(plain):
        return concluded["word"] == "yes"
    parts = re.split(r"[.!?]+ (?:but )?", plain) if opens else []
    return next((polarity is _YES for part in parts for polarity in (_NO, _YES) if polarity.match(part)), None)


def _by_words(plain: str, right: tuple[str, ...], wrong: tuple[str, ...]) -> bool | None:
    """The choice comes before its reason, which may name the other option."""
    for part in (choice_in(plain), plain):
        words = _words(part)
        rights, wrongs = _places(words, right), _places(words, wrong)
        rights, wrongs = _outside(rights, wrongs), _outside(wrongs, rights)
        if rights and wrongs:
            return None
        if rights or wrongs:
            return bool(rights)
    return None


def _implied(plain: str, ask: str) -> bool | None:
    """Whether "they look pointy" means yes, to "are the angles blunted?"."""
    words, asked = _words(plain), stems(ask)
    if any(stems(word) & asked and words[at - 1] in ("no", "not") for at, word in enumerate(words) if at):
        return False  # "not tensioning"
    asks_if_sound, says_sound = _soundness(ask), _soundness(choice_in(plain))
    return None if asks_if_sound is None or says_sound is None else asks_if_sound == says_sound


def _soundness(plain: str) -> bool | None:
    words = _words(plain)
    found = {
        bool(_SOUND.fullmatch(word)) != _is_denied(words, at)
        for at, word in enumerate(words)
        if _SOUND.fullmatch(word) or _UNSOUND.fullmatch(word)
    }
    return found.pop() if len(found) == 1 else None


def opens_with_yes_or_no(reply: str) -> bool:
    return _yes_or_no(normalise(reply), opens=True) is not None


def choice_in(reply: str) -> str:
    """What comes before any reason for it."""
    return _REASON.split(reply)[0]


def _is_yes(phrase: str) -> bool:
    return bool(_YES.fullmatch(normalise(phrase)))


def _is_no(phrase: str) -> bool:
    return bool(_NO.fullmatch(normalise(phrase)))


def _words(plain: str) -> list[str]:
    return [word for word in re.findall(r"\d+\.\d+|[\w']+|[,.;]", written_out(plain)) if word not in _SMALL_WORDS]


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
