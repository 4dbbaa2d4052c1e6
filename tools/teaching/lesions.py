"""A case's key as lesions, and whether a learner's boxes mark one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tools.cases.case import Case
from tools.film.geometry import Box
from tools.teaching.schema import GatePreset

PAPER_IOU = 0.6
# REFLACX's radiologists overlap one another by about 0.75 on the heart, and by a median 0.34 on all else.
HEART_IOU = 0.5
OTHER_IOU = 0.3
MOSTLY_INSIDE = 0.7
LEAST_SHARE_OF_KEY = 0.12  # for a box that passes by lying inside: a dot is not a box
MOST_STRAY_BOXES = 3
MOST_STRAY_AREA = 0.25  # of the film


@dataclass(frozen=True)
class Lesion:
    names: tuple[str, ...]  # any of them is accepted
    boxes: tuple[Box, ...]  # and any of these

    @property
    def is_heart(self) -> bool:
        return "cardiomegaly" in self.names


@dataclass(frozen=True)
class Match:
    iou: float
    boxes: tuple[Box, ...]
    passed: bool


def lesions_of(case: Case) -> list[Lesion]:
    """Keys of one finding, and keys that overlap, are one lesion."""
    lesions: list[Lesion] = []
    for entry in case.key:
        new = Lesion((entry.finding,), (entry.box,))
        for other in [lesion for lesion in lesions if _same(lesion, new)]:
            lesions.remove(other)
            new = Lesion(tuple(dict.fromkeys(other.names + new.names)), other.boxes + new.boxes)
        lesions.append(new)
    return lesions


def match(lesion: Lesion, boxes: Sequence[Box], preset: GatePreset) -> Match:
    """The best that the boxes do, alone or as a pair that answers one key across both sides."""
    needed = PAPER_IOU if preset == "paper" else HEART_IOU if lesion.is_heart else OTHER_IOU
    tries = [Match(0.0, (), False)]
    for key in lesion.boxes:
        for box in boxes:
            inside = box.overlap(key) >= MOSTLY_INSIDE * box.area and box.area >= LEAST_SHARE_OF_KEY * key.area
            tries.append(
                Match(
                    box.iou(key),
                    (box,),
                    box.iou(key) >= needed or (inside and preset == "default" and not lesion.is_heart),
                )
            )
        if key.x0 < 0.4 and key.x1 > 0.6 and not lesion.is_heart:
            for first, second in combinations(boxes, 2):
                apart = (first.centre[0] < key.centre[0]) != (second.centre[0] < key.centre[0])
                filled = first.overlap(key) + second.overlap(key) >= 2 * LEAST_SHARE_OF_KEY * key.area
                if apart and filled and first.overlap(key) and second.overlap(key):
                    iou = first.hull(second).iou(key)
                    tries.append(Match(iou, (first, second), iou >= needed))
    return max(tries, key=lambda attempt: (attempt.passed, attempt.iou))


def strays(lesions: Sequence[Lesion], boxes: Sequence[Box]) -> list[Box]:
    """The boxes that don't lie mainly on a key."""
    keys = [key for lesion in lesions for key in lesion.boxes]
    return [box for box in boxes if not any(box.overlap(key) >= OTHER_IOU * box.area for key in keys)]


def is_carpet(lesions: Sequence[Lesion], boxes: Sequence[Box]) -> bool:
    extra = strays(lesions, boxes)
    too_many = len(boxes) > 2 * sum(len(lesion.boxes) for lesion in lesions) + MOST_STRAY_BOXES
    return too_many or len(extra) > MOST_STRAY_BOXES or sum(box.area for box in extra) > MOST_STRAY_AREA


def _same(first: Lesion, second: Lesion) -> bool:
    if set(first.names) & set(second.names):
        return True
    overlapping = any(a.overlap(b) >= 0.5 * min(a.area, b.area) for a in first.boxes for b in second.boxes)
    return overlapping and first.is_heart == second.is_heart  # a lesion behind the heart is not the heart
