"""From the rows of any maker's table to trials: what isn't gaze is dropped, and what is repeated counts once."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tools.errors import GazeError
from tools.gaze.columns import Columns, Flags, Labels, Numbers
from tools.gaze.fixations import Points
from tools.gaze.formats import START, TIME, Layout, stated_origin
from tools.gaze.recording import Trial, check_trial_count, is_tracked
from tools.tabular.tables import TRUE, Table

Indices = NDArray[np.intp]

# Columns, by their plain names. Rows that differ in a SEPARATING one are never merged.
SEPARATING = (
    "(?:participant|subject|subj|sub|pp|ppt|ppn|respondent|person|tester|volunteer|observer|reader|rater|user|student|"
    "learner|trainee|viewer|radiologist|recording|session|trial|task|condition|block|run|"
    "(?:presented|source)?(?:stimulus|stimuli|stim|media|image)|img|picture|photo|film|xray|cxr|radiograph|file|"
    "slide|scene|page|item|case|patient|dicom|surface)"
    "(?:name|id|index|idx|number|num|nr|no|file|filename|path|code|label|sequence)?|recordingsessionlabel|pid|sid"
)
KIND = (
    "(?:gaze|eyemovement|movement|eye)?(?:event)?(?:type|kind|class(?:ification)?|category|label|name)?|stat(?:e|us)"
)
IDENTITY = "(?:fix|fixation|event|eyemovementtype|currentfix)(?:id|index|idx|number|num|nr|no)|fpogid"
GOOD = (
    "(?:is|gaze)?(?:valid|tracked)|is(?:fix|fixation)|onsurf|onsrf|.*detected(?:onsurface|inreferenceimage)|"
    "[fb]pogv|worn"
)
BAD = "(?:left|right)?(?:is|in)?(?:blink|saccade|lost|trackloss|missing|invalid)"
BLINK_NUMBER = "blink(?:id|index)"
VALIDITY = "(?:left|right)?(?:gaze|gazepoint)?validity(?:code)?(?:left|right)?"
PUPIL = "pupil(?:size|diameter|area)?"  # 0 while the eye is shut, when the position is stale or wild
EYE = "eye|eyeused|eyelr"
CLOCK = f"{TIME}|{START}|(?:recording|world)timestamp.*"
MEDIA_RECTANGLE = (
    "(?:presentedmediaposition|mediapos)x.*",
    "(?:presentedmediaposition|mediapos)y.*",
    "(?:presented)?mediawidth.*",
    "(?:presented)?mediaheight.*",
)
# Cells.
FIXATION = r"e?fix(?:a|ations?)?(?:\W+[lrb]|\W+(?:left|right))?|f"
ONE_EYES_FIXATION = r"e?fix\w*\W+(?:[lr]|left|right)"
NO_GAZE = r"e?blink.*|b|eyes? ?not ?found|(?:track ?)?los[st]|missing|invalid|noise|gap|msg|message"
MOVEMENT = r"e?sacc?(?:ades?)?(?:\W.*)?|s|pso|(?:smooth.?)?pursuit|unclassified|undefined"

LEAST_CONFIDENCE = 0.6  # Pupil Labs' own cut-off
LONGEST_SAMPLE_MS = 50  # trackers run at 20 Hz or more
RESTART_MS = 250  # a clock that goes back so far belongs to another recording
_UNITS_MS = {"ms|msec|millis|milliseconds": 1, "us|micros|microseconds": 1e-3, "ns": 1e-6, "s|secs?|seconds": 1e3}


def read_trials(table: Table, layout: Layout) -> list[Trial]:
    reader = _Reader(table, layout)
    with np.errstate(invalid="ignore"):
        trials = list(reader.trials())
    check_trial_count(len(trials))
    return trials


class _Reader:
    def __init__(self, table: Table, layout: Layout) -> None:
        self._table, self._layout = table, layout
        self._raw = not (layout.duration or layout.end)
        self._clock = layout.time or table.column(CLOCK) or ""
        self._media = [name for pattern in MEDIA_RECTANGLE if (name := table.column(pattern))]
        numeric = [layout.x, layout.y, *layout.right_eye, layout.duration, layout.time, layout.end]
        # Gazepoint's USER is a note on one row.
        patterns = "|".join((SEPARATING, KIND, IDENTITY, GOOD, BAD, BLINK_NUMBER, VALIDITY, EYE, "confidence"))
        patterns += f"|{PUPIL}" if self._raw else ""
        worded = [name for name in table.columns_like(patterns) if name != "user" or not table.column("[fb]pogx")]
        # Beside durations, a clock only tells repeats from second looks, and may be in any form.
        worded += [self._clock] if self._clock and not layout.time else []
        self._columns = Columns(table, numeric, [name for name in (*worded, *self._media) if name not in numeric])

    def trials(self) -> Iterator[Trial]:
        points = self._points()
        seen = is_tracked(points[:, 0], points[:, 1]) & np.isfinite(points[:, 2]) & self._is_gaze(len(points))
        space = self._layout.space
        if self._table.is_percent(self._layout.x):
            points[:, :2] /= 100
        origin = stated_origin(self._table, self._layout)
        for name, rows in self._groups(seen):
            rows = self._one_eye(rows)
            shown = self._media_rectangle(rows[0])
            if self._raw:
                parts = [(part, True) for part in _between_restarts(points[rows])]
            else:
                looks, firsts = self._each_once(points, rows)
                parts = list(map(_as_samples_if_brief, np.split(looks, self._restarts(looks, firsts))))
            for number, (part, raw) in enumerate(parts, 1):
                named = f"{name} recording {number}".strip() if len(parts) > 1 else name
                yield Trial(named, space, part, raw, origin, shown)

    def _points(self) -> Points:
        layout, numbers = self._layout, self._columns.numbers
        x, y = numbers[layout.x], numbers[layout.y]
        if layout.right_eye:
            right_x, right_y = (numbers[name] for name in layout.right_eye)
            eyes = np.array([[x, y], [right_x, right_y]])
            tracked = is_tracked(eyes[:, 0], eyes[:, 1])[:, None]
            x, y = np.where(tracked, eyes, 0).sum(axis=0) / tracked.sum(axis=0)
        if layout.duration:
            third = numbers[layout.duration] * (self._unit_ms(layout.duration) or 1)
        elif layout.end:
            third = np.round((numbers[layout.end] - numbers[layout.time]) * (self._unit_ms(layout.time) or 1), 3)
        else:
            third = numbers[layout.time] * (self._unit_ms(layout.time) or _unit_by_spacing(numbers[layout.time]))
        return np.column_stack([x, y, third])

    def _unit_ms(self, column: str) -> float | None:
        for spellings, unit_ms in _UNITS_MS.items():
            if re.fullmatch(f"(?:.*(?:dur|duration|time|timestamp|start|onset)|t|ts)(?:in)?(?:{spellings})", column):
                is_plural = self._table.title(column).lower() in ("ts", "timestamps", "times", "durations")
                return None if is_plural else unit_ms
        return self._layout.unit_ms

    def _like(self, pattern: str) -> dict[str, Labels]:
        return {name: labels for name, labels in self._columns.labels.items() if re.fullmatch(pattern, name)}

    def _is_gaze(self, count: int) -> Flags:
        """False for the rows that the file marks as a blink, a saccade or a loss."""
        kept = np.ones(count, bool)
        for name, labels in self._like(KIND).items():
            kept &= self._of_wanted_kind(name, labels)
        for name, labels in self._like(GOOD).items():
            if name not in ("fpogv", "bpogv") or name[0] == ("b" if self._layout.x == "bpogx" else "f"):
                kept &= labels.where(TRUE)
        for name, labels in self._like(BAD).items():
            kept &= ~labels.where(TRUE) | (self._raw and "saccade" in name)
        for labels in self._like(BLINK_NUMBER).values():
            kept &= ~labels.where(r"[1-9]\d*(?:\.0)?")
        if eyes := self._like(VALIDITY).values():
            kept &= np.any(list(map(_is_valid, eyes)), axis=0)
        for labels in self._like(PUPIL).values():
            kept &= _unless_all(_as_numbers(labels) == 0)
        for labels in self._like("confidence").values() if self._raw else ():
            kept &= ~(_as_numbers(labels) < LEAST_CONFIDENCE)
        for labels in () if self._raw else self._like(IDENTITY).values():
            kept &= _unless_all(labels.where(r"|nan?|-1|-1\.0"))  # between fixations
        return kept

    def _of_wanted_kind(self, name: str, labels: Labels) -> Flags:
        is_fixation = labels.where(FIXATION)
        if self._raw:
            return ~labels.where(NO_GAZE) if is_fixation.any() else ~labels.where(f"(?=..)(?:{NO_GAZE})")
        # A single letter is an event only beside another: F, S and B.
        if labels.where(f"(?=..)(?:{FIXATION})").any() or (is_fixation.any() and labels.where("s|b").any()):
            return is_fixation | labels.where("")
        is_coded = len(labels.words) > 1 and all(word.isdigit() for word in labels.words)
        if is_coded and re.fullmatch(".*(?:event|movement)(?:type|class)", name):
            raise GazeError(
                f"{self._table.title(name)} holds codes, and makers differ on which is a fixation. "
                "Keep only the fixations' rows, or write fixation, saccade and blink."
            )
        return ~labels.where(f"(?=..)(?:{NO_GAZE}|{MOVEMENT})")

    def _groups(self, seen: Flags) -> list[tuple[str, Indices]]:
        """The rows of each participant, stimulus and trial, in the file's order."""
        rows = np.flatnonzero(seen)
        if not rows.size:
            return []
        # A bare "name" is an event's, or else a person's or a picture's.
        names = [labels for labels in self._like("name").values() if not labels.where(FIXATION).any()]
        varying = [labels for labels in (*self._like(SEPARATING).values(), *names) if np.ptp(labels.codes[rows])]
        keys = np.zeros(len(rows), np.int64)
        for labels in varying:
            _, keys = np.unique(keys * len(labels.words) + labels.codes[rows], return_inverse=True)
        check_trial_count(int(keys.max()) + 1)
        groups = np.split(rows[np.argsort(keys, kind="stable")], np.cumsum(np.bincount(keys))[:-1])
        return [
            (" ".join(labels.words[labels.codes[group[0]]] for labels in varying).strip(), group)
            for group in sorted(groups, key=lambda group: group[0])
        ]

    def _one_eye(self, rows: Indices) -> Indices:
        """Both eyes report each fixation, so only the one with more is kept."""
        in_kind = [labels for labels in self._like(KIND).values() if labels.where(ONE_EYES_FIXATION)[rows].all()]
        for labels in (*self._like(EYE).values(), *in_kind):
            rows = rows[labels.codes[rows] == np.bincount(labels.codes[rows]).argmax()]
        return rows

    def _media_rectangle(self, row: int) -> tuple[float, ...] | None:
        columns = [labels for name in self._media if (labels := self._columns.labels.get(name))]
        rectangle = tuple(_as_number(labels.words[labels.codes[row]]) for labels in columns)
        return rectangle if len(rectangle) == 4 and np.isfinite(rectangle).all() and all(rectangle[2:]) else None

    def _each_once(self, points: Points, rows: Indices) -> tuple[Points, Indices]:
        """The fixations, and the first row of each. Many exports repeat one on every sample or video frame."""
        chosen = points[rows]
        identity = next((labels for labels in self._like(IDENTITY).values() if any(labels.words)), None)
        repeats = np.diff(identity.codes[rows]) == 0 if identity else self._seeming_repeats(chosen, rows)
        starts = np.flatnonzero(np.r_[True, ~repeats])
        lasts = np.r_[starts[1:], len(rows)] - 1
        # Where the duration grows row by row, so does the position's precision, and the last row is the fixation.
        growing = chosen[starts, 2] != chosen[lasts, 2]
        merged = np.add.reduceat(chosen, starts) / (lasts - starts + 1)[:, None]
        merged[growing] = chosen[lasts[growing]]
        return merged, rows[starts]

    def _restarts(self, looks: Points, firsts: Indices) -> Indices:
        """Where recordings were joined with nothing to name them: the clock or the count goes over the same ground."""
        starts, lengths = self._clock_ms(firsts), looks[:, 2]
        if starts is None:
            counts = (_as_numbers(labels)[firsts] for labels in self._like(IDENTITY).values())
            starts, lengths = next(counts, np.arange(len(firsts), dtype=float)), np.ones(len(firsts))
        order, restarts = np.argsort(starts), np.flatnonzero(np.diff(starts) < 0) + 1
        overlap = (np.diff(starts[order]) < lengths[order][:-1] / 2).any()
        return restarts if overlap and np.diff(np.r_[0, restarts, len(starts)]).min() >= 3 else restarts[:0]

    def _seeming_repeats(self, points: Points, rows: Indices) -> Flags:
        """For each row but the first, whether it repeats the one before. Two looks at one place are not a repeat."""
        steps = np.diff(points, axis=0)
        same_place = ~steps[:, :2].any(axis=1)
        alike = same_place & (steps[:, 2] >= 0) & (steps[:, 2] <= LONGEST_SAMPLE_MS)
        if self._layout.origin is not None:  # a tracker's own export
            return alike
        clock_ms = self._clock_ms(rows)
        if clock_ms is None:
            # Only if there are so many that they come at a tracker's rate.
            total_ms = points[np.r_[~alike, True], 2].sum()
            return alike & (total_ms <= LONGEST_SAMPLE_MS * len(points))
        too_soon = np.abs(np.diff(clock_ms)) < points[:-1, 2] / 2 + 1
        at_sampling_rate = np.abs(np.diff(clock_ms)) <= LONGEST_SAMPLE_MS
        # Each sample may keep its own position beside the fixation's duration.
        shares_duration = (steps[:, 2] == 0) & too_soon & (np.diff(clock_ms) >= 1) & at_sampling_rate
        if np.mean(shares_duration if len(steps) else 0) > 0.5 and np.ptp(points[:, 2]):
            return shares_duration
        return alike & (too_soon | (at_sampling_rate & (steps[:, 2] > 0)))

    def _clock_ms(self, rows: Indices) -> Numbers | None:
        if self._clock in self._columns.numbers:
            times = self._columns.numbers[self._clock][rows]
        elif labels := self._columns.labels.get(self._clock):
            codes, at = np.unique(labels.codes[rows], return_inverse=True)
            times = np.array([_as_number(labels.words[code]) for code in codes])[at]
        else:
            return None
        if not np.isfinite(times).all():
            return None
        is_sampled = len(np.unique(times)) > 4 * len(np.unique(self._columns.numbers[self._layout.x][rows]))
        guessed = _unit_by_spacing(times)
        return times * (self._unit_ms(self._clock) or (guessed if is_sampled or guessed > 1 else 1))


