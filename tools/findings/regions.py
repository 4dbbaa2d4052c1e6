"""Reads anatomical regions from free text."""

import re

from tools.film.geometry import SIDES
from tools.findings.places import side_in, zone_in
from tools.findings.spelling import normalise

_CENTRAL = {"heart": r"heart|cardiac", "mediastinum": r"mediastin\w+"}
_PAIRED = {"costophrenic angle": r"costophrenic|cp angles?", "hilum": r"hil(?:um|a|ar|us)", "apex": r"apex|apices"}


def read_regions(text: str) -> list[str]:
    """The names, as `Anatomy.regions` has them, of the regions that the text mentions."""
    text = normalise(text)
    paired = [name for name, pattern in _PAIRED.items() if re.search(rf"\b(?:{pattern})\b", text)]
    if not paired and (part := re.search(r"\b(zone|base|lobe)s?\b", text)):
        zone, kind = zone_in(text), "lobe" if part[1] == "lobe" else "zone"
        paired = [f"{name} {kind}" for name in ([zone] if zone else ["upper", "middle", "lower"])]
    if not paired and re.search(r"\blungs?\b", text):
        paired = ["lung"]
    named_side = side_in(text)
    sides = [side for side in SIDES if named_side in (side, None, "bilateral")]
    central = [name for name, pattern in _CENTRAL.items() if re.search(rf"\b(?:{pattern})\b", text)]
    return [f"{side} {name}" for name in paired for side in sides] + central
