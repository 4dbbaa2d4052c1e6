"""The gaze agent. Its coaching follows from the gaze and the anatomy alone, so it can't point to the answer."""

from agents.tutor.turn import Turn
from tools.errors import ModelError
from tools.gaze.metrics import dwell_on_ms, measure_gaze
from tools.vision.study import Study
from tools.vision.wording import listed

MOST_NAMED = 4


def run(turn: Turn) -> str:
    fixations = turn.submission.gaze
    if not fixations or not turn.state.options.uses("gaze"):
        return "no gaze"
    study = Study(turn.services.cases.film(turn.case), turn.services.models)
    has_lobes = turn.services.models.available("anatomy")[0].id == "cxas"  # the others are slower, and add nothing
    try:
        anatomy = study.anatomy() if has_lobes else study.bundled_anatomy()
    except ModelError:
        turn.asides.append("Your gaze is saved, but can't be measured just now.")
        return "no anatomy"
    metrics = measure_gaze(fixations, anatomy, turn.services.settings.gaze_order)
    looker = "pointer" if turn.submission.pointer else "gaze"
    turn.reply.dwell_ms = metrics.dwell_ms
    turn.reply.gaze = {
        name: round(getattr(metrics, name), 3) for name in ("coverage", "dwell_ratio", "sequence_score")
    }
    for lesion, known in zip(turn.lesions, turn.state.lesions, strict=True):
        if known.dwell_ms is None:  # the first look is the search; later ones follow hints
            known.dwell_ms = max(dwell_on_ms(box, fixations) for box in lesion.boxes)
    if not metrics.unvisited:
        turn.asides.append(f"Your {looker} took in every zone and review area.")
    elif len(metrics.unvisited) > MOST_NAMED and metrics.coverage < 0.5:
        turn.asides.append(
            f"Your {looker} reached only {metrics.coverage:.0%} of the lung zones. Sweep them all before you decide."
        )
    else:
        missed = "Your pointer didn't reach" if turn.submission.pointer else "You didn't look at"
        turn.asides.append(f"{missed} the {listed(metrics.unvisited[:MOST_NAMED], 'or the')}.")
    return "measured"
