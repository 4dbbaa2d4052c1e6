"""The one place where a turn's results become the attempt's next state."""

from typing import Any

from agents.tutor.messages import (
    Assessed,
    Brief,
    GateVerdict,
    GazeReport,
    Heard,
    LookUp,
    Marked,
    ReplyJudged,
    ReportMarked,
)
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.findings.observation import Observation, joint_side
from tools.findings.vocabulary import same_family
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.marks import Mark, mark
from tools.teaching.parsing.answer import LearnerAnswer
from tools.teaching.schema import AttemptState, LesionProgress, Outcome

STUDY_TURNS = 10  # the paper's limit
WRONG_BOXES_KEPT = 3


def after_marking(
    heard: Heard,
    gaze: GazeReport | None,
    gate: GateVerdict | None,
    assessed: Assessed | None,
    report: ReportMarked | None,
    judged: ReplyJudged | None,
) -> Marked:
    turn, before = heard.turn, heard.turn.state
    state = before.model_copy(update={"pending": None}) if gate or report or judged else before
    if before.outcome:
        return Marked(heard, state, None, judged=judged)

    lesions = _lesions(before, gaze, gate, assessed or report)
    changes: dict[str, Any] = {"turns": before.turns + 1, "lesions": lesions}
    result = None
    if gate:
        result = gate.mark
        changes |= _from_gate(before, gate, assessed, lesions)
    if report and report.mark:
        result = report.mark
        changes["name_misses"] = 0 if result.passed else 1
    if gate or report:
        named = [each.finding for each in (*heard.said.answer.claims, *heard.said.answer.guesses)]
        changes["ever_stated"] = list(dict.fromkeys([*before.ever_stated, *named]))
        if not before.misses and turn.submission.confidence is not None:
            changes["first_confidence"] = turn.submission.confidence
    state = state.model_copy(update=changes)
    state = state.model_copy(update={"outcome": _outcome(heard, state, gate, report)})
    if state.outcome or state.misses > before.misses:
        state = _with_mark(state, result or _mark_so_far(turn.case, state))
    if state.outcome:
        state = state.model_copy(update={"pending": None})
    return Marked(heard, state, state.outcome, gaze, gate, assessed, report, judged)


def after_coaching(brief: Brief, look_up: LookUp) -> AttemptState:
    state, judged = brief.marked.state, brief.marked.judged
    used = [f"note on {topic}" for topic in look_up.topics]
    changes: dict[str, Any] = {"hints": state.hints}
    if brief.hint and brief.hint.used:
        used.append(brief.hint.used)
        changes["hints"] += 1
    if judged and judged.hint:
        changes["hints"] += 1
    if brief.question:
        used.append(brief.question.name)
        changes["pending"] = brief.question.pending
    if brief.discussed and (beside := brief.discussed.beside):
        changes["contrasted"] = [*(case_id for case_id in state.contrasted if case_id != beside), beside]
    if brief.similar:
        changes["similar"] = list(brief.similar.case_ids)
        if brief.similar.case_ids and not (state.similar or state.outcome):
            changes["hints"] += 1
    if brief.walkthrough:
        changes["reasoning_due"] = True
    return state.model_copy(update=changes | {"said": list(dict.fromkeys([*state.said, *used]))})


def after_moving_on(case: Case, state: AttemptState, seconds: float) -> AttemptState:
    """The attempt can still be finished, but its first answer now stands."""
    return _with_mark(state, _mark_so_far(case, state)).model_copy(update={"moved_on_s": seconds})


def _lesions(
    state: AttemptState, gaze: GazeReport | None, gate: GateVerdict | None, naming: Assessed | ReportMarked | None
) -> list[LesionProgress]:
    lesions = list(gate.lesions if gate else state.lesions)
    for index, name in naming.named.items() if naming else ():
        lesions[index] = lesions[index].model_copy(update={"named_as": name, "first_try": state.clean})
    for index, dwell_ms in enumerate(gaze.on_lesions_ms if gaze else ()):
        if lesions[index].dwell_ms is None:  # the first look is the search; later ones follow hints
            lesions[index] = lesions[index].model_copy(update={"dwell_ms": dwell_ms})
    return lesions


def _from_gate(
    state: AttemptState, gate: GateVerdict, assessed: Assessed | None, lesions: list[LesionProgress]
) -> dict[str, Any]:
    answer, settled = gate.answer, [known.named_as for known in lesions if known.named_as]
    waiting = [claim for claim in answer.claims if not any(same_family(claim.finding, name) for name in settled)]
    dismissed = any(not said.only_defers for said in answer.reassurances)
    if answer.emergencies or dismissed or gate.aside or (assessed and assessed.withdrawn):
        waiting = []
    sides = {
        claim.finding: joint_side(other.side for other in waiting if other.finding == claim.finding)
        for claim in waiting
    }
    changes: dict[str, Any] = {
        "stated": list(sides),
        "stated_sides": {finding: side for finding, side in sides.items() if side},
    }
    if gate.heard.new_boxes:
        changes["boxes"] = gate.heard.turn.submission.boxes
    if gate.aside:
        changes["aside_boxes"] = [*state.aside_boxes, *(box.as_list() for box in gate.heard.new_boxes)][
            -WRONG_BOXES_KEPT:
        ]
    if gate.missed:
        changes["gate_misses"] = state.gate_misses + 1
        missed = [] if answer.normal else [box.as_list() for box in gate.heard.new_boxes]
        changes["wrong_boxes"] = [
            *state.wrong_boxes,
            *(box for box in missed if box not in (*state.wrong_boxes, *state.aside_boxes)),
        ][-WRONG_BOXES_KEPT:]
    if assessed and assessed.wrong:
        changes["name_misses"] = state.name_misses + 1
    return changes


def _outcome(
    heard: Heard, state: AttemptState, gate: GateVerdict | None, report: ReportMarked | None
) -> Outcome | None:
    if heard.said.request == "reveal":
        return "revealed"
    if report and report.mark:
        return "solved" if report.mark.passed else "marked"
    if gate and gate.found and heard.turn.case.normal:
        return "solved"
    if state.lesions and all(known.named_as and not known.awaits_box for known in state.lesions):
        return "solved"
    if state.options.study and state.turns >= STUDY_TURNS:
        return "out of turns"
    return None


def _mark_so_far(case: Case, state: AttemptState) -> Mark:
    claims = tuple(Observation(known.named_as, "present") for known in state.lesions if known.named_as)
    boxes = [Box(*corners) for known in state.lesions for corners in known.boxes]
    return mark(case, LearnerAnswer(claims), boxes, state.options.gate)


def _with_mark(state: AttemptState, result: Mark) -> AttemptState:
    faults: dict[tuple[str, str], Fault] = {}
    for fault in (*state.faults, *result.errors):
        faults.setdefault((fault.kind, fault.finding), fault)
    changes: dict[str, Any] = {"faults": list(faults.values())}
    if state.first_mark is None:
        changes |= {"first_mark": result, "hinted_first": bool(state.hints)}
    return state.model_copy(update=changes)
