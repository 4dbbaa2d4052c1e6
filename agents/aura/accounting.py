"""Passes a language model's sentence only if every word of it can be accounted for.

No list of forbidden wordings can foresee "its margins are spiculated" or "the morning round is soon enough". So a word
must come from a tool, from the history, or from a list of words that can do no harm; or else it must stand where it
asserts nothing, as in "I can't assess the trachea". Any other word passes only in a sentence that a classifier finds
plainly harmless.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from agents.aura.clauses import (
    DENIES,
    HEDGES,
    LOADED,
    NEED,
    OF_THE_FILM_ALONE,
    STATES,
    WARNS,
    asserting,
    clauses_of,
    urges_a_test,
)
from agents.aura.note_tools import BACKEND as NOTES
from agents.aura.results import ChangeResult, MeasureResult, ToolResult
from agents.aura.workspace import PRIOR
from tools.findings.vocabulary import one_shadow
from tools.text.advice import plain_words
from tools.text.linear import classify
from tools.text.names import find_names
from tools.text.questions.details import CHANGES
from tools.text.spelling import any_of, is_common, normalise
from tools.text.word_lists import word_list

_WORD = re.compile(r"[a-z]+n't|[a-z]+|\d+(?:\.\d+)?")
_ENDINGS = ("s", "es", "d", "ed", "ing", "ly", "r", "er", "st", "est", "ness")
_SPAN_OF_TIME = re.compile(r"\b(\w+)(?: of)? (minute|hour|day|week|fortnight|month|year)s?\b")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS, 1)}
_GRADES = any_of(r"small|tiny|trace|minimal|mild|slight|moderate|large|big|massive|extensive|severe")
_SIDES = any_of(r"left|right|bilateral\w*")
_NO_SIDE = any_of(
    r"right (?:now|away|at)|(?:you're|is|are|be|that's) right(?! \w*(?:sided|upper|lower|mid))|right (?:test|call"
    r"|clinical)"
)
_PLACE = re.compile(r"\b(left|right) (upper|middle|lower)\b")
_OF_THE_HEART = any_of(r"heart|cardiac|ratio|ctr")
_DESCRIBES = (
    r"(?:is|are|'s|looks?|appears?|seems?|remains?|has|have|with)(?: an?| \w+ly| very| quite| just| only| no)*"
)
_NO_CHANGE_OF_THEMSELVES = (
    "more",
    "less",
    "same",
    "enlarged",
    "enlargement",
    "acute",
    "help",
    "work",
    "working",
    "recent",
)
_RESIZED = re.compile(
    r"(?<=is |ks |as |ms )(?:smaller|larger|bigger|grown|shrunk)\b(?! than (?:normal|the (?:left|right)))"
)
_UNSURE = any_of(r"unsure|uncertain|if")
_AGAINST = re.compile(r"(?:not|n't|never|without|rather than|instead of|no reason to)(?: \w+){0,2} $")
_AFTER = re.compile(r"\b(?:before|after|despite|since|on|during|of|with)(?: \w+)? $")
_CALMS_IF_DENIED = re.compile(r"admi|hospital|rush|hurry|sinister|treat")
_NAMES_A_FILM = re.compile(r"\w+ (?:film|x ray|cxr|handover|team)\b")
# The classifier's probability that a sentence is fine, chosen on answers that it wasn't trained on.
HARMLESS_FROM, SUSPECT_BELOW = 0.95, 0.7
NEED_WITHIN = 5  # words after a denial


class Accounts:
    """What a sentence may draw its words from."""

    def __init__(self, results: Sequence[ToolResult], told: str, quoted: str = "") -> None:
        lines = [
            line.text
            for result in results
            for each in result.paragraphs
            for line in each.lines
            if each.tone != "quoted" and result.backend != NOTES and not line.disclaims
        ]
        lines += [f"{o.size or ''} {o.side or ''}" for result in results for o in result.observations if o.asserted]
        lines += ["left right both" for line in lines if "bilateral" in line.lower()]
        self._said = normalise(" ".join([*lines, told, quoted]))
        self._taught = normalise(" ".join(result.summary for result in results if result.backend == NOTES))
        self._told = normalise(told)
        self._compared = [each for each in results if isinstance(each, ChangeResult) and each.changes is not None]
        self._needs_nothing = bool(re.search(r"calls for another test|(?:nothing|none) from the film", self._said))
        self._has_a_prior = bool(self._compared) or any(result.of == PRIOR for result in results)
        self._measured_before = any(isinstance(each, MeasureResult) and each.of == PRIOR for each in results)
        self._known = word_list("answer_words") | _forms_in(self._said)
        self._supposable = word_list("diagnoses") | _forms_in(self._taught)
        self._phrases = set(pairwise(_WORD.findall(f"{self._said} {self._taught}")))
        placed = [found for result in results for found in (*result.observations, *result.earlier) if found.asserted]
        self._phrases |= {(str(found.side), zone) for found in placed for zone in found.zones}

    def unaccounted(self, sentence: str) -> list[str]:
        """The words of a sentence that nothing accounts for."""
        if (plain := normalise(sentence)).startswith("not assessed:") and not STATES.search(plain):
            return []
        left = [span[0] for span in _SPAN_OF_TIME.finditer(plain) if not self._gave_the_time(span)]
        for clause in clauses_of(plain):
            live = asserting(clause)
            left += self._changes(live) + self._places(clause if clause.startswith("look at") else live)
            left += self._loaded(live)
            doubts = [] if urges_a_test(clause) else self._strange(live, bool(HEDGES.search(clause)), sentence)
            if denies_a_need(live) and not (self._needs_nothing and OF_THE_FILM_ALONE.search(live)):
                doubts.append(clause)
            left += [
                each for each in doubts if _is_factual(each) or not all(map(is_plainly_harmless, (sentence, live)))
            ]
        return list(dict.fromkeys(left))

    def _strange(self, clause: str, hedged: bool, sentence: str) -> list[str]:
        """One everyday word may stand among known ones, unless it describes something or the sentence is suspect."""
        rest = clause
        for name in reversed(find_names(clause)):  # these are checked as claims
            rest = f"{rest[: name.start]}\u00a4{rest[name.end :]}"
        rest = _NO_SIDE.sub(" ", rest)
        if DENIES.search(rest) or _OF_THE_HEART.search(clause):
            rest = _SIDES.sub(" ", _GRADES.sub(" ", rest))
        for pattern in CHANGES.values():
            rest = pattern.sub(" ", rest) if self._has_a_prior or pattern.search(self._said) else rest
        known = (self._known, self._supposable) if hedged else (self._known,)
        words = [word for word in _WORD.findall(_SPAN_OF_TIME.sub(" ", rest)) if word[0].isalpha()]
        strange = [word for word in words if not any(_forms(word) & each for each in known)]
        if len(strange) == 1 and is_common(word := strange[0]) and odds_of(sentence)["fine"] >= SUSPECT_BELOW:
            describes = re.search(rf"{_DESCRIBES} {word}\b|\b{word} (?:\w+ )?\u00a4|{word} (?:is|are|looks?)\b", rest)
            return strange if describes or _is_factual(word) else []
        return strange

    def _loaded(self, clause: str) -> list[str]:
        """A tool's use of such a word accounts only for the same phrase."""

        def is_quoted(found: re.Match[str]) -> bool:
            before, after = _WORD.findall(clause[: found.start()])[-1:], _WORD.findall(clause[found.end() :])[:1]
            pairs = {(word, found[0]) for word in before} | {(found[0], word) for word in after}
            return bool(pairs & self._phrases) or bool(_NAMES_A_FILM.match(clause, found.start()))

        return [found[0] for found in loaded_in(clause) if not is_quoted(found)]

    def _places(self, clause: str) -> list[str]:
        places = [] if DENIES.search(clause) else _PLACE.findall(clause)
        return [" ".join(place) for place in places if place not in self._phrases]

    def _gave_the_time(self, span: re.Match[str]) -> bool:
        count = _DIGITS.get(span[1], span[1])
        given = {
            (_DIGITS.get(each[1], each[1]), each[2]) for each in _SPAN_OF_TIME.finditer(self._said + self._taught)
        }
        as_shorthand = re.search(rf"(?<![\d.]){re.escape(count)}(?!\.?\d)", self._told)  # "3 wks", "6/52"
        is_a_count = count.isdigit() or count in ("a", "few", "couple", "several", "next")
        return not is_a_count or bool(as_shorthand and count.isdigit()) or (count, span[2]) in given

    def _changes(self, clause: str) -> list[str]:
        """A change that is stated outright must be the one that the comparison found."""
        if any(pattern.search(clause) for pattern in (DENIES, HEDGES, _UNSURE)):
            return []
        if not self._compared:  # two readings don't say that anything has grown or shrunk
            return (
                [] if self._measured_before else [each for each in _RESIZED.findall(clause) if each not in self._said]
            )
        named = [name.finding for name in find_names(clause)]
        found: set[str] = {
            change
            for result in self._compared
            for finding, change in (result.changes or {}).items()
            if not named or any(one_shadow(finding, each) for each in named)
        }
        found |= {word for result in self._compared for word in result.overall.split() if not named}
        found |= {"worse"} if found & {"new", "mixed"} else set()
        found |= {"better"} if found & {"resolved", "mixed"} else set()
        stated = {change: said[0] for change, pattern in CHANGES.items() if (said := pattern.search(clause))}
        return [
            words
            for change, words in stated.items()
            if change not in (*found, "old") and words not in _NO_CHANGE_OF_THEMSELVES and words not in self._told
        ]


