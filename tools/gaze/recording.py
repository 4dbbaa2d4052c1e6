"""A gaze file's trials, in the file's own coordinates, and placing one on a film."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from tools.errors import GazeError
from tools.gaze.fixations import DISPERSION, Fixation, find_fixations

FRACTION_LIMIT = 1.5  # gaze strays off the film, so fractions can pass 1; nobody's pixels all lie below this
Space = Literal["film pixels", "film fractions", "screen pixels", "screen fractions", "unstated"]


@dataclass
class Trial:
    name: str
    space: Space
    # x, y and a duration in milliseconds; or, if `raw`, the sample's time.
    points: list[tuple[float, float, float]] = field(default_factory=list)
    raw: bool = False
    shown: tuple[float, ...] | None = None  # the film's x, y, width and height on the screen, where the file says
    dispersion: float = DISPERSION

    def add(self, x: float | None, y: float | None, third: float | None) -> None:
        """Lost values are dropped, and so is 0,0, which trackers write when they lose the eye."""
        if x is not None and y is not None and third is not None and (x or y):
            self.points.append((x, y, third))


@dataclass(frozen=True)
class Recording:
    format: str
    trials: list[Trial]
    screen: tuple[float, ...] | None = None

    def fixations(
        self, film_shape: Sequence[int], trial: int | None = None, screen: str = "", shown: str = ""
    ) -> list[Fixation]:
        """`trial` counts from 1. `screen` is "WxH", and `shown` is "X,Y,W,H" in its pixels."""
        if trial is None and len(self.trials) > 1:
            raise GazeError(f"This {self.format} file has {len(self.trials)} trials. Choose one (--trial).")
        if self.trials and not 1 <= (1 if trial is None else trial) <= len(self.trials):
            raise GazeError(f"There is no trial {trial}: the file has {len(self.trials)}, counted from 1.")
        if not self.trials or not (chosen := self.trials[(trial or 1) - 1]).points:
            raise GazeError(f"There are no fixations in this {self.format} {'trial' if trial else 'file'}.")
        left, top, width, height = _film_rectangle(
            chosen, film_shape, _numbers(screen, "WxH"), _numbers(shown, "X,Y,W,H")
        )
        points = [((x - left) / width, (y - top) / height, third) for x, y, third in chosen.points]
        fixations = find_fixations(points, chosen.dispersion) if chosen.raw else [Fixation(*point) for point in points]
        if not fixations:
            raise GazeError("The samples never hold still for long enough to make a fixation. Check their units.")
        if min(fixation.duration_ms for fixation in fixations) < 0:
            raise GazeError("A fixation has a negative duration.")
        if chosen.space == "unstated":
            _refuse_if_doubtful(fixations, film_shape)
        return fixations


def _film_rectangle(
    trial: Trial, film_shape: Sequence[int], screen: Sequence[float], shown: Sequence[float]
) -> Sequence[float]:
    """Where the film lies in the trial's coordinates."""
    space = trial.space
    if space == "unstated":
        fractions = all(abs(value) <= FRACTION_LIMIT for point in trial.points for value in point[:2])
        on_film: Space = "film fractions" if fractions else "film pixels"
        space = ("screen fractions" if fractions else "screen pixels") if shown or screen else on_film
    if space.startswith("film"):
        return (0, 0, 1, 1) if space == "film fractions" else (0, 0, film_shape[1], film_shape[0])
    rectangle = shown or trial.shown
    if not rectangle:
        raise GazeError(
            "These are screen coordinates. Say where the film was on the screen, as X,Y,W,H in pixels (--shown)."
        )
    if space == "screen pixels":
        return rectangle
    if not screen:
        raise GazeError("These are fractions of the screen. Give its size in pixels too, as WxH (--screen).")
    return [value / screen[index % 2] for index, value in enumerate(rectangle)]


def _numbers(text: str, form: str) -> list[float]:
    try:
        numbers = [float(part) for part in re.split(r"[x\u00d7,;\s]+", text.strip().lower()) if part]
    except ValueError:
        numbers = [0]
    if text.strip() and (
        len(numbers) != len(re.split("[x,]", form)) or not all(0 < size < 1e6 for size in numbers[-2:])
    ):
        raise GazeError(f"'{text}' should be {form}, in pixels, with a width and a height above 0.")
    return numbers


def _refuse_if_doubtful(fixations: list[Fixation], film_shape: Sequence[int]) -> None:
    if max(fixation.duration_ms for fixation in fixations) < 10:
        raise GazeError("Every duration is under 10, which looks like seconds. Give duration_ms in milliseconds.")
    if sum(0 <= f.x <= 1 and 0 <= f.y <= 1 for f in fixations) < len(fixations) / 2:
        raise GazeError(
            f"Most fixations lie off the film, which is {film_shape[1]} x {film_shape[0]} pixels. "
            "If they are screen coordinates, say where the film was on the screen (--shown)."
        )
