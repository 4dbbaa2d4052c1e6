"""Whether something is there: on the whole film, in one place, or as a syndrome."""

from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, Verdict, joint_state, led_by, paragraph, verdict_of
from agents.aura.plans.inquiry import MOST_SHOWN, Inquiry, Plan, Steps
from agents.aura.reading_tools import ReadingTools
from tools.findings.observation import Observation, State
from tools.findings.vocabulary import FINDINGS, finding_of, name_of, one_shadow, same_family
from tools.reporting.study_wording import caveat_words
from tools.reporting.syndromes import SYNDROMES
from tools.reporting.wording import (
    Line,
    denial_line,
    finding_line,
    list_line,
    miss_words,
    names,
    not_assessed_line,
    side_words,
    summary_line,
)
from tools.text.prose import listed
from tools.text.questions.request import Part
from tools.vision.places import Place
from tools.vision.reading import FilmReading, in_state

CENTRAL = ("hilum", "retrocardiac", "mediastinum")


def overview(part: Part, inquiry: Inquiry) -> Plan:
    if part.in_box or part.side or part.zone:
        return (yield from place(part, inquiry))
    reading = yield from inquiry.read()
    called = [o for o in reading.called if not any(one_shadow(o.finding, other) for other in part.excluded)]
    present, possible = in_state(called, "present"), in_state(called, "uncertain")
    lines: list[Line | str] = [finding_line(reading, observation) for observation in present]
    if possible:
        lines.append(list_line(reading, "Also" if present else "Nothing definite, but", possible))
    if not called and not reading.gross:
        lines.append("I find nothing else." if reading.called else summary_line(reading))
    asides = []
    for observation in (present or possible)[:MOST_SHOWN]:
        asides += yield from inquiry.mark(observation, outline=True)
    lines += yield from _heart_measured(present, inquiry)
    verdict = _verdict(part, "present" if reading.gross else joint_state(o.state for o in called))
    return [led_by(verdict, *lines), *asides, paragraph(not_assessed_line(reading), tone="aside")]


def presence(part: Part, inquiry: Inquiry) -> Plan:
    if part.in_box:
        return (yield from place(part, inquiry))
    if not (part.findings or (part.refers_back and inquiry.focus)):
        return (yield from (place if part.regions else overview)(part, inquiry))
    reading = yield from inquiry.read()
    asked = yield from inquiry.subjects(part, even_if_absent=True)
    lines: list[Line | str] = []
    states, asides = [], []
    for observation in sorted(asked, key=reading.observations.index):
        state, said = _as_asked(reading, observation, part)
        for region in part.regions:
            state, remarks = yield from _in_region(observation, state, Place(region), inquiry)
            said += remarks
        states.append(state)
        lines += [*said, not_ruled_out(reading, observation)] if state == "absent" else said
        if observation.state != "not assessed" and (caveat := caveat_words(reading.quality, observation.finding)):
            lines.append(f"That reading is {caveat}.")
        asides += yield from inquiry.mark(observation)
    lines += yield from _heart_measured(asked, inquiry)
    if part.form == "either_or" and len(asked) > 1:
        return [paragraph(_choice(asked), *lines), *asides]
    return [led_by(_verdict(part, joint_state(states)), *lines), *asides]


def not_ruled_out(reading: FilmReading, absent: Observation) -> str:
    return miss_words(reading.scores.findings[absent.finding].miss_rate)


def _as_asked(reading: FilmReading, found: Observation, part: Part) -> tuple[State, list[Line | str]]:
    """The finding's state where the question puts it. The locator's silence never clears a side."""
    said: list[Line | str] = [finding_line(reading, found, scored=True)]
    if part.findings and found.finding not in part.findings:
        other_names = [finding for finding in part.findings if one_shadow(finding, found.finding)]
        said.append(f"On a film, that is the same shadow as {names(other_names)}.")
    if found.state == "absent":
        kin = [other for other in reading.present if same_family(other.finding, found.finding)]
        return ("uncertain", [*said, list_line(reading, "But there is", kin)]) if kin else ("absent", said)
    if not found.asserted or not finding_of(found.finding).sided:
        return found.state, said
    if part.side and not found.side:
        return "uncertain", [*said, "I can't tell which side it is on."]
    if part.side and found.side not in (part.side, "bilateral"):
        unseen = "left" if found.side == "right" else "right"
        return "uncertain", [*said, f"I don't place any {side_words(unseen)}, but that doesn't clear it: check both."]
    there = [side for side in reading.sides.get(found.finding, ()) if part.side in (None, "bilateral", side.side)]
    zones = {zone for side in there for zone in side.zones}
    if part.zone and zones and part.zone not in zones and finding_of(found.finding).organ != "pleura":
        return "uncertain", [*said, f"I don't place any in the {part.zone} zone, but that doesn't clear it."]
    sizes = [side.size for side in there if side.size]
    if part.size and sizes and part.size not in sizes:
        return "uncertain", [*said, f"I make it {listed(sizes)}, not {part.size}, but my sizes are rough."]
    return found.state, said


