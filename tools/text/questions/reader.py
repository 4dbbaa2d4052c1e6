"""Reads a question into a Request. A trained tagger says what is asked; the answers come from the film."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from tools.text.places import zone_in
from tools.text.questions.clarification import is_doubtful_edit, question_back
from tools.text.questions.details import asks_if_sound, aspects_in, change_in, size_asked, views_in
from tools.text.questions.request import EDITS, Act, Form, Part, Request
from tools.text.questions.subjects import Subjects, subjects_of
from tools.text.questions.tagging import Word, cut, likeliest, odds, tag
from tools.text.regions import regions_in
from tools.text.spelling import any_of, normalise

SURE_FROM, EDIT_SURE_FROM = 0.5, 0.85  # the act's probability
_SEE_IT_ANYWAY = re.compile(
    r"(?:(?:yes|ok|okay|please|just|can you|can i|let me)\W+)*(?:show|see|display) (?:me )?"
    r"(?:(?:it|me|that|the \w+) (?:anyway|regardless|even so)|anyway|the (?:withheld|rejected|failed|nearest) \w+"
    r"(?: anyway)?)(?:\W+(?:please|thanks))?\W*"
)
# Follow-ups that are too short for the tagger to place.
_BARE_FOLLOW_UPS: dict[Act, re.Pattern[str]] = {
    "next_step": re.compile(r"(?:(?:ok|okay|so|and)\W+)*(?:what now|now what|so what|then what|what then)\W*"),
    "confidence": re.compile(r"(?:you |u )?(?:sure|really|certain|positive) ?\?+"),
}
# With no subject of their own, these acts are about the last one.
_NEED_A_SUBJECT: tuple[Act, ...] = (
    *("location", "size", "count", "compare_sides", "confidence", "why", "differential", "next_step", "treatment"),
    "add",
)
# These would give a verdict on the lungs, which is wrong if the question is about something else.
_ON_FINDINGS: tuple[Act, ...] = ("presence", "overview", "place", "syndrome", "location", "size", "count", "change")
_TAKE_NO_SUBJECT: tuple[Act, ...] = (
    "quality",
    "ratio",
    "thanks",
    "help",
    "unknown",
    "images",
    "difference",
    "tension",
)
_PRONOUN = any_of(r"it|its|that|them|they|one|the (?:lesion|opacity|shadow|abnormality|finding|thing|density)")
_STILL_THERE = any_of(r"still|left|remaining|gone|back|resolved|cleared|there (?:one|any)\W*$|it (?:there|real|on)")
_WHOLE_FILM = any_of(r"normal\w*|healthy|clean|clear|heal|all|every\w*")


def read_request(question: str) -> Request:
    """Takes time in proportion to the question's length, and never raises."""
    plain = normalise(question).strip()
    if _SEE_IT_ANYWAY.fullmatch(plain):
        return Request(question, (Part("show_withheld", question.strip()),))
    for act, pattern in _BARE_FOLLOW_UPS.items():
        if pattern.fullmatch(plain):
            return Request(question, (Part(act, question.strip(), refers_back=True),))
    asking, telling = cut(tag(question))
    if not asking and telling and "?" in question[telling[-1][0].start :]:
        asking = [_last_sentence(telling)]
    history = " ".join(_text(question, words) for words in telling if words)
    parts = [part for words in _joined(asking) for part in _parts(question, words, history)]
    if not parts:  # a history alone asks what the film shows
        parts = [Part("overview" if history else "unknown", question.strip())]
    parts = _without_repeats(parts)
    return Request(question, tuple(parts), history, question_back(parts))


def _text(question: str, words: Sequence[Word]) -> str:
    return question[words[0].start : words[-1].end].strip(",;:- ")


def _last_sentence(telling: list[list[Word]]) -> list[Word]:
    """Takes it out of the history: something was asked, though the tagger saw no question."""
    words = telling[-1]
    start = max((at + 1 for at, word in enumerate(words[:-2]) if word.text in ".,;:"), default=0)
    telling[-1] = words[:start]
    return words[start:]


def _joined(stretches: list[list[Word]]) -> list[list[Word]]:
    """A lone "and" or "please" asks nothing: it belongs to its neighbour."""
    kept = [
        words
        for words in stretches
        if not re.fullmatch(r"(?:and|or|also|so|then|please|pls|\W)*", "".join(word.text.lower() for word in words))
    ]
    return kept or stretches


