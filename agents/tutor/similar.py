"""The case similarity agent. Until the case ends, the films come without their labels or boxes."""

from agents.tutor.messages import Marked, SimilarCases
from agents.tutor.phrases import say
from tools.cases.similarity import similar_cases


def find(marked: Marked) -> SimilarCases:
    turn = marked.turn
    found = tuple(case.id for case in similar_cases(turn.case, turn.services.cases.tutor_cases()))
    if found:
        return SimilarCases(found, (say("similar, with keys" if marked.state.outcome else "similar"),))
    return SimilarCases((), (say("nothing similar"),) if marked.heard.said.request == "similar" else ())
