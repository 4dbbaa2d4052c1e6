"""The gaze agent. Its coaching follows from the gaze and the anatomy alone, so it can't point to the answer."""

from agents.tutor.messages import GazeReport, GazeTask
from agents.tutor.phrases import say
from tools.errors import ModelError
from tools.gaze.metrics import SPOTLIGHT_RADIUS, dwell_on_ms, measure_gaze
from tools.text.prose import listed

MOST_NAMED = 4
SPARSE_COVERAGE = 0.5


def coach(task: GazeTask) -> GazeReport:
    turn, submission, study = task.turn, task.turn.submission, task.open_study()
    has_lobes = study.models.available("anatomy")[0].id == "cxas"  # the others are slower, and add nothing
    try:
        anatomy = study.anatomy() if has_lobes else study.bundled_anatomy()
    except ModelError:
        return GazeReport((say("gaze unmeasured"),))
    reach, looker = 0.0, "gaze"
    if submission.pointer:  # all of the spotlight's disc is sharp, not only its centre
        reach, looker = submission.pointer_radius or SPOTLIGHT_RADIUS, "pointer"
    metrics = measure_gaze(submission.gaze, anatomy, task.search_order, reach=reach)
    if not metrics.unvisited:
        remark = say("gaze complete", looker=looker)
    elif len(metrics.unvisited) > MOST_NAMED and metrics.coverage < SPARSE_COVERAGE:
        remark = say("gaze sparse", looker=looker, share=f"{metrics.coverage:.0%}")
    else:
        remark = say(f"{looker} missed", places=listed(metrics.unvisited[:MOST_NAMED], "or the"))
    return GazeReport(
        (remark,),
        {name: round(getattr(metrics, name), 3) for name in ("coverage", "dwell_ratio", "sequence_score")},
        metrics.dwell_ms,
        tuple(max(dwell_on_ms(box, submission.gaze, reach=reach) for box in lesion.boxes) for lesion in turn.lesions),
    )
