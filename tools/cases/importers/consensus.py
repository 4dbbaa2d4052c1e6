"""One key from several readers' boxes."""

from collections.abc import Sequence

import numpy as np

from tools.film.geometry import Box

SAME_LESION_IOU = 0.1  # between two readers
SAME_BOX_IOU = 0.6  # within one list, where nothing tells the readers apart


def agreed(readers: Sequence[Sequence[Box]]) -> list[Box]:
    """The mean box of each lesion that more than half of the readers marked."""
    lesions: list[dict[int, Box]] = []
    for reader, boxes in enumerate(readers):
        for box in _without_repeats(boxes):
            others = [lesion for lesion in lesions if reader not in lesion]
            nearest = max(others, key=lambda lesion: _best_iou(lesion, box), default=None)
            if nearest and _best_iou(nearest, box) >= SAME_LESION_IOU:
                nearest[reader] = box
            else:
                lesions.append({reader: box})
    return [_mean(list(lesion.values())) for lesion in lesions if 2 * len(lesion) > len(readers)]


def _best_iou(lesion: dict[int, Box], box: Box) -> float:
    return max(map(box.iou, lesion.values()))


def _without_repeats(boxes: Sequence[Box]) -> list[Box]:
    groups: list[list[Box]] = []
    for box in boxes:
        if group := next((group for group in groups if group[0].iou(box) >= SAME_BOX_IOU), None):
            group.append(box)
        else:
            groups.append([box])
    return list(map(_mean, groups))


def _mean(boxes: Sequence[Box]) -> Box:
    return Box(*np.mean([list(box) for box in boxes], axis=0).tolist())
