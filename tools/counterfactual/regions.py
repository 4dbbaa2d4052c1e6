"""Where an edit looks for its finding."""

from tools.film.geometry import SIDES, Box, PatientSide
from tools.findings.vocabulary import FINDINGS, locatable_as
from tools.models.anatomy import Anatomy
from tools.models.networks.layer import SHADOW_OF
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


def whole_extent(anatomy: Anatomy, finding: str, boxes: tuple[Box, ...]) -> tuple[Box, ...]:
    """Fluid fills a base and air rounds an apex, though a box often holds only the most telling part."""
    shadow = SHADOW_OF.get(finding)
    if shadow not in ("fluid", "air") or FINDINGS[finding].of_heart:
        return boxes
    extents = []
    for part in (part for box in boxes for part in anatomy.split_by_side(box)):
        side = anatomy.side_of(part) or "right"
        lung = Box.around(anatomy.lung(side)) or part
        left, right = (0.0, anatomy.midline - 0.02) if side == "right" else (anatomy.midline + 0.02, 1.0)
        if shadow == "air":
            extents.append(part.hull(Box(lung.x0, lung.y0, lung.x1, lung.centre[1])))
        elif part.y1 > lung.centre[1]:
            extents.append(Box(left, min(part.y0, lung.y1 - 0.3 * lung.height), right, 1))
        else:
            extents.append(part)
    return tuple(dict.fromkeys(extents))
