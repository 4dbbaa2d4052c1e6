"""What a question leaves unsaid: the subject of a follow-up, which film it is about, and whether it means the box."""

import re
from dataclasses import replace

from agents.aura.plans.devices import MOVED, devices_named
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Side
from tools.findings.vocabulary import same_family
from tools.reporting.not_assessed import unassessed_in
from tools.text.names import find_names
from tools.text.questions.details import asks_to_exclude, tests_in
from tools.text.questions.request import EDITS, NO_IMAGING, OF_A_FILM, Act, Part, Request
from tools.text.reports.reader import read_text
from tools.text.spelling import normalise

# The acts that "and the left?" or "what about an effusion?" can ask again.
_REPEATABLE: tuple[Act, ...] = (
    *("presence", "place", "location", "size", "count", "compare_sides", "change", "confidence", "why", "outline"),
    *("differential", "next_step", "urgency", "teach", "plain_language", "remove", "add"),
)
# With a box selected, "this" in one of these is what is in it.
_OF_A_SHADOW: tuple[Act, ...] = ("urgency", "size", "differential", "mimic", "add", "place")
_POINTING = re.compile(r"\b(?:this|that|here)\b(?! (?:film|x-?ray|cxr|image|patient|picture))", re.IGNORECASE)
_THEM = re.compile(r"\b(?:they|them|those|none|n?either|moved?|i mean)\b", re.IGNORECASE)
_WRITE_IT = re.compile(
    r"\b(?:draft|write|do|word) (?:it|that|one|that one)(?: up| out| for me| then| pl\w+)*\W*$", re.I
)
_HAS_DRAWN = re.compile(r"\b(?:drawn|drew|box\w*|square|circled|ringed|marked|highlighted|selected)\b", re.IGNORECASE)
_ONE = re.compile(r"\ban? (?:\w+ ){1,3}one\b", re.IGNORECASE)
_IT = re.compile(r"\b(?:it|that)\b", re.IGNORECASE)
_WAS_IT_IN = re.compile(
    r"\b(?:was|were|did)\b.*\b(?:(?:drain|tube|line|port)s? (?:there|in|present)|already|have an?)\b", re.I
)
_THAT_FILM = re.compile(
    r"\b(?:that|the other) (?:film|x-?ray|cxr)\b|\b(?:did|was|were|had)\b.*\b(?:that|the other) one\b", re.IGNORECASE
)
_INSTEAD = re.compile(r"\b(?:instead|now|too|as well|another|also)\b", re.IGNORECASE)
_OF_THE_FILM = re.compile(
    r"\b(?:films?|x-?rays?|cxr|lungs?|chest|anything|what|how|update|thoughts|read)\b", re.IGNORECASE
)
# After one of these, "is it new?" is of all that was found.
_OF_IT_ALL: tuple[Act, ...] = ("overview", "report", "summary", "handover", "plain_language")
OPPOSITE: dict[Side | None, Side] = {"left": "right", "right": "left"}


