"""What each of the simulator's drawings takes and gives. Lengths are in hundredths of the chest's width."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs.tracing import curve_on_film, longest_run
from tools.film.geometry import Box, Mask, PatientSide, Pixels, resize
from tools.findings.signs import Curve, Sign
from tools.models.anatomy import Anatomy


@dataclass(frozen=True, eq=False)
class Canvas:
    pixels: Pixels  # the film's way round
    anatomy: Anatomy
    side: PatientSide
    box: Box  # where the finding is wanted, for one that can lie anywhere
    strength: float
    rng: np.random.Generator

    @cached_property
    def chest(self) -> Hemithorax:
        return Hemithorax.of(self.pixels, self.anatomy, self.side)

    @property
    def other_side(self) -> PatientSide:
        return "left" if self.side == "right" else "right"

    @cached_property
    def midline_px(self) -> float:
        """In the turned side."""
        return (1 - self.anatomy.midline if self.chest.mirrored else self.anatomy.midline) * self.pixels.shape[1]

    @cached_property
    def lungs(self) -> Mask:
        return resize(self.anatomy.lungs, self.pixels.shape) > 0.5

    def graded(self, least: float, most: float) -> float:
        return least + self.strength * (most - least)

    def curve(self, points_px: Pixels) -> tuple[Curve, ...]:
        """No curve, where there are too few points to draw one."""
        return (curve_on_film(self.chest, points_px),) if len(points_px) > 1 else ()

    def edge(self, mask: Mask, within: Mask) -> tuple[Curve, ...]:
        """The longest stretch of a turned mask's outline that lies within another."""
        found, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        stretches = []
        for outline in (each[:, 0].astype(int) for each in found):
            holds = within[outline[:, 1], outline[:, 0]]
            start = int(np.argmin(holds))  # an outline is a ring, so it is opened at a point that isn't wanted
            stretches.append(np.roll(outline, -start, 0)[longest_run(np.roll(holds, -start))])
        return self.curve(max(stretches, key=len, default=np.zeros((0, 2))))

    def drawing(self, pixels: Pixels, extent: Mask, *signs: Sign) -> "Drawing":
        """From layers that are turned as the side is. A sign with nothing to draw is left out."""
        drawn = tuple(sign for sign in signs if sign.curves or sign.outlines or sign.lines)
        return Drawing(self.chest.turned(np.clip(pixels, 0, 1).astype(np.float32)), self.chest.turned(extent), drawn)


@dataclass(frozen=True, eq=False)
class Drawing:
    pixels: Pixels
    extent: Mask  # the finding itself, without what it pushes or pulls
    signs: tuple[Sign, ...]
