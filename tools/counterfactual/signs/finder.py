"""Looks for a finding's signs in its boxes. It measures the pixels, and asks no classifier."""

from collections.abc import Sequence

import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs import fluid, opacity
from tools.counterfactual.signs.tracing import outlines_of
from tools.film.filters import blur
from tools.film.geometry import Box, PatientSide, Pixels
from tools.findings.signs import Sign, Signs
from tools.findings.vocabulary import FINDINGS, MINGLED, name_of, vocabulary
from tools.models.anatomy import Anatomy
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
    if known is None or not (known.shadow in MINGLED or known.focal):
        return Signs(missing=(f"I can't measure a sign of {name_of(finding)} on a film.",))
    places = places_of(anatomy, boxes)
    excess, signs = _excess(study, "mass" if known.focal else "infiltration", tuple(box for _, box in places)), Signs()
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


def _excess(study: Study, finding: str, boxes: tuple[Box, ...]) -> Pixels:
    """How much whiter the film is than the restorer expects of healthy lung.

    It is never told of fluid, for which it draws a deeper base: any diaphragm would be whiter than that.
    """
    film = study.film.working
    excess = film - study.edit("restore", EditRequest("remove", finding, boxes, 0.04)).film.working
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