def _in_region(found: Observation, state: State, place: Place, inquiry: Inquiry) -> Steps[tuple[State, list[str]]]:
    """The same, for a region that is no zone: "a hilar mass?", "consolidation behind the heart?"."""
    if place.region not in CENTRAL or finding_of(found.finding).organ != "lungs":
        return state, []
    if state == "present":
        look = yield from inquiry.once("See what lies there.", ReadingTools.inspect_region, region=place.region)
        if not any(same_family(found.finding, other) for other in look.findings):
            return "uncertain", [f"I don't place any {place.words}, but that doesn't clear it."]
    elif state == "absent" and place.unread and finding_of(found.finding).focal:
        return "not assessed", [f"That is for the lungs: I don't assess {place.unread}."]
    return state, []


def _choice(options: Sequence[Observation]) -> str:
    present = in_state(options, "present")
    if len(present) == len(options):
        return "Both." if len(options) == 2 else "All of them."
    if present:
        return f"I favour {names(observation.finding for observation in present)}."
    if all(observation.state == "absent" for observation in options):
        return "Neither." if len(options) == 2 else "None of them."
    return "I can't choose between them."


def place(part: Part, inquiry: Inquiry) -> Plan:
    """What lies in a region, or in the user's box."""
    if part.regions == ("heart",) and not part.in_box:
        of_heart = tuple(finding.id for finding in FINDINGS.values() if finding.of_heart)
        return (yield from presence(replace(part, findings=of_heart), inquiry))
    reading = yield from inquiry.read()
    if part.in_box:
        looks = [(yield from inquiry.once("See what the models place in your box.", ReadingTools.inspect_box))]
    else:
        looks = []
        for region in part.regions or ("lung",):
            where = {name: value for name, value in (("side", part.side), ("zone", part.zone)) if value}
            looks.append(
                (yield from inquiry.once("See what lies there.", ReadingTools.inspect_region, region=region, **where))
            )
    there = [reading.of(finding) for look in looks for finding in look.findings]
    doubts = [reading.of(finding) for look in looks for finding in look.may_be_there]
    lines: list[Line | str] = [line for look in looks for each in look.paragraphs for line in each.lines]
    asides = []
    for observation in there[:MOST_SHOWN]:
        asides += yield from inquiry.mark(observation)
    if part.findings and part.in_box:
        state, said = _in_the_box(reading, part, there)
        evidence = [*said, *lines] if state == "absent" else [*lines, *said]
        return [led_by(_verdict(part, state), *evidence), *asides]
    states: list[State] = [observation.state for observation in there]
    if doubts:
        states.append("uncertain")
    if not part.in_box and not part.zone and set(part.regions) <= {"lung"}:
        states += ["present" for alert in reading.gross if part.side in (None, alert.side)]
    if not all(look.assessed for look in looks):
        states.append("not assessed")
    return [led_by(_verdict(part, joint_state(states)), *lines), *asides]


def _in_the_box(reading: FilmReading, part: Part, there: Sequence[Observation]) -> tuple[State, list[Line]]:
    states: list[State] = []
    said = []
    for finding in part.findings:
        asked = reading.answering(finding)
        inside = [other for other in there if same_family(other.finding, finding)]
        if inside:
            states += [other.state for other in inside]
        elif asked.asserted:
            states.append("uncertain")
            said += [list_line(reading, "Outside your box, there is", [asked]), Line("I can miss a second one.")]
        else:
            states.append(asked.state)
            said.append(finding_line(reading, asked))
    return joint_state(states), said


def syndrome(part: Part, inquiry: Inquiry) -> Plan:
    if part.syndrome is None:
        return (yield from presence(part, inquiry))
    reading, signs = (yield from inquiry.read()), SYNDROMES[part.syndrome]
    state, weighed = signs.weigh(reading)
    found = [observation for observation in weighed if observation.asserted]
    lines: list[Line | str] = [signs.lead(state)]
    lines += [finding_line(reading, observation) for observation in found]
    if absent := in_state(weighed, "absent"):
        lines.append(denial_line(absent))
    lines += [finding_line(reading, observation) for observation in in_state(weighed, "not assessed")]
    lines += yield from _heart_measured(found, inquiry)
    for observation in found:
        yield from inquiry.mark(observation)
    return [led_by(_verdict(part, state), *lines), paragraph(signs.limit)]


def _heart_measured(observations: Sequence[Observation], inquiry: Inquiry) -> Steps[list[Line]]:
    heart = next((o for o in observations if finding_of(o.finding).of_heart), None)
    if heart is None:
        return []
    measured = yield from inquiry.once("Measure the heart against the chest.", ReadingTools.measure, target="ctr")
    lines = list(measured.paragraphs[0].lines)
    over = measured.over_limit
    if over is not None and measured.limit_applies and heart.state == ("absent" if over else "present"):
        lines.append(Line(f"So the ratio and my call of {name_of(heart.finding)} differ: treat it as borderline."))
    return lines


def _verdict(part: Part, state: State) -> Verdict | None:
    if not part.closed:
        return None
    unread: list[State] = ["not assessed"] if part.not_assessed else []
    return verdict_of(joint_state([state, *unread]), part.asks_normal)


def film_in_brief(inquiry: Inquiry, lead: str = "On this film:") -> Steps[list[Paragraph]]:
    """Sums up the film, for a question that gets no answer of its own."""
    if not inquiry.readable:
        return []
    return [paragraph(summary_line((yield from inquiry.read()), lead))]
