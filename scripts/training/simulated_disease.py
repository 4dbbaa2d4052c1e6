"""Makes a healthy side ill, so that the restorer can learn the way back.

A shadow is either drawn by the simulator's rules or taken from a patient who really has it. Neither need convince a
radiologist: between them they must cover what real disease looks like. Lengths are in hundredths of the chest's width.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from tools.counterfactual.shadows import lung, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax, disc
from tools.counterfactual.shadows.metal import metal_shadow
from tools.film.filters import blur, blur_within, depth_px, smoothstep, to_8bit
from tools.film.geometry import Box, Pixels
from tools.findings.bundled import Shadow
from tools.models.bundled.wires import devices_in

Random = np.random.Generator


@dataclass(frozen=True, eq=False)
class Side:
    chest: Hemithorax
    boxes: tuple[Box, ...] = ()  # a radiologist's, turned as the side is

    @cached_property
    def shading(self) -> Pixels:
        """A median keeps the edges of the heart, the diaphragm and fluid, and drops ribs and vessels."""
        return blur(cv2.medianBlur(to_8bit(self.chest.pixels), 13).astype(np.float32) / 255, 0.8)

    @cached_property
    def metal(self) -> Pixels:
        """What the side's own devices add to it."""
        pixels, unit_px = self.chest.pixels, self.chest.unit_px
        return metal_shadow(pixels, devices_in(pixels, 100 * unit_px) & (self.chest.depth > -6), unit_px)

    @cached_property
    def near_metal(self) -> Pixels:
        return smoothstep(blur(self.metal, 1.2) / 0.012)

    @cached_property
    def texture(self) -> Pixels:
        """What a donor lends with its shading. A device that came too would teach the restorer to rub devices out."""
        detail = cv2.morphologyEx(self.chest.pixels, cv2.MORPH_OPEN, disc(3)) - self.shading
        detail = detail - np.median(detail)
        return 0.09 * np.tanh(detail / 0.09) * (1 - self.near_metal)

    @cached_property
    def inside(self) -> Pixels:
        """The rib cage, carried on down past the diaphragm."""
        below = np.maximum.accumulate(np.maximum.accumulate(self.chest.lung, axis=1), axis=0)
        above_belly = smoothstep((self.chest.bounds_px.y1 - self.chest.rows) / (12 * self.chest.unit_px) + 1.3)
        return above_belly * smoothstep(self.chest.blurred(depth_px(below), 1.5) / self.chest.unit_px / 3 + 0.9)

    def point(self, rng: Random, highest: float = 0, least_depth: float = -1) -> tuple[float, float]:
        """A pixel in or near the lung, below this share of its height."""
        bounds = self.chest.bounds_px
        near = (self.chest.depth > least_depth) & (self.chest.rows >= bounds.y0 + highest * bounds.height)
        row, column = rng.choice(np.argwhere(near[::3, ::3])) * 3
        return float(column), float(row)

    def box(self, at: tuple[float, float], width: float, height: float) -> Box:
        size_px, unit_px = len(self.chest.pixels), self.chest.unit_px
        return Box.centred((at[0] / size_px, at[1] / size_px), width * unit_px / size_px, height * unit_px / size_px)


Donors = dict[Shadow, list[Side]]


def sickened(side: Side, shadows: list[Shadow], donors: Donors, rng: Random) -> Pixels:
    clean = side.chest.pixels
    seen = clean.copy()
    for shadow in shadows:
        makers, chances = zip(*_MAKERS[shadow], strict=True)
        donor = donors[shadow][rng.integers(len(donors[shadow]))] if donors.get(shadow) else side
        change = makers[rng.choice(len(makers), p=chances)](side, donor, rng) - clean
        # Two shadows in one place are no whiter than the denser.
        seen = seen + change * (1 - smoothstep((seen - clean) / 0.3))
    # A device shows through any shadow, with less contrast.
    around = blur_within(seen - clean, 1 - side.near_metal, 2.5)
    seen += side.near_metal * (clean + around - np.clip(2 * around, 0, 0.6) * side.metal - seen)
    return np.clip(seen, 0, 1).astype(np.float32)


def _log_uniform(low: float, high: float, rng: Random) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _airless(side: Side, share: Pixels, rng: Random) -> Pixels:
    """The simulator's airless lung keeps a trace of the borders that it hides, which real disease doesn't."""
    chest = side.chest
    smooth = chest.blurred(chest.airless, rng.uniform(1.5, 4)) + 0.7 * chest.grain
    traceless = smoothstep(chest.from_wall / 3 + 0.3) * smoothstep((chest.air_depth + 12) / 6) * (rng.random() < 0.75)
    ribs = smoothstep(chest.depth / 3 - 1) * rng.uniform(0, 1)
    solid = chest.airless + traceless * (1 - ribs) * (smooth - chest.airless)
    solid += side.inside * (rng.normal(0, 0.04) + 0.02 * chest.noise(15, rng)) * smoothstep((chest.depth + 14) / 14)
    return chest.pixels + np.clip(share, 0, 1) * (solid - chest.pixels)


