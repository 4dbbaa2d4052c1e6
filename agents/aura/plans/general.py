"""Reports and summaries, and what to say when no tool covers the question."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.note_tools import NoteTools
from agents.aura.patient_tools import PatientTools
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan, Steps
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.reading_tools import ReadingTools
from agents.aura.study_tools import StudyTools
from tools.findings.vocabulary import finding_of
from tools.reporting.concerns import red_flags
from tools.reporting.not_assessed import UnassessedTopic, unassessed_areas, unassessed_in
from tools.reporting.wording import denial_line, list_line, not_assessed_line
from tools.teaching.answer_search import find_answer
from tools.teaching.subjects import subjects_of
from tools.text.prose import capitalised, listed
from tools.text.questions.request import Part
from tools.vision.reading import in_state

_CLIPPED = re.compile(
    r"#|\bbroken\b|\b(?:fracture|fx|cracks?|wide\w*|blood|pus|mediastinal|shifted|broken|cracked|ribs?|central"
    r"|deviated|pulled"
    r"|pushed|carina|latent|diversion|main|trachea)$"
)
_MEANING = re.compile(r"\b(?:means?|meaning|meant|look like)\b", re.IGNORECASE)
WHAT_I_DO = (
    "Ask me what is abnormal, whether a finding is there, where and how big it is, how sure I am, or what to do next. "
    "I can also write a report, a handover or a request, compare with a prior, and show the film with a "
    "finding removed or added."
)


def report(part: Part, inquiry: Inquiry) -> Plan:
    yield from inquiry.read()
    layout = {"abcde": True} if part.abcde else {}
    written = yield from inquiry.once("Write a report, with a box for each finding.", ReadingTools.report, **layout)
    return written.paragraphs


def summary(part: Part, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    for observation in reading.present[:2]:
        yield from inquiry.mark(observation)
    left = unassessed_areas(reading.scores.findings, ("the position of tubes and lines", "fractures"))
    advice = yield from inquiry.once("Draw the findings together.", PatientTools.next_steps)
    of_the_patient = inquiry.draws and part.subject in (None, "current")
    plan = [each.words for each in advice.advised[: 1 if part.one_line else 2]] if of_the_patient else []
    in_brief = inquiry.history.gist if red_flags(inquiry.history) else ""
    told = (in_brief if part.one_line else inquiry.history.text) if of_the_patient else ""
    change = ""
    if inquiry.has_prior and of_the_patient:
        compared = yield from inquiry.once("Compare with the prior.", StudyTools.compare_with_prior)
        change = compared.paragraphs[0].lines[0].text
    return [
        paragraph(f"{capitalised(told)}." if told else "", *advice.paragraphs[0].lines, change, *plan),
        paragraph(f"Not assessed: {left}.", tone="aside"),
    ]


def _topics(part: Part) -> list[UnassessedTopic]:
    return (
        list(dict.fromkeys(each for named in part.not_assessed for each in unassessed_in(named)[:1]))
        or unassessed_in(part.text)[:2]
        or unassessed_in(part.topic)[:1]
    )


def cannot_assess(part: Part) -> Paragraph:
    """Names what no tool reads, and says what would settle it."""
    known = _topics(part)
    nouns = [each for each in part.not_assessed if not each.startswith("whether")] or part.not_assessed
    subject = listed(dict.fromkeys(map(_readable, nouns or [each.name for each in known])), "or")
    if subject and part.act in ("differential", "syndrome", "explains") and not any(each.on_film for each in known):
        lead = f"One film can't confirm or exclude {subject}."
    elif not subject:
        lead = f'I have no way to assess "{part.text.strip("?. ")}", so please check that yourself.'
    elif known and not any(each.on_film for each in known):
        lead = f"I can't assess {subject}."
    else:
        lead = f"I can't assess {subject}, so please check the film yourself."
    doubt = "My reading doesn't rule it out." if part.excludes and "exclude" not in lead else ""
    return paragraph(doubt, lead, *(each.advice for each in known))


def _readable(named: str) -> str:
    """A topic's own name, where the user's words wouldn't follow "I can't assess"."""
    topic = next(iter(unassessed_in(named)), None)
    return topic.name if topic and (_CLIPPED.search(named) or named.endswith(" over")) else named


