"""An endless supply of the restorer's examples.

A paired one is a side that was made ill, with the same side as it really was. An unpaired one is a side that is ill.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from torch.utils.data import IterableDataset, get_worker_info

from scripts.training import devices
from scripts.training.hemithoraces import ReadFilm
from scripts.training.simulated_disease import Donors, Random, Side, sickened
from tools.counterfactual.editors.lung_base import with_base
from tools.counterfactual.editors.restore.conditioning import brief_for, reach
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import SIDES, Box, Mask, Pixels, resize
from tools.findings.bundled import MINGLED, Shadow
from tools.models.networks.restorer import SIDE_PX, VIEW, VIEW_PX, levels_of

MOST_MURK, LEAST_ILL_LOGIT = -2.0, -1.0  # the classifier's logits, for a healthy side and for an ill one
BEDSIDE_SHARE = 0.35  # of healthy sides. With fewer, the critic would take a bedside film for a sign of disease
USES = 3  # of a healthy side, one after another
CHANCES: dict[Shadow, float] = {"fluid": 0.34, "airspace": 0.24, "collapse": 0.17, "lump": 0.13, "air": 0.12}
LABELLED: dict[Shadow, tuple[str, ...]] = {
    "fluid": ("effusion",),
    "airspace": ("infiltration", "pneumonia", "consolidation", "edema"),
    "collapse": ("atelectasis",),
    "lump": ("mass", "nodule"),
    "air": ("pneumothorax",),
}
# An example's layers. The first is the healthy side where that is known, and otherwise the ill one.
AIM, BRIEF, REACH, METAL = slice(0, 1), slice(1, 7), slice(7, 8), slice(8, 9)
GREYS = 3  # this many of the first layers are images of the chest
Example = tuple[Pixels, Pixels]  # the layers, and the brief's facts


@dataclass(frozen=True, eq=False)
class Patient:
    side: Side
    with_base: Mask  # the lung, carried down to where its base would be without fluid


def side_of(film: ReadFilm, side: int, data: Path, boxed_as: Sequence[str] = ()) -> Side:
    pixels = film.pixels(data)
    low, span = levels_of(pixels)
    chest = Hemithorax.of((pixels - low) / span, film.anatomy(), SIDES[side])
    boxes = (chest.turned_box(box.into(film.frame)) for name, box in film.film.boxes if name in boxed_as)
    return Side(chest, tuple(box for box in boxes if box.centre[0] < 0.5))


def patients_among(films: Sequence[ReadFilm], data: Path) -> dict[Shadow, list[Patient]]:
    """Sides where a radiologist boxed a shadow, or where the classifier sees one that the report names."""
    patients: dict[Shadow, list[Patient]] = {shadow: [] for shadow in LABELLED}
    for film, side in ((film, side) for film in films for side in (0, 1)):
        for shadow, names in LABELLED.items():
            if reported := film.film.findings.intersection(names):
                ill = side_of(film, side, data, names)
                if ill.boxes or max(film.logit(side, name) for name in reported) > LEAST_ILL_LOGIT:
                    based = ill.chest.turned(with_base(film.anatomy(), SIDES[side], 0))
                    patients[shadow].append(Patient(ill, based))
    return patients


def paired(side: Side, donors: Donors, rng: Random) -> Example:
    chest, shadows = side.chest, [_some_shadow(rng)]
    if shadows[0] in MINGLED:
        shadows += [name for name in MINGLED if rng.random() < 0.3]
    seen = sickened(side, shadows if rng.random() < 0.96 else [], donors, rng)
    suspect = _around_change(seen - chest.pixels, chest.unit_px, rng)
    if rng.random() < 0.4:  # the other side is often ill too
        donor = donors["fluid"][rng.integers(len(donors["fluid"]))].chest.pixels
        seen = seen + smoothstep((chest.columns - SIDE_PX) / 12) * (donor[:, ::-1] - seen)
    # An ill lung's outline is a guess, above all at its base.
    doubt = rng.uniform(0, 1) * (0.6 + 1.6 * smoothstep((chest.rows - chest.hilum_px[1]) / 50))
    outline = chest.depth + doubt * chest.noise(14, rng) > 0
    return _example(side, replace(chest, pixels=seen, lung=outline), suspect, shadows[0], rng)


def unpaired(patient: Patient, shadow: Shadow, rng: Random) -> Example:
    side, chest = patient.side, patient.side.chest
    suspect, bounds = np.ones(VIEW, bool), chest.bounds_px
    if side.boxes and rng.random() < 0.7:
        margin = 0.02 + rng.exponential(0.04)
        suspect = np.any([box.grown(margin, margin).clipped().mask(VIEW) for box in side.boxes], axis=0)
    elif shadow in ("fluid", "collapse") and rng.random() < 0.6:
        suspect &= chest.rows > bounds.y0 + rng.uniform(0.1, 0.5) * bounds.height
    return _example(side, replace(chest, lung=patient.with_base) if shadow == "fluid" else chest, suspect, shadow, rng)


def _some_shadow(rng: Random) -> Shadow:
    return list(CHANCES)[rng.choice(len(CHANCES), p=list(CHANCES.values()))]


def _example(side: Side, ill: Hemithorax, suspect: Mask, shadow: Shadow, rng: Random) -> Example:
    metal = _devices(side, rng) if rng.random() < 0.4 else np.zeros(VIEW, np.float32)
    brief = brief_for(replace(ill, pixels=devices.planted(ill.pixels, metal)), suspect, shadow)
    allowed = reach(ill, side.chest.lung, shadow) * smoothstep(1 + depth_px(suspect) / (7 * ill.unit_px))
    near_metal = np.maximum(side.near_metal, smoothstep(blur(metal, 1.2) / 0.03))
    aim, allowed, near_metal = (
        layer[None, :, :SIDE_PX] for layer in (devices.planted(side.chest.pixels, metal), allowed, near_metal)
    )
    return np.concatenate([aim, brief.images, allowed, near_metal]).astype(np.float16), brief.facts


def _around_change(change: Pixels, unit_px: float, rng: Random) -> Mask:
    """A locator's box is loose, and may miss the faint edge of a finding."""
    if rng.random() < 0.25:
        return np.ones(VIEW, bool)
    size = blur(np.abs(change), 2)
    box = Box.around(size > max(rng.uniform(0.1, 0.5) * float(size.max()), 0.005)) or Box(0.1, 0.3, 0.4, 0.7)
    corners = np.array(list(box)) + np.array([-1, -1, 1, 1]) * (rng.exponential(4, 4) - 0.5) * unit_px / VIEW_PX
    return Box(*corners).clipped().mask(VIEW)