def _lent(side: Side, donor: Side, where: Pixels, rng: Random, texture: float) -> Pixels:
    """The donor's shadow, where it is the denser. It hides this side's own detail as far as it is opaque."""
    chest = side.chest
    zoom = rng.uniform(0.93, 1.1, 2)
    shift = chest.bounds_px.x0 - zoom[0] * donor.chest.bounds_px.x0 + rng.normal(0, 2), rng.normal(0, 5)
    move = np.array([[zoom[0], 0, shift[0]], [0, zoom[1], shift[1]]])
    shading, mottle = (
        cv2.warpAffine(layer, move, layer.shape[::-1], flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        for layer in (donor.shading, donor.texture)
    )
    outside = (chest.depth < -3) & (chest.columns < len(shading) / 2)
    offset = np.clip(blur_within(side.shading - shading, outside, 20), -0.08, 0.15) + rng.normal(0, 0.02)
    excess = shading + offset - side.shading
    denser = np.clip(excess, 0, None)
    # A border is lost when the lung beside it has filled, on both of its sides.
    opaque = smoothstep(blur(cv2.dilate(denser, disc(15)), 4) / rng.uniform(0.12, 0.3) - 0.15)
    on_border = smoothstep(1.3 - chest.depth / 4)
    hidden = opaque * np.maximum(on_border, rng.uniform(0.1, 1))
    lent = np.maximum(hidden * np.maximum(on_border, rng.uniform(0, 1)), texture * smoothstep(blur(denser, 3) / 0.06))
    change = denser + opaque * on_border * np.minimum(excess, 0)
    change += lent * mottle - hidden * (chest.pixels - side.shading)
    return chest.pixels + where * side.inside * change


def _around(side: Side, box: Box, softness: float) -> Pixels:
    inward = depth_px(box.clipped().mask(side.chest.pixels.shape)) / side.chest.unit_px
    return smoothstep(side.chest.blurred(inward, softness / 2) / softness + 0.6)


def _below(side: Side, share: float, softness: float) -> Pixels:
    bounds = side.chest.bounds_px
    return smoothstep((side.chest.rows - bounds.y0 - share * bounds.height) / (softness * side.chest.unit_px))


def _off_midline(side: Side) -> Pixels:
    return smoothstep((len(side.chest.pixels) / 2 - side.chest.columns) / 20)


def _drawn_fluid(side: Side, _: Side, rng: Random) -> Pixels:
    chest = side.chest
    level_px = chest.dome_px + chest.unit_px * (10 - 55 * rng.random() ** 1.7)
    share = pleura.fluid(chest, level_px, rng, _log_uniform(1.5, 16, rng))
    return _airless(side, share * _off_midline(side), rng)


def _lent_fluid(side: Side, donor: Side, rng: Random) -> Pixels:
    where = _below(side, rng.uniform(-0.2, 0.55), rng.uniform(10, 30)) * _off_midline(side)
    return _lent(side, donor, where, rng, rng.uniform(0, 0.6))


def _rind(side: Side, _: Side, rng: Random) -> Pixels:
    """Thickened pleura, or fluid that is trapped against the wall or over the apex."""
    chest, (_x, y) = side.chest, side.point(rng)
    along = np.exp(-np.square((chest.rows - y) / (rng.uniform(10, 45) * chest.unit_px)))
    thickness = _log_uniform(2, 14, rng) * along * (1 + 0.2 * chest.noise(9, rng))
    from_wall = chest.blurred(depth_px(side.inside > 0.9), 1) / chest.unit_px
    share = smoothstep((thickness - from_wall) / rng.uniform(0.8, 4) + 0.2) * smoothstep(3 * along)
    return _airless(side, share * _off_midline(side) * rng.uniform(0.6, 1), rng)


def _drawn_airspace(side: Side, _: Side, rng: Random) -> Pixels:
    size = _log_uniform(12, 55, rng)
    box = side.box(side.point(rng, rng.choice([0, 0.45]), 1), size, size * rng.uniform(0.6, 1.6))
    return _airless(side, lung.airspace(side.chest, box, rng) * rng.uniform(0.35, 1.1) * _off_midline(side), rng)


def _lent_airspace(side: Side, donor: Side, rng: Random) -> Pixels:
    size = rng.uniform(25, 130)
    box = donor.boxes[0].grown(0.03, 0.03) if donor.boxes else side.box(side.point(rng, 0.3), size, size)
    return _lent(side, donor, _around(side, box, 12) * _off_midline(side), rng, rng.uniform(0.6, 1.3))


def _congestion(side: Side, donor: Side, rng: Random) -> Pixels:
    """Haze that spreads from the hilum or the base, with swollen vessels and a mottled or netlike texture."""
    chest, (x, y) = side.chest, side.chest.hilum_px
    distance = np.hypot(chest.columns - x, 0.7 * (chest.rows - y - rng.uniform(0, 50))) / chest.unit_px
    extent = smoothstep(1.5 - distance / rng.uniform(18, 90) + 0.2 * chest.noise(14, rng))
    vessels = np.clip(chest.pixels - chest.bare, 0, None)
    swollen = chest.blurred(cv2.dilate(vessels, disc(3)), rng.uniform(0.3, 0.9)) * rng.uniform(0, 5)
    net = sum(np.exp(-np.square(chest.noise(size, rng) / 0.35)) * rng.uniform(0, 0.06) for size in (2, 3.5))
    mottle = sum(chest.noise(size, rng) * rng.uniform(0, 0.05) for size in (1.3, 2.6, 6))
    share = extent * (rng.uniform(0.03, 0.6) + swollen + chest.blurred(np.asarray(net + mottle), 0.3))
    real = (
        rng.uniform(0, 0.7) * extent * smoothstep(chest.depth / 4) * smoothstep(donor.chest.depth / 4) * donor.texture
    )
    return _airless(side, share * _off_midline(side), rng) + real


def _bands(side: Side, _: Side, rng: Random) -> Pixels:
    """Plates and wedges of collapse, and fluid in a fissure. One edge is often sharp."""
    chest, share = side.chest, np.zeros_like(side.chest.pixels)
    for _band in range(rng.integers(1, 4)):
        (x, y), angle = side.point(rng, 0.35), np.radians(rng.normal(0, 28))
        dx, dy = (chest.columns - x) / chest.unit_px, (chest.rows - y) / chest.unit_px
        along, across = dx * np.cos(angle) + dy * np.sin(angle), dy * np.cos(angle) - dx * np.sin(angle)
        across = rng.choice([-1, 1]) * (across + rng.normal(0, 0.01) * along**2 + 0.3 * chest.noise(5, rng))
        taper = smoothstep(1.3 - np.abs(along) / rng.uniform(6, 24))
        width = _log_uniform(0.35, 6, rng) * (0.3 + taper) * np.where(across > 0, 1, rng.uniform(0.2, 1))
        band = np.exp(-np.square(across / np.maximum(width, 0.3))) * taper * (1 + 0.15 * chest.noise(3, rng))
        share = np.maximum(share, rng.uniform(0.2, 0.85) * band)
    return _airless(side, share * _off_midline(side), rng)


def _lent_collapse(side: Side, donor: Side, rng: Random) -> Pixels:
    where = _around(side, donor.boxes[0].grown(0.04, 0.04), 8) if donor.boxes else _below(side, 0.4, 25)
    return _lent(side, donor, where * _off_midline(side), rng, rng.uniform(0.5, 1))


def _drawn_lumps(side: Side, _: Side, rng: Random) -> Pixels:
    chest, seen = side.chest, side.chest.pixels
    for count in range(rng.choice([1, 2, 6], p=[0.7, 0.2, 0.1])):
        size = _log_uniform(2.5, 14 if count else 36, rng)
        box = side.box(side.point(rng), size, size * rng.uniform(0.75, 1.4))
        density = min(0.36 + size / 40, 1) * rng.uniform(0.6, 1.2)
        if size > 10 and rng.random() < 0.6:  # a large one hides the border that it touches
            ball = _airless(side, 1.25 * density * lung.lump_thickness(chest, box, rng, 0.15), rng)
        else:
            ball = lung.with_lump(chest, box, density, rng, rng.uniform(0.05, 0.25))
        seen = seen + (ball - chest.pixels) * side.inside
    return seen


def _lent_lump(side: Side, donor: Side, rng: Random) -> Pixels:
    if not donor.boxes:
        return _drawn_lumps(side, donor, rng)
    return _lent(side, donor, _around(side, donor.boxes[0].grown(0.025, 0.025), 5), rng, rng.uniform(0.5, 1))


def _drawn_air(side: Side, _: Side, rng: Random) -> Pixels:
    chest = side.chest
    lowest_px = chest.bounds_px.y0 + chest.bounds_px.height * rng.uniform(0.3, 1.5)
    change = pleura.with_pneumothorax(chest, _log_uniform(2.5, 22, rng), lowest_px, rng) - chest.pixels
    # A real pleural line is often fainter than the simulator's, and fades in and out.
    line = np.clip(change - cv2.medianBlur(change, 5), 0, None)
    fading = smoothstep(rng.uniform(0, 0.9) + 0.3 * chest.noise(12, rng))
    return chest.pixels + (change - fading * line) * rng.uniform(0.7, 1.4)


_MAKERS: dict[Shadow, tuple[tuple[Callable[[Side, Side, Random], Pixels], float], ...]] = {
    "fluid": ((_drawn_fluid, 0.35), (_lent_fluid, 0.53), (_rind, 0.12)),
    "airspace": ((_drawn_airspace, 0.25), (_lent_airspace, 0.45), (_congestion, 0.3)),
    "collapse": ((_bands, 0.5), (_lent_collapse, 0.5)),
    "lump": ((_drawn_lumps, 0.8), (_lent_lump, 0.2)),
    "air": ((_drawn_air, 1.0),),
}
