"""One box as a data set lists it, whatever the format."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from tools.errors import InputError
from tools.film.geometry import Box

ImageSize = tuple[float, float]  # width and height
FRACTIONS: ImageSize = (1, 1)
PERCENTAGES: ImageSize = (100, 100)
SQUARE_1024: ImageSize = (1024, 1024)  # NIH's films, and RSNA's and ChestX-Det's, which come from them
IMPORTED_CREDIT = "Imported by this host's educator."
UNANNOTATED = "It has no annotation, which doesn't show that it is normal. Give it the label 'normal'."
# What a file of the wrong shape raises as it is picked apart.
MALFORMED = (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError)


@dataclass(frozen=True, slots=True)
class Annotation:
    where: str
    film: str
    label: str = ""
    box: Box | None = None
    size: ImageSize | None = None  # what the box is measured in. None if the file doesn't say
    in_pixels: bool = False  # the file says so, though it gives no size
    reader: str = ""
    patient: str = ""
    history: str = ""
    credit: str = IMPORTED_CREDIT
    first_name: str = ""  # the film's name in place of `film`, if there is a film of that name
    published_size: ImageSize | None = None  # of the data set's films, which are often passed on smaller
    fault: str = ""  # why it can't be used. Its film is then not known to be normal


def box_of(corners: Iterable[object]) -> Box:
    x0, y0, x1, y1 = (float(str(corner)) for corner in corners)
    if not all(abs(corner) < 1e9 for corner in (x0, y0, x1, y1)):
        raise InputError("A corner of the box is not a number of pixels.")
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def sized_box(numbers: Iterable[object]) -> Box:
    x, y, width, height = (float(str(number)) for number in numbers)
    return box_of((x, y, x + width, y + height))


def box_around(points: Iterable[Iterable[object]]) -> Box:
    xs, ys = zip(*((float(str(x)), float(str(y))) for x, y in points), strict=True)
    if not all(map(math.isfinite, (*xs, *ys))):
        raise InputError("A point of the outline is not a number.")
    return box_of((min(xs), min(ys), max(xs), max(ys)))


def size_of(width: object, height: object) -> ImageSize | None:
    """Tools write 0, or nothing, for a size that they don't know."""
    size = float(str(width or 0)), float(str(height or 0))
    return size if all(1 <= side < 1e6 for side in size) else None
