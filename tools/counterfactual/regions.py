"""Where an edit looks for its finding."""

from dataclasses import replace

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.restore.view import excess_on
from tools.counterfactual.signs.finder import places_of, side_view
from tools.film.filters import blur, grey_span
from tools.film.geometry import SIDES, WHOLE_FILM, Box, PatientSide
from tools.findings.bundled import MINGLED
from tools.findings.vocabulary import finding_of, locatable_as
from tools.models.anatomy import Anatomy
from tools.vision.study import Study

SHADOWED = 0.055  # of the film's range of greys, over what the restorer draws
LEAST_SHADOW = 50  # in squares that are a hundredth of the chest's width


def side_boxes(anatomy: Anatomy, sides: tuple[PatientSide, ...] = SIDES) -> tuple[Box, ...]:
    return tuple(box for side in sides if (box := Box.around(anatomy.lung(side))))


def own_boxes(study: Study, finding: str) -> tuple[Box, ...]:
    """The locator's boxes, or both lungs for a finding that it wasn't taught."""
    located = study.locate(finding).boxes if locatable_as(finding) else ()
    return located or side_boxes(study.bundled_anatomy())


def whole_extent(study: Study, finding: str) -> tuple[Box, ...]:
    """The finding's own boxes, and then the rest of its shadow. The locator marks only where it is plainest.

    Airspace disease may lie anywhere, and collapse at either base. Fluid goes only as far as it joins a box.
    """
    boxes, shadow, anatomy = own_boxes(study, finding), finding_of(finding).shadow, study.bundled_anatomy()
    if not all(anatomy.lung(side).any() for side in SIDES):
        return boxes
    if finding_of(finding).pleural_air:
        return _beyond_edges(study, boxes) or boxes
    if shadow not in MINGLED or not locatable_as(finding):
        return boxes
    unit_px, rest = chest_px(anatomy) / 100, []
    for side in SIDES:
        if shadow == "fluid" and all(anatomy.side_of(box) not in (side, None) for box in boxes):
            continue
        excess = blur(excess_on(study.film, anatomy, side), 1.5 * unit_px) / grey_span(study.film.working)
        count, parts = cv2.connectedComponents((excess > SHADOWED).astype(np.uint8))
        for part in (parts == number for number in range(1, count)):
            box = Box.around(part) or WHOLE_FILM
            belongs = shadow == "airspace" or any(box.overlap(own) for own in boxes)
            at_base = shadow == "collapse" and "lower" in anatomy.zones_of(box)
            if (belongs or at_base) and part.sum() > LEAST_SHADOW * unit_px**2:
                rest.append(box)
    return (*boxes, *rest)


def _beyond_edges(study: Study, boxes: tuple[Box, ...]) -> tuple[Box, ...]:
    """From each pleural edge that can be traced, out to the apex and the chest wall."""
    anatomy, found = study.bundled_anatomy(), []
    for side in dict(places_of(anatomy, boxes)):
        view, lung = side_view(study, side), Box.around(anatomy.lung(side)) or WHOLE_FILM
        if view.edge is not None:
            found.append(replace(lung, y1=max(y for _, y in view.on_film(view.edge)) + 0.05 * lung.height))
    return tuple(found)


def boxes_on(study: Study, finding: str, side: PatientSide | None, zone: str | None) -> tuple[Box, ...]:
    """The finding's boxes in one place. The locator's silence never clears a side, so failing that, the place."""
    anatomy = study.bundled_anatomy()
    sides = (side,) if side else SIDES
    parts = [part for box in own_boxes(study, finding) for part in anatomy.split_by_side(box)]
    there = [part for part in parts if anatomy.side_of(part) in sides and zone in (None, *anatomy.zones_of(part))]
    if there or zone is None:
        return tuple(there) or side_boxes(anatomy, sides)
    zones = (anatomy.regions.get(f"{each} {zone} zone") for each in sides)
    return tuple(box for mask in zones if mask is not None and (box := Box.around(mask)))
