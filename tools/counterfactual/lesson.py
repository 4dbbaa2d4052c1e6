"""The edit that a learner may be shown."""

from tools.counterfactual.candidate import Candidate
from tools.counterfactual.search import Search
from tools.errors import InputError
from tools.film.geometry import Box
from tools.models.results import OPERATING_POINT
from tools.vision.study import Study


def edit_for_learner(study: Study, finding: str, boxes: tuple[Box, ...]) -> Candidate | None:
    """The film without the boxed finding, only if the edit passed every check and neither model still calls it."""
    try:
        winner = Search(study, "remove", finding, boxes).run()
    except InputError:
        return None
    if winner is None or (winner.shift and winner.shift.after >= OPERATING_POINT):
        return None
    return None if finding in winner.study.judge().called("present") else winner
