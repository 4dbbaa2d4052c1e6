"""The reasoning agent. A model's reasoning names what it sees, so it waits for the debrief."""

from concurrent.futures import Future
from functools import lru_cache

from agents.tutor.messages import ReasoningTask, Walkthrough
from agents.tutor.phrases import quote, say
from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.models.manager import Models
from tools.models.results import Statement
from tools.spare_time import spare_time_thread
from tools.vision.study import Study

METHOD = (
    "Check the projection, rotation and depth of breath.",
    "Follow the airway down, and see that it is central.",
    "Compare each lung zone with its partner, for anything whiter or blacker.",
    "Run your eye around the edge of each lung.",
    "Trace every outline that should be sharp, and judge the size of what it encloses.",
    "Finish with what hides behind other things, then the bones and soft tissues.",
)
_background = spare_time_thread("reasoning")


@lru_cache(maxsize=2048)  # a class reads the same cases, and an entry is a paragraph
def reasoning_on(library: CaseLibrary, models: Models, case: Case) -> Future[Statement]:
    """The model's reasoning on a case, which starts in the background at the first call."""
    return _background.submit(lambda: Study(library.film(case), models).reason())


def walk_through(task: ReasoningTask) -> Walkthrough:
    task.start_reasoning()
    turn = task.marked.turn
    given = any(reply.walkthrough for reply in turn.earlier)
    if task.marked.state.outcome:
        if given or turn.submission.request:
            return Walkthrough((), (quote(turn.case.description), say("reasoning below")))
        return Walkthrough(METHOD, (quote(turn.case.description), say("method after"), say("reasoning below")))
    if given:
        return Walkthrough((), (say("method above"), say("hint offer", yes_means="hint")))
    return Walkthrough(METHOD, (say("method"),))
