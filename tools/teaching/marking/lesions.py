"""A case's key as lesions, and whether a learner's boxes mark them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from tools.cases.case import Case
from tools.cases.key import GRID, KeyBox, shape_of
from tools.film.geometry import Box, Mask, PatientSide
from tools.findings.vocabulary import finding_of, same_family

GatePreset = Literal["default", "paper"]

PAPER_IOU = 0.6
# REFLACX's radiologists overlap one another by about 0.75 on the heart, and by a median 0.34 on all else.
HEART_IOU = 0.5
OTHER_IOU = 0.3
MOSTLY_INSIDE = 0.7
LEAST_SHARE_OF_KEY = 0.12  # for a box that passes by lying inside: a dot is not a box
LEAST_SHARE_OF_SHAPE = 0.25  # of a polygon, for a box that passes by its overlap with the rectangle around it
MOSTLY_ON_SHAPE = 0.3  # of a box: an upright box on a crescent takes in much else
RIM_SHARE = 0.2  # of the box around a pneumothorax
MOST_STRAY_BOXES = 3
MOST_STRAY_AREA = 0.25  # of the film
MOST_SITES_ASKED = 3  # nobody boxes every one of a dozen metastases
MIDLINE_DOUBT = 0.05  # of the film's width: without the anatomy, a box this near the centre has no side

Site = tuple[Box, ...]  # keys that overlap, as when two readers boxed one shadow: any of them will do


@dataclass(frozen=True)
class Lesion:
    """One finding, at one site or several."""

    names: tuple[str, ...]  # any of them is accepted
    boxes: tuple[Box, ...]
    entries: tuple[KeyBox, ...] = field(default=(), compare=False)  # of the key, with their shapes and sides

    @property
    def is_heart(self) -> bool:
        return any(finding_of(name).of_heart for name in self.names)

    @property
    def sites(self) -> list[Site]:
        sites: list[Site] = []
        for box in self.boxes:
            joined = [site for site in sites if any(_coincide(box, other) for other in site)]
            sites = [site for site in sites if site not in joined]
            sites.append((*(other for site in joined for other in site), box))
        return sites


@dataclass(frozen=True)
class BoxMatch:
    iou: float  # the best that any box does
    boxes: tuple[Box, ...]  # those that pass
    unboxed: tuple[Site, ...]
    sites_left: int  # how many more must be boxed

    @property
    def passed(self) -> bool:
        return bool(self.boxes)


def lesions_of(case: Case) -> list[Lesion]:
    """Keys of one finding, and keys that overlap, are one lesion."""
    lesions: list[Lesion] = []
    for entry in case.key:
        new = Lesion((entry.finding,), (entry.box,), (entry,))
        for other in [lesion for lesion in lesions if _same(lesion, new)]:
            lesions.remove(other)
            names = tuple(dict.fromkeys(other.names + new.names))
            new = Lesion(names, other.boxes + new.boxes, other.entries + new.entries)
        lesions.append(new)
    return lesions


def match(lesion: Lesion, boxes: Sequence[Box], preset: GatePreset) -> BoxMatch:
    """A box answers for one site only. Where there are many sites, three will do, if they show both sides."""
    sites = lesion.sites
    tries = [
        (passed, iou, site, drawn)
        for site in sites
        for key in site
        for passed, iou, drawn in _tries(key, boxes, preset, lesion)
    ]
    tries.sort(key=lambda attempt: attempt[:2], reverse=True)
    accepted: list[Box] = []
    unboxed = list(sites)
    for passed, _, site, drawn in tries:
        if passed and site in unboxed and not set(drawn) & set(accepted):
            unboxed.remove(site)
            accepted += drawn
    sites_left = max(0, min(len(sites), MOST_SITES_ASKED) - (len(sites) - len(unboxed)))
    sides_boxed = {side_of(site[0]) for site in sites if site not in unboxed}
    other_side = [site for site in unboxed if side_of(site[0]) not in (*sides_boxed, None)]
    if other_side:
        unboxed, sites_left = other_side, max(sites_left, 1)
    return BoxMatch(tries[0][1] if tries else 0.0, tuple(accepted), tuple(unboxed), sites_left)


def side_of(box: Box) -> PatientSide | None:
    """By the centre of the film. None where the box straddles it."""
    if box.centre[0] < 0.5 - MIDLINE_DOUBT and not spans_both_sides(box):
        return "right"
    if box.centre[0] > 0.5 + MIDLINE_DOUBT and not spans_both_sides(box):
        return "left"
    return None


def spans_both_sides(box: Box) -> bool:
    return box.x0 < 0.35 and box.x1 > 0.65


def strays(lesions: Sequence[Lesion], boxes: Sequence[Box]) -> list[Box]:
    """The boxes that don't lie mainly on a key."""
    keys = [key for lesion in lesions for key in lesion.boxes]
    return [box for box in boxes if not any(box.overlap(key) >= OTHER_IOU * box.area for key in keys)]


