"""The built-in planner: it stands in for a language model, choosing each step from the Request and the last result."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from agents.aura.answer import Answer, Paragraph, Verdict, paragraph
from agents.aura.context import OPPOSITE
from agents.aura.plans import (
    advice,
    detail,
    devices,
    edits,
    films,
    general,
    limits,
    next_steps,
    patient,
    presence,
    study,
    why,
)
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, Steps
from agents.aura.red_flags import ADVISING, with_red_flags
from agents.aura.region_tools import RegionTools
from agents.aura.toolbox import Toolbox
from agents.aura.urgent import with_urgent_findings
from agents.aura.workspace import FILM
from tools.film.geometry import SIDES
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import acute_concerns
from tools.text.questions.films import films_named
from tools.text.questions.request import EDITS, Act, Part, Request
from tools.text.spelling import normalise

MOST_PARTS = 6
_ORIENTATION = re.compile(
    r"\b(?:way a?round|mirror\w*|flipped|reversed|back to front|backwards|dextrocardia|situs)\b", re.IGNORECASE
)
_WHITE_OUT = re.compile(r"white-? ?out|(?:opaque|white) hemithorax", re.IGNORECASE)

PLANS: dict[Act, Callable[[Part, Inquiry], Plan]] = {
    "overview": presence.overview,
    "presence": presence.presence,
    "place": presence.place,
    "syndrome": presence.syndrome,
    "location": detail.location,
    "size": detail.size,
    "count": detail.count,
    "compare_sides": detail.compare_sides,
    "ratio": detail.ratio,
    "confidence": detail.confidence,
    "why": why.why,
    "outline": detail.outline,
    "change": study.change,
    "quality": study.quality,
    "urgency": advice.urgency,
    "tension": advice.tension,
    "differential": advice.differential,
    "next_step": next_steps.next_step,
    "treatment": next_steps.treatment,
    "plain_language": advice.plain_language,
    "teach": advice.teach,
    "report": general.report,
    "summary": general.summary,
    "not_assessed": general.not_assessed,
    "thanks": general.thanks,
    "help": general.introduction,
    "unknown": general.unknown,
    "follow_up": general.unknown,  # `in_context` has turned every one into another act
    "remove": edits.remove,
    "add": edits.add,
    "show_withheld": edits.show_withheld,
    "variation": edits.variation,
    "difference": edits.difference,
    "images": edits.images,
    "original": films.original,
    "candidates": films.candidates,
    "sign": why.why,
    "mimic": study.mimic,
    "explains": patient.explains,
    "handover": patient.handover,
    "imaging_request": patient.imaging_request,
    "recall": patient.recall,
    "history": patient.history,
    "limits": limits.limits,
    "watch_for": limits.watch_for,
    "clinical": limits.clinical,
    "about_edit": films.about_edit,
}
_PAPERWORK: tuple[Act, ...] = ("report", "summary", "handover", "imaging_request")
# What each act has to say of a box in which nothing is placed.
_OF_AN_EMPTY_BOX: dict[Act, str] = {
    "urgency": "So I see nothing urgent there. If you do see something, have a senior look.",
    "differential": "So I have no differential for it. Vessels and crossing ribs often look like a shadow.",
    "next_step": "If you still see something there, compare with an earlier film or ask a radiologist.",
    "why": "Nothing there resembles a finding that I know. If you see a faint shadow, have a radiologist look.",
    "confidence": "I can miss a small or faint shadow, so if you still see one, have a radiologist look.",
    "mimic": "So it may well be normal structures overlapping, though I can miss a faint shadow.",
}


def plan_answer(request: Request, inquiry: Inquiry) -> Steps[Answer]:
    parts = [part for part in request.parts if part.act != "thanks"] or list(request.parts)
    answered, skipped = parts[:MOST_PARTS], parts[MOST_PARTS:]
    said: list[Paragraph] = []
    verdicts: set[Verdict | None] = set()
    for part in answered:
        paragraphs = yield from films.about_its_film(partial(_answer_part, alone=len(parts) == 1), part, inquiry)
        inquiry.has_edit |= part.edits
        said += _with_notes(paragraphs, part, inquiry)
        if part.closed:
            verdicts.add(next((each.verdict for each in paragraphs if each.verdict), None))
        claims = [claim for each in paragraphs for claim in each.claims if claim.asserted]
        # A passing doubt doesn't take the conversation away from a finding.
        if subject := part.findings or [c.finding for c in claims if c.state == "present" or not inquiry.focus]:
            inquiry.focus = subject[0]
    if inquiry.readable and all(part.act in ("overview", "place") for part in parts):
        with suppress(GaveUpError):
            said += yield from patient.beside_the_news(inquiry)
    if not any(part.act in (*_PAPERWORK, "history") for part in parts):
        told = paragraph(*inquiry.notes_on(Part("history", inquiry.aside)))
        said.insert(0 if parts[0].act in ("clinical", "explains") else len(said), told)
    if "lateral" in films_named(normalise(inquiry.aside)) and all(part.subject != "lateral" for part in parts):
        said.append(paragraph("I don't read the lateral, so all of this is from the frontal film."))
    if request.question_back and any(p.unsure and p.act not in EDITS and not inquiry.notes_on(p) for p in answered):
        said.append(paragraph(request.question_back, tone="aside"))
    if skipped:
        left = "; ".join(f'"{part.text}"' for part in skipped)
        said.append(paragraph(f"I take {MOST_PARTS} questions at a time, so I skipped: {left}."))
    # Where two yes-or-no parts get different answers, no one word is the answer.
    return Answer(_tidied(said), verdicts.pop() if len(verdicts) == 1 else None, tuple(inquiry.offers))


def _with_notes(said: list[Paragraph], part: Part, inquiry: Inquiry) -> list[Paragraph]:
    """A note on the very thing that was asked comes before a plan's general answer, and after a reading."""
    if part.act in (*_PAPERWORK, *EDITS) or not (notes := inquiry.notes_on(part)):
        return said
    at = 0 if part.unsure or part.act in ("clinical", "teach", "unknown", "next_step", "explains", "limits") else 1
    return [*said[:at], paragraph(*notes), *said[at:]]


