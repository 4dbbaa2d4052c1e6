"""A gaze file's trials, in the file's own coordinates, and placing one on a film."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tools.errors import GazeError
from tools.gaze.fixations import DISPERSION, Fixation, Points, find_fixations

FRACTION_LIMIT = 1.5  # gaze strays off the film, so fractions can pass 1; nobody's pixels all lie below this
MAX_TRIALS = 10_000
MAX_FIXATIONS = 20_000  # in one trial: over an hour of reading
LOST_MARKS = (-1, -999, -9999, -32768, 9999, 32767, 65535, 99999)  # in either coordinate; EyeLink's is 1e8
LONGEST_FIXATION_MS = 120_000
MOST_AT_ONE_TIME = 50  # samples; two eyes, or a video's clock, give a few

Space = Literal["film pixels", "film fractions", "screen pixels", "screen fractions", "unstated"]
ScreenOrigin = Literal["top-left", "bottom-left", "centre"]  # from the centre, y counts upwards


def is_tracked(x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.bool_]:
    """False where a tracker wrote its mark for a lost eye."""
    marked = np.isin(x, LOST_MARKS) | np.isin(y, LOST_MARKS) | ((x == 0) & (y == 0))
    # Tobii Studio writes minus the screen's size.
    far_corner = (x <= -480) & (y <= -480) & (x == np.rint(x)) & (y == np.rint(y)) & (x % 8 == 0)
    # Any other mark shows as one impossible number in both coordinates, again and again.
    impossible = (x == y) & ((x <= -9) | (x >= 9999))
    values, counts = np.unique(x[impossible], return_counts=True)
    marked |= impossible & np.isin(x, values[counts >= 3])
    return (np.abs(x) < 1e5) & (np.abs(y) < 1e5) & ~marked & ~far_corner


@dataclass(frozen=True, eq=False)
class Trial:
    name: str
    space: Space
    points: Points  # with durations; or, if `raw`, with the samples' times
    raw: bool = False
    origin: ScreenOrigin | None = "top-left"  # None where the file doesn't say
    shown: tuple[float, ...] | None = None  # the film's x, y, width and height on the screen, where the file says
    dispersion: float = DISPERSION


def tracked_points(values: Sequence[float]) -> Points:
    """From x, y and a third value, one point after another, less those that were lost."""
    points = np.asarray(values, float).reshape(-1, 3)
    with np.errstate(invalid="ignore"):
        return points[is_tracked(points[:, 0], points[:, 1]) & (np.abs(points[:, 2]) < 1e20)]


def check_trial_count(count: int) -> None:
    if count > MAX_TRIALS:
        raise GazeError(f"The file is over the limit of {MAX_TRIALS:,} trials. Export the one that you want.")


@dataclass(frozen=True)
class Recording:
    format: str
    trials: list[Trial]
    screen: tuple[float, ...] | None = None

    def fixations(
        self,
        film_shape: Sequence[int],
        trial: int | None = None,
        screen: str = "",
        shown: str = "",
        origin: ScreenOrigin | None = None,
    ) -> list[Fixation]:
        """`trial` counts from 1. `screen` is "WxH", and `shown` is "X,Y,W,H" in its pixels, from its top left."""
        chosen = self._chosen(trial)
        points = _on_film(chosen, film_shape, _numbers(screen, "WxH"), _numbers(shown, "X,Y,W,H"), origin)
        if chosen.raw:
            fixations = _fixations_in(points, chosen.dispersion)
        else:
            fixations = [Fixation(*point) for point in points[: MAX_FIXATIONS + 1].tolist()]
        _refuse_if_doubtful(fixations, chosen.space, film_shape, placed=bool(shown))
        return fixations

    def _chosen(self, number: int | None) -> Trial:
        if number is None and len(self.trials) > 1:
            named = "; ".join(f"{at}: {trial.name[:60]}" for at, trial in enumerate(self.trials[:12], 1))
            more = "; and more" if len(self.trials) > 12 else ""
            raise GazeError(
                f"This {self.format} file has {len(self.trials)} trials, stimuli or participants ({named}{more}). "
                "Choose one by its number (--trial)."
            )
        if self.trials and number is not None and not 1 <= number <= len(self.trials):
            raise GazeError(f"There is no trial {number}: the file has {len(self.trials)}, counted from 1.")
        if not self.trials or not len((chosen := self.trials[(number or 1) - 1]).points):
            raise GazeError(f"There are no fixations in this {self.format} {'trial' if number else 'file'}.")
        return chosen


def _on_film(
    trial: Trial, film_shape: Sequence[int], screen: list[float], shown: list[float], origin: ScreenOrigin | None
) -> Points:
    """The trial's points, as fractions of the film from its top-left corner."""
    places, space = trial.points[:, :2], trial.space
    if space == "unstated":
        fractions = np.mean(np.abs(places).max(axis=1) <= FRACTION_LIMIT) >= 0.75
        if shown or screen:
            space = "screen fractions" if fractions else "screen pixels"
        else:
            space = "film fractions" if fractions else "film pixels"
    film_size = [film_shape[1], film_shape[0]]
    extents = {"film pixels": film_size, "screen pixels": screen}
    extent = np.array(extents.get(space, [1, 1]), float)  # empty for a screen of unknown size
    origin = origin or trial.origin
    if origin is None and _counts_from_centre(places, extent):
        raise GazeError(
            "The coordinates seem to count from the centre, not from the top-left corner. Convert them, or say so "
            "(--origin centre, in pixels or from -0.5 to 0.5, with y upwards; or --origin top-left)."
        )
    if origin in ("centre", "bottom-left"):
        if not extent.size:
            raise GazeError(f"These count from the screen's {origin}. Give its size in pixels, as WxH (--screen).")
        places = places * (1, -1) + extent * ((0.5, 0.5) if origin == "centre" else (0, 1))
    if space.startswith("film"):
        return np.column_stack([places / extent, trial.points[:, 2]])
    left, top, width, height = _film_on_screen(shown or trial.shown, screen)
    if space == "screen fractions":
        if not screen:
            raise GazeError("These are fractions of the screen. Give its size in pixels too, as WxH (--screen).")
        places = places * screen
    return np.column_stack([(places - (left, top)) / (width, height), trial.points[:, 2]])


