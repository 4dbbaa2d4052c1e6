"""The reasoning agent. A model's reasoning names what it sees, so it waits for the debrief."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from agents.tutor.messages import Marked, Walkthrough
from agents.tutor.phrases import say
from tools.cases.case import Case
from tools.models.results import Statement
from tools.services import Services
from tools.vision.study import Study

METHOD = (
    "Check the projection, rotation and depth of breath.",
    "Follow the airway down, and see that it is central.",
    "Compare each lung zone with its partner, for anything whiter or blacker.",
    "Run your eye around the edge of each lung.",
    "Trace every outline that should be sharp, and judge the size of what it encloses.",
    "Finish with what hides behind other things, then the bones and soft tissues.",
)
_background = ThreadPoolExecutor(1, "reasoning")


@lru_cache(maxsize=64)
def reasoning_on(services: Services, case: Case) -> Future[Statement]:
    """Started in the background at the first call."""
    return _background.submit(lambda: Study(services.cases.film(case), services.models).reason())


def walk_through(marked: Marked) -> Walkthrough:
    reasoning_on(marked.turn.services, marked.turn.case)
    if marked.state.outcome:
        return Walkthrough((), (say("reasoning below"),))
    if marked.state.reasoning_due:
        return Walkthrough((), (say("said above"),))
    return Walkthrough(METHOD, (say("method"),))
