"""Which film some words are about."""

import re

from tools.text.questions.request import Subject
from tools.text.spelling import any_of

_FILM = (
    r"(?:chest )?(?:films?|x ?rays?|cxrs?|images?|pictures?|radiographs?|stud(?:y|ies)|ones?|views?|version|plate|pic)"
)
_DATE = (
    r"(?:yesterday|last (?:night|week|month|year|time|admission|visit|fall|spring|summer|autumn|winter)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|jan(?:uary)?|feb(?:ruary)?|march|april|june|july|aug(?:ust)?|sept(?:ember)?|october|november|december"
    r"|(?:19|20)\d\d|admission|clinic|\w+ (?:days|weeks|months|years) ago)"
)
_ENDS = (
    r"(?=\s*(?:[^\w\s]|$|(?:is|was|show\w*|look\w*|had|has|have|then|too|as well|at all|normal|clear|ok|fine"
    r"|and|or|for|though|but|already|please|pls)\b))"
)
_NAMES: dict[Subject, re.Pattern[str]] = {
    "lateral": any_of(
        rf"lat(?:eral)? (?:{_FILM}|projection)|both views|(?:other|second) view|side(?:ways| on)? (?:view|film"
        rf"|picture)",
        r"(?:the|his|her|that|this|on|my|(?:uploaded|added|sent|attached) a) lat(?:eral)?(?! (?:chest|wall|aspect"
        r"|border|edge|segment|part|ribs?|third"
        r"|side|margin|pleura\w*|costo\w+|angle|right|left|lung|upper|lower|mid\w*|half|zone))",
        r"^(?:and )?lat(?:eral)?(?= (?:ok|okay|normal|clear|fine|show\w*|too|as well)|\W*$)",
    ),
    "edit": any_of(
        rf"(?:edited|simulated|modified|altered|fake|synthetic|generated|counterfactual) (?:{_FILM}|nodule"
        r"|mass|\w+ion)",
        r"(?:that|your|the new) version|(?:the|your|that|this|my|after|post) (?:edit|edited|counterfactual"
        r"|simulation)",
        rf"{_FILM} (?:that )?you (?:just )?(?:made|generated|edited|created)|you (?:just |have "
        r"|'ve )?(?:added|removed)",
        r"after (?:you )?(?:editing|adding|removing) (?:it|that)",
    ),
    "prior": any_of(
        r"(?:old|older|prior|previous|prev|earlier|last|first|baseline|comparison|pre ?op\w*|pre \w+"
        rf"|{_DATE}(?:'?s)?) {_FILM}",
        rf"(?:the|on|his|her|in) (?:priors?|previous|prev|baseline|old|older|earlier){_ENDS}|the one before",
        rf"{_FILM} (?:from|of|taken|done)(?: in| on)? (?:{_DATE}|before|earlier)|(?:on|in) {_DATE}'?s",
        r"back then|(?:was|were|did|had)\b.*\b(?:previously|last time|originally|before(?=\W*$))",
        rf"^(?:and|what about|how about) (?:before|previously|last time|{_DATE}(?:'?s)?)(?=\W*$)",
    ),
    "current": any_of(
        rf"(?:current|original|real|actual|unedited|latest|newer|today'?s|tonight'?s|frontal|this morning'?s) {_FILM}",
        rf"(?:the|on) (?:original|current|frontal|pa|today'?s){_ENDS}|before the edit",
    ),
}
_THIS_FILM = any_of(rf"(?:this|an?|routine) (?:pre \w+|preop\w*|admission|baseline|first|clinic) {_FILM}")
_NOW = any_of(r"now|today|still|any ?more|currently")
_FRESH = any_of(rf"(?:the|this) new {_FILM}")


def films_named(text: str) -> list[Subject]:
    """Takes plain text. "Before the edit" is the current film."""
    text = _THIS_FILM.sub("this film", text.replace("before the edit", "the original film"))
    return [subject for subject, pattern in _NAMES.items() if pattern.search(text)]


def without_film_names(text: str) -> str:
    for pattern in _NAMES.values():
        text = pattern.sub(" ", text)
    return text


def means_the_latest(text: str) -> bool:
    """Tells whether the words point to the newest image, which is an edit while one is open."""
    return bool(_NOW.search(text) or _FRESH.search(text))
