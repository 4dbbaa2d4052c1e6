"""Pairs for the layer network: a healthy chest, and the same chest with a simulated finding.

The findings vary far more than those that the app adds, as real ones do.
"""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from scripts.training.outlined import Outlined
from tools.counterfactual.cavity import faded
from tools.counterfactual.shadows import heart, lung, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, blur_within, depth_px, smoothstep, to_8bit
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, Pixels, crop
from tools.models.anatomy import Anatomy
from tools.models.networks.layer import LAYER_PX, SHADOW_OF, SHADOWS, Shadow, chest_square

SHAPE = (LAYER_PX, LAYER_PX)
Rng = np.random.Generator


@dataclass(frozen=True)
class View:
    """A film in the network's square."""

    pixels: Pixels
    anatomy: Anatomy
    frame: Box

    @classmethod
    def of(cls, source: Outlined, rng: Rng | None = None) -> "View":
        pixels, anatomy = source.film.pixels(), source.anatomy()
        frame = chest_square(anatomy, pixels.shape)
        if rng:
            frame = Box(*(np.array(list(frame)) + rng.normal(0, 0.018, 4)))
        masks = [crop(mask, frame, SHAPE) > 0.5 for mask in (anatomy.right_lung, anatomy.left_lung, anatomy.heart)]
        return cls(crop(pixels, frame, SHAPE, cv2.BORDER_REPLICATE), Anatomy(masks[0], masks[1], masks[2], ""), frame)

    @property
    def heart(self) -> Mask:
        return blur(self.anatomy.heart, 2)

    def usual_region(self, shadow: Shadow) -> Mask:
        """Where this kind of finding lies, for a film with no box."""
        lungs = Box.around(self.anatomy.lungs) or WHOLE_FILM
        top = lungs.y0 + 0.35 * lungs.height if shadow in ("fluid", "collapse") else 0
        return Box(0, top, 1, lungs.y1 - 0.15 * lungs.height if shadow == "air" else 1).mask(SHAPE)


def _box_in_lung(chest: Hemithorax, size: float, rng: Rng, low: float = 0) -> Box:
    """A box of about this size, in hundredths of the chest, centred in the lung below `low` of its height."""
    bounds = chest.bounds_px
    places = np.argwhere(chest.lung & (chest.rows >= bounds.y0 + low * bounds.height - 1))
    row, column = places[rng.integers(len(places))] / LAYER_PX
    side, stretch = size * chest.unit_px / LAYER_PX, np.exp(rng.normal(0, 0.15))
    return Box.centred((column, row), side * stretch, side / stretch)


def _veil(chest: Hemithorax, rng: Rng) -> Pixels:
    """Haze that thickens towards the base, as fluid does in a patient who is lying down."""
    bounds = chest.bounds_px
    top = bounds.y0 + rng.uniform(-0.1, 0.65) * bounds.height
    return smoothstep((chest.rows - top) / max(chest.dome_px - top, 8) + 0.06 * chest.noise(14, rng))


def _fluid(chest: Hemithorax, rng: Rng) -> Pixels:
    level_px = chest.dome_px - (rng.gamma(1.7, 8) - 6) * chest.unit_px
    level_px = float(np.clip(level_px, chest.hilum_px[1] - 12 * chest.unit_px, chest.bounds_px.y1 - chest.unit_px))
    share = pleura.fluid(chest, level_px, rng, float(np.exp(rng.uniform(0.2, 2.6))))
    if rng.random() < 0.45:
        share = share + (1 - share) * _veil(chest, rng) * rng.uniform(0.25, 0.9)
    if rng.random() < 0.3:  # a rind up the chest wall
        thickness = rng.uniform(1, 6) * _veil(chest, rng) + 0.7 * chest.noise(12, rng)
        share = np.maximum(share, 0.9 * smoothstep((thickness - chest.from_wall) / 1.5))
    if rng.random() < 0.35:  # the lung above it is often compressed
        share = share + (1 - share) * 0.7 * _bands(chest, rng)
    return chest.filled(share)


