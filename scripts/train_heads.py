"""Train the classifier's heads on the frozen encoder: one for each fold of patients.

Each head's predictions for its own held-out fold are saved, for `scripts.calibrate`.
"""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.chests import training_chests
from scripts.training.data import arguments
from scripts.training.features import encoder_features
from scripts.training.loop import stack, train
from scripts.training.targets import BOXED_COLUMNS, Targets, box_maps, pointing_loss
from tools.film.geometry import Pixels
from tools.findings.vocabulary import BOXED
from tools.models.networks.encoder import GRID
from tools.models.networks.heads import COMPONENTS, LABELS, Heads, pool
from tools.models.weights import save_weights

BATCH = 32
BOXED_PER_BATCH = 7


@torch.no_grad()
def fit_compression(layer: nn.Linear, features: Pixels) -> None:
    """Principal components, half whitened: disease lies in the small ones, and so does noise."""
    sample = torch.from_numpy(np.array(features[::12])).float().flatten(0, 2)
    variances, axes = torch.linalg.eigh(sample.T.cov())
    variances, axes = variances[-COMPONENTS:], axes[:, -COMPONENTS:]
    scale = variances**-0.35
    layer.weight.copy_((axes * scale / (variances * scale**2).mean().sqrt()).T.half())
    layer.bias.copy_(-layer.weight @ sample.mean(0))


def map_loss(logits: Tensor, boxes: Tensor) -> Tensor:
    """Where the box is, given that the film has one."""
    boxed = boxes.amax((2, 3)) > 0
    logits, boxes = logits[boxed], boxes[boxed]
    scores = logits.sigmoid()
    dice = 1 - 2 * (scores * boxes).sum((1, 2)) / (scores + boxes).sum((1, 2))
    return 4 * functional.binary_cross_entropy_with_logits(logits, boxes) + 0.5 * dice.mean()


def loss_on(
    head: nn.Module,
    inputs: tuple[Tensor, Tensor],
    targets: Targets,
    boxes: Tensor,
    rows: Pixels,
    boxed: Pixels,
    rng: np.random.Generator,
) -> Tensor:
    batch = np.concatenate([rng.choice(rows, BATCH - BOXED_PER_BATCH), rng.choice(boxed, BOXED_PER_BATCH)])
    features, organs, wanted = inputs[0][batch].float(), inputs[1][batch], boxes[batch]
    # Features are computed once, so the only augmentation is in feature space.
    features = features * (torch.rand(BATCH, 1, 1, COMPONENTS) > 0.25) / 0.75 + 0.3 * torch.randn(
        BATCH, 1, 1, COMPONENTS
    )
    if rng.random() < 0.5:
        features, organs, wanted = features.flip(2), organs.flip(3), wanted.flip(3)
    evidence, maps = head(features, organs)
    located = 0.03 * pointing_loss(evidence[:, BOXED_COLUMNS], wanted) + 0.12 * map_loss(maps, wanted)
    return targets.loss(evidence, batch) + located


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=900)
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    features = encoder_features(chests, options.runs)
    torch.manual_seed(options.seed)
    heads = Heads()
    fit_compression(heads.compress, features)
    with torch.no_grad():
        chunks = (torch.from_numpy(np.array(features[i : i + 64])).float() for i in range(0, len(chests), 64))
        compressed = torch.cat([heads.compress(chunk).half() for chunk in chunks])
    organs = functional.adaptive_avg_pool2d(stack([chest.masks for chest in chests]), GRID)
    targets, boxes = Targets.of(chests), stack([box_maps(chest, GRID) for chest in chests])
    folds = np.array([chest.film.fold for chest in chests])
    logits, maps = torch.zeros(len(chests), len(LABELS)), torch.zeros(len(chests), len(BOXED), GRID, GRID)
    for fold, head in enumerate(heads.members):
        seen = np.flatnonzero(folds != fold)
        loss = partial(
            loss_on, head, (compressed, organs), targets, boxes, seen, seen[boxes[seen].amax((1, 2, 3)) > 0]
        )
        checkpoint = options.runs / f"head{fold}.pt"
        train(head, loss, steps=options.steps, rate=3e-3, decay=0.1, checkpoint=checkpoint, seed=options.seed + fold)
        with torch.no_grad():
            for rows in np.array_split(np.flatnonzero(folds == fold), 16):
                evidence, maps[rows] = head(compressed[rows].float(), organs[rows])
                logits[rows] = pool(evidence)
    np.savez(options.runs / "held_out.npz", logits=logits.numpy(), maps=maps.numpy())
    save_weights(heads.state_dict(), "heads")


if __name__ == "__main__":
    main()
