"""The bundled finder of wires, tubes, electrodes and clips."""

import functools
from weakref import WeakKeyDictionary

import numpy as np
import torch

from tools.film.film import Film
from tools.film.filters import grey_span
from tools.film.geometry import WHOLE_FILM, Box, Mask, resize
from tools.models.anatomy import Anatomy
from tools.models.networks.wires import WIRES_CHEST_PX, WIRES_STEP_PX, WireNet, wires_input
from tools.models.weights import load_weights

LONGEST_PX = 800  # bounds the work where the lungs' outline is a speck
_FOUND: WeakKeyDictionary[Film, Mask] = WeakKeyDictionary()


def devices_on(film: Film, anatomy: Anatomy) -> Mask:
    """At the working size. Each film is looked at once."""
    if film not in _FOUND:
        pixels = film.working
        chest_px = (Box.around(anatomy.lungs) or WHOLE_FILM).width * pixels.shape[1]
        scale = min(WIRES_CHEST_PX / chest_px, LONGEST_PX / max(pixels.shape))
        shape = [WIRES_STEP_PX * max(1, round(scale * side / WIRES_STEP_PX)) for side in pixels.shape]
        layers = wires_input(resize(pixels, shape), grey_span(pixels)).astype(np.float32)
        with torch.inference_mode():
            logits = _network()(torch.from_numpy(layers)[None])[0, 0].numpy()
        _FOUND[film] = resize(logits, pixels.shape) > 0
    return _FOUND[film]


@functools.cache
def _network() -> WireNet:
    return load_weights(WireNet(), "wires")
