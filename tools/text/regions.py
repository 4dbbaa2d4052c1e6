"""The one reader of anatomical regions in free text."""

import re
from typing import Literal

from tools.film.geometry import SIDES
from tools.findings.observation import ZONES
from tools.text.places import side_in, zone_in
from tools.text.spelling import any_of, normalise

Region = Literal[
    "lung", "apex", "base", "costophrenic angle", "hilum", "retrocardiac", "heart", "mediastinum", "pleura"
]

_BEHIND_THE_HEART = r"retro ?cardiac|(?:behind|through) (?:the |his |her )?(?:heart|cardiac \w+)"
_REGIONS: dict[Region, re.Pattern[str]] = {
    "apex": any_of(r"apex|apices|(?:bi)?apical|up top"),
    "base": any_of(r"bases?|(?:bi)?basal|(?:bi)?basilar"),
    "costophrenic angle": any_of(r"costo ?(?:ph|f)r\w+|costo ?diaphragmatic|angles?|cpas?|sulc(?:us|i)"),
    "hilum": any_of(r"(?:peri|para)?hil(?:um|a|ar|us)"),
    "retrocardiac": any_of(_BEHIND_THE_HEART),
    "heart": any_of(r"heart|cardiac"),
    "mediastinum": any_of(r"mediastin(?:um|al)"),
    "pleura": any_of(r"pleura|pleural (?:spaces?|cavit\w+)"),
    "lung": any_of(r"lungs?|zones?|midzones?|lobes?|hemithorax|parenchyma|[rl][uml][lz]|lingula"),
}
_IN_A_LUNG = {"apex", "base", "costophrenic angle", "hilum", "retrocardiac"}
_PAIRED: tuple[Region, ...] = ("costophrenic angle", "hilum", "apex")
_CENTRAL: dict[Region, str] = {"heart": "heart", "retrocardiac": "heart", "mediastinum": "mediastinum"}


def regions_in(text: str) -> tuple[Region, ...]:
    """The narrowest, in plain text: "the lung bases" are bases, and "behind the heart" isn't the heart."""
    text = re.sub(_BEHIND_THE_HEART, "retrocardiac", text)
    regions = [region for region, pattern in _REGIONS.items() if pattern.search(text)]
    return tuple(region for region in regions if region != "lung" or not _IN_A_LUNG.intersection(regions))


def read_regions(text: str) -> list[str]:
    """Those regions by the names of `Anatomy.regions`, whose outline of the heart holds what is behind it."""
    text = normalise(text)
    regions = regions_in(text)
    paired: list[str] = [region for region in _PAIRED if region in regions]
    if not paired and {"base", "lung"}.intersection(regions):
        zone, kind = zone_in(text), "lobe" if "lobe" in text else "zone"
        paired = [f"{name} {kind}" for name in ([zone] if zone else ZONES)] if zone or kind in text else ["lung"]
    sides = [side for side in SIDES if side_in(text) in (side, None, "bilateral")]
    central = dict.fromkeys(_CENTRAL[region] for region in regions if region in _CENTRAL)
    return [*(f"{side} {name}" for name in paired for side in sides), *central]
