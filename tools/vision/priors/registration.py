"""Lays a prior film on the current one, in position and in grey scale, so that what is left is what differs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from tools.film.film import Film
from tools.film.filters import blur, blur_within, coordinates, to_8bit
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize, shape_within
from tools.models.anatomy import Anatomy

Affine = NDArray[Any]  # 3 x 3

GRID_PX = 256
LIKENESS_PX = 384
BEND_PX = 10  # the warp is this smooth, so that it follows ribs and breathing but can't swallow a lesion
TONE_STEPS = 32
SUBTRACTION_GAIN = 1.6


@dataclass(frozen=True, eq=False)
class Registration:
    """Maps and masks are on the current film."""

    current: Film
    prior: Film
    affine: Affine  # from fractions of the current film to fractions of the prior
    bend: NDArray[Any]  # rows x columns x 2: added to each point first, in fractions of the current film
    chest: Mask

    @property
    def turn_degrees(self) -> float:
        """How far the chest has turned clockwise since the prior."""
        linear = self._in_pixels
        return float(np.degrees(np.arctan2(linear[0, 1] - linear[1, 0], linear[0, 0] + linear[1, 1])))

    @property
    def frame(self) -> Box:
        """Where the current film lies on the prior, if the turn is left out."""
        x, y, _ = self.affine @ (0.5, 0.5, 1)
        scale = np.sqrt(abs(np.linalg.det(self._in_pixels)))
        width, height = self.current.width / self.prior.width, self.current.height / self.prior.height
        return Box.centred((float(x), float(y)), float(scale * width), float(scale * height))

    @property
    def _in_pixels(self) -> NDArray[Any]:
        return np.diag(self.prior.shape[::-1]) @ self.affine[:2, :2] / self.current.shape[::-1]

    def carried(self, of_prior: Pixels, shape: tuple[int, ...]) -> Pixels:
        """An image or mask of the prior, on a grid of the current film. Black where the prior doesn't reach."""
        bend = cv2.resize(self.bend, (shape[1], shape[0]))
        longest_px = round(max(shape) / min(self.frame.width, 1))
        source = resize(of_prior, shape_within(of_prior.shape, min(longest_px, max(of_prior.shape))))
        return _sampled(source, self.affine, shape, bend)

    @cached_property
    def shared(self) -> Mask:
        """What both films show."""
        both = self.carried(self.prior.working > 0.004, self.chest.shape) > 0.99
        both &= resize(self.current.working > 0.004, self.chest.shape) > 0.99
        return cv2.erode(both.astype(np.uint8), np.ones((5, 5), np.uint8), borderValue=0).astype(bool)

    @cached_property
    def likeness(self) -> float:
        """The correlation of the two films' finest ribs and vessels, once aligned."""
        shape = shape_within(self.current.shape, LIKENESS_PX)
        now, then = resize(self.current.working, shape), self.carried(self.prior.working, shape)
        where = resize(self.chest & self.shared, shape) > 0.9
        return _correlation(_detail(now, 2), _detail(then, 2), where) if where.any() else 0.0

    @cached_property
    def _greys(self) -> tuple[Pixels, Pixels]:
        """The prior's and the current film's, at the same places in the chest."""
        where = self.chest & self.shared
        if where.sum() < TONE_STEPS:
            return np.linspace(0, 1, TONE_STEPS), np.linspace(0, 1, TONE_STEPS)
        return self.carried(self.prior.working, where.shape)[where], resize(self.current.working, where.shape)[where]

    @cached_property
    def tone(self) -> tuple[Pixels, Pixels]:
        """A curve from the prior's greys to the current film's. Its medians pass over a lesion."""
        steps = np.array_split(np.argsort(self._greys[0]), TONE_STEPS)
        greys, matches = (np.array([np.median(values[step]) for step in steps]) for values in self._greys)
        return _curve(greys, np.maximum.accumulate(matches))

    def aligned(self, longest_px: int) -> Pixels:
        """For the eye: the prior in the current film's position, and with its brightness and contrast."""
        before, after = (np.percentile(values, (5, 50, 95)) for values in self._greys)
        return self._toned(longest_px, _curve(before, after))

    def _toned(self, longest_px: int, curve: tuple[Pixels, Pixels]) -> Pixels:
        carried = self.carried(self.prior.pixels, shape_within(self.current.shape, longest_px))
        return (np.clip(np.interp(carried, *curve), 0, 1) * (carried > 0)).astype(np.float32)

    @cached_property
    def difference(self) -> Pixels:
        """Positive where the current film is whiter, in units of its contrast across the chest."""
        return self._difference(GRID_PX)

    def subtraction(self, longest_px: int) -> Pixels:
        """For the eye: mid-grey where nothing changed, and white where the film has become whiter."""
        return np.clip(0.5 + SUBTRACTION_GAIN * blur(self._difference(longest_px), longest_px / 700), 0, 1)

    def _difference(self, longest_px: int) -> Pixels:
        aligned = self._toned(longest_px, self.tone)
        greys = resize(self.current.working, self.chest.shape)[self.chest]
        contrast = max(float(np.ptp(np.percentile(greys, (2, 98)))), 0.05)
        return (resize(self.current.pixels, aligned.shape) - aligned) * resize(self.shared, aligned.shape) / contrast


