"""The case similarity agent. Until the case ends, the films come without their labels or boxes."""

from agents.tutor.messages import ShelfTask, SimilarCases
from agents.tutor.phrases import say
from tools.cases.similarity import similar_cases


def find(task: ShelfTask) -> SimilarCases:
    marked = task.marked
    found = tuple(case.id for case in similar_cases(marked.turn.case, task.shelf.tutor_cases()))
    if found:
        return SimilarCases(found, (say("similar, with keys" if marked.state.outcome else "similar"),))
    return SimilarCases((), (say("nothing similar"),) if marked.heard.said.request == "similar" else ())
