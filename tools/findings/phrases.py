"""Cuts plain text into phrases, each with at most one finding, and says whose voice each is in.

No phrase is longer than LONGEST_SENTENCE, and every rule looks only a few phrases away. That keeps reading linear in
the length of the text, with or without full stops.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tools.findings.names import Name, find_names
from tools.findings.places import SIDE
from tools.findings.spelling import any_of

LONGEST_SENTENCE = 500  # characters; a longer one is cut
MARK = "¤"  # stands for a finding's name

# How a phrase joins the one before. `means` is "consistent with"; `label` is a colon, a dash or a bracket.
Joint = Literal["sentence", "clause", "means", "or", "label", "with", "and", "comma", "none"]
Voice = Literal["statement", "question", "history"]


@dataclass(frozen=True)
class Phrase:
    joint: Joint
    link: str  # the joint's own words
    before: str  # all of its words, where it has no name
    name: Name | None
    named: str
    after: str
    voice: Voice
    queried: bool  # a question mark follows it

    @property
    def text(self) -> str:
        return self.before + self.named + self.after

    @property
    def around(self) -> str:
        """Its words, with MARK for the name."""
        return f"{self.before}{MARK}{self.after}" if self.name else self.before


_HISTORY_HEADING = (
    r"(?:clinical |past medical |relevant )?(?:history|details|info\w*|indications?|question|context|background)|pmh"
    r"|reason(?: for \w+(?: \w+)?)?|referr\w+(?: \w+)?|request(?:ed for)?|comparisons?|technique|clinical"
)
_REPORT_HEADING = (
    r"findings?|impression|report|conclusions?|opinion|comments?|summary|interpretation|results?|answer|diagnosis"
    r"|cxr(?: today)?|(?:chest )?x ray|today"
)
_HEADING = re.compile(
    rf"\b(?:(?P<history>{_HISTORY_HEADING})|{_REPORT_HEADING}) ?(?::|- )"
    rf"|^ ?(?:(?P<history_line>{_HISTORY_HEADING})|{_REPORT_HEADING}) ?\r?$",
    re.MULTILINE,
)
_SENTENCE_END = re.compile(r"(?:[;!\n•]|\.(?!\d)|(?<!\d)\.|(?<=[\w)])\?| \?(?= |$)|\bperiod\b(?! of))[.!?]*")
_WRAPPED = re.compile(r"(?:,|\b(?:no|or|of|and|the|an?|is|are|not|without|with|for|focal|pleural|left|right)) ?$")
_WRAPPED_LINE = 55  # characters: a line this long that ends in no stop was probably wrapped
_ASKS = (
    r"(?:what(?! (?:looks|appears|seems|i) )|how|why|where|when(?= (?:is|do|would|should))"
    r"|which(?= (?:side|one|lung)))(?:'s|s)?"
    r"|(?:is|are|was|does|do|did|can|could|would|should|will|might|am|isn't|has|shall) "
    r"(?:it|this|that|there|the|these|those|they|i|you|u|we|an?|he|she|my)"
    r"|(?:please )?(?:tell|teach|show|remind|help) me|(?:please )?(?:explain|define)"
    r"|i (?:don't|do not|never|can't|can never|always) (?:understand|remember|get|forget|confuse|mix up|struggle)"
    r"|i (?:need|want|have) to (?:revise|learn|read|study|practi[sc]e|review)|i'm (?:bad|rubbish|terrible|not good) at"
)
_QUESTION = re.compile(
    rf"(?:^|(?<=[,:-])|(?<=\bbut)) ?(?:(?:ok|okay|so|and|but|sorry|hmm|um|wait|also|hi|btw),? ){{0,3}}(?:{_ASKS})\b"
)
_ASKS_WITH_A_MARK = re.compile(r" ?(?:is|are|does|do|can|should|would|which|when|any)\b(?! (?:be|see)\b)")
_JOINTS: dict[Joint, str] = {
    "clause": (
        r"\b(?:but|however|although|though|yet(?! \w+ed)|except(?: for)?|apart from|aside from|other than|besides"
        r"|whereas"
        r"|while|because|so(?! (?:much|big|large|far))|therefore|hence|despite|given|since(?= the \w+ is)"
        r"|as(?= (?:the|there)\b))\b"
        r"|(?<!think )(?<!believe )(?<!sure )(?<!if )(?<!that )(?<!whether )(?<!like )(?<!say )(?<!thought )(?<!said )"
        r"(?<!convinced )(?<!myself )(?<!feel )(?<!reckon )(?<!doubt )(?<!suggest )\b(?=there(?:'s| is| are| has"
        r"| may| remains)\b)"
    ),
    "means": (
        r"\b(?:(?:consistent|compatible|in keeping) with|to (?:suggest|indicate)|(?:suggestive|indicative|typical) of"
        r"|suggest(?:s|ing)|indicat(?:es|ing)|represent(?:s|ing)?|reflect(?:s|ing)?|namely"
        r"|(?:concerning|suspicious|worrisome|worrying) for)\b|=>?|->|→"
    ),
    "or": r"\b(?:or|nor|versus)\b|(?<!\d)/",
    "label": r":|(?<= )-|-(?= )|[()\[\]]",
    "with": (
        r"\b(?:(?<!going )(?<!go )with|due to|secondary to|caused by|causing|plus|as well as)\b|\+|\b(?=without\b)"
    ),
    "and": r"\band\b",
    "comma": r",",
}
_JOINT = re.compile("|".join(f"(?P<{joint}_>{pattern})" for joint, pattern in _JOINTS.items()))
_PLACE_WORD = rf"(?:{SIDE}|upper|middle|mid|lower|[rl][uml][lz]|mild|small|moderate)"
# These joints lie inside one description: "right and left", "mid/lower zone", "small to moderate".
_WITHIN_A_PLACE = re.compile(rf"\b{_PLACE_WORD}(?: sided)? ?(and|/|or) ?(?:the )?(?=(?:\w+ )?{_PLACE_WORD}\b)")
_PLACED = re.compile(rf" (?:on|at|in) (?:the )?{SIDE}\b(?: (?:side|base|apex|lung|\w+ (?:zone|lobe)))?")
_PREDICATE = any_of(r"seen|present|noted|identified|absent|resolved|none|excluded|unchanged|persists|visible|gone")


def read_phrases(text: str) -> list[Phrase]:
    phrases: list[Phrase] = []
    names = find_names(text)[::-1]
    masked = _masked(text, names)
    for start, end, voice in _sentences(masked):
        queried = "?" in masked[end : end + 2]
        inside = []
        while names and names[-1].start < end:
            inside.append(names.pop())
        asks_from = _question_start(masked[start:end], queried) + start if voice == "statement" else end
        pieces = list(_pieces(masked, start, end, inside))
        for index, (joint, link, first, last, name) in enumerate(pieces):
            spoken: Voice = "question" if last > asks_from else voice
            marked = queried and index == len(pieces) - 1
            cut, resume = (name.start, name.end) if name else (last, last)
            words = text[first:cut], name, text[cut:resume], text[resume:last]
            phrases.append(Phrase(joint, link, *words, spoken, marked))
    return phrases


def _masked(text: str, names: list[Name]) -> str:
    """The text with nothing in it that could be cut inside a name, or at a line that was only wrapped."""
    characters = list(text.replace(MARK, " "))
    for name in names:
        characters[name.start : name.end] = "x" * (name.end - name.start)
    line_start = 0
    for newline in re.finditer("\n", text):
        at = newline.start()
        goes_on = text[at + 1 : at + 2].isalpha()
        long_line = at - line_start >= _WRAPPED_LINE and not text.startswith(("no ", "the "), at + 1)
        if goes_on and (long_line or _WRAPPED.search(text[max(line_start, at - 12) : at])):
            characters[at] = " "
        line_start = at + 1
    return "".join(characters)


def _sentences(text: str) -> Iterator[tuple[int, int, Voice]]:
    """A history runs to the next heading. With none after it, it is one sentence long."""
    headings = list(_HEADING.finditer(text))
    starts = [0, *(heading.end() for heading in headings)]
    ends = [*(heading.start() for heading in headings), len(text)]
    histories = [False, *(bool(heading["history"] or heading["history_line"]) for heading in headings)]
    for start, end, history in zip(starts, ends, histories, strict=True):
        stops = [stop.span() for stop in _SENTENCE_END.finditer(text, start, end)]
        for stop, resume in (*stops, (end, end)):
            if text[start:stop].strip():
                for first, last in _shortened(text, start, stop):
                    yield first, last, "history" if history else "statement"
                history = history and (end < len(text) or text[stop : stop + 1] == ";")
            start = resume


def _shortened(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Dictation has no full stops. It is cut, where possible, before a word that tends to begin a sentence."""
    while end - start > LONGEST_SENTENCE:
        earliest, latest = start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE
        cuts = (text.rfind(opening, earliest, latest) for opening in (" no ", " there ", " the ", " "))
        cut = next((cut for cut in cuts if cut > 0), latest)
        yield start, cut
        start = cut
    yield start, end


