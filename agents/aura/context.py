"""What a question leaves unsaid: the subject of a follow-up, which film it is about, and whether it means the box."""

import re
from dataclasses import replace

from tools.findings.observation import Side
from tools.findings.vocabulary import same_family
from tools.reporting.not_assessed import unassessed_in
from tools.text.questions.request import EDITS, OF_A_FILM, Act, Part, Request
from tools.text.reports.reader import read_text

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
OPPOSITE: dict[Side | None, Side] = {"left": "right", "right": "left"}


def in_context(request: Request, last: Part | None, has_box: bool, edited: str | None = None) -> Request:
    """Spells out each follow-up, and sets `in_box` and `subject`. `edited` is the finding of an edit that is open."""
    parts: list[Part] = []
    for part in request.parts:
        before, leans = parts[-1] if parts else last, part.act == "follow_up" or part.refers_back
        if before and before.act == "not_assessed" and _is_of_the_same_unread(part):
            part = replace(before, text=f"{part.text} ({before.text})", form="open", subject=part.subject)
        elif part.act == "follow_up":
            part = _again(part, before)
        elif before and before.act == "ratio" and part.act in ("change", "size") and not part.findings:
            part = replace(part, findings=("cardiomegaly",), refers_back=False)
        elif before and before.act == "next_step" and _asks_for_its_form(part):
            part = Part("imaging_request", part.text, tests=before.tests)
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
        part = replace(part, in_box=part.in_box or (has_box and _means_the_box(part, before, leans)))
        if part.act in OF_A_FILM or part.act == "change":
            part = _with_its_film(part, before, leans, edited)
        elif part.edits:
            edited = next(iter(part.findings), "")
        elif part.act == "original":
            edited = None
        parts.append(part)
    return replace(request, parts=tuple(parts))


def _is_of_the_same_unread(part: Part) -> bool:
    """After "any tubes?", "have they moved?" isn't about the lungs."""
    named = part.findings or part.regions or part.zone or part.in_box or part.syndrome
    if part.act in ("follow_up", "unknown", "limits") and not (named or part.not_assessed or part.side):
        return not unassessed_in(part.text) and bool(part.subject or _THEM.search(part.text))
    if named or (part.not_assessed and part.act == "not_assessed"):
        return False
    if part.act == "not_assessed" or (part.act in ("size", "location") and part.refers_back):
        return not unassessed_in(part.text)
    return part.act in ("change", "presence", "place", "count") and bool(_THEM.search(part.text))


def _asks_for_its_form(part: Part) -> bool:
    """After "does he need a CT?", "draft it" means the request."""
    unnamed = part.act in ("report", "summary", "handover", "imaging_request") and not part.tests
    return unnamed and (part.act == "imaging_request" or bool(_WRITE_IT.search(part.text)))


def _means_the_box(part: Part, before: Part | None, leans: bool) -> bool:
    if part.side or part.zone or part.regions or part.other_side or part.act in ("limits", "clinical"):
        return False
    unnamed = not part.findings or part.act == "add"
    points = part.points or (part.act in _OF_A_SHADOW and unnamed and bool(_POINTING.search(part.text)))
    goes_on = leans or part.act in ("place", "mimic")
    was_in_it = before is not None and before.in_box and not (before.edits or before.outside_box)
    return points or (goes_on and was_in_it and not part.findings)


def _with_its_film(part: Part, before: Part | None, leans: bool, edited: str | None) -> Part:
    """While another film is in play, even the current one is named."""
    if part.subject:
        return part
    after_edit = edited is not None and before is not None and (before.edits or before.subject == "edit")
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
