"""What a branch's heads learn from: each example's features, its labels, and where its evidence should lie."""

import functools
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from scripts.training import readings
from scripts.training.data import NihFilm, nih_films
from scripts.training.drawn_films import DrawnFilm, drawn_films
from scripts.training.features import plain_chest, varied
from scripts.training.gross_simulation import Disease
from scripts.training.labels import LABELS, labels_of
from scripts.training.model_labels import DEVICES, ModelLabel, model_labels
from scripts.training.sets import Listed, listed_films
from tools.film.film import Film
from tools.film.geometry import SIDES, Box, Pixels, crop, resize
from tools.findings.bundled import BOXED
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.features import chest_view, has_bfloat16, organ_masks
from tools.models.fitting.heads import Lesson
from tools.models.networks.heads import MOST_CELLS, fold_of

TAUGHT = LABELS + DEVICES  # a branch that doesn't read devices learns the first of these
AIR = TAUGHT.index("pneumothorax")
# Pneumothoraces with no drain, and their mimics with no pneumothorax.
DRAWN: dict[Disease, int] = {"rim": 320, "pneumothorax": 450, "hydropneumothorax": 110, "fold": 160, "lucent": 120}
DRAWN_CHANCE = 0.6
# Most of NIH's pneumothoraces have a drain. Handing the loss these log-odds leaves less to gain from seeing one.
DRAIN_OFFSET = 1.5
RARE_DEVICES = [TAUGHT.index(device) for device in ("port", "pacemaker", "enteric_tube")]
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


def teaching_films(data: Path) -> list[Listed]:
    """NIH's `extra` is left out, as it may share patients with `test`."""
    films = listed_films(data, "train", "validation")
    return [film for film in films if film.source in ("nih", "series") and film.path.parent.name != "extra"]


def real_lessons(data: Path, runs: Path) -> Iterator[tuple[Listed, Lesson]]:
    """Each teaching film's lesson, with its organs' masks, and with no features yet."""
    films, nih = teaching_films(data), {film.path: film for film in nih_films(data, "train")}
    own = [film for film in films if film.source == "nih"]
    labels = dict(zip((f.key for f in own), np.stack(labels_of([nih[f.path] for f in own], data), 1), strict=True))
    for film in films:
        yield film, _real(film, nih.get(film.path), labels.get(film.key, np.zeros((3, len(LABELS)))), runs)


def lessons_of(name: str, data: Path, runs: Path) -> list[Lesson]:
    branch, lessons = Branch.bundled(name), []
    for film, lesson in real_lessons(data, runs):
        copies, organs = list(_copies(name, branch, film, runs)), branch.cells_of(lesson.organs)
        lessons += [replace(lesson, grid=grid, organs=organs, chance=lesson.chance / len(copies)) for grid in copies]
    lessons += [_drawn(name, branch, film, runs) for film in drawn_films(DRAWN, data, runs)]
    return [up_to(len(branch.spec.labels), lesson) for lesson in lessons]


def up_to(labels: int, lesson: Lesson) -> Lesson:
    """The lesson for a branch that reads only this many of TAUGHT."""
    by_label = "targets", "trust", "offsets", "places"
    return replace(lesson, **{field: getattr(lesson, field)[:labels] for field in by_label})


def _copies(name: str, branch: Branch, film: Listed, runs: Path) -> Iterator[Pixels]:
    """Mirrored, as another hospital might have made it, with its grid turned back. A validation film also as it is."""
    chest, seed = functools.cache(lambda: plain_chest(film, runs)), zlib.crc32(film.key.encode())
    if film.part == "validation":
        yield readings.kept_grid(branch, chest, runs / "features" / name, film)
    yield readings.kept_grid(branch, lambda: varied(chest()[:, ::-1], seed), runs / "varied" / name, film)[:, ::-1]


