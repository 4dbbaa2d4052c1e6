"""What the findings mean for the patient, from the notes. Never a drug, a dose or leave to discharge."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, Verdict, paragraph
from agents.aura.note_tools import NoteTools
from agents.aura.patient_tools import PatientTools
from agents.aura.plans.general import stored_answer
from agents.aura.plans.inquiry import Inquiry, Plan
from agents.aura.plans.patient import explains
from agents.aura.plans.presence import not_ruled_out, presence
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.causes import causes_words, leaning_words
from tools.reporting.concerns import acute_concerns, call_now_words, concern_names, red_flags
from tools.reporting.impression import failure_pattern, together_words
from tools.reporting.names import clinical_name
from tools.reporting.syndromes import SYNDROMES
from tools.reporting.wording import (
    Line,
    action_words,
    attention_words,
    finding_line,
    list_line,
    side_words,
    summary_line,
)
from tools.teaching.notes import NOTE_CREDIT, contrast
from tools.text.prose import capitalised, listed
from tools.text.questions.history import History
from tools.text.questions.request import KINDS_OF_CT, Part, Test
from tools.vision.reading import FilmReading

MOST_NOTES = 2
_THIS_MINUTE = re.compile(
    r"emergen|\bnow\b|tonight|wake|overnight|immediate|threaten|\b(?:ed|er|a&e)\b", re.IGNORECASE
)
_SIMPLY = re.compile(r"\b(?:simpl\w+|plain|lay\w*|everyday)\b", re.IGNORECASE)
_OF_ITS_CAUSES = re.compile(r"caus|differential|ddx|\belse\b", re.IGNORECASE)
_IN_PLAIN_WORDS: dict[Test, str] = {
    **dict.fromkeys(("CT", *KINDS_OF_CT), "a CT scan, which shows much more detail"),
    "ultrasound": "an ultrasound scan of the chest",
    "echocardiogram": "an ultrasound scan of the heart",
    "repeat film": "another X-ray, to see how it changes",
    "spirometry": "a breathing test",
}
GO_BY_THE_PATIENT = "A film can look normal in a sick patient, as with a pulmonary embolism, so go by the patient."
WHAT_URGENT_MEANS = "Urgent means within two weeks, or sooner if the patient is unwell."
TENSION_WARNING = (
    "If the patient is in distress, hypoxic or hypotensive, treat it as an emergency: "
    "call for help now, and don't wait for imaging."
)


def differential(part: Part, inquiry: Inquiry) -> Plan:
    """Says, for each subject, what was found, its causes, and what looks like it."""
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, "differential"))
    reading, subjects = (yield from inquiry.read()), (yield from inquiry.subjects(part))
    if not subjects:
        return (yield from explains(part, inquiry))
    if all(found.state == "not assessed" for found in subjects):
        return (yield from presence(replace(part, form="open"), inquiry))
    if part.syndrome == "infection" and (part.form == "either_or") == bool(part.findings):
        part = replace(part, findings=("consolidation", *part.findings))
        subjects = yield from inquiry.subjects(part)
    if part.form == "either_or" and len(part.findings) > 1:
        told_apart = (contrast(*part.findings[:2]) or "") if any(found.asserted for found in subjects) else ""
        said = yield from presence(part, inquiry)
        leaning = leaning_words(reading, inquiry.history)
        return [*said, paragraph(told_apart, leaning), paragraph(NOTE_CREDIT if told_apart else "", tone="aside")]
    if not (reading.called or any(found.asserted for found in subjects) or _OF_ITS_CAUSES.search(part.text)):
        return (yield from presence(replace(part, form="open"), inquiry))
    if part.findings and reading.present and not any(found.asserted for found in subjects):
        return _instead_of(subjects, reading, inquiry)
    together = together_words(reading) if subjects[0] in failure_pattern(reading) else ""
    paragraphs, credits = [paragraph(together, leaning_words(reading, inquiry.history))], []
    for found in subjects[:MOST_NOTES]:
        lines: list[Line | str] = [finding_line(reading, found)]
        if found.state == "absent" and any(other.asserted for other in subjects):
            paragraphs.append(paragraph(*lines))
            continue
        yield from inquiry.mark(found)
        note = yield from inquiry.once(
            "Look up its note.", NoteTools.teaching_note, finding=found.finding, topic="differential"
        )
        if not found.asserted:
            lines.append("If you see it, this applies.")
        paragraphs.append(paragraph(*lines, causes_words(found), *note.paragraphs[0].lines))
        credits = note.paragraphs[1:]
    if others := [other for other in subjects[MOST_NOTES:] if other.asserted]:
        paragraphs.append(paragraph(list_line(reading, "Also", others)))
    return [*paragraphs, *credits]


def _instead_of(proposed: Sequence[Observation], reading: FilmReading, inquiry: Inquiry) -> list[Paragraph]:
    """Answers "couldn't it be a pneumonia?" of a shadow that is called something else."""
    seen = next((found for found in reading.present if found.finding == inquiry.focus), reading.present[0])
    names = listed((clinical_name(found.finding) for found in proposed), "or")
    told_apart = contrast(seen.finding, proposed[0].finding) or ""
    return [
        paragraph(list_line(reading, "I read it as", [seen]), f"I don't call {names}, but one film can't exclude it."),
        paragraph(told_apart, leaning_words(reading, inquiry.history)),
        paragraph(NOTE_CREDIT if told_apart else "", tone="aside"),
    ]


def urgency(part: Part, inquiry: Inquiry) -> Plan:
    """The lead is a sentence, as a bare yes would be misread after "can it wait?"."""
    if not inquiry.readable and part.findings:
        return (yield from teach(part, inquiry, "urgency"))
    reading = yield from inquiry.read()
    pressing = [found for found in reading.called if _is_pressing(found)]
    advice = yield from inquiry.once("See what comes next.", PatientTools.next_steps)
    today = any(each.when == "today" for each in advice.advised)
    verdict, lead = _how_urgent(part, reading, pressing, inquiry.history, today)
    lines: list[Line | str] = [lead, "" if reading.gross else call_now_words(inquiry.history, reading)]
    subjects = pressing or list((yield from inquiry.subjects(part)))
    credits: list[Paragraph] = []
    for found in subjects[:MOST_NOTES]:
        yield from inquiry.mark(found)
        lines.append(finding_line(reading, found))
        if reading.gross or (acute_concerns(inquiry.history) and finding_of(found.finding).urgency != "emergency"):
            continue  # what to do has been said
        if found in pressing:
            lines.append(attention_words(found))
        elif found.state == "present":
            note = yield from inquiry.once(
                "Look it up.", NoteTools.teaching_note, finding=found.finding, topic="urgency"
            )
            lines += [action_words(found.finding), *note.paragraphs[0].lines]
            credits = note.paragraphs[1:]
    if not subjects and acute_concerns(inquiry.history):
        lines.append(summary_line(reading, "The film doesn't explain it:"))
    elif not (pressing or reading.gross or acute_concerns(inquiry.history)):
        lines.append(
            "I don't check where tubes lie, bones or free air, and how the patient looks outranks the film. "
            "If they are unwell or getting worse, call a senior now."
        )
    steps = [each.words for each in advice.advised if each.when in ("today", "urgent")][:1]
    if steps and not (today or acute_concerns(inquiry.history)):
        steps.append(WHAT_URGENT_MEANS)
    said = paragraph(*lines, verdict=verdict if part.closed else None)
    return [said, paragraph(leaning_words(reading, inquiry.history), "Next:" if steps else "", *steps), *credits]


def _is_pressing(found: Observation) -> bool:
    finding = finding_of(found.finding)
    return finding.urgency in ("emergency", "urgent") or (finding.free_fluid and found.size == "large")


def _how_urgent(
    part: Part, reading: FilmReading, pressing: list[Observation], history: History, today: bool
) -> tuple[Verdict | None, str]:
    sure = [found for found in pressing if found.state == "present"]
    # Oedema is urgent by the hour, and a mass by the week.
    if reading.gross or acute_concerns(history) or any(not finding_of(found.finding).focal for found in sure):
        if not part.closed:
            return None, "This is urgent."
        return ("no", "No, this can't wait.") if part.asks_normal else ("yes", "Yes, this is urgent.")
    if sure:
        plain = not (part.asks_normal or _THIS_MINUTE.search(part.text))
        return "yes" if plain else None, "It is urgent, though not an emergency in a stable patient."
    if pressing:
        return "uncertain", "Uncertain: it may be urgent."
    if flags := [each for each in red_flags(history) if each not in ("procedure", "dust", "immunosuppression")]:
        needs = "needs" if len(flags) == 1 else "need"
        return None, f"The {concern_names(flags)} {needs} prompt assessment, though I see no emergency on the film."
    if today:
        return None, "It needs acting on today, though I see no emergency on the film."
    if any(finding_of(found.finding).urgency == "prompt" for found in reading.present):
        return None, "No emergency on the film that I can see, but it does need acting on."
    # A film can't say that it is safe to wait.
    return "uncertain" if part.asks_normal else "no", "No emergency on the film that I can see."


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
        name = clinical_name(found.finding)
        if not found.asserted:
            checked = "found no" if found.state == "absent" else "can't rule out"
            paragraphs.append(paragraph(Line(f"The computer {checked} {name} on this X-ray.", (found,))))
            continue
        note = yield from inquiry.once(
            "Put it in plain words.", NoteTools.teaching_note, finding=found.finding, topic="plain"
        )
        shows = "appears to show" if found.state == "present" else "might show"
        where = f" {side_words(found.side)}" if found.side else ""
        article = "a " if finding_of(found.finding).plural else ""
        seen = Line(f"The X-ray {shows} what doctors call {article}{name}{where}.", (found,))
        paragraphs.append(paragraph(seen, *note.paragraphs[0].lines))
        credits = note.paragraphs[1:]
    if not paragraphs and (reading := (yield from inquiry.read())).called:  # the question left them all out
        paragraphs.append(paragraph(summary_line(reading, "On this X-ray:")))
    if not paragraphs:
        paragraphs.append(paragraph("The computer found nothing wrong with the lungs, and the heart isn't enlarged."))
    advice = yield from inquiry.once("See what comes next.", PatientTools.next_steps)
    tests = [_IN_PLAIN_WORDS[test] for each in advice.advised for test in each.tests[:1] if test in _IN_PLAIN_WORDS]
    closing = paragraph(
        "An X-ray can't show everything, and a doctor needs to check this reading.",
        f"The next step is likely to be {tests[0]}." if tests else "",
        "Get help quickly for worse breathing, chest pain or coughing blood, and come back if symptoms go on.",
    )
    return [*paragraphs, closing, *credits]


def teach(part: Part, inquiry: Inquiry, topic: str = "all") -> Plan:
    """A general question, which needs no film."""
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    if topic == "all" and findings and _SIMPLY.search(part.text):
        topic = "plain"
    if topic == "all" and (stored := (yield from stored_answer(part, inquiry, sure=bool(findings)))):
        return stored
    if not findings and part.syndrome:
        signs = SYNDROMES[part.syndrome]
        looked_for = ", ".join(map(clinical_name, (*signs.cardinal, *signs.supporting)))
        return [paragraph(f"For {signs.name}, look for: {looked_for}.", signs.limit)]
    if not findings:
        return (yield from inquiry.once("Search the notes.", NoteTools.search_notes, question=part.text)).paragraphs
    paragraphs = []
    if len(findings) > 1 and topic == "all" and (told_apart := contrast(*findings[:2])):
        return [paragraph(told_apart), paragraph(NOTE_CREDIT, tone="aside")]
    for finding in findings[:MOST_NOTES]:
        note = yield from inquiry.once("Look up its note.", NoteTools.teaching_note, finding=finding, topic=topic)
        paragraphs += [
            paragraph(f"{capitalised(clinical_name(finding))}, in general.", *note.paragraphs[0].lines),
            *note.paragraphs[1:],
        ]
    return paragraphs
