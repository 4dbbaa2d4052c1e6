"""Gives back the ribs and vessels that a lump hid, from this patient's own clear lung."""

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.film.filters import blur, blur_within, depth_px, grey_span, smoothstep
from tools.film.geometry import Mask, Pixels
from tools.models.anatomy import Anatomy

# Lengths are in hundredths of the chest's width.
FINEST, COARSEST = 0.2, 2.6  # of the markings: from small vessels to ribs
RIB_SPACING = 9.5
# Where markings are looked for, in order: whether on the other side, and how many ribs higher up.
SOURCES = ((True, 0), (True, 1), (False, 2), (True, 2), (False, 3), (True, 3))
ENOUGH = 0.95  # of the usual strength of this patient's markings
MOST_GAIN = 0.35  # of contrast, for the lung's own markings
HIDING = 0.07  # of the film's range of greys: a shadow this dense has flattened what lay behind it


def markings_of(pixels: Pixels, lungs: Mask, unit_px: float) -> Pixels:
    """Ribs and vessels, without the lungs' own edges."""
    return blur(pixels, FINEST * unit_px) - blur_within(pixels, lungs, COARSEST * unit_px)


def lost_markings(before: Pixels, after: Pixels, anatomy: Anatomy, metal: Mask) -> Pixels:
    """What to add to `after`. All are at the working size."""
    unit_px = chest_px(anatomy) / 100
    span = grey_span(before)
    depth = depth_px(anatomy.lungs) / unit_px
    inner, lifted = depth > 1.5, blur(before - after, 1.5 * unit_px) / span
    if not inner.any():
        return np.zeros_like(after)
    clear_of_metal = 1 - smoothstep(4 * blur(metal, unit_px))
    own = markings_of(after, inner, unit_px) * clear_of_metal
    # This band leaves out the film's grain, and the smooth slopes that an edit leaves.
    strength = blur_within(np.abs(blur(own, 0.35 * unit_px) - blur(own, 1.2 * unit_px)), depth > 3, 3 * unit_px)
    usual = 1e-4 + float(np.percentile(strength[inner], 65))
    limit = 1e-4 + float(np.percentile(np.abs(own[inner]), 95))
    own = limit * np.tanh(own / limit)
    cleared = smoothstep(lifted / HIDING) * smoothstep(depth / 2.5 - 0.2)
    # Markings that were only dimmed come back first. Others make up what is still missing.
    gain = np.clip(ENOUGH * usual / (strength + 1e-6) - 1, 0, MOST_GAIN)
    lack = np.sqrt(np.clip(ENOUGH**2 - ((1 + gain) * strength / usual) ** 2, 0, None))
    lendable = smoothstep(depth / 2 - 1.2) * clear_of_metal * smoothstep(3 * strength / usual - 1.3)
    stronger = gain * (own - blur(own, 1.5 * unit_px)) * inner
    return cleared * (stronger + lack * _from_elsewhere(own, lendable, anatomy, unit_px))


def _from_elsewhere(markings: Pixels, lendable: Pixels, anatomy: Anatomy, unit_px: float) -> Pixels:
    found, filled = np.zeros_like(markings), np.zeros_like(markings)
    across_px = round((2 * anatomy.frame.centre[0] - 1) * markings.shape[1])
    for mirrored, ribs in SOURCES:
        layers = np.stack([markings, lendable])
        if mirrored:
            layers = np.roll(layers[:, :, ::-1], across_px, 2)
        source, share = np.roll(layers, round(ribs * RIB_SPACING * unit_px), 1)
        share = share * (1 - filled)
        found += np.sqrt(share) * source
        filled += share
    return found
