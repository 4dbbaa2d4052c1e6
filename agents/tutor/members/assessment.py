"""The assessment agent: what the Mark says of the lesions that are boxed. It keeps silent on the others."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from agents.tutor.messages import Assessed, AssessmentTask, GateVerdict, Turn
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.writer import write
from tools.film.geometry import Box
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Observation, joint_side
from tools.findings.vocabulary import name_of, same_family, vocabulary
from tools.language import Language
from tools.reporting.wording import names
from tools.teaching.learner.mastery import SkillEvidence
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.lesions import side_of
from tools.teaching.marking.required import describes
from tools.teaching.parsing.answer import GUESSES_FROM, families, findings_in
from tools.teaching.parsing.appearance import nudge_for
from tools.teaching.parsing.near_names import name_like

LEAST_QUOTED_WORDS = 3


class _Quoted(BaseModel):
    id: str
    quote: str


class _ModelReading(BaseModel):
    findings: list[_Quoted] = []


def assess(gate: GateVerdict) -> Assessed:
    turn, stated = gate.heard.turn, gate.heard.said.answer
    faults = (*gate.mark.errors, *gate.mark.remarks) if gate.mark else ()
    if challenges := _challenges(gate, faults):
        return Assessed(wrong=True, withdrawn=True, need="restate", corrections=challenges)
    if not (gate.found or stated.names_something or stated.side):
        return _unnamed(gate)  # an earlier name has been judged already
    right: dict[int, str] = {}
    wrong_sides: list[Remark] = []
    for index in _awaiting(gate):
        name = next((name for name in turn.lesions[index].names if gate.mark and name in gate.mark.matched), None)
        if name and (correction := _wrong_side(gate, index, name, faults)):
            wrong_sides.append(correction)
        elif name:
            right[index] = name
    assessed = _credited(gate, right, faults)
    if wrong_sides:
        return replace(assessed, wrong=True, need="side", corrections=tuple(wrong_sides))
    return assessed if right else _not_right(gate)


def assess_with_model(task: AssessmentTask) -> Assessed:
    """A language model reads what the rules couldn't. It can credit a description, but never name a finding."""
    gate = task.gate
    assessed, turn = assess(gate), gate.heard.turn
    if assessed.need != "describe" or assessed.wrong or assessed.named or not turn.submission.text.strip():
        return assessed
    accepted = [name for index in _awaiting(gate) for name in turn.lesions[index].names]
    if any(same_family(finding, name) for finding in _read_by_model(turn, task.language) for name in accepted):
        return Assessed(need="call it", reinforcements=(say("good description"),))
    return assessed


def _read_by_model(turn: Turn, language: Language) -> list[str]:
    written = write(language, "assessment", {"learner_wrote": turn.submission.text, "vocabulary": list(FINDINGS)})
    found = re.search(r"\{.*\}", written, re.DOTALL)
    try:
        reading = _ModelReading.model_validate_json(found[0] if found else "{}")
    except ValidationError:
        return []
    own_words = turn.submission.text.lower()
    heard = [
        each.id
        for each in reading.findings
        if each.id in FINDINGS and len(each.quote.split()) >= LEAST_QUOTED_WORDS and each.quote.lower() in own_words
    ]
    return heard if len(heard) == 1 else []


def _awaiting(gate: GateVerdict) -> list[int]:
    return [index for index, known in enumerate(gate.lesions) if known.awaits_name]


def _boxed_names(gate: GateVerdict) -> list[str]:
    pairs = zip(gate.heard.turn.lesions, gate.lesions, strict=True)
    return [name for lesion, known in pairs if known.iou is not None for name in lesion.names]


def _challenges(gate: GateVerdict, faults: Sequence[Fault]) -> tuple[Remark, ...]:
    """What spoils an answer, even if the right name is in it."""
    challenges = []
    for fault in faults:
        name = name_of(fault.finding) if fault.finding in vocabulary() else fault.finding
        if fault.reason == "invented" and gate.mark and (gate.mark.matched or fault.finding not in vocabulary()):
            challenges.append(say("invented emergency", name=name))
        elif fault.reason == "reassured" and fault.finding in _boxed_names(gate):
            challenges.append(say("false reassurance"))
        elif fault.kind == "false" and gate.mark and gate.mark.matched:
            challenges.append(say("false box") if fault.reason == "box" else say("false claim", name=name))
    if not gate.answer.guesses and any(fault.kind == "unconfirmed" and fault.cost for fault in faults):
        challenges.append(say("too many names"))
    return tuple(challenges)


def _wrong_side(gate: GateVerdict, index: int, name: str, faults: Sequence[Fault]) -> Remark | None:
    fault = next((fault for fault in faults if fault.kind == "side" and fault.finding == name), None)
    if fault is None:
        return None
    known = gate.lesions[index]
    said = joint_side(claim.side for claim in _claims_of(gate, name))
    if fault.expected != "bilateral":
        return say("not both sides") if said == "bilateral" else say("wrong side")
    if known.sites_left and said == joint_side(side_of(Box(*corners)) for corners in known.boxes):
        return None  # true of all that is boxed so far
    return say("not one side")


