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
from tools.counterfactual.editors.base import with_bases
from tools.counterfactual.editors.heart import _uncovered
from tools.counterfactual.shadows.heart import pull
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
LEAST_SHARE = 0.05  # of a side's lung: a region that covers less of it has only strayed over the midline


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


VEIL = 0.5


def _tasks(view: _View, request: EditRequest) -> Iterator[tuple[PatientSide, Brief, Mask]]:
    finding = FINDINGS.get(request.finding or "")
    shadow: Shadow = finding.shadow if finding and finding.shadow else "airspace"
    region = crop(request.region(view.shape), view.frame, VIEW) > 0.5
    healed = view.anatomy
    if request.mask is None and request.finding == "effusion":
        healed = with_bases(healed, [box.into(view.frame) for box in request.boxes], depth_px(region) > -12)
    if request.mask is None and shadow == "heart":
        _, new_heart = pull(healed, request.strength * min(SMALL_CTR - healed.ctr.ratio, -0.08))
        healed, region = _uncovered(healed, new_heart)
    for side in SIDES:
        chest = Hemithorax.of(view.chest, healed, side)
        edge_px = float(np.flatnonzero(chest.heart.any(0)).min(initial=VIEW_PX // 2 - 20))
        own = chest.turned(region) & (chest.columns < VIEW_PX / 2)
        if (own & chest.lung).sum() < LEAST_SHARE * min(region.sum(), chest.lung.sum()) or not own.any():
            continue
        in_chest = (chest.from_wall > -1.5) & (chest.columns < 128) & (chest.rows > chest.bounds_px.y0)
        in_chest &= chest.rows < chest.bounds_px.y1 + 20
        blind = VEIL * blur(own & in_chest, 3) * (shadow != "air")
        shadows = MINGLED if shadow in MINGLED else (shadow,)
        brief = Brief(chest.pixels, blur(own, 2), blind, edge_px, chest.lung, shadows, chest.mirrored, MURK)
        in_lung = smoothstep(1.2 + np.maximum(chest.depth, view.side(side).depth) / 4)
        yield side, brief, request.strength * in_lung * chest.turned(faded(region, healed))
