"""What a film can't settle: what it may hide, what to watch for, and the ward's own questions."""

import re
from dataclasses import replace

from agents.aura.answer import paragraph
from agents.aura.plans.general import cannot_assess, stored_answer
from agents.aura.plans.inquiry import Inquiry, Plan
from agents.aura.plans.presence import film_in_brief, not_ruled_out, syndrome
from tools.findings.vocabulary import finding_of, one_shadow
from tools.reporting.causes import hidden_words, watch_words
from tools.reporting.concerns import red_flags
from tools.reporting.not_assessed import unassessed_in
from tools.reporting.syndromes import SYNDROMES
from tools.reporting.wording import Line, finding_line, list_line, not_assessed_line, summary_line
from tools.text.questions.details import asks_to_exclude
from tools.text.questions.request import Part
from tools.text.spelling import normalise

OFTEN_UNSEEN = (
    "A frontal film can miss an embolism, a dissection, early infection, fine lung disease, a small pneumothorax, "
    "fractures, and a tumour at an apex, at a hilum or behind the heart."
)
WARNING_SIGNS = (
    "Get a review at once for worse breathlessness, a rising oxygen need or breathing rate, new chest pain, coughing "
    "blood, a falling blood pressure, or new confusion. Symptoms that last over three weeks need another look."
)
_COMFORT = re.compile(
    r"reassur|\b(?:good|fine|ok|okay|relax|worry|all clear|unlikely|nasty|sinister|serious)\b", re.IGNORECASE
)
FOR_THE_WARD = "That is a clinical question, which a film can't answer. Ask a senior, or see your local guideline."


def limits(part: Part, inquiry: Inquiry) -> Plan:
    """Gives no yes or no, as "would it show?" and "could you miss it?" would need opposite ones."""
    if not inquiry.readable:
        return [paragraph(OFTEN_UNSEEN)]
    reading = yield from inquiry.read()
    named = (*part.findings, *(SYNDROMES[part.syndrome].cardinal if part.syndrome else ()))
    subjects = yield from inquiry.subjects(replace(part, findings=named), even_if_absent=True)
    unseen = [found for found in subjects if not found.asserted]
    covering = [o for o in reading.present if finding_of(o.finding).sided and not finding_of(o.finding).pleural_air]
    if part.beneath and covering:
        cover = [o for o in covering if any(one_shadow(o.finding, each) for each in named)] or covering
        return [
            paragraph(
                "Something could be hidden there, and I wouldn't be able to tell.",
                list_line(reading, "I can't see through the", cover[:2]),
                *(finding_line(reading, found) for found in unseen),
                "CT, or another film once it has cleared, shows what lies behind.",
                "An edited picture doesn't: it only guesses at the lung." if inquiry.has_edit else "",
            )
        ]
    if named and subjects and not unseen and not part.refers_back:  # "so that rules out failure?", and it doesn't
        return (
            yield from syndrome(replace(part, form="open", excludes=asks_to_exclude(normalise(part.text))), inquiry)
        )
    if (part.not_assessed or unassessed_in(part.text)) and (part.refers_back or not (unseen and named)):
        return [cannot_assess(replace(part, excludes=True))]
    if _COMFORT.search(part.text) and not named:
        lead = "I wouldn't take comfort from the film alone." if red_flags(inquiry.history) or reading.present else ""
        return [paragraph(lead, summary_line(reading, "On this film:"), OFTEN_UNSEEN)]
    if unseen:
        lines: list[Line | str] = []
        for found in unseen[:2]:
            lines += [hidden_words(found), finding_line(reading, found)]
            lines += [not_ruled_out(reading, found)] if found.state == "absent" else []
        return [paragraph(*lines)]
    if inquiry.notes_on(part):
        return (yield from film_in_brief(inquiry))
    return [paragraph(OFTEN_UNSEEN, summary_line(reading, "On this one:"), not_assessed_line(reading))]


def watch_for(part: Part, inquiry: Inquiry) -> Plan:
    present = (yield from inquiry.read()).present if inquiry.readable else ()
    return [paragraph(WARNING_SIGNS, *map(watch_words, present[:2]))]


def clinical(part: Part, inquiry: Inquiry) -> Plan:
    """The planner puts any ward note before this."""
    if inquiry.notes_on(part) or inquiry.notes_on(Part("history", inquiry.aside)):
        return (yield from film_in_brief(inquiry))
    if stored := (yield from stored_answer(part, inquiry, sure=True)):
        return [*stored, *(yield from film_in_brief(inquiry))]
    if advice := [topic.advice for topic in unassessed_in(part.text) if topic.advice and not topic.on_film]:
        return [paragraph(*advice[:2]), *(yield from film_in_brief(inquiry))]
    return [paragraph(FOR_THE_WARD), *(yield from film_in_brief(inquiry))]