def in_context(request: Request, last: Part | None, has_box: bool, edited: str | None = None) -> Request:
    """Spells out each follow-up, and sets `in_box` and `subject`. `edited` is the finding of an edit that is open."""
    parts: list[Part] = []
    drawn = has_box and bool(_HAS_DRAWN.search(request.history))
    for part in request.parts:
        before, leans = parts[-1] if parts else last, part.act == "follow_up" or part.refers_back
        if _is_of_something_unread(part, request.history) and not parts:  # "the NG is in. OK to use?"
            part = Part("not_assessed", part.text, topic=request.history, excludes=part.act == "limits")
        elif before and before.act == "not_assessed" and _is_of_the_same_unread(part):
            excludes = part.act in ("limits", "confidence") or part.excludes
            topic = before.topic or before.text
            part = replace(before, text=part.text, topic=topic, form="open", subject=part.subject, excludes=excludes)
            part = replace(part, not_assessed=()) if MOVED.search(part.text) else part
        elif part.act in ("not_assessed", "unknown") and _names_nothing(part) and (meant := _meant(request, before)):
            part = replace(part, act="presence", findings=meant, form="open")  # "do you agree?", "is there one here?"
        elif before and before.act == "teach" and part.act == "not_assessed" and _names_nothing(part):
            part = replace(part, topic=before.text)  # "what are Kerley lines, and does this have them?"
        elif part.act == "change" and not part.findings and _WAS_IT_IN.search(part.text) and devices_named(part.text):
            part = Part("not_assessed", part.text, subject="prior")
        elif part.act in ("treatment", "clinical", "urgency") and _IT.search(part.text) and not part.decision:
            part = replace(part, topic=request.history)  # "she has saline running. Should I stop it?"
        elif before and before.act == "place" and part.act == "confidence" and not (part.findings or before.in_box):
            part = replace(part, refers_back=False, regions=before.regions, side=before.side)
        elif before and before.findings and part.act in ("place", "not_assessed") and _ONE.search(part.text):
            part = replace(
                part, act="presence", findings=before.findings, form="open", not_assessed=()
            )  # "a tiny one?"
        elif before and before.act in _OF_IT_ALL and part.act == "change" and not part.findings and not part.in_box:
            part = replace(part, refers_back=False, of_all_shown=part.refers_back and part.change in ("new", "old"))
        elif before and before.findings and part.act == "change" and _is_clipped(part):  # "Big heart?" "Always been?"
            part = replace(_about_the_same(part, before), refers_back=False)
        elif before and before.act == "quality" and part.act == "why" and not part.findings:
            part = Part("teach", f"how can you tell {before.text}")
        elif part.act == "add" and part.findings and edited is not None:
            part = replace(part, unsure=part.unsure and not _INSTEAD.search(part.text))
        elif part.act == "follow_up":
            part = _again(part, before)
        elif before and before.act == "ratio" and part.act in ("change", "size") and not part.findings:
            part = replace(part, findings=("cardiomegaly",), refers_back=False)
        elif before and before.act in ("next_step", "urgency", "clinical") and _asks_for_its_form(part):
            named = before.tests or tests_in(normalise(before.text))
            part = Part("imaging_request", part.text, tests=tuple(test for test in named if test not in NO_IMAGING))
        elif before and before.act == "teach" and part.act == "place" and not (part.regions or part.side or has_box):
            act: Act = "ratio" if re.search(r"ratio|ctr", before.text, re.IGNORECASE) else "presence"
            part = replace(part, act=act, findings=before.findings, form="open")  # "and what is it here?"
        elif before and before.act == "place" and part.act == "presence" and part.subject and not part.findings:
            part = replace(before, text=part.text, subject=part.subject, form="open")  # "and were they before?"
        elif part.refers_back and not parts and not part.findings and (in_history := _named_last(request.history)):
            part = replace(part, findings=(in_history,))  # "We drained the effusion. Is it still there?"
        elif part.refers_back and before and not part.findings:
            part = _about_the_same(part, before)
        if part.other_side and before and before.side in OPPOSITE:
            part = replace(part, side=OPPOSITE[before.side], other_side=False)
        part = replace(part, in_box=part.in_box or (has_box and _means_the_box(part, before, leans, drawn)))
        if part.act in OF_A_FILM or part.act == "change":
            part = _with_its_film(part, before, leans, edited)
        elif part.edits:
            edited = next(iter(part.findings), "")
        elif part.act == "original":
            edited = None
        parts.append(part)
    return replace(request, parts=tuple(parts))


def _names_nothing(part: Part) -> bool:
    return not (part.names_something or part.side or unassessed_in(part.text) or devices_named(part.text))


def _is_of_something_unread(part: Part, history: str) -> bool:
    """Whether a question with no subject is about a tube, or something else that no tool reads, in its history."""
    if not (_names_nothing(part) and (unassessed_in(history) or devices_named(history))):
        return False
    if part.act in ("overview", "place", "presence", "location"):  # "still fine?", "where is it?"
        return not (_OF_THE_FILM.search(part.text) or _named_last(history) in FINDINGS or part.subject)
    return part.act in ("not_assessed", "unknown", "follow_up") or (part.act == "limits" and part.refers_back)


def _is_of_the_same_unread(part: Part) -> bool:
    """After "any tubes?", "have they moved?" isn't about the lungs."""
    if part.act == "not_assessed":
        somewhere = part.regions and re.search(r"\b(?:it|they)\b", part.text)  # "could it be in the lung?"
        return not (
            unassessed_in(part.text) or replace(part, regions=() if somewhere else part.regions).names_something
        )
    if part.names_something or unassessed_in(part.text):
        return False
    if part.act in ("limits", "confidence"):
        return part.refers_back or asks_to_exclude(normalise(part.text))
    if part.act in ("follow_up", "unknown"):
        return not part.side and bool(part.subject or _THEM.search(part.text))
    if part.act in ("size", "location"):
        return part.refers_back
    return part.act in ("change", "presence", "place", "count") and bool(_THEM.search(part.text))


def _meant(request: Request, before: Part | None) -> tuple[str, ...]:
    """The finding that the message's history names, or that has just been taught."""
    if (named := _named_last(request.history)) and named in FINDINGS:
        return (named,)
    taught = find_names(normalise(before.text)) if before and before.act == "teach" else ()
    unread = before and unassessed_in(before.text)
    return tuple(name.finding for name in taught if name.finding in FINDINGS and not unread)[:1]


def _is_clipped(part: Part) -> bool:
    whole = re.search(r"\b(?:any|some|no|every)\w*|\b(?:what|overall|film)", part.text, re.IGNORECASE)
    return part.change in ("new", "old") and not (part.names_something or part.side or whole)


def _asks_for_its_form(part: Part) -> bool:
    """After "does he need a CT?", "draft it" means the request."""
    unnamed = part.act in ("report", "summary", "handover", "imaging_request") and not part.tests
    return unnamed and (part.act == "imaging_request" or bool(_WRITE_IT.search(part.text)))


