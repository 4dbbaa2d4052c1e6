"""Keeps wires, tubes and electrodes through an edit. Lengths are in hundredths of the chest's width."""

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.shadows.hemithorax import Hemithorax, disc
from tools.film.film import Film
from tools.film.filters import blur, blur_within, grey_span, opened, smoothstep
from tools.film.geometry import SIDES, Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on

WIDEST_WIRE = 1.7
LARGEST_PORT = 100  # its area
FAINTEST = 0.08  # of the range of greys, for a broad device. What stands out less is a rib or a shadow's edge
CLIP = 3.0  # times the boldest of a lung's usual specks


def around_devices(film: Film, anatomy: Anatomy, change: Pixels) -> Pixels:
    """The change, mended so that every device keeps its contrast."""
    if not anatomy.lungs.any():
        return change
    sides = (Hemithorax.of(film.working, anatomy, side) for side in SIDES if anatomy.lung(side).any())
    off_wall = np.all([chest.turned(chest.from_wall) > 2 for chest in sides], axis=0)  # ribs there pass for wires
    metal, unit_px = devices_on(film, anatomy, faint=True) & off_wall, chest_px(anatomy) / 100
    # A broad one gets the change of what lies around it, and less the whiter it is. A port is found by its rim.
    sure = (devices_on(film, anatomy) & off_wall).astype(np.uint8)
    closed = cv2.morphologyEx(sure, cv2.MORPH_CLOSE, disc(2 * unit_px)) > 0
    _, gaps, stats, _ = cv2.connectedComponentsWithStats((~closed).astype(np.uint8), connectivity=4)
    solid = opened(
        closed | (np.take(stats[:, cv2.CC_STAT_AREA], np.asarray(gaps, int)) < LARGEST_PORT * unit_px**2),
        round(0.9 * unit_px),
    )
    solid &= cv2.morphologyEx(
        film.working, cv2.MORPH_TOPHAT, np.ones((round(12 * unit_px),) * 2)
    ) > FAINTEST * grey_span(film.working)
    broad = smoothstep(3 * blur(solid, 0.4 * unit_px))
    around, under = (blur_within(each, 1 - broad, unit_px) for each in (resize(change, metal.shape), film.working))
    white = float(film.working.max()) + 0.01
    around *= np.clip((white - film.working) / (white - under), 0, 1)
    change = change + resize(broad, film.shape) * (resize(around, film.shape) - change)
    # A thin one gets back what it has lost of its height over its neighbours, which spares a border that it crosses.
    shape = np.minimum(film.shape, np.multiply(metal.shape, 2)).tolist()
    width = disc(WIDEST_WIRE * unit_px * shape[1] / metal.shape[1])
    had, has = (
        cv2.morphologyEx(blur(resize(each, shape), 0.6), cv2.MORPH_TOPHAT, width)
        for each in (film.pixels, film.pixels + change)
    )
    # The finder misses small clips, which are sharper than anything in a lung.
    sharp = cv2.morphologyEx(blur(resize(film.pixels, shape), 0.6), cv2.MORPH_TOPHAT, disc(0.45 * len(width)))
    clips = sharp > CLIP * np.percentile(sharp[resize(anatomy.lungs, shape) > 0.5][::11], 90)
    near = smoothstep(
        3 * blur(np.maximum(resize(metal, shape), clips & (resize(off_wall, shape) > 0.5)), 0.12 * len(width))
    )
    return change + resize(near * (had - has).clip(min=0), film.shape)
