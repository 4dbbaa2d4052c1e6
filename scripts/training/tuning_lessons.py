"""What the small encoder is fine-tuned on: real chests, and the same chests with a finding or its mimic drawn in.

Each lesson's `grid` holds the chest itself, in 8 bits, as the features change with every step.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast, get_args

import numpy as np

from scripts.training import readings
from scripts.training.faint_shadows import Shadow, with_shadow
from scripts.training.features import plain_chest
from scripts.training.gross_simulation import Disease, simulate
from scripts.training.labels import LABELS
from scripts.training.lessons import AIR, HALVES, box_maps, real_lessons, up_to
from scripts.training.model_labels import model_labels
from scripts.training.sets import Listed
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import SIDES, Pixels, crop
from tools.findings.bundled import BOXED
from tools.models.bundled.classifier.features import chest_view, organ_masks
from tools.models.fitting.heads import Lesson

DRAWN: dict[Disease | Shadow, int] = {
    "rim": 450,
    "pneumothorax": 260,
    "hydropneumothorax": 70,
    "fold": 130,
    "lucent": 80,
    "lump": 420,
    "patch": 220,
    "band": 220,
    "blunting": 120,
}
DRAWN_CHANCE = 0.85
REAL_AIR_CHANCE = 2  # added for a real pneumothorax, of which there are only about 120
NORMAL_CHANCE = 0.55  # half of the films are normal, and most drawn findings stand on one


def tuning_lessons(data: Path, runs: Path) -> tuple[list[Lesson], list[Lesson]]:
    """Those that the encoder may learn from, and the validation films, which only the heads may."""
    parts: dict[str, list[Lesson]] = {"train": [], "validation": []}
    hosts = []
    for film, lesson in real_lessons(data, runs):
        chest = readings.kept(runs / "chests", film, partial(_chest, film, runs))
        lesson = replace(up_to(len(LABELS), lesson), grid=chest)
        chance = lesson.chance * (1 if lesson.targets.any() or film.source != "nih" else NORMAL_CHANCE)
        parts[film.part].append(replace(lesson, chance=chance + REAL_AIR_CHANCE * (lesson.targets[AIR] > 0.5)))
        if film.part == "train" and _can_host(film, lesson, runs):
            hosts.append((film, lesson))
    return parts["train"] + list(_drawn_lessons(hosts, runs)), parts["validation"]


def _chest(film: Listed, runs: Path) -> Pixels:
    return to_8bit(plain_chest(film, runs))


def _can_host(film: Listed, lesson: Lesson, runs: Path) -> bool:
    seen = model_labels().get(film.key)
    plain = seen is None or (seen.gross is False and not seen.has("chest_drain"))
    return plain and lesson.targets[AIR] == 0 and readings.anatomy(film, runs).ctr is not None


def _drawn_lessons(hosts: Sequence[tuple[Listed, Lesson]], runs: Path) -> Iterator[Lesson]:
    for kind, count in DRAWN.items():
        # A faint shadow would be lost among a sick chest's own.
        fit = [host for host in hosts if kind not in get_args(Shadow) or host[1].targets.sum() < 1.5]
        seeds = {zlib.crc32(f"{kind} {film.key}".encode()): (film, lesson) for film, lesson in fit}
        for seed, (film, lesson) in sorted(seeds.items())[:count]:
            draw = partial(_with_shadow if kind in get_args(Shadow) else _with_air, film, lesson, kind, seed, runs)
            yield replace(readings.kept(runs / "tuning" / kind, film, draw), chance=DRAWN_CHANCE)


def _with_shadow(film: Listed, host: Lesson, kind: str, seed: int, runs: Path) -> Lesson:
    rng, anatomy = np.random.default_rng(seed), readings.anatomy(film, runs)
    chest = Hemithorax.of(readings.opened(film, runs).working, anatomy, SIDES[rng.integers(2)])
    drawn = with_shadow(chest, cast(Shadow, kind), rng)
    lesson = replace(host, grid=to_8bit(chest_view(drawn.pixels, anatomy)))
    return _showing(lesson, drawn.findings, crop(drawn.extent, anatomy.frame, host.places.shape[1:]))


def _with_air(film: Listed, host: Lesson, kind: str, seed: int, runs: Path) -> Lesson:
    rng, pixels = np.random.default_rng(seed), readings.opened(film, runs).working
    made = simulate(pixels, readings.anatomy(film, runs), cast(Disease, kind), rng)
    anatomy = readings.segmenter().anatomy(Film(made.pixels))
    lesson = replace(host, grid=to_8bit(chest_view(made.pixels, anatomy)), organs=organ_masks(anatomy))
    if made.air is None:  # a mimic
        return lesson
    if kind != "rim":  # a fallen lung changes all else that the host showed
        lesson = replace(lesson, trust=0 * host.trust, boxes=0 * host.boxes, places=0 * host.places)
    side = box_maps([("air", HALVES[made.side])], ["air"])[0]
    lesson = _showing(lesson, ["pneumothorax"], crop(made.air, anatomy.frame, side.shape))
    return _showing(lesson, ["effusion"], side, boxed=False) if kind == "hydropneumothorax" else lesson


def _showing(lesson: Lesson, findings: Sequence[str], extent: Pixels, boxed: bool = True) -> Lesson:
    targets, trust, boxes, places = (
        field.copy() for field in (lesson.targets, lesson.trust, lesson.boxes, lesson.places)
    )
    extent = extent / max(float(extent.max()), 1e-3)
    for finding in findings:
        label = LABELS.index(finding)
        if targets[label] < 0.5 or places[label].any():  # otherwise the host has one too, somewhere unknown
            places[label] = np.maximum(places[label], extent)
            if boxed and finding in BOXED:
                boxes[BOXED.index(finding)] = places[label]
        targets[label], trust[label] = 0.95, 1.3 / len(findings) ** 0.5
    return replace(lesson, targets=targets, trust=trust, boxes=boxes, places=places)
