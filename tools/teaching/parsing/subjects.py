"""What a learner's question is about. It has no key."""

import re
from dataclasses import dataclass
from typing import Literal

from tools.text.questions.reader import read_request
from tools.text.questions.request import Act
from tools.text.spelling import any_of

Field = Literal["urgency", "next_step", "differential", "causes", "plain"]
Subject = Literal["place", "size", "ratio", "border", "opposite", "box", "errors", "report", "signs", "others"]
About = Literal["task", "question", "options", "progress", "nothing seen", "next case", "normal film", "dispute"]

FILLER = r"(?:(?:ok(?:ay)?|so|and|but|then|well|hm+|um+|please|pls|just|sorry|fine|also|wait|hey|oh|yes|no)\W+)*"
CANNOT_SEE = r"(?:can'?t|cannot|do ?n'?t|do not) (?:\w+ )?(?:see|spot)"

# What the reader of questions calls each. A Field is of a finding, on any film, and a Subject is of this film.
_FIELDS: dict[Act, Field] = {
    "urgency": "urgency",
    "next_step": "next_step",
    "treatment": "next_step",
    "differential": "differential",
    "plain_language": "plain",
}
_SUBJECTS: dict[Act, Subject] = {
    "location": "place",
    "size": "size",
    "ratio": "ratio",
    "compare_sides": "opposite",
    "report": "report",
    "why": "signs",
}
# These are asked only of a tutor, so that reader has no act for them.
_CAUSES = any_of(
    r"causes?|caused|common|who gets|why (?:does|would|did) (?:it|this|that) happen|risk factors?", r"cancer(?:ous)?"
)
_OF_THE_LESSON: dict[Subject, re.Pattern[str]] = {
    "border": any_of(r"touch\w*|borders?|next to|against|abut\w*"),
    "box": any_of(r"my (?:\w+ )?box\w*|i (?:boxed|marked|drew|circled|picked|pointed)"),
    "errors": any_of(
        r"(?:did|was|have) i (?:\w+ )?(?:do|go|get|miss\w*|wrong|right)|my (?:answer|report|score|mistake)s?",
        r"(?<!if )i (?:miss\w*|got|went)|los[et] (?:marks|points)",
    ),
    "report": any_of(r"model (?:report|answer)|have (?:said|written|put)"),
    "others": any_of(r"anything else|other findings?|is that (?:all|everything)"),
    "signs": any_of(
        rf"gives? it away|what (?:is|was) (?:it|this|wrong)|tell me more|go on|{CANNOT_SEE}",
        r"how (?:do|did|can|could|would|should|was|am) (?:you|i|we)(?: \w+ to)? (?:know|tell|spot|see|have)",
        r"(?:don'?t|do not) (?:\w+ )?(?:get|understand)",
    ),
}
# Of the exercise. Each is tried in turn.
_ABOUT: dict[About, re.Pattern[str]] = {
    "next case": re.compile(
        rf"^\W*{FILLER}(?:next|skip(?: (?:it|this)(?: one)?)?)(?: please)?\W*$|\bmove on\b"
        r"|\b(?:next|another|new|different) (?:case|film|x.?ray)\b(?! (?:like|of|with|in))|\bnext one\b"
    ),
    "question": re.compile(
        r"\b(?:what do (?:you|u) mean(?! by)|(?:repeat|rephrase|understand|get) (?:that|the|your) ?(?:question)?\W*$"
        r"|what was the question|say that again|come again)|^\W*(?:huh|eh|what|pardon|sorry)\W*$"
    ),
    "options": any_of(r"(?:my|some) (?:options|choices)|the (?:options|choices)(?! for)|multiple choice|choose from"),
    "task": any_of(
        r"what am i (?:\w+ )?(?:looking for|to do|doing)|how does this work|instructions(?=\W*$)",
        r"never (?:read|done|seen)|(?:i'?m|i am) (?:new|a (?:\w+ )?beginner)|what (?:do|should) i (?:write|type)",
        r"how (?:do|can) i (?:draw|box|mark|answer|submit)",
    ),
    "progress": re.compile(
        rf"\b(?:is that (?:all|everything)|am i (?:done|finished)|how many (?:findings|more|things))\b|^\W*{FILLER}"
        r"(?:(?:is there |there'?s )?(?:any|no)(?:thing)? ?(?:else|more)|that'?s (?:all|everything)"
        r"|(?:i'?m )?done)\W*$"
    ),
    "nothing seen": re.compile(rf"\b{CANNOT_SEE} (?:anything|much)(?: else)?\W*$"),
    "normal film": any_of(r"(?:show|see|compare|beside)\b.*\ba (?:normal|healthy)|what does normal look"),
    "dispute": any_of(
        r"disagree|do ?n'?t (?:agree|believe|buy)|(?:key|you)(?: is| are|'s|'?re) wrong|unfair|not fair|(?:you|u) sure"
    ),
}


@dataclass(frozen=True)
class Asked:
    fields: tuple[Field, ...]
    subjects: tuple[Subject, ...]


def read_question(question: str) -> Asked:
    """A bare "why" stands for the signs only when nothing more particular is asked."""
    acts = [part.act for part in read_request(question).parts if not part.unsure]
    fields: list[Field] = ["causes"] if _CAUSES.search(question) else [_FIELDS[act] for act in acts if act in _FIELDS]
    subjects = [subject for subject, pattern in _OF_THE_LESSON.items() if pattern.search(question)]
    if subjects in ([], ["signs"]):
        subjects += [_SUBJECTS[act] for act in acts if act in _SUBJECTS]
    if len(set(subjects)) > 1 or fields:
        subjects = [subject for subject in subjects if subject != "signs"]
    return Asked(tuple(dict.fromkeys(fields)), tuple(dict.fromkeys(subjects)))


def about_the_exercise(words: str) -> About | None:
    return next((about for about, pattern in _ABOUT.items() if pattern.search(words)), None)
