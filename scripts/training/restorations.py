"""An endless supply of the restorer's examples: a side made ill, and the same side as it really was."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.utils.data import IterableDataset, get_worker_info

from scripts.training import devices
from scripts.training.hemithoraces import VIEW, ReadFilm
from scripts.training.sickening import Donors, Random, Side, sickened
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, Pixels, resize
from tools.findings.vocabulary import FINDINGS, MINGLED, Shadow
from tools.models.anatomy import Anatomy
from tools.models.networks.restorer import SHADOWS, SIDE_PX, VIEW_PX, Brief, levels_of

# The classifier's logits. A side is healthy below the first if its report is normal, and below the second if not.
MOST_MURK, MOST_MURK_IF_REPORTED = -1.0, -2.0
LEAST_DONOR_LOGIT = -1.0
LARGE_CTR = 0.56
OUTLINED = 0.5  # the share of examples that come with the lung's outline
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


def is_healthy(film: ReadFilm, side: int) -> bool:
    of_lungs = any(name not in FINDINGS or not FINDINGS[name].of_heart for name in film.film.findings)
    return film.murk(side) < (MOST_MURK_IF_REPORTED if of_lungs else MOST_MURK)


def side_of(film: ReadFilm, side: int, data: Path, boxed_as: Sequence[str] = ()) -> Side:
    pixels, (right, left, heart) = film.pixels(data), film.organs()
    low, span = levels_of(pixels)
    chest = Hemithorax.of((pixels - low) / span, Anatomy(right, left, heart, ""), SIDES[side])
    boxes = (chest.turned_box(box.into(film.frame)) for name, box in film.film.boxes if name in boxed_as)
    return Side(chest, film.murk(side), tuple(box for box in boxes if box.centre[0] < 0.5))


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
        _blind(side, suspect, rng),
        side.heart_edge_px + rng.normal(0, 1.5),
        chest.lung if rng.random() < OUTLINED else None,
        shadows,
        chest.mirrored,
        side.murk + rng.normal(0, 0.25),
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


def _blind(side: Side, suspect: Mask, rng: Random) -> Mask:
    chest, draw = side.chest, rng.random()
    if draw > 0.55:  # with its density unseen, a real shadow is much like a drawn one
        in_chest = (chest.from_wall > rng.uniform(-3, 0)) & (chest.columns < rng.uniform(115, 140))
        in_chest &= (chest.rows > chest.bounds_px.y0) & (chest.rows < rng.uniform(0.85, 1) * VIEW_PX)
        return 0.5 * blur((suspect > 0.5) & in_chest, rng.uniform(2, 5))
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
    """Each worker keeps its own share of the healthy sides, so that each is taken apart once."""

    def __init__(self, films: Sequence[ReadFilm], data: Path, seed: int) -> None:
        self.healthy = [(film, side) for film in films for side in (0, 1) if is_healthy(film, side)]
        self.donors, self._data, self._seed = donors_among(films, data), data, seed

    def __iter__(self) -> Iterator[tuple[Pixels, Pixels]]:
        worker = get_worker_info()
        number, count = (worker.id, worker.num_workers) if worker else (0, 1)
        cv2.setNumThreads(0)
        torch.set_num_threads(1)
        rng, share = np.random.default_rng([self._seed, number]), self.healthy[number::count]
        sides: dict[int, Side] = {}
        while True:
            row = int(rng.integers(len(share)))
            if row not in sides:
                sides[row] = side_of(*share[row], self._data)
            yield example(sides[row], self.donors, rng)
