"""The bundled finder of wires, tubes, electrodes and clips."""

import functools
from weakref import WeakKeyDictionary

import numpy as np
import torch
from skimage.filters import apply_hysteresis_threshold

from tools.film.film import Film
from tools.film.filters import grey_span
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.networks.wires import WIRES_CHEST_PX, WIRES_STEP_PX, WireNet, wires_input
from tools.models.weights import load_weights

LONGEST_PX = 800  # bounds the work where the lungs' outline is a speck
FAINT_LOGIT = -3.0
_LOGITS: WeakKeyDictionary[Film, Pixels] = WeakKeyDictionary()


def devices_on(film: Film, anatomy: Anatomy, faint: bool = False) -> Mask:
    """Finds the devices at the film's working size, and perhaps their `faint` stretches. A film is looked at once."""
    if film not in _LOGITS:
        chest_px = (Box.around(anatomy.lungs) or WHOLE_FILM).width * film.working.shape[1]
        _LOGITS[film] = _logits(film.working, chest_px)
    return apply_hysteresis_threshold(_LOGITS[film], FAINT_LOGIT, 0) if faint else _LOGITS[film] > 0


def devices_in(pixels: Pixels, chest_px: float) -> Mask:
    """Finds the devices in an image whose chest is this wide."""
    return _logits(pixels, chest_px) > 0


def _logits(pixels: Pixels, chest_px: float) -> Pixels:
    scale = min(WIRES_CHEST_PX / chest_px, LONGEST_PX / max(pixels.shape))
    shape = [WIRES_STEP_PX * max(1, round(scale * side / WIRES_STEP_PX)) for side in pixels.shape]
    layers = wires_input(resize(pixels, shape), grey_span(pixels)).astype(np.float32)
    with torch.inference_mode():
        logits = _network()(torch.from_numpy(layers)[None])[0, 0].numpy()
    return resize(logits, pixels.shape)


@functools.cache
def _network() -> WireNet:
    return load_weights(WireNet(), "wires")