def _devices(side: Side, rng: Random) -> Pixels:
    metal = np.zeros(VIEW, np.float32)
    for _ in range(rng.integers(1, 4)):
        at = np.array(side.point(rng, rng.choice([0, 0.5]), -6)) / VIEW_PX
        drawn = devices.electrode(at, rng) if rng.random() < 0.4 else devices.wire(at, rng, rng.random() < 0.3)
        metal = np.maximum(metal, resize(drawn, VIEW) * rng.uniform(0.7, 1.3))
    return np.clip(metal, 0, 0.95)


class Restorations(IterableDataset[tuple[Pixels, Pixels, Pixels, Pixels]]):
    """Each item is a paired example followed by an unpaired one."""

    def __init__(self, films: Sequence[ReadFilm], data: Path, seed: int) -> None:
        self._bedside: list[Side] = []
        self._upright: list[Side] = []
        for film, side in ((film, side) for film in films for side in (0, 1) if film.murk(side) < MOST_MURK):
            (self._bedside if film.film.view == "AP" else self._upright).append(side_of(film, side, data))
        self._patients, self._seed = patients_among(films, data), seed
        # A lump can be lent only if it is known where it lies.
        self._donors: Donors = {
            shadow: [patient.side for patient in patients if patient.side.boxes or shadow != "lump"]
            for shadow, patients in self._patients.items()
        }

    def __iter__(self) -> Iterator[tuple[Pixels, Pixels, Pixels, Pixels]]:
        cv2.setNumThreads(0)  # this runs in a worker, beside the training
        worker = get_worker_info()
        rng = np.random.default_rng([self._seed, worker.id if worker else 0])
        while True:
            healthy = self._bedside if rng.random() < BEDSIDE_SHARE else self._upright
            # A copy, or what is worked out about each side would be kept until it filled the memory.
            side = Side(replace(healthy[rng.integers(len(healthy))].chest))
            for shadow in (_some_shadow(rng) for _ in range(USES)):
                ill = self._patients[shadow]
                yield *paired(side, self._donors, rng), *unpaired(ill[rng.integers(len(ill))], shadow, rng)
