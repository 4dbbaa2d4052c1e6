"""Collapse of a lobe: a dense wedge from the hilum, behind a fissure that has moved, on a side that has shrunk."""

import numpy as np

from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.counterfactual.additions.shift import carried
from tools.counterfactual.shadows import gross
from tools.counterfactual.signs.tracing import floor_of, outlines_of, smoothed
from tools.film.filters import depth_px, grey_span, largest_part, smoothstep
from tools.film.geometry import Mask, Pixels
from tools.findings.signs import Sign


def upper_lobe(canvas: Canvas) -> Drawing:
    return _right_upper(canvas) if canvas.side == "right" else _left_upper(canvas)


def _from_hilum(canvas: Canvas) -> tuple[Pixels, Pixels]:
    """How far out towards the wall, and how far down, each pixel lies."""
    chest, (x, y) = canvas.chest, canvas.chest.hilum_px
    return (x - chest.columns) / chest.unit_px, (chest.rows - y) / chest.unit_px


def _shrunk(canvas: Canvas, pixels: Pixels, extent: Mask, pull: float) -> tuple[Pixels, Mask]:
    """Draws the mediastinum over and the diaphragm up."""
    return gross.with_shift(canvas.chest, pixels, -pull), largest_part(carried(canvas, extent, -pull))


def _right_upper(canvas: Canvas) -> Drawing:
    chest, (out, down) = canvas.chest, _from_hilum(canvas)
    # The fissure pivots on the hilum, and bows upwards.
    slope = canvas.graded(0.55, 1.05)
    above = -4 - slope * 24 * (1 - np.exp(-np.clip(out, -4, None) / 20)) - down + 0.15 * chest.noise(10, canvas.rng)
    share = smoothstep(above / 0.9 + 0.5) * (0.68 + 0.27 * smoothstep(above / 9) + 0.03 * chest.noise(7, canvas.rng))
    pixels, extent = _shrunk(canvas, chest.filled(share), (above > 0) & chest.lung, canvas.graded(1.5, 3))
    words = "The horizontal fissure has swung up from the hilum, and the lobe above it is small and white."
    return canvas.drawing(pixels, extent, Sign("Raised fissure", words, canvas.edge(extent, np.abs(above) < 3.5)))


def _left_upper(canvas: Canvas) -> Drawing:
    chest, (out, down) = canvas.chest, _from_hilum(canvas)
    # The lobe falls forwards, so it has no edge. The lower lobe rises behind it, and keeps the apex dark.
    veil = smoothstep(1.25 - np.hypot(out / 36, (down + 2) / np.where(down > 0, 44, 40)))
    veil *= 1 + 0.04 * chest.noise(12, canvas.rng)
    beside_heart = smoothstep(1 - chest.depth / 9) * smoothstep(chest.from_wall / 8 - 1) * smoothstep(down / 8 + 1)
    share = veil * canvas.graded(0.5, 0.75)
    share += (1 - share) * beside_heart * smoothstep(2.2 * veil)
    pixels, extent = _shrunk(canvas, chest.filled(share), (veil > 0.3) & chest.lung, canvas.graded(2, 4))
    words = "A veil fades out from the left hilum and hides the upper heart border, and the left diaphragm is high."
    return canvas.drawing(pixels, extent, Sign("Veil", words, outlines=outlines_of(chest.turned(extent))))


