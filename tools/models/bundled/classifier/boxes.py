"""From a finding's map to its boxes."""

import cv2
import numpy as np

from tools.film.geometry import Box, Pixels
from tools.models.bundled.calibration import BoxRule

MOST_BOXES = 6
RIVAL_PEAK = 0.7  # of the highest peak; a lower one gets no box


def boxes_from(heat: Pixels, rule: BoxRule) -> list[Box]:
    """A box for each separate peak, the highest first, as fractions of the map."""
    remaining, boxes = heat.copy(), list[Box]()
    while len(boxes) < MOST_BOXES and remaining.max() > RIVAL_PEAK * heat.max():
        peak = np.unravel_index(remaining.argmax(), heat.shape)
        _, parts = cv2.connectedComponents((heat >= rule.level * heat[peak]).astype(np.uint8))
        part = parts == parts[peak]
        shoulder = bool((remaining[part] != heat[part]).any())  # it runs into a peak that is already boxed
        remaining[part] = 0
        if not shoulder and (found := Box.around(part)):
            width, height = (
                np.array([found.width, found.height]) ** (1 - rule.pull) * np.array(rule.typical_size) ** rule.pull
            )
            boxes.append(Box.centred(found.centre, float(width), float(height)))
    return boxes
