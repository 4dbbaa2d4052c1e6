"""Cuts what a learner typed into clauses, and gives each its form and its aim."""

import re
from dataclasses import dataclass

from tools.teaching.parsing.aims import Aim, aims_of
from tools.text.encoder import readable

# Probabilities, chosen on the development turns. Ending a case by mistake is the worst error.
SURE_OF_AN_AIM, SURE_OF_A_BRIEF_QUESTION, SURE_OF_GIVING_UP, SURE_OF_A_HINT = 0.45, 0.3, 0.7, 0.9
SURE_OF_A_BARE_QUESTION = 0.5  # "follow up?" asks, where "fluid?" is a doubtful answer
LONGEST_DOUBT = 6  # words
MOST_CLAUSES = 12  # that are classified: a longer text is a report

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
# A sentence, or the part of one that turns to the tutor: "right effusion, what next?"
_CLAUSE = re.compile(
    rf"\S.*?(?:\?+|[.!;]+(?!\d)|\n|$|[,:](?= *{_FILLER}(?:{_WH}|{_INVERTED}|give me|show me|please|hint|help)\b)"
    rf"|(?<=\w\w\w) (?=(?:and|but|so|also) (?:also )?(?:{_WH}|{_INVERTED})))",
    re.DOTALL,
)
_OPEN_QUESTION = re.compile(
    rf"^\W*{_FILLER}(?:{_WH}(?! about)|which (?!is|means|makes|would|suggests)"
    r"|(?:tell me|explain|define|describe|teach me|remind me|difference between|meaning of|(?:can|could) (?:you|u))\b"
    r"|i (?:do ?n'?t|do not) (?:understand|get|know) (?:what (?:an?|the)|how|why|the)\b"
    r"|i (?:do ?n'?t|do not) understand \w{5})"
    r"|(?:^|\b(?:but|and) )i(?:'?m| was)? (?:still |just )?(?:want to know|wonder(?:ing)?"
    r"|ask(?:ed|ing)? (?:you )?(?:about|which|what|if))\b"
    rf"|\b(?:what|how|why|where|when) (?:\w+ )?{_INVERTED}|^\W*{_FILLER}how (?:i|we) (?:should|can|must|know|\w+.*\?)"
    r"|\banything (?:to worry about|serious|bad)\b(?! is it)"
    r"|\b(?:what|how|why|where)\b(?! about)[^.]*\?\s*$"
)
_CLOSED_QUESTION = re.compile(
    rf"^\W*{_FILLER}(?:{_INVERTED}|(?:what|how) about|any (?!way|how)\w|(?:is|are|does|do|did|would|should|can|will)"
    r" (?!(?:be|not|say|see|seems?|looks?|have|call|guess|needs?)\b)\w+ \w+ \w+)"
    r"|\b(?:should i|do i need|yes or no)\b"
)
# The whole clause must be the request: "the lungs reveal an opacity" is not.
_REVEAL = re.compile(
    rf"\W*{_FILLER}(?:(?:can|could|would|will) you |i(?:'d like| would like| want)(?: you)? to |let me )?{_FILLER}"
    r"(?:reveal(?: (?:it|the (?:answer|key|diagnosis|finding)|answer))?|(?:give|giving) up"
    r"|(?:show(?: me)?|see) (?:the )?(?:answer|key|solution))(?:\W+(?:please|pls|now|then|to me|thanks))*\W*"
    r"|(?!.*\b(?:if|before|should|can|do|when|until|unless) i )"
    r".*\bi(?:'?m| am)? (?:\w+ly |just )?(?:give|giving) up\b(?!.*\b(?:hint|clue)).*"
)
_HINT = re.compile(
    r"(?<!no )(?<!a )(?<!the )(?<!that )(?<!your )(?<!last )\bhint\b(?! of)|\ba (?:hint|clue|nudge)\b(?! of)"
)
_DECLINED = re.compile(
    r"\b(?:do ?n'?t|do not|no|without|not|won'?t|never|should i)\b(?: \w+){0,3} "
    r"(?:hints?|help|similar|examples?|reveal\w*|giv\w+ up|show|tell)\b"
)
_TURNS_TO_ASK = re.compile(r"\b(?:can|could|should|would|or (?:maybe )?is)\b.{12,}")
_TAGGED = re.compile(
    r"\w \w+ \w+.*\b(?:(?:does|is|was|would|could)(?:n'?t)? (?:it|s?he|there)\W*|(?:right|agreed?|surely)\?+)$"
)
_NO_IDEA = re.compile(r"\W*(?:no (?:idea|clue)|dunno|idk|(?:i )?don'?t know)\b")
_ONLY_FILLER = re.compile(rf"\W*{_FILLER}")
_PRESSING: tuple[Aim, ...] = ("discouraged", "dispute", "show", "report", "lesson", "simpler", "quiz", "normal_film")


