"""Free gas under the diaphragm of an upright patient."""

import numpy as np

from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.counterfactual.signs.tracing import floor_of, smoothed
from tools.errors import InputError
from tools.film.filters import smoothstep
from tools.findings.signs import Sign

MUSCLE = 0.9  # the diaphragm's thickness, about 3 mm


def free_gas(canvas: Canvas) -> Drawing:
    chest, unit_px = canvas.chest, canvas.chest.unit_px
    if chest.dome_px + 8 * unit_px > len(chest.pixels):
        raise InputError("This film shows too little below the diaphragm to draw free gas there.")
    dome = floor_of(chest, chest.lung, 3)
    first = chest.bounds_px.x0 + 5 * unit_px
    last = min(chest.bounds_px.x1, canvas.midline_px - 9 * unit_px)
    along = np.clip((chest.columns - first) / max(last - first, 1), 0, 1)
    slant = np.hypot(1, smoothed(np.gradient(dome), unit_px))
    under = (chest.rows - dome) / unit_px / slant - MUSCLE * (1 + 0.08 * chest.noise(8, canvas.rng))
    # It rises to the top of the dome, and thins to a point at each end.
    thickness = canvas.graded(1.2, 3.8) * np.sin(np.pi * along**1.25).clip(0) ** 0.75
    gas = smoothstep(under / 0.45 + 0.5) * smoothstep((thickness - under) / (0.5 + 0.2 * thickness) + 0.4)
    gas *= smoothstep(thickness / 1.2)
    rows = np.clip(dome - 2.5 * unit_px, 0, None).astype(int)
    lung_grey = smoothed(chest.blurred(chest.pixels, 1)[rows, np.arange(len(rows))], 3 * unit_px)
    darker = np.clip(chest.blurred(chest.pixels, 0.5) - lung_grey, 0, None)
    # The beam runs along the muscle, which shows as a white line once there is gas on both sides of it.
    muscle = np.exp(-np.square((under + 0.4 * MUSCLE) / 0.4)) * smoothstep(thickness / 1.2)
    pixels = chest.pixels - 0.85 * gas * darker + 0.03 * muscle
    words = f"A dark crescent lies under the {canvas.side} diaphragm, which shows as a thin white line above it."
    return canvas.drawing(pixels, gas > 0.4, Sign("Free gas", words, canvas.edge(gas > 0.4, under > 0.45 * thickness)))