def is_carpet(lesions: Sequence[Lesion], boxes: Sequence[Box]) -> bool:
    extra = strays(lesions, boxes)
    too_many = len(boxes) > 2 * sum(len(lesion.boxes) for lesion in lesions) + MOST_STRAY_BOXES
    return too_many or len(extra) > MOST_STRAY_BOXES or sum(box.area for box in extra) > MOST_STRAY_AREA


def _tries(
    key: Box, boxes: Sequence[Box], preset: GatePreset, lesion: Lesion
) -> list[tuple[bool, float, tuple[Box, ...]]]:
    """Whether each box passes, and its IoU; and each pair that answers one key across both sides."""
    is_heart, is_rim = lesion.is_heart, all(finding_of(name).pleural_air for name in lesion.names)
    needed = HEART_IOU if is_heart else OTHER_IOU
    if preset == "paper":
        needed = PAPER_IOU
    may_lie_inside = preset == "default" and not is_heart
    tries: list[tuple[bool, float, tuple[Box, ...]]] = []
    if polygon := next((entry.polygon for entry in lesion.entries if entry.box == key), ()):
        shape = shape_of(key, polygon)
        return [(_is_on(shape, box, box.iou(key) >= needed, may_lie_inside), box.iou(key), (box,)) for box in boxes]
    for box in boxes:
        inside = box.overlap(key) >= MOSTLY_INSIDE * box.area and box.area >= LEAST_SHARE_OF_KEY * key.area
        inside = inside and (not is_rim or _reaches_the_rim(box, key))
        tries.append((box.iou(key) >= needed or (inside and may_lie_inside), box.iou(key), (box,)))
    if key.x0 < 0.4 and key.x1 > 0.6 and not is_heart:
        for first, second in combinations([box for box in boxes if box.overlap(key)], 2):
            apart = (first.centre[0] < key.centre[0]) != (second.centre[0] < key.centre[0])
            filled = first.overlap(key) + second.overlap(key) >= 2 * LEAST_SHARE_OF_KEY * key.area
            if apart and filled:
                iou = first.hull(second).iou(key)
                tries.append((iou >= needed, iou, (first, second)))
    return tries


def _is_on(shape: Mask, box: Box, fits_its_rectangle: bool, may_lie_inside: bool) -> bool:
    """A crescent isn't its rectangle, so a box must hold some of the shape itself."""
    drawn = box.mask(GRID)
    shared = (drawn & shape).sum()
    if fits_its_rectangle and shared >= LEAST_SHARE_OF_SHAPE * shape.sum():
        return True
    return bool(may_lie_inside and shared >= max(MOSTLY_ON_SHAPE * drawn.sum(), LEAST_SHARE_OF_KEY * shape.sum(), 1))


def _reaches_the_rim(box: Box, key: Box) -> bool:
    """Pleural air is a crescent along the top and the outer edge of its box, and the rest of that box is lung."""
    from_the_wall = box.x0 - key.x0 if key.centre[0] < 0.5 else key.x1 - box.x1
    return from_the_wall <= RIM_SHARE * key.width or box.y0 - key.y0 <= RIM_SHARE * key.height


def _coincide(first: Box, second: Box) -> bool:
    return first.overlap(second) >= 0.5 * min(first.area, second.area)


def _one_shadow(first: KeyBox, second: KeyBox) -> bool:
    """A reader who named each thing on the film meant two things, as with a broken rib over a pneumothorax."""
    if first.name and second.name and first.box != second.box and not same_family(first.finding, second.finding):
        return False
    return _coincide(first.box, second.box)


def _same(first: Lesion, second: Lesion) -> bool:
    if set(first.names) & set(second.names):
        return True
    overlapping = any(_one_shadow(one, other) for one in first.entries for other in second.entries)
    return overlapping and first.is_heart == second.is_heart  # a lesion behind the heart is not the heart