@dataclass(frozen=True)
class Clause:
    words: str  # in lower case
    span: tuple[int, int]
    aim: Aim  # "statement" where nothing else is sure enough
    probability: float = 1.0
    open_question: bool = False  # "why is it white?"
    closed_question: bool = False  # "is it the heart?", which may also be a doubtful reply
    by_its_mark: bool = False  # "the angles?", which only its question mark makes a question

    @property
    def asks(self) -> bool:
        return self.open_question or self.closed_question

    @property
    def is_pressing(self) -> bool:
        """Whether it needs words of its own, even in a turn that has had a reply."""
        return self.asks or (self.aim in _PRESSING and self.probability >= SURE_OF_GIVING_UP)


def clauses_of(text: str) -> list[Clause]:
    lowered = "".join(letter.lower()[0] for letter in readable(text))  # the same length, so that spans stay true
    spans: list[tuple[int, int]] = []
    for found in _CLAUSE.finditer(lowered):
        if spans and (_ONLY_FILLER.fullmatch(f"{lowered[slice(*spans[-1])]} ") or not re.search(r"\w", found[0])):
            spans[-1] = spans[-1][0], found.end()
        else:
            spans.append(found.span())
    return [_clause(" ".join(lowered[slice(*span)].split()), span, len(spans) > MOST_CLAUSES) for span in spans]


def _clause(words: str, span: tuple[int, int], of_a_report: bool) -> Clause:
    is_open, is_closed = bool(_OPEN_QUESTION.search(words)), bool(_CLOSED_QUESTION.search(words))
    is_closed = is_closed or bool(_TAGGED.search(words) and not re.search(r"\b(?:the|on) right\W*$", words))
    if (
        _NO_IDEA.match(words)
        and not (is_open or is_closed)
        and len(words.split()) <= 2 * LONGEST_DOUBT
        and words.endswith("?")
    ):
        return Clause(words, span, "stuck")  # with a guess after it
    if of_a_report and not (is_open or is_closed):
        return Clause(words, span, "statement")
    aim, probability = _aim(words, is_open, is_closed)
    if words.endswith("?") and not (is_open or is_closed):
        if aim == "statement" and probability < SURE_OF_A_BARE_QUESTION and len(words.split()) > LONGEST_DOUBT:
            aim = "general"
        is_closed = aim not in ("statement", "stuck") and (
            probability >= SURE_OF_A_BARE_QUESTION or len(words.split()) > LONGEST_DOUBT
        )
        is_closed = is_closed or (aim == "statement" and bool(_TURNS_TO_ASK.search(words)))
        aim = "general" if is_closed and aim == "statement" else aim
        return Clause(words, span, aim, probability, False, is_closed, by_its_mark=True)
    return Clause(words, span, aim, probability, is_open, is_closed)


def _aim(words: str, is_open: bool, is_closed: bool) -> tuple[Aim, float]:
    declined, asks = bool(_DECLINED.search(words)), is_open or is_closed
    if not re.search(r"\w", words):
        return "stuck" if "?" in words else "thanks", 1.0
    if _REVEAL.fullmatch(words) and not declined:
        return "reveal", 1.0
    if re.search(r"\btell me the answer\b", words) and not declined:
        return "what", 1.0
    aim, probability = next(meant for meant in aims_of(words) if not (asks and meant.aim == "statement"))
    if _HINT.search(words) and not declined and aim not in ("scoring", "recap", "question"):
        return "hint", 1.0
    if aim == "normal" and re.search(
        r"(?:\bnot|n'?t) (?:\w+ )?(?:normal|fine|ok|clear|healthy)|awful|terrible|horrible|\bmess|\bbad\b", words
    ):
        return "statement", probability
    if aim == "hint" and asks and probability < SURE_OF_A_HINT:
        return "place", probability  # which offers one, since a hint costs marks
    brief = len(words.split()) <= LONGEST_DOUBT
    if probability < (SURE_OF_A_BRIEF_QUESTION if asks and brief else SURE_OF_AN_AIM):
        return "general" if asks else "statement", probability
    if aim in ("reveal", "hint") and declined and probability < SURE_OF_GIVING_UP:
        return "thinking", probability
    if aim == "reveal" and (declined or probability < SURE_OF_GIVING_UP):
        return "what", probability  # which offers to reveal
    return aim, probability