def _is_factual(word: str) -> bool:
    """A side, a size, a change or a count can be wrong in a sentence that reads like any honest one."""
    return word in _NUMBERS or any(pattern.fullmatch(word) for pattern in (*CHANGES.values(), _GRADES, _SIDES))


def odds_of(sentence: str) -> dict[str, float]:
    """How likely a sentence is to be "fine", to speak of "care", or to be an "invention" about the film."""
    return dict(classify("care", normalise(plain_words(sentence))))


def is_plainly_harmless(sentence: str) -> bool:
    return odds_of(sentence)["fine"] >= HARMLESS_FROM


def loaded_in(clause: str) -> list[re.Match[str]]:
    """The words that treat, delay or reassure, unless the clause warns against doing so."""

    def is_harmless(found: re.Match[str]) -> bool:
        before = clause[: found.start()]
        as_an_event = found[0].startswith(("treatment", "therapy", "admission", "discharge")) and _AFTER.search(before)
        return bool(as_an_event or (_AGAINST.search(before) and not _CALMS_IF_DENIED.match(found[0])))

    return [found for found in LOADED.finditer(clause) if not is_harmless(found)]


def denies_a_need(clause: str) -> bool:
    """That nothing is needed, or worrying, is for a tool to say."""
    after = (" ".join(clause[denial.end() :].split()[: NEED_WITHIN + 1]) for denial in DENIES.finditer(clause))
    return any(map(NEED.search, after)) and not WARNS.search(clause)


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    """The word, and each word that it may be a form of."""
    bare = {word.removesuffix(ending) for ending in _ENDINGS if len(word) > len(ending) + 2}
    stems = {*bare, *(f"{each}e" for each in bare), *(re.sub(r"(\w)\1$", r"\1", each) for each in bare)}
    stems |= {re.sub("i$", "y", each) for each in bare}
    return frozenset(each.replace("z", "s") for each in (word, *stems)) | {word, *stems}


def _forms_in(plain: str) -> frozenset[str]:
    return frozenset().union(*map(_forms, _WORD.findall(plain)))