def _parts(question: str, words: Sequence[Word], history: str) -> list[Part]:
    about, acts = subjects_of(question, words), cast(dict[Act, float], odds(words, "act"))
    first, second, *_ = acts
    if first in ("unknown", "help", "thanks") and (acts[first] < SURE_FROM or about.findings):
        first, second = next(act for act in acts if act not in ("unknown", "help", "thanks")), first
    act = _fitted(first, about, acts)
    part = _described(act, about, _text(question, words))
    form = cast(Form, likeliest(words, "form"))
    part = replace(
        part,
        form=form,
        asks_normal=form == "yes_no" and likeliest(words, "polarity") == "normal",
        size=size_asked(about.rest) if act in ("presence", "add") or (act, form) == ("size", "yes_no") else None,
        confidence=acts[first],
        unsure=acts[first] < SURE_FROM and act == first,
        alternative=second,
    )
    if act == "quality" and part.closed and not part.views:
        sound = asks_if_sound(normalise(part.text))
        return [replace(part, form="open" if sound is None else form, asks_normal=bool(sound))]
    if act in EDITS:
        return [replace(part, unsure=acts[first] < EDIT_SURE_FROM or is_doubtful_edit(part, history))]
    return _one_for_each_syndrome(part, about) if act in ("syndrome", "presence") else [part]


def _fitted(act: Act, about: Subjects, acts: dict[Act, float]) -> Act:
    """The act that goes with the subject. They are tagged apart, and the vocabulary may have changed the subject."""
    assessed = about.findings or about.syndromes
    if act in _ON_FINDINGS and about.others and not assessed:
        return "not_assessed"
    if act == "not_assessed" and assessed and not about.others:
        act = "presence"
    if act in ("presence", "syndrome") and assessed:
        return "syndrome" if about.syndromes else "presence"
    if act in ("presence", "syndrome") and not _STILL_THERE.search(about.rest):
        instead: tuple[Act, ...] = ("not_assessed", "overview", "place")
        return max(instead, key=acts.__getitem__)
    if act in ("overview", "place") and about.findings and not about.only_the_heart:
        return "presence"
    return act


def _described(act: Act, about: Subjects, text: str) -> Part:
    if act == "quality":
        return Part(act, text, aspects=aspects_in(normalise(text)), views=views_in(normalise(text)))
    if act in _TAKE_NO_SUBJECT:
        return Part(act, text, side=about.side)
    regions = regions_in(normalise(text) if act in ("outline", "place") else about.rest)
    findings = () if act == "outline" and regions and about.only_the_heart else about.findings
    in_box, points = "box" in about.labels, "points" in about.labels
    named = findings or about.syndromes or about.others or in_box
    pronoun = bool(_PRONOUN.search(about.rest))
    if act == "remove":
        refers_back = pronoun and not _WHOLE_FILM.search(about.rest)
    else:
        refers_back = act in ("presence", *_NEED_A_SUBJECT) or (pronoun and act not in ("overview", "place"))
    return Part(
        act,
        text,
        findings,
        about.excluded,
        next(iter(about.syndromes), None),
        about.others if act not in ("next_step", "treatment", "teach", "outline") else (),
        about.side,
        zone_in(about.rest),
        regions,
        change=change_in(about.rest) if act == "change" else None,
        other_side="other_side" in about.labels,
        in_box=in_box,
        points=points,
        refers_back=refers_back and not named,
    )


def _one_for_each_syndrome(part: Part, about: Subjects) -> list[Part]:
    """ "Failure or pneumonia?" weighs each in turn."""
    if not about.syndromes:
        return [part]
    each = replace(part, form="open") if part.form == "either_or" else part
    parts = [replace(each, syndrome=syndrome, findings=()) for syndrome in about.syndromes]
    if part.findings and (part.form == "either_or" or re.search(r"\b(?:or|and|versus)\b|[,/]", about.rest)):
        parts.append(replace(each, act="presence", syndrome=None))
    return parts


def _without_repeats(parts: Sequence[Part]) -> list[Part]:
    """Drops a part that only says the last one again, as "..., is it?" does, and a greeting before a question."""
    kept: list[Part] = []
    for part in parts:
        if not (kept and kept[-1].act == part.act and part.refers_back and not (part.side or part.change)):
            kept.append(part)
    return [part for part in kept if part.act != "help" or "?" in part.text or len(part.text.split()) > 3] or kept
