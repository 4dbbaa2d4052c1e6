"""Reports and summaries, and what to say when no tool covers the question."""

from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, Steps, call
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.reading_tools import ReadingTools
from tools.reporting.not_assessed import UnassessedTopic, unassessed_areas, unassessed_in
from tools.reporting.wording import denial_line, list_line, summary_line
from tools.text.prose import capitalised, listed
from tools.text.questions.request import Part
from tools.vision.reading import in_state

WHAT_I_DO = (
    "Ask me what is abnormal, whether a finding is there, where and how big it is, how sure I am, or what to do next. "
    "I can also write a report, measure the heart, and show the film with a finding removed or added."
)


def report(part: Part, inquiry: Inquiry) -> Plan:
    yield from inquiry.read()
    return (yield from inquiry.once("Write a report, with a box for each finding.", ReadingTools.report)).paragraphs


def summary(part: Part, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    for observation in reading.present[:2]:
        yield from inquiry.mark(observation)
    left = unassessed_areas(reading.scores.findings, ("the position of tubes and lines", "fractures"))
    return [paragraph(summary_line(reading), f"{capitalised(left)} not assessed.")]


def _topics(part: Part) -> list[UnassessedTopic]:
    return list(
        dict.fromkeys(each for named in part.not_assessed or (part.text,) for each in unassessed_in(named)[:1])
    )


def cannot_assess(part: Part) -> Paragraph:
    """Names what no tool reads, and says what would settle it."""
    known = _topics(part)
    subject = listed(part.not_assessed or [each.name for each in known], "or") or "that"
    if known and not any(each.on_film for each in known):
        lead = f"I can't assess {subject}."
    else:
        lead = f"I can't assess {subject}: none of my tools reads it, so please check for yourself."
    return paragraph(lead, *(each.advice for each in known))


def not_assessed(part: Part, inquiry: Inquiry) -> Plan:
    """Answers with neither a yes nor a no. The `answer` role may have something to say, in its own name."""
    said = [cannot_assess(part), *(yield from _ask_the_answerer(part, inquiry))]
    if not inquiry.readable:
        return said
    if part.findings:
        return [*said, *(yield from presence(replace(part, form="open", in_box=False), inquiry))]
    if related := [finding for each in _topics(part) for finding in each.bearing]:
        said.append((yield from _bearing_on_it(related, inquiry)))
    elif inquiry.first:
        said += yield from film_in_brief(inquiry, "Of what I do read:")
    return said


def _bearing_on_it(findings: Sequence[str], inquiry: Inquiry) -> Steps[Paragraph]:
    reading = yield from inquiry.read()
    observations = list(dict.fromkeys(map(reading.answering, findings)))
    lines = []
    if found := [observation for observation in observations if observation.asserted]:
        lines.append(list_line(reading, "I do see", found))
    if absent := in_state(observations, "absent"):
        lines.append(denial_line(absent))
    for observation in found:
        yield from inquiry.mark(observation)
    return paragraph(*lines)


def unknown(part: Part, inquiry: Inquiry) -> Plan:
    answered = yield from _ask_the_answerer(part, inquiry)
    lead = "None of my own tools covers that." if answered else "I didn't understand that."
    said = [paragraph(lead), *answered, *(yield from film_in_brief(inquiry))]
    return said if answered else [*said, paragraph(WHAT_I_DO, tone="aside")]


def _ask_the_answerer(part: Part, inquiry: Inquiry) -> Plan:
    if not inquiry.readable:
        return []
    try:
        answer = yield from call(
            "No tool covers this, so try the answering model.", ReadingTools.answer_question, question=part.text
        )
    except GaveUpError:
        return []
    return answer.paragraphs if answer.answered else []


def thanks(part: Part, inquiry: Inquiry) -> Plan:
    yield from ()
    return [paragraph("You're welcome.")]


def introduction(part: Part, inquiry: Inquiry) -> Plan:
    return [paragraph(WHAT_I_DO), *(yield from film_in_brief(inquiry))]
