"""Which findings lie in a region of the chest, or in a box."""

from dataclasses import dataclass

import numpy as np

from tools.errors import InputError
from tools.film.geometry import SIDES, Box, Mask, resize
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.models.anatomy import Anatomy
from tools.text.prose import in_places
from tools.vision.reading import FilmReading
from tools.vision.study import Study

REACHES = 0.3  # the share of a box, or of a region if that is smaller, that the two must have in common
WARM = 0.5  # of a map's peak
IN_CHEST = 0.25  # the share of a user's box that must lie on lung, heart or mediastinum
REGIONS = ("lung", "apex", "base", "costophrenic angle", "hilum", "retrocardiac", "heart", "mediastinum", "pleura")
_PLURALS = {"lung": "lungs", "apex": "apices", "base": "bases", "costophrenic angle": "costophrenic angles"}
_CONTOURS = {"hilum": "the size and shape of the hila", "mediastinum": "the mediastinal contour"}


@dataclass(frozen=True)
class Place:
    """A region as a question names it."""

    region: str = "lung"
    side: str | None = None  # None for both
    zone: str | None = None

    def __post_init__(self) -> None:
        if self.region not in REGIONS:
            raise InputError(f"The regions are: {', '.join(REGIONS)}.")

    @property
    def names(self) -> list[str]:
        """As `Anatomy.regions` has them."""
        if self.region in ("heart", "retrocardiac", "mediastinum"):
            return ["mediastinum" if self.region == "mediastinum" else "heart"]
        part = {"base": "lower zone", "pleura": "lung"}.get(self.region, self.region)
        if part == "lung" and self.zone:
            part = f"{self.zone} zone"
        return [f"{side} {part}" for side in SIDES if self.side in (None, side)]

    @property
    def words(self) -> str:
        """Such as "at the left base"."""
        if self.region == "retrocardiac":
            return "behind the heart"
        if self.region in ("heart", "mediastinum") or (self.region == "lung" and self.zone):
            return f"in {in_places(self.names)}"
        preposition = "in" if self.region in ("lung", "pleura") else "at"
        if self.side:
            return f"{preposition} the {self.side} {self.region}"
        return f"{preposition} the {(_PLURALS | {'hilum': 'hila'}).get(self.region, self.region)}"

    @property
    def unread(self) -> str | None:
        """What a clinician means by this region that no model reads."""
        return _CONTOURS.get(self.region)

    @property
    def is_whole(self) -> bool:
        return self.region in ("lung", "pleura") and not (self.side or self.zone)

    def mask(self, anatomy: Anatomy) -> Mask:
        masks = [anatomy.regions[name] for name in self.names if name in anatomy.regions]
        return np.logical_or.reduce([np.zeros(anatomy.heart.shape, bool), *masks])

    def can_hold(self, finding: str) -> bool:
        organ = finding_of(finding).organ
        if self.region == "heart":
            return organ == "heart"
        if self.region in ("pleura", "costophrenic angle"):
            return organ == "pleura"
        if self.region in ("hilum", "mediastinum"):
            return organ == "lungs"
        return organ in ("lungs", "pleura") or (organ == "diaphragm" and self.region == "retrocardiac")


def findings_at(place: Place, reading: FilmReading, anatomy: Anatomy) -> tuple[list[Observation], list[Observation]]:
    """Those placed there; and those that may be there, as they have no place or lie at its twin on the other side."""
    there: list[Observation] = []
    doubtful: list[Observation] = []
    twin = Place(place.region, None, place.zone)
    for found in (observation for observation in reading.called if place.can_hold(observation.finding)):
        if place.is_whole or _reaches(found, place.mask(anatomy)):
            (there if found.side or not place.side else doubtful).append(found)
        elif found.state == "present" and (not found.boxes or _reaches(found, twin.mask(anatomy))):
            doubtful.append(found)
    return there, doubtful


def _reaches(found: Observation, region: Mask) -> bool:
    boxes = (box.mask(region.shape) for box in found.boxes)
    return any((box & region).sum() >= max(1, REACHES * min(box.sum(), region.sum())) for box in boxes)


def findings_in(box: Box, reading: FilmReading, study: Study) -> list[Observation]:
    def is_inside(found: Observation) -> bool:
        if finding_of(found.finding).of_heart:
            return any(own.contains(box.centre) for own in found.boxes)
        heat = study.locate(found.finding).heat
        return any(box.contains(own.centre) for own in found.boxes) or heat[box.mask(heat.shape)].max() >= WARM

    return [found for found in reading.called if found.boxes and is_inside(found)]


def where_is(box: Box, anatomy: Anatomy) -> tuple[bool, str]:
    """Whether a box lies on the chest's organs, and where, such as "in the left middle zone"."""
    inside = box.mask(anatomy.heart.shape)
    shares = {
        name: float(resize(mask, inside.shape)[inside].mean())
        for name, mask in (
            ("lungs", anatomy.lungs),
            ("heart", anatomy.heart),
            ("mediastinum", anatomy.regions["mediastinum"]),
        )
    }
    lungs = Box.around(anatomy.lungs) or anatomy.frame
    if sum(shares.values()) >= IN_CHEST or box.contains(lungs.centre):
        organ = max(shares, key=shares.__getitem__)
        return True, f"in {in_places([anatomy.place_of(box)])}" if organ == "lungs" else f"over the {organ}"
    x, y = box.centre
    if y < lungs.y0 + 0.1 * lungs.height:
        return False, "above the lungs, over the neck or shoulder"
    if lungs.x0 <= x <= lungs.x1 and y > lungs.y0 + 0.6 * lungs.height:
        return False, "below the lungs, over the diaphragm or abdomen"
    return False, "outside the lungs"
