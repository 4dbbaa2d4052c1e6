"""Takes a finding out of a film by adding the layer that the restorer finds for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from tools.counterfactual.cavity import faded
from tools.counterfactual.editors.overlaying import laid_over
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur, coordinates, depth_px, smoothstep
from tools.film.geometry import SIDES, Box, Mask, PatientSide, Pixels, crop
from tools.findings.vocabulary import FINDINGS, MINGLED, Shadow
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.models.networks.restorer import SIDE_PX, VIEW_PX, Brief, Restorer, chest_frame, levels_of
from tools.models.studied import StudiedFilm
from tools.models.weights import load_weights

VIEW = (VIEW_PX, VIEW_PX)
NOISES = (8.0, 1.2, 0.3, 0.08)
MURK = -3.5
SMALL_CTR = 0.40
RIGHT_SHARE = 0.28
LEAST_SHARE = 0.02  # of a side's lung: a region that covers less of it has only strayed over the midline


class Restore:
    name = "restorer"

    def __init__(self) -> None:
        self._network = load_weights(Restorer(), "restorer")
        self._drawn: WeakKeyDictionary[Film, dict[tuple[object, ...], Pixels]] = WeakKeyDictionary()

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        view = _View.of(study.film, study.bundled_anatomy())
        layer, drawn = np.zeros(VIEW, np.float32), self._drawn.setdefault(study.film, {})
        for side, brief, weight in _tasks(view, request):
            key = (side, request.seed, brief.images.tobytes().__hash__(), brief.facts.tobytes())
            if key not in drawn:
                drawn[key] = self._network.healthy(brief, NOISES, request.seed)
            change = np.zeros(VIEW, np.float32)
            change[:, :SIDE_PX] = drawn[key] - brief.chest[:, :SIDE_PX]
            layer += view.side(side).turned(change * weight * _OWN_SIDE)
        change = laid_over(study.film, study.bundled_anatomy(), view.frame, layer * view.span)
        return Edit.of_change(study.film, change, self.name)


_OWN_SIDE = smoothstep((SIDE_PX - np.arange(VIEW_PX)) / (2 * SIDE_PX - VIEW_PX))


@dataclass(frozen=True, eq=False)
class _View:
    frame: Box
    chest: Pixels
    span: float
    anatomy: Anatomy  # at the view's size
    shape: tuple[int, ...]  # of the film's working copy

    @classmethod
    def of(cls, film: Film, anatomy: Anatomy) -> "_View":
        if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
            raise InputError("Both lungs must be outlined before a finding can be removed, and here they can't be.")
        frame = chest_frame(anatomy)
        pixels = crop(film.working, frame, VIEW, cv2.BORDER_REPLICATE)
        low, span = levels_of(pixels)
        right, left, heart = (crop(m, frame, VIEW) > 0.5 for m in (anatomy.right_lung, anatomy.left_lung, anatomy.heart))
        return cls(frame, (pixels - low) / span, span, Anatomy(right, left, heart, anatomy.backend), film.working.shape)

    def side(self, side: PatientSide) -> Hemithorax:
        return Hemithorax.of(self.chest, self.anatomy, side)


def _tasks(view: _View, request: EditRequest) -> Iterator[tuple[PatientSide, Brief, Mask]]:
    finding = FINDINGS.get(request.finding or "")
    shadow: Shadow = finding.shadow if finding and finding.shadow else "airspace"
    region = crop(request.region(view.shape), view.frame, VIEW) > 0.5
    for side in SIDES:
        chest = view.side(side)
        edge_px = float(np.flatnonzero(chest.heart.any(0)).min(initial=VIEW_PX // 2 - 20))
        own = chest.turned(region) & (chest.columns < VIEW_PX / 2)
        shadows = (shadow,) if shadow not in MINGLED else MINGLED
        brief = Brief(chest.pixels, blur(own, 2), np.zeros(VIEW, np.float32), edge_px, None, shadows, chest.mirrored, MURK)
        if shadow == "heart" and request.mask is None:
            ctr = view.anatomy.ctr
            if ctr is None:
                raise InputError("The heart can't be outlined on this film, so it can't be resized.")
            narrowing_px = request.strength * max(ctr.ratio - SMALL_CTR, 0.08) * 100 * chest.unit_px
            heart = Box.around(view.anatomy.heart)
            right_px = min(RIGHT_SHARE * narrowing_px, max(0, (0.5 - heart.x0) * VIEW_PX - 11 * chest.unit_px))
            step_px = narrowing_px - right_px if chest.mirrored else right_px
            if step_px < 1.5 * chest.unit_px:
                continue
            near = smoothstep(depth_px(chest.heart) / (8 * chest.unit_px) + 1.9)
            suspect = blur(Box.around(near > 0.8).mask(VIEW), 2)
            yield side, replace(brief, suspect=suspect, heart_edge_px=edge_px + step_px), near
        elif (own & (chest.air_depth > -12) & (chest.columns < 0.45 * VIEW_PX)).sum() > 0.15 * min(region.sum(), chest.lung.sum()):
            yield side, brief, request.strength * chest.turned(faded(region, view.anatomy))
