"""Finds the lump or the band in a box, with the close-up restorer."""

import functools
from dataclasses import dataclass

import cv2
import numpy as np

from tools.film.filters import blur, depth_px, largest_part, smoothstep
from tools.film.geometry import Box, Mask, Pixels, crop
from tools.models.networks.close_up import CLOSE, CLOSE_PX, CONTEXT, CloseUp, close_input, spread_of
from tools.models.weights import load_weights

WIDTHS = (0.07, 0.65)  # of the crops that it learnt from, over the chest's width
LEAST_SHARE = 0.012  # of the crop: a smaller outline is noise


@dataclass(frozen=True, eq=False)
class SharpShadow:
    """The arrays cover `frame`."""

    frame: Box
    layer: Pixels  # what it adds to the film
    inside: Mask
    sureness: float  # the network's, from 0.5 to 1, over the inside

    @property
    def box(self) -> Box:
        return (Box.around(self.inside) or self.frame).out_of(self.frame)


def shadow_in(pixels: Pixels, box: Box, chest_width: float, is_band: bool = False) -> SharpShadow | None:
    """Looks in the box, and again around what it found, as a box is often loose. None where nothing stands out."""
    first = _look(pixels, box, chest_width, is_band)
    if first is None:  # it may be much smaller than its box
        first = _look(pixels, box.grown(-0.2 * box.width, -0.2 * box.height), chest_width, is_band)
    if first is None:
        return None
    return (
        _look(pixels, first.box.grown(0.08 * first.box.width, 0.08 * first.box.height), chest_width, is_band) or first
    )


def _look(pixels: Pixels, box: Box, chest_width: float, is_band: bool) -> SharpShadow | None:
    aspect = pixels.shape[0] / pixels.shape[1]
    width = float(np.clip(CONTEXT * max(box.width, box.height * aspect) / chest_width, *WIDTHS))
    frame = Box.centred(box.centre, width * chest_width, width * chest_width / aspect)
    view, boxed = crop(pixels, frame, CLOSE, cv2.BORDER_REPLICATE), box.into(frame)
    layer, chance = _network().shadow(close_input(view, boxed, width, is_band))
    inside = largest_part(blur(chance, 1))
    if (inside & boxed.mask(CLOSE)).mean() < LEAST_SHARE:
        return None
    near = smoothstep(1.5 + depth_px(inside) / (0.1 * CLOSE_PX))
    within_crop = smoothstep(depth_px(np.pad(np.ones((CLOSE_PX - 2,) * 2), 1)) / (0.08 * CLOSE_PX))
    return SharpShadow(frame, layer * spread_of(view) * near * within_crop, inside, float(chance[inside].mean()))


@functools.cache
def _network() -> CloseUp:
    return load_weights(CloseUp(), "close_up")