def _bands(chest: Hemithorax, rng: Rng) -> Pixels:
    """Plates of collapse: tapering streaks that lie roughly level."""
    share = np.zeros(SHAPE, np.float32)
    for _ in range(rng.integers(1, 4)):
        x, y = np.array(_box_in_lung(chest, 1, rng, 0.45).centre) * LAYER_PX
        along = (chest.columns - x) / chest.unit_px
        across = (chest.rows - y) / chest.unit_px - rng.normal(0, 0.35) * along - rng.normal(0, 0.008) * along**2
        taper = np.exp(-np.square(along / rng.uniform(6, 18)))
        width = np.exp(rng.uniform(-0.7, 1.2)) * (0.4 + 0.6 * taper)
        band = np.exp(-np.square((across + 0.35 * chest.noise(4, rng)) / width)) * smoothstep(2 * taper)
        share = np.maximum(share, band * rng.uniform(0.25, 0.8) * (1 + 0.15 * chest.noise(3, rng)))
    return share * smoothstep(chest.depth / 2 + 1)


def _collapse(chest: Hemithorax, rng: Rng) -> Pixels:
    share = _bands(chest, rng)
    if rng.random() < 0.6:  # a wedge or a haze on the diaphragm
        slope = rng.normal(0, 0.5) * (chest.from_wall - rng.uniform(10, 30))
        below = (chest.rows - chest.dome_px) / chest.unit_px + rng.uniform(2, 18) + slope + chest.noise(6, rng)
        base = smoothstep(below / rng.uniform(3, 22)) * rng.uniform(0.5, 1)
        share = np.maximum(share, base * (1 + 0.3 * (1 - base) * chest.noise(2, rng)))
    return chest.filled(np.clip(share, 0, 1))


def _airspace(chest: Hemithorax, rng: Rng) -> Pixels:
    share = np.zeros(SHAPE, np.float32)
    for _ in range(rng.integers(1, 3)):
        box = _box_in_lung(chest, rng.uniform(16, 60), rng, rng.choice([0, 0.4]))
        share += (1 - share) * lung.airspace(chest, box, rng) * rng.uniform(0.35, 1.1)
    if rng.random() < 0.5:  # oedema and interstitial disease: a haze, with a net of lines in it
        x, y = chest.hilum_px
        haze = np.exp(
            -np.square(np.hypot(chest.columns - x, chest.rows - y - 25) / (rng.uniform(20, 55) * chest.unit_px))
        )
        net = sum(np.exp(-np.square(2.5 * chest.noise(rng.uniform(1.5, 4), rng))) for _ in range(2))
        texture = rng.uniform(0, 0.2) * blur(np.asarray(net), 0.7) + rng.uniform(0, 0.07) * chest.noise(1.5, rng)
        share = share * rng.random() + haze * (rng.uniform(0.1, 0.45) + texture)
    return chest.filled(np.clip(share, 0, 1))


def _lump(chest: Hemithorax, rng: Rng) -> Pixels:
    size = float(np.exp(rng.uniform(np.log(3), np.log(32))))
    box, density = _box_in_lung(chest, size, rng), min(rng.uniform(0.15, 0.45) + size / 50, 1)
    return lung.with_lump(chest, box, density, rng, rng.uniform(0.05, 0.35))


def _air(chest: Hemithorax, rng: Rng) -> Pixels:
    bounds = chest.bounds_px
    drawn = pleura.with_pneumothorax(
        chest, rng.uniform(2.5, 16), bounds.y0 + rng.uniform(0.3, 1.3) * bounds.height, rng
    )
    return chest.pixels + rng.uniform(0.45, 1.2) * blur(drawn - chest.pixels, rng.uniform(0.1, 0.8))


_DRAW: dict[Shadow, Callable[[Hemithorax, Rng], Pixels]] = {
    "fluid": _fluid,
    "airspace": _airspace,
    "collapse": _collapse,
    "lump": _lump,
    "air": _air,
}
_CHANCES = (0.27, 0.17, 0.14, 0.16, 0.13, 0.13)


