"""Fine-tune the small branch's encoder together with its heads, starting from those that `train_heads` fitted.

Most steps are at the size that the heads were fitted at, which is quicker. The last are at the size that is served.
"""

import shutil
from collections.abc import Sequence
from itertools import count

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import hospitals
from scripts.training.batches import blurred, chance, mirrored, placements, standardised, uniform, viewed
from scripts.training.data import arguments
from scripts.training.loop import stack, train
from scripts.training.pretrained import start_from_dinov2
from scripts.training.train_heads import SPECS
from scripts.training.tuning_lessons import tuning_lessons
from tools.models.bundled.classifier.branch import BRANCH_FILES
from tools.models.bundled.classifier.features import CHEST_PX, has_bfloat16
from tools.models.fitting.heads import DROPPED, Lesson, reading_loss
from tools.models.networks.dinov2 import PATCH_PX
from tools.models.networks.heads import ClassifierSpec, Heads
from tools.models.weights import load_weights, save_weights

SERVED_PX = 364
STEPS, SMALL_SHARE = 1600, 0.62  # the share of the steps that are at the smaller size
BATCH, VALIDATION_BATCH = 8, 2
HEAD_RATE, ENCODER_PACE, LAYER_DECAY = 5e-4, 0.1, 0.87
FROZEN_BLOCKS = 3
COARSE = 0.3  # the share of chests that lose resolution, as films from the web have


class Tuned(nn.Module):
    def __init__(self, spec: ClassifierSpec) -> None:
        super().__init__()
        self.encoder, self.heads = spec.encoder(), load_weights(Heads(spec), BRANCH_FILES["small"][1])
        start_from_dinov2(self.encoder)
        self.encoder.requires_grad_(False).blocks[FROZEN_BLOCKS:].requires_grad_()
        self.heads.members.requires_grad_()

    def pace(self, name: str) -> float:
        if name.startswith("heads."):
            return 1
        return ENCODER_PACE * LAYER_DECAY ** (len(self.encoder.blocks) - 1 - int(name.split(".")[2]))


def _some(lessons: Sequence[Lesson], size: int, rng: np.random.Generator) -> list[Lesson]:
    chances = np.array([lesson.chance for lesson in lessons], float)
    return [lessons[row] for row in rng.choice(len(lessons), size, p=chances / chances.sum())]


def _varied(chests: Tensor, places: Tensor, size_px: int) -> Tensor:
    images = hospitals.with_devices(viewed(chests, places, CHEST_PX, "border"), 0.2)
    images = functional.interpolate(images, size_px, mode="bilinear", antialias=True)
    images = hospitals.collimated(hospitals.from_elsewhere(images, 0.7), 0.1, 0.04)
    coarse = chance(len(images), COARSE) * uniform(len(images), 0.5, 0.9) * size_px / 280
    return standardised(blurred(images, 0.1 + coarse))


def _loss(
    network: Tuned, taught: Sequence[Lesson], validation: Sequence[Lesson], size_px: int, rng: np.random.Generator
) -> Tensor:
    batch = _some(taught, BATCH, rng) + _some(validation, VALIDATION_BATCH, rng)
    whole = torch.tensor([[0.0, 0, 1, 1]] * len(batch))
    places = mirrored(placements(whole, turn_degrees=3, zoom=(0.92, 1.08), shift=0.02), 0.5)
    images = _varied(stack([lesson.grid for lesson in batch]), places, size_px)
    organs, boxes, where = (
        viewed(255 * stack([getattr(lesson, field) for lesson in batch]), places, size_px // PATCH_PX)
        for field in ("organs", "boxes", "places")
    )
    labels = [stack([getattr(lesson, field) for lesson in batch]) for field in ("targets", "trust", "offsets")]
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        # Thresholds are set on the validation films, so the encoder mustn't learn from them.
        encoded = network.encoder(images[:BATCH])
        with torch.no_grad():
            unlearnt = network.encoder(images[BATCH:])
        grids = network.heads.compress(torch.cat([encoded, unlearnt]))
    losses = []
    for fold, head in enumerate(network.heads.members):
        rows = [row for row, lesson in enumerate(batch) if lesson.fold != fold]
        kept = functional.dropout(torch.ones_like(grids[rows, :1, :1]), DROPPED / 2)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
            evidence, maps = (output.float() for output in head(grids[rows] * kept, organs[rows]))
        targets, trust, offsets = (field[rows] for field in labels)
        losses.append(reading_loss(evidence, maps, targets, trust, offsets, boxes[rows], where[rows]))
    return torch.stack(losses).mean()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=STEPS)
    options = parser.parse_args()
    spec = SPECS["small"].model_copy(update={"size_px": SERVED_PX})
    network, (taught, validation) = Tuned(spec), tuning_lessons(options.data, options.runs)
    checkpoint = options.runs / "tuned.pt"
    steps = count(torch.load(checkpoint)["step"] if checkpoint.exists() else 0)

    def loss(rng: np.random.Generator) -> Tensor:
        size_px = SPECS["small"].size_px if next(steps) < SMALL_SHARE * options.steps else SERVED_PX
        return _loss(network, taught, validation, size_px, rng)

    train(
        network,
        loss,
        steps=options.steps,
        checkpoint=checkpoint,
        rate=HEAD_RATE,
        seed=options.seed,
        decay=0.05,
        pace=network.pace,
    )
    encoder_file, heads_file = BRANCH_FILES["small"]
    save_weights(network.encoder.state_dict(), encoder_file, as_bytes=True)
    save_weights(network.heads.state_dict(), heads_file, spec=spec)
    for stale in options.runs.glob("*/small"):  # the frozen encoder's features
        shutil.rmtree(stale)


if __name__ == "__main__":
    main()
