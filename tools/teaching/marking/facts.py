"""A case's key, measured against the anatomy of its film."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from tools.cases.case import Case
from tools.cases.key import KeyBox, Sighting
from tools.cases.library import CaseLibrary
from tools.cases.outlines import anatomy_of
from tools.errors import ModelError
from tools.film.film import Film
from tools.film.filters import depth_px
from tools.film.geometry import SIDES, Box, Mask
from tools.findings.observation import ZONES, Observation, Side, Size, Zone, joint_side
from tools.findings.vocabulary import finding_of
from tools.models.anatomy import Anatomy
from tools.models.manager import Models
from tools.teaching.marking.lesions import Lesion, lesions_of, side_of, spans_both_sides
from tools.vision.observations import size_of

BORDER_WIDTH = 0.015  # of the film: how near a lung's edge counts as on it
LEAST_CONTACT = 0.0005  # of the film's area: less is a corner of the box, not a border
BEHIND_HEART_SHARE = 0.45
_measuring = ThreadPoolExecutor(2, "measuring")  # each holds a decoded film, and PyTorch keeps memory for each thread


@dataclass(frozen=True)
class LesionFacts:
    side: Side | None = None
    zones: tuple[Zone, ...] = ()
    size: Size | None = None
    across_mm: float | None = None  # the longer side of the largest box
    sites: int = 1
    borders: tuple[str, ...] = ()  # that the key's box reaches: heart border, diaphragm or chest wall
    behind_heart: bool = False
    opposite: tuple[str, ...] | None = None  # the findings keyed across from it; None where it has no opposite
    complete: bool = False  # the key lists all that is on the film, so nothing keyed means nothing there


@dataclass(frozen=True)
class CaseFacts:
    lesions: tuple[LesionFacts, ...]  # in the order of `lesions_of`
    shape: tuple[int, int] = (1, 1)
    spacing_mm: tuple[float, float] | None = None
    ctr: float | None = None
    regions: dict[str, Box] = field(default_factory=dict)  # by the names of `Anatomy.regions`

    def region_at(self, box: Box) -> str | None:
        """The most particular region that holds the box's centre. None if the lungs weren't found."""
        lungs = [self.regions[name] for side in SIDES if (name := f"{side} lung") in self.regions]
        x, y = box.centre
        around = [name for name, at in self.regions.items() if at.x0 <= x <= at.x1 and at.y0 <= y <= at.y1]
        for ending in ("hilum", "apex", "costophrenic angle", "heart", "zone", "mediastinum"):
            if region := next((name for name in around if name.endswith(ending)), None):
                return region
        if not lungs:
            return None
        return "below the diaphragm" if y > min(lung.y1 for lung in lungs) else "outside the lungs"

    def key(self, case: Case) -> list[Observation]:
        """What is accepted is uncertain: it is neither required nor wrong."""
        keyed = [
            Observation(name, "present", known.side, known.zones, boxes=lesion.boxes, source="key")
            for lesion, known in zip(lesions_of(case), self.lesions, strict=True)
            for name in lesion.names
        ]
        sighted = [
            Observation(each.id, "uncertain", _side_of_entry(each, None), source="key")
            for each in case.whole_key.of_kind("finding")
        ]
        return [*keyed, *sighted, *(Observation(finding, "uncertain", source="key") for finding in case.unboxed)]


def facts_from_key(case: Case) -> CaseFacts:
    """Without the film: sides by the film's centre, and no zones."""
    return CaseFacts(tuple(LesionFacts(_side(lesion, None), sites=len(lesion.sites)) for lesion in lesions_of(case)))


def facts_of(case: Case, library: CaseLibrary, models: Models) -> CaseFacts:
    try:
        with _turn_at(case.id):
            return _measured(case, library, models)
    except ModelError:
        film = library.film(case)
        return replace(facts_from_key(case), shape=film.shape, spacing_mm=film.spacing_mm)


@lru_cache(maxsize=2048)
def _turn_at(_case_id: str) -> threading.Lock:
    """When a class opens a case together, one measures it and the rest wait."""
    return threading.Lock()


