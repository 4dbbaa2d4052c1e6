"""Points at a finished case's findings: each with its sign drawn, beside the same place on the other side."""

from dataclasses import dataclass

from tools.cases.case import Case
from tools.cases.key import KeyBox
from tools.cases.simulated import draw
from tools.counterfactual.signs.finder import signs_of
from tools.counterfactual.signs.other_side import BothSides, both_sides
from tools.film.geometry import Pixels
from tools.findings.signs import Sign
from tools.findings.vocabulary import finding_of
from tools.services import Services
from tools.teaching.marking.lesions import Lesion, lesions_of
from tools.text.prose import listed
from tools.vision.study import Study


@dataclass(frozen=True, eq=False)
class CloseUp:
    signs: tuple[Sign, ...]  # the simulator's own, or traced from the pixels
    picture: Pixels | None  # None for what has no other side
    caption: str


def close_ups(services: Services, case: Case) -> list[CloseUp]:
    """In the order of `lesions_of`. It takes about a second."""
    study = Study(services.cases.film(case), services.models)
    return [_close_up(services, study, case, lesion) for lesion in lesions_of(case)]


def _close_up(services: Services, study: Study, case: Case, lesion: Lesion) -> CloseUp:
    site = max(lesion.entries, key=lambda entry: entry.box.area)
    if case.recipe:
        base = services.cases.film(services.cases.get(case.recipe.base))
        signs = draw(case.recipe, base, services.models).signs
    else:
        # Only what lies on the key is shown, as a tracing can stray.
        traced = signs_of(study, site.finding, list(dict.fromkeys(lesion.boxes))).found
        signs = tuple(sign for sign in traced if lesion.is_heart or _touches(sign, lesion))
    x0, y0, x1, y1 = site.box
    keyed = Sign("Key", "", outlines=(site.polygon or ((x0, y0), (x1, y0), (x1, y1), (x0, y1)),))
    sides = both_sides(study, site.box, signs or (keyed,)) if finding_of(site.finding).sided else None
    return CloseUp(signs, sides.picture, _caption(case, site, sides)) if sides else CloseUp(signs, None, "")


def _touches(sign: Sign, lesion: Lesion) -> bool:
    return any(box.grown(0.02, 0.02).contains(sign.box.centre) for box in lesion.boxes)


def _caption(case: Case, site: KeyBox, sides: BothSides) -> str:
    other = "left" if sides.side == "right" else "right"
    opening = f"The {sides.side} side enlarged, beside the same place on the {other}, mirrored."
    findings = (*(entry.accepted() for entry in case.key), *case.whole_key.of_kind("finding"))
    across = [
        each.words
        for each in findings
        if each.box != site.box and each.box.overlap(sides.other_frame) > each.box.overlap(sides.frame)
    ]
    if across:
        return f"{opening} That is no guide to normal, as it shows {listed(list(dict.fromkeys(across)))}."
    if case.fully_keyed:
        return f"{opening} The key places no finding there, so compare the two."
    return f"{opening} The key doesn't say whether that side is normal, so judge it for yourself."
