"""The film beside the history: whether it accounts for the patient's state, and the paperwork that carries both."""

import re
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.patient_tools import PatientTools
from agents.aura.plans.inquiry import MOST_SHOWN, Inquiry, Plan
from agents.aura.plans.presence import overview, presence
from agents.aura.results import AdviceResult
from tools.findings.bundled import FINDINGS
from tools.reporting.causes import leaning_words, symptoms_of, unseen_cause_words
from tools.reporting.concerns import CONCERNS, acute_concerns, concern_names
from tools.reporting.names import clinical_name
from tools.reporting.wording import Line, finding_line, names, summary_line
from tools.text.questions.history import History
from tools.text.questions.request import Part
from tools.text.reports.reader import read_text
from tools.vision.reading import FilmReading

_CHANGES = re.compile(r"\b(?:chang|alter|unlikely|less likely|difference)", re.IGNORECASE)
_BOTH = re.compile(r"\b(?:both|requests|and)\b", re.IGNORECASE)
MOST_REQUESTS = 2


def history(part: Part, inquiry: Inquiry) -> Plan:
    """A message that tells, and asks nothing."""
    if not inquiry.has_film:
        return [paragraph("No film is open. Open one, and then give me the history.")]
    stated = [each.observation.finding for each in read_text(part.text).statements]
    if (doubted := tuple(dict.fromkeys(f for f in stated if f in FINDINGS))) and not inquiry.news:
        return (yield from presence(replace(part, findings=doubted), inquiry))  # "my reg thinks it is an effusion"
    reading = yield from inquiry.read()
    if inquiry.first:
        return [*(yield from overview(part, inquiry)), *(yield from beside_the_news(inquiry))]
    if not inquiry.news:
        return [paragraph(summary_line(reading, "My reading stands:"), "If that was a question, ask it another way.")]
    noted = paragraph(f"Noted: {inquiry.news.text}.", summary_line(reading, "That doesn't change what I see:"))
    advice = yield from inquiry.once("See what the history changes.", PatientTools.next_steps)
    return [noted, *_accounted_for(reading, inquiry, inquiry.news), _next(advice), paragraph(unweighed_words(inquiry))]


def unweighed_words(inquiry: Inquiry) -> str:
    """Owns up where nothing that was just told bears on the advice, since that may be the rules' ignorance."""
    weighed = inquiry.news.concerns or acute_concerns(inquiry.history)
    if not inquiry.news or weighed or inquiry.notes_on(Part("history", inquiry.aside)):
        return ""
    return (
        "I can't weigh that beside the film, as I know only the common red flags. If it means that the patient is "
        "worse, have a senior see them now."
    )


def beside_the_news(inquiry: Inquiry) -> Plan:
    """What a first reading means for the symptoms that came with the question."""
    if not inquiry.news.concerns:
        return []
    advice = yield from inquiry.once("See what the history calls for.", PatientTools.next_steps)
    return [*_accounted_for((yield from inquiry.read()), inquiry, inquiry.news), _next(advice)]


def recall(part: Part, inquiry: Inquiry) -> Plan:
    yield from ()
    told = inquiry.history
    return [paragraph(f"You have told me: {told.text}." if told else "You haven't given me a history for this film.")]


def explains(part: Part, inquiry: Inquiry) -> Plan:
    """Gives no yes or no: a film shows what could cause a symptom, and never that it does."""
    reading = yield from inquiry.read()
    subjects = yield from inquiry.subjects(replace(part, refers_back=False))
    found = [observation for observation in subjects if observation.asserted] or list(reading.present)
    advice = yield from inquiry.once("See what the history calls for.", PatientTools.next_steps)
    steps = _next(advice)
    accounted, unweighed = _accounted_for(reading, inquiry, inquiry.history), paragraph(unweighed_words(inquiry))
    if inquiry.notes_on(Part("history", inquiry.aside)) and not accounted:  # the planner adds that note
        return [paragraph(summary_line(reading, "On this film:")), steps]
    if _CHANGES.search(part.text):
        return [*accounted, paragraph(summary_line(reading, "What I see stays the same:")), steps, unweighed]
    if not found:
        lead = "The film doesn't explain it:" if part.act == "explains" else "I have no shadow to account for:"
        seen = summary_line(reading, "" if reading.called or reading.gross else lead)
        return [paragraph(seen, unseen_cause_words(inquiry.history)), steps, unweighed]
    lines: list[Line | str] = []
    for observation in found[:MOST_SHOWN]:
        yield from inquiry.mark(observation)
        lines.append(finding_line(reading, observation))
        if not accounted and (symptoms := symptoms_of(observation)):
            name = clinical_name(observation.finding)
            lines.append(f"The {name} {'causes' if symptoms.startswith('no ') else 'can cause'} {symptoms}.")
    doubt = "A film can't prove the link, so look for another cause if it doesn't fit."
    return [*accounted, paragraph(*lines, doubt), steps]


def _next(advice: AdviceResult) -> Paragraph:
    """The call for help is left to the red flags, which every answer gets. Beside it, routine steps only distract."""
    pressing = any(each.calls_now for each in advice.advised)
    steps = [each.words for each in advice.advised if not (each.calls_now or (pressing and each.when == "routine"))]
    return paragraph("Next:" if steps else "", *steps)


def _accounted_for(reading: FilmReading, inquiry: Inquiry, told: History) -> list[Paragraph]:
    if reading.gross:
        return []
    complaints = [concern for concern in told.concerns if CONCERNS[concern].symptom]
    causes = {c: [o.finding for o in reading.present if o.finding in CONCERNS[c].causes] for c in complaints}
    lines = []
    if met := [concern for concern in complaints if causes[concern]]:
        findings = names(dict.fromkeys(finding for concern in met for finding in causes[concern]))
        lines.append(f"The {findings} could account for the {concern_names(met)}.")
    leaning = leaning_words(reading, inquiry.history) if told.concerns else ""
    if unmet := [c for c in complaints if not causes[c] and (CONCERNS[c].acute or not leaning)]:
        lines.append(f"Nothing definite on the film accounts for the {concern_names(unmet)}.")
    return [paragraph(*lines, leaning)] if lines or leaning else []


def handover(part: Part, inquiry: Inquiry) -> Plan:
    yield from inquiry.read()
    layout = {"sbar": True} if part.sbar else {}
    return (yield from inquiry.once("Write it, with the history.", PatientTools.handover, **layout)).paragraphs


def imaging_request(part: Part, inquiry: Inquiry) -> Plan:
    yield from inquiry.read()
    tests: list[str] = [each for each in part.tests if each != "referral"]
    tests = tests or ["referral" if part.tests else ""]
    said = []
    for test in tests[: MOST_REQUESTS if _BOTH.search(part.text) else 1]:
        written = yield from inquiry.once("Write it, with the history.", PatientTools.imaging_request, test=test)
        said += written.paragraphs
    return said