@lru_cache(maxsize=2048)  # a class reads the same cases, and an entry is a few kilobytes
def _measured(case: Case, library: CaseLibrary, models: Models) -> CaseFacts:
    def work() -> CaseFacts:
        film = library.film(case)
        return measure(case, film, anatomy_of(case, film, library, models))

    return _measuring.submit(work).result()


def measure(case: Case, film: Film, anatomy: Anatomy) -> CaseFacts:
    lesions = tuple(_measure_lesion(lesion, case, film, anatomy) for lesion in lesions_of(case))
    regions = {name: box for name, mask in anatomy.regions.items() if (box := Box.around(mask))}
    return CaseFacts(lesions, film.shape, film.spacing_mm, anatomy.ctr.ratio if anatomy.ctr else None, regions)


def _measure_lesion(lesion: Lesion, case: Case, film: Film, anatomy: Anatomy) -> LesionFacts:
    if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
        return LesionFacts(_side(lesion, None), sites=len(lesion.sites))
    if not _sided(lesion):
        return LesionFacts()
    side, largest = _side(lesion, anatomy), max(lesion.boxes, key=lambda box: box.area)
    inside = largest.mask(anatomy.heart.shape)
    single = len(lesion.sites) == 1
    borders = [name for name, edge in _borders(anatomy).items() if (edge & inside).mean() > LEAST_CONTACT]
    across_mm = None
    if film.spacing_mm:
        row_mm, column_mm = film.spacing_mm
        across_mm = max(largest.width * film.width * column_mm, largest.height * film.height * row_mm)
    opposite = None
    if side in SIDES:
        mirrored = Box(2 * anatomy.midline - largest.x1, largest.y0, 2 * anatomy.midline - largest.x0, largest.y1)
        others = [(entry.finding, entry.box) for entry in case.key if entry.box not in lesion.boxes]
        others += [(each.id, each.box) for each in case.whole_key.of_kind("finding") if each.id in case.accepted]
        opposite = tuple(name for name, box in others if finding_of(name).sided and box.overlap(mirrored))
    return LesionFacts(
        side=side,
        zones=tuple(zone for zone in ZONES if any(zone in anatomy.zones_of(box) for box in lesion.boxes)),
        size=size_of(lesion.boxes, anatomy),
        across_mm=across_mm,
        sites=len(lesion.sites),
        borders=tuple(borders) if single else (),
        behind_heart=single and bool(anatomy.heart[inside].mean() > BEHIND_HEART_SHARE),
        opposite=opposite,
        complete=case.fully_keyed,
    )


def _sided(lesion: Lesion) -> bool:
    return any(finding_of(name).sided for name in lesion.names)


def _side(lesion: Lesion, anatomy: Anatomy | None) -> Side | None:
    if not _sided(lesion):
        return None
    return joint_side(_side_of_entry(entry, anatomy) for entry in lesion.entries)


def _side_of_entry(entry: KeyBox | Sighting, anatomy: Anatomy | None) -> Side | None:
    if entry.side or spans_both_sides(entry.box):
        return entry.side or "bilateral"
    return anatomy.side_of(entry.box) if anatomy else side_of(entry.box)


def _borders(anatomy: Anatomy) -> dict[str, Mask]:
    """The stretches of each lung's edge that lie against the heart, the diaphragm and the ribs."""
    step = max(1, round(BORDER_WIDTH * max(anatomy.heart.shape)))
    near_heart = depth_px(anatomy.heart) > -step
    lungs, right, left = anatomy.lungs, anatomy.right_lung, anatomy.left_lung
    floor, wall = lungs.copy(), np.zeros_like(lungs)
    floor[:-step] &= ~lungs[step:]
    floor &= Box(0, anatomy.frame.centre[1] + 0.1 * anatomy.frame.height, 1, 1).mask(lungs.shape)
    wall[:, step:] |= right[:, step:] & ~right[:, :-step]
    wall[:, :-step] |= left[:, :-step] & ~left[:, step:]
    return {
        "heart border": lungs & near_heart,
        "diaphragm": floor & ~near_heart,
        "chest wall": wall & ~near_heart,
    }
