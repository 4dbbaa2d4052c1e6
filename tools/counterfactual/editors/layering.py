"""Turns a redrawn lung into a layer over the patient's own film: only what was wholly hidden is drawn afresh."""

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.hardware import hardware_shadow
from tools.film.film import Film
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import Mask, Pixels, resize
from tools.models.anatomy import Anatomy

# How dense a shadow is, as a share of the film's range, when it begins to hide the ribs and when it hides them wholly.
VEILED, OPAQUE = 0.06, 0.18
MOST_GAIN = 0.4  # of contrast, for ribs and vessels that the shadow had flattened


def layered(film: Film, anatomy: Anatomy, redrawn: Pixels, lungs: Mask) -> Pixels:
    """The change to make. `lungs` is their outline once redrawn. The heart stays as it is."""
    before, unit_px = film.working, chest_px(anatomy) / 100
    span = max(float(np.ptp(np.percentile(before[::3, ::3], (2, 98)))), 1e-3)
    change = (resize(redrawn, before.shape) - before) * smoothstep(1 - depth_px(anatomy.heart) / (2 * unit_px))
    shadow = np.minimum(blur(change, 1.8 * unit_px), 0)
    density = -blur(np.minimum(change, 0), 1.2 * unit_px) / span
    # A border that the finding had blurred needs its fine detail too.
    border = smoothstep(1 - depth_px(lungs) / (3 * unit_px)) * smoothstep(-shadow / (0.04 * span))
    hidden = np.maximum(smoothstep((density - VEILED) / (OPAQUE - VEILED)), border)
    own = np.clip(-3 * shadow / span, 0, MOST_GAIN) * (before - blur(before, 1.8 * unit_px))
    change = shadow + hidden * (change - shadow) + (1 - hidden) * own
    # A borrowed diaphragm comes with its own bright rim, but lifting a shadow whitens nothing.
    change -= np.clip(blur(change, 0.6 * unit_px), 0, None) * smoothstep(1 - depth_px(lungs) / (2 * unit_px))
    metal = hardware_shadow(before, 100 * unit_px, depth_px(lungs | anatomy.heart) > 2 * unit_px)
    near = smoothstep(blur(metal, 0.5 * unit_px) / (0.006 * span))
    around = blur(change * (1 - near), 1.5 * unit_px) / (blur(1 - near, 1.5 * unit_px) + 1e-3)
    change += near * (around - change)
    return resize(change, film.shape)
