"""The mastery agent: closes the case when it is over, and adds the evidence that had to wait for that."""

from agents.tutor.turn import Turn
from tools.teaching.mastery import Evidence

STUDY_TURNS = 10  # the paper's limit


def run(turn: Turn) -> str:
    state = turn.state
    limit = 1 if state.options.mode == "exam" else STUDY_TURNS if state.options.study else None
    if limit and state.turns >= limit and not state.outcome:
        state.outcome = "out of turns"
    if state.outcome:
        turn.evidence += _held_back(turn)
    if state.options.mode != "worked" and state.options.uses("mastery"):
        turn.observations = [turn.mastery.observe(evidence, turn.attempt_id) for evidence in turn.evidence]
    turn.reply.mastery, turn.reply.complete = turn.mastery.probabilities(), state.outcome is not None
    return "updated"


def _held_back(turn: Turn) -> list[Evidence]:
    state, first = turn.state, turn.state.counts_as_first_read
    evidence = []
    if turn.case.normal:
        if state.gate_misses or state.outcome != "solved":
            evidence.append(Evidence("normals", False, first, confidence=state.first_confidence))
        if state.outcome == "solved":
            evidence.append(
                Evidence("normals", True, first and state.clean, not state.clean, turn.submission.confidence)
            )
    for lesion, known in zip(turn.lesions, state.lesions, strict=True):
        if not known.named_as:
            evidence.append(Evidence(lesion.names[0], False, first, confidence=state.first_confidence))
        if known.dwell_ms is not None:
            evidence.append(Evidence("search", known.dwell_ms > 0, first))
    return evidence
