"""Train the close reader of the lungs' rims, on real pneumothoraces, and on drawn ones and their mimics.

It builds on the small encoder, so it is trained again whenever that is. No validation film is used.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import hospitals, readings
from scripts.training.batches import blurred, chance, placements, resized, uniform, viewed
from scripts.training.data import NihFilm, arguments, nih_films
from scripts.training.labels import LABELS, labels_of
from scripts.training.lessons import DRAIN_OFFSET, teaching_films
from scripts.training.loop import stack, train
from scripts.training.model_labels import model_labels
from scripts.training.rim_shadows import markings_of, with_air, with_device, with_mimic
from scripts.training.sets import Listed
from scripts.training.sharp_shadows import Random
from tools.film.geometry import SIDES, PatientSide, Pixels
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.features import has_bfloat16
from tools.models.bundled.classifier.rim import RIM_FRAMES, RimView, rim_input
from tools.models.networks.dinov2 import Encoder
from tools.models.networks.heads import pool
from tools.models.networks.rim import LINE_CELLS, RIM_CELLS, RIM_PX, RimNetwork
from tools.models.weights import save_weights

# Steps and learning rate. The second round returns more often to the clear views that misled the first.
ROUNDS = ((1390, 1.2e-3), (1400, 3.5e-4))
MISLEADING_CHANCE = 25  # times the chance of a pneumothorax that the first round gave
DRAWN, MIMICS, CLEAR = 3, 1, 3  # views in a batch, besides one film with a real pneumothorax
COARSE = 0.25  # the share of views that are as blurred as those of a film of about 512 pixels
HOSTS = 1200  # sides that are drawn on
ILL_CHANCE, DRAINED_CHANCE = 2.5, 12  # against a normal film's 1: real pneumothoraces are mostly in the ill
ELSEWHERE_CHANCE = 20  # only about 100 films are from another hospital


@dataclass(frozen=True, eq=False)
class Lesson:
    views: tuple[RimView, ...]  # two, where a pneumothorax's side isn't known
    target: float
    offset: float = 0
    chance: float = 1
    line: Pixels | None = None  # where a drawn pleural line shows


def _view(film: Listed, side: PatientSide, runs: Path) -> RimView:
    def halved() -> RimView:
        view = RimView.of(readings.opened(film, runs).pixels, readings.anatomy(film, runs), side)
        return replace(view, pixels=view.pixels.astype(np.float16))

    return readings.kept(runs / "rims" / side, film, halved)


def _sides_with_air(film: Listed, nih: NihFilm, runs: Path) -> Sequence[PatientSide]:
    """By a radiologist's box, or else by what a model saw. A box that lies below the views leaves no side."""
    frame, seen = readings.anatomy(film, runs).frame, model_labels().get(film.key)
    if boxes := [box.into(frame) for finding, box in nih.boxes if finding == "pneumothorax"]:
        return [side for side in SIDES if any(box.iou(RIM_FRAMES[side]) > 0.05 for box in boxes)]
    for sign in ("pneumothorax", "chest_drain"):
        if sides := [side for side in SIDES if seen and seen.has(sign, side)]:
            return sides
    return SIDES


def real_lessons(data: Path, runs: Path) -> tuple[list[Lesson], list[Lesson]]:
    """Those with a pneumothorax, and those without."""
    nih = {film.path: film for film in nih_films(data, "train")}
    films = [film for film in teaching_films(data) if film.source == "nih" and film.part == "train"]
    targets = labels_of([nih[film.path] for film in films], data)[0][:, LABELS.index("pneumothorax")]
    leaking = {film.patient for film, target in zip(films, targets, strict=True) if target > 0.5}
    ill, clear = [], []
    for film, target in zip(films, targets, strict=True):
        known, seen = nih[film.path], model_labels().get(film.key)
        drained = [side for side in SIDES if seen and seen.has("chest_drain", side)]
        if target > 0.5 and (sides := _sides_with_air(film, known, runs)):
            sure = "pneumothorax" in dict(known.boxes) or target == 1  # a report's word is often of one that has gone
            views = tuple(_view(film, side, runs) for side in sides)
            ill.append(Lesson(views, 1 if sure else 0.8, DRAIN_OFFSET * bool(drained), 2 if sure else 1))
            others = [side for side in SIDES if side not in sides]
            clear += [Lesson((_view(film, side, runs),), 0, chance=DRAINED_CHANCE) for side in others]
        elif film.patient not in leaking:  # reports leave out a small pneumothorax that is known of
            for side in SIDES:
                often = DRAINED_CHANCE if side in drained else ILL_CHANCE if known.findings else 1
                clear.append(Lesson((_view(film, side, runs),), 0, DRAIN_OFFSET * (side in drained), often))
    return ill, clear + _from_elsewhere(data, runs)


def _from_elsewhere(data: Path, runs: Path) -> list[Lesson]:
    """Hannover's films are sharpened, so that a rib's edge is as fine as a pleural line."""
    films = [film for film in teaching_films(data) if film.source == "series" and film.key in model_labels()]
    clear = [film for film in films if model_labels()[film.key].has("pneumothorax") is False]
    return [Lesson((_view(film, side, runs),), 0, chance=ELSEWHERE_CHANCE) for film in clear for side in SIDES]