def unread(part: Part, inquiry: Inquiry) -> Plan:
    """A vision model's answer stands in its own name. Without one, what no tool reads is named."""
    if answered := (yield from ask_the_answerer(part, inquiry)):
        return [*answered, paragraph(*(each.advice for each in _topics(part)))]
    return [cannot_assess(part)]


def not_assessed(part: Part, inquiry: Inquiry) -> Plan:
    """Answers with neither a yes nor a no. The `answer` role may have something to say, in its own name."""
    said = yield from unread(part, inquiry)
    if _MEANING.search(part.text):
        note = yield from inquiry.once("Search the notes.", NoteTools.search_notes, question=part.text)
        said += note.paragraphs if note.found else []
    if not inquiry.readable:
        return said
    if part.findings:
        return [*said, *(yield from presence(replace(part, form="open", in_box=False), inquiry))]
    if related := [finding for each in _topics(part) for finding in each.bearing]:
        bearing = yield from _bearing_on_it(related, inquiry)
        # A model that reads one kind of fracture has part of the answer, which then leads.
        said.insert(0 if any(finding_of(claim.finding).areas for claim in bearing.claims) else len(said), bearing)
    elif inquiry.first or not (part.not_assessed or _topics(part)):
        said += yield from film_in_brief(inquiry, "Of what I do read:")
    return said


def _bearing_on_it(findings: Sequence[str], inquiry: Inquiry) -> Steps[Paragraph]:
    reading = yield from inquiry.read()
    observations = list(dict.fromkeys(map(reading.answering, findings)))
    lines = []
    if found := [observation for observation in observations if observation in reading.called]:
        lines.append(list_line(reading, "Of related findings, I do see", found))
    if absent := in_state(observations, "absent"):
        denial = denial_line(absent)
        lines.append(denial if found else replace(denial, text=f"Of related findings, {denial.text}"))
    for observation in found:
        yield from inquiry.mark(observation)
    return paragraph(*lines)


def stored_answer(part: Part, inquiry: Inquiry, sure: bool = False) -> Plan:
    """The short answer that the notes hold to this very question, if they hold one."""
    about = next(iter(part.findings), inquiry.focus or "")
    if not ((found := find_answer(part.text, subjects_of(about) if about else ())) and (found.sure or not sure)):
        return []
    asked = {"finding": about} if about else {}
    return (
        yield from inquiry.once("Search the notes.", NoteTools.search_notes, question=part.text, **asked)
    ).paragraphs


def unknown(part: Part, inquiry: Inquiry) -> Plan:
    answered = (yield from ask_the_answerer(part, inquiry)) or (yield from stored_answer(part, inquiry, sure=True))
    brief = yield from film_in_brief(inquiry)
    return (
        [*answered, *brief]
        if answered
        else [paragraph("I didn't understand that."), *brief, paragraph(WHAT_I_DO, tone="aside")]
    )


def ask_the_answerer(part: Part, inquiry: Inquiry) -> Plan:
    if not (inquiry.readable and inquiry.draws and inquiry.has_answerer):
        return []
    try:
        answer = yield from inquiry.once(
            "No tool covers this, so try the answering model.", ReadingTools.answer_question, question=part.text
        )
    except GaveUpError:
        return []
    return answer.paragraphs if answer.answered else []


def thanks(part: Part, inquiry: Inquiry) -> Plan:
    yield from ()
    return [paragraph("You're welcome.")]


def introduction(part: Part, inquiry: Inquiry) -> Plan:
    if not inquiry.readable:
        return [paragraph(WHAT_I_DO)]
    limits = not_assessed_line((yield from inquiry.read()))
    missed = "I also miss small or faint shadows, and a supine film hides pleural air and fluid."
    return [
        paragraph(WHAT_I_DO if inquiry.first else ""),
        paragraph(limits, missed),
        *(yield from film_in_brief(inquiry)),
    ]
