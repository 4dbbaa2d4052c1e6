"""One side of a chest, taken apart into what a simulated finding needs."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.counterfactual.shadows.metal import metal_shadow
from tools.film.film import WORKING_PX
from tools.film.filters import blur, clouds, depth_px, smoothstep, to_8bit
from tools.film.geometry import Box, Mask, PatientSide, Pixels, Point, resize, shape_within
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_in

COARSE_PX = 96  # smooth fields are worked out at this size


def disc(width_px: float) -> Mask:
    size = max(3, round(width_px) | 1)
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size))


def spread(values: Pixels, known: Mask) -> Pixels:
    """The known values, with the smoothest surface stretched between them. For small arrays."""
    weight = known.astype(np.float32)
    filled: Pixels
    if min(values.shape) <= 6:
        filled = np.full(values.shape, (values * weight).sum() / max(float(weight.sum()), 1e-6), np.float32)
    else:
        half = values.shape[0] // 2, values.shape[1] // 2
        share = resize(weight, half)
        filled = resize(spread(resize(values * weight, half) / np.maximum(share, 1e-6), share > 0.3), values.shape)
    for _ in range(12):
        filled = cv2.blur(np.where(known, values, filled).astype(np.float32), (3, 3))
    return filled


@dataclass(frozen=True, eq=False)
class Hemithorax:
    """A film with one lung singled out, mirrored if need be so that its chest wall is on the image's left.

    Lengths are in units of a hundredth of the chest's width, which is about 3 mm.
    """

    pixels: Pixels
    lung: Mask
    heart: Mask
    unit_px: float
    mirrored: bool

    @classmethod
    def of(cls, pixels: Pixels, anatomy: Anatomy, side: PatientSide) -> "Hemithorax":
        step = -1 if side == "left" else 1
        lung, heart = (resize(mask, pixels.shape) > 0.5 for mask in (anatomy.lung(side), anatomy.heart))
        chest = Box.around(anatomy.lungs)
        unit_px = (chest.width if chest else 1) * pixels.shape[1] / 100
        turned, lung, heart = (np.ascontiguousarray(layer[:, ::step]) for layer in (pixels, lung, heart))
        return cls(turned, lung, heart, unit_px, side == "left")

    def turned(self, layer: Pixels) -> Pixels:
        """Turns a layer from the film's way round to this one's, or back."""
        return np.ascontiguousarray(layer[:, ::-1]) if self.mirrored else layer

    def turned_box(self, box: Box) -> Box:
        return Box(1 - box.x1, box.y0, 1 - box.x0, box.y1) if self.mirrored else box

    @cached_property
    def rows(self) -> Pixels:
        return np.arange(self.pixels.shape[0], dtype=np.float32)[:, None]

    @cached_property
    def columns(self) -> Pixels:
        return np.arange(self.pixels.shape[1], dtype=np.float32)[None, :]

    @cached_property
    def bounds_px(self) -> Box:
        x, y, width, height = cv2.boundingRect(self.lung.astype(np.uint8))
        return Box(x, y, x + width, y + height)

    @cached_property
    def depth(self) -> Pixels:
        """How far inside the lung each pixel lies. Negative outside it."""
        return self.blurred(depth_px(self.lung), 0.6) / self.unit_px

    @cached_property
    def from_wall(self) -> Pixels:
        """How far each pixel lies from the lateral chest wall, which is carried straight on below the angle."""
        rows = np.flatnonzero(self.lung.any(1))
        edge = np.minimum.accumulate(self.lung[rows].argmax(1)).astype(np.float32)
        wall = gaussian_filter1d(np.interp(self.rows[:, 0], rows, edge), 2 * self.unit_px)
        return ((self.columns - wall[:, None]) / self.unit_px).astype(np.float32)

    @cached_property
    def dome_px(self) -> float:
        """The row of the top of the diaphragm."""
        bounds = self.bounds_px
        # A large heart covers the dome itself, which is then judged from nearer the wall.
        near_wall, middle = (self.lung[:, int(bounds.x0 + share * bounds.width)] for share in (0.22, 0.45))
        lowest = max(
            np.flatnonzero(middle).max(initial=0), np.flatnonzero(near_wall).max(initial=0) - 4 * self.unit_px
        )
        return float(np.clip(lowest, bounds.y1 - 0.22 * bounds.height, bounds.y1 - 0.04 * bounds.height))

    @cached_property
    def hilum_px(self) -> Point:
        row = int(self.bounds_px.y0 + 0.45 * self.bounds_px.height)
        return float(np.flatnonzero(self.lung[row]).max(initial=int(self.bounds_px.x0))), float(row)

    @cached_property
    def air_depth(self) -> Pixels:
        """The depth inside the lung, counting the part behind the heart, which outlines the diaphragm there."""
        x, y = self.hilum_px
        floor_px = max(self.dome_px, np.flatnonzero(self.heart.any(1)).max(initial=0)) + 2 * self.unit_px
        behind = (self.columns < x + self.unit_px) & (self.rows > y) & (self.rows < floor_px) & (self.from_wall > 0)
        return self.blurred(depth_px(self.lung | behind), 0.6) / self.unit_px

    @cached_property
    def grain(self) -> Pixels:
        """The film's noise, without the sharp edges that are just as fine."""
        fine = self.pixels - blur(self.pixels, max(0.6, 0.13 * self.unit_px))
        limit = 1e-4 + 2 * float(np.median(np.abs(fine[self.lung][::5])))
        return limit * np.tanh(fine / limit)

    @cached_property
    def metal(self) -> Pixels:
        """What wires, tubes and electrodes add to the film."""
        if self.unit_px < 3:  # too coarse to tell a wire from a vessel
            return np.zeros_like(self.pixels)
        shape = shape_within(self.pixels.shape, min(WORKING_PX, max(self.pixels.shape)))
        unit_px = self.unit_px * shape[1] / self.pixels.shape[1]
        # Ribs seen edge on pass for devices, so only what lies over this lung or the heart counts.
        inside = (resize(self.depth, shape) > 0) | (resize(self.heart, shape) > 0.5)
        return metal_shadow(self.pixels, devices_in(resize(self.pixels, shape), 100 * unit_px) & inside, unit_px)

    @cached_property
    def bare(self) -> Pixels:
        """The film without its lung markings or grain. Vessels are thin and crooked; bones are broad or long."""
        shape = shape_within(self.pixels.shape, round(max(self.pixels.shape) * min(1, 4.5 / self.unit_px)))
        unit_px = self.unit_px * shape[1] / self.pixels.shape[1]
        smooth = blur(resize(self.pixels, shape), 0.2 * unit_px)
        kept = cv2.morphologyEx(smooth, cv2.MORPH_OPEN, disc(2.2 * unit_px))
        reach = round(6.5 * unit_px)
        for angle in np.radians(np.arange(-72, 73, 12)):
            x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
            line = np.zeros((2 * reach + 1, 2 * reach + 1), np.uint8)
            cv2.line(line, (reach - x, reach - y), (reach + x, reach + y), 1)
            kept = np.maximum(kept, cv2.morphologyEx(smooth, cv2.MORPH_OPEN, line))
        markings = resize(smooth - blur(kept, 0.12 * unit_px), self.pixels.shape)
        return blur(self.pixels, max(0.6, 0.17 * self.unit_px)) - markings

    @cached_property
    def tissue(self) -> Pixels:
        """The smooth grey that the lung would have with no air in it: that of the heart, abdomen and chest wall."""
        shape = shape_within(self.pixels.shape, COARSE_PX)
        unit_px = self.unit_px * shape[1] / self.pixels.shape[1]
        # Closing fills in the stomach's gas and the trachea.
        solid = cv2.morphologyEx(resize(self.pixels, shape), cv2.MORPH_CLOSE, disc(9 * unit_px))
        depth, from_wall = resize(self.air_depth, shape), resize(self.from_wall, shape)
        around = ((depth < -4) & (from_wall > 0)) | ((depth < -1.5) & (from_wall < -1))
        return self.blurred(resize(spread(solid, around), self.pixels.shape), 1)

    @cached_property
    def airless(self) -> Pixels:
        """The film as it would be with this lung solid: its borders and vessels are lost, and its ribs faint."""
        # A median follows the diaphragm's and the heart's edges, so they are no part of what stands out from it.
        window = max(3, round(7 * self.unit_px) | 1)
        shading = self.blurred(cv2.medianBlur(to_8bit(self.pixels), window).astype(np.float32) / 255, 0.3)
        bones = self.bare - shading
        limit = 1e-3 + 2 * float(np.median(np.abs(bones[self.lung][::5])))
        clear_of_edge = smoothstep(np.abs(self.depth) / 2.5 - 0.3)
        solid = self.tissue + 0.5 * clear_of_edge * limit * np.tanh(bones / limit) + 0.75 * self.grain
        # Metal shows through, and so does whatever is denser still, such as the spine.
        lines = cv2.morphologyEx(self.bare, cv2.MORPH_TOPHAT, disc(2.2 * self.unit_px))
        thin = np.maximum(0.65 * self.metal, lines * (0.6 + 0.6 * smoothstep(-self.depth / 2)))
        solid += 0.8 * thin * np.clip((1.02 - solid) / np.maximum(1.02 - self.pixels + thin, 1e-3), 0, 1)
        denser = np.clip(self.pixels - solid, 0, None) * smoothstep(self.blurred(self.pixels - solid, 0.3) / 0.02)
        # The dome is often whiter than what lies on it, and must be lost all the same.
        solid += denser * (1 - smoothstep((self.rows - self.dome_px) / (5 * self.unit_px) + 2.5))
        reach = smoothstep((self.air_depth + 10) / 6) * smoothstep((self.from_wall + 2.5) / 2.5)
        return self.pixels + reach * (solid - self.pixels)

    def filled(self, share: Pixels) -> Pixels:
        """The film with this share of the lung's air replaced, at each pixel."""
        return np.clip(self.pixels + share * (self.airless - self.pixels), 0, 1).astype(np.float32)

    def blurred(self, layer: Pixels, sigma: float) -> Pixels:
        return blur(layer, sigma * self.unit_px)

    def noise(self, size: float, rng: np.random.Generator) -> Pixels:
        return clouds(self.pixels.shape, max(1.5, size * self.unit_px), rng)
