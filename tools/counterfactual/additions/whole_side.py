"""Disease of a whole side: tension, air over fluid, and a white-out that pushes or pulls."""

from dataclasses import replace

import cv2
import numpy as np

from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.counterfactual.additions.everyday import pleural_edge
from tools.counterfactual.additions.shift import carried, shifted
from tools.counterfactual.shadows import pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax, disc
from tools.counterfactual.signs.tracing import outlines_of
from tools.film.filters import blur, grey_span, largest_part, smoothstep
from tools.film.geometry import Mask, Pixels, resize, shape_within
from tools.findings.signs import Sign


def _shifted(canvas: Canvas, pixels: Pixels, extent: Mask, shift: float) -> tuple[Pixels, Mask, Sign]:
    chest = canvas.chest
    # The caliper runs from where the middle of the heart was to where it is.
    hearts = chest.heart, carried(canvas, chest.heart, shift)
    ends = np.array([np.argwhere(heart).mean(0)[::-1] for heart in hearts if heart.any()])
    way = f"pushed to the {canvas.other_side}" if shift > 0 else f"pulled to the {canvas.side}"
    lines = tuple((curve[0], curve[1]) for curve in canvas.curve(ends))
    sign = Sign("Shift", f"The heart and the trachea are {way}.", lines=lines)
    return shifted(canvas, pixels, shift), carried(canvas, extent, shift), sign


def _tubes(chest: Hemithorax) -> Pixels:
    """What long, thin lines add. The finder of devices breaks a catheter up, and takes flecks of a hilum for metal."""
    shape = shape_within(chest.pixels.shape, round(max(chest.pixels.shape) * min(1, 4.5 / chest.unit_px)))
    unit_px = chest.unit_px * shape[1] / chest.pixels.shape[1]
    thin = cv2.morphologyEx(blur(resize(chest.pixels, shape), 0.6), cv2.MORPH_TOPHAT, disc(1.5 * unit_px))
    reach, long, broad = round(4.5 * unit_px), np.zeros_like(thin), cv2.dilate(thin, disc(3))
    for angle in np.radians(np.arange(0, 180, 7.5)):
        x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
        line = cv2.line(np.zeros((2 * reach + 1,) * 2, np.uint8), (reach - x, reach - y), (reach + x, reach + y), 1)
        long = np.maximum(long, cv2.morphologyEx(broad, cv2.MORPH_OPEN, line))
    plain = smoothstep(blur(long, 1) / (0.035 * grey_span(chest.pixels)) - 0.6)
    return resize(np.minimum(thin, long) * plain, chest.pixels.shape)


def _opaque(canvas: Canvas) -> Pixels:
    """The side under deep fluid. Unlike consolidation, that leaves no trace of a vessel or of the diaphragm."""
    chest = canvas.chest
    broad = chest.blurred(cv2.morphologyEx(chest.bare, cv2.MORPH_OPEN, disc(2.4 * chest.unit_px)), 0.35)
    ribs = np.tanh((broad - chest.blurred(broad, 2.5)) / 0.03) * 0.014 * smoothstep(chest.depth / 4 - 0.5)
    ribs *= smoothstep((46 - chest.from_wall) / 20)
    smooth = np.maximum(chest.blurred(chest.airless, 3), chest.blurred(chest.pixels, 7) + 0.01)
    smooth += ribs + 0.75 * chest.grain + 0.55 * _tubes(chest)
    off_spine = smoothstep((canvas.midline_px - chest.columns) / chest.unit_px / 5 - 1)
    where = smoothstep(chest.from_wall / 4) * smoothstep((chest.air_depth + 10) / 5) * off_spine
    where *= smoothstep((chest.rows - chest.bounds_px.y0) / chest.unit_px / 18 - 0.7)
    if canvas.side == "left":  # the stomach's gas stays sharp
        where *= 1 - smoothstep((chest.rows - chest.dome_px) / chest.unit_px / 4) * smoothstep(-chest.depth / 3 - 1)
    solid = chest.airless + where * (smooth - chest.airless)
    airway = (
        (1 - off_spine)
        * smoothstep((chest.hilum_px[1] - chest.rows) / chest.unit_px / 8)
        * smoothstep(-chest.depth / 2 - 0.7)
    )
    return solid + airway * (chest.pixels - solid)


