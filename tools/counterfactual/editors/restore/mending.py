"""Holds the restorer's drawing to this patient's own greys and borders, so that no dark band or rim can arise.

Lengths are in hundredths of the chest's width, and greys are shares of the view's range. The amounts were chosen by
eye on validation films.
"""

import cv2
import numpy as np

from tools.counterfactual.editors.restore.conditioning import BEYOND_OUTLINE
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur_within, depth_px, smoothstep
from tools.film.geometry import Mask, Pixels

CLEARER = 0.3  # the share of a drawing's haze that is taken from it
CLEAR_GREY = 0.15  # a patient's clearest lung is hazy by as much as it is whiter than this
BLACKER_BY = 0.4  # drawn lung may be blacker than that clearest lung by this share of its haze
FADE = 14  # over which a change fades into the dome and the heart
SQUEEZE = 1.0  # how far the two sides of a blurred border are drawn together
WALL = 5  # the width of the strip beside the chest wall that isn't drawn


def in_own_greys(chest: Hemithorax, drawn: Pixels, within: Pixels, clearest: float, clear: Mask | None) -> Pixels:
    """Clearing a shadow whitens nothing, and leaves no lung much blacker than this patient's `clearest` grey."""
    inner, unit_px = chest.depth > 1, chest.unit_px
    if not inner.any():
        return drawn
    lung = _airiness(chest, drawn)
    # Much of the lung that the restorer learnt from was reported as clear, and was a little hazy.
    shading = blur_within(drawn, inner, 3 * unit_px)
    hazy = (shading - np.percentile(shading[inner], 25)).clip(min=0) * smoothstep(chest.from_wall / 10 + 0.4)
    drawn = drawn - CLEARER * within * lung * hazy
    blackest = clearest - BLACKER_BY * max(clearest - CLEAR_GREY, 0)
    drawn = drawn + within * lung * chest.blurred((blackest - blur_within(drawn, inner, 2 * unit_px)).clip(min=0), 3)
    # What is wrong beside a shadow is as wrong under it, so the correction is carried on, and fades.
    error = blur_within(drawn - chest.pixels, inner, 1.5 * unit_px)
    trusted = inner * within * (smoothstep(error / 0.03 + 1) if clear is None else clear)
    total, weight = (chest.blurred(each, 4) + 0.3 * chest.blurred(each, 12) for each in (error * trusted, trusted))
    drawn = drawn - within * lung * total / (weight + 0.01)
    outside = blur_within(drawn - chest.pixels, (chest.depth < -1) * within, 2 * unit_px)
    return drawn - within * (1 - lung) * outside.clip(min=0)


def with_clean_borders(chest: Hemithorax, drawn: Pixels, veiled: Mask) -> Pixels:
    """The drawing, joined to the film at the dome, the heart and the chest wall."""
    drawn = _with_own_wall(chest, _with_crisp_borders(chest, _faded_out(chest, drawn, veiled)))
    white_rim = smoothstep(2 - chest.depth / 1.5) * (drawn - chest.pixels).clip(min=0)
    return drawn - white_rim


def _airiness(chest: Hemithorax, drawn: Pixels) -> Pixels:
    """From 1 in the lung to 0 outside it. It follows the drawn border, as a correction that didn't would rim it."""
    solid, air = (blur_within(drawn, part, 1.5 * chest.unit_px) for part in (chest.depth < -2, chest.depth > 1.5))
    by_grey = np.clip((solid - drawn) / np.maximum(solid - air, 0.05), 0, 1)
    return np.clip(by_grey, smoothstep(chest.depth / 3 - 0.15), smoothstep(chest.depth / 1.5 + 2))


def _faded_out(chest: Hemithorax, drawn: Pixels, veiled: Mask) -> Pixels:
    """Lung runs on behind the dome and the heart, so what was lifted at their borders fades slowly into them."""
    beyond = -chest.blurred(depth_px(veiled | (chest.depth > -BEYOND_OUTLINE)), 0.8) / chest.unit_px
    lifted = blur_within(chest.pixels - drawn, np.abs(beyond + 0.3) < 0.6, 2 * chest.unit_px).clip(min=0)
    fading = lifted * smoothstep(1 - beyond / FADE) ** 2 * smoothstep(chest.from_wall / 4 + 0.3)
    return drawn + smoothstep(beyond / 1.5 + 0.7) * (chest.pixels - fading - drawn)


def _with_own_wall(chest: Hemithorax, drawn: Pixels) -> Pixels:
    """Beside the wall the film is only darkened, less and less. Ribs that are drawn there show as streaks."""
    lifted, from_wall = chest.pixels - drawn, chest.from_wall
    inside = ((from_wall > 0.7 * WALL) & (from_wall < 1.5 * WALL) & (chest.depth > 0.5)).astype(np.float32)
    share = chest.blurred(inside.sum(1, keepdims=True), 2)
    level = chest.blurred((lifted * inside).sum(1, keepdims=True), 2).clip(min=0) / (share + 1e-3)
    ramp = level * smoothstep((from_wall + 2.5) / (WALL + 2.5))
    # In the angle there is no lung further in to go by, and the dome must stay sharp.
    in_angle = np.minimum(lifted, blur_within(lifted, chest.depth > 0, 3 * chest.unit_px)) * smoothstep(
        from_wall / 3 + 0.6
    )
    wide = smoothstep(inside.sum(1, keepdims=True) / (0.6 * WALL * chest.unit_px))
    beside = in_angle + wide * (ramp - in_angle)
    below_apex = smoothstep((chest.rows - chest.bounds_px.y0) / (10 * chest.unit_px) - 1.5)
    return drawn + below_apex * smoothstep(2 - 1.5 * from_wall / WALL) * (lifted - beside)


def _with_crisp_borders(chest: Hemithorax, drawn: Pixels) -> Pixels:
    """The network blurs a border that it couldn't see. Squeezing its slope leaves no halo, as sharpening would."""
    depth = chest.blurred(chest.depth, 0.8) + 0.3
    unseen = smoothstep(blur_within(chest.pixels - drawn, chest.depth > 0, 2 * chest.unit_px) / 0.15 - 0.2)
    push = (
        SQUEEZE * np.tanh(depth / 0.8) * np.exp(-np.square(depth / 4)) * unseen * smoothstep(chest.from_wall / 3 - 0.3)
    )
    down, across = (axis * push * chest.unit_px**2 for axis in np.gradient(depth))
    x, y = (each.astype(np.float32) for each in (chest.columns + across, chest.rows + down))
    return cv2.remap(drawn, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
