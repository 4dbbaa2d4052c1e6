"""Carries a layer from the close-up restorer's crop to the film at its full size."""

import cv2
import numpy as np

from tools.counterfactual.editors.restore.markings import lost_markings
from tools.film.film import Film
from tools.film.filters import blur
from tools.film.geometry import Box, Mask, Pixels, crop, resize, uncrop
from tools.models.anatomy import Anatomy


def laid_over(film: Film, anatomy: Anatomy, frame: Box, layer: Pixels, metal: Mask) -> Pixels:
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
    after = film.working + resize(change, film.working.shape)
    return change + resize(lost_markings(film.working, after, anatomy, metal), film.shape)
