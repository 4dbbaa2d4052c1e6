"""The shadow that wires, tubes, electrodes and clips cast, so that an edit can leave it as it is."""

import numpy as np

from tools.film.filters import blur, blur_within, smoothstep
from tools.film.geometry import Mask, Pixels, resize


def metal_shadow(pixels: Pixels, devices: Mask, unit_px: float) -> Pixels:
    """How far the devices stand above what lies around them.

    `devices` may be smaller than the film. `unit_px` is a hundredth of the chest's width, in the mask's pixels.
    """
    near = smoothstep(3 * blur(devices, 0.35 * unit_px))
    under = resize(blur_within(resize(pixels, devices.shape), 1 - near, unit_px), pixels.shape)
    return resize(near, pixels.shape) * np.clip(pixels - under, 0, None)
