"""More about a finding: where, how big, how many, which side is worse, how sure, and its outline."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from agents.aura.answer import Verdict, joint_state, led_by, paragraph, verdict_of
from agents.aura.marking_tools import MarkingTools
from agents.aura.measuring_tools import MeasuringTools
from agents.aura.note_tools import NoteTools
from agents.aura.plans.inquiry import Inquiry, Plan, Steps
from agents.aura.plans.presence import not_ruled_out, place, presence
from agents.aura.region_tools import RegionTools
from tools.film.geometry import SIDES
from tools.findings.observation import Observation, Size, State
from tools.findings.vocabulary import finding_of
from tools.reporting.names import clinical_name
from tools.reporting.sizes import ROUGH_SHARE
from tools.reporting.wording import (
    Line,
    finding_line,
    is_narrow_call,
    miss_share,
    place_words,
    side_words,
    summary_line,
)
from tools.text.prose import listed
from tools.text.questions.request import Part
from tools.vision.reading import FilmReading

CLEARLY_MORE = 1.3  # times the other side's boxed area; boxes are too loose to show less
SURE_FROM = 0.8
OFTEN_MISSED = 0.25  # a finding that is missed more often than this is never surely absent
SIZES = get_args(Size)
_DEPTH = re.compile(r"lobe|anterior|posterior|front|\bback\b|\b[rl][uml]l\b", re.IGNORECASE)
_TO_SPOT = re.compile(r"can.?t (?:see|find|make)|not seeing|to look|looking (?:at|for)", re.IGNORECASE)
_OF_THE_BOX = re.compile(r"(?:is|measure|of) (?:my|the) (?:box|square|selection)", re.IGNORECASE)
_COMMON = ("pneumothorax", "effusion", "consolidation", "nodule")
PLACES_VARY = "My placing can be wrong, so check it on the film."

Detail = Callable[[FilmReading, Observation], Steps[list[Line | str]]]


def _each_subject(part: Part, inquiry: Inquiry, detail: Detail) -> Steps[list[Line | str]]:
    """The detail of each subject that is there to have one."""
    reading = yield from inquiry.read()
    subjects = yield from inquiry.subjects(part, even_if_absent=not reading.called)
    lines: list[Line | str] = []
    for observation in subjects:
        if observation.asserted:
            yield from inquiry.mark(observation, outline=True)
            lines += yield from detail(reading, observation)
        elif not (part.refers_back and any(each.asserted for each in subjects)):
            lines.append(finding_line(reading, observation, scored=True))
    return lines or [summary_line(reading, "I have nothing to place or measure:")]


def _unplaced(reading: FilmReading, found: Observation) -> list[Line | str]:
    if found.boxes:
        return [finding_line(reading, found), "It is boxed on the film, but I can't be sure of its side."]
    return [finding_line(reading, found), "I can't outline or grade it, so judge its extent on the film."]


def location(part: Part, inquiry: Inquiry) -> Plan:
    if part.closed and (part.side or part.zone or part.regions):  # "is it on the left?"
        return (yield from presence(part, inquiry))

    def where(reading: FilmReading, found: Observation) -> Steps[list[Line | str]]:
        yield from ()
        if not finding_of(found.finding).sided and found.boxes:
            return [finding_line(reading, found), "It is marked on the film." if inquiry.draws else ""]
        if not found.side:
            return _unplaced(reading, found)
        named = (
            clinical_name(found.finding) if found.state == "present" else f"possible {clinical_name(found.finding)}"
        )
        marked = ", marked on the film" if inquiry.draws else ""
        return [Line(f"The {named} is {place_words(reading, found)}{marked}.", (found,))]

    lines = yield from _each_subject(part, inquiry, where)
    if any(found.side for found in (yield from inquiry.subjects(part))):
        lines.append("Sides are the patient's.")
    if part.outside_box:
        lines.append("Compare my outline with your box to see how far beyond it that reaches.")
    if _TO_SPOT.search(part.text):
        for found in [each for each in (yield from inquiry.subjects(part)) if each.asserted][:1]:
            note = yield from inquiry.once(
                "Look up its signs.", NoteTools.teaching_note, finding=found.finding, topic="signs"
            )
            lines += note.paragraphs[0].lines
    if _DEPTH.search(part.text):
        lines.append("One frontal film can't show which lobe, or how far back, so I give zones.")
    return [paragraph(*lines)]


def size(part: Part, inquiry: Inquiry) -> Plan:
    if part.in_box and not _OF_THE_BOX.search(part.text):
        look = yield from inquiry.once("See what the models place in your box.", RegionTools.inspect_box)
        part = replace(part, findings=tuple(look.findings), in_box=not look.findings, refers_back=False)
    if part.in_box:
        measured = yield from inquiry.once("Measure your box.", MeasuringTools.measure, target="box")
        return [*measured.paragraphs, *(yield from place(replace(part, form="open"), inquiry))]
    if part.regions == ("heart",) or (part.findings and all(finding_of(f).of_heart for f in part.findings)):
        return (yield from (presence if part.closed and part.findings else ratio)(part, inquiry))
    sizes: list[str] = []
    diameters: list[float] = []

    def how_big(reading: FilmReading, found: Observation) -> Steps[list[Line | str]]:
        if finding_of(found.finding).of_heart:
            measured = yield from inquiry.once(
                "Measure the heart against the chest.", MeasuringTools.measure, target="ctr"
            )
            return list(measured.paragraphs[0].lines)
        if not found.boxes:
            return _unplaced(reading, found)
        if part.side in SIDES and found.side not in (part.side, "bilateral", None):
            nothing = f"I don't place any {side_words(part.side)}, so I have nothing to measure there."
            return [finding_line(reading, found), nothing, PLACES_VARY]
        side = {"side": part.side} if part.side in SIDES and found.side else {}
        measured = yield from inquiry.once("Measure it.", MeasuringTools.measure, target=found.finding, **side)
        sizes.extend(o.size for o in measured.observations if o.size and o.state == "present")
        diameters.extend([measured.diameter.mm] if measured.diameter and measured.diameter.mm else [])
        return list(measured.paragraphs[0].lines)

    lines = yield from _each_subject(part, inquiry, how_big)
    verdict: Verdict | None = None
    if part.closed and part.limit_mm:
        verdict = _against(part.limit_mm, max(diameters)) if diameters else None
    elif part.closed and part.size and sizes:
        verdict = "yes" if part.size in sizes else "no"
    elif part.closed and part.size:
        state = joint_state(observation.state for observation in (yield from inquiry.subjects(part)))
        verdict = verdict_of("uncertain" if state == "present" else state, asks_normal=False)
    return [led_by(verdict, *lines)]


def _against(limit_mm: tuple[str, float], measured_mm: float) -> Verdict:
    way, limit = limit_mm
    if abs(measured_mm - limit) <= ROUGH_SHARE * limit:
        return "uncertain"
    return "yes" if (measured_mm > limit) == (way == "over") else "no"


def ratio(part: Part, inquiry: Inquiry) -> Plan:
    measured = yield from inquiry.once("Measure the heart against the chest.", MeasuringTools.measure, target="ctr")
    over, verdict = measured.over_limit, None
    if part.closed and over is not None and measured.limit_applies:
        verdict = verdict_of("present" if over else "absent", part.asks_normal)
    return [led_by(verdict, *measured.paragraphs[0].lines)]


def count(part: Part, inquiry: Inquiry) -> Plan:
    def how_many(reading: FilmReading, found: Observation) -> Steps[list[Line | str]]:
        yield from ()
        if not found.boxes:
            return _unplaced(reading, found)
        sides = reading.sides.get(found.finding, ())
        total = sum(len(side.boxes) for side in sides) or len(found.boxes)
        split = listed(f"{_number(len(side.boxes))} {side_words(side.side)}" for side in sides)
        marked = f"I mark {_number(total)}: {split}." if len(sides) > 1 else f"I mark {_number(total)}."
        return [
            Line(marked, (found,)),
            finding_line(reading, found),
            "I mark only the clearest, so there may be more.",
        ]

    lines = yield from _each_subject(part, inquiry, how_many)
    return [led_by(_several(part, (yield from inquiry.subjects(part))) if part.closed else None, *lines)]


def _several(part: Part, subjects: Sequence[Observation]) -> Verdict | None:
    """Answers "more than one?" and, with `asks_normal`, "only one?". The locator can miss a second."""
    state = joint_state(observation.state for observation in subjects)
    if state != "present":
        return verdict_of(state, asks_normal=False)
    marked = max(len(observation.boxes) for observation in subjects if observation.state == "present")
    return verdict_of("present" if marked > 1 else "uncertain", part.asks_normal)


def _number(count: int) -> str:
    words = ("none", "one", "two", "three", "four", "five", "six")
    return words[count] if count < len(words) else str(count)


def compare_sides(part: Part, inquiry: Inquiry) -> Plan:
    reading = yield from inquiry.read()
    subjects = [o for o in (yield from inquiry.subjects(part)) if finding_of(o.finding).sided or part.findings]
    lines: list[Line | str] = [finding_line(reading, observation) for observation in subjects]
    for observation in subjects:
        yield from inquiry.mark(observation)
    sides = [side for observation in subjects for side in reading.sides.get(observation.finding, ())]
    state: State
    if reading.gross and not part.findings:
        side = reading.gross[0].side
        state = "absent" if part.side in SIDES and part.side != side else "present"
        lines = [f"The {side} is worse.", *lines]
    elif sides:
        worse, lead = _worse_side(sides)
        state = "present" if worse and (part.side not in SIDES or part.side == worse) else "absent"
        if not worse or not any(side.state == "present" for side in sides):
            state = "uncertain"
        lines = [lead, *lines, PLACES_VARY]
    elif any(observation.asserted for observation in subjects):
        state, lines = "uncertain", ["I can't place it, so I can't compare the sides.", *lines]
    else:
        state = joint_state(observation.state for observation in subjects)
        lines = lines or ["I find nothing in either lung, so neither side looks worse to me."]
    return [led_by(verdict_of(state, part.asks_normal) if part.closed else None, *lines)]


def _worse_side(sides: Sequence[Observation]) -> tuple[str | None, Line]:
    area = {side: sum(box.area for o in sides if o.side == side for box in o.boxes) for side in SIDES}
    grade = {side: max((SIZES.index(o.size) for o in sides if o.side == side and o.size), default=0) for side in SIDES}
    lesser, greater = sorted(SIDES, key=lambda side: (bool(area[side]), grade[side], area[side]))
    if not area[lesser]:
        return greater, Line(f"I place it on the {greater} only.", tuple(sides))
    if grade[greater] == grade[lesser] and area[greater] < CLEARLY_MORE * area[lesser]:
        return None, Line("It is on both sides, and similar in extent.", tuple(sides))
    return greater, Line(f"It is on both sides, and larger on the {greater}.", tuple(sides))


def confidence(part: Part, inquiry: Inquiry) -> Plan:
    reading, subjects = (yield from inquiry.read()), (yield from inquiry.subjects(part, even_if_absent=True))
    if part.not_assessed and not part.findings:
        return []  # that it can't be assessed is the answer
    if not subjects:
        rates = {finding: score.miss_rate for finding, score in reading.scores.findings.items() if finding in _COMMON}
        missed = listed(f"{miss_share(rate)} with {clinical_name(finding)}" for finding, rate in rates.items() if rate)
        basis = f"Of the films that I was tested on, I missed {missed}." if missed else "How often I miss isn't known."
        return [paragraph("Not completely: I can't promise that a film is normal.", summary_line(reading), basis)]
    paragraphs = []
    for found in subjects:
        yield from inquiry.mark(found)
        lines: list[Line | str] = [_how_sure(reading, found, len(subjects) > 1), finding_line(reading, found, True)]
        if reading.is_weak(found.finding):
            lines.append("I am weak at this finding, so trust your own eyes over me.")
        if found.state == "absent":
            lines.append(not_ruled_out(reading, found))
        paragraphs.append(paragraph(*lines))
    if reading.scores.calibrated:
        basis = "The probability comes from the film alone, and takes no account of this patient's history."
    else:
        basis = "This classifier's score is not a probability."
    return [*paragraphs, paragraph(basis, tone="aside")]


def _how_sure(reading: FilmReading, found: Observation, named: bool) -> str:
    if found.score is None:
        return ""
    of_it = f" about {clinical_name(found.finding)}" if named else ""
    if found.state == "uncertain" or is_narrow_call(reading, found):
        return f"Not sure{of_it}."
    firm = reading.scores.calibrated and not reading.is_weak(found.finding)
    if found.state == "absent":
        firm &= (reading.scores.findings[found.finding].miss_rate or 1) <= OFTEN_MISSED
    odds = found.score if found.state == "present" else 1 - found.score
    return f"{'Fairly' if firm and odds >= SURE_FROM else 'Only moderately'} sure{of_it}."


def outline(part: Part, inquiry: Inquiry) -> Plan:
    if part.findings and not part.regions:
        return (yield from location(part, inquiry))
    where = {name: value for name, value in (("side", part.side), ("zone", part.zone)) if value}
    regions = {"region": ", ".join(part.regions or ("lung",))} if part.regions or where else {}
    outlined = yield from inquiry.once("Outline the anatomy.", MarkingTools.segment_anatomy, **regions, **where)
    lines: list[Line | str] = list(outlined.paragraphs[0].lines)
    if "lobe" in part.text.lower() and not outlined.lobes:
        lines.append("Lobes need a lobe model, which this host doesn't run, so these are zones.")
    return [paragraph(*lines)]
