"""What an edit did to the pixels: the measures that `faithfulness` sets limits on."""

from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.restore.devices import WIDEST_WIRE
from tools.counterfactual.shadows.hemithorax import disc
from tools.film.film import Film
from tools.film.filters import blur, coordinates, depth_px, grey_span, to_8bit
from tools.film.geometry import SIDES, Box, Mask, Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.vision.study import Study

VISIBLE = 0.025  # of the film's range of greys: a smaller change goes unseen
OPAQUE = 0.18  # of the same range: a shadow this dense hides all that lies behind it


@dataclass(frozen=True, eq=False)
class Chest:
    """The original film at the working size. Lengths are in hundredths of the chest's width."""

    pixels: Pixels
    anatomy: Anatomy
    metal: Mask

    @classmethod
    def of(cls, study: Study) -> "Chest":
        if study.film not in _CHESTS:  # once for all of a search's candidates
            anatomy = study.bundled_anatomy()
            _CHESTS[study.film] = cls(study.film.working, anatomy, devices_on(study.film, anatomy))
        return _CHESTS[study.film]

    @cached_property
    def unit_px(self) -> float:
        return chest_px(self.anatomy) * self.pixels.shape[1] / self.anatomy.lungs.shape[1] / 100

    @cached_property
    def span(self) -> float:
        return grey_span(self.pixels)

    @cached_property
    def lung_depth(self) -> Pixels:
        return self.depth(self.anatomy.lungs)

    @cached_property
    def thin(self) -> Pixels:
        """How far each pixel stands above what is just beside it."""
        return cv2.morphologyEx(blur(self.pixels, 0.6), cv2.MORPH_TOPHAT, disc(int(WIDEST_WIRE * self.unit_px)))

    @property
    def heart_border(self) -> float:
        """The contrast of the left heart border. Beside an opaque base, nobody can say where the heart ends."""
        depth, heart = self.depth(self.anatomy.heart), Box.around(self.anatomy.heart) or self.anatomy.frame
        low = Box(heart.centre[0], heart.centre[1], 1, heart.y1 - 0.15 * heart.height).mask(depth.shape)
        inside, beside = (self.pixels[low & (np.abs(depth - middle) < 2)] for middle in (3, -3))
        return float(np.median(inside) - np.median(beside)) / self.span if inside.size and beside.size else 0.0

    def blurred(self, pixels: Pixels, sigma: float) -> Pixels:
        return blur(pixels, sigma * self.unit_px)

    def depth(self, mask: Mask) -> Pixels:
        return depth_px(resize(mask, self.pixels.shape)) / self.unit_px


