"""The case similarity agent. Until the case ends, the films come without their labels or boxes."""

from agents.tutor.turn import Turn
from tools.cases.similarity import similar_cases


def run(turn: Turn) -> str:
    if "similar" not in turn.routes:
        return "not wanted"
    state, first_time = turn.state, not turn.state.similar
    state.similar = [case.id for case in similar_cases(turn.case, turn.services.cases.tutor_cases())]
    turn.reply.similar_cases = len(state.similar)
    if not state.similar:
        turn.asides += ["There are no similar cases in this library."] * (turn.said.request == "similar")
    elif not state.outcome:
        state.hints += first_time
        turn.asides.append(
            "These other patients have much the same answer. What do the films share? Their labels come at the end."
        )
    return f"{len(state.similar)} cases"