def register(current: Film, current_anatomy: Anatomy, prior: Film, prior_anatomy: Anatomy) -> Registration:
    """The lungs' outlines give a start, the ribs an affine fit, and optical flow a smooth bend."""
    shape = shape_within(current.shape, GRID_PX)
    chest = current_anatomy.frame.mask(shape)
    starts = [_by_lungs(current, current_anatomy, prior, prior_anatomy), np.eye(3)]
    source = resize(prior.working, shape_within(prior.shape, GRID_PX))
    target = resize(current.working, shape)
    affine = max((_fitted(target, source, chest, start) for start in starts), key=lambda fit: fit[0])[1]
    ribs = _detail(target, 4)
    moved = _sampled(source, affine, shape, border=cv2.BORDER_REPLICATE)
    finder = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    flow = finder.calc(to_8bit(0.5 + ribs / 5), to_8bit(0.5 + _detail(moved, 4) / 5), None)  # type: ignore[call-overload]
    bend = np.dstack([blur_within(flow[..., axis], chest, BEND_PX) / shape[1 - axis] for axis in (0, 1)])
    bent = _sampled(source, affine, shape, bend, cv2.BORDER_REPLICATE)
    if _correlation(ribs, _detail(bent, 4), chest) <= _correlation(ribs, _detail(moved, 4), chest):
        bend = np.zeros_like(bend)
    return Registration(current, prior, affine, bend.astype(np.float32), chest)


def _curve(greys: Pixels, matches: Pixels) -> tuple[Pixels, Pixels]:
    """Carried on to black and to white at its mean slope."""
    slope = np.ptp(matches) / max(np.ptp(greys), 1e-3)
    return np.r_[0, greys, 1], np.r_[matches[0] - slope * greys[0], matches, matches[-1] + slope * (1 - greys[-1])]


def _by_lungs(current: Film, current_anatomy: Anatomy, prior: Film, prior_anatomy: Anatomy) -> Affine:
    """Matches the apices and the chest's width. The bases move with breathing and with disease."""
    now, then = (Box.around(anatomy.lungs) or WHOLE_FILM for anatomy in (current_anatomy, prior_anatomy))
    across = then.width / now.width
    down = across * (prior.width / prior.height) / (current.width / current.height)
    return np.array(
        [[across, 0, then.centre[0] - across * now.centre[0]], [0, down, then.y0 - down * now.y0], [0, 0, 1]]
    )


def _fitted(target: Pixels, source: Pixels, chest: Mask, affine: Affine) -> tuple[float, Affine]:
    """From coarse to fine, by the enhanced correlation coefficient. A step that fails or runs wild is passed over."""
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-4)
    for longest_px, motion in ((64, cv2.MOTION_EUCLIDEAN), (96, cv2.MOTION_AFFINE), (192, cv2.MOTION_AFFINE)):
        shape = shape_within(target.shape, longest_px)
        moved = resize(_sampled(source, affine, target.shape, border=cv2.BORDER_REPLICATE), shape)
        within = (resize(chest, shape) > 0.5).astype(np.uint8)
        fixed, step = _detail(resize(target, shape), 5), np.eye(2, 3, dtype=np.float32)
        try:
            cv2.findTransformECC(fixed, _detail(moved, 5), step, motion, stop, within, 3)
        except cv2.error:
            continue
        stretches = np.linalg.svd(step[:, :2], compute_uv=False)
        if stretches.min() > 0.8 and stretches.max() < 1.25:
            to_pixels = _to_pixels(shape)
            affine = affine @ np.linalg.inv(to_pixels) @ np.vstack([step, (0, 0, 1)]) @ to_pixels
    moved = _sampled(source, affine, target.shape, border=cv2.BORDER_REPLICATE)
    return _correlation(_detail(target, 8), _detail(moved, 8), chest), affine


def _to_pixels(shape: tuple[int, ...]) -> Affine:
    return np.array([[shape[1], 0, -0.5], [0, shape[0], -0.5], [0, 0, 1]])


def _sampled(
    source: Pixels,
    affine: Affine,
    shape: tuple[int, ...],
    bend: NDArray[Any] | None = None,
    border: int = cv2.BORDER_CONSTANT,
) -> Pixels:
    rows, columns = coordinates(shape)
    x, y = (columns + 0.5) / shape[1], (rows + 0.5) / shape[0]
    if bend is not None:
        x, y = x + bend[..., 0], y + bend[..., 1]
    to_source = (_to_pixels(source.shape) @ affine).astype(np.float32)
    map_x, map_y = ((row[0] * x + row[1] * y + row[2]).astype(np.float32) for row in to_source[:2])
    return cv2.remap(source, map_x, map_y, cv2.INTER_LINEAR, borderMode=border)


def _detail(pixels: Pixels, sigma_px: float) -> Pixels:
    """Edges of about equal strength everywhere, whatever the exposure."""
    detail = blur(pixels, 0.8) - blur(pixels, sigma_px)
    return detail / (np.sqrt(np.abs(blur(detail**2, 2 * sigma_px))) + 0.3 * detail.std() + 1e-6)


def _correlation(first: Pixels, second: Pixels, where: Mask) -> float:
    first, second = first[where] - first[where].mean(), second[where] - second[where].mean()
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) + 1e-9))