def whole_answer(request: Request, inquiry: Inquiry) -> Steps[Answer]:
    answer = yield from plan_answer(request, inquiry)
    return (yield from add_urgent(answer, request, inquiry))


def add_urgent(answer: Answer, request: Request, inquiry: Inquiry) -> Steps[Answer]:
    """Adds what must be said whatever was asked: alerts, urgent findings and the history's red flags."""
    if not inquiry.readable or (all(part.act == "thanks" for part in request.parts) and not inquiry.news.concerns):
        return answer
    with suppress(GaveUpError):
        reading = yield from inquiry.read()
        said = with_red_flags(answer.paragraphs, request.parts, reading, inquiry.history, inquiry.news)
        # A report's recommendations say what to do about each finding.
        advised = {o.finding for o in reading.called if finding_of(o.finding).urgency != "emergency"}
        advising = any(part.act in ADVISING for part in request.parts) or acute_concerns(inquiry.news)
        named = {claim.finding for each in said if each.of == FILM for claim in each.claims}
        said = with_urgent_findings(said, reading, inquiry.told | (advised & named if advising else set()))
        for urgent in (claim for each in said if each.tone == "urgent" for claim in each.claims):
            yield from inquiry.mark(urgent)
        return replace(answer, paragraphs=_asides_last(said))
    return answer


def rehearse(steps: Steps[Answer], toolbox: Toolbox) -> Answer:
    """Follows a plan out of sight: no step is shown, and nothing is drawn."""
    try:
        move = next(steps)
        while True:
            move = steps.send(toolbox.peek(move.tool, **move.arguments))
    except StopIteration as finished:
        return finished.value


