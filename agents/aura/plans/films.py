"""Parts about another film than the current one. Every answer about one says which film it is of."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.edit_review_tools import EditReviewTools
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, call
from agents.aura.region_tools import RegionTools
from agents.aura.workspace import EDIT, PRIOR
from tools.reporting.alert_wording import alert_name
from tools.reporting.wording import Line
from tools.text.prose import listed
from tools.text.questions.request import OF_A_FILM, Act, Part

Planner = Callable[[Part, Inquiry], Plan]
# Their tools draw on the current film, or ask a model about it.
_NOT_ELSEWHERE: dict[Act, Act] = {"why": "confidence", "sign": "location", "report": "overview", "summary": "overview"}


def about_its_film(answer: Planner, part: Part, inquiry: Inquiry) -> Plan:
    """Has a part answered from the film that it is about."""
    if part.subject is None or not inquiry.readable:
        return (yield from answer(part, inquiry))
    if part.subject == "lateral":
        return (yield from _lateral(answer, part, inquiry))
    if part.act == "change":
        return (yield from (_edit_effect if part.subject == "edit" else answer)(part, inquiry))
    if part.subject == "current":
        said = yield from answer(part, inquiry)
        name = "On the original film" if inquiry.has_edit else "On the current film"
        return _headed(name, said) if inquiry.has_edit or inquiry.has_prior else said
    other = inquiry.about(PRIOR if part.subject == "prior" else EDIT)
    try:
        reading = yield from other.read()
    except GaveUpError as reason:
        return [paragraph(str(reason)), *(yield from _instead(answer, part, inquiry, "On the current film"))]
    if part.act == "outline":
        return [paragraph("I draw outlines on the current film only.")]
    if part.in_box and part.subject == "prior":
        look = yield from inquiry.once("See what is in your box now.", RegionTools.inspect_box)
        if not look.findings:
            return [paragraph("Your box is on the current film, so ask about the same zone of the prior by name.")]
        part = replace(part, act="presence", findings=tuple(look.findings), in_box=False, refers_back=False)
    if part.subject == "prior" and part.refers_back and inquiry.focus:
        part = replace(
            part, findings=part.findings or (inquiry.focus,), refers_back=False
        )  # not whatever else the prior shows
    said = yield from answer(replace(part, act=_NOT_ELSEWHERE.get(part.act, part.act)), other)
    if reading.alerts:  # only the current film's open every answer
        said = [paragraph(f"There is an alert: {listed(map(alert_name, reading.alerts))}."), *said]
    name = "On the prior" if part.subject == "prior" else "On the edited film, which is simulated"
    return [replace(each, of=other.image) for each in _headed(name, said)]


def _lateral(answer: Planner, part: Part, inquiry: Inquiry) -> Plan:
    if inquiry.has_lateral:
        lead = "I don't read the lateral, so I can't say what it shows. It is in the viewer for you to check."
    else:
        lead = "No lateral is open, and I read only frontal films."
    return [paragraph(lead), *(yield from _instead(answer, part, inquiry, "On the frontal film"))]


def _instead(answer: Planner, part: Part, inquiry: Inquiry, heading: str) -> Plan:
    """What the current film shows. It gets no yes or no, as it isn't what was asked about."""
    if part.act not in OF_A_FILM or part.act == "outline":
        return []
    act = "summary" if part.act in ("overview", "report") else _NOT_ELSEWHERE.get(part.act, part.act)
    return _headed(heading, (yield from answer(replace(part, act=act, form="open", excludes=False), inquiry)))


def _headed(heading: str, said: Sequence[Paragraph]) -> list[Paragraph]:
    if not (said := [each for each in said if each.lines]):
        return []
    first, at = said[0], int(bool(said[0].verdict and len(said[0].lines) > 1))
    line = first.lines[at]
    words = line.text if line.text.startswith(("I ", "I'")) else line.text[:1].lower() + line.text[1:]
    lines = (*first.lines[:at], replace(line, text=f"{heading}: {words}"), *first.lines[at + 1 :])
    return [replace(first, lines=lines), *said[1:]]


def _edit_effect(part: Part, inquiry: Inquiry) -> Plan:
    lines: list[Line] = []
    for finding in part.findings or ("",):
        effect = yield from call(
            "Score the original and the edit.", EditReviewTools.compare_with_edit, finding=finding
        )
        lines += effect.paragraphs[0].lines
    return [paragraph(*lines, "The edit is simulated, so it says nothing of the patient.")]


def original(part: Part, inquiry: Inquiry) -> Plan:
    inquiry.has_edit = False
    return (yield from call("Go back to the original.", EditReviewTools.close_edit)).paragraphs


def about_edit(part: Part, inquiry: Inquiry) -> Plan:
    yield from ()
    return [
        paragraph(
            "An edited picture is a simulation, and is marked as one. It isn't the patient: it doesn't show what lies "
            "under a finding, or how they will look after treatment. Keep it out of the record, and say that it is "
            "simulated if you show it to anyone.",
            "The real film is unchanged. My readings, comparisons and reports are of the real film, unless an answer "
            'begins "On the edited film".',
        )
    ]


def candidates(part: Part, inquiry: Inquiry) -> Plan:
    return (yield from call("Go through the candidates.", EditReviewTools.compare_candidates)).paragraphs
