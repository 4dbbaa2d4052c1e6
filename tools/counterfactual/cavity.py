"""Where a lung or pleural finding can lie."""

import cv2
import numpy as np

from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Mask
from tools.models.anatomy import Anatomy

DEEPEST = 0.92  # of the chest's width: how far below the apices a hidden costophrenic angle can lie
FEATHER = 0.07  # of the chest's width: the distance over which an edit fades out


def chest_px(anatomy: Anatomy) -> float:
    """The chest's width, in the pixels of the anatomy's masks."""
    return (Box.around(anatomy.lungs) or WHOLE_FILM).width * anatomy.lungs.shape[1]


def cavity(anatomy: Anatomy) -> Mask:
    """Weighs the inside of the rib cage from 0 to 1, down to where healthy lung bases could reach."""
    lungs, width_px = anatomy.lungs, chest_px(anatomy)
    if not lungs.any():
        return np.zeros(lungs.shape, np.float32)
    points = np.argwhere(lungs)[:, ::-1].astype(np.int32)
    (left, top), (right, bottom) = points.min(0), points.max(0)
    floor = max(bottom + 0.05 * width_px, top + DEEPEST * width_px)
    corners = np.array([[left - 0.02 * width_px, floor], [right + 0.02 * width_px, floor]], np.int32)
    hull = cv2.fillConvexPoly(np.zeros(lungs.shape, np.uint8), cv2.convexHull(np.vstack([points, corners])), 1)
    return smoothstep(depth_px(hull) / (0.04 * width_px) + 1.6)


def faded(region: Mask, anatomy: Anatomy) -> Mask:
    """Fades a region, the size of the anatomy's masks, from 1 to 0 around it and outside the chest."""
    return smoothstep(1 + depth_px(region) / (FEATHER * chest_px(anatomy))) * cavity(anatomy)
