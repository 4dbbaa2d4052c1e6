"""What the classifier's heads learn from: each example's features, labels, and where its evidence should lie."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from scripts.training import devices, readings
from scripts.training.data import NihFilm, fold_of, nih_films
from scripts.training.features import training_features, varied_features
from scripts.training.gross_simulation import Disease, simulate, with_skin_fold
from scripts.training.labels import LABELS, labels_of
from scripts.training.model_labels import DEVICES, ModelLabel, model_labels
from scripts.training.sets import Listed, listed_films
from tools.film.film import Film
from tools.film.geometry import SIDES, Box, Pixels, resize
from tools.findings.vocabulary import BOXED
from tools.models.bundled.classifier.features import Features
from tools.models.networks.heads import ClassifierSpec

SPEC = ClassifierSpec(
    size_px=280, width=768, taps=(4, 7, 10), components=448, members=5, labels=LABELS + DEVICES, mapped=BOXED
)
AIR = SPEC.labels.index("pneumothorax")
# Pneumothoraces with no drain, and their mimics with no pneumothorax.
DRAWN: dict[Disease | Literal["mimic"], int] = {"rim": 130, "pneumothorax": 90, "hydropneumothorax": 30, "mimic": 80}
# Nobody boxed the devices, so their evidence is only asked to lie where each can be, in the lungs' frame.
DEVICE_REGIONS = {
    "endotracheal_tube": Box(0.38, 0, 0.62, 0.35),
    "enteric_tube": Box(0.35, 0.2, 0.9, 1),
    "central_line": Box(0.1, 0, 0.9, 0.55),
    "port": Box(0, 0, 1, 0.6),
    "pacemaker": Box(0, 0, 1, 0.6),
    "sternotomy": Box(0.36, 0.1, 0.64, 0.8),
}
DEVICE_TRUST = 3  # a device is small, and is learnt slowly at a finding's weight
HALVES = {"right": Box(0, 0, 0.5, 1), "left": Box(0.5, 0, 1, 1)}
Kind = Literal["film", "bedside", "drawn"]


@dataclass(frozen=True, eq=False)
class Lesson:
    kind: Kind
    fold: int
    features: Features
    targets: Pixels  # by label
    trust: Pixels  # each target's weight
    offsets: Pixels  # added to the logits in the loss
    drain: bool
    boxes: Pixels  # for each mapped finding, the share of each cell inside a radiologist's box
    places: Pixels  # for each label, the cells where its evidence should lie; all zero if that isn't known


def teaching_films(data: Path) -> list[Listed]:
    """NIH's `extra` is left out, as it may share patients with `test`."""
    films = listed_films(data, "train", "validation")
    return [film for film in films if film.source in ("nih", "series") and film.path.parent.name != "extra"]


def lessons_of(data: Path, runs: Path) -> list[Lesson]:
    films, nih = teaching_films(data), {film.path: film for film in nih_films(data, "train")}
    own = [film for film in films if film.source == "nih"]
    rows = zip(own, *labels_of([nih[film.path] for film in own], data), strict=True)
    lessons = [_real(film, nih[film.path], np.stack(labels), runs) for film, *labels in rows]
    lessons += [_real(film, None, np.zeros((3, len(LABELS))), runs) for film in films if film.source == "series"]
    return lessons + drawn_lessons(data, runs)


