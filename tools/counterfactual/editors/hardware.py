"""Finds tubes, wires, ports and clips, so that an edit can leave them where they are."""

import cv2
import numpy as np

from tools.film.filters import blur, smoothstep, to_8bit
from tools.film.geometry import Mask, Pixels

WIDEST = 0.06  # of the chest's width: a port is about this big
# How far a device stands above what is just beside it, as shares of the film's range. No anatomy has so sharp an edge.
SURELY_SHARP, PERHAPS_SHARP = 0.06, 0.028
LUNG_TEXTURE, FAINTEST = 0.005, 0.5  # the limits fall with the detail nearby, down to this share of themselves
LEAST_SURE = 0.04  # pixels for each pixel of the chest's width; fewer are a vessel seen end on


def hardware_shadow(pixels: Pixels, chest_px: float, inside: Mask) -> Pixels:
    """What the devices add to the film. Only those that reach `inside` count, as ribs seen edge on are sharp too."""
    smooth = blur(pixels, 0.6)
    span = max(float(np.ptp(np.percentile(pixels, (2, 98)))), 1e-3)
    thin, whole = (_above_surroundings(smooth, share * chest_px) / span for share in (WIDEST / 3.5, WIDEST))
    # Over a dense shadow a device is faint, but nothing else there has any detail.
    texture = cv2.medianBlur(to_8bit(4 * thin), int(WIDEST * chest_px) | 1) / np.float32(4 * 255)
    scale = np.clip(texture / LUNG_TEXTURE, FAINTEST, 1)
    # A stud is too wide to be thin, but it rises to its full height within a pixel or two.
    step = cv2.morphologyEx(whole, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    sharp = np.maximum(thin, 0.6 * np.minimum(step, whole) * (step > 0.6 * whole))
    parts = numbered_parts(sharp > PERHAPS_SHARP * scale)
    sure_px = np.bincount(parts[(sharp > SURELY_SHARP * scale) & inside], minlength=parts.max() + 1)
    edges = (sure_px >= LEAST_SURE * chest_px)[parts]
    near = smoothstep(2.5 * blur(edges, 1.0))
    # A device's bright body counts as far as it touches its sharp edges.
    body = smoothstep((whole / scale - 0.1) / 0.06) * smoothstep(5 * blur(edges, WIDEST * chest_px / 6))
    return span * np.maximum(near * thin, body * whole)


def thin_shadows(pixels: Pixels, chest_px: float) -> Pixels:
    """How far each pixel stands above what is just beside it."""
    return _above_surroundings(blur(pixels, 0.6), WIDEST / 3.5 * chest_px)


def numbered_parts(mask: Mask) -> Pixels:
    """Each connected part's number, and 0 elsewhere."""
    return cv2.connectedComponents(mask.astype(np.uint8))[1]


def _above_surroundings(pixels: Pixels, width_px: float) -> Pixels:
    size = max(3, int(width_px) | 1)
    return cv2.morphologyEx(pixels, cv2.MORPH_TOPHAT, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size)))