def _question_start(sentence: str, queried: bool) -> int:
    if queried and _ASKS_WITH_A_MARK.match(sentence):
        return 0
    question = _QUESTION.search(sentence)
    return question.start() if question else len(sentence)


def _pieces(text: str, start: int, end: int, names: list[Name]) -> Iterator[tuple[Joint, str, int, int, Name | None]]:
    """Each stretch between joints, with the strongest of the joints before it."""
    sentence = text[start:end]
    inner = {
        match.start(1) for match in _WITHIN_A_PLACE.finditer(sentence) if "xx" not in sentence[: match.start()][-24:]
    }
    cuts = [match for match in _JOINT.finditer(sentence) if match.start() not in inner]
    strength: list[Joint] = ["sentence", *_JOINTS, "none"]
    joint: Joint = "sentence"
    link, first = "", start
    for cut in (*cuts, None):
        last = start + cut.start() if cut else end
        if text[first:last].strip():
            inside = [name for name in names if first <= name.start < last]
            for name, following in pairwise(inside):
                between = _between(text, name.end, following.start)
                yield joint, link, first, between, name
                joint, link, first = "none", "", between
            yield joint, link, first, last, inside[-1] if inside else None
            joint, link = "none", ""
        if cut:
            found = next(kind for kind in _JOINTS if cut.lastgroup == f"{kind}_")
            joint, link, first = min(joint, found, key=strength.index), link + cut[0], start + cut.end()


def _between(text: str, start: int, end: int) -> int:
    """Where one finding's words end and the next one's begin, with no joint to say."""
    said = _PLACED.match(text, start, end) or _PREDICATE.search(text, start, end)
    return said.end() if said else start