def _real(film: Listed, nih: NihFilm | None, labels: Pixels, runs: Path) -> Lesson:
    targets, trust, offsets = np.pad(labels, ((0, 0), (0, len(DEVICES)))).astype(np.float32)
    frame, seen = readings.anatomy(film, runs).frame, model_labels().get(film.key)
    boxes = [(finding, box.into(frame)) for finding, box in nih.boxes] if nih else []
    places = list(boxes)
    if seen and not seen.gross_only:
        places += _places_seen(seen, boxed_air="pneumothorax" in dict(boxes), air=targets[AIR] > 0.5)
        for device in DEVICES:
            if (present := seen.has(device)) is not None:
                targets[SPEC.labels.index(device)], trust[SPEC.labels.index(device)] = present, DEVICE_TRUST
        if nih is None and (air := seen.has("pneumothorax")) is not None:
            targets[AIR], trust[AIR] = air, 1.5
    elif nih and nih.view == "PA" and not nih.findings:  # an outpatient's normal film has no tubes or drains
        trust[[SPEC.labels.index(tube) for tube in ("endotracheal_tube", "enteric_tube", "chest_drain")]] = 0.3
    return Lesson(
        "film" if nih else "bedside",
        fold_of(film.patient),
        training_features(film, runs),
        targets,
        trust,
        offsets,
        bool(seen and seen.has("chest_drain")),
        _maps(boxes, SPEC.mapped),
        _maps(places, SPEC.labels),
    )


def _places_seen(seen: ModelLabel, boxed_air: bool, air: bool) -> list[tuple[str, Box]]:
    places = [(device, region) for device, region in DEVICE_REGIONS.items() if seen.has(device)]
    drained = [side for side in SIDES if seen.has("chest_drain", side)]
    places += [("chest_drain", HALVES[side]) for side in drained]
    if air and not boxed_air:
        sides = [side for side in SIDES if seen.has("pneumothorax", side) is not False] or drained
        places += [("pneumothorax", HALVES[side]) for side in sides]
    return places


def _maps(boxes: Sequence[tuple[str, Box]], names: Sequence[str]) -> Pixels:
    maps = np.zeros((len(names), SPEC.grid, SPEC.grid), np.float16)
    for name, box in boxes:
        cover = resize(box.mask((8 * SPEC.grid,) * 2), maps.shape[1:])
        maps[names.index(name)] = np.maximum(maps[names.index(name)], cover / max(float(cover.max()), 1e-6))
    return maps


def drawn_lessons(data: Path, runs: Path) -> list[Lesson]:
    clear = {film.path for film in nih_films(data, "train") if "pneumothorax" not in film.findings}
    hosts = [
        film
        for film in teaching_films(data)
        if film.part == "train"
        and film.path in clear
        and not _may_have_drain(film)
        and readings.anatomy(film, runs).ctr
    ]
    hosts.sort(key=lambda film: zlib.crc32(f"host {film.key}".encode()))
    diseases = [disease for disease, count in DRAWN.items() for _ in range(count)]
    return [_drawn(host, disease, runs) for host, disease in zip(hosts, diseases, strict=False)]


def _may_have_drain(film: Listed) -> bool:
    seen = model_labels().get(film.key)
    return seen is not None and not seen.gross_only and seen.has("chest_drain") is not False


def _drawn(host: Listed, disease: Disease | Literal["mimic"], runs: Path) -> Lesson:
    seed = zlib.crc32(host.key.encode())

    def work() -> tuple[Features, str | None]:
        rng, pixels, anatomy = (
            np.random.default_rng(seed),
            readings.opened(host, runs).working,
            readings.anatomy(host, runs),
        )
        if disease == "mimic":
            lead = resize(devices.wire(rng.uniform(0.15, 0.6, 2), rng, tube=rng.random() < 0.5), pixels.shape)
            return varied_features(
                devices.planted(with_skin_fold(pixels, anatomy, rng), lead), anatomy, seed, 0.5
            ), None
        made = simulate(pixels, anatomy, disease, rng)
        return varied_features(made.pixels, readings.segmenter().anatomy(Film(made.pixels)), seed, 0.5), made.side

    features, side = readings.kept(runs / "drawn" / disease, host, work)
    targets, trust = np.zeros((2, len(SPEC.labels)), np.float32)
    targets[AIR], trust[AIR] = side is not None, 1
    if disease == "hydropneumothorax":
        targets[SPEC.labels.index("effusion")] = trust[SPEC.labels.index("effusion")] = 1
    places = _maps([("pneumothorax", HALVES[side])] if side else [], SPEC.labels)
    return Lesson(
        "drawn", fold_of(host.patient), features, targets, trust, 0 * trust, False, _maps([], SPEC.mapped), places
    )