def _claims_of(gate: GateVerdict, name: str) -> list[Observation]:
    return [each for each in (*gate.answer.claims, *gate.answer.guesses) if same_family(each.finding, name)]


def _credited(gate: GateVerdict, right: dict[int, str], faults: Sequence[Fault]) -> Assessed:
    turn = gate.heard.turn
    state, confidence = turn.state, turn.submission.confidence
    first_read = state.counts_as_first_read and state.moved_on_s is None
    reinforcements, asides, evidence = [], [], []
    for name in right.values():
        given = [claim.finding for claim in _claims_of(gate, name)]
        if name in given or not given:
            reinforcements.append(say("named", name=name_of(name)))
        else:
            reinforcements.append(say("named by family", given=name_of(given[0]), name=name_of(name)))
        if state.name_misses and state.moved_on_s is None:  # held back until now, when a moving bar can't tell
            evidence.append(SkillEvidence(name, False, first_read, confidence=state.first_confidence))
        evidence.append(SkillEvidence(name, True, state.clean and first_read, not state.clean, confidence))
    for fault in faults:
        if fault.kind == "zone" and fault.finding in right.values():
            asides.append(say("wrong zone", zones=fault.expected))
    unnamed = [index for index in _awaiting(gate) if index not in right]
    if right and not unnamed and not any(known.awaits_box for known in gate.lesions):
        asides += _about_the_rest(gate, faults)  # only now, as it tells that these aren't the hidden finding
    return Assessed(
        named=right,
        need="describe" if unnamed else "search",
        reinforcements=tuple(reinforcements),
        asides=tuple(asides),
        evidence=tuple(evidence),
    )


def _about_the_rest(gate: GateVerdict, faults: Sequence[Fault]) -> list[Remark]:
    case, remarks = gate.heard.turn.case, []
    others = [
        claim.finding
        for claim in gate.answer.claims
        if not any(same_family(claim.finding, own) for own in case.findings)
    ]
    if reported := [finding for finding in others if finding in case.accepted]:
        remarks.append(say("reported too", names=names(reported)))
    if unconfirmed := [fault.finding for fault in faults if fault.kind == "unconfirmed"]:
        remarks.append(say("unconfirmed", names=names(unconfirmed)))
    if gate.answer.emergencies:
        remarks.append(say("tension unconfirmed"))
    return remarks


def _not_right(gate: GateVerdict) -> Assessed:
    answer, turn = gate.answer, gate.heard.turn
    if answer.guesses:
        many = len(families(answer.guesses)) >= GUESSES_FROM
        return Assessed(wrong=many, need="commit", corrections=(say("guesses" if many else "two options"),))
    settled = [name for known in turn.state.lesions if (name := known.named_as)]
    wrong = [claim.finding for claim in answer.claims if not any(same_family(claim.finding, n) for n in settled)]
    if wrong:
        correction = say("wrong name", names=names(wrong, "or"))
        return Assessed(wrong=True, mistaken=tuple(wrong), withdrawn=True, need="rethink", corrections=(correction,))
    if gate.heard.said.answer.claims:
        return Assessed(need="describe", corrections=(say("name of the other box"),))
    return _unnamed(gate)


def _unnamed(gate: GateVerdict) -> Assessed:
    answer = gate.heard.said.answer
    lesions = [gate.heard.turn.lesions[index] for index in _awaiting(gate)]
    if answer.denials and not answer.traits:
        # The words are the same whether or not it was the key that was denied.
        denied = any(same_family(each.finding, name) for each in answer.denials for le in lesions for name in le.names)
        return Assessed(wrong=denied, need="describe", corrections=(say("only a denial"),))
    boxed = joint_side(side_of(Box(*corners)) for known in gate.lesions for corners in known.boxes)
    if {answer.side, boxed} == {"right", "left"} and not any(lesion.is_heart for lesion in lesions):
        return Assessed(wrong=True, need="side", corrections=(say("side of the box"),))
    if answer.side and boxed == answer.side and not answer.traits and not gate.found:
        return Assessed(need="call it", reinforcements=(say("right side"),))
    text = gate.heard.turn.submission.text
    unclaimed = {*findings_in(text)} - {each.finding for each in (*answer.denials, *answer.signs, *answer.claims)}
    if len(unclaimed) == 1:  # it was asked, or only spoken of
        name = name_of(unclaimed.pop())
        return Assessed(corrections=(say("asked, not answered", name=name, yes_means=name),))
    if name_like(text) == "misplaced_tube":
        return Assessed(
            corrections=(say("did you mean", name="a misplaced tube or line", yes_means="misplaced tube"),)
        )
    if any(describes(answer, lesion) for lesion in lesions):
        return Assessed(need="call it", reinforcements=(say("good description"),))
    if answer.traits:
        return Assessed(need="describe", corrections=(say("poor description"),))
    if like := name_like(text):
        return Assessed(corrections=(say("did you mean", name=name_of(like), yes_means=name_of(like)),))
    if nudge := nudge_for(text):
        return Assessed(need="describe", corrections=(retell(nudge),))
    unheard = text.strip() and not (answer.device or gate.found)
    return Assessed(need="describe", corrections=(say("no name heard" if unheard else "name it"),))
