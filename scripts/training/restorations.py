"""An endless supply of the restorer's examples: a side made ill, and the same side as it really was."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from torch.utils.data import IterableDataset

from scripts.training import devices
from scripts.training.hemithoraces import ReadFilm
from scripts.training.sickening import Donors, Random, Side, sickened
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, Pixels, resize
from tools.findings.vocabulary import MINGLED, Shadow
from tools.models.anatomy import Anatomy
from tools.models.networks.restorer import DENSITY_HIDDEN, SHADOWS, SIDE_PX, VIEW, VIEW_PX, Brief, levels_of

MOST_MURK, LEAST_DONOR_LOGIT = -2.0, -1.0  # the classifier's logits, for a healthy side and for an ill one
LARGE_CTR = 0.56
CHANCES: dict[Shadow, float] = {
    "fluid": 0.27,
    "airspace": 0.19,
    "collapse": 0.14,
    "lump": 0.13,
    "air": 0.12,
    "heart": 0.15,
}
DONATED: dict[Shadow, tuple[str, ...]] = {
    "fluid": ("effusion",),
    "airspace": ("infiltration", "pneumonia", "consolidation", "edema"),
    "collapse": ("atelectasis",),
    "lump": ("mass", "nodule"),
}


def side_of(film: ReadFilm, side: int, data: Path, boxed_as: Sequence[str] = ()) -> Side:
    pixels, (right, left, heart) = film.pixels(data), film.organs()
    low, span = levels_of(pixels)
    chest = Hemithorax.of((pixels - low) / span, Anatomy(right, left, heart, ""), SIDES[side])
    boxes = (chest.turned_box(box.into(film.frame)) for name, box in film.film.boxes if name in boxed_as)
    return Side(chest, tuple(box for box in boxes if box.centre[0] < 0.5))


def donors_among(films: Sequence[ReadFilm], data: Path) -> Donors:
    donors: Donors = {"heart": []}
    for film, side in ((film, side) for film in films for side in (0, 1)):
        if film.ctr > LARGE_CTR and "cardiomegaly" in film.film.findings:
            donors["heart"].append(side_of(film, side, data))
        for shadow, names in DONATED.items():
            if reported := film.film.findings.intersection(names):
                donor = side_of(film, side, data, names)
                if donor.boxes or (
                    shadow != "lump" and max(film.logit(side, n) for n in reported) > LEAST_DONOR_LOGIT
                ):
                    donors.setdefault(shadow, []).append(donor)
    return donors


def example(side: Side, donors: Donors, rng: Random) -> tuple[Pixels, Pixels]:
    """The healthy side followed by a brief's images, and the brief's facts."""
    chest, shadows = side.chest, [SHADOWS[rng.choice(len(SHADOWS), p=[CHANCES[name] for name in SHADOWS])]]
    if shadows[0] in MINGLED:
        shadows += [name for name in MINGLED if rng.random() < 0.3]
    seen, healthy = sickened(side, shadows if rng.random() < 0.96 else [], donors, rng), chest.pixels
    suspect = _suspect(seen - healthy, chest.unit_px, rng)
    if rng.random() < 0.4:  # the other side is often ill too
        donor = donors["fluid"][rng.integers(len(donors["fluid"]))].chest.pixels
        seen = seen + smoothstep((chest.columns - SIDE_PX) / 12) * (donor[:, ::-1] - seen)
    if rng.random() < 0.45:
        metal = _devices(side, rng)
        seen, healthy = devices.planted(seen, metal), devices.planted(healthy, metal)
    if shadows[0] in MINGLED:
        shadows += [name for name in MINGLED if rng.random() < 0.15]
    brief = Brief(
        seen,
        suspect,
        _hidden(side, suspect, rng),
        chest.lung,
        side.heart_edge_px + rng.normal(0, 1.5),
        shadows,
        chest.mirrored,
    )
    return np.concatenate([healthy[None, :, :SIDE_PX], brief.images]).astype(np.float16), brief.facts


def _suspect(change: Pixels, unit_px: float, rng: Random) -> Mask:
    """A locator's box is loose, and may miss the faint edge of a finding."""
    if rng.random() < 0.25:
        return np.ones(VIEW, np.float32)
    size = blur(np.abs(change), 2)
    box = Box.around(size > max(rng.uniform(0.1, 0.5) * float(size.max()), 0.005)) or Box(0.1, 0.3, 0.4, 0.7)
    corners = np.array(list(box)) + np.array([-1, -1, 1, 1]) * (rng.exponential(4, 4) - 0.5) * unit_px / VIEW_PX
    return blur(Box(*corners).clipped().mask(VIEW), 2)


def _hidden(side: Side, suspect: Mask, rng: Random) -> Mask:
    chest, draw = side.chest, rng.random()
    if draw > 0.55:
        in_chest = (chest.from_wall > rng.uniform(-3, 0)) & (chest.columns < rng.uniform(115, 140))
        in_chest &= (chest.rows > chest.bounds_px.y0) & (chest.rows < rng.uniform(0.85, 1) * VIEW_PX)
        return DENSITY_HIDDEN * blur((suspect > 0.5) & in_chest, rng.uniform(2, 5))
    if draw < 0.07:  # the whole base
        top_px = chest.dome_px - rng.uniform(3, 22) * chest.unit_px
        hole = (chest.rows > top_px) & (chest.rows < top_px + rng.uniform(70, 130)) & (chest.from_wall > -2)
        return blur(hole & (chest.columns < rng.uniform(105, 135)), 2)
    if draw < 0.18:
        size = rng.uniform(5, 28)
        place = (Box.around(suspect > 0.5) or WHOLE_FILM).centre
        at = (place[0] * VIEW_PX, place[1] * VIEW_PX) if suspect.mean() < 0.2 else side.point(rng)
        return smoothstep(depth_px(side.box(at, size, size * rng.uniform(0.6, 1.5)).clipped().mask(VIEW)) / 5)
    return np.zeros(VIEW, np.float32)


def _devices(side: Side, rng: Random) -> Pixels:
    metal = np.zeros(VIEW, np.float32)
    for _ in range(rng.integers(1, 4)):
        at = np.array(side.point(rng, rng.choice([0, 0.5]), -6)) / VIEW_PX
        drawn = devices.electrode(at, rng) if rng.random() < 0.4 else devices.wire(at, rng, rng.random() < 0.3)
        metal = np.maximum(metal, resize(drawn, VIEW) * rng.uniform(0.7, 1.3))
    return np.clip(metal, 0, 0.95)


class Restorations(IterableDataset[tuple[Pixels, Pixels]]):
    def __init__(self, films: Sequence[ReadFilm], data: Path, seed: int) -> None:
        self._healthy = [side_of(film, side, data) for film in films for side in (0, 1) if film.murk(side) < MOST_MURK]
        self._donors, self._seed = donors_among(films, data), seed

    def __iter__(self) -> Iterator[tuple[Pixels, Pixels]]:
        cv2.setNumThreads(0)  # this runs in a worker, beside the training
        rng = np.random.default_rng(self._seed)
        while True:
            yield example(self._healthy[rng.integers(len(self._healthy))], self._donors, rng)
