"""Fine-tune DINOv2 as the classifier and locator.

It learns from labels, boxes and simulated lesions, and is kept in the runs folder. With `--teachers` it also learns to
match one of them, taken in turn, on every view of every film, labelled or not. The Makefile has the bundled recipe.
"""

import argparse
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor
from torch.nn import functional

from scripts.training import batches, hospitals, lesions, tuning
from scripts.training.batches import Films
from scripts.training.data import MAIN_FINDINGS, SIDEWAYS, NihFilm, arguments
from scripts.training.labels import labels_of
from scripts.training.sets import OPENI_GROUPS, Listed, listed_films, nih_parts
from tools.film.filters import largest_part, to_8bit
from tools.film.geometry import Box, resize, uncrop
from tools.models.anatomy import Anatomy
from tools.models.networks.dinov2 import BASE, SMALL
from tools.models.networks.heads import LABELS, MAPPED, pool
from tools.models.networks.reader import CHEST_PX, ReaderNet
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import load_weights, save_weights

STORED_PX, MASK_PX = 384, 96
MASK_SHAPE = (MASK_PX, MASK_PX)
POINTING_WEIGHT, MAP_WEIGHT = 0.03, 0.12
TEMPERATURE = 2.0  # softens a teacher's scores, so that its ranking of the unlikely is learnt too


@dataclass(frozen=True)
class Chests:
    films: Films
    frames: Tensor  # the lungs' frames
    lungs: Tensor  # 8-bit, on the whole film

    @classmethod
    @torch.no_grad()
    def of(cls, paths: Sequence[Path]) -> "Chests":
        films, segmenter = Films.of(paths, STORED_PX), load_weights(anatomy_net(), "anatomy")
        frames, lungs = [], []
        for grey, squares in zip(films.grey.split(256), films.squares.split(256), strict=True):
            views = functional.avg_pool2d(batches.viewed(grey, batches.placements(squares), 2 * ANATOMY_PX), 2)
            organs = segmenter(batches.standardised(views)).sigmoid().contiguous().cpu().numpy()
            for scores, square in zip(organs, squares.tolist(), strict=True):
                right, left = (largest_part(uncrop(score, Box(*square), MASK_SHAPE)) for score in scores[:2])
                frames.append(list(Anatomy(right, left, np.zeros_like(left), "").frame))
                lungs.append(np.stack([right, left]))
        return cls(films, torch.tensor(frames), 255 * torch.as_tensor(np.stack(lungs)).to(torch.uint8))