_CHESTS: WeakKeyDictionary[Film, Chest] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Pair:
    """A film before and after an edit."""

    chest: Chest
    after: Pixels
    anatomy_after: Anatomy

    def aligned(self) -> "Pair":
        """Gives the pair with the original warped smoothly onto the edited film."""
        before, after = to_8bit(self.chest.pixels), to_8bit(self.after)
        flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM).calc(after, before, np.empty(0))
        rows, columns = coordinates(before.shape)
        across, down = (self.chest.blurred(flow[..., axis], 1) for axis in (0, 1))
        moved, metal = (
            cv2.remap(layer, columns + across, rows + down, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE)
            for layer in (self.chest.pixels, self.chest.metal.astype(np.float32))
        )
        return replace(self, chest=Chest(moved, self.anatomy_after, metal > 0.5))

    @property
    def markings(self) -> float:
        chest, blurred = self.chest, self.chest.blurred
        zone, lungs = self._changed & (chest.depth(self.anatomy_after.lungs) > 3), chest.lung_depth > 3
        if zone.sum() < 9 * chest.unit_px**2 or not lungs.any():
            return 1.0
        before, after = (
            blurred(np.abs(blurred(film, 0.35) - blurred(film, 1.2)), 2.5) for film in (chest.pixels, self.after)
        )
        # What is bolder than this patient's markings is the finding's own edge, which ought to go.
        had = np.minimum(before[zone], np.percentile(before[lungs], 75))
        return float(np.percentile((after[zone] + 1e-6) / (had + 1e-6), 15))

    @property
    def invented(self) -> float:
        return float((self._lifted > OPAQUE).sum() / (100 * self.chest.unit_px) ** 2)

    @property
    def lifted(self) -> float:
        return float(self._lifted.max())

    @property
    def ribs(self) -> float:
        chest, blurred = self.chest, self.chest.blurred
        # Where the shadow was opaque, no rib showed that could run on.
        zone = self._changed & (self._lifted < OPAQUE) & (chest.lung_depth > 2)
        if zone.sum() < 9 * chest.unit_px**2:
            return 1.0
        before, after = (blurred(film, 0.25) - blurred(film, 0.9) for film in (chest.pixels, self.after))
        shared, own, new = (blurred(a * b, 2.5)[zone] for a, b in ((before, after), (before,) * 2, (after,) * 2))
        # Detail that is still there but has been flattened counts as lost too.
        return float(np.median(shared / (np.maximum(own, np.sqrt(np.abs(own * new))) + 1e-9)))

    @property
    def devices(self) -> float:
        chest = self.chest
        touched = chest.metal & self._changed & (chest.thin > VISIBLE * chest.span)
        if not touched.any():
            return 1.0
        # A linear filter, or a wire would seem lost wherever a restored border now slopes beneath it.
        before, after = (
            (chest.blurred(film, 0.15) - chest.blurred(film, 0.8))[touched] for film in (chest.pixels, self.after)
        )
        parts = cv2.connectedComponents(touched.astype(np.uint8))[1][touched]
        sizes, had, has = (np.bincount(parts, weights) for weights in (None, before * before, before * after))
        return float((has / np.maximum(had, 1e-9))[sizes >= 0.5 * chest.unit_px**2].min(initial=1.0))

    @property
    def ctr_change(self) -> float:
        """A heart that could be measured before the edit, and can't be after it, has lost all of its ratio."""
        before, after = self.chest.anatomy.ctr, self.anatomy_after.ctr
        return float((after.ratio if after else 0) - before.ratio) if before else 0.0

    def other_lung(self, boxes: tuple[Box, ...]) -> float:
        anatomy = self.chest.anatomy
        boxed = {anatomy.side_of(box) for box in boxes}
        if not boxed or None in boxed:
            return 0.0
        lungs = (resize(anatomy.lung(side), self.after.shape) > 0.5 for side in SIDES if side not in boxed)
        return max((float(self._changed[lung].mean()) for lung in lungs if lung.any()), default=0.0)

    @property
    def seam(self) -> float:
        chest = self.chest
        inside = chest.depth(self.anatomy_after.lungs) > 3
        if not (inside & self._changed).any():
            return 0.0
        before, after = (np.hypot(*np.gradient(chest.blurred(film, 0.8))) for film in (chest.pixels, self.after))
        # Ribs that were dimmed come back with up to twice their contrast, which is no seam.
        new = chest.blurred(np.clip(after - 2 * before, 0, None), 1)
        return float(new[inside].max() / (np.percentile(after[inside], 90) + 1e-6))

    @property
    def darkness(self) -> float:
        chest = self.chest
        lungs = chest.lung_depth > 1
        if not (lungs.any() and self._changed.any()):
            return 0.0
        blackest = np.percentile(chest.blurred(chest.pixels, 1.5)[lungs], 1)
        return max(0.0, float(blackest - np.percentile(chest.blurred(self.after, 1.5)[self._changed], 2)) / chest.span)

    @cached_property
    def _lifted(self) -> Pixels:
        return self.chest.blurred(self.chest.pixels - self.after, 1.2) / self.chest.span

    @cached_property
    def _changed(self) -> Mask:
        return self.chest.blurred(np.abs(self.after - self.chest.pixels), 0.7) > VISIBLE * self.chest.span
