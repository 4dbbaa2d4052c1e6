"""Decides which helpers join the turn, by the paper's triggers."""

from agents.tutor.turn import Turn
from tools.findings.vocabulary import FINDINGS

KNOWLEDGE_BELOW, KNOWLEDGE_AFTER = 0.3, 3
REASONING_BELOW, REASONING_AFTER = 0.2, 5
STRUGGLE_MISSES = 3


def run(turn: Turn) -> str:
    state, options = turn.state, turn.state.options
    if options.study and options.study.control:
        return "nobody"
    # A weak finding's note waits for the end: cases are chosen from weak skills, so it would often name this one.
    practised = {evidence.skill for evidence in turn.evidence}
    weak = [skill for skill in turn.mastery.below(KNOWLEDGE_BELOW, KNOWLEDGE_AFTER) if skill in practised]
    weak = [skill for skill in weak if (state.outcome or skill not in FINDINGS) and turn.once(f"note on {skill}")]
    turn.topics = list(dict.fromkeys([*turn.said.asked_about[:2], *turn.finished, *weak]))
    if (turn.topics or turn.said.terms) and options.uses("knowledge"):
        turn.routes.add("knowledge")
    lost = practised.intersection(turn.mastery.below(REASONING_BELOW, REASONING_AFTER))
    if options.uses("reasoning") and (turn.said.request == "reasoning" or (lost and turn.once("reasoning"))):
        turn.routes.add("reasoning")
    struggling = state.gate_misses + state.name_misses >= STRUGGLE_MISSES and not state.similar
    if turn.said.request == "similar" or struggling:
        turn.routes.add("similar")
    return " ".join(sorted(turn.routes)) or "nobody"
