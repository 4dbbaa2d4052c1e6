"""More of a finding that a film has already. It illustrates the finding, and is no evidence for it."""

from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.counterfactual.regions import own_boxes
from tools.counterfactual.signs.finder import signs_of
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_of, one_shadow
from tools.vision.study import Study

LUMP_GROWTH, PATCH_GROWTH = 0.25, 0.1  # of its size, on each side


def drawn_as(finding: str) -> str | None:
    """Names the finding to add. None where there is no way to draw more of it."""
    if finding in ADDITIONS or finding_of(finding).of_heart:
        return finding
    return "consolidation" if one_shadow(finding, "consolidation") else None


def place_for_more(study: Study, finding: str) -> tuple[Box, ...]:
    """Where it is now, and a little further."""
    known, anatomy = finding_of(finding), study.bundled_anatomy()
    if known.of_heart or not ADDITIONS[drawn_as(finding) or ""].sides:
        return ()
    box = anatomy.split_by_side(own_boxes(study, finding)[0])[0]
    lung = Box.around(anatomy.lung(anatomy.side_of(box) or "right")) or box
    if known.pleural_air:
        return (lung,)
    box = next((sign.box for sign in signs_of(study, finding, (box,)).found), box)
    if known.free_fluid:
        return (Box(lung.x0, max(box.y0 - 0.3 * lung.height, lung.y0), lung.x1, lung.y1),)
    growth = LUMP_GROWTH if known.focal else PATCH_GROWTH
    return (box.grown(growth * box.width + 0.01, growth * box.height + 0.01).clipped(),)
