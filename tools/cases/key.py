"""The right answer to a case: what is on its film, where, and on whose word."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import cv2
import numpy as np
from pydantic import BeforeValidator, PlainSerializer, TypeAdapter

from tools.film.geometry import Box, Mask, PatientSide, Point
from tools.findings.vocabulary import finding_id, name_of

Labeller = Literal["radiologist", "model", "educator", "simulator"]
SightingKind = Literal["finding", "device", "variant"]
# A box as it is stored: its four corners in a list.
ListedBox = Annotated[
    Box, BeforeValidator(lambda box: Box(*box) if isinstance(box, list) else box), PlainSerializer(Box.as_list)
]
GRID = (256, 256)  # on which shapes are compared
LEAST_OVERLAP = 0.3  # of a learner's box, for it to be on a thing


@dataclass(frozen=True)
class KeyBox:
    """One site of a finding that the learner must find."""

    finding: str
    box: ListedBox
    polygon: tuple[Point, ...] = ()  # its true shape, where the box misrepresents it
    name: str = ""  # in plain words, with its place: "a band of atelectasis at the left base"
    side: PatientSide | None = None  # as its reader gave it, which outranks the box's position
    by: Labeller | None = None  # None where only the case's credit says

    @classmethod
    def from_json(cls, entry: Mapping[str, Any]) -> "KeyBox":
        checked = {"finding": finding_id(entry["finding"]), "box": Box.parse(entry["box"])}
        return _KEY_BOX.validate_python({**entry, **checked})

    def as_json(self) -> dict[str, Any]:
        return _KEY_BOX.dump_python(self, mode="json", exclude_defaults=True)

    @property
    def words(self) -> str:
        return self.name or name_of(self.finding)

    def accepted(self) -> "Sighting":
        return Sighting("finding", self.finding, self.box, self.polygon, self.name, self.side, self.by)


@dataclass(frozen=True)
class Sighting:
    """Something else that is on the film. To report it is never wrong, and to leave it out costs nothing."""

    kind: SightingKind
    id: str  # a finding's id in the vocabulary, or "other"; a device's kind; or a variant's, such as nipple_shadow
    box: ListedBox
    polygon: tuple[Point, ...] = ()
    name: str = ""
    side: PatientSide | None = None
    by: Labeller | None = None

    def as_json(self) -> dict[str, Any]:
        return _SIGHTING.dump_python(self, mode="json", exclude_defaults=True)

    @property
    def words(self) -> str:
        return self.name or name_of(self.id)

    def required(self) -> KeyBox:
        return KeyBox(finding_id(self.id), self.box, self.polygon, self.name, self.side, self.by)


_KEY_BOX, _SIGHTING = TypeAdapter(KeyBox), TypeAdapter(Sighting)
UNLISTED = "other"  # the id of a sighting that has only its name


@dataclass(frozen=True)
class Key:
    required: tuple[KeyBox, ...]
    sightings: tuple[Sighting, ...] = ()
    unboxed: tuple[str, ...] = ()  # findings that someone reported, and nobody placed
    complete: bool = False  # it lists all that is on the film. Of a partial key, what is left out is unknown

    def of_kind(self, kind: SightingKind) -> tuple[Sighting, ...]:
        return tuple(each for each in self.sightings if each.kind == kind)

    @property
    def accepted(self) -> tuple[str, ...]:
        """The findings that are neither required nor wrong. One may also be required at another site."""
        placed = (each.id for each in self.of_kind("finding") if each.id != UNLISTED)
        return tuple(dict.fromkeys((*placed, *self.unboxed)))

    def at(self, box: Box) -> list[KeyBox | Sighting]:
        """What a learner's box is on, the best fit first. A tube's box is mostly other things, so it must fit."""
        drawn = box.mask(GRID)
        fits = []
        things: tuple[KeyBox | Sighting, ...] = (*self.required, *self.sightings)
        for thing in things:
            shape = shape_of(thing.box, thing.polygon)
            shared = (drawn & shape).sum()
            fit = shared / max((drawn | shape).sum(), 1)
            sprawls = isinstance(thing, Sighting) and thing.kind != "finding" and not thing.polygon
            if fit >= LEAST_OVERLAP / 2 or (shared >= LEAST_OVERLAP * drawn.sum() > 0 and not sprawls):
                fits.append((fit, thing))
        return [thing for _, thing in sorted(fits, key=lambda pair: -pair[0])]


def shape_of(box: Box, polygon: Iterable[Point], grid: tuple[int, int] = GRID) -> Mask:
    """The polygon, if there is one, and otherwise the box."""
    corners = np.array(list(polygon))
    if len(corners) < 3:
        return box.mask(grid)
    mask = np.zeros(grid, np.uint8)
    cv2.fillPoly(mask, [np.round(corners * grid[::-1]).astype(np.int32)], (1,))
    return mask > 0


def polygon_around(mask: Mask) -> tuple[Point, ...]:
    """The outline of a mask's largest piece."""
    pieces, _ = cv2.findContours((mask > 0.5).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not pieces:
        return ()
    outline = cv2.approxPolyDP(max(pieces, key=cv2.contourArea), 0.004 * max(mask.shape), True)[:, 0]
    return tuple((x, y) for x, y in np.round((outline + 0.5) / mask.shape[::-1], 3).tolist())
