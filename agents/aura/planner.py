"""The built-in planner: it stands in for a language model, choosing each step from the Request and the last result."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from agents.aura.answer import Answer, Paragraph, Verdict, paragraph
from agents.aura.plans import advice, detail, devices, edits, general, presence, study
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, Steps
from agents.aura.toolbox import Toolbox
from agents.aura.urgent import with_urgent_findings
from tools.film.geometry import SIDES
from tools.text.questions.request import EDITS, Act, Part, Request

MOST_PARTS = 4
_ORIENTATION = re.compile(
    r"\b(?:way a?round|mirror\w*|flipped|reversed|back to front|backwards|dextrocardia|situs)\b", re.IGNORECASE
)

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
    "why": detail.why,
    "outline": detail.outline,
    "change": study.change,
    "quality": study.quality,
    "urgency": advice.urgency,
    "tension": advice.tension,
    "differential": advice.differential,
    "next_step": advice.next_step,
    "treatment": advice.treatment,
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
}


def plan_answer(request: Request, inquiry: Inquiry) -> Steps[Answer]:
    parts = [part for part in request.parts if part.act != "thanks"] or list(request.parts)
    answered, skipped = parts[:MOST_PARTS], parts[MOST_PARTS:]
    said: list[Paragraph] = []
    verdicts: set[Verdict | None] = set()
    for part in answered:
        paragraphs = yield from _answer_part(part, inquiry, alone=len(parts) == 1)
        said += paragraphs
        if part.closed:
            verdicts.add(next((each.verdict for each in paragraphs if each.verdict), None))
        if subject := part.findings or [
            claim.finding for each in paragraphs for claim in each.claims if claim.asserted
        ]:
            inquiry.focus = subject[0]
    if request.question_back and any(part.unsure and part.act not in EDITS for part in answered):
        said.append(paragraph(request.question_back))
    if skipped:
        left = "; ".join(f'"{part.text}"' for part in skipped)
        said.append(paragraph(f"I take {MOST_PARTS} questions at a time, so I skipped: {left}."))
    # Where two yes-or-no parts get different answers, no one word is the answer.
    answer = Answer(_tidied(said), verdicts.pop() if len(verdicts) == 1 else None, tuple(inquiry.offers))
    return answer if all(part.act == "thanks" for part in parts) else (yield from add_urgent(answer, inquiry))


def add_urgent(answer: Answer, inquiry: Inquiry) -> Steps[Answer]:
    if not inquiry.readable:
        return answer
    with suppress(GaveUpError):
        reading = yield from inquiry.read()
        said = with_urgent_findings(answer.paragraphs, reading, inquiry.told)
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
    elif part.act == "unknown" and not alone:
        return [paragraph(f'I didn\'t understand "{part.text}", so I skipped it.')]
    elif part.act == "presence" and part.findings and not inquiry.has_film:
        return [paragraph("No film is open, so this is general."), *(yield from advice.teach(part, inquiry))]
    said: list[Paragraph] = []
    try:
        if inquiry.readable and part.act not in ("teach", "thanks", "help"):
            if _needs_sides(part) and not (yield from inquiry.read()).sides_known:
                return [paragraph("I can't answer for a side until you have flipped the film or confirmed it.")]
            if part.act not in EDITS and _ORIENTATION.search(part.text):
                return (yield from study.orientation(inquiry))
            if _is_about_devices(part):
                said = yield from devices.devices(part, inquiry)
                part = devices.without_devices(part)
                if not (part.findings or part.not_assessed):
                    return said
        said += yield from plan(part, inquiry)
    except GaveUpError as reason:
        said = [paragraph(str(reason))]
    if part.not_assessed and plan is not general.not_assessed:
        said.append(general.cannot_assess(part))
    return said


def _needs_sides(part: Part) -> bool:
    sided = part.side in SIDES and not _ORIENTATION.search(part.text)
    return sided or part.other_side or part.act in ("compare_sides", "add")


def _is_about_devices(part: Part) -> bool:
    """A device that is only mentioned, as in "a pneumothorax after the line?", isn't what is asked about."""
    if part.act in ("not_assessed", "unknown") and not part.findings:
        return bool(devices.devices_named(part.text))
    return part.act not in EDITS and part != devices.without_devices(part)


def _tidied(said: list[Paragraph]) -> tuple[Paragraph, ...]:
    """Drops each line that was said before, but for each part's yes or no."""
    seen: set[str] = set()
    tidy = []
    for each in said:
        lead = each.lines[:1] if each.verdict else ()
        fresh = [line for line in each.lines[len(lead) :] if line.text not in seen or each.tone == "quoted"]
        seen |= {line.text for line in fresh}
        if fresh:
            tidy.append(replace(each, lines=(*lead, *fresh)))
    return _asides_last(tidy)


def _asides_last(said: list[Paragraph]) -> tuple[Paragraph, ...]:
    return tuple(sorted(said, key=lambda each: each.tone == "aside"))