def _real(film: Listed, nih: NihFilm | None, labels: Pixels, runs: Path) -> Lesson:
    targets, trust, offsets = np.pad(labels, ((0, 0), (0, len(DEVICES)))).astype(np.float32)
    seen = model_labels().get(film.key)
    boxes = [(finding, box.into(readings.anatomy(film, runs).frame)) for finding, box in nih.boxes] if nih else []
    places = list(boxes)
    if seen and not seen.gross_only:
        places += _places_seen(seen, boxed_air="pneumothorax" in dict(boxes), air=targets[AIR] > 0.5)
        for device in DEVICES:
            if (present := seen.has(device)) is not None:
                targets[TAUGHT.index(device)], trust[TAUGHT.index(device)] = present, DEVICE_TRUST
        if nih is None and (air := seen.has("pneumothorax")) is not None:
            targets[AIR], trust[AIR] = air, 1.5
    elif nih and nih.view == "PA" and not nih.findings:  # an outpatient's normal film has no tubes or drains
        trust[[TAUGHT.index(tube) for tube in ("endotracheal_tube", "enteric_tube", "chest_drain")]] = 0.3
    drain = bool(seen and seen.has("chest_drain"))
    offsets[AIR] += DRAIN_OFFSET * drain
    # Boxed films, pneumothoraces, devices and other hospitals' films are scarce, and are drawn more often.
    chance = 1 + 0.8 * bool(boxes) + 1.5 * targets[RARE_DEVICES].any()
    chance += 0.8 * (drain or targets[AIR] > 0.5) if nih else 0.7
    maps = box_maps(boxes, BOXED), box_maps(places, TAUGHT)
    organs = organ_masks(readings.anatomy(film, runs))
    return Lesson(np.empty(0), organs, targets, trust, offsets, *maps, fold_of(film.patient), float(chance))


def _places_seen(seen: ModelLabel, boxed_air: bool, air: bool) -> list[tuple[str, Box]]:
    places = [(device, region) for device, region in DEVICE_REGIONS.items() if seen.has(device)]
    drained = [side for side in SIDES if seen.has("chest_drain", side)]
    places += [("chest_drain", HALVES[side]) for side in drained]
    if air and not boxed_air:
        sides = [side for side in SIDES if seen.has("pneumothorax", side) is not False] or drained
        places += [("pneumothorax", HALVES[side]) for side in sides]
    return places


def box_maps(boxes: Sequence[tuple[str, Box]], names: Sequence[str]) -> Pixels:
    maps = np.zeros((len(names), MOST_CELLS, MOST_CELLS), np.float16)
    for name, box in boxes:
        cover = resize(box.mask((8 * MOST_CELLS,) * 2), maps.shape[1:])
        maps[names.index(name)] = np.maximum(maps[names.index(name)], cover / max(float(cover.max()), 1e-6))
    return maps


def _drawn(name: str, branch: Branch, film: DrawnFilm, runs: Path) -> Lesson:
    made = film.made

    def look() -> tuple[Pixels, Pixels, Box]:
        anatomy = readings.segmenter().anatomy(Film(made.pixels))
        grid = branch.grid(varied(chest_view(made.pixels, anatomy), film.seed, 0.6), has_bfloat16())
        return grid.astype(np.float16), branch.cells_of(organ_masks(anatomy)), anatomy.frame

    grid, organs, frame = readings.kept(runs / "varied" / name / film.disease, film.host, look)
    targets, trust, offsets = np.zeros((3, len(TAUGHT)), np.float32)
    targets[AIR], trust[AIR] = film.disease not in ("fold", "lucent"), 1
    if film.disease == "hydropneumothorax":
        targets[TAUGHT.index("effusion")] = trust[TAUGHT.index("effusion")] = 1
    boxes, places = (
        box_maps([], BOXED),
        box_maps([("pneumothorax", HALVES[made.side])] if targets[AIR] else [], TAUGHT),
    )
    if made.air is not None:
        boxes[BOXED.index("pneumothorax")] = places[AIR] = crop(made.air, frame, (MOST_CELLS, MOST_CELLS))
    return Lesson(grid, organs, targets, trust, offsets, boxes, places, fold_of(film.host.patient), DRAWN_CHANCE)
