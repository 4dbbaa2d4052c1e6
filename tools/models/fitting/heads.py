"""Fits the compression of an encoder's features, and a head for each fold of patients."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.geometry import Pixels
from tools.models.bundled.classifier.features import has_bfloat16
from tools.models.fitting.loop import training
from tools.models.networks.heads import Heads, pool

BATCH, STEPS = 32, 1000
COMPRESSION_FILMS = 80
DROPPED, NOISE = 0.3, 0.3  # the share of the features' components that each film loses, and the noise added to them


@dataclass(frozen=True, eq=False)
class Lesson:
    grid: Pixels  # the encoder's features, compressed
    organs: Pixels  # the share of each cell that is right lung, left lung and heart
    targets: Pixels  # by label
    trust: Pixels  # each target's weight
    offsets: Pixels  # added to the logits in the loss, so that nothing is gained by learning what they stand for
    boxes: Pixels  # for each mapped finding, the share of each cell inside a box
    places: Pixels  # for each label, the cells where its evidence should lie; all zero if that isn't known
    fold: int  # the head that must not see it
    chance: float = 1  # of being drawn, beside the others


@torch.no_grad()
def fit_compression(layer: nn.Linear, encoded: Sequence[Tensor]) -> None:
    """Takes the principal components, half whitened: disease lies in the small ones, and so does noise."""
    sample = torch.stack(list(encoded)).flatten(0, -2).cpu()
    variances, axes = torch.linalg.eigh(sample.T.cov())
    variances, axes = variances[-layer.out_features :].clamp(min=1e-6), axes[:, -layer.out_features :]
    scale = variances**-0.35
    weight = (axes * scale / (variances * scale**2).mean().sqrt()).T.half().float()  # as it will be stored
    layer.weight.copy_(weight)
    layer.bias.copy_(-weight @ sample.mean(0))


def view_offsets(targets: Pixels, views: Sequence[str]) -> Pixels:
    """Sick patients get AP films. Handing the loss each view's base rate leaves nothing to gain from the view."""
    offsets, known = np.zeros_like(targets), np.isin(views, ("PA", "AP"))
    for view in {"PA", "AP"} & set(views):
        own = np.equal(views, view)
        offsets[own] = np.log((targets[own].mean(0) + 0.005) / (targets[known].mean(0) + 0.005))
    return offsets


def fit_heads(
    heads: Heads, lessons: Sequence[Lesson], checkpoints: Path, steps: int = STEPS, seed: int = 0
) -> Iterator[tuple[int, float]]:
    """Yields the steps done, of `steps` for each head, and their loss."""
    for fold, head in enumerate(heads.members):
        chances = np.array([lesson.chance * (lesson.fold != fold) for lesson in lessons], float)
        loss = partial(_loss, head.requires_grad_(), lessons, chances / chances.sum())
        checkpoint = checkpoints / f"head{fold}.pt"
        for step, mean in training(
            head, loss, steps=steps, rate=3e-3, decay=0.1, checkpoint=checkpoint, seed=seed + fold
        ):
            yield fold * steps + step, mean


def pointing_loss(cells: Tensor, boxes: Tensor) -> Tensor:
    """Asks that a finding's evidence lie inside its box, on the films that have one."""
    inside = boxes.flatten(2)
    boxed = inside.amax(2) > 0
    share = (cells.flatten(2).softmax(2) * inside).sum(2)
    return -(share[boxed] + 0.02).log().sum() / boxed.sum().clamp(min=1)


def reading_loss(
    evidence: Tensor, maps: Tensor, targets: Tensor, trust: Tensor, offsets: Tensor, boxes: Tensor, places: Tensor
) -> Tensor:
    """How far a head's outputs are from a batch of lessons, whose fields are named alike."""
    errors = functional.binary_cross_entropy_with_logits(pool(evidence) + offsets, targets, trust)
    return 1.5 * errors + 0.04 * pointing_loss(evidence, places) + 0.12 * _map_loss(maps, boxes)


def _map_loss(logits: Tensor, boxes: Tensor) -> Tensor:
    """Asks where the box is, given that the film has one."""
    boxed = boxes.amax((2, 3)) > 0
    if not boxed.any():
        return logits.new_zeros(())
    logits, boxes = logits[boxed], boxes[boxed]
    scores = logits.sigmoid()
    dice = 1 - 2 * (scores * boxes).sum((1, 2)) / (scores + boxes).sum((1, 2))
    return 4 * functional.binary_cross_entropy_with_logits(logits, boxes) + 0.5 * dice.mean()


def _loss(head: nn.Module, lessons: Sequence[Lesson], chances: Pixels, rng: np.random.Generator) -> Tensor:
    batch, device = (
        [lessons[row] for row in rng.choice(len(chances), BATCH, p=chances)],
        next(head.parameters()).device,
    )
    quick = device.type == "cpu" and has_bfloat16()

    def stacked(field: str, dtype: torch.dtype = torch.float32) -> Tensor:
        return torch.from_numpy(np.stack([getattr(lesson, field) for lesson in batch])).to(device, dtype)

    grids = stacked("grid", torch.bfloat16 if quick else torch.float32)
    organs, boxes, places = stacked("organs"), stacked("boxes"), stacked("places")
    # Features are computed once, so each step's augmentation is in feature space.
    like = grids[:, :1, :1]
    grids.mul_((torch.rand_like(like) > DROPPED).to(grids.dtype) / (1 - DROPPED)).add_(NOISE * torch.randn_like(like))
    if rng.random() < 0.5:
        grids, organs, boxes, places = grids.flip(2), organs.flip(3), boxes.flip(3), places.flip(3)
    with torch.autocast("cpu", torch.bfloat16, enabled=quick):
        evidence, maps = (output.float() for output in head(grids, organs))
    return reading_loss(evidence, maps, stacked("targets"), stacked("trust"), stacked("offsets"), boxes, places)