def _with_large_heart(pixels: Pixels, anatomy: Anatomy, rng: Rng) -> Pixels:
    pull_px, larger = heart.pull(anatomy, rng.uniform(0.06, 0.25))
    if rng.random() < 0.5:
        return heart.with_wider_heart(pixels, anatomy, pull_px)
    # Below its widest row the outline runs on down to the diaphragm, and a little way into it.
    floor = (Box.around(anatomy.heart) or WHOLE_FILM).y1 + 0.03
    inside = blur(depth_px(np.maximum.accumulate(larger, axis=0)), 4)
    share = 0.6 * smoothstep(inside / rng.uniform(2, 5) + 0.5) + 0.4 * smoothstep(inside / 18)
    share *= blur(Box(0, 0, 1, floor).mask(SHAPE), 5) * smoothstep((16 - depth_px(anatomy.heart)) / 12)
    core = (depth_px(anatomy.heart) > 5) & (depth_px(anatomy.heart) < 16)
    missing = np.clip(blur_within(pixels, core, 14) - blur(pixels, 1.2), 0, None)
    return pixels + share * (0.85 * missing + 0.15 * blur(missing, 5) - 0.7 * (pixels - blur(pixels, 1.2)))


def _with(shadow: Shadow, pixels: Pixels, anatomy: Anatomy, rng: Rng) -> Pixels:
    if shadow == "heart":
        return _with_large_heart(pixels, anatomy, rng)
    both = shadow != "air" and rng.random() < 0.35
    for side in SIDES if both else (SIDES[rng.integers(2)],):
        chest = Hemithorax.of(pixels, anatomy, side)
        pixels = chest.turned(np.clip(_DRAW[shadow](chest, rng), 0, 1).astype(np.float32))
    return pixels


def simulated_pair(source: Outlined, rng: Rng) -> tuple[Pixels, int]:
    """8-bit layers (the sick film, the healthy one, the region and the heart), and the shadow's index."""
    view, index = View.of(source, rng), int(rng.choice(len(SHADOWS), p=_CHANCES))
    shadow, healthy = SHADOWS[index], view.pixels
    if rng.random() < 0.15:  # another finding, which must be left alone
        healthy = _with("fluid" if shadow in ("lump", "air") else "lump", healthy, view.anatomy, rng)
    sick = _with(shadow, healthy, view.anatomy, rng)
    change = blur(np.abs(sick - healthy), 1)
    seen = change > 0.15 * change.max()
    if shadow == "heart":
        region = depth_px(seen) > -rng.uniform(3, 14)
    elif rng.random() < (0.15 if shadow == "lump" else 0.45):
        region = seen | view.usual_region(shadow)
    else:
        parts = cv2.connectedComponentsWithStats((depth_px(seen) > -rng.uniform(1, 14)).astype(np.uint8))[2][1:]
        region = seen.copy()
        for x, y, width, height, _ in parts:
            region[y : y + height, x : x + width] = True
    if rng.random() < 0.07:  # nothing to remove
        sick = healthy
    return to_8bit(np.stack([sick, healthy, faded(region, view.anatomy), view.heart])), index


def real_example(source: Outlined, shadow: Shadow) -> Pixels:
    """8-bit layers of a real film with this shadow: the film, the region and the heart."""
    view = View.of(source)
    boxes = [box for finding, box in source.film.boxes if SHADOW_OF.get(finding) == shadow]
    if shadow == "heart":
        ratio = view.anatomy.ctr.ratio if view.anatomy.ctr else 0.5
        _, smaller = heart.pull(view.anatomy, min(0.43 - ratio, -0.08))
        region = faded(heart.uncovered(view.anatomy, smaller), view.anatomy)
        return to_8bit(np.stack([view.pixels, region, blur(smaller, 2)]))
    region = view.usual_region(shadow)
    if boxes and shadow in ("lump", "collapse", "air"):
        region = np.any([box.into(view.frame).grown(0.03, 0.03).mask(SHAPE) for box in boxes], axis=0)
    return to_8bit(np.stack([view.pixels, faded(region, view.anatomy), view.heart]))
