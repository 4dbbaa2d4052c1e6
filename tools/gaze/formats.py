"""The tables that eye trackers and gaze data sets write. Each reader is known by a column that only its format has."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from statistics import median

from tools.errors import GazeError
from tools.gaze.fixations import WEBCAM_DISPERSION
from tools.gaze.recording import Space, Trial
from tools.tables import Row, Table

PLAIN_X, PLAIN_Y = (rf"(?:gaze|fix|fixation|pos)?{axis}(?:px|pixels?|pos|position)?" for axis in "xy")
PLAIN_DURATION = r"(?:fix|fixation)?dur(?:ation)?(?:ms|s|sec|secs|seconds)?"
PLAIN_TIME = r"(?:t|time|timestamp)(?:ms|us|s|sec|secs|seconds)?"


def _trials(
    rows: Iterable[Row], by: Sequence[str | None], space: Space, raw: bool = False
) -> list[tuple[Trial, list[Row]]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(" ".join(filter(None, map(row.text, by))), []).append(row)
    return [(Trial(name, space, raw=raw), group) for name, group in groups.items()]


def _read(
    rows: Iterable[Row],
    by: Sequence[str | None],
    space: Space,
    columns: Sequence[str],
    to_ms: float = 1,
    identity: str | None = None,
    raw: bool = False,
) -> list[Trial]:
    """`columns` are x, y and duration, or time if `raw`. Of rows with one `identity`, the last counts."""
    trials = _trials(rows, by, space, raw)
    for trial, group in trials:
        for row in {row.text(identity): row for row in group}.values() if identity else group:
            x, y, third = map(row.number, columns)
            trial.add(x, y, None if third is None else third * to_ms)
    return [trial for trial, _ in trials]


def _need(table: Table, *patterns: str) -> list[str]:
    found = [table.column(pattern) for pattern in patterns]
    if None in found:
        raise GazeError("The export lacks a column for x, y or time. Export it again with all three.")
    return [name for name in found if name]


def _ms_per_unit(table: Table, column: str, raw: bool) -> float:
    """From the column's name, else from the spacing of samples, which trackers keep between 0.5 and 300 ms."""
    unit = re.fullmatch(r"(?:.*(?:dur|duration|time|timestamp)|t)(ms|us|ns|s|secs?|seconds)", column)
    if unit:
        return {"ms": 1, "us": 1e-3, "ns": 1e-6}.get(unit[1], 1e3)
    times = [time for row in table.rows[:500] if (time := row.number(column)) is not None] if raw else []
    spacing = median([b - a for a, b in pairwise(times) if b > a] or [1])
    return 1e3 if spacing < 0.4 else 1e-3 if spacing > 400 else 1


def plain_table(table: Table, columns: Sequence[str] | None = None, raw: bool | None = None) -> list[Trial]:
    raw = table.column(PLAIN_DURATION) is None if raw is None else raw
    columns = columns or _need(table, PLAIN_X, PLAIN_Y, PLAIN_TIME if raw else PLAIN_DURATION)
    rows = _one_eye(table, table.column("eye"))
    return _read(
        rows,
        [table.column(r"trial(?:index|id|number|no)?")],
        "unstated",
        columns,
        _ms_per_unit(table, columns[2], raw),
        raw=raw,
    )


def _one_eye(table: Table, column: str | None) -> list[Row]:
    eyes = [row.text(column) for row in table.rows]
    most = max(dict.fromkeys(eyes), key=eyes.count, default="")
    return [row for row, eye in zip(table.rows, eyes, strict=True) if eye == most]


def reflacx(table: Table) -> list[Trial]:
    if "timestampsample" in table.columns:
        return _read(table.rows, [], "film pixels", ("xposition", "yposition", "timestampsample"), 1e3, raw=True)
    trial = Trial("", "film pixels")
    for row in table.rows:
        x, y, start_s, end_s = map(
            row.number, _need(table, "xposition", "yposition", "timestampstartfixation", "timestampendfixation")
        )
        trial.add(x, y, None if start_s is None or end_s is None else round(1e3 * (end_s - start_s), 3))
    return [trial]


def gazepoint(table: Table) -> list[Trial]:
    """EGD-CXR's tables are Gazepoint's, with each point also in the film's pixels."""
    valid = [row for row in table.rows if "fpogv" not in table.columns or row.flag("fpogv")]
    if "xoriginal" in table.columns:
        return _read(
            valid,
            ["dicomid"],
            "film pixels",
            _need(table, "xoriginal", "yoriginal", "fpogd"),
            1e3,
            table.column("fpogid"),
        )
    return _read(
        valid,
        ["mediaid", "medianame"],
        "screen fractions",
        _need(table, "fpogx", "fpogy", "fpogd"),
        1e3,
        table.column("fpogid"),
    )


