"""Lays what the restorer drew into the film, with vessels, and with the film's own rib edges, grain and devices.

Lengths are in hundredths of the chest's width, and greys are shares of the view's range. The amounts were chosen by
eye on validation films.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from tools.counterfactual.editors.restore.lending import SHADING, Lender, lent
from tools.counterfactual.editors.restore.mending import WALL
from tools.counterfactual.editors.restore.vessels import SCALE, vessels_in
from tools.counterfactual.editors.restore.view import View
from tools.counterfactual.shadows.hemithorax import Hemithorax, disc
from tools.film.filters import blur, blur_within, smoothstep
from tools.film.geometry import Pixels, crop, resize
from tools.models.networks.restorer import VIEW_PX

FINE = 0.45  # detail that is finer than this is the film's own, wherever the restorer keeps it
HAZE, STREAK = 0.035, 0.06  # how much whiter than the drawing disease is, broadly or in a band
HIDING = 0.2  # a shadow this dense may have hidden the ribs
UNFIT_TO_LEND = 0.12  # lung under a shadow this dense lends nothing
LENT_RIBS, LENT_VESSELS = 0.85, 0.55  # the shares of their contrast that they keep
TEXTURE = 1.8  # the limit on fine texture, over its usual strength
VESSEL = 0.028  # the most that one adds


@dataclass(frozen=True, eq=False)
class DrawnSide:
    """`chest` holds the outline that the side has in `healthy`, and `seen` the one that it has on the film."""

    view: View
    seen: Hemithorax
    chest: Hemithorax
    healthy: Pixels

    @cached_property
    def excess(self) -> Pixels:
        return self.chest.pixels - self.healthy

    @cached_property
    def illness(self) -> Pixels:
        """Weighs, from 0 to 1, where the side differs from its drawing by more than vessels do."""
        blurred = self.chest.blurred
        plain = smoothstep(2 * np.maximum(blurred(self.excess, 1.6) / HAZE, blurred(self.excess, 0.6) / STREAK) - 1)
        return smoothstep(1.5 * blurred(cv2.dilate(plain, disc(5 * self.chest.unit_px)), 2.2))

    def change(self, other: "DrawnSide", reach: Pixels, replaced: Pixels) -> Pixels:
        """What to add to the film. Within `reach`, haze is lifted, and the lung is also `replaced` by its drawing."""
        chest, view, film = self.chest, self.view, self.view.film
        unit_px = chest.unit_px * view.frame.width * film.width / VIEW_PX

        def on_film(layer: Pixels) -> Pixels:
            return view.on_film(chest.turned(layer), film.shape)

        # Where the drawing keeps an edge, such as a rib's, the film's own sharper one takes its place.
        own, drawn = (each - chest.blurred(each, FINE) for each in (chest.pixels, self.healthy))
        share = chest.blurred(own * drawn, 0.6) / (chest.blurred(own * own, 0.6) + 2e-6)
        kept = smoothstep((share - 0.25) / 0.4)
        coarse = self.healthy - kept * own * np.clip(share, 0, 1)
        fine = film.pixels - blur(film.pixels, FINE * unit_px)
        # The film's finest texture stays too, no bolder than in most of the lung: without it, lung looks smeared.
        usual = float(np.percentile(self._fineness[self.seen.lung], 25))
        limit = view.span * usual * TEXTURE
        texture = limit * np.tanh(fine / limit)
        drawing = on_film(coarse) + on_film(self._markings(other, reach * replaced) + self._missing_texture(usual))
        lung = view.low + view.span * drawing + texture + on_film(kept) * (fine - texture)
        inner = smoothstep(chest.depth / 3)
        haze = np.clip(blur_within(self.excess, inner, 3 * chest.unit_px), 0, None) * inner
        haze += (1 - inner) * chest.blurred(self.excess, 0.4).clip(min=0)
        # Nothing is replaced beside the wall, or where the drawing is the film.
        replaced = replaced * smoothstep(chest.from_wall / WALL)
        replaced = replaced * smoothstep(6 * chest.blurred(np.abs(self.excess), 1) / HAZE)
        return on_film(reach * replaced) * (lung - film.pixels) - view.span * on_film(reach * (1 - replaced) * haze)

    def _markings(self, other: "DrawnSide", replaced: Pixels) -> Pixels:
        """Vessels, and ribs too where the drawing has none. A film always gets the same ones."""
        chest, inner = self.chest, self.chest.depth > 2
        ribs = (self.healthy - blur_within(self.healthy, inner, SHADING * chest.unit_px)) * inner
        bold = blur_within(np.abs(ribs - chest.blurred(ribs, 1.5)), chest.depth > 3, 3 * chest.unit_px)
        usual = float(np.percentile(bold[inner], 75)) + 1e-5 if inner.any() else 1.0
        lack = np.maximum(smoothstep(1.7 - 1.2 * bold / usual), 0.6 * smoothstep(2 - chest.depth / 5))
        lack = lack * smoothstep(1.5 * chest.blurred(self.excess, 2) / HIDING)
        vessels = VESSEL * np.tanh(vessels_in(chest, np.random.default_rng(int(chest.mirrored))))
        in_lung = smoothstep(chest.depth / 1.5 + 0.2) * smoothstep(chest.from_wall / WALL - 0.2)
        borrowed, filled = lent(self._lender, other._lender, ribs, lack * replaced * in_lung)
        # Vessels are faint behind the heart, and where the film is black.
        grown = np.maximum(in_lung * np.sqrt(1 - lack**2 * filled.clip(0, 1)), 0.3 * chest.heart)
        grown = grown * (0.55 + 0.45 * smoothstep(chest.blurred(self.healthy, 2) / 0.3 - 0.3))
        return resize(grown, vessels.shape) * vessels + resize(LENT_RIBS * lack * in_lung, vessels.shape) * borrowed

    def _missing_texture(self, usual: float) -> Pixels:
        """Makes up the fine texture that a dense shadow has flattened."""
        unit_px = SCALE * self.chest.unit_px
        noise = blur(np.random.default_rng(0).standard_normal(self._sharp.shape, np.float32), 0.14 * unit_px)
        noise -= blur(noise, FINE * unit_px)
        missing = np.sqrt(np.clip(usual**2 - self._fineness**2, 0, None)) * smoothstep(self.chest.depth)
        return 0.7 * resize(missing, noise.shape) * noise / np.abs(noise).mean()

    @cached_property
    def _sharp(self) -> Pixels:
        view = self.view
        sharp = crop(view.film.pixels, view.frame, (SCALE * VIEW_PX,) * 2, cv2.BORDER_REPLICATE)
        return self.chest.turned((sharp - view.low) / view.span)

    @cached_property
    def _fineness(self) -> Pixels:
        """The local strength of the film's fine texture."""
        fine = np.abs(self._sharp - blur(self._sharp, FINE * SCALE * self.chest.unit_px))
        return 1e-4 + self.chest.blurred(resize(fine, self.healthy.shape), 1.5)

    @cached_property
    def _lender(self) -> Lender:
        chest, view, sharp = self.chest, self.view, self._sharp
        shadowed = smoothstep(2 * chest.blurred(self.excess, 1.2) / UNFIT_TO_LEND - 1)
        near_metal = smoothstep(5 * chest.blurred(chest.turned(view.metal), 0.7))
        clear = smoothstep(self.seen.depth - 2) * (1 - shadowed) * (1 - near_metal)
        # Its ribs are lent whole, and its vessels in part, except where it is mottled.
        return Lender(chest, sharp - resize((1 - LENT_VESSELS * (1 - self.illness)) * self.excess, sharp.shape), clear)
