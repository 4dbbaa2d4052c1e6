"""Finds ribs and vessels for lung that a shadow hid altogether, in this patient's own clear lung.

Lengths are in hundredths of the chest's width.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur_within, coordinates, smoothstep
from tools.film.geometry import Pixels, resize

RIB_SPACING = 10
# Where they are looked for, in order: whether on the other side, and about how many ribs higher up.
SOURCES = ((True, 0), (True, 1), (False, 1), (True, 2), (False, 2), (False, 3), (True, 3), (False, 4))
SHADING = 3  # broader than a rib


@dataclass(frozen=True, eq=False)
class Lender:
    chest: Hemithorax
    sharp: Pixels  # the same side, at a higher resolution
    clear: Pixels  # from 0 to 1: lung with no shadow or device

    @cached_property
    def markings(self) -> Pixels:
        usable = resize(self.clear, self.sharp.shape)
        scale = len(self.sharp) / len(self.clear)
        detail = self.sharp - blur_within(self.sharp, usable + 1e-3, SHADING * self.chest.unit_px * scale)
        limit = 1e-4 + 2.5 * float(np.sqrt(np.average(detail**2, weights=usable + 1e-6)))
        return limit * np.tanh(detail / limit)


def lent(own: Lender, other: Lender, ribs: Pixels, wanted: Pixels) -> tuple[Pixels, Pixels]:
    """Markings for `own`, at its higher resolution, and the share of each pixel that they fill.

    Each source is slid up or down until its ribs run on from `ribs`, around the place where they are `wanted`.
    """
    chest, shape = own.chest, own.sharp.shape
    near = ribs * chest.blurred(wanted, 7)
    found, filled = np.zeros(shape, np.float32), np.zeros_like(wanted)
    for across, higher in SOURCES:
        if (wanted * (1 - filled)).sum() < 0.03 * wanted.sum():
            break
        source = other if across else own
        rises = (higher + np.linspace(-0.5, 0.5, 13)) * RIB_SPACING * chest.unit_px
        small = resize(source.markings, wanted.shape) * source.clear
        maps = max(
            (_maps(chest, source.chest, rise) for rise in rises), key=lambda at: (_moved(small, at) * near).sum()
        )
        share = smoothstep(2 * chest.blurred(_moved(source.clear, maps), 1) - 1) * (1 - filled)
        found += resize(np.sqrt(share), shape) * _moved(source.markings, maps)
        filled += share
    return found, filled


def _maps(chest: Hemithorax, source: Hemithorax, rise_px: float) -> Sequence[Pixels]:
    """For each pixel of `chest`, the column and the row of `source` that is this much higher, wall to wall."""
    rows, columns = coordinates(chest.pixels.shape)
    middle_px, higher = columns.shape[1] / 2, np.clip(rows[:, 0] - rise_px, 0, len(rows) - 1).astype(int)
    wall, theirs = (-side.from_wall[:, :1] * side.unit_px for side in (chest, source))
    return middle_px + (columns - middle_px) * (middle_px - theirs[higher]) / (middle_px - wall), rows - float(rise_px)


def _moved(layer: Pixels, maps: Sequence[Pixels]) -> Pixels:
    scale = len(layer) / len(maps[0])
    x, y = (axis if scale == 1 else resize((axis + 0.5) * scale - 0.5, layer.shape) for axis in maps)
    return cv2.remap(layer, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)
