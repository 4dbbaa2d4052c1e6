"""The mastery agent: Bayesian knowledge tracing on the turn's evidence, with what had to wait for the end."""

from agents.tutor.messages import Marked, Traced
from tools.cases.case import Case
from tools.teaching.learner.mastery import Mastery, SkillEvidence
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.schema import AttemptState

# The paper's triggers: below this mastery, after this many attempts.
KNOWLEDGE_BELOW, KNOWLEDGE_AFTER = 0.3, 3
REASONING_BELOW, REASONING_AFTER = 0.2, 5


def trace(marked: Marked) -> Traced:
    turn, state = marked.turn, marked.state
    evidence = [each for result in (marked.gate, marked.assessed, marked.report) if result for each in result.evidence]
    if marked.ended and state.moved_on_s is None:
        evidence += held_back(turn.case, state)
    if marked.ended == "solved" and turn.case.normal:
        first_read = state.counts_as_first_read and state.clean
        evidence.append(SkillEvidence("normals", True, first_read, not state.clean, turn.submission.confidence))
    if not is_traced(state):
        evidence = []
    mastery = Mastery(turn.history)
    rows = tuple(mastery.observe(each, turn.attempt_id) for each in evidence)
    practised = {each.skill for each in evidence}
    return Traced(
        rows,
        mastery.probabilities(),
        weak=tuple(skill for skill in mastery.below(KNOWLEDGE_BELOW, KNOWLEDGE_AFTER) if skill in practised),
        lost=not practised.isdisjoint(mastery.below(REASONING_BELOW, REASONING_AFTER)),
    )


def is_traced(state: AttemptState) -> bool:
    return state.options.mode != "worked" and state.options.uses("mastery")


def held_back(case: Case, state: AttemptState) -> list[SkillEvidence]:
    """It waits until the case ends or is left, because a bar that fell would name the answer."""
    first_read, evidence = state.counts_as_first_read, []
    if case.normal and (state.misses or state.outcome != "solved"):
        evidence.append(SkillEvidence("normals", False, first_read, confidence=state.first_confidence))
    if state.called_normal and not case.normal:  # the skill is telling a normal film from one that isn't
        evidence.append(SkillEvidence("normals", False, first_read, confidence=state.first_confidence))
    for lesion, known in zip(lesions_of(case), state.lesions, strict=True):
        if not known.named_as:
            evidence.append(SkillEvidence(lesion.names[0], False, first_read, confidence=state.first_confidence))
        if known.dwell_ms is not None:
            evidence.append(SkillEvidence("search", known.dwell_ms > 0, first_read))
    return evidence
