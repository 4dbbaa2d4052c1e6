"""Takes a finding out of a film by adding the layer that the restorer finds for it."""

from dataclasses import dataclass

import cv2
import numpy as np

from tools.counterfactual.cavity import faded
from tools.counterfactual.editors.lung_base import with_bases
from tools.counterfactual.editors.restore.close_up import without_shadows
from tools.counterfactual.editors.restore.conditioning import brief_for, reach
from tools.counterfactual.editors.restore.upsampling import laid_over
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.errors import InputError
from tools.film.filters import depth_px
from tools.film.geometry import SIDES, Box, Mask, PatientSide, Pixels, crop
from tools.findings.bundled import FINDINGS, MINGLED, Shadow
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.networks.restorer import VIEW, VIEW_PX, Restorer, chest_frame, levels_of
from tools.models.study_protocol import StudiedFilm
from tools.models.weights import load_weights

LEAST_SHARE = 0.05  # of the region: a side that holds less has only been strayed onto


class Restore:
    name = "restorer"
    abilities = Abilities(removes=lambda finding: finding.shadow in (*MINGLED, "lump") or finding.pleural_air)

    def __init__(self) -> None:
        self._network = load_weights(Restorer(), "restorer")

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, seen = study.film, study.bundled_anatomy()
        if not (seen.right_lung.any() and seen.left_lung.any()):
            raise InputError("Both lungs must be outlined before a finding can be removed, and here they can't be.")
        finding = FINDINGS.get(request.finding or "")
        shadow = finding.shadow if finding and finding.shadow else "airspace"
        healed, region = seen, request.region(seen.lungs.shape)
        if finding and finding.free_fluid and request.mask is None:
            healed = with_bases(seen, request.boxes, depth_px(region) > -0.03 * len(region))
        view = _View.of(film.working, seen, healed, region)
        right, left = (self._side_layer(view, side, shadow) for side in SIDES)
        layer = (right + left) * view.span * crop(faded(region, healed), view.frame, VIEW)
        change = laid_over(film, seen, healed, view.frame, layer, devices_on(film, seen))
        if shadow == "collapse" and request.mask is None:  # a plate is too sharp for this view, and stays as a line
            cleared = film.with_pixels(np.clip(film.pixels + change, 0, 1))
            change = without_shadows(cleared, seen, request.boxes, devices_on(film, seen), bands=True) - film.pixels
        return Edit.of_change(film, request.strength * change, self.name)

    def _side_layer(self, view: "_View", side: PatientSide, shadow: Shadow) -> Pixels:
        chest, seen = (Hemithorax.of(view.chest, anatomy, side) for anatomy in (view.healed, view.seen))
        suspect = chest.turned(view.region) & (chest.columns < VIEW_PX / 2)
        if (suspect & chest.lung).sum() <= LEAST_SHARE * min(view.region.sum(), chest.lung.sum()):
            return np.zeros(VIEW, np.float32)
        layer = self._network.layer(brief_for(chest, suspect, shadow))
        if shadow == "air":  # putting lung back darkens nothing, so any opacity beside the air stays
            layer -= np.minimum(chest.blurred(layer, 2), 0)
        return chest.turned(layer * reach(chest, seen.lung, shadow))


@dataclass(frozen=True, eq=False)
class _View:
    """The chest at the restorer's size and in its range of greys."""

    frame: Box
    span: float
    chest: Pixels
    seen: Anatomy
    healed: Anatomy
    region: Mask

    @classmethod
    def of(cls, pixels: Pixels, seen: Anatomy, healed: Anatomy, region: Mask) -> "_View":
        frame = chest_frame(seen)

        def cut(mask: Mask) -> Mask:
            return crop(mask, frame, VIEW) > 0.5

        def organs(anatomy: Anatomy) -> Anatomy:
            return Anatomy(cut(anatomy.right_lung), cut(anatomy.left_lung), cut(anatomy.heart), anatomy.backend)

        chest = crop(pixels, frame, VIEW, cv2.BORDER_REPLICATE)
        low, span = levels_of(chest)
        return cls(frame, span, (chest - low) / span, organs(seen), organs(healed), cut(region))
