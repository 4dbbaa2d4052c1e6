"""Whether a removed finding has left the pixels. docs/benchmarks/edits.md says how the limits were set."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tools.counterfactual.pixel_measures import Chest
from tools.counterfactual.signs.finder import places_of, side_view
from tools.counterfactual.signs.pleural_edge import FAINT, SideView
from tools.film.filters import blur_within, depth_px
from tools.film.geometry import SIDES, WHOLE_FILM, Box, crop
from tools.findings.bundled import MINGLED
from tools.findings.vocabulary import finding_of
from tools.models.anatomy import CTR_LIMIT
from tools.models.bundled.close_up import SharpShadow, shadow_in
from tools.models.edit import EditRequest
from tools.vision.study import Study

LEAST_NARROWING = 0.03  # of the cardiothoracic ratio
PLAIN_LUMP = 0.78  # the close-up restorer's sureness
MOST_OF_LUMP = 0.5  # of its layer, and of its contrast with what lies around it
LEAST_LIFT = 0.08  # of the film's range of greys
# Whiteness runs from 0 for this patient's clearest lung to 1 for their heart.
WHITEST_PLACE, WHITEST_LUNG = 0.6, 0.45
STILL_SEEN = 0.47  # the classifier's scaled score, where 0.5 is a call
Scope = Literal["place", "lung", "both lungs"]  # where an opacity must have cleared


@dataclass(frozen=True)
class Remains:
    gone: bool | None  # None for a finding that has no sign to measure
    words: str = ""  # a clause, unless it has gone: "the lump's outline is still there"
    spread: bool = False  # what is left lies beyond the place that was edited


def remains_of(original: Study, edited: Study, request: EditRequest, scope: Scope = "place") -> Remains:
    finding = finding_of(request.finding or "")
    if finding.of_heart:
        return _heart(original, edited)
    if finding.pleural_air:
        return _pleural_edge(original, edited, request)
    if finding.focal and (lumps := _lumps(original, edited, request)):
        return lumps
    if finding.focal or finding.shadow in MINGLED:
        left = _opacity(original, edited, request, scope)
        return _unless_still_seen(original, edited, finding.id) if left.gone and scope != "place" else left
    return Remains(None, "the classifier still sees it")


def _unless_still_seen(original: Study, edited: Study, finding: str) -> Remains:
    """Brightness can't tell a band or mottle that is left from ribs and vessels, and the classifier can."""
    score = edited.classify(original.backend_ids["classify"]).findings.get(finding)
    if score and score.scaled > STILL_SEEN:
        return Remains(False, "the shadow is fainter, but the classifier still sees some of it")
    return Remains(True)


def _heart(original: Study, edited: Study) -> Remains:
    before, after = original.bundled_anatomy().ctr, edited.bundled_anatomy().ctr
    if not (before and after):
        return Remains(False, "the heart can't be measured afterwards")
    if round(after.ratio, 2) > CTR_LIMIT or before.ratio - after.ratio < LEAST_NARROWING:
        return Remains(False, f"the cardiothoracic ratio only falls from {before.ratio:.2f} to {after.ratio:.2f}")
    return Remains(True)


def _pleural_edge(original: Study, edited: Study, request: EditRequest) -> Remains:
    anatomy, chances = original.bundled_anatomy(), []
    for side in dict(places_of(anatomy, request.boxes)):
        before = side_view(original, side)
        if (edge := before.edge) is not None:
            after = replace(SideView.of(edited.film, anatomy, side), devices=before.devices)
            chances.append(after.chance_along(edge) if after.edge is None else 1.0)
    if not chances:
        return Remains(False, "I can't trace the lung's edge, and so can't tell that it has gone")
    return Remains(True) if max(chances) < FAINT else Remains(False, "the lung's edge is still there")


def _lumps(original: Study, edited: Study, request: EditRequest) -> Remains | None:
    """None where no box holds a lump with a plain edge."""
    width = (Box.around(original.bundled_anatomy().lungs) or WHOLE_FILM).width
    found = (shadow_in(original.film.pixels, box, width) for box in request.boxes)
    lumps = [lump for lump in found if lump and lump.sureness >= PLAIN_LUMP]
    for lump in lumps:
        again = shadow_in(edited.film.pixels, lump.box, width)
        same = again and lump.box.contains(again.box.centre)
        layer = again.layer[again.inside].mean() / lump.layer[lump.inside].mean() if again and same else 0
        before, after = (_contrast(study, lump) for study in (original, edited))
        if layer > MOST_OF_LUMP or after > MOST_OF_LUMP * max(before, float(lump.layer[lump.inside].mean())):
            return Remains(False, "the shadow's outline is still there")
    return Remains(True) if lumps else None


def _contrast(study: Study, lump: SharpShadow) -> float:
    view, depth = crop(study.film.pixels, lump.frame, lump.inside.shape), depth_px(lump.inside)
    depth = depth / depth.max()
    ring = (depth < -0.15) & (depth > -0.7)
    return float(view[depth > 0.25].mean() - view[ring].mean()) if ring.any() else 0.0


def _opacity(original: Study, edited: Study, request: EditRequest, scope: Scope) -> Remains:
    chest, after, anatomy = Chest.of(original), edited.film.working, edited.bundled_anatomy()
    inner = chest.depth(anatomy.lungs) > 2
    lift, region = chest.blurred(chest.pixels - after, 1.2) / chest.span, inner & request.region(after.shape)
    if not (region.any() and anatomy.heart.any() and lift[region].max() > 0):
        return Remains(False, "no shadow was lifted from the lung")
    place = region & (lift > 0.4 * lift[region].max())
    if lift[place].mean() < LEAST_LIFT:
        return Remains(False, "the shadow is only a little fainter")
    shading = blur_within(after, inner, 1.5 * chest.unit_px)
    clearest = float(np.percentile(shading[inner], 20))
    whiteness = (shading - clearest) / max(float(np.median(after[anatomy.heart])) - clearest, 1e-3)
    if whiteness[place].mean() > WHITEST_PLACE:
        return Remains(False, "the place is still whiter than lung")
    lungs = [
        inner & anatomy.lung(side) for side in SIDES if scope == "both lungs" or (region & anatomy.lung(side)).any()
    ]
    if scope != "place" and np.percentile(whiteness[np.any(lungs, axis=0)], 75) > WHITEST_LUNG:
        return Remains(False, "shadowing is left in the lung around it", spread=True)
    return Remains(True)
