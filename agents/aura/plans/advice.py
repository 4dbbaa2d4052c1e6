"""What the findings mean for the patient, from the notes. Never a drug, a dose or leave to discharge."""

from agents.aura.answer import Paragraph, Verdict, paragraph
from agents.aura.note_tools import NoteTools
from agents.aura.plans.inquiry import Inquiry, Plan
from agents.aura.plans.presence import not_ruled_out
from tools.findings.vocabulary import finding_of, name_of
from tools.reporting.syndromes import SYNDROMES
from tools.reporting.wording import Line, attention_words, finding_line, list_line, side_words, summary_line
from tools.text.prose import capitalised
from tools.text.questions.request import Part

MOST_NOTES = 2
GO_BY_THE_PATIENT = "A film can look normal in a sick patient, as with a pulmonary embolism, so go by the patient."
TENSION_WARNING = (
    "If the patient is in distress, hypoxic or hypotensive, treat it as an emergency: "
    "call for help now, and don't wait for imaging."
)


def _noted(part: Part, inquiry: Inquiry, topic: str) -> Plan:
    """Says, for each subject, what was found and then that part of its note."""
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, topic))
    reading, subjects = (yield from inquiry.read()), (yield from inquiry.subjects(part))
    if not subjects:
        return [paragraph(summary_line(reading), GO_BY_THE_PATIENT)]
    paragraphs, credits = [], []
    for found in subjects[:MOST_NOTES]:
        lines: list[Line | str] = [finding_line(reading, found)]
        if found.state == "absent" and any(other.asserted for other in subjects):
            paragraphs.append(paragraph(*lines))
            continue
        yield from inquiry.mark(found)
        note = yield from inquiry.once(
            "Look up its note.", NoteTools.teaching_note, finding=found.finding, topic=topic
        )
        if not found.asserted:
            lines.append("If you see it, this applies.")
        paragraphs.append(paragraph(*lines, *note.paragraphs[0].lines))
        credits = note.paragraphs[1:]
    if others := [other for other in subjects[MOST_NOTES:] if other.asserted]:
        paragraphs.append(paragraph(list_line(reading, "Also", others)))
    return [*paragraphs, *credits]


def differential(part: Part, inquiry: Inquiry) -> Plan:
    return _noted(part, inquiry, "differential")


def next_step(part: Part, inquiry: Inquiry) -> Plan:
    return _noted(part, inquiry, "next_step")


def treatment(part: Part, inquiry: Inquiry) -> Plan:
    refusal = paragraph(
        "That is a clinical decision: I can't advise on treatment, admission, discharge or prognosis from a film."
    )
    if not inquiry.readable:
        return [refusal]
    return [refusal, *(yield from _noted(part, inquiry, "next_step"))]


def urgency(part: Part, inquiry: Inquiry) -> Plan:
    """The lead is a sentence, as a bare yes would be misread after "can it wait?"."""
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, "urgency"))
    reading = yield from inquiry.read()
    pressing = [o for o in reading.called if finding_of(o.finding).urgency in ("emergency", "urgent")]
    verdict: Verdict
    if reading.gross or any(observation.state == "present" for observation in pressing):
        verdict = "no" if part.asks_normal else "yes"
        lead = "No, this can't wait." if part.asks_normal else "Yes, this is urgent."
        lead = lead if part.closed else "This is urgent."
    elif pressing:
        verdict, lead = "uncertain", "Uncertain: it may be urgent."
    else:
        verdict = "uncertain" if part.asks_normal else "no"  # a film can't say that it is safe to wait
        lead = "No emergency on the film that I can see."
    lines: list[Line | str] = [lead]
    subjects = pressing or list((yield from inquiry.subjects(part)))
    credits: list[Paragraph] = []
    for found in subjects[:MOST_NOTES]:
        yield from inquiry.mark(found)
        lines.append(finding_line(reading, found))
        if reading.gross:  # the alert has said what to do
            continue
        if found in pressing:
            lines.append(attention_words(found))
        elif found.asserted:
            note = yield from inquiry.once(
                "Look it up.", NoteTools.teaching_note, finding=found.finding, topic="urgency"
            )
            lines += note.paragraphs[0].lines
            credits = note.paragraphs[1:]
    if not (pressing or reading.gross):
        lines.append("I don't check where tubes lie, bones or free air, and how the patient looks outranks the film.")
    return [paragraph(*lines, verdict=verdict if part.closed else None), *credits]


def tension(part: Part, inquiry: Inquiry) -> Plan:
    warning = paragraph(
        "Tension is a clinical diagnosis, which I can't make or exclude.", TENSION_WARNING, tone="urgent"
    )
    if not inquiry.readable:
        return [warning]
    reading = yield from inquiry.read()
    lines: list[Line | str] = []
    for found in (o for o in reading.observations if finding_of(o.finding).urgency == "emergency"):
        yield from inquiry.mark(found)
        lines.append(finding_line(reading, found, scored=True))
        if found.state == "absent":
            lines.append(not_ruled_out(reading, found))
    shift = "" if reading.gross else "I judge mediastinal shift only beside gross disease, so check the trachea."
    return [warning, paragraph(*lines, shift)]


def plain_language(part: Part, inquiry: Inquiry) -> Plan:
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, "plain"))
    subjects = yield from inquiry.subjects(part)
    paragraphs, credits = [], []
    for found in subjects:
        name = name_of(found.finding)
        if not found.asserted:
            checked = "found no" if found.state == "absent" else "can't rule out"
            paragraphs.append(paragraph(Line(f"The computer {checked} {name} on this X-ray.", (found,))))
            continue
        note = yield from inquiry.once(
            "Put it in plain words.", NoteTools.teaching_note, finding=found.finding, topic="plain"
        )
        shows = "appears to show" if found.state == "present" else "might show"
        where = f" {side_words(found.side)}" if found.side else ""
        seen = Line(f"The X-ray {shows} what doctors call {name}{where}.", (found,))
        paragraphs.append(paragraph(seen, *note.paragraphs[0].lines))
        credits = note.paragraphs[1:]
    if not paragraphs:
        paragraphs.append(paragraph("The computer found nothing wrong with the lungs, and the heart isn't enlarged."))
    closing = paragraph("An X-ray can't show everything, and a doctor needs to check this reading.")
    return [*paragraphs, closing, *credits]


def teach(part: Part, inquiry: Inquiry, topic: str = "all") -> Plan:
    """A general question, which needs no film."""
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    if not findings and part.syndrome:
        signs = SYNDROMES[part.syndrome]
        looked_for = ", ".join(map(name_of, (*signs.cardinal, *signs.supporting)))
        return [paragraph(f"For {signs.name}, look for: {looked_for}.", signs.limit)]
    if not findings:
        return (yield from inquiry.once("Search the notes.", NoteTools.search_notes, question=part.text)).paragraphs
    paragraphs = []
    for finding in findings[:MOST_NOTES]:
        note = yield from inquiry.once("Look up its note.", NoteTools.teaching_note, finding=finding, topic=topic)
        paragraphs += [
            paragraph(f"{capitalised(name_of(finding))}, in general.", *note.paragraphs[0].lines),
            *note.paragraphs[1:],
        ]
    return paragraphs