def _some(lessons: Sequence[Lesson], size: int, rng: Random) -> list[Lesson]:
    chances = np.array([lesson.chance for lesson in lessons], float)
    return [lessons[row] for row in rng.choice(len(lessons), size, p=chances / chances.sum())]


def _drawn(host: RimView, markings: dict[RimView, Pixels], air: bool, rng: Random) -> Lesson:
    view = replace(host, pixels=host.pixels.astype(np.float32))
    if host not in markings:
        markings[host] = markings_of(view)
    if not air:
        return Lesson((replace(view, pixels=with_mimic(view, markings[host], rng)),), 0)
    pixels, line = with_air(view, markings[host], rng)
    return Lesson((replace(view, pixels=with_device(pixels, rng) if rng.random() < 0.08 else pixels),), 1, line=line)


def _loss(network: RimNetwork, batch: Sequence[Lesson]) -> Tensor:
    views = [(lesson, view) for lesson in batch for view in lesson.views]
    places = placements(torch.tensor([[0.0, 0, 1, 1]] * len(views)), turn_degrees=5, zoom=(0.85, 1.12), shift=0.025)
    images, inward, lines = (
        viewed(255 * stack(layers), places, RIM_PX, "border")
        for layers in (
            [view.pixels for _, view in views],
            [view.inward for _, view in views],
            [np.zeros_like(view.pixels) if lesson.line is None else lesson.line for lesson, view in views],
        )
    )
    coarse = chance(len(views), COARSE) * uniform(len(views), 0.6, 1.3)
    images = rim_input(blurred(hospitals.from_elsewhere(images, 0.45), 0.1 + coarse))
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        patches, cells, line_logits = network(images, inward)
    by_lesson = cells.split([len(lesson.views) for lesson in batch])
    logits = torch.cat([pool(part[:, None]).logsumexp(0) for part in by_lesson])
    offsets, targets = torch.tensor([(lesson.offset, lesson.target) for lesson in batch], dtype=torch.float32).T
    reading = functional.binary_cross_entropy_with_logits(logits + offsets, targets)
    # The line is known on drawn films and clear ones. It teaches the encoder far faster than a film's one label does.
    known = torch.tensor([lesson.line is not None or lesson.target == 0 for lesson, _ in views])
    lines = functional.pixel_unshuffle(resized(lines, RIM_CELLS * LINE_CELLS), LINE_CELLS).flatten(2).transpose(1, 2)
    lines = torch.take_along_dim(lines, patches[:, :, None], 1)[known]
    tracing = functional.binary_cross_entropy_with_logits(line_logits[known], lines, pos_weight=torch.tensor(3.0))
    placing = functional.binary_cross_entropy_with_logits(cells[known], lines.amax(2))
    return reading + 25 * tracing + 4 * placing


def started(shared: Encoder) -> RimNetwork:
    """A network that reads as the shared encoder does."""
    network, state = RimNetwork(shared), dict(shared.state_dict())
    size = network.encoder.positions.shape[-2:]
    state["positions"] = functional.interpolate(state["positions"], size, mode="bicubic", antialias=True)
    network.encoder.load_state_dict(state, strict=False)
    return network


def _pace(name: str) -> float:
    return 1 if name.startswith("head.") or ".up." in name or ".down." in name else 0.1


@torch.no_grad()
def _weighed(network: RimNetwork, lesson: Lesson) -> Lesson:
    if lesson.chance == 1:  # a normal film seldom misleads, and isn't worth the time
        return lesson
    [view] = lesson.views
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        cells = network(rim_input(stack([view.pixels])), stack([view.inward]))[1]
    return replace(lesson, chance=lesson.chance + MISLEADING_CHANCE * float(pool(cells[:, None]).sigmoid()))


def main() -> None:
    options = arguments(__doc__).parse_args()
    shared = Branch.bundled("small").encoder
    assert isinstance(shared, Encoder)
    network, (ill, clear) = started(shared), real_lessons(options.data, options.runs)
    undrained = [lesson for lesson in clear if not lesson.offset and (lesson.views[0].inward > 0).mean() > 0.4]
    hosts = [lesson.views[0] for lesson in _some(undrained, HOSTS, np.random.default_rng(options.seed))]
    drawn = partial(_drawn, markings={})

    def loss(rng: Random) -> Tensor:
        kinds = [True] * DRAWN + [False] * MIMICS
        made = [drawn(hosts[rng.integers(HOSTS)], air=air, rng=rng) for air in kinds]
        return _loss(network, made + _some(ill, 1, rng) + _some(clear, CLEAR, rng))

    for number, (steps, rate) in enumerate(ROUNDS):
        if number:
            clear = [_weighed(network, lesson) for lesson in clear]
        checkpoint = options.runs / f"rim{number}.pt"
        train(network, loss, steps=steps, checkpoint=checkpoint, rate=rate, seed=options.seed + number, pace=_pace)
    save_weights(network.state_dict(), "rim")


if __name__ == "__main__":
    main()
