"""Whether something is there: on the whole film, in one place, or as a syndrome."""

from collections.abc import Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, Verdict, joint_state, led_by, paragraph, verdict_of
from agents.aura.measuring_tools import MeasuringTools
from agents.aura.plans.inquiry import MOST_SHOWN, Inquiry, Plan, Steps
from agents.aura.region_tools import RegionTools
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Observation, State
from tools.findings.vocabulary import finding_of, one_shadow, same_family
from tools.reporting.alert_wording import device_words
from tools.reporting.causes import leaning_words
from tools.reporting.heart import HeartSize
from tools.reporting.impression import together_words
from tools.reporting.names import clinical_name
from tools.reporting.study_wording import caveat_words
from tools.reporting.syndromes import SYNDROMES
from tools.reporting.wording import (
    Line,
    denial_line,
    finding_line,
    is_narrow_call,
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
    if (part.in_box and not part.outside_box) or part.side or part.zone:
        return (yield from place(part, inquiry))
    reading = yield from inquiry.read()
    excluded = {*part.excluded, *(inquiry.told if part.besides and inquiry.draws else ())}
    lines: list[Line | str] = []
    if part.outside_box:
        look = yield from inquiry.once("See what is in your box.", RegionTools.inspect_box)
        excluded |= {finding for finding in look.findings if len(reading.of(finding).boxes) == 1}
        lines.append("Outside your box:")
    called = [o for o in reading.called if not any(one_shadow(o.finding, other) for other in excluded)]
    present, possible = in_state(called, "present"), in_state(called, "uncertain")
    if part.foremost and len(present) > 1:
        lines.append(f"The {clinical_name(present[0].finding)} matters most.")
    for observation in present:
        lines += yield from _stated(reading, observation, inquiry)
    if inquiry.draws and not excluded:
        lines.append(together_words(reading))
    if possible:
        lines.append(list_line(reading, "Also" if present else "Nothing definite, but", possible))
    if not called and not reading.gross:
        lines.append("I find nothing else." if reading.called else summary_line(reading))
        lines += [list_line(reading, "That leaves the", reading.called)] if reading.called else []
    asides = []
    for observation in (present or possible)[:MOST_SHOWN]:
        asides += yield from inquiry.mark(observation, outline=True)
    if seen := [device for device in reading.devices if device.call == "present"]:
        lines.append(f"I also see {listed(map(device_words, seen))}.")
    verdict = _verdict(part, "present" if reading.gross else joint_state(o.state for o in called))
    return [led_by(verdict, *lines), *asides, paragraph(not_assessed_line(reading), tone="aside")]


def presence(part: Part, inquiry: Inquiry) -> Plan:
    if part.in_box:
        return (yield from place(part, inquiry))
    if not (part.findings or (part.refers_back and inquiry.focus)):
        # With no finding named, a yes or a no could be to anything.
        return (yield from (place if part.regions else overview)(replace(part, form="open"), inquiry))
    reading = yield from inquiry.read()
    asked = yield from inquiry.subjects(part, even_if_absent=True)
    lines: list[Line | str] = []
    states, asides = [], []
    for observation in sorted(asked, key=lambda each: not each.asserted):
        state, said = _as_asked(reading, observation, part)
        if finding_of(observation.finding).of_heart:
            state, said = yield from _heart(reading, observation, inquiry)
        for region in part.regions:
            state, remarks = yield from _in_region(observation, state, Place(region), inquiry)
            said += remarks
        states.append(state)
        lines += said
        doubtable = observation.state != "not assessed" and not finding_of(observation.finding).of_heart
        if doubtable and (caveat := caveat_words(reading.quality, observation.finding)):
            lines.append(f"That reading is {caveat}.")
        asides += yield from inquiry.mark(observation)
    # Beside a yes, or for a heart that has been measured, how often a no is wrong only distracts.
    missable = [o for o in asked if o.state == "absent" and not finding_of(o.finding).of_heart]
    if missable and joint_state(states) == "absent":
        lines.append(not_ruled_out(reading, missable[0]) if len(missable) == 1 else "That doesn't rule them out.")
    if part.excludes:
        lines.insert(0, _exclusion(joint_state(states)))
    if part.form == "either_or" and len(asked) > 1:
        return [paragraph(choice(asked), *lines), *asides]
    return [led_by(_verdict(part, joint_state(states)), *lines), *asides]


def _exclusion(state: State) -> str:
    return "It isn't ruled out, as I see signs of it." if state == "present" else "This film can't rule it out."


def _heart(reading: FilmReading, call: Observation, inquiry: Inquiry) -> Steps[tuple[State, list[Line | str]]]:
    """The call and the ratio in one sentence, which never has one say the opposite of the other."""
    measured = yield from inquiry.once("Measure the heart against the chest.", MeasuringTools.measure, target="ctr")
    heart = HeartSize(call, measured.ratio, reading.quality)
    if call.state == "not assessed":
        return call.state, [finding_line(reading, call), *measured.paragraphs[0].lines]
    return heart.state, [Line(heart.words, (call,))]


def not_ruled_out(reading: FilmReading, absent: Observation) -> str:
    return miss_words(reading.scores.findings[absent.finding].miss_rate)


def _as_asked(reading: FilmReading, found: Observation, part: Part) -> tuple[State, list[Line | str]]:
    """The finding's state where the question puts it. The locator's silence never clears a side."""
    weak = is_narrow_call(reading, found)  # its number needs its threshold beside it, which "how sure?" gives
    said: list[Line | str] = [finding_line(reading, found, scored=not weak)]
    said += ["That is a weak call, so check it on the film."] if weak else []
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
        if part.side == "bilateral" or part.act == "location":
            state: State = "not assessed" if part.side == "bilateral" else "absent"
            return state, [f"I see it {side_words(found.side)} only.", *said, f"Check the {unseen} yourself."]
        lead = f"I see no {clinical_name(found.finding)} {side_words(unseen)}, though I can miss a second one."
        return "not assessed", [lead, list_line(reading, "There is one on the other side:", [found])]
    there = [side for side in reading.sides.get(found.finding, ()) if part.side in (None, "bilateral", side.side)]
    zones = {zone for side in there for zone in side.zones}
    if part.zone and zones and part.zone not in zones and finding_of(found.finding).organ != "pleura":
        return "uncertain", [*said, f"I don't place any in the {part.zone} zone, but that doesn't clear it."]
    sizes = [side.size for side in there if side.size]
    if part.size and sizes and not finding_of(found.finding).focal and part.size not in sizes:
        return "uncertain", [*said, f"I make it {listed(sizes)}, not {part.size}, but my sizes are rough."]
    return found.state, said


def _in_region(found: Observation, state: State, place: Place, inquiry: Inquiry) -> Steps[tuple[State, list[str]]]:
    """The same, for a region that is no zone: "a hilar mass?", "consolidation behind the heart?"."""
    if place.region not in CENTRAL or finding_of(found.finding).organ != "lungs":
        return state, []
    if state == "present":
        look = yield from inquiry.once("See what lies there.", RegionTools.inspect_region, region=place.region)
        if not any(same_family(found.finding, other) for other in look.findings):
            return "uncertain", [f"I don't place any {place.words}, but that doesn't clear it."]
    elif state == "absent" and place.unread and finding_of(found.finding).focal:
        return "not assessed", [f"That is for the lungs: I don't assess {place.unread}."]
    return state, []


def choice(options: Sequence[Observation]) -> str:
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
        looks = [(yield from inquiry.once("See what the models place in your box.", RegionTools.inspect_box))]
    else:
        looks = []
        for region in part.regions or ("lung",):
            where = {name: value for name, value in (("side", part.side), ("zone", part.zone)) if value}
            looks.append(
                (yield from inquiry.once("See what lies there.", RegionTools.inspect_region, region=region, **where))
            )
    there = [reading.of(finding) for look in looks for finding in look.findings]
    doubts = [reading.of(finding) for look in looks for finding in look.may_be_there]
    lines: list[Line | str] = [line for look in looks for each in look.paragraphs for line in each.lines]
    asides = []
    for observation in there[:MOST_SHOWN]:
        asides += yield from inquiry.mark(observation)
    if part.findings and part.in_box:
        state, said = _in_the_box(reading, part, there)
        if (
            part.form == "either_or"
            and len(inside := [f for f in part.findings if any(same_family(f, o.finding) for o in there)]) == 1
        ):
            lines.insert(0, f"I favour {names(inside)}.")
        evidence = [*said, *lines] if state == "absent" else [*lines, *said]
        return [led_by(_verdict(part, state), *evidence), *asides]
    states: list[State] = [observation.state for observation in there]
    if doubts:
        states.append("uncertain")
    if not part.in_box and not part.zone and set(part.regions) <= {"lung"}:
        states += ["present" for alert in reading.gross if part.side in (None, alert.side)]
    # Disease on one side is often on the other too, and the locator marks only the clearest.
    if not all(look.assessed and not look.opposite for look in looks):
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
    found = [o for o in weighed if o in reading.called] or [o for o in weighed if o.asserted]
    lines: list[Line | str] = [_exclusion(state) if part.excludes else "", signs.lead(state)]
    for observation in found:
        lines += yield from _stated(reading, observation, inquiry)
    if absent := in_state(weighed, "absent"):
        lines.append(denial_line(absent))
    lines += [finding_line(reading, observation) for observation in in_state(weighed, "not assessed")]
    for observation in found:
        yield from inquiry.mark(observation)
    if state == "absent" and (hiding := [o for o in reading.present if o.finding in signs.may_hide_in]):
        state = "uncertain"
        lines[1] = (
            f"I see no direct sign of {signs.name}, but it could lie behind the {names(o.finding for o in hiding)}."
        )
    lines.append(leaning_words(reading, inquiry.history) if inquiry.draws else "")
    verdict = _verdict(part, state) if signs.provable or state != "absent" else None  # no film clears anyone of cancer
    return [led_by(verdict, *lines), paragraph(signs.limit)]


def _stated(reading: FilmReading, found: Observation, inquiry: Inquiry) -> Steps[list[Line | str]]:
    if finding_of(found.finding).of_heart:
        return (yield from _heart(reading, found, inquiry))[1]
    return [finding_line(reading, found)]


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
