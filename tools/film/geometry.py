"""Boxes, points and masks: all on the whole film, as fractions from its top-left corner."""

import math
import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from tools.errors import InputError

Pixels = NDArray[Any]  # 2-D float32 from 0 to 1, bone bright
Mask = NDArray[Any]  # 2-D, bool or 0 to 1; it spans the whole film whatever its own size
Point = tuple[float, float]
PatientSide = Literal["right", "left"]  # the patient's right is on the image's left
PLACES = 4  # of a box as it is stored or sent
SIDES: tuple[PatientSide, PatientSide] = ("right", "left")


@dataclass(frozen=True)
class Box:
    """A rectangle. It may reach beyond the film when it describes a model's padded view."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def parse(cls, corners: object) -> "Box":
        """A user's box, from four numbers or the text "x0,y0,x1,y1". Corners may come in either order."""
        parts = corners.split(",") if isinstance(corners, str) else corners
        try:
            if not isinstance(parts, Sequence):
                raise TypeError
            x0, y0, x1, y1 = (float(part) for part in parts)
        except (TypeError, ValueError):
            raise InputError(f"A box is four numbers, x0,y0,x1,y1; got {reprlib.repr(corners)}.") from None
        except OverflowError:
            raise InputError("A box's corners are fractions of the film from 0 to 1; one is far beyond.") from None
        if not all(0 <= value <= 1 for value in (x0, y0, x1, y1)):
            raise InputError(
                f"A box's corners are fractions of the film from 0 to 1, not pixels; got {reprlib.repr(corners)}."
            )
        # Judged as it will be stored, so that a box that passes now passes again when it is read back.
        if round(x0, PLACES) == round(x1, PLACES) or round(y0, PLACES) == round(y1, PLACES):
            raise InputError(f"The box {reprlib.repr(corners)} has no area to speak of. Draw it larger.")
        return cls(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    @classmethod
    def around(cls, mask: Mask) -> "Box | None":
        x, y, width, height = cv2.boundingRect((mask > 0.5).astype(np.uint8))
        rows, columns = mask.shape
        return cls(x / columns, y / rows, (x + width) / columns, (y + height) / rows) if width else None

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x0, self.y0, self.x1, self.y1))

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> Point:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def as_list(self) -> list[float]:
        return [round(float(value), PLACES) for value in self]

    def contains(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def overlap(self, other: "Box") -> float:
        width = min(self.x1, other.x1) - max(self.x0, other.x0)
        height = min(self.y1, other.y1) - max(self.y0, other.y0)
        return max(width, 0) * max(height, 0)

    def iou(self, other: "Box") -> float:
        shared = self.overlap(other)
        return shared / (self.area + other.area - shared) if shared else 0.0

    def hull(self, other: "Box") -> "Box":
        return Box(min(self.x0, other.x0), min(self.y0, other.y0), max(self.x1, other.x1), max(self.y1, other.y1))

    def grown(self, dx: float, dy: float) -> "Box":
        return Box(self.x0 - dx, self.y0 - dy, self.x1 + dx, self.y1 + dy)

    def clipped(self) -> "Box":
        return Box(*(min(max(float(value), 0.0), 1.0) for value in self))

    def into(self, frame: "Box") -> "Box":
        """This box as fractions of `frame`."""
        return Box(
            (self.x0 - frame.x0) / frame.width,
            (self.y0 - frame.y0) / frame.height,
            (self.x1 - frame.x0) / frame.width,
            (self.y1 - frame.y0) / frame.height,
        )

    def out_of(self, frame: "Box") -> "Box":
        """The inverse of `into`."""
        return self.into(WHOLE_FILM.into(frame))

    def mask(self, shape: Sequence[int]) -> Mask:
        """Every pixel that the box touches."""
        rows, columns = shape
        x0, y0, x1, y1 = self.clipped()
        mask = np.zeros((rows, columns), bool)
        mask[int(y0 * rows) : math.ceil(y1 * rows), int(x0 * columns) : math.ceil(x1 * columns)] = True
        return mask


WHOLE_FILM = Box(0.0, 0.0, 1.0, 1.0)


def square_frame(shape: Sequence[int]) -> Box:
    """The film padded to a square."""
    rows, columns = shape
    side = max(rows, columns)
    return Box.centred((0.5, 0.5), side / columns, side / rows)


def shape_within(shape: Sequence[int], longest_px: int) -> tuple[int, int]:
    """`shape` scaled so that its longer side is `longest_px`."""
    scale = longest_px / max(shape)
    return max(1, round(shape[0] * scale)), max(1, round(shape[1] * scale))


def resize(pixels: Pixels, shape: Sequence[int]) -> Pixels:
    rows, columns = shape
    method = cv2.INTER_AREA if rows * columns < pixels.size else cv2.INTER_LINEAR
    return cv2.resize(pixels.astype(np.float32, copy=False), (columns, rows), interpolation=method)


def crop(pixels: Pixels, frame: Box, shape: Sequence[int], border: int = cv2.BORDER_CONSTANT) -> Pixels:
    """What `frame` shows, stretched to `shape`. Black, by default, where it leaves the film."""
    rows, columns = shape
    # warpAffine doesn't average, so a large film is reduced first.
    needed = max(1, round(rows / frame.height)), max(1, round(columns / frame.width))
    if needed[0] < pixels.shape[0] and needed[1] < pixels.shape[1]:
        pixels = resize(pixels, needed)
    step_x, step_y = frame.width * pixels.shape[1] / columns, frame.height * pixels.shape[0] / rows
    to_source = np.array(
        [
            [step_x, 0, frame.x0 * pixels.shape[1] + (step_x - 1) / 2],
            [0, step_y, frame.y0 * pixels.shape[0] + (step_y - 1) / 2],
        ]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    source = pixels.astype(np.float32, copy=False)
    return cv2.warpAffine(source, to_source, (columns, rows), flags=flags, borderMode=border)


def uncrop(view: Pixels, frame: Box, shape: Sequence[int]) -> Pixels:
    """The inverse of `crop`: a map of `frame` laid back on the whole film, and zero outside it."""
    return crop(view, WHOLE_FILM.into(frame), shape, cv2.BORDER_REPLICATE) * frame.mask(shape)