def _fallen(canvas: Canvas, remaining: float, crowding: float) -> pleura.FallenLung:
    """A lung that hangs from its hilum in two rounded lobes, and keeps this share of its width."""
    chest, rng, bounds, (x, y) = canvas.chest, canvas.rng, canvas.chest.bounds_px, canvas.chest.hilum_px
    reach_px = remaining * (x - bounds.x0)

    def lobe(row: float, half_width: float, half_height: float, lean: float) -> Pixels:
        across = np.clip(x + 2 * chest.unit_px - chest.columns - lean * (chest.rows - row), 0, None)
        inside = 1 - np.hypot(across / half_width, (chest.rows - row) / half_height)
        slope = np.hypot(*np.gradient(inside)) * chest.unit_px
        return np.clip(inside / np.maximum(slope, 1e-3), -30, 30) + 0.4 * chest.noise(13, rng)

    upper = lobe(y + 0.02 * bounds.height, 0.85 * reach_px, (0.1 + 0.42 * remaining) * bounds.height, 0.16)
    lower = lobe(y + 0.27 * bounds.height, reach_px, (0.1 + 0.3 * remaining) * bounds.height, 0.2)
    past_edge = -chest.blurred(np.maximum(upper, lower), 0.8)
    fallen = pleura.fallen_lung(chest, past_edge, np.ones_like(past_edge), 0.5 * crowding, rng)
    denser = crowding * smoothstep(-past_edge / 5 + 0.15) * (1 + 0.15 * chest.noise(4, rng))
    # The large vessels that are left near the hilum are narrower than ribs, and must go too.
    smooth = chest.blurred(fallen.pixels - chest.metal, 0.25)
    vessels = smooth - chest.blurred(cv2.morphologyEx(smooth, cv2.MORPH_OPEN, disc(2.1 * chest.unit_px)), 0.3)
    emptied = fallen.pixels - 0.9 * vessels * fallen.air * smoothstep((chest.depth - 2) / 5)
    return replace(fallen, pixels=emptied + denser * np.clip(chest.airless - chest.pixels, 0, None))


def tension_pneumothorax(canvas: Canvas) -> Drawing:
    chest = canvas.chest
    fallen = _fallen(canvas, canvas.graded(0.62, 0.42), canvas.graded(0.12, 0.3))
    pixels, air, shift = _shifted(canvas, fallen.pixels, fallen.air > 0.5, canvas.graded(5, 10))
    inner = carried(canvas, chest.depth > 1.5, canvas.graded(5, 10))
    words = f"The {canvas.side} lung has fallen in to this line, and the diaphragm below it is pressed down."
    return canvas.drawing(pixels, air, Sign("Pleural edge", words, canvas.edge(air, inner)), shift)


def hydropneumothorax(canvas: Canvas) -> Drawing:
    chest = canvas.chest
    fallen = _fallen(canvas, canvas.graded(0.85, 0.62), canvas.graded(0.08, 0.15))
    level_px = chest.dome_px - canvas.graded(0.06, 0.22) * chest.bounds_px.height
    below = (chest.rows - level_px) / chest.unit_px
    share = smoothstep(below / 0.8 + 0.5) * (0.75 + 0.25 * smoothstep(below / 5))
    pixels = fallen.pixels + share * (_opaque(canvas) - fallen.pixels)
    fluid = chest.lung & (chest.rows > level_px)
    air = (fallen.air > 0.5) & ~fluid
    words = "The fluid's top is a straight, level line, because air lies over it."
    level = Sign("Air-fluid level", words, canvas.edge(fluid, (chest.depth > 1) & (chest.rows < level_px + 3)))
    return canvas.drawing(pixels, air | fluid, level, pleural_edge(canvas, air))


def _white_out(canvas: Canvas, aerated: float, shift: float) -> Drawing:
    chest = canvas.chest
    level_px = chest.bounds_px.y0 + aerated * chest.bounds_px.height
    share = pleura.fluid(chest, level_px, canvas.rng, 9) if aerated else np.ones_like(chest.pixels)
    pixels = chest.pixels + share * (_opaque(canvas) - chest.pixels)
    pixels, extent, moved = _shifted(canvas, pixels, (share > 0.4) & chest.lung, shift)
    words = f"The {canvas.side} side is white, and its heart border and diaphragm are lost."
    outline = outlines_of(chest.turned(largest_part(extent)))
    return canvas.drawing(pixels, extent, Sign("White-out", words, outlines=outline), moved)


def massive_effusion(canvas: Canvas) -> Drawing:
    return _white_out(canvas, canvas.graded(0.4, 0.16), canvas.graded(3, 7))


def lung_collapse(canvas: Canvas) -> Drawing:
    return _white_out(canvas, 0, -canvas.graded(5, 10))