def data_viewer(table: Table) -> list[Trial]:
    columns = _need(table, "currentfixx", "currentfixy", "currentfixduration")
    return _read(
        _one_eye(table, table.column("eyeused")), ["recordingsessionlabel", "trialindex"], "screen pixels", columns
    )


def tobii(table: Table) -> list[Trial]:
    kind = "fixation" if table.column("fixationpointx.*") and table.column(".*eventduration.*") else "gaze"
    x = table.column(f"{kind}pointx(?:dacspx)?", f"{kind}pointxmcsnorm") or ""
    y, third = _need(
        table, x.replace("pointx", "pointy"), ".*eventduration.*" if kind == "fixation" else "recordingtimestamp.*"
    )
    by = ["recordingname", table.column("presentedstimulusname", "presentedmedianame")]
    rows = [
        row
        for row in table.rows
        if row.text(x) and (kind == "gaze" or row.text("eyemovementtype").lower() in ("fixation", ""))
    ]
    identity = _need(table, "eyemovementtypeindex")[0] if kind == "fixation" else None
    space: Space = "film fractions" if "mcs" in x else "screen pixels"
    trials = _read(
        rows, by, space, (x, y, third), _ms_per_unit(table, third, kind == "gaze"), identity, raw=kind == "gaze"
    )
    media = [table.column(f"presentedmedia{part}.*") for part in ("positionx", "positiony", "width", "height")]
    for trial, (_, group) in zip(trials, _trials(rows, by, space), strict=True):
        rectangle = [value for name in media if name and (value := group[0].number(name)) is not None]
        trial.shown = tuple(rectangle) if len(rectangle) == 4 and all(rectangle[2:]) else None
    return trials


def pupil_core(table: Table) -> list[Trial]:
    """The surface is taken to be the film. Its origin is the bottom left."""
    if "onsurf" not in table.columns:
        raise GazeError("This Pupil Core file is relative to the head camera. Export fixations_on_surface instead.")
    rows = [row for row in table.rows if row.flag("onsurf")]
    trials = _read(
        rows,
        [],
        "film fractions",
        _need(table, "normposx", "normposy", "duration"),
        identity=table.column("fixationid"),
    )
    for trial in trials:
        trial.points = [(x, 1 - y, duration_ms) for x, y, duration_ms in trial.points]
    return trials


def pupil_cloud(table: Table) -> list[Trial]:
    rows = [row for row in table.rows if row.flag("fixationdetectedonsurface")]
    return _read(
        rows,
        ["recordingid"],
        "film fractions",
        _need(table, "fixationxnormalized", "fixationynormalized", "durationms"),
    )


def jspsych(table: Table) -> list[Trial]:
    trials = []
    for row in (row for row in table.rows if row.text("webgazerdata").strip('[] "')):
        trial = Trial(row.text("trialindex"), "screen pixels", raw=True, dispersion=WEBCAM_DISPERSION)
        try:
            for sample in json.loads(row.text("webgazerdata")) or ():
                trial.add(*(None if sample[name] is None else float(sample[name]) for name in "xyt"))
            targets = list((json.loads(row.text("webgazertargets").strip('"') or "{}") or {}).values())
            if len(targets) == 1 and targets[0]["width"] and targets[0]["height"]:
                trial.shown = tuple(float(targets[0][name]) for name in ("x", "y", "width", "height"))
        except (ValueError, TypeError, KeyError, AttributeError):
            raise GazeError(f"Line {row.line}: the WebGazer data there is damaged.") from None
        trials += [trial] * bool(trial.points)
    return trials


# The name of each format, the columns that it is known by, and its reader.
FORMATS: tuple[tuple[str, tuple[str, ...], Callable[[Table], list[Trial]]], ...] = (
    ("REFLACX", ("xposition", "timestamp(?:startfixation|sample)"), reflacx),
    ("EGD-CXR", ("xoriginal", "fpogd"), gazepoint),
    ("Gazepoint", ("fpogx",), gazepoint),
    ("EyeLink Data Viewer", ("currentfixx",), data_viewer),
    ("Tobii Pro Lab", ("(?:fixation|gaze)pointx(?:dacspx|mcsnorm)?", "recordingtimestamp.*|.*eventduration.*"), tobii),
    ("Pupil Core", ("normposx",), pupil_core),
    ("Pupil Cloud", ("fixationxnormalized",), pupil_cloud),
    ("jsPsych", ("webgazerdata",), jspsych),
    ("plain table", (PLAIN_X, PLAIN_Y, f"{PLAIN_DURATION}|{PLAIN_TIME}"), plain_table),
)