def _answer_part(part: Part, inquiry: Inquiry, alone: bool) -> Plan:
    plan = PLANS[part.act]
    if part.unsure and part.act in EDITS:
        plan = edits.offer
    elif part.act == "unknown" and not (alone or inquiry.notes_on(part)):
        return [paragraph(f'I didn\'t understand "{part.text}", so I skipped it.')]
    elif part.act == "presence" and part.findings and not inquiry.has_film:
        return [paragraph("No film is open, so this is general."), *(yield from advice.teach(part, inquiry))]
    said: list[Paragraph] = []
    try:
        if inquiry.readable and part.act not in ("thanks", "help", "recall", *EDITS):
            yield from inquiry.read()  # the notes depend on it
        doubtful = part.act in ("unknown", "teach") or (part.unsure and not (part.findings or part.act in EDITS))
        if doubtful and inquiry.notes_on(part):
            plan = limits.clinical
        if inquiry.readable and part.act not in ("teach", "thanks", "help", "history", "handover", "recall"):
            if _needs_sides(part) and not (yield from inquiry.read()).sides_known:
                return [paragraph("I can't answer for a side until you have flipped the film or confirmed it.")]
            if part.act not in EDITS and _ORIENTATION.search(part.text):
                return (yield from study.orientation(inquiry))
            if part.act in ("presence", "place", "not_assessed") and _WHITE_OUT.search(part.text):
                return (yield from study.white_out(inquiry))
            if is_about_devices(part):
                said = yield from devices.devices(part, inquiry)
                part = replace(devices.without_devices(part), topic="")
                if not (part.findings or part.not_assessed):
                    return said
            if part.other_side and part.act not in EDITS:
                part = yield from _on_the_other_side(part, inquiry)
                plan = PLANS[part.act]
            if part.in_box and part.act in (*_OF_AN_EMPTY_BOX, "change") and not part.findings:
                look = yield from inquiry.once("See what the models place in your box.", RegionTools.inspect_box)
                if not look.findings and part.act != "change":
                    return [paragraph(*look.paragraphs[0].lines, _OF_AN_EMPTY_BOX[part.act] if look.assessed else "")]
                part = replace(part, findings=tuple(look.findings), in_box=False, refers_back=False)
        said += yield from plan(part, inquiry)
    except GaveUpError as reason:
        said = [paragraph(str(reason))]
    if part.not_assessed and part.act not in ("not_assessed", "add", "limits"):
        said += yield from general.unread(part, inquiry)
    return said


def _on_the_other_side(part: Part, inquiry: Inquiry) -> Steps[Part]:
    """The side opposite to what was last spoken of. Where that has none, or both, the part is about both lungs."""
    subjects = yield from inquiry.subjects(replace(part, refers_back=True))
    side = next((OPPOSITE[found.side] for found in subjects if found.side in OPPOSITE), None)
    if side is None and part.findings:
        return replace(part, act="presence", form="open")
    form = part.form if part.act in ("place", "overview") else "open"
    return replace(part, act="place", side=side, findings=(), form=form)


def _needs_sides(part: Part) -> bool:
    sided = part.side in SIDES and not _ORIENTATION.search(part.text)
    return sided or part.other_side or part.act in ("compare_sides", "add")


def is_about_devices(part: Part) -> bool:
    """A device that is only mentioned, as in "a pneumothorax after the line?", isn't what is asked about."""
    if part.act == "change" and not part.findings:  # "is it smaller since the drain?"
        return bool(devices.devices_named(part.text) and devices.MOVED.search(part.text))
    if part.act in ("not_assessed", "unknown", "count", "location") and not part.findings:
        return bool(devices.devices_named(part.wording))
    return part.act not in EDITS and part != devices.without_devices(part)


def _tidied(said: list[Paragraph]) -> tuple[Paragraph, ...]:
    """Drops each line that was said before, but for each part's yes or no."""
    seen: set[tuple[str, str]] = set()
    tidy = []
    for each in said:
        lead = each.lines[:1] if each.verdict else ()
        fresh = [line for line in each.lines[len(lead) :] if (each.of, line.text) not in seen or each.tone == "quoted"]
        seen |= {(each.of, line.text) for line in fresh}
        fresh = fresh or list(each.lines[1:2] if lead else ())
        if fresh:
            tidy.append(replace(each, lines=(*lead, *fresh)))
    return _asides_last(tidy)


def _asides_last(said: list[Paragraph]) -> tuple[Paragraph, ...]:
    return tuple(sorted(said, key=lambda each: each.tone == "aside"))
