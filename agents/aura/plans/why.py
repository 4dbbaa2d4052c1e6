"""Why a finding is called: its sign on this film, the other side, and the film without it."""

from dataclasses import replace

from agents.aura.answer import paragraph
from agents.aura.note_tools import NoteTools
from agents.aura.plans import edits
from agents.aura.plans.inquiry import GaveUpError, Inquiry, Plan
from agents.aura.plans.presence import place
from agents.aura.sign_tools import SignTools
from tools.counterfactual.additions.more import drawn_as
from tools.film.geometry import SIDES
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.names import clinical_name
from tools.reporting.wording import finding_line, summary_line
from tools.teaching.notes import NOTE_CREDIT, contrast
from tools.text.prose import capitalised
from tools.text.questions.details import is_negative
from tools.text.questions.request import Part
from tools.text.spelling import normalise

_THE_LAST = Part("why", refers_back=True)


def why(part: Part, inquiry: Inquiry) -> Plan:
    """Also answers a request to see one sign, which needs no counterfactual."""
    if not part.findings and (part.regions or part.in_box) and part.act == "why":
        return (yield from place(replace(part, form="open"), inquiry))
    reading, subjects = (yield from inquiry.read()), (yield from inquiry.subjects(part, even_if_absent=True))
    if not subjects:
        return [paragraph(summary_line(reading), "No finding's score reaches the level at which I call it.")]
    found = subjects[0]
    rivals = [each for each in subjects if each.state != "present"]
    seen = next(
        (each for each in (*subjects, *(yield from inquiry.subjects(_THE_LAST))) if each.state == "present"), None
    )
    weighs = len(part.findings) > 1 or (rivals and part.findings and is_negative(normalise(part.text)))
    if part.act == "why" and seen and weighs and subjects != [seen]:  # "why not collapse?"
        return (yield from _rather_than(seen, next(each for each in subjects if each != seen), inquiry))
    if found.state == "not assessed":
        return [paragraph(finding_line(reading, found))]
    if not (found.asserted and inquiry.draws):
        reason = "I draw signs on the current film only." if found.asserted else "So I have no sign of it to show."
        note = yield from inquiry.once(
            "Look up its signs.", NoteTools.teaching_note, finding=found.finding, topic="signs"
        )
        return [paragraph(finding_line(reading, found, scored=True), reason), *note.paragraphs]
    yield from inquiry.mark(found)
    side = {"side": part.side} if part.side in SIDES else {}
    shown = yield from inquiry.once("Measure its signs.", SignTools.show_signs, finding=found.finding, **side)
    placed_twice = shown.signs and finding_of(found.finding).focal  # the outline's sentence gives the place
    lead = replace(found, side=None, zones=()) if placed_twice else found
    said = [paragraph(finding_line(reading, lead), *shown.paragraphs[0].lines)]
    if not shown.signs and not finding_of(found.finding).pleural_air:  # so say what to look for
        note = yield from inquiry.once(
            "Look up its signs.", NoteTools.teaching_note, finding=found.finding, topic="signs"
        )
        said += note.paragraphs
    if part.act == "why":
        said += yield from _without_it(found, replace(part, zone=None, side=part.side if side else None), inquiry)
    if left := [clinical_name(other.finding) for other in subjects[1:] if other.asserted]:
        inquiry.offers += [f"Why do you call {name}?" for name in left]
    return said


def _rather_than(seen: Observation, rival: Observation, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    yield from inquiry.mark(seen)
    lines = [finding_line(reading, seen, scored=True)]
    if inquiry.draws:
        shown = yield from inquiry.once("Measure its signs.", SignTools.show_signs, finding=seen.finding)
        lines += shown.paragraphs[0].lines
    said = [paragraph(*lines, finding_line(reading, rival, scored=True))]
    if told_apart := contrast(seen.finding, rival.finding):
        return [*said, paragraph(told_apart), paragraph(NOTE_CREDIT, tone="aside")]
    note = yield from inquiry.once("Look up its signs.", NoteTools.teaching_note, finding=rival.finding, topic="signs")
    return [*said, paragraph(f"{capitalised(clinical_name(rival.finding))}, in general."), *note.paragraphs]


def _without_it(found: Observation, part: Part, inquiry: Inquiry) -> Plan:
    said = yield from edits.real_counterfactual(found.finding, inquiry)
    if found.finding not in inquiry.editable["remove"]:
        return [*said, paragraph("No editor here can take it out, so there is no edited film.")]
    try:
        chosen = yield from edits.search("remove", found.finding, part)
    except GaveUpError as reason:
        return [*said, paragraph(f"There is no edited film. {reason}")]
    if chosen.image is None and found.state == "present" and drawn_as(found.finding):
        inquiry.offers.append(f"Add more of the {clinical_name(found.finding)} to this film")
    lead = "" if chosen.image else "To test the call, I also tried to edit it out."
    return [*said, paragraph(lead, *(line for each in chosen.paragraphs for line in each.lines))]