class Lessons:
    """Random batches of NIH films, followed in `chests` by any unlabelled ones, and the loss on them."""

    def __init__(self, films: list[NihFilm], unlabelled: list[Listed], options: argparse.Namespace) -> None:
        self.options = options
        self.chests = Chests.of([film.path for film in films] + [film.path for film in unlabelled])
        self.targets, self.trust, self.offsets = (
            functional.pad(torch.as_tensor(columns), (0, 0, 0, len(unlabelled)))
            for columns in labels_of(films, options.data)
        )
        self.boxes = torch.zeros(len(self.targets), len(MAPPED), *MASK_SHAPE, dtype=torch.uint8)
        for row, film in enumerate(films):
            for finding, box in film.boxes:
                cover = resize(box.mask((STORED_PX, STORED_PX)), MASK_SHAPE)
                self.boxes[row, MAPPED.index(finding)] |= torch.as_tensor(to_8bit(cover))
        self.chances = torch.tensor([_worth(film) for film in films] + [0.9] * len(unlabelled))
        self.mapped_columns = torch.tensor([LABELS.index(finding) for finding in MAPPED])

    def loss(self, network: ReaderNet, teachers: Iterator[ReaderNet] | None) -> Tensor:
        rows = torch.multinomial(self.chances, self.options.batch, replacement=True)
        images, boxes, targets, trust = self.batch(rows)
        with tuning.fast():
            evidence, maps = network(images)
        logits = pool(evidence) + self.offsets[rows]
        loss = functional.binary_cross_entropy_with_logits(logits, targets, trust)
        loss = loss + POINTING_WEIGHT * _pointing_loss(evidence[:, self.mapped_columns], boxes)
        loss = loss + MAP_WEIGHT * _map_loss(maps, boxes)
        if teachers is None:
            return loss
        return self.options.label_weight * loss + self._imitation_loss(evidence, maps, next(teachers), images)

    def batch(self, rows: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Images, box masks, targets and their weights."""
        count, size_px, amount = len(rows), self.options.size, self.options.variety
        places = batches.mirrored(batches.placements(self.chests.frames[rows], 4.5, (0.9, 1.14), 0.025), 0.35)
        images = batches.viewed(self.chests.films.grey[rows], places, size_px, "border")
        lungs = batches.viewed(self.chests.lungs[rows], places, size_px)
        boxes = batches.viewed(self.boxes[rows], places, MASK_PX)
        targets, trust = self.targets[rows], self.trust[rows]

        def without(*findings: str) -> Tensor:
            """Only such films are given a lesion, so that no real one goes unmarked beside it."""
            absent = sum(targets[:, LABELS.index(finding)] for finding in findings) == 0
            return (absent & (lungs.mean((2, 3)).amin(1) > 0.05)).view(-1, 1, 1, 1)

        def mark(finding: str, box: Tensor) -> None:
            drawn, column = box.amax((1, 2, 3)) > 0, LABELS.index(finding)
            boxes[:, MAPPED.index(finding)] += functional.adaptive_avg_pool2d(box, MASK_PX)[:, 0]
            targets[:, column] = torch.where(drawn, 1, targets[:, column])
            trust[:, column] = torch.where(drawn, 1, trust[:, column])

        chosen = batches.chance(count, self.options.spots) * without("nodule", "mass")
        images, box, is_mass = lesions.with_spot(images, lungs, chosen)
        mark("mass", box * is_mass)
        mark("nodule", box * (1 - is_mass))
        chosen = batches.chance(count, self.options.pneumothoraces) * without("pneumothorax")
        images, box = lesions.with_pneumothorax(images, lungs, chosen)
        mark("pneumothorax", box)
        images = hospitals.from_elsewhere(hospitals.with_devices(images, 0.3), amount)
        return batches.standardised(hospitals.collimated(images, 0.15, 0.05)), boxes, targets, trust

    def _imitation_loss(self, evidence: Tensor, maps: Tensor, teacher: ReaderNet, images: Tensor) -> Tensor:
        """The teacher's scores, and for what it sees, where its evidence lies and its maps."""
        with torch.no_grad(), tuning.fast():
            wanted_evidence, wanted_maps = teacher(batches.resized(images, teacher.encoder.size_px))
        wanted = pool(wanted_evidence)
        scores = functional.binary_cross_entropy_with_logits(
            pool(evidence) / TEMPERATURE, (wanted / TEMPERATURE).sigmoid()
        )
        seen = wanted.sigmoid() + 0.02
        places = batches.resized(wanted_evidence, evidence.shape[-1]).flatten(2).softmax(2)
        misplaced = -(places * evidence.flatten(2).log_softmax(2)).sum(2)
        unlike = functional.binary_cross_entropy_with_logits(
            maps, batches.resized(wanted_maps, maps.shape[-1]).sigmoid(), reduction="none"
        ).mean((2, 3))
        return (
            TEMPERATURE**2 * scores
            + 0.08 * _weighted_mean(misplaced, seen)
            + 0.8 * _weighted_mean(unlike, seen[:, self.mapped_columns])
        )


def _worth(film: NihFilm) -> float:
    """How often a film is drawn."""
    if film.boxes or film.radiologists is not None:
        return 2.0
    if not film.patient:
        return 0.6
    return 1.3 if film.findings else 0.8


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def _pointing_loss(evidence: Tensor, boxes: Tensor) -> Tensor:
    """Asks that a finding's evidence lie inside its box, on the films that have one."""
    cover = functional.adaptive_avg_pool2d(boxes, evidence.shape[-1]).flatten(2)
    peak = cover.amax(2)
    share = (evidence.flatten(2).softmax(2) * cover).sum(2) / (peak + 1e-6)
    return _weighted_mean(-(share + 0.02).log(), peak > 0)


def _map_loss(maps: Tensor, boxes: Tensor) -> Tensor:
    """Where the box is, given that the film has one."""
    cover, scores = functional.adaptive_avg_pool2d(boxes, maps.shape[-1]).clamp(0, 1), maps.sigmoid()
    entropy = functional.binary_cross_entropy_with_logits(maps, cover, reduction="none").mean((2, 3))
    dice = 1 - 2 * (scores * cover).sum((2, 3)) / ((scores + cover).sum((2, 3)) + 1e-3)
    return _weighted_mean(4 * entropy + 0.5 * dice, cover.amax((2, 3)) > 0)


@torch.no_grad()
def validate(network: ReaderNet, nih: list[NihFilm], openi: list[Listed], saved_as: Path) -> None:
    """Prints the figures that recipes are compared by."""
    chests = Chests.of([film.path for film in nih] + [film.path for film in openi])
    outputs = []
    for grey, frames in zip(chests.films.grey.split(32), chests.frames.split(32), strict=True):
        images = batches.viewed(grey, batches.placements(frames), network.encoder.size_px, "border")
        with tuning.fast():
            evidence, maps = network(batches.standardised(images))
        outputs.append((pool(evidence), maps.flatten(2).argmax(2)))
    logits, peaks = (torch.cat(parts).cpu().numpy() for parts in zip(*outputs, strict=True))
    np.save(saved_as, logits)

    def auroc(truth: list[bool], rows: Sequence[int], *findings: str) -> float:
        return roc_auc_score(truth, logits[np.ix_(rows, [LABELS.index(finding) for finding in findings])].max(1))

    read = [row for row, film in enumerate(nih) if film.radiologists is not None]
    figures = {
        "radiologists": [auroc([f in (nih[row].radiologists or ()) for row in read], read, f) for f in MAIN_FINDINGS],
        "reports": [auroc([f in film.report for film in nih], range(len(nih)), f) for f in MAIN_FINDINGS],
        "Open-i": [
            auroc([film.coded(*columns) for film in openi], range(len(nih), len(logits)), *findings)
            for columns, findings in OPENI_GROUPS.values()
        ],
    }
    for name, values in figures.items():
        print(f"{saved_as.stem}: AUROC, {name}: {np.mean(values):.4f} {np.round(values, 3)}")
    side, hits = maps.shape[-1], []
    for row, film in enumerate(nih):
        for finding, box in film.boxes:
            y, x = divmod(int(peaks[row, MAPPED.index(finding)]), side)
            hits.append(box.into(Box(*chests.frames[row].tolist())).contains(((x + 0.5) / side, (y + 0.5) / side)))
    print(f"{saved_as.stem}: the map's peak is in {sum(hits)} of {len(hits)} boxes", flush=True)


def saved_run(runs: Path, name: str) -> ReaderNet:
    saved = torch.load(runs / f"{name}.pt", map_location="cpu")
    network = ReaderNet(saved["width"], saved["size_px"])
    network.load_state_dict(saved["state"])
    return network.eval().requires_grad_(False)


def parsed_options() -> argparse.Namespace:
    parser = arguments(__doc__)
    parser.add_argument("name", help="of the run's files")
    parser.add_argument("--base", action="store_true", help="start from DINOv2-base")
    parser.add_argument("--teachers", nargs="+", default=(), help="the names of earlier runs")
    parser.add_argument("--start-from", help="the name of an earlier run")
    parser.add_argument("--bundle", action="store_true", help="make it the app's reader")
    parser.add_argument("--all-patients", action="store_true", help="learn from NIH's validation patients too")
    parser.add_argument("--size", type=int, default=CHEST_PX)
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--seconds", type=float, default=math.inf, help="take fewer steps, to end within this")
    parser.add_argument("--batch", type=int, default=48)
    parser.add_argument("--rate", type=float, default=1e-4, help="of the encoder's top block; 0 freezes the encoder")
    parser.add_argument("--variety", type=float, default=1.0, help="how unlike one another the hospitals are")
    parser.add_argument("--spots", type=float, default=0.15, help="the share of films given a nodule or a mass")
    parser.add_argument("--pneumothoraces", type=float, default=0.08, help="the share of films given one")
    parser.add_argument("--label-weight", type=float, default=0.5, help="beside a teacher's 1")
    return parser.parse_args()


def main() -> None:
    options = parsed_options()
    tuning.begin(options.seed)
    parts = nih_parts(options.data)
    films = parts["train"] + parts["validation"] if options.all_patients else parts["train"]
    frontal = [film for film in listed_films(options.data, "train", "validation") if film.view != "lateral"]
    unlabelled = [film for film in frontal if options.teachers and film.part == "train" and film.source != "nih"]
    lessons = Lessons([film for film in films if film.name not in SIDEWAYS], unlabelled, options)
    network = ReaderNet(BASE if options.base else SMALL, options.size)
    tuning.pretrained(network.encoder, 0.05 if options.teachers else 0.15)
    if options.start_from:
        network.load_state_dict(saved_run(options.runs, options.start_from).state_dict())
    teachers = [saved_run(options.runs, name) for name in options.teachers]
    in_turn = itertools.cycle(teachers) if teachers else None
    tuning.fit(
        network,
        lambda: lessons.loss(network, in_turn),
        options.name,
        options.steps,
        1e-3,
        options.rate,
        options.seconds,
    )
    options.runs.mkdir(parents=True, exist_ok=True)
    saved = {"width": network.encoder.width, "size_px": options.size, "state": network.state_dict()}
    torch.save(saved, options.runs / f"{options.name}.pt")
    if options.bundle:
        save_weights(network.state_dict(), "reader", as_bytes=True)
    openi = [film for film in frontal if film.source == "openi"]
    validate(network, parts["validation"], openi, options.runs / f"{options.name}.npy")


if __name__ == "__main__":
    main()
