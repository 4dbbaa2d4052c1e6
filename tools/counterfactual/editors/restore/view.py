"""The chest as the restorer sees it, and what it draws there."""

import functools
from dataclasses import dataclass

import cv2
import numpy as np

from tools.counterfactual.editors.lung_base import with_base
from tools.counterfactual.editors.restore.conditioning import drawable
from tools.counterfactual.editors.restore.mending import in_own_greys, with_clean_borders
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.film import Film
from tools.film.filters import smoothstep
from tools.film.geometry import Box, Mask, PatientSide, Pixels, crop, uncrop
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.models.networks.restorer import SIDE_PX, VIEW, VIEW_PX, Conditioning, Restorer, chest_frame, levels_of
from tools.models.weights import load_weights

CLEAREST = 8  # the percentile of the lungs' greys


@functools.cache
def _network() -> Restorer:
    return load_weights(Restorer(), "restorer")


@dataclass(frozen=True, eq=False)
class View:
    """The chest at the restorer's size and in its range of greys, with the midline in the middle."""

    film: Film
    frame: Box
    low: float
    span: float
    pixels: Pixels
    anatomy: Anatomy
    metal: Pixels

    @classmethod
    def of(cls, film: Film, anatomy: Anatomy) -> "View":
        frame = chest_frame(anatomy)
        chest = crop(film.pixels, frame, VIEW, cv2.BORDER_REPLICATE)
        low, span = levels_of(chest)
        right, left, heart = (
            crop(each, frame, VIEW) > 0.5 for each in (anatomy.right_lung, anatomy.left_lung, anatomy.heart)
        )
        organs, metal = Anatomy(right, left, heart, anatomy.backend), crop(devices_on(film, anatomy), frame, VIEW)
        return cls(film, frame, low, span, (chest - low) / span, organs, metal)

    def side(self, side: PatientSide) -> Hemithorax:
        return Hemithorax.of(self.pixels, self.anatomy, side)

    def opposite(self, side: PatientSide) -> Hemithorax:
        return self.side("left" if side == "right" else "right")

    def cut(self, layer: Pixels) -> Pixels:
        """A layer that spans the film, as this view shows it."""
        return crop(layer, self.frame, VIEW)

    def on_film(self, layer: Pixels, shape: tuple[int, ...]) -> Pixels:
        """The inverse of `cut`, for a layer of any size."""
        if len(layer) < self.frame.height * shape[0]:
            layer = cv2.resize(layer, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        return uncrop(layer, self.frame, shape)

    def healthy(self, chest: Hemithorax, suspect: Mask, behind_heart: bool, clear: Mask | None = None) -> Pixels:
        """One side's shading and bones in health, turned as it is. `chest` holds the outline that it is to have.

        Its greys are made to match the film's in lung that is `clear`: by default, wherever the film is no whiter.
        """
        veiled = suspect & drawable(chest, behind_heart)
        layers = (each[:, :SIDE_PX] for each in (chest.pixels, chest.pixels[:, ::-1], veiled, chest.lung, chest.heart))
        side, other, hidden, lung, heart = map(np.ascontiguousarray, layers)
        drawn = chest.pixels.copy()
        drawn[:, :SIDE_PX] = _network().healthy(Conditioning(side, other, hidden, lung, heart, chest.mirrored))
        within = smoothstep(3 * chest.blurred(veiled, 0.8)) * (chest.columns < VIEW_PX / 2)
        clearest = float(np.percentile(chest.blurred(self.pixels, 2)[self.anatomy.lungs], CLEAREST))
        drawn = in_own_greys(chest, chest.pixels + within * (drawn - chest.pixels), within, clearest, clear)
        return with_clean_borders(chest, drawn, veiled)


def excess_on(film: Film, anatomy: Anatomy, side: PatientSide, of_fluid: bool = False) -> Pixels:
    """How much whiter one lung is than it would be in health, at the film's working size."""
    view = View.of(film, anatomy)
    chest = with_base(view.side(side), view.opposite(side), always=False) if of_fluid else view.side(side)
    excess = (chest.pixels - view.healthy(chest, np.ones(VIEW, bool), behind_heart=False)) * (chest.depth > 0)
    return view.span * view.on_film(chest.turned(excess), film.working.shape)
