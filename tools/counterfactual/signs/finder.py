"""Looks for a finding's signs in its boxes."""

from collections.abc import Sequence

import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs import fluid, opacity
from tools.counterfactual.signs.pleural_edge import SideView
from tools.counterfactual.signs.tracing import outlines_of
from tools.film.filters import blur
from tools.film.geometry import WHOLE_FILM, Box, PatientSide, Pixels
from tools.findings.bundled import FINDINGS, MINGLED
from tools.findings.signs import Sign, Signs
from tools.findings.vocabulary import finding_of, name_of, vocabulary
from tools.models.anatomy import Anatomy
from tools.models.bundled.close_up import shadow_in
from tools.models.bundled.wires import devices_on
from tools.models.edit import EditRequest
from tools.reporting.wording import ctr_words
from tools.text.prose import in_places
from tools.vision.study import Study

MOST_BOXES = 3
CLEAREST = 20  # the percentile of the lungs' greys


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
        return sum((_pleural_edges(study, side, places) for side in dict(places)), Signs())
    if known is None or known.shadow not in MINGLED:
        return Signs(missing=(f"I can't measure a sign of {name_of(finding)} on a film.",))
    excess, signs = _excess(study, tuple(box for _, box in places)), Signs()
    for side, box in places:
        chest = Hemithorax.of(study.film.working, anatomy, side)
        surface = fluid.surface_in(chest, chest.turned_box(box)) if known.free_fluid else None
        if surface and surface.is_fluid:
            signs += Signs((fluid.fluid_sign(chest, surface, side),))
            continue
        if known.free_fluid:
            signs += Signs(missing=(f"I can't trace a meniscus on the {side}.",))
        signs += _opacity(chest, anatomy, side, box, excess)
    return signs


def place_to_show(study: Study, finding: str, boxes: Sequence[Box], signs: Signs) -> Box | None:
    """The one place to compare with the other side. None for the heart, and for what has no place."""
    if not boxes or not finding_of(finding).sided:
        return None
    anatomy = study.bundled_anatomy()
    places = [box for _, box in places_of(anatomy, boxes)]
    if not signs.found:
        return places[0]
    marked = signs.found[0].box
    # An edge is seen best with what lies on both sides of it.
    return marked.hull(max(places, key=marked.grown(0.01, 0.01).overlap))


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
    film, anatomy = study.film, study.bundled_anatomy()
    chest_width, signs = (Box.around(anatomy.lungs) or WHOLE_FILM).width, []
    for lump in filter(None, (shadow_in(film.pixels, box, chest_width) for _, box in places)):
        outline = np.array(outlines_of(lump.inside)[0]) * (lump.frame.width, lump.frame.height)
        outline = (outline + np.array([lump.frame.x0, lump.frame.y0])).clip(0, 1).round(4)
        apart = np.linalg.norm((outline[:, None] - outline) * (film.width, film.height), axis=2)
        first, second = (tuple(outline[end].tolist()) for end in np.unravel_index(apart.argmax(), apart.shape))
        if film.spacing_mm:
            across_mm = np.subtract(first, second) * (film.width, film.height) * film.spacing_mm[::-1]
            size = f"about {np.linalg.norm(across_mm):.0f} mm"
        else:
            size = f"about {apart.max() / film.width / chest_width:.0%} of the chest's width"
        words = f"A rounded shadow stands out in {in_places([anatomy.place_of(lump.box)])}, {size} across."
        signs.append(Sign("Outline", words, outlines=(tuple(map(tuple, outline.tolist())),), lines=((first, second),)))
    return Signs(tuple(signs), () if signs else ("I can't find the edge of a rounded shadow there.",))


def side_view(study: Study, side: PatientSide) -> SideView:
    """The finder of wires takes a bold pleural line for one, so it is heeded only on a film with a device."""
    anatomy, has_device = study.bundled_anatomy(), any(device.call != "absent" for device in study.devices())
    return SideView.of(study.film, anatomy, side, devices_on(study.film, anatomy) if has_device else None)


def _pleural_edges(study: Study, side: PatientSide, places: list[tuple[PatientSide, Box]]) -> Signs:
    view = side_view(study, side)
    edges = view.edges_in([box for own_side, box in places if own_side == side])
    if not edges:
        return Signs(missing=(f"I can't trace the {side} lung's edge, so look for a thin white line in the box.",))
    words = (
        f"A thin line runs inside the {side} chest wall, where the lung's edge would be. Check for vessels beyond it."
    )
    return Signs((Sign("Pleural edge?", words, tuple(map(view.on_film, edges))),))


def _excess(study: Study, boxes: tuple[Box, ...]) -> Pixels:
    """How much whiter the film is than the restorer expects of healthy lung.

    It is never told of fluid, for which it draws a deeper base: any diaphragm would be whiter than that.
    """
    film = study.film.working
    excess = film - study.edit("restore", EditRequest("remove", "infiltration", boxes, 0.04)).film.working
    # What is as dark as this patient's clearest lung is no shadow, whatever the restorer expects.
    shading = blur(film, 0.012 * max(film.shape))
    return np.minimum(excess, shading - np.percentile(shading[study.bundled_anatomy().lungs], CLEAREST))


def _opacity(chest: Hemithorax, anatomy: Anatomy, side: PatientSide, box: Box, excess: Pixels) -> Signs:
    dense = opacity.opacity_in(chest, chest.turned(excess), chest.turned_box(box))
    extent = Box.around(chest.turned(dense))
    if extent is None:
        return Signs(missing=(f"No shadow on the {side} stands out enough for me to outline it.",))
    words = f"The outlined part of {in_places([anatomy.place_of(extent)])} is whiter than lung should be there."
    shadow = Sign("Opacity", words, outlines=outlines_of(chest.turned(dense)))
    return Signs((shadow, *opacity.lost_borders(chest, dense, side)))
