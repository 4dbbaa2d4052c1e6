"""The focus gate: nothing is assessed until a box is on the finding."""

from collections.abc import Sequence
from dataclasses import replace

from agents.tutor.messages import GateVerdict, Heard, Remarks, Turn
from agents.tutor.phrases import Remark, say
from agents.tutor.talk.boxes import named_while_open, sighting_under
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, is_kind_of, same_family
from tools.teaching.learner.mastery import SkillEvidence
from tools.teaching.marking.lesions import is_carpet, match, strays
from tools.teaching.marking.marks import Mark, mark
from tools.teaching.parsing.answer import LearnerAnswer, as_one_box_each, findings_in
from tools.teaching.schema import LesionProgress


def check(heard: Heard) -> GateVerdict:
    turn, stated = heard.turn, heard.said.answer
    unmarked = GateVerdict(heard, _with_earlier_names(heard), tuple(turn.state.lesions))
    name_awaited = any(known.awaits_name for known in unmarked.lesions)
    if stated.normal and not (heard.new_boxes and stated.traits):
        return _call_normal(unmarked, name_awaited)
    only_a_device = stated.device and not (stated.names_something or stated.traits or name_awaited)
    if heard.new_boxes:
        return _heed_sightings(unmarked, _check_boxes(unmarked, name_awaited), only_a_device)
    if only_a_device:
        return unmarked
    if name_awaited:
        return replace(unmarked, mark=_mark(unmarked))
    return replace(unmarked, remarks=(say("needs a box" if not turn.accepted_boxes else "needs another box"),))


def _heed_sightings(unmarked: GateVerdict, checked: GateVerdict, only_a_device: bool) -> GateVerdict:
    """A box on something that is really there is no miss, unless a device or a variant is called a disease."""
    heard = unmarked.heard
    if not checked.missed:
        return checked
    boxes = [box for box in heard.new_boxes if box.as_list() not in heard.turn.state.boxes] or heard.new_boxes
    under = [sighting_under(heard.turn.case, box) for box in boxes]
    named = tuple(
        named_while_open(each, findings_in(heard.turn.submission.text)) for each in dict.fromkeys(under) if each
    )[:1]
    said = heard.said.answer
    called_disease = any(not is_kind_of(each.finding, "misplaced_tube") for each in (*said.claims, *said.guesses))
    if all(each and (each.kind == "finding" or not called_disease) for each in under):
        return replace(unmarked, remarks=(*named, say("and the rest")), aside=True)
    if only_a_device:
        return replace(unmarked, aside=True)
    return replace(checked, remarks=(*checked.remarks[:1], *named, *checked.remarks[1:]))


def _with_earlier_names(heard: Heard) -> LearnerAnswer:
    """A name stands until another is given, so that only the box, or only the side, needs putting right."""
    state, answer = heard.turn.state, heard.said.answer
    if answer.names_something or answer.normal:
        return as_one_box_each(answer, len({*heard.turn.accepted_boxes, *heard.new_boxes}))
    if heard.new_boxes and answer.traits:
        return answer  # another place, described afresh: the old name was for the old box
    kept = [name for name in state.stated if not any(same_family(name, denial.finding) for denial in answer.denials)]
    claims = [Observation(name, "present", answer.side or state.stated_sides.get(name)) for name in kept]
    return replace(answer, claims=tuple(claims))


def _mark(verdict: GateVerdict) -> Mark:
    """Of all that the learner has given so far, with what is already settled."""
    turn, answer = verdict.heard.turn, verdict.answer
    settled = tuple(Observation(known.named_as, "present") for known in verdict.lesions if known.named_as)
    boxes = [*turn.accepted_boxes, *verdict.heard.new_boxes]
    if answer.normal:
        boxes = turn.accepted_boxes
    return mark(turn.case, replace(answer, claims=answer.claims + settled), boxes, turn.state.options.gate, turn.facts)


def _call_normal(verdict: GateVerdict, name_awaited: bool) -> GateVerdict:
    turn = verdict.heard.turn
    if turn.case.normal:
        return replace(verdict, mark=_mark(verdict), found=True)
    if name_awaited:
        return replace(verdict, remarks=(say("boxed, so not normal"),))
    return _miss(verdict, say("not finished" if turn.accepted_boxes else "not normal"))


def _check_boxes(verdict: GateVerdict, name_awaited: bool) -> GateVerdict:
    turn, new_boxes = verdict.heard.turn, verdict.heard.new_boxes
    state, boxes = turn.state, [*turn.accepted_boxes, *new_boxes]
    carpet = is_carpet(turn.lesions, boxes)
    lesions, found, nearest_iou = [], 0, 0.0
    for lesion, known in zip(turn.lesions, state.lesions, strict=True):
        if known.awaits_box:
            best = match(lesion, boxes, state.options.gate)
            nearest_iou = max(nearest_iou, match(lesion, new_boxes, state.options.gate).iou)
            known = known.model_copy(update={"best_iou": max(known.best_iou, best.iou)})
            if len(best.boxes) > len(known.boxes) and not carpet:
                found += len(best.boxes) - len(known.boxes)
                accepted = [box.as_list() for box in best.boxes]
                known = known.model_copy(update={"iou": best.iou, "boxes": accepted, "sites_left": best.sites_left})
        lesions.append(known)
    verdict = replace(verdict, answer=replace(verdict.answer, normal=False), lesions=tuple(lesions))
    if not found and not name_awaited:
        if carpet and len(new_boxes) > 1:
            return replace(_miss(verdict, say("no match"), say("carpet")), wants_hint=False)
        first_words = () if state.gate_misses or state.options.gate == "paper" else (say("look again"),)
        return replace(_miss(verdict, say("no match"), *first_words), nearest_iou=nearest_iou)
    asides: Remarks = (say("stray box"),) if strays(turn.lesions, new_boxes) and not turn.case.fully_keyed else ()
    verdict = replace(verdict, mark=_mark(verdict), asides=asides)
    if not found:
        return verdict
    aided = bool(state.gate_misses or state.hints)
    evidence = SkillEvidence("localisation", True, _first_try(turn) and not aided, aided, turn.submission.confidence)
    remark = say("on it" if found == 1 else "on them")
    return replace(verdict, found=True, remarks=(remark,), evidence=(evidence,))


def _miss(verdict: GateVerdict, *remarks: Remark) -> GateVerdict:
    turn, answer = verdict.heard.turn, verdict.answer
    # The challenge follows from the box alone, so it is the same on every film.
    if answer.emergencies or any(finding_of(claim.finding).urgency == "emergency" for claim in answer.claims):
        remarks += (say("emergency without a box"),)
    return replace(
        verdict,
        lesions=_overlooked(verdict.lesions),
        remarks=remarks,
        mark=_mark(verdict),
        missed=True,
        wants_hint=bool(turn.state.gate_misses) or turn.state.options.gate == "paper",
        evidence=(SkillEvidence("localisation", False, _first_try(turn), confidence=turn.submission.confidence),),
    )


def _overlooked(lesions: Sequence[LesionProgress]) -> tuple[LesionProgress, ...]:
    return tuple(known.model_copy(update={"overlooked": True}) if known.iou is None else known for known in lesions)


def _first_try(turn: Turn) -> bool:
    return turn.state.counts_as_first_read and not turn.state.answered
