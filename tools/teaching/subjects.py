"""What a learner's question is about, by its words. It has no key."""

import re
from typing import Literal

from tools.teaching.urgency import any_of

Field = Literal["urgency", "next_step", "differential", "causes", "plain"]
Subject = Literal["place", "size", "ratio", "border", "opposite", "box", "errors", "report", "signs", "others"]
About = Literal["task", "question", "options", "progress", "nothing seen", "next case", "normal film", "dispute"]

FILLER = r"(?:(?:ok(?:ay)?|so|and|but|then|well|hm+|um+|please|pls|just|sorry|fine|also|wait|hey|oh|yes|no)\W+)*"
CANNOT_SEE = r"(?:can'?t|cannot|do ?n'?t|do not) (?:\w+ )?(?:see|spot)"

# Of a finding, on any film.
_FIELDS: dict[Field, re.Pattern[str]] = {
    "urgency": any_of(
        r"urgen\w+|serious|dangerous|emergency|how (?:soon|bad)|worr\w+|life.threatening|important|happens? if",
        r"would happen|die|matter",
    ),
    "next_step": any_of(
        r"next(?! to)|manage\w*|treat\w*|follow.?up|investigat\w+|now what|do (?:about|now|for)|antibiotics?",
        r"need (?:an? )?(?:ct|drain|scan|surgery|biopsy)",
    ),
    "differential": any_of(
        r"what else|differentials?|ddx|mimics?|mistaken? for|definitely|for (?:sure|certain)|malignant|benign"
    ),
    "causes": any_of(
        r"cause[sd]?|common|who gets|why (?:does|would|did) (?:it|this|that) happen|risk factors?|cancer(?:ous)?"
    ),
    "plain": any_of(r"simple|simply|plain|lay|to (?:a|the) patient|like i'?m"),
}
# Of this film.
_SUBJECTS: dict[Subject, re.Pattern[str]] = {
    "place": any_of(r"where(?! did i)|(?:which|what) (?:side|lung|zone|lobe)|locat\w+"),
    "size": any_of(r"how (?:big|large|small|wide|much)|size|measure\w*"),
    "ratio": any_of(r"ctr|ratio|cardiothoracic|heart (?:size|big|normal|enlarged)|(?:big|is) the heart"),
    "border": any_of(r"touch\w*|borders?|next to|against|abut\w*"),
    "opposite": any_of(r"other (?:side|lung)|opposite"),
    "box": any_of(r"my (?:\w+ )?box\w*|i (?:boxed|marked|drew|circled|picked|pointed)"),
    "errors": any_of(
        r"(?:did|was|have) i (?:\w+ )?(?:do|go|get|miss\w*|wrong|right)|my (?:answer|report|score|mistake)s?",
        r"(?<!if )i (?:miss\w*|got|went)|los[et] (?:marks|points)",
    ),
    "report": any_of(r"(?:report|write|phrase|word) (?:it|this)|model (?:report|answer)|have (?:said|written|put)"),
    "signs": any_of(
        r"why|signs?|gives? it away|what (?:is|was) (?:it|this|wrong)|explain|tell me more|go on",
        r"how (?:do|did|can|could|would|should|was|am) (?:you|i|we)(?: \w+ to)? (?:know|tell|spot|see|have)",
        rf"{CANNOT_SEE}|(?:don'?t|do not) (?:\w+ )?(?:get|understand)",
    ),
    "others": any_of(r"anything else|other findings?|is that (?:all|everything)"),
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


def fields_in(question: str) -> list[Field]:
    return [field for field, pattern in _FIELDS.items() if pattern.search(question)]


def subjects_in(question: str) -> list[Subject]:
    """A bare "why" or "explain" stands for the signs only when nothing more particular is asked."""
    subjects = [subject for subject, pattern in _SUBJECTS.items() if pattern.search(question)]
    if len(subjects) > 1 or fields_in(question):
        return [subject for subject in subjects if subject != "signs"]
    return subjects


def about_the_exercise(words: str) -> About | None:
    return next((about for about, pattern in _ABOUT.items() if pattern.search(words)), None)
