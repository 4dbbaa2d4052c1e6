"""The reasoning agent. A model's reasoning names what it sees, so it waits for the debrief."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from agents.tutor.turn import Turn
from tools.cases.case import Case
from tools.models.results import Statement
from tools.services import Services
from tools.vision.study import Study

METHOD = [
    "Check the projection, rotation and depth of breath.",
    "Follow the airway down, and see that it is central.",
    "Compare each lung zone with its partner, for anything whiter or blacker.",
    "Run your eye around the edge of each lung.",
    "Trace every outline that should be sharp, and judge the size of what it encloses.",
    "Finish with what hides behind other things, then the bones and soft tissues.",
]
_background = ThreadPoolExecutor(1, "reasoning")


@lru_cache(maxsize=64)
def reasoning_on(services: Services, case: Case) -> Future[Statement]:
    """Started in the background at the first call."""
    return _background.submit(lambda: Study(services.cases.film(case), services.models).reason())


def run(turn: Turn) -> str:
    if "reasoning" not in turn.routes:
        return "not wanted"
    reasoning_on(turn.services, turn.case)
    turn.state.reasoning_due = True
    if not turn.state.outcome:
        turn.reply.walkthrough = METHOD
        turn.asides.append(
            "Here is a way through any film. The model's reasoning on this one would give it away, so it "
            "comes when you finish or reveal."
        )
    return "started"