def _as_number(word: str) -> float:
    try:
        return float(word.replace(",", "."))
    except ValueError:
        return np.nan


def _as_numbers(labels: Labels) -> Numbers:
    return np.array([_as_number(word) for word in labels.words], float)[labels.codes]


def _is_valid(validity: Labels) -> Flags:
    """Tobii's older codes run from 0, sure, to 4, lost. Elsewhere 0 is lost."""
    is_graded = validity.where("[234]").any() or not validity.where("1").any()
    return ~validity.where("invalid|false|no|[234]" if is_graded else "invalid|false|no|0")


def _unless_all(dropped: Flags) -> Flags:
    """The rows to keep. A column that would drop every row is merely unused."""
    return dropped if dropped.all() else ~dropped


def _unit_by_spacing(times: Numbers) -> float:
    """Trackers keep their samples between 0.5 and 300 ms apart."""
    steps = np.diff(times[np.isfinite(times)][:5000])
    spacing = np.median(steps[steps > 0]) if (steps > 0).any() else 1
    return next((unit_ms for unit_ms in (1e3, 1, 1e-3) if spacing * unit_ms < 400), 1e-6)


def _between_restarts(samples: Points) -> list[Points]:
    """Recordings that were joined with nothing to name them. Rows that are merely out of order stay together."""
    restarts = np.flatnonzero(np.diff(samples[:, 2]) < -RESTART_MS) + 1
    return np.split(samples, restarts) if 20 * len(restarts) < len(samples) else [samples]


def _as_samples_if_brief(points: Points) -> tuple[Points, bool]:
    """Rows that each last one frame are samples, whatever their column is called."""
    durations = points[:, 2]
    if len(points) < 10 or durations.min() < 1 or durations.max() > LONGEST_SAMPLE_MS or np.ptp(durations) > 2:
        return points, False
    return np.column_stack([points[:, :2], np.cumsum(durations)]), True
