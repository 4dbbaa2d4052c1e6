"""Draws a small pneumothorax, or something that is taken for one, on a close view of an upper lung.

Each sign varies by itself, from plain to barely there. Lengths are in hundredths of the chest's width.
"""

import cv2
import numpy as np
from scipy.interpolate import CubicSpline

from scripts.training import devices
from scripts.training.sharp_shadows import Random, log_uniform
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, clouds, coordinates, smoothstep
from tools.film.geometry import Pixels, Point, resize
from tools.models.bundled.classifier.rim import UNIT_PX, RimView
from tools.models.networks.rim import RIM_PX

SHAPE = (RIM_PX, RIM_PX)
_ROWS, _COLUMNS = (axis / np.float32(UNIT_PX) for axis in coordinates(SHAPE))


def markings_of(view: RimView) -> Pixels:
    """What the lung's vessels add to the view."""
    lung = resize(view.inward, SHAPE) > 0
    chest = Hemithorax(view.pixels, lung, np.zeros_like(lung), UNIT_PX, mirrored=False)
    markings = view.pixels - chest.bare - chest.grain
    # What stands out far more than vessels do is a device or a rib's cortex, and stays.
    strength = blur(np.abs(markings), 0.6 * UNIT_PX)
    return markings * smoothstep(2.4 - strength / (1e-4 + np.percentile(strength[lung], 75)))


def with_air(view: RimView, markings: Pixels, rng: Random) -> tuple[Pixels, Pixels]:
    """The view with its lung fallen from the wall, and where the pleural line shows."""
    inward = cv2.resize(view.inward, SHAPE, interpolation=cv2.INTER_CUBIC)
    mediastinum = smoothstep((_COLUMNS - _apex(inward)[0] - rng.uniform(7, 14)) / 4)
    beyond, within = _beyond_edge(inward, rng), smoothstep(inward / 2 + 0.2) * (1 - mediastinum)
    air, detail = smoothstep(beyond / rng.uniform(0.25, 0.7) + 0.5) * within, _detail(view.pixels)
    fading = np.clip(1 + rng.uniform(0.1, 0.5) * clouds(SHAPE, 45, rng), 0.1, 2)
    width = log_uniform(0.12, 0.28 if rng.random() < 0.85 else 0.6, rng)
    line = np.exp(-np.square(beyond / width)) * log_uniform(0.7, 3.8, rng)
    crowded = np.exp(np.minimum(beyond, 0) / rng.uniform(2, 12)) * (1 - air) * 9 * rng.random() ** 3
    darker = air * smoothstep(inward / 4) * 5 * rng.random() ** 2
    vessels = rng.uniform(0, 0.4) * (1 - air) * np.exp(np.minimum(beyond, 0) / 8) - rng.uniform(0.5, 1) * air
    drawn = view.pixels + within * vessels * markings + detail * (within * fading * (line + crowded) - darker)
    if rng.random() < 0.1 and air.max() > 0.5:  # after surgery, fluid lies level in the space
        level = _ROWS - float(np.quantile(np.broadcast_to(_ROWS, SHAPE)[air > 0.5], rng.uniform(0.4, 0.9)))
        drawn += air * smoothstep(level / 0.5) * detail * rng.uniform(5, 18)
    return np.clip(drawn, 0, 1), np.exp(-np.square(beyond / 0.33)) * within


def with_mimic(view: RimView, markings: Pixels, rng: Random) -> Pixels:
    """Few markings with no edge, a skin fold with markings beyond it, a catheter, or a lead."""
    inward, kind = cv2.resize(view.inward, SHAPE, interpolation=cv2.INTER_CUBIC), rng.random()
    if kind < 0.3:
        sparse = smoothstep(_beyond_edge(inward, rng) / rng.uniform(4, 10) + 0.7) * smoothstep(inward / 2 + 0.2)
        darker = _detail(view.pixels) * smoothstep(inward / 4) * 4 * rng.random() ** 2
        return np.clip(view.pixels - sparse * (rng.uniform(0.4, 1) * markings + darker), 0, 1)
    if kind < 0.45:
        down = _ROWS - rng.uniform(20, 45)
        inside = _COLUMNS - rng.uniform(10, 25) - rng.normal(0, 0.35) * down - rng.normal(0, 0.004) * down**2
        fold = smoothstep(inside / 0.6) * np.exp(-np.clip(inside, 0, None) / rng.uniform(2, 6))
        return np.clip(view.pixels + fold * np.exp(-np.square(down / 18)) * rng.uniform(0.02, 0.08), 0, 1)
    if kind < 0.88:
        return np.clip(view.pixels + _catheter(inward, rng) * _detail(view.pixels) * log_uniform(1.5, 7, rng), 0, 1)
    return with_device(view.pixels, rng)


def with_device(pixels: Pixels, rng: Random) -> Pixels:
    drawing = devices.wire(rng.uniform(0.35, 0.65, 2), rng, tube=rng.random() < 0.6)
    start = (devices.DRAWN_PX - RIM_PX) // 2
    return devices.planted(pixels, rng.uniform(0.4, 1) * drawing[start : start + RIM_PX, start : start + RIM_PX])


def _catheter(inward: Pixels, rng: Random) -> Pixels:
    """It arches under the clavicle as a lung's edge does, but comes from beyond the wall and turns into the cava."""
    knots = np.array([[-40, 32], [-18, 19], [-1, 12], [9, 21], [11, 48]]) + rng.normal(0, [1.5, 1.2], (5, 2))
    knots += np.array(_apex(inward)) + rng.normal(0, 3, 2) + np.outer([1, 0.5, 0, 0, 0], [0, rng.normal(0, 9)])
    path = (16 * UNIT_PX * CubicSpline(np.arange(5), knots)(np.linspace(0, 4, 60))).astype(np.int32)
    canvas, width_px = np.zeros(SHAPE, np.uint8), int(rng.integers(2, 7))
    cv2.polylines(canvas, [path], False, 255, width_px, cv2.LINE_AA, shift=4)
    if width_px > 3:  # its lumen
        cv2.polylines(canvas, [path], False, int(rng.uniform(90, 255)), width_px - 3, cv2.LINE_AA, shift=4)
    return blur(canvas / np.float32(255), 0.7)


def _beyond_edge(inward: Pixels, rng: Random) -> Pixels:
    """The distance beyond the lung's edge. It falls furthest at the apex, or now and then beside the wall."""
    apex_x, apex_y = _apex(inward)
    apex_x, down, gap = apex_x + rng.uniform(-6, 6), _ROWS - apex_y, log_uniform(3.5, 19, rng)
    if rng.random() < 0.12:
        width = 0.6 * gap * np.exp(-np.square((down - rng.uniform(22, 40)) / rng.uniform(10, 25)))
    else:
        tip = 1 + rng.uniform(0, 1) * np.square(np.clip((_COLUMNS - apex_x) / 14, 0, 1.3))
        width = gap * tip * np.exp(-np.square(np.clip(down - 0.6 * gap, 0, None) / log_uniform(9, 45, rng)))
    return width - 0.8 - blur(inward, 14) + gap * rng.uniform(0.005, 0.08) * clouds(SHAPE, rng.uniform(50, 120), rng)


def _apex(inward: Pixels) -> Point:
    top = int(np.argmax((inward > 0).any(1)))
    return float(np.argmax(inward[min(top + 8, RIM_PX - 1)] > 0)) / UNIT_PX + 2, top / UNIT_PX


def _detail(pixels: Pixels) -> Pixels:
    """The local strength of fine detail, against which a line is plain or faint."""
    return blur(np.abs(pixels - blur(pixels, 2.5)), 30) + 0.0008
