"""What a question leaves unsaid: the subject of a follow-up, and whether it means the user's box."""

from dataclasses import replace

from tools.text.questions.request import EDITS, Act, Part, Request
from tools.text.reports.reader import read_text

# The acts that "and the left?" or "what about an effusion?" can ask again.
_REPEATABLE: tuple[Act, ...] = (
    *("presence", "place", "location", "size", "count", "compare_sides", "change", "confidence", "why", "outline"),
    *("differential", "next_step", "urgency", "teach", "plain_language", "remove", "add"),
)


def in_context(request: Request, last: Part | None, has_box: bool) -> Request:
    """The request with each follow-up spelt out. `in_box` is then set wherever the box is the subject."""
    parts: list[Part] = []
    for part in request.parts:
        before = parts[-1] if parts else last
        if part.act == "follow_up":
            part = _again(part, before)
        elif part.refers_back and not parts and not part.findings and (in_history := _named_last(request.history)):
            part = replace(part, findings=(in_history,))  # "We drained the effusion. Is it still there?"
        elif part.refers_back and before and not part.findings:
            part = _about_the_same(part, before)
        placed = part.side or part.zone or part.regions
        parts.append(replace(part, in_box=part.in_box or (part.points and has_box and not placed)))
    return replace(request, parts=tuple(parts))


def _named_last(history: str) -> str | None:
    read = read_text(history)
    named = [*read.history, *(observation.finding for observation in read.observations if observation.asserted)]
    named = named or list(read.named)  # "I can't see the mass. Where is it?"
    return named[-1] if named else None


def _about_the_same(part: Part, before: Part) -> Part:
    if part.points and not before.findings:
        return part
    return replace(part, findings=before.findings, side=part.side or before.side, syndrome=before.syndrome)


def _again(part: Part, before: Part | None) -> Part:
    if part.not_assessed and not part.findings:
        return replace(part, act="not_assessed")
    if part.syndrome:
        return replace(part, act="syndrome", form=before.form if before else "open")
    names_anatomy = bool(part.regions) and not part.findings
    if before is None or before.act not in _REPEATABLE or (names_anatomy and before.act not in ("place", "outline")):
        return replace(part, act="presence" if part.findings else "place")
    if part.findings and before.act in ("place", "outline"):
        return replace(part, act="presence")
    return replace(
        before,
        text=part.text,
        findings=part.findings or before.findings,
        side=part.side or (None if part.findings else before.side),
        zone=part.zone or (None if part.findings or part.regions else before.zone),
        regions=part.regions or before.regions,
        not_assessed=part.not_assessed,
        asks_normal=before.asks_normal and not part.findings,
        in_box=part.in_box,
        points=part.points,
        unsure=before.act in EDITS,  # it doesn't ask for an edit in so many words, so one is offered
    )
