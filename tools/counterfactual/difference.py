"""The signed difference between a film and its edit, as a picture."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tools.film.film import Film
from tools.film.geometry import Pixels

# Blue and orange stay apart for colour-blind readers.
DARKER_RGB = (64, 156, 255)
BRIGHTER_RGB = (255, 150, 40)


@dataclass(frozen=True, eq=False)
class DifferenceMap:
    film: Film
    change: Pixels  # edited minus original, at the working size

    @classmethod
    def between(cls, original: Film, edited: Film) -> "DifferenceMap":
        return cls(original, edited.working - original.working)

    @cached_property
    def scale_levels(self) -> int:
        """The change, in 8-bit grey levels, that gets full colour. Never under 10, so that noise looks faint."""
        return max(10, int(np.ceil(np.percentile(np.abs(self.change), 99.9) * 25.5)) * 10)

    @property
    def changed_share(self) -> float:
        return float(np.mean(np.abs(self.change) > 2 / 255))

    def overlay(self) -> Pixels:
        """8-bit RGBA, clear where nothing changed."""
        alpha = np.clip(np.abs(self.change) * 255 / self.scale_levels, 0, 1)
        colour = np.where(self.change[..., None] < 0, DARKER_RGB, BRIGHTER_RGB)
        return np.dstack([colour, alpha * 235]).astype(np.uint8)

    @cached_property
    def picture(self) -> Pixels:
        """8-bit RGB: the overlay on the dimmed film."""
        overlay = self.overlay()
        alpha = overlay[..., 3:] / 255
        return (self.film.working[..., None] * 130 * (1 - alpha) + overlay[..., :3] * alpha).astype(np.uint8)
