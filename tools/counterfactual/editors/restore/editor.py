"""Takes a finding out of a film by drawing that part of the lung again."""

import numpy as np

from tools.counterfactual.editors.lung_base import with_base, with_smaller_heart
from tools.counterfactual.editors.restore.close_up import without_shadows
from tools.counterfactual.editors.restore.devices import around_devices
from tools.counterfactual.editors.restore.redrawing import DrawnSide
from tools.counterfactual.editors.restore.view import View
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import depth_px, opened, smoothstep
from tools.film.geometry import SIDES, Mask, PatientSide, Pixels
from tools.findings.bundled import FINDINGS, MINGLED, Finding
from tools.models.anatomy import Anatomy
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.networks.restorer import UNIT_PX, VIEW_PX
from tools.models.study_protocol import StudiedFilm

LEAST_SHARE = 0.05  # of the region: a side that holds less has only been strayed onto
FEATHER = 8  # hundredths of the chest's width, over which an edit fades out


class Restore:
    name = "restorer"
    abilities = Abilities(removes=lambda finding: finding.shadow in (*MINGLED, "lump") or finding.pleural_air)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
            raise InputError("Both lungs must be outlined before a finding can be removed, and here they can't be.")
        view = View.of(film, anatomy)
        region = view.cut(request.region(anatomy.lungs.shape)) > 0.5
        finding = FINDINGS.get(request.finding or "") if request.mask is None else None  # a sham moves no border
        right, left = (_change(view, side, region, finding) for side in SIDES)
        change = around_devices(film, anatomy, right + left)
        if finding and finding.shadow == "collapse":  # the restorer can take a plate for a rib, and keep it
            cleared = film.with_pixels(np.clip(film.pixels + change, 0, 1))
            change += without_shadows(cleared, study, request.boxes, bands=True) - cleared.pixels
        return Edit.of_change(film, request.strength * change, self.name)


def beside_smaller_heart(film: Film, anatomy: Anatomy, step: float) -> Pixels:
    """The change that draws the heart's left border in by `step` hundredths of the chest's width."""
    view = View.of(film, anatomy)
    seen = view.side("left")
    chest = with_smaller_heart(seen, view.side("right"), step * UNIT_PX)
    bared = depth_px(opened(chest.lung & ~seen.lung, 1)) > -UNIT_PX
    return around_devices(film, anatomy, _redrawn(view, "left", chest, bared, clear=seen.depth > 1, whole=True))


def _change(view: View, side: PatientSide, region: Mask, finding: Finding | None) -> Pixels:
    seen = view.side(side)
    chest, suspect = _cleared(seen, view.opposite(side), region, finding)
    is_air = finding is not None and finding.pleural_air  # which is no whiter than its drawing
    behind_heart = seen.mirrored and (chest is not seen or (finding is not None and finding.shadow == "collapse"))
    return _redrawn(view, side, chest, suspect, behind_heart=behind_heart, whole=is_air)


def _redrawn(
    view: View,
    side: PatientSide,
    chest: Hemithorax,
    suspect: Mask,
    *,
    behind_heart: bool = False,
    clear: Mask | None = None,
    whole: bool = False,
) -> Pixels:
    """Unless the `whole` of what is suspect is to be replaced, lung that looks healthy keeps its own markings."""
    if not suspect.any():
        return np.zeros_like(view.film.pixels)
    beyond, other = -chest.blurred(depth_px(suspect), 2) / UNIT_PX, view.opposite(side)
    drawn = DrawnSide(view, view.side(side), chest, view.healthy(chest, beyond < FEATHER + 2, behind_heart, clear))
    opposite = DrawnSide(view, other, other, view.healthy(other, np.ones_like(suspect), behind_heart=False))
    reach = smoothstep(1 - beyond / FEATHER) * smoothstep((VIEW_PX / 2 - chest.columns) / (4 * UNIT_PX))
    return drawn.change(opposite, reach, np.maximum(drawn.illness, whole))


def _cleared(seen: Hemithorax, other: Hemithorax, region: Mask, finding: Finding | None) -> tuple[Hemithorax, Mask]:
    """The outline that the side is to have, and what is to be drawn."""
    suspect = seen.turned(region) & (seen.columns < VIEW_PX / 2)
    if (suspect & (seen.depth > -4)).sum() <= LEAST_SHARE * min(region.sum(), seen.lung.sum()):
        return seen, np.zeros_like(suspect)
    if not (finding and finding.shadow in MINGLED and suspect[int(seen.dome_px - 4 * UNIT_PX) :].any()):
        return seen, suspect
    chest = with_base(seen, other, always=finding.free_fluid)
    if chest is seen:
        return seen, suspect
    return chest, suspect | (chest.rows > min(seen.dome_px, chest.dome_px) - 8 * UNIT_PX)  # no dome is drawn by halves
