"""Puts a listed box on its film, whatever it was measured in. Where that can't be known, it says so."""

import math
from collections.abc import Sequence
from dataclasses import replace

from tools.cases.importers.annotation import FRACTIONS, PERCENTAGES, Annotation, ImageSize
from tools.errors import InputError
from tools.film.geometry import Box
from tools.film.grid import StoredGrid
from tools.film.orientation import Orientation

EDGE_SLACK = 0.02  # a box may overhang the film by this much; more means that its units are wrong
THINNEST = 1e-3
FRACTION_LIMIT = 1.1
_ADD_SIZE = "Add the columns image_width and image_height, with the size that the boxes were drawn at."

Listed = tuple[Annotation, StoredGrid]


def with_units(listed: Sequence[Listed]) -> list[Listed]:
    """One file's annotations. Whether bare numbers are fractions or the film's pixels is judged on them all."""
    bare = [(entry, entry.box, grid) for entry, grid in listed if entry.box and entry.size is None]
    if all(max(entry.box) <= FRACTION_LIMIT for entry, _ in listed if entry.box and entry.size != PERCENTAGES):
        return [
            (entry if entry.size == PERCENTAGES else replace(entry, size=FRACTIONS), grid) for entry, grid in listed
        ]
    if bare and all(max(box) <= FRACTION_LIMIT for _, box, _ in bare):
        return [(replace(entry, size=entry.size or FRACTIONS), grid) for entry, grid in listed]
    _refuse_if_reduced_already(listed)
    off = sum(not any(_fits(box, size) for size in _both_ways(grid)) for _, box, grid in bare)
    if off >= max(1, 0.3 * len(bare)) and all(entry.published_size for entry, _, _ in bare):
        return [(replace(entry, size=entry.size or entry.published_size), grid) for entry, grid in listed]
    if off >= max(2, 0.3 * len(bare)):
        raise InputError(f"{off} of {len(bare)} boxes lie off their films: they are for larger images. {_ADD_SIZE}")
    if bare and not any(entry.in_pixels for entry, _, _ in bare):
        _refuse_if_all_in_the_corner([(box, grid) for _, box, grid in bare])
    return list(listed)


def _refuse_if_all_in_the_corner(boxes: Sequence[tuple[Box, StoredGrid]]) -> None:
    smallest_px = min(min(grid.width, grid.height) for _, grid in boxes)
    could_be_an_apex = len(boxes) == 1 and smallest_px < 300 and all(edge.is_integer() for edge in boxes[0][0])
    if smallest_px >= 200 and not could_be_an_apex and all(_fits(box, PERCENTAGES) for box, _ in boxes):
        raise InputError(
            "As pixels, every box would lie in its film's top-left corner: they look like percentages. "
            "Put (%) in the columns' names if they are, or (px) if they aren't."
        )
    if _all_in_the_corner([(box, (grid.width, grid.height)) for box, grid in boxes]):
        raise InputError(
            f"Every box would lie in its film's top-left corner: they seem to be for smaller images. {_ADD_SIZE} "
            "If they are right, put (px) in the columns' names."
        )


def _refuse_if_reduced_already(listed: Sequence[Listed]) -> None:
    """A table may keep the originals' size beside boxes that were reduced with their films."""
    sized = [(entry.box, entry.size, grid) for entry, grid in listed if entry.box and entry.size]
    on_larger = all(size[0] > grid.width and _fits(box, (grid.width, grid.height)) for box, size, grid in sized)
    if on_larger and _all_in_the_corner([(box, size) for box, size, _ in sized]):
        raise InputError(
            "At the size that is given, every box would lie in its film's top-left corner: they seem to have been "
            "reduced with the films. Give the size that the boxes are measured in."
        )


def _all_in_the_corner(boxes: Sequence[tuple[Box, ImageSize]]) -> bool:
    reach = max((max(box.x1 / width, box.y1 / height) for box, (width, height) in boxes), default=1)
    return (len(boxes) >= 6 and reach <= 0.5) or (len(boxes) >= 2 and reach <= 0.25)


def on_film(box: Box, size: ImageSize | None, grid: StoredGrid) -> Box:
    """As fractions of the film as Hilum shows it."""
    if size is None and max(box) <= FRACTION_LIMIT:
        raise InputError("The box is in fractions, where the others are in pixels.")
    on_stored = _is_on_stored_pixels(box, size, grid)
    stored, upright = (grid.width, grid.height), _both_ways(grid)[-1]
    size = size or (stored if on_stored else upright)
    placed = box.into(Box(0, 0, *size))
    if not _fits(box, size) or min(placed.clipped().width, placed.clipped().height) < THINNEST:
        raise InputError(f"The box has no area, or lies off the film, which is {size[0]:g} x {size[1]:g}.")
    return grid.orientation.box_shown(placed.clipped()) if on_stored else placed.clipped()


def _is_on_stored_pixels(box: Box, size: ImageSize | None, grid: StoredGrid) -> bool:
    """Programs show DICOM as it is stored. Some turn a photograph as its EXIF says, and some don't."""
    if size in (FRACTIONS, PERCENTAGES):
        return grid.is_dicom
    stored = (grid.width, grid.height)
    if size and _same_shape(size, stored[::-1]) and not _same_shape(size, stored):
        if grid.orientation.transposed:
            return False
        raise InputError(
            f"The box was drawn on an image of {size[0]:g} x {size[1]:g}, but the film is {grid.width} x "
            f"{grid.height}: one of them has been turned."
        )
    if grid.is_dicom or grid.orientation == Orientation():
        return True
    if grid.orientation.transposed and not _same_shape(stored, stored[::-1]):
        if size and _same_shape(size, stored):
            return True
        if size is None and _fits(box, stored) != _fits(box, stored[::-1]):
            return _fits(box, stored)
    raise InputError(
        "The photograph has an EXIF rotation, and nothing says whether the box was drawn before or after it. "
        "Give the box as fractions of the upright film."
    )


def _both_ways(grid: StoredGrid) -> list[ImageSize]:
    stored = (grid.width, grid.height)
    return [stored, stored[::-1]] if grid.orientation.transposed else [stored]


def _same_shape(first: ImageSize, second: ImageSize) -> bool:
    return math.isclose(first[0] / first[1], second[0] / second[1], rel_tol=0.005)


def _fits(box: Box, size: ImageSize) -> bool:
    placed = box.into(Box(0, 0, *size))
    return min(placed) >= -EDGE_SLACK and max(placed) <= 1 + EDGE_SLACK
