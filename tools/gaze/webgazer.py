"""jsPsych's tables, which keep each trial's WebGazer samples as JSON in one cell."""

import json
import math

from tools.errors import GazeError
from tools.gaze.fixations import WEBCAM_DISPERSION
from tools.gaze.recording import Trial, check_trial_count, tracked_points
from tools.tabular.decoding import MAX_JSON_BYTES
from tools.tabular.tables import Row, Table


def is_webgazer(table: Table) -> bool:
    return "webgazerdata" in table.columns


def read_webgazer(table: Table) -> list[Trial]:
    trials = []
    for row in table.rows:
        if row.text("webgazerdata").strip('[] "') and len((trial := _trial(row)).points):
            trials.append(trial)
            check_trial_count(len(trials))
    return trials


def _trial(row: Row) -> Trial:
    if len(row.text("webgazerdata")) + len(row.text("webgazertargets")) > MAX_JSON_BYTES:
        raise GazeError(f"Line {row.line} is over the limit of {MAX_JSON_BYTES // 10**6} MB for JSON.")
    try:
        samples = json.loads(row.text("webgazerdata")) or ()
        values = [math.nan if sample[name] is None else float(sample[name]) for sample in samples for name in "xyt"]
        targets = list((json.loads(row.text("webgazertargets").strip('"') or "{}") or {}).values())
        shown = None
        if len(targets) == 1 and targets[0]["width"] and targets[0]["height"]:
            shown = tuple(float(targets[0][name]) for name in ("x", "y", "width", "height"))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise GazeError(f"Line {row.line}: the WebGazer data there is damaged.") from None
    points = tracked_points(values)
    return Trial(row.text("trialindex"), "screen pixels", points, raw=True, shown=shown, dispersion=WEBCAM_DISPERSION)
