"""Lungs and heart, and the regions and measurements that follow from them."""

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, PatientSide, Point
from tools.findings.observation import ZONES, Zone

CTR_LIMIT = 0.5  # the conventional upper limit, for PA films only


@dataclass(frozen=True)
class CardiothoracicRatio:
    heart: tuple[Point, Point]
    chest: tuple[Point, Point]

    @property
    def heart_width(self) -> float:
        return self.heart[1][0] - self.heart[0][0]

    @property
    def chest_width(self) -> float:
        return self.chest[1][0] - self.chest[0][0]

    @property
    def ratio(self) -> float:
        return self.heart_width / self.chest_width


@dataclass(frozen=True, eq=False)
class Anatomy:
    """Boolean masks of one shape. A lung's mask is its field: it includes the parts that disease has whitened."""

    right_lung: Mask
    left_lung: Mask
    heart: Mask
    backend: str
    detected: dict[str, Mask] = field(default_factory=dict)  # regions that the model itself outlines, such as lobes
    estimated: PatientSide | None = None  # a lung that couldn't be seen, and is the other's mirror image

    def lung(self, side: PatientSide) -> Mask:
        return self.right_lung if side == "right" else self.left_lung

    @cached_property
    def lungs(self) -> Mask:
        return self.right_lung | self.left_lung

    @cached_property
    def frame(self) -> Box:
        """The chest as the classifiers see it: both lungs, with room above the apices and below the domes."""
        box = Box.around(self.lungs)
        if box is None or not (self.right_lung.any() and self.left_lung.any()):
            return WHOLE_FILM
        dx, dy = 0.05 * box.width, box.height
        return Box(box.x0 - dx, box.y0 - 0.07 * dy, box.x1 + dx, box.y1 + 0.11 * dy)

    @cached_property
    def midline(self) -> float:
        right, left = Box.around(self.right_lung), Box.around(self.left_lung)
        return (right.x0 + right.x1 + left.x0 + left.x1) / 4 if right and left else 0.5

    @cached_property
    def ctr(self) -> CardiothoracicRatio | None:
        """The heart's widest extent over the widest extent of both lungs."""
        heart, chest = Box.around(self.heart), Box.around(self.lungs)
        if self.estimated or not (heart and chest and self.right_lung.any() and self.left_lung.any()):
            return None
        heart_y = heart.y0 + 0.6 * heart.height
        chest_y = max(chest.y1 - 0.1 * chest.height, heart_y + 0.05)
        return CardiothoracicRatio(
            ((heart.x0, heart_y), (heart.x1, heart_y)), ((chest.x0, chest_y), (chest.x1, chest_y))
        )

    @cached_property
    def regions(self) -> dict[str, Mask]:
        """Every named region. Apices, angles and hila are placed by proportion within the lungs, not detected."""
        shape = self.heart.shape
        regions = {"heart": self.heart, "mediastinum": self._mediastinum()}
        for side in SIDES:
            lung, bounds = self.lung(side), Box.around(self.lung(side))
            if bounds is None:
                continue
            regions[f"{side} lung"] = lung
            rows = ((np.arange(shape[0]) + 0.5) / shape[0] - bounds.y0)[:, None] / bounds.height
            for third, zone in enumerate(ZONES):
                regions[f"{side} {zone} zone"] = lung & (np.floor(3 * rows) == third)
            regions[f"{side} apex"] = lung & (rows < 0.17)
            outward = -1 if side == "right" else 1
            ys, xs = np.nonzero(lung)
            corner = np.argmax(ys + 0.6 * outward * xs)
            size_px = bounds.height * shape[0]
            regions[f"{side} costophrenic angle"] = lung & _disc(shape, xs[corner], ys[corner], 0.2 * size_px)
            # The left hilum lies a little higher than the right.
            row = int(ys.min() + (0.48 if side == "right" else 0.43) * size_px)
            beside = xs[ys == ys[np.abs(ys - row).argmin()]]  # a lung in two pieces may have nothing in that row
            inner = beside.max() if side == "right" else beside.min()
            regions[f"{side} hilum"] = _disc(shape, inner + outward * 0.04 * size_px, row, 0.1 * size_px)
        return regions | self.detected

    def side_of(self, box: Box) -> PatientSide | None:
        """None where a third or more of the box lies on each side."""
        on_right = (self.midline - box.x0) / box.width
        return "right" if on_right > 2 / 3 else "left" if on_right < 1 / 3 else None

    def split_by_side(self, box: Box) -> tuple[Box, ...]:
        """A box that spans both sides, as one for each."""
        if self.side_of(box):
            return (box,)
        return Box(box.x0, box.y0, self.midline, box.y1), Box(self.midline, box.y0, box.x1, box.y1)

    def zones_of(self, box: Box) -> tuple[Zone, ...]:
        """The zones that hold 30% or more of the box's height."""
        side = self.side_of(box)
        lung = Box.around(self.lung(side) if side else self.lungs) or WHOLE_FILM
        edges = [-np.inf, lung.y0 + lung.height / 3, lung.y1 - lung.height / 3, np.inf]
        shares = [(min(box.y1, edges[i + 1]) - max(box.y0, edges[i])) / box.height for i in range(3)]
        return tuple(zone for zone, share in zip(ZONES, shares, strict=True) if share >= 0.3)

    def place_of(self, box: Box) -> str:
        """Where the box is, in a radiologist's words: "right lower zone"."""
        side, zones = self.side_of(box), self.zones_of(box)
        if len(zones) == len(ZONES):
            return f"{side} lung" if side else "both lungs"
        names = " and ".join(zones)
        if side is None:
            narrow = box.width < 0.4 * self.frame.width
            return f"central {names} chest" if narrow else f"both {names} zones"
        return f"{side} {names} zone{'s' if len(zones) > 1 else ''}"

    def _mediastinum(self) -> Mask:
        """What lies between the lungs, above the heart."""
        after_right = np.maximum.accumulate(self.right_lung, axis=1)
        before_left = np.maximum.accumulate(self.left_lung[:, ::-1], axis=1)[:, ::-1]
        heart = Box.around(self.heart) or WHOLE_FILM
        upper = Box(0, 0, 1, heart.y0 + 0.15 * heart.height).mask(self.heart.shape)
        return after_right & before_left & upper & ~self.lungs & ~self.heart


def _disc(shape: tuple[int, ...], x: float, y: float, radius_px: float) -> Mask:
    return cv2.circle(np.zeros(shape, np.uint8), (int(x), int(y)), max(1, int(radius_px)), 1, cv2.FILLED).astype(bool)
