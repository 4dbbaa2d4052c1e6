"""An effusion, a pneumothorax, a lump, consolidation and oedema. A weaker one is smaller or less dense."""

from dataclasses import replace

import cv2
import numpy as np

from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.counterfactual.shadows import lung, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax, disc
from tools.counterfactual.signs.tracing import outlines_of
from tools.film.filters import largest_part, smoothstep
from tools.film.geometry import SIDES, Pixels
from tools.findings.signs import Sign

WIDEST_GAP = 11  # about 3 cm between lung and wall, at full strength


def effusion(canvas: Canvas) -> Drawing:
    chest = canvas.chest
    # The box takes in the meniscus, which climbs above the fluid's level.
    fullest_px = min(canvas.box.y0 * len(chest.pixels) + 10 * chest.unit_px, chest.dome_px - 3 * chest.unit_px)
    share = pleura.fluid(chest, canvas.graded(chest.dome_px + 8 * chest.unit_px, fullest_px), canvas.rng)
    words = f"On the {canvas.side}, the fluid fills the angle and curves up the chest wall."
    meniscus = Sign("Meniscus", words, canvas.edge(share > 0.4, chest.depth > 0))
    return canvas.drawing(chest.filled(share), (share > 0.4) & chest.lung, meniscus)


def pneumothorax(canvas: Canvas) -> Drawing:
    chest = canvas.chest
    lowest_px = max(canvas.box.y1 * len(chest.pixels), chest.bounds_px.y0 + 0.4 * chest.bounds_px.height)
    fallen = pleura.fallen_from_wall(chest, WIDEST_GAP * canvas.strength, lowest_px + 8 * chest.unit_px, canvas.rng)
    air = fallen.air > 0.5
    return canvas.drawing(fallen.pixels, air, pleural_edge(canvas, air))


def pleural_edge(canvas: Canvas, air: Pixels) -> Sign:
    words = f"The {canvas.side} lung ends at this line, and no vessels run beyond it."
    return Sign("Pleural edge", words, canvas.edge(air, canvas.chest.depth > 1.5))


def lump(canvas: Canvas) -> Drawing:
    chest, box = canvas.chest, canvas.chest.turned_box(canvas.box)
    size = box.width * chest.pixels.shape[1] / chest.unit_px  # a larger ball is thicker too
    thickness = lung.lump_thickness(chest, box, canvas.rng, 0.1)
    extent = largest_part(thickness > 0.25)
    words = "It is a rounded shadow with an edge all the way round, and the ribs show through it."
    drawn = lung.with_thickness(chest, canvas.strength * min(0.36 + size / 50, 0.8) * thickness)
    return canvas.drawing(drawn, extent, Sign("Outline", words, outlines=outlines_of(chest.turned(extent))))


def consolidation(canvas: Canvas) -> Drawing:
    chest, box, less = canvas.chest, canvas.chest.turned_box(canvas.box), 0.2 * (1 - canvas.strength)
    share = lung.airspace(chest, box.grown(-less * box.width, -less * box.height), canvas.rng)
    extent = largest_part((chest.blurred(share, 1) > 0.3) & chest.lung)
    words = "The lung here is white and keeps its size. Its edge is fluffy, and dark bronchi branch through it."
    sign = Sign("Airspace shadow", words, outlines=outlines_of(chest.turned(extent)))
    return canvas.drawing(chest.filled(share * canvas.graded(0.6, 1)), extent, sign)


def oedema(canvas: Canvas) -> Drawing:
    sides = [_wet_lung(replace(canvas, side=side)) for side in SIDES]
    pixels = np.clip(sides[0].pixels + sides[1].pixels - canvas.pixels, 0, 1)
    extent = sides[0].extent | sides[1].extent
    haze = "Haze spreads from both hila, blurs the vessels, and spares the edges of the lungs."
    lines = "Short level lines run in from the chest wall at both bases."
    septal = tuple(curve for side in sides for sign in side.signs for curve in sign.curves)
    signs = Sign("Perihilar haze", haze, outlines=outlines_of(extent)), Sign("Septal lines", lines, septal)
    return Drawing(pixels, extent, signs if septal else signs[:1])


def _wet_lung(canvas: Canvas) -> Drawing:
    chest, rng, (x, y) = canvas.chest, canvas.rng, canvas.chest.hilum_px
    down = (chest.rows - y) / chest.unit_px - 6
    distance = np.hypot((chest.columns - x) / chest.unit_px, np.where(down > 0, 0.6, 0.85) * down)
    body = smoothstep(1.45 - 1.25 * distance / canvas.graded(18, 33) + 0.11 * chest.noise(11, rng))
    body *= 0.35 + 0.65 * smoothstep(chest.from_wall / 10)
    # Fluid gathers round this patient's own vessels and bronchi, and then floods the air spaces in patches.
    vessels = np.clip(chest.pixels - chest.bare, 0, None) * smoothstep(chest.depth / 2)
    vessels = np.tanh(vessels / (1e-3 + 2.5 * float(vessels[chest.lung].std())))
    cuffs = chest.blurred(cv2.dilate(vessels, disc(0.6 * chest.unit_px)), 0.4)
    acini = chest.blurred(
        0.6 * chest.noise(3.2, rng) + 0.55 * chest.noise(1.6, rng) + 0.4 * chest.noise(0.9, rng), 0.2
    )
    share = body * canvas.graded(0.15, 0.5) + np.sqrt(body) * canvas.graded(0.03, 0.085) * acini
    share += (0.35 + 0.65 * body) * canvas.graded(0.15, 0.3) * cuffs + 0.06
    lines, marked = _septal_lines(chest, rng)
    share = np.maximum(
        share + 0.2 * lines, pleura.fluid(chest, chest.bounds_px.y1 - canvas.graded(0, 4) * chest.unit_px, rng)
    )
    drawn = chest.filled(np.clip(share, 0, 1) * smoothstep(chest.depth / 3 + 1))
    septal = Sign("", "", tuple(curve for line in marked for curve in canvas.curve(line)))
    return canvas.drawing(drawn, largest_part((body > 0.3) & chest.lung), septal)


def _septal_lines(chest: Hemithorax, rng: np.random.Generator) -> tuple[Pixels, list[Pixels]]:
    layer, ends = np.zeros(chest.pixels.shape, np.uint8), []
    for row in (chest.bounds_px.y1 - (10 + np.cumsum(rng.uniform(1.6, 3.6, 8))) * chest.unit_px).astype(int):
        if row > 0 and chest.lung[row].any():
            start = np.array([chest.lung[row].argmax(), row])
            ends.append(
                np.stack([start, start + rng.uniform(3, 6) * chest.unit_px * np.array([1, rng.normal(0.08, 0.08)])])
            )
            cv2.polylines(layer, [ends[-1].astype(np.int32)], False, int(rng.uniform(140, 255)), 2, cv2.LINE_AA)
    return chest.blurred(layer / np.float32(255), 0.12), ends[1::3]
