"""Carries a layer from the restorer's small view to the film at its full size."""

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.hardware import hardware_shadow
from tools.film.film import Film
from tools.film.filters import blur, blur_within, depth_px, smoothstep
from tools.film.geometry import Box, Pixels, crop, resize, uncrop
from tools.models.anatomy import Anatomy


def laid_over(film: Film, anatomy: Anatomy, frame: Box, layer: Pixels) -> Pixels:
    """The change to make to the film. `layer` covers `frame`."""

    def enlarged(view: Pixels) -> Pixels:
        return uncrop(cv2.resize(view, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC), frame, film.shape)

    before = crop(film.working, frame, layer.shape, cv2.BORDER_REPLICATE)
    # Detail too fine for the view stays as far as the coarser detail around it did, so no edge leaves a ghost.
    had, has = (view - blur(view, 1.5) for view in (before, before + layer))
    floor = 1e-6
    kept = np.clip((blur(had * has, 1.5) + floor) / (blur(had * had, 1.5) + floor), 0, 1.3)
    fine = (film.pixels - enlarged(before)) * frame.mask(film.shape)
    limit = 1e-4 + 2.5 * float(np.median(np.abs(fine[frame.mask(film.shape)][::7])))
    edges = fine - limit * np.tanh(fine / limit)
    change = enlarged(layer) + enlarged(kept - 1) * edges
    return _around_devices(film, anatomy, change)


def _around_devices(film: Film, anatomy: Anatomy, change: Pixels) -> Pixels:
    """Under a wire or a clip the change is that of what lies around it, so the device keeps its contrast."""
    before, unit_px = film.working, chest_px(anatomy) / 100
    span = max(float(np.ptp(np.percentile(before[::3, ::3], (2, 98)))), 1e-3)
    metal = hardware_shadow(before, 100 * unit_px, depth_px(anatomy.lungs | anatomy.heart) > 2 * unit_px)
    near = smoothstep(blur(metal, 0.4 * unit_px) / (0.008 * span))
    around = blur_within(resize(change, before.shape), 1 - near, unit_px)
    return change + resize(near, film.shape) * (resize(around, film.shape) - change)
