"""Reads a question into a Request. A trained tagger says what is asked; the answers come from the film."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from tools.text.names import find_names
from tools.text.places import zone_in
from tools.text.questions import details
from tools.text.questions.acts import odds_of_acts, odds_of_telling
from tools.text.questions.clarification import is_doubtful_edit, question_back
from tools.text.questions.history import History, may_ask, read_history
from tools.text.questions.refining import refined
from tools.text.questions.request import EDITS, Act, Form, Part, Request
from tools.text.questions.sense import is_plainly_put
from tools.text.questions.subjects import Subjects, subjects_of
from tools.text.questions.tagging import Word, cut, likeliest, odds, tag
from tools.text.regions import regions_in
from tools.text.spelling import any_of, normalise

SURE_FROM, EDIT_SURE_FROM = 0.5, 0.8  # the act's probability
SENSE_SURE_FROM, STATED_BELOW = 0.6, 0.6
TELLS_FROM, ASKS_BELOW = 0.9, 0.1  # the linear classifier's probability that a stretch is history
_SENSE = ("form", "polarity")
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
    *("add", "sign", "mimic", "limits"),
)
# These would give a verdict on the lungs, which is wrong if the question is about something else.
_ON_FINDINGS: tuple[Act, ...] = ("presence", "overview", "place", "syndrome", "location", "size", "count", "change")
_GET_A_VERDICT: tuple[Act, ...] = (*_ON_FINDINGS, "compare_sides", "ratio", "urgency")
_TAKE_NO_SUBJECT: tuple[Act, ...] = (
    "quality",
    "ratio",
    "thanks",
    "help",
    "unknown",
    "images",
    "difference",
    "tension",
    "original",
    "candidates",
    "recall",
    "about_edit",
    "watch_for",
)
_MAY_NAME_ANYTHING: tuple[Act, ...] = (
    *("next_step", "treatment", "teach", "outline", "mimic", "explains", "handover", "imaging_request", "sign"),
    *("clinical", "summary", "plain_language", "report", "urgency"),
)
_OF_NO_PATIENT = any_of(
    r"simulate|erase|edit out|version with(?:out)?|side by side|(?:would|will) (?:it|this) look like with(?:out)?"
)
_TO_INCLUDE = re.compile(r"(?:and |also )*(?:mention|include|put in|say)\b", re.IGNORECASE)
_PASSED_ON = re.compile(
    r"\b(?:asking|asks|wants to know) (?:if|whether|when) (?:he|she) can\b.*|\bwants an? (?:scan|ct)\b"
)
_TO_MENTION = re.compile(r"\bmention (?:that )?(?:I )?(?!the \w+$|the history|what)(.+)", re.IGNORECASE)
_PRONOUN = any_of(
    r"it|its|that|them|they|these|those|one|the (?:lesion|opacity|shadow|abnormality|finding|thing|density)"
)
_STILL_THERE = any_of(r"still|left|remaining|gone|back|resolved|cleared|there (?:one|any)\W*$|it (?:there|real|on)")
_OF_ALL = any_of(r"overall|whole|all|every\w*|which|those|findings|report|read|reading|normal|film")
_OF_THE_PATIENT = any_of(r"relax|anxiety|forget|home|safe to|lungs|film (?:is|was)|else|(?:he|she)(?:'?s| is)")
_THE_OTHER = any_of(r"(?<!than )(?<!to )the (?:other|opposite) (?:side|lung|base|hemithorax)")
_WHOLE_FILM = any_of(r"normal\w*|healthy|clean|clear|heal|all|every\w*")


def read_request(question: str, edited: bool = False) -> Request:
    """Never raises. `edited` tells whether the conversation has had an edit, which a question could then be about."""
    plain = normalise(question).strip()
    if _SEE_IT_ANYWAY.fullmatch(plain):
        return Request(question, (Part("show_withheld", question.strip()),))
    for act, pattern in _BARE_FOLLOW_UPS.items():
        if pattern.fullmatch(plain):
            return Request(question, (Part(act, question.strip(), refers_back=True),))
    asking, telling = _with_lost_questions(*cut(tag(question)))
    asking, telling = _without_statements(question, asking, telling)
    told = [_text(question, words) for words in telling if words]
    history = " ".join(told)
    parts = [
        each
        for text, words in _one_by_one(question, _joined(asking))
        for part in _parts(text, words, history, edited)
        for each in refined(part, history)
    ]
    if parts and (listed := [words for words in told[-1:] if _is_a_list_of_findings(words)]):
        parts.append(Part("presence", listed[0], subjects_of(listed[0], tag(listed[0])).findings))
        told.pop()
    if any(part.act in ("imaging_request", "handover", "report") for part in parts[:1]):
        asides = [part for part in parts[1:] if _TO_INCLUDE.match(part.text)]
        told += [wanted[1] for part in asides if (wanted := _TO_MENTION.search(part.text))]
        parts = [part for part in parts if part not in asides]
    if not parts and (wish := _PASSED_ON.search(plain)):
        parts = refined(Part("next_step" if details.tests_in(wish[0]) else "treatment", question.strip()), "")
    parts = _without_repeats(parts or [Part("history" if history else "unknown", question.strip())])
    general = all(part.act == "teach" for part in parts)
    patient = History() if general and not told else read_history(told, history if general else question)
    return Request(question, tuple(parts), history, question_back(parts), patient)


def _is_a_list_of_findings(words: str) -> bool:
    """As in "tube position, ptx, effusion", where the tagger takes the bare names for a history."""
    names = find_names(plain := normalise(words))
    return len(names) > 1 and len(re.findall(r"\w+", plain)) <= 2 * len(names) and "," in plain


def _with_lost_questions(
    asking: list[list[Word]], telling: list[list[Word]]
) -> tuple[list[list[Word]], list[list[Word]]]:
    """Takes a clause out of the history if it ends in a question mark, though the tagger saw no question."""
    kept = []
    for words in telling:
        start = done = 0
        for at, word in enumerate(words):
            leads = at + 1 < len(words) and words[at + 1].start == word.end  # as in "?sepsis"
            if (
                word.text == "?"
                and not leads
                and any(each.text.isalnum() or each.text == "#" for each in words[start:at])
            ):
                asking.append(words[start : at + 1])
                kept.append(words[done:start])
                done = at + 1
            if word.text == "?" or (word.text in ".,;:" and not _is_tag(words, at)):
                start = at + 1
        kept.append(words[done:])
    return sorted(asking, key=lambda words: words[0].start), kept


def _without_statements(
    question: str, asking: list[list[Word]], telling: list[list[Word]]
) -> tuple[list[list[Word]], list[list[Word]]]:
    """Moves a stretch to the history if nothing in it asks, and out of it if it plainly does."""

    def is_stated(words: list[Word]) -> bool:
        text = _text(question, words)
        doubtful = max(odds(words, "act").values()) < STATED_BELOW
        clinical = len(asking) > 1 and bool(read_history([], text).concerns)
        if (not may_ask(text) or (clinical and "?" not in text)) and odds_of_telling(text) >= TELLS_FROM:
            return True
        return len(words) > 2 and not may_ask(text) and (doubtful or clinical) and odds_of_telling(text) >= ASKS_BELOW

    stated = list(filter(is_stated, asking))
    told = sorted((words for words in (*telling, *stated) if words), key=lambda words: words[0].start)
    asking = [words for words in asking if not any(words is each for each in stated)]
    if told and not asking and odds_of_telling(_text(question, told[-1])) < ASKS_BELOW:  # "so he hasn't perforated"
        return told[-1:], told[:-1]
    return asking, told


def _is_tag(words: Sequence[Word], at: int) -> bool:
    """Whether one word and a question mark follow, as in ", right?"."""
    return [word.text for word in words[at + 2 : at + 3]] == ["?"]


def _text(question: str, words: Sequence[Word]) -> str:
    return question[words[0].start : words[-1].end].strip(",;:- ")


def _joined(stretches: list[list[Word]]) -> list[list[Word]]:
    """A lone "and" or "please" asks nothing: it belongs to its neighbour."""
    kept = [
        words
        for words in stretches
        if not re.fullmatch(r"(?:and|or|also|so|then|please|pls|\W)*", "".join(word.text.lower() for word in words))
    ]
    return kept or stretches


def _one_by_one(question: str, stretches: list[list[Word]]) -> Iterator[tuple[str, list[Word]]]:
    """Reads each question of "ptx? ctr?" alone, where the tagger has run them together."""
    for words in stretches:
        asked = re.findall(r"\w[^?]*\?(?=\s|$)", _text(question, words))
        if len(asked) > 1 and " ".join(asked) == _text(question, words):
            yield from ((text, tag(text)) for text in asked)
        else:
            yield question, words


def _parts(question: str, words: Sequence[Word], history: str, edited: bool) -> list[Part]:
    about, acts = subjects_of(question, words), odds_of_acts(_text(question, words), words, question, edited)
    first, second, *_ = acts
    if first in ("unknown", "help", "thanks") and (acts[first] < SURE_FROM or about.findings):
        first, second = next(act for act in acts if act not in ("unknown", "help", "thanks")), first
    act = _fitted(first, about, acts)
    part = _described(act, about, _text(question, words))
    form = cast(Form, likeliest(words, "form"))
    # A yes or a no in the wrong sense does harm, and a statement does none.
    if form == "yes_no" and min(acts[first], *(max(odds(words, head).values()) for head in _SENSE)) < SENSE_SURE_FROM:
        form = "open"
    part = replace(
        part,
        form=form,
        asks_normal=form == "yes_no" and likeliest(words, "polarity") == "normal",
        size=details.size_asked(about.rest)
        if act in ("presence", "add", "follow_up") or (act, form) == ("size", "yes_no")
        else None,
        confidence=acts[first],
        unsure=acts[first] < SURE_FROM and act == first,
        alternative=second,
    )
    if act == "quality" and part.closed and not part.views:
        sound = details.asks_if_sound(normalise(part.text))
        return [replace(part, form="open" if sound is None else form, asks_normal=bool(sound))]
    if part.closed and act in _GET_A_VERDICT and not is_plainly_put(part, normalise(part.text), about.unlabelled):
        part = replace(part, form="open", asks_normal=False)
    if act in EDITS:
        sure_from = SURE_FROM if _OF_NO_PATIENT.search(normalise(question)) else EDIT_SURE_FROM
        return [replace(part, unsure=acts[first] < sure_from or is_doubtful_edit(part, history))]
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
        return Part(act, text, aspects=details.aspects_in(normalise(text)), views=details.views_in(normalise(text)))
    if act in _TAKE_NO_SUBJECT:
        return Part(act, text, side=about.side)
    regions = regions_in(normalise(text) if act in ("outline", "place") else about.rest)
    findings = () if act == "outline" and regions and about.only_the_heart else about.findings
    in_box, points = "box" in about.labels, "points" in about.labels
    named = findings or about.syndromes or about.others or in_box
    pronoun = bool(_PRONOUN.search(about.rest))
    if act == "remove":
        refers_back = pronoun and not _WHOLE_FILM.search(about.rest)
    elif act == "limits":
        refers_back = not _OF_THE_PATIENT.search(about.rest)
    elif act == "confidence" and _OF_ALL.search(about.rest):
        refers_back = False
    else:
        refers_back = act in ("presence", *_NEED_A_SUBJECT) or (pronoun and act not in ("overview", "place"))
    return Part(
        act,
        text,
        findings,
        about.excluded,
        next(iter(about.syndromes), None),
        about.others if act not in _MAY_NAME_ANYTHING else (),
        about.side,
        zone_in(about.rest),
        regions,
        change=details.change_in(about.rest) if act == "change" else None,
        other_side="other_side" in about.labels or bool(_THE_OTHER.search(about.rest)),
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
        adds = (
            part.form == "either_or"
            or part.side
            or part.change
            or part.subject
            or part.tests
            or part.decision
            or part.other_side
        )
        if kept and kept[-1].act == part.act == "treatment" and not (kept[-1].decision and part.decision):
            last = kept.pop()
            kept.append(replace(part if part.decision else last, text=f"{last.text} {part.text}"))
        elif not (kept and kept[-1].act == part.act and part.refers_back and not adds):
            kept.append(part)
    if kept[0].act in ("report", "handover"):  # these say what wasn't looked at
        kept = [part for part in kept if part.act != "limits" or part.findings or part.not_assessed]
    return [part for part in kept if part.act != "help" or "?" in part.text or len(part.text.split()) > 3] or kept