def _counts_from_centre(places: Points, extent: NDArray[np.float64]) -> bool:
    """Gaze strays past the top or the left now and then, but not while it shuns the right and the bottom."""
    shares = places / (extent if extent.size else 2 * max(np.abs(places).max(), 1))
    negative = np.mean(shares.min(axis=1) < -0.04)
    within_half = np.mean(np.abs(shares).max(axis=1) <= 0.55) >= 0.95
    if extent.size and within_half:
        return bool(negative >= 0.1)
    return bool(negative >= 0.3 and np.median(np.abs(shares)) <= 1 and len(places) > 1)


def _film_on_screen(rectangle: Sequence[float] | None, screen: list[float]) -> Sequence[float]:
    if not rectangle:
        raise GazeError(
            "These are screen coordinates. Say where the film was on the screen, as X,Y,W,H in pixels (--shown)."
        )
    left, top, width, height = rectangle
    if min(width, height) < 1 or not all(abs(value) < 1e6 for value in rectangle):
        raise GazeError("The film's rectangle on the screen makes no sense. Give it as X,Y,W,H in pixels (--shown).")
    if screen and (left >= screen[0] or top >= screen[1] or left + width <= 0 or top + height <= 0):
        raise GazeError("That rectangle puts the film wholly off the screen (--shown).")
    return rectangle


def _numbers(text: str, form: str) -> list[float]:
    try:
        numbers = [float(part) for part in re.split(r"[x\u00d7,;\s]+", text.strip().lower()) if part]
    except ValueError:
        numbers = [0]
    if text.strip() and (
        len(numbers) != len(re.split("[x,]", form)) or not all(1 <= size < 1e6 for size in numbers[-2:])
    ):
        raise GazeError(f"'{text[:40]}' should be {form}, in pixels, with a width and a height above 0.")
    return numbers


def _fixations_in(samples: Points, dispersion: float) -> list[Fixation]:
    if np.unique(samples[:, 2], return_counts=True)[1].max() > MOST_AT_ONE_TIME:
        raise GazeError(
            "Many samples have the same time, as when a spreadsheet rounds timestamps to 1.7E+12. "
            "Use the tracker's own export."
        )
    if fixations := find_fixations(samples, dispersion):
        return fixations
    raise GazeError("The samples never hold still for long enough to make a fixation. Check their units.")


def _refuse_if_doubtful(fixations: list[Fixation], space: Space, film_shape: Sequence[int], placed: bool) -> None:
    if len(fixations) > MAX_FIXATIONS:
        raise GazeError(f"The trial is over the limit of {MAX_FIXATIONS:,} fixations. Export one reading of one film.")
    durations = [fixation.duration_ms for fixation in fixations]
    if min(durations) < 0:
        raise GazeError("A fixation has a negative duration.")
    if space == "unstated" and max(durations) < 10:
        raise GazeError("Every duration is under 10, which looks like seconds. Give duration_ms in milliseconds.")
    if np.median(durations) > LONGEST_FIXATION_MS:
        raise GazeError("The fixations last for minutes, which looks like microseconds. Give duration_ms.")
    on_film = sum(0 <= fixation.x <= 1 and 0 <= fixation.y <= 1 for fixation in fixations)
    if on_film and (space != "unstated" or 2 * on_film >= len(fixations)):
        return
    if placed or space.startswith("screen"):
        raise GazeError("Most fixations lie off the film. Check where it was on the screen (--shown).")
    raise GazeError(
        f"Most fixations lie off the film, which is {film_shape[1]} x {film_shape[0]} pixels. "
        "If they are screen coordinates, say where the film was on the screen (--shown)."
    )
