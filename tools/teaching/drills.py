"""Point-to-it anatomy drills, marked against the anatomy model."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.film.filters import depth_px
from tools.film.geometry import Box, Mask, PatientSide, Point
from tools.models.anatomy import Anatomy

# As fractions of the lungs' height. Hila, apices and angles are placed by proportion, so they get some slack.
SLACK = 0.04
EDGE_WIDTH = 0.04


@dataclass(frozen=True)
class Target:
    structure: str
    side: PatientSide | None
    note: str  # the title of the teaching note about it

    @property
    def name(self) -> str:
        return f"{self.side} {self.structure}" if self.side else self.structure


# In teaching order. Each structure is asked for on one side, and the sides alternate.
TARGETS = (
    Target("heart", None, "Heart borders"),
    Target("lung", "right", "Left and right"),
    Target("apex", "left", "Apex"),
    Target("lower zone", "right", "Zones and lobes"),
    Target("costophrenic angle", "left", "Costophrenic angle"),
    Target("hemidiaphragm", "right", "Diaphragm"),
    Target("hilum", "left", "Hilum"),
    Target("heart border", "right", "Heart borders"),
    Target("middle zone", "left", "Zones and lobes"),
    Target("mediastinum", None, "Mediastinum"),
)


@dataclass(frozen=True, eq=False)
class DrillMark:
    correct: bool
    region: Mask  # the right answer
    wrong_side: bool
    pointed_at: str | None  # what is really there, if it has a name


def mark_point(target: Target, point: Point, anatomy: Anatomy) -> DrillMark:
    region = region_of(target, anatomy)
    slack_px = SLACK * _lung_height_px(anatomy)
    row, column = (min(int(share * size), size - 1) for share, size in zip(point[::-1], region.shape, strict=True))

    def near(mask: Mask) -> bool:
        return bool(mask.any() and depth_px(mask)[row, column] >= -slack_px)

    opposite = Target(target.structure, "left" if target.side == "right" else "right", target.note)
    under = [name for name, mask in anatomy.regions.items() if mask[row, column]]
    return DrillMark(
        correct=near(region),
        region=region,
        wrong_side=bool(target.side) and not near(region) and near(region_of(opposite, anatomy)),
        pointed_at=min(under, key=lambda name: anatomy.regions[name].sum(), default=None),
    )


def region_of(target: Target, anatomy: Anatomy) -> Mask:
    """Empty if the model didn't find it on this film."""
    if target.side and target.structure in _EDGES:
        return _EDGES[target.structure](anatomy, target.side)
    return anatomy.regions.get(target.name, np.zeros_like(anatomy.heart))


def _hemidiaphragm(anatomy: Anatomy, side: PatientSide) -> Mask:
    """The lung's lower edge, where it doesn't rest on the heart."""
    lung, width_px = anatomy.lung(side), EDGE_WIDTH * _lung_height_px(anatomy)
    bounds = Box.around(lung)
    if bounds is None:
        return lung
    lung_below = np.maximum.accumulate(lung[::-1], axis=0)[::-1]
    beneath = np.maximum.accumulate(lung, axis=0) & ~lung_below
    low = Box(0, bounds.y0 + 0.6 * bounds.height, 1, 1).mask(lung.shape)
    return beneath & low & (depth_px(lung) > -width_px) & (depth_px(anatomy.heart) < -width_px / 2)


def _heart_border(anatomy: Anatomy, side: PatientSide) -> Mask:
    """Where the heart meets that lung."""
    width_px = EDGE_WIDTH * _lung_height_px(anatomy)
    return (np.abs(depth_px(anatomy.heart)) < width_px / 2) & (depth_px(anatomy.lung(side)) > -width_px)


def _lung_height_px(anatomy: Anatomy) -> float:
    return (Box.around(anatomy.lungs) or anatomy.frame).height * anatomy.heart.shape[0]


_EDGES: dict[str, Callable[[Anatomy, PatientSide], Mask]] = {
    "hemidiaphragm": _hemidiaphragm,
    "heart border": _heart_border,
}
