"""What a sentence of an answer asserts of a film. A score, a condition or something to look for asserts nothing."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, same_family
from tools.text.names import find_names
from tools.text.places import size_in
from tools.text.reports.reader import read_text
from tools.text.reports.reading import Phrase, Span
from tools.text.spelling import normalise

_CLAUSE_END = r"(?=[;]|,? (?:but|though|although|whereas|while|and there (?:is|are)|and I (?:see|find))\b|\W*$)"
_NUMBERS = r"(?:probabilit(?:y|ies)|scores?|scor(?:ed|ing)|thresholds?|cut-?offs?|likelihood|chance|odds)"
_IDLE = re.compile(
    "|".join(
        (
            # From the cue to the end of its clause.
            r"\b(?:if|whether|unless|(?:check|look|watch|examine|assess|test|screen|search|listen)(?:ing)?\b(?! like)"
            r"(?: (?:\w+ ){0,4}for| the| at| that| their| its| it| those| these)"
            r"|to (?:exclude|rule out|confirm|characteri[sz]e|see|tell|distinguish|separate|settle|find|show)"
            r"|would|risks? of|such as|typically|usually|classically|in general|(?<!I )can (?:cause|hide|miss|mimic|"
            r"look|be missed)|needs? excluding|(?:cannot|can't|unable to|not|\w+n't|no tool"
            r"|none of \w+ tools)(?: \w+){0,3}"
            r" (?:assess\w*|read|reads|tell|check\w*|evaluat\w+|judg\w+|comment|say|show|prove|confirm|exclude|rule"
            rf"|distinguish|identify|measure|detect|diagnose|separate|establish|determine))\b.*?{_CLAUSE_END}",
            r"(?:^|(?<=[;:,]))[^;:,]*? needs? (?:excluding|ruling out|to be excluded)",
            # What is left for someone else to look at.
            r"(?<=, so )[^;:]*? (?:needs?|should be|must be) (?:[\w']+ ){0,2}(?:review|check)\w*",
            # The whole of a clause that ends by disclaiming.
            r"(?:^|(?<=[;:]))[^;:]*?\b(?:not|n't|cannot|un)\W?(?:be |been |formally )?(?:assessed|read"
            r"|checked|evaluated"
            r"|judged|excluded|ruled out|confirmed)\b",
        )
    ),
    re.IGNORECASE,
)
_SCORE_OF = re.compile(rf"\b{_NUMBERS}(?: \w+){{0,2}} (?:of|for) (?:\w+ ){{0,3}}$", re.IGNORECASE)
_ITS_SCORE = re.compile(rf"(?:'s|, for example,| (?:in|at|on) the(?: \w+){{1,3}})? {_NUMBERS}\b", re.IGNORECASE)
_NOT_CALLED = re.compile(
    r"(?:\bnot|n't|\bnever|\bneither|\bnor|\bno longer)(?: \w+){0,2} (?:call(?:ed)?|found|flagged|detected"
    r"|seen|find)\b"
    r"|\b(?:called|is|are|as|both|all) absent\b|\b(?:below|under) (?:\w+ ){0,3}(?:threshold|cut-?off)",
    re.IGNORECASE,
)
_CALLED_UNCERTAIN = re.compile(r"\b(?:uncertain|indeterminate|equivocal|borderline|unsure)\b", re.IGNORECASE)
DENIES = re.compile(
    r"\b(?:no|not|never|neither|nor|none|absent|against|without|unlikely|free|clear\w*|resolved|gone|normal|negative"
    r"|below|rather than|excluded)\b|n't",
    re.IGNORECASE,
)
# Words that the reader of reports would take for a side, a zone or a size.
_NO_PLACE = re.compile(
    r"\bboth(?= (?:films|images|studies))|\b(?:upp|low)er(?= (?:one|thresh|cut))|(?:(?<=ve )|(?<=you )"
    r"|(?<=I ))marked\b"
    r"|(?:(?<= be )|(?<=re )|(?<=is )|(?<=uite ))right(?= (?:about|that|to|in that)\b|[,:])",
    re.IGNORECASE,
)
_NOTHING_OF_THE_HEART = re.compile(r"\bnothing\b[^;:]*\b(?:or|and) (?:the )?heart size\W*$", re.IGNORECASE)
_IS_OF_A_SIZE = re.compile(r" (?:is|are|looks?|appears?) (?:only |very |quite )?(\w+)")
_SIZED = re.compile(r"\b(tiny|small|moderate|large|massive)(?: [\w-]+){1,3}$", re.IGNORECASE)
_BREAK = re.compile(r"[;:]|,? (?:but|though|although|whereas|while)\b|, (?:and|so|with)\b")


@dataclass(frozen=True)
class Assertions:
    claims: tuple[Observation, ...]
    others: tuple[str, ...]  # abnormalities outside the vocabulary
    shadows: tuple[Phrase, ...]  # described, and not named
    unread: tuple[Phrase, ...]
    normal: bool  # it calls the whole film normal
    reassures: bool
    words: str  # the sentence, with what asserts nothing blanked


@lru_cache(maxsize=256)
def asserted_in(sentence: str) -> Assertions:
    read = read_text(_NO_PLACE.sub(lambda both: "the".ljust(len(both[0])), sentence))
    words = _IDLE.sub(lambda idle: " " * len(idle[0]), sentence)
    names = find_names(normalise(sentence))

    def is_live(span: Span) -> bool:
        of_a_score = _SCORE_OF.search(sentence[: span[0]]) or _ITS_SCORE.match(sentence, span[1])
        return bool(words[slice(*span)].strip()) and not of_a_score

    def is_named(claim: Observation) -> bool:
        """The reader learnt from reports, and guesses at a finding, or at a denial, in other prose."""
        own = [name for name in names if same_family(name.finding, claim.finding)]
        if finding_of(claim.finding).of_heart and all(name.kind == "sign" for name in own):
            return False  # a ratio, which is checked as a number
        if finding_of(claim.finding).of_heart and claim.asserted and _NOTHING_OF_THE_HEART.search(sentence):
            return False
        return bool(own) and (claim.asserted or bool(DENIES.search(sentence)) or own[0].kind != "name")

    live = [_undenied(each.observation, sentence) for each in read.statements if is_live(each.span)]
    stated = [_as_called(each, words) for each in live]
    described = [
        Phrase(each.span or (0, 0), each.side)
        for each in stated
        if each.asserted and not is_named(each) and finding_of(each.finding).sided
    ]
    return Assertions(
        tuple(filter(is_named, stated)),
        tuple(sentence[slice(*each.span)] for each in read.abnormalities if is_live(each.span)),
        (*described, *(each for each in read.shadows if is_live(each.span))),
        tuple(each for each in read.unread if is_live(each.span)),
        bool(read.normal and read.normal_call and is_live(read.normal_call)),
        any(is_live(each.span) for each in read.reassurances),
        words,
    )


def _undenied(claim: Observation, sentence: str) -> Observation:
    """The reader of reports can take a denial that follows "but" for a denial of what came before."""
    head, _, tail = sentence.partition(" but ")
    in_head = claim.span is not None and claim.span[1] <= len(head)
    misread = claim.state == "absent" and in_head and DENIES.search(tail) and not DENIES.search(head)
    return replace(claim, state="present") if misread and not finding_of(claim.finding).of_heart else claim


def _as_called(claim: Observation, sentence: str) -> Observation:
    """The reader of reports doesn't know a classifier's words: "not called", "uncertain"."""
    start, end = claim.span or (0, 0)
    breaks = [found.span() for found in _BREAK.finditer(sentence)]
    first = max((stop for _, stop in breaks if stop <= start), default=0)
    clause = sentence[first : min((at for at, _ in breaks if at >= end), default=len(sentence))]
    sized = _SIZED.search(sentence[:end]) or _IS_OF_A_SIZE.match(sentence, end)
    if claim.asserted and not claim.size and sized:
        claim = replace(claim, size=size_in(sized[1]))
    if claim.asserted and _NOT_CALLED.search(clause):
        return replace(claim, state="absent", side=None, zones=(), size=None)
    return (
        replace(claim, state="uncertain") if claim.state == "present" and _CALLED_UNCERTAIN.search(clause) else claim
    )
