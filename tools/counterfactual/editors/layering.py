"""Turns a redrawn lung into a layer over the patient's own film: only what was wholly hidden is drawn afresh."""

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.hardware import hardware_shadow
from tools.film.film import Film
from tools.film.filters import blur, blur_within, depth_px, grey_span, smoothstep
from tools.film.geometry import Mask, Pixels, resize
from tools.models.anatomy import Anatomy

# How dense a shadow is, as a share of the film's range, when it begins to hide the ribs and when it hides them wholly.
VEILED, OPAQUE = 0.06, 0.18
RIM, BORDER_WIDTH = 2.5, 2.5  # in hundredths of the chest's width
MOST_GAIN = 0.4  # of contrast, for ribs and vessels that the shadow had flattened


def layered(film: Film, anatomy: Anatomy, redrawn: Pixels, lungs: Mask) -> Pixels:
    """The change to make. `lungs` is their outline once redrawn. The heart stays as it is."""
    before, unit_px = film.working, chest_px(anatomy) / 100
    span = grey_span(before)
    change = (resize(redrawn, before.shape) - before) * smoothstep(1 - depth_px(anatomy.heart) / (2 * unit_px))
    shadow = np.minimum(blur(change, 1.8 * unit_px), 0)
    density = -blur(np.minimum(change, 0), 1.2 * unit_px) / span
    # A border that the finding had blurred needs its fine detail too.
    border = smoothstep(1 - depth_px(lungs) / (3 * unit_px)) * smoothstep(-shadow / (0.04 * span))
    hidden = np.maximum(smoothstep((density - VEILED) / (OPAQUE - VEILED)), border)
    own = np.clip(-3 * shadow / span, 0, MOST_GAIN) * (before - blur(before, 1.8 * unit_px))
    change = shadow + hidden * (change - shadow) + (1 - hidden) * own
    return resize(with_plain_border(before, change, lungs, anatomy), film.shape)


def with_plain_border(before: Pixels, change: Pixels, lungs: Mask, anatomy: Anatomy) -> Pixels:
    """The filler draws a new border too crisply, with a black line inside it and a white one outside.

    Where there is one, the change becomes a smooth step from the lung's grey to the tissue's. Devices stay.
    """
    unit_px, after = chest_px(anatomy) / 100, before + change
    span = grey_span(before)
    depth = blur(depth_px(lungs), 1.2 * unit_px) / unit_px
    lung = blur_within(after, depth > RIM, 3 * unit_px)
    tissue = np.minimum(*(blur_within(film, depth < -1, 1.5 * unit_px) for film in (before, after)))
    step = tissue + np.minimum(lung - tissue, 0) * smoothstep((depth + 0.5) / BORDER_WIDTH)
    markings = np.clip(after - blur(after, 1.5 * unit_px), -0.02 * span, 0.02 * span) * smoothstep((depth - 2) / 2)
    plain = step + markings - blur(before, 0.6 * unit_px)
    is_new = smoothstep(blur(np.abs(change), 2 * unit_px) / (0.025 * span) - 0.3)
    # The diaphragm and the heart's borders. Along the chest wall the ribs must show.
    faces_down = smoothstep(-2.5 * unit_px * blur(np.gradient(depth, axis=0), 2 * unit_px) - 0.2)
    by_heart = smoothstep(2 + depth_px(anatomy.heart) / (3 * unit_px))
    on_border = smoothstep((RIM + 2 - np.abs(depth)) / 2.5) * np.maximum(faces_down, by_heart)
    change = change + is_new * on_border * (plain - change)
    metal = hardware_shadow(before, 100 * unit_px, depth_px(lungs | anatomy.heart) > 2 * unit_px)
    near = smoothstep(blur(metal, 0.5 * unit_px) / (0.006 * span))
    around = blur(change * (1 - near), 1.5 * unit_px) / (blur(1 - near, 1.5 * unit_px) + 1e-3)
    return change + near * (around - change)