def middle_lobe(canvas: Canvas) -> Drawing:
    chest, (out, down) = canvas.chest, _from_hilum(canvas)
    drop = (chest.dome_px - chest.hilum_px[1]) / chest.unit_px
    # The horizontal fissure has sunk, and gives the wedge a sharp top. Its lower edge is vague.
    below = down - 0.3 * drop - 0.4 * out + 0.4 * chest.noise(7, canvas.rng)
    beside_heart = -depth_px(np.maximum.accumulate(chest.heart, axis=0)) / chest.unit_px
    body = smoothstep(below / 5 + 0.4) * smoothstep((canvas.graded(17, 23) - beside_heart) / 20)
    body *= smoothstep((drop - down + 3 - 0.35 * beside_heart) / 7) * (1 + 0.12 * chest.noise(2.5, canvas.rng))
    # It is as white as the heart's edge and no whiter, so the border goes without a new one in its place.
    edge = (np.abs(beside_heart + 2) < 1.5) & (chest.columns < canvas.midline_px) & (body > 0.3)
    grey = float(np.median(chest.pixels[edge])) if edge.any() else 1.0
    gap = np.clip(chest.tissue - chest.blurred(chest.pixels, 0.6), 0.02, None)
    share = body * np.clip((grey - chest.blurred(chest.pixels, 0.6)) / gap, 0, 1) * canvas.graded(0.85, 1.05)
    pixels, extent = _shrunk(canvas, chest.filled(share), (body > 0.3) & chest.lung, 1.5)
    words = "The right heart border is lost in a wedge of shadow, while the diaphragm stays sharp."
    border = canvas.edge(chest.lung, (body > 0.5) & (chest.from_wall > 15))
    return canvas.drawing(pixels, extent, Sign("Lost heart border", words, border))


def lower_lobe(canvas: Canvas) -> Drawing:
    chest, (out, down) = canvas.chest, _from_hilum(canvas)
    unit_px, left = chest.unit_px, canvas.side == "left"
    drop = (chest.dome_px - chest.hilum_px[1]) / unit_px + 4
    spine = (chest.hilum_px[0] - canvas.midline_px) / unit_px
    heart = (chest.hilum_px[0] - np.flatnonzero(chest.heart.any(0)).min(initial=int(canvas.midline_px))) / unit_px
    # The oblique fissure has swung in, and runs straight from the hilum to the diaphragm.
    foot = max(heart - canvas.graded(3, 6), spine + 18) if left else heart + canvas.graded(15, 11)
    top = spine + 8 if left else 0.0
    inside = (top + (foot - top) * (down - 2) / drop - out) * np.cos(np.arctan2(foot - top, drop))
    inside = inside + 0.6 * np.sin(np.pi * np.clip(down / drop, 0, 1)) + 0.2 * chest.noise(12, canvas.rng)
    wedge = smoothstep(inside / 1.4 + 0.5) * smoothstep(down / 12) * smoothstep((out - spine - 3) / 7)
    if left:  # it lies behind the heart, which becomes as white as the abdomen
        dome = floor_of(chest, chest.lung | chest.heart, 4)
        shading, under = chest.blurred(chest.pixels, 0.3), (chest.rows - dome) / unit_px
        rows = np.clip(dome + 1.2 * unit_px, 0, len(shading) - 1).astype(int)
        belly = smoothed(shading[rows, np.arange(len(rows))], 2.5 * unit_px)
        whiter = np.clip(belly - chest.blurred(chest.pixels, 1.5), 0.16 * grey_span(chest.pixels), None) * 0.8
        lost = smoothstep(under / 6 + 1.45) * smoothstep((shading - belly + 0.08) / 0.04 + np.clip(1 - under, 0, None))
        whiter = whiter * smoothstep(-under / 2)
        pixels = chest.pixels + wedge * smoothstep((3 - under) / 2) * (
            whiter + lost * (belly + chest.grain - chest.pixels - whiter)
        )
    else:  # it lies behind the heart too, so the heart's border shows through it
        low = smoothstep((down - drop + 12) / 8)
        flat = 0.62 * float(np.median((chest.tissue - chest.pixels)[chest.lung])) * smoothstep(chest.depth / 6 + 1.3)
        pixels = chest.filled(wedge * (0.4 + 0.55 * low)) + 0.55 * wedge * (1 - low) * flat
    extent = (wedge > 0.5) & (down < drop) & (chest.lung | chest.heart)
    pixels, extent = _shrunk(canvas, pixels, extent, canvas.graded(1, 2.5))
    where = "behind the heart" if left else "beside the heart"
    words = f"A dense triangle {where} has a straight outer edge, and hides the inner part of the diaphragm."
    return canvas.drawing(
        pixels, extent, Sign("Fissure", words, canvas.edge(extent, (inside < 4) & (down < drop - 4)))
    )
