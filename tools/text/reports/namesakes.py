"""The tagger sees only that some finding was named. This looks at which, and at whether its name means it there."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.vocabulary import finding_of
from tools.text.names import find_lookalikes
from tools.text.reports.tagging import ASSERTING, DENYING, Tag
from tools.text.sentences import sentence_around
from tools.text.spelling import any_of, make_plain, normalise

# A cancer may show as a nodule, an effusion or a collapse, so to suspect one is not to report a mass.
_MALIGNANCY, _CANCER = any_of("malignancy"), any_of(r"malignancy|cancers?|carcinomas?|neoplasms?")
_NOT_ON_THE_FILM = any_of(r"ankle|leg|peripheral|pedal|pitting|cerebral|knee|urinary|wound|ana?esthetic|board|control")
# "The film looks ..." is nearly always a call of normal in training, so the tagger takes any ending for one.
_ALL_IS_WELL = any_of(
    r"no|not|\w+n'?t|none|nil|noth\w+|nada|neither|nor|never|without|w/o|free|absen\w+|neg\w*|lacks?|fails?|zero",
    r"norm\w*|nml?|nl|nad|wnl|nap|nacpd|unremarkable|unexceptional|physiological|expected|within|limits|benign",
    r"clear|clean|healthy|fine|ok\w*|al+ ?right|good|well|satisfactory|pristine|perfect\w*|textbook|reassuring",
    r"happy|pass|order|boring|ordinary|plumb|struggl\w+|hard|cannot|inconspicuous|should",
)
_MAY_DENY = any_of(
    r"no|not|\w+n't|never|nor|neither|nothing|none|nil|without|absent|negative|free|unlikely|doubt\w*|against",
    r"rul\w+|exclud\w+|than|instead|normal|clear\w*|fine|ok|okay|gone|resolved|wrong|scrap|forget|out|but",
    r"scratch|ignore|disregard|mistak\w+|back|meant?|actually|sorry|oops|over|less|earlier|before|first",
)
_PUTS_FORWARD = any_of(r"i (?:\w+ )?(?:guess|think|reckon|said|say|suppose)|looks? (?:\w+ )?(?:huge|big)")
_WITHDRAWN_WITHIN = 60  # characters after its sentence, as by "scratch that"

# Words that explain a description away, and words that outweigh those.
_INNOCENT = {
    "free_air": (any_of(r"colon\w*|bowel|stomach|gastric"), any_of(r"free|outside|not|perforat\w+|leak\w*|crescent")),
    "misplaced_tube": (
        any_of(r"shunt|(?:poorly|not|not well|not clearly) (?:seen|visuali[sz]ed)|obscured"),
        any_of(r"mal\w+|misplaced|bronchus|mainstem|lung|coil\w*|too|o?esophagus|but"),
    ),
}


def with_names_checked(text: str, tags: Sequence[Tag]) -> list[Tag]:
    plain = make_plain(text)
    lookalikes = [plain.original_span(*span) for span in find_lookalikes(plain.text)]
    checked = (_checked(text, each, tags, lookalikes) for each in tags if not _is_no_finding(text, each))
    return list(dict.fromkeys(checked))


def _is_no_finding(text: str, said: Tag) -> bool:
    """Mass effect is no mass, a pigtail is meant to coil, an unseen tip isn't misplaced, and gut holds gas."""
    if not said.name and said.stance in ASSERTING and said.finding in _INNOCENT:
        innocent, guilty = _INNOCENT[said.finding]
        words = normalise(text[slice(*sentence_around(text, said.span[0]))])
        if innocent.search(words) and not guilty.search(words):
            return True
    if said.finding == "misplaced_tube" and re.search("coil|curl", text[slice(*said.span)], re.IGNORECASE):
        sentence = text[slice(*sentence_around(text, said.span[0]))]
        return bool(re.search("pigtail|pleural (?:cath|drain)", sentence, re.IGNORECASE))
    return said.finding == "mass" and text[said.span[1] + 1 :][: len("effect")].lower() == "effect"


def _checked(text: str, said: Tag, tags: Sequence[Tag], lookalikes: Sequence[tuple[int, int]]) -> Tag:
    if said.topic in ("normal", "quiet") and said.stance in ASSERTING:
        sentence = normalise(text[slice(*sentence_around(text, said.span[0]))])
        return said if _ALL_IS_WELL.search(sentence) else replace(said, topic="normal", sure=False)
    if said.finding and said.stance in DENYING and _is_put_forward(text, said):
        said = replace(said, stance="hedged")
    if not said.name:
        behind = said.finding == "cardiomegaly" and said.stance in ASSERTING and _is_behind_the_heart(text, said)
        return replace(said, topic="look", finding="") if behind else said
    if said.name.kind == "normal":  # a ratio under the limit
        return replace(said, stance="denied", sure=True)
    around = next((span for span in lookalikes if span[0] <= said.span[0] and said.span[1] <= span[1]), None)
    if around and finding_of(said.finding).assessed:  # an educator may have defined the lookalike itself
        elsewhere = _NOT_ON_THE_FILM.search(normalise(text[slice(*around)]))
        other = replace(said, topic="other", finding="", name=None, span=around)
        return replace(other, stance="history", sure=True) if elsewhere else other
    if said.finding == "mass" and said.stance in ASSERTING and _is_only_a_cause(text, said, tags):
        return replace(said, topic="other", finding="", name=None, cause_of="mass")
    return said


def _is_put_forward(text: str, said: Tag) -> bool:
    """Reports seldom chat, so the tagger can take "pneumonia i guess" for a denial, though no word denies it."""
    start, end = sentence_around(text, said.span[0])
    onwards = normalise(text[start : end + _WITHDRAWN_WITHIN])
    denies = _MAY_DENY.search(onwards) or _ALL_IS_WELL.search(onwards)
    return bool(_PUTS_FORWARD.search(normalise(text[start:end]))) and not denies


def _is_behind_the_heart(text: str, said: Tag) -> bool:
    sentence = normalise(text[slice(*sentence_around(text, said.span[0]))])
    return "behind the heart" in sentence and len(re.findall("heart|cardi", sentence)) == 1


def _is_only_a_cause(text: str, said: Tag, tags: Sequence[Tag]) -> bool:
    words = normalise(text[slice(*said.span)])
    seen = {each.finding for each in tags if each != said and each.finding and each.stance in ASSERTING}
    if _MALIGNANCY.fullmatch(words):
        return said.stance != "affirmed" or bool(seen)
    return bool(_CANCER.fullmatch(words)) and "nodule" in seen
