"""Cuts what a learner typed into clauses, and gives each its form and its aim."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.teaching.parsing.aims import AIMS, OF_A_FINDING, OF_THE_EXERCISE, OF_THIS_FILM, Aim
from tools.teaching.parsing.tagging import fits, tagged
from tools.text.encoder import readable
from tools.text.shares import softmax

# Probabilities, chosen on the development turns. Ending a case by mistake is the worst error.
SURE_OF_AN_AIM, SURE_OF_GIVING_UP, SURE_OF_A_HINT = 0.25, 0.65, 0.6
# Of all the aims that ask something, together: with a question mark, with none, and with none and few words.
ASKS_WITH_A_MARK_FROM, ASKS_FROM, ASKS_IN_BRIEF_FROM = 0.45, 0.6, 0.9
SURELY_TOLD = 0.6  # "is a mass, i think" has only the form of a question
LONGEST_DOUBT, SHORTEST_QUESTION = 6, 4  # words
MOST_SENTENCES = 12  # that are tagged: a longer text is a report

_FILLER = (
    r"(?:(?:ok(?:ay)?|so|and|but|then|well|hm+|u+[mh]+|er+m?|please|pls|just|sorry|fine|also|wait|hey|oh|ah|yes|yeah"
    r"|no|ugh|right|btw|actually|lol|like|thanks|anyway|now|cool|hang on)\W+)*"
)
_WH = r"(?:what|whats|wat|how|hows|why|where|wheres|when|who|whos)\b(?! (?:i|we) )"
_INVERTED = (
    r"(?:is|isn'?t|are|aren'?t|was|wasn'?t|were|does|doesn'?t|do|did|can|could|couldn'?t|should|shouldn'?t|would"
    r"|wouldn'?t|will|am|has|have|might) (?:it|this|that|there|these|those|they|the|i|you|u|we|s?he|his|her|an?"
    r"|my|any\w*)\b"
)
_SENTENCE = re.compile(r"\S.*?(?:[?!]+|\.+(?!\d)|\n|$)", re.DOTALL)
_OPEN_QUESTION = re.compile(rf"^\W*{_FILLER}(?:{_WH}(?! about)|which (?!is|means|makes|would|suggests))")
_CLOSED_QUESTION = re.compile(
    rf"^\W*{_FILLER}(?:{_INVERTED}|(?:what|how) about|any (?!way|how)\w|(?:is|are|does|do|did|would|should|can|will)"
    r" (?!(?:be|not|say|see|seems?|looks?|have|call|guess|needs?)\b)\w+ \w+ \w+)"
)
# The whole clause must be the request: "the lungs reveal an opacity" is not.
_REVEAL = re.compile(
    rf"\W*{_FILLER}(?:(?:can|could|would|will) you |i(?:'d like| would like| want)(?: you)? to |let me )?{_FILLER}"
    r"(?:reveal(?: (?:it|the (?:answer|key|diagnosis|finding)|answer))?|(?:give|giving) up"
    r"|(?:show(?: me)?|see) (?:the )?(?:answer|key|solution))(?:\W+(?:please|pls|now|then|to me|thanks))*\W*"
    r"|(?!.*\b(?:if|unless)\b)(?:.*\W)?just (?:tell|show) me(?: (?:what|where) it is| the answer)?"
    r"(?:\W+(?:please|pls|then))*\W*"
    r"|(?!.*\b(?:if|before|should|can|do|when|until|unless) i )"
    r".*\bi(?:'?m| am)? (?:\w+ly |just )?(?:give|giving) up\b(?!.*\b(?:hint|clue)).*"
)
_DECLINED = re.compile(
    r"\b(?:do ?n'?t|do not|no|without|not|won'?t|never|should i)\b(?: \w+){0,3} "
    r"(?:hints?|help|similar|examples?|reveal\w*|giv\w+ up|show|tell)\b"
)
_ANY_WH = re.compile(rf"\b(?:{_WH}(?! about)|which )")
_DISAGREES = re.compile(rf"\W*{_FILLER}i (?:do ?n'?t agree|do not agree|disagree)\W*")
_COMMITS = re.compile(r"\b(?:final|my) answer\b")
_ANOTHER_QUESTION = re.compile(r"(?:and|also|but|plus)\b")
_NOT_NORMAL = re.compile(r"(?:\bnot|n'?t) (?:\w+ )?(?:normal|fine|ok|clear|healthy)|awful|terrible|horrible|\bmess")
# "I can't see it" wants to be shown, and may yet be a reply to the tutor.
_ASKING: tuple[Aim, ...] = (*(aim for aim in OF_THIS_FILM if aim != "show"), *OF_A_FINDING, "general")
_ASKING_BY_FORM: tuple[Aim, ...] = (*OF_THE_EXERCISE, "show", "hint", "similar", "method", "reveal", "off_topic")
_PRESSING: tuple[Aim, ...] = ("discouraged", "dispute", "show", "quiz", "similar", "normal_film")


@dataclass(frozen=True)
class Clause:
    words: str  # in lower case
    span: tuple[int, int]
    aim: Aim  # "statement" where nothing else is sure enough
    probability: float = 1.0
    open_question: bool = False  # "why is it white?"
    closed_question: bool = False  # "is it the heart?", which may also be a doubtful reply
    by_its_mark: bool = False  # "the angles?", which only its question mark makes a question
    by_its_sense: bool = False  # "convince me", which has neither the form of a question nor its mark

    @property
    def asks(self) -> bool:
        return self.open_question or self.closed_question

    @property
    def is_pressing(self) -> bool:
        """Whether it needs words of its own, even in a turn that has had a reply."""
        return self.asks or (self.aim in _PRESSING and self.probability >= SURE_OF_GIVING_UP)


def clauses_of(text: str) -> list[Clause]:
    lowered = "".join(letter.lower()[0] for letter in readable(text))  # the same length, so that spans stay true
    if fits(lowered):
        return _tagged_clauses(lowered, (0, len(lowered)))
    sentences, clauses = list(_SENTENCE.finditer(lowered)), []
    for each in sentences[-MOST_SENTENCES:]:
        clauses += _tagged_clauses(lowered, each.span())
    return [*(Clause(_words(each[0]), each.span(), "statement") for each in sentences[:-MOST_SENTENCES]), *clauses]


def _tagged_clauses(text: str, within: tuple[int, int]) -> list[Clause]:
    passage = text[slice(*within)]
    if not re.search(r"\w", passage):
        return [Clause(_words(passage), within, "stuck" if "?" in passage else "thanks")] if passage.strip() else []
    tags = tagged(passage)
    opens = (row for row, at in enumerate(tags.starts) if row and _opens(passage, at, tags.opens[row]))
    rows = [0, *opens, len(tags.starts)]
    starts = dict(zip(rows, (0, *tags.starts[rows[1:-1]].tolist(), len(passage)), strict=False))

    def clause(first: int, last: int) -> Clause:
        span = within[0] + starts[first] * bool(first), within[0] + starts[last]
        return _clause(_words(text[slice(*span)]), span, softmax(tags.aims[first:last].sum(0) / max(last - first, 1)))

    parts = [clause(*each) for each in pairwise(rows)]
    cuts = (row for row, pair in zip(rows[1:], pairwise(parts), strict=False) if not _one_question(*pair))
    return [clause(*each) for each in pairwise([0, *cuts, rows[-1]])]


def _opens(passage: str, at: int, logit: float) -> bool:
    """Where the tagger says so, and at a plain question, which must not be lost in what is told before it."""
    if not passage[at - 1].isspace():
        return False
    rest = passage[at:]
    is_formed = _OPEN_QUESTION.match(rest) or _CLOSED_QUESTION.match(rest)
    return logit > 0 or bool(
        is_formed and passage[:at].rstrip()[-1:] in ".,!" and len(rest.split()) >= SHORTEST_QUESTION
    )


def _one_question(first: Clause, second: Clause) -> bool:
    """As in "what's this lump, is that the cancer"."""
    runs_on = first.words[-1] not in "?.!" and not _ANOTHER_QUESTION.match(second.words)
    return runs_on and first.aim in _ASKING and second.aim in _ASKING


def _words(text: str) -> str:
    return " ".join(text.split())


def _clause(words: str, span: tuple[int, int], probabilities: np.ndarray) -> Clause:
    """The tagger says whether it asks, whatever its grammar. A plain question asks all the same."""
    odds: dict[Aim, float] = dict(zip(AIMS, probabilities.tolist(), strict=True))
    is_open, is_closed = bool(_OPEN_QUESTION.search(words)), bool(_CLOSED_QUESTION.search(words))
    marked = "?" in words
    formed = is_open or (is_closed and (marked or odds["statement"] < SURELY_TOLD))
    asking = sum(odds[aim] for aim in _ASKING)
    unmarked = ASKS_FROM if len(words.split()) > SHORTEST_QUESTION else ASKS_IN_BRIEF_FROM
    asks = formed or asking >= (ASKS_WITH_A_MARK_FROM if marked else unmarked)
    if is_open:
        odds["is_it"] = 0  # "what is it, if it isn't a mass?"
    aim, probability = _aim(words, odds, asks)
    if not (formed or aim in _ASKING or (marked and aim in _ASKING_BY_FORM and probability >= ASKS_FROM)):
        return Clause(words, span, aim, probability)
    is_open = is_open or not (is_closed or aim in ("is_it", "check") or (marked and not _ANY_WH.search(words)))
    return Clause(words, span, aim, probability, is_open, not is_open, not (formed or is_open), not (formed or marked))


def _aim(words: str, odds: dict[Aim, float], asks: bool) -> tuple[Aim, float]:
    declined = bool(_DECLINED.search(words))
    if _REVEAL.fullmatch(words) and not declined:
        return "reveal", 1.0
    if _DISAGREES.fullmatch(words):
        return "dispute", 1.0
    possible = (aim for aim in odds if (aim != "statement" if asks else aim not in _ASKING))
    aim = max(possible, key=odds.__getitem__)
    probability = odds[aim]
    if probability < SURE_OF_AN_AIM:
        return "general" if asks else "statement", probability
    if (aim == "normal" and _NOT_NORMAL.search(words)) or (aim == "reveal" and _COMMITS.search(words)):
        return "statement", probability
    if aim in ("reveal", "hint") and declined and probability < SURE_OF_GIVING_UP:
        return "thinking", probability
    if aim == "hint" and probability < SURE_OF_A_HINT:
        return "place", probability  # which offers one, since a hint costs marks
    if aim == "reveal" and (declined or probability < SURE_OF_GIVING_UP):
        return "what", probability  # which offers to reveal
    return aim, probability
