"""Where each named finding is said to be: in its own phrase, or in a neighbour that speaks for it."""

import re
from collections.abc import Sequence

from tools.findings.observation import Side, Zone
from tools.findings.phrases import MARK, Phrase
from tools.findings.places import SIDE, side_in, without_others_places, zones_in
from tools.findings.spelling import any_of
from tools.findings.vocabulary import finding_of

_REACH = 4  # phrases
_ONLY_A_PLACE = re.compile(
    rf"(?:\W|\d|\b(?:{SIDE}|[rl][uml][lz]|bilateral(?:ly)?|both|bibas\w+|sided?|sides|on|in|at|the|of|a|upper|middle"
    r"|mid|lower|zones?|lobes?|lungs?|bases?|basal|apex|apices|apical|hilum|hilar|lingula|hemithorax|pleura|chest"
    r"|field|yes|it|this|they|are|lies?|sits?|sitting|situated|projects?|projected|over|within|near|towards?|can|see"
    r"|costophrenic|angle|periphery|part|side|down|up|hand|patient'?s"
    r"|present|small|moderate|large|mild|tiny|big|[cm]m|it'?s|is|located|seen|mainly|mostly|probably|i|think|one|also"
    r"|than|greater|more|larger|bigger|worse|smaller|pretty|quite|new|too|another)\b)*"
)
_MORE_ON_ONE_SIDE = re.compile(
    rf"\b(?:larger|bigger|worse|greater|more(?: \w+)?) on the {SIDE}\b(?! than (?:before|on the pr))"
)
_SHADOW = any_of(
    r"opaci\w+|densit\w+|shadow\w*|haz\w+|white\w*|blunt\w+|angles?|lesions?|lucen\w+|markings|reticul\w+|patch\w*"
    r"|changes?|disease|scarring|streak\w*|bands?|abnormality|fluid|spot|blob|area|line|obscur\w+|silhouett\w+"
)
_EXPLAINS = re.compile(
    r" ?(?:this|these|which|that|it'?s?|appearances?|findings?|most|likely|probabl[ey]|possibl[ey]|maybe|perhaps|could"
    r"|may|favou?r\w*|presum\w+|suspect|\?|i think|looks like|query)\b| ?\?"
)
_ONE_THERE = re.compile(r" ?there(?:'s| is) (?:one|some|an? \w+ one) ")  # "none on the left, but there is one..."
_ABOUT_IT = re.compile(r" ?(?:it|its|this|that|which|location|located|site|i've|i (?:have )?(?:boxed|marked|drew))\b")
_CLEARS = any_of(r"no|not|\w+n't|clear|normal|fine|spares?")
_BESIDE = any_of(r"adjacent|associated|overlying|underlying|ipsilateral|compressive|parapneumonic|same side")


def place_of(phrases: Sequence[Phrase], index: int, denied: bool) -> tuple[Side | None, tuple[Zone, ...]]:
    phrase = phrases[index]
    finding = finding_of(phrase.name.finding if phrase.name else "")
    if finding.of_heart or finding.midline:
        return None, ()
    own = _own_words(phrase)
    for following in phrases[index + 1 : index + 3]:
        if (
            re.match(r" ?no ", phrase.before)
            and not (denied or following.name)
            and _ONE_THERE.match(following.text)
            and side_in(following.text)
        ):
            return side_in(following.text), zones_in(following.text)
    if phrase.name and phrase.name.kind == "sign" and not side_in(own) and phrase.joint == "with" and not denied:
        own += " " + _own_words(phrases[index - 1])  # "the right lung is down, with a pleural line"
    if not finding.sided:
        return side_in(own), ()
    words = own + _trailing(phrases, index)
    if not side_in(words) and not denied:
        words += " " + (_leading(phrases, index) or _shared(phrases, index) or _anywhere(phrases, index))
    elif index and _is_place(phrases[index - 1]) and phrase.joint == "and" and not _is_claimed(phrases, index - 1):
        words += " " + phrases[index - 1].text  # "right upper lobe and left lower lobe consolidation"
    side = side_in(words)
    if _MORE_ON_ONE_SIDE.search(words) and phrase.named.endswith("s") and not phrase.named.endswith(("is", "ss")):
        side = "bilateral"
    if side is None and re.search(r"retrocardiac|behind the heart", words):
        side = "left"
    return side, zones_in(words)