def _means_the_box(part: Part, before: Part | None, leans: bool, drawn: bool) -> bool:
    """`drawn` tells whether the rest of the message speaks of the box."""
    if (
        part.outside_box
        or part.side
        or part.zone
        or part.regions
        or part.other_side
        or part.act in ("limits", "clinical")
    ):
        return False
    unnamed = not part.findings or part.act == "add"
    pointing = _POINTING.search(part.text) and not _THEM.search(part.text)
    points = part.points or (part.act in _OF_A_SHADOW and unnamed and bool(pointing))
    points = points or (drawn and part.act in (*_OF_A_SHADOW, "presence", "overview", "confidence"))
    points = points or bool(_HAS_DRAWN.search(part.text) and part.act in ("place", "overview", "presence", "mimic"))
    goes_on = (
        leans or part.act in ("place", "mimic") or (part.act == "overview" and part.text.rstrip("?").endswith("there"))
    )
    was_in_it = before is not None and before.in_box and not (before.edits or before.outside_box)
    return points or (goes_on and was_in_it and not (part.findings or _THEM.search(part.text)))


def _with_its_film(part: Part, before: Part | None, leans: bool, edited: str | None) -> Part:
    """While another film is in play, even the current one is named."""
    if part.subject:
        return part
    after_edit = edited is not None and before is not None and (before.edits or before.subject == "edit")
    if before and (before.act == "change" or before.subject == "prior") and _is_of_that_film(part):
        return replace(part, subject="prior")
    if part.act == "change":
        return replace(part, subject="edit") if after_edit and "score" in part.text.lower() else part
    if edited is not None and part.act not in ("report", "summary", "outline"):
        added = before is not None and before.act == "add" and any(same_family(edited, f) for f in part.findings)
        added &= part.act != "presence"  # "is there a mass?" is about the patient, and "how big is it?" isn't
        if part.in_box or (after_edit and (part.latest or added or (leans and before and before.act != "remove"))):
            return replace(part, subject="edit")
    if before and before.subject in ("prior", "lateral") and leans and not part.latest:
        return replace(part, subject="prior" if before.subject == "prior" else "current")
    in_play = edited is not None or (before is not None and before.subject == "prior")
    return replace(part, subject="current") if in_play and part.act not in ("report", "unknown") else part


def _is_of_that_film(part: Part) -> bool:
    """Once the prior has been spoken of, "that film" is the prior, and so is "that one" in the past tense."""
    return part.act in OF_A_FILM and not part.latest and bool(_THAT_FILM.search(part.text))


def _named_last(history: str) -> str | None:
    read = read_text(history)
    named = [*read.history, *(observation.finding for observation in read.observations if observation.asserted)]
    named = named or list(read.named)  # "I can't see the mass. Where is it?"
    return named[-1] if named else None


def _about_the_same(part: Part, before: Part) -> Part:
    if part.points and not before.findings:
        return part
    side = part.side or (None if part.other_side else before.side)
    return replace(part, findings=before.findings, side=side, syndrome=before.syndrome)


def _again(part: Part, before: Part | None) -> Part:
    if part.not_assessed and not part.findings:
        return replace(part, act="not_assessed")
    if part.syndrome:
        return replace(part, act="syndrome", form="open")
    names_something = part.findings or part.regions or part.side or part.zone or part.other_side or part.in_box
    if not (names_something or part.points) and (part.subject or part.latest):  # "and on the prior?"
        if before is None or before.act not in OF_A_FILM or before.act in ("report", "unknown"):
            findings = before.findings if before else ()
            return replace(part, act="presence" if findings else "overview", findings=findings, form="open")
        return replace(before, text=part.text, subject=part.subject, latest=part.latest)
    if not (names_something or part.points or (part.size and before and before.edits)):
        return replace(part, act="unknown" if "?" in part.text else "history")
    names_anatomy = bool(part.regions) and not part.findings
    if before is None or before.act not in _REPEATABLE or (names_anatomy and before.act not in ("place", "outline")):
        return replace(part, act="presence" if part.findings else "place", form="open")
    if part.findings and before.act in ("place", "outline"):
        return replace(part, act="presence", form="open")
    return replace(
        before,
        text=part.text,
        findings=part.findings or before.findings,
        side=part.side or (None if part.findings or part.other_side else before.side),
        zone=part.zone or (None if part.findings or part.regions else before.zone),
        regions=part.regions or before.regions,
        not_assessed=part.not_assessed,
        # "Is the heart normal?" "And the effusion?" doesn't say what a yes would mean.
        form="open" if part.findings and before.asks_normal else before.form,
        asks_normal=before.asks_normal and not part.findings,
        other_side=part.other_side,
        in_box=part.in_box,
        points=part.points,
        subject=part.subject,
        latest=part.latest,
        tests=(),
        size=part.size or before.size,
        unsure=before.act in EDITS,  # it doesn't ask for an edit in so many words, so one is offered
    )
