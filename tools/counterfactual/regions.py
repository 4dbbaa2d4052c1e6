"""Where an edit looks for its finding."""

from tools.film.geometry import SIDES, Box, PatientSide
from tools.findings.vocabulary import locatable_as
from tools.models.anatomy import Anatomy
from tools.vision.study import Study


def side_boxes(anatomy: Anatomy, sides: tuple[PatientSide, ...] = SIDES) -> tuple[Box, ...]:
    return tuple(box for side in sides if (box := Box.around(anatomy.lung(side))))


def own_boxes(study: Study, finding: str) -> tuple[Box, ...]:
    """The locator's boxes, or both lungs for a finding that it wasn't taught."""
    located = study.locate(finding).boxes if locatable_as(finding) else ()
    return located or side_boxes(study.bundled_anatomy())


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
