"""Looks for a finding's signs in its boxes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from tools.counterfactual.editors.restore.view import excess_on
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs import fluid, opacity
from tools.counterfactual.signs.pleural_edge import SideView
from tools.counterfactual.signs.tracing import outlines_of
from tools.film.geometry import WHOLE_FILM, Box, PatientSide
from tools.findings.bundled import FINDINGS, MINGLED
from tools.findings.signs import Curve, Sign, Signs
from tools.findings.vocabulary import finding_of, name_of, vocabulary
from tools.models.anatomy import Anatomy
from tools.models.bundled.close_up import SharpShadow, shadow_in
from tools.models.bundled.wires import devices_on
from tools.reporting.wording import ctr_words
from tools.text.prose import in_places
from tools.vision.study import Study

MOST_BOXES = 8
SAME_LUMP = 0.3  # two outlines that overlap more than this, as intersection over union, are one
APEX_DEPTH = 0.45  # of the lung's height: where to look for an edge that wasn't found


def signs_of(study: Study, finding: str, boxes: Sequence[Box]) -> Signs:
    """With no boxes, it looks through both lungs. An educator's kind of a finding has that finding's signs."""
    known = next((FINDINGS[each] for each in vocabulary().lineage(finding) if each in FINDINGS), None)
    anatomy = study.bundled_anatomy()
    if known and known.of_heart:
        return _heart(study)
    if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
        return Signs(missing=("I can't outline both lungs, so I can't look for its signs.",))
    places = places_of(anatomy, boxes)
    if known and known.focal:
        return _lumps(study, places)
    if known and known.pleural_air:
        return sum((_pleural_edge(study, side) for side in dict(places)), Signs())
    if known is None or known.shadow not in MINGLED:
        return Signs(missing=(f"I can't measure a sign of {name_of(finding)} on a film.",))
    if not known.free_fluid:
        return _opacities(study, places)
    chests = {side: Hemithorax.of(study.film.working, anatomy, side) for side, _ in places}
    traced = ((side, fluid.surface_in(chests[side], chests[side].turned_box(box))) for side, box in places[::-1])
    surfaces = {side: surface for side, surface in traced if surface and surface.is_fluid}
    missing = tuple(f"I can't trace a meniscus on the {side}." for side in chests if side not in surfaces)
    hazy = [(side, box) for side, box in places if side not in surfaces]
    return Signs(fluid.fluid_signs(chests, surfaces), missing) + _opacities(study, hazy, of_fluid=True)


def place_to_show(study: Study, finding: str, boxes: Sequence[Box], signs: Signs) -> Box | None:
    """What to enlarge. None for the heart, and for what has no place."""
    if not boxes or not finding_of(finding).sided:
        return None
    anatomy = study.bundled_anatomy()
    places = places_of(anatomy, boxes)
    if signs.found:
        marked = reduce(Box.hull, (sign.box for sign in signs.found))
        if finding_of(finding).pleural_air:
            return marked.grown(0.02, 0.02)
        # An edge is seen best with what lies on both sides of it.
        return marked.hull(max((box for _, box in places), key=marked.grown(0.01, 0.01).overlap))
    side, box = places[0]
    if finding_of(finding).pleural_air and (lung := Box.around(anatomy.lung(side))):  # air rises
        return replace(lung, y1=lung.y0 + APEX_DEPTH * lung.height)
    return box


def places_of(anatomy: Anatomy, boxes: Sequence[Box]) -> list[tuple[PatientSide, Box]]:
    """Each box on one side. With none, the two lungs."""
    lungs = (Box.around(anatomy.right_lung), Box.around(anatomy.left_lung))
    parts = [part for box in boxes[:MOST_BOXES] or filter(None, lungs) for part in anatomy.split_by_side(box)]
    return [("right" if part.centre[0] < anatomy.midline else "left", part) for part in parts]


def _heart(study: Study) -> Signs:
    ctr = study.anatomy().ctr
    words = ctr_words(ctr, study.quality().projection)
    if ctr is None:
        return Signs(missing=(words,))
    return Signs((Sign(f"CTR {ctr.ratio:.2f}", words, lines=(ctr.heart, ctr.chest)),))


def _lumps(study: Study, places: list[tuple[PatientSide, Box]]) -> Signs:
    """One sign for them all, with the largest measured."""
    film, anatomy = study.film, study.bundled_anatomy()
    chest_width, lumps = (Box.around(anatomy.lungs) or WHOLE_FILM).width, list[SharpShadow]()
    for lump in filter(None, (shadow_in(film.pixels, box, chest_width) for _, box in places)):
        if all(lump.box.iou(other.box) < SAME_LUMP for other in lumps):
            lumps.append(lump)
    if not lumps:
        return Signs(missing=("I can't find the edge of a rounded shadow there.",))
    outlines, largest = [_outline(lump) for lump in lumps], max(lumps, key=lambda lump: lump.box.area)
    points = np.array(_outline(largest))
    apart = np.linalg.norm((points[:, None] - points) * (film.width, film.height), axis=2)
    first, second = (tuple(points[end].tolist()) for end in np.unravel_index(apart.argmax(), apart.shape))
    if film.spacing_mm:
        across_mm = np.subtract(first, second) * (film.width, film.height) * film.spacing_mm[::-1]
        size = f"about {np.linalg.norm(across_mm):.0f} mm across"
    else:
        size = f"about {apart.max() / film.width / chest_width:.0%} of the chest's width across"
    where = in_places(anatomy.place_of(lump.box) for lump in lumps)
    words = f"A rounded shadow stands out in {where}, {size}."
    if len(lumps) > 1:
        words = f"I have outlined {len(lumps)} rounded shadows, in {where}, and the largest is {size}."
    return Signs((Sign("Outline", words, outlines=tuple(outlines), lines=((first, second),)),))


def _outline(lump: SharpShadow) -> Curve:
    points = np.array(outlines_of(lump.inside)[0]) * (lump.frame.width, lump.frame.height)
    return tuple(map(tuple, (points + np.array([lump.frame.x0, lump.frame.y0])).clip(0, 1).round(4).tolist()))


def side_view(study: Study, side: PatientSide) -> SideView:
    """The finder of wires takes a bold pleural line for one, so it is heeded only on a film with a device."""
    anatomy, has_device = study.bundled_anatomy(), any(device.call != "absent" for device in study.devices())
    return SideView.of(study.film, anatomy, side, devices_on(study.film, anatomy) if has_device else None)


def _pleural_edge(study: Study, side: PatientSide) -> Signs:
    """It is looked for all round the lung, as the locator's box often lies on a drain."""
    view = side_view(study, side)
    if view.edge is None:
        return Signs(
            missing=(f"I can't trace the {side} lung's edge. Look for a thin white line, first at the apex.",)
        )
    words = (
        f"A thin line runs inside the {side} chest wall, where the lung's edge would be. Check for vessels beyond it."
    )
    return Signs((Sign("Pleural edge?", words, (view.on_film(view.edge),)),))


def _opacities(study: Study, places: list[tuple[PatientSide, Box]], of_fluid: bool = False) -> Signs:
    """One sign for all the lung that is whiter than the restorer draws it, and then the borders that it hides."""
    film, anatomy = study.film, study.bundled_anatomy()
    shadows, borders, missing = np.zeros(film.working.shape, bool), [], []
    for side in dict(places):
        chest = Hemithorax.of(film.working, anatomy, side)
        excess = chest.turned(excess_on(film, anatomy, side, of_fluid))
        parts = [opacity.opacity_in(chest, excess, chest.turned_box(box)) for own, box in places if own == side]
        dense = np.any(parts, axis=0)
        shadows |= chest.turned(dense)
        borders += opacity.lost_borders(chest, dense, side)
        if not dense.any():
            missing.append(f"No shadow on the {side} stands out enough for me to outline it.")
    if not (outlines := outlines_of(shadows)):
        return Signs(missing=tuple(missing))
    where = in_places(anatomy.place_of(Sign("", "", outlines=(outline,)).box) for outline in outlines)
    words = f"The outlined part of {where} is whiter than lung should be there."
    return Signs((Sign("Opacity", words, outlines=outlines), *borders), tuple(missing))