def _own_words(phrase: Phrase) -> str:
    if not phrase.name:
        return without_others_places(phrase.text)
    before = re.sub(r"^ ?right (?=so|ok|well|i )", "", phrase.before)
    return without_others_places(f"{before}{MARK}{phrase.after}").replace(MARK, phrase.named)


def _is_place(phrase: Phrase) -> bool:
    if phrase.name or phrase.voice != "statement" or not _ONLY_A_PLACE.fullmatch(phrase.text):
        return False
    # "Right, so..." and "..., right?" are not sides.
    return phrase.text.strip() != "right" or not (phrase.queried or phrase.joint == "sentence")


def _is_claimed(phrases: Sequence[Phrase], index: int) -> bool:
    return index > 0 and phrases[index].joint != "sentence" and phrases[index - 1].name is not None


def _trailing(phrases: Sequence[Phrase], index: int) -> str:
    """ "Nodule: left apex", "effusions, left greater than right"."""
    words = ""
    following = phrases[index + 1 : index + _REACH]
    for phrase, then in zip(following, [*following[1:], None], strict=False):
        heads_next = then is not None and then.name and then.joint in ("label", "and") and phrase.joint != "label"
        placed = side_in(_own_words(phrases[index]) + words)
        heads_next = heads_next or (then is not None and then.joint == "label" and phrase.joint == "sentence")
        if not _is_place(phrase) or heads_next or (phrase.joint == "sentence" and placed):
            break
        words += " " + phrase.text
    return words


def _leading(phrases: Sequence[Phrase], index: int) -> str:
    """The place of what the finding explains: "left basal opacity, likely atelectasis"."""
    explains = False
    for at in range(index, max(index - _REACH, 0), -1):
        phrase, previous = phrases[at], phrases[at - 1]
        explains = explains or phrase.joint == "means" or bool(_EXPLAINS.match(phrase.before))
        if previous.voice != phrase.voice or (phrase.joint == "sentence" and not explains):
            return ""
        words = _own_words(previous)
        if not side_in(words):
            continue
        if previous.name:
            bare = not phrase.before.strip() and not phrase.after.strip()
            alike = phrase.joint in ("or", "none") or (phrase.joint == "and" and bare)
            is_sign = previous.name.kind == "sign" and phrases[index].name.finding == previous.name.finding  # type: ignore[union-attr]
            denied = re.search(r"\b(?:no|not|without)\b", previous.before)
            return words if not denied and (explains or alike or is_sign or _BESIDE.search(phrase.before)) else ""
        heading = _is_place(previous) or (previous.text.strip() == "right" and phrase.joint == "label")
        if heading and not _is_claimed(phrases, at - 1):
            return words
        return words if _SHADOW.search(words) and not re.search(r"\b(?:no|sharp|clear|normal)\b", words) else ""
    return ""


def _shared(phrases: Sequence[Phrase], index: int) -> str:
    """In "collapse and consolidation at the left base" one place serves both."""
    for phrase in phrases[index + 1 : index + 2]:
        if (
            phrase.name
            and phrase.joint in ("and", "or")
            and not phrase.before.strip()
            and not phrases[index].after.strip()
        ):
            return without_others_places(MARK + phrase.after)
    return ""


def _anywhere(phrases: Sequence[Phrase], index: int) -> str:
    """In a short text about one finding, a place that is given for nothing else is that finding's."""
    if len(phrases) > 2 * _REACH or any(phrase.name for at, phrase in enumerate(phrases) if at != index):
        return ""
    about_it = (
        phrase
        for phrase, then in zip(phrases, [*phrases[1:], None], strict=True)
        if _is_place(phrase) or (_ABOUT_IT.match(phrase.text) and phrase.voice == "statement")
        if not (_CLEARS.search(phrase.text) or (then and then.joint == "label" and _CLEARS.search(then.text)))
    )
    return " ".join(words for words in map(_own_words, about_it) if side_in(words))
