"""Train the spot finder: the part of the classifier that looks for nodules and masses.

About a hundred real ones are boxed, too few to learn from, so most examples are simulated on real films.
"""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import augment, opacity
from scripts.training.chests import MASK_SHAPE, SHAPE, Chest, training_chests
from scripts.training.data import arguments, validation_patients
from scripts.training.loop import stack, train
from tools.film.filters import blur
from tools.film.geometry import Box, Pixels
from tools.models.networks.unet import SPOT_PX, spot_input, spot_net
from tools.models.weights import save_weights

SPOTS = ("nodule", "mass")
PATCH_PX = 128
BATCH = 24
MASS_PX = 31  # about 3 cm, on a chest 31 cm wide
STRIDE = 4


def core(box: Box) -> Pixels:
    """The middle of a box, as a soft oval on the network's grid."""
    axis = (np.arange(SPOT_PX // STRIDE, dtype=np.float32) + 0.5) * STRIDE / SPOT_PX
    x = (axis[None] - box.centre[0]) / max(box.width / 2, 0.018)
    y = (axis[:, None] - box.centre[1]) / max(box.height / 2, 0.018)
    return np.clip((1.1 - np.hypot(x, y)) / 0.35, 0, 1)


def point_in_lungs(chest: Chest, rng: np.random.Generator) -> tuple[float, float]:
    cells = np.flatnonzero(chest.organs[:2].max(0) > 100)
    row, column = np.unravel_index(rng.choice(cells), MASK_SHAPE) if len(cells) else (40, 20)
    return (column + rng.random()) / MASK_SHAPE[1], (row + rng.random()) / MASK_SHAPE[0]


def simulate(pixels: Pixels, centre: tuple[float, float], rng: np.random.Generator) -> tuple[Pixels, Box]:
    size_px = float(
        np.exp(rng.uniform(np.log(7), np.log(30)) if rng.random() < 0.65 else rng.uniform(np.log(30), np.log(85)))
    )
    box = Box.centred(centre, *(size_px / SPOT_PX * np.exp(rng.normal(0, 0.11, 2))))
    shape = opacity.ball(SHAPE, box, rng, lobulation=rng.uniform(0.05, 0.3))
    density = min(1.0, (0.16 + size_px / 75) * rng.uniform(0.65, 1.4))
    tissue = float(np.percentile(pixels[::4, ::4], 85))
    return opacity.add_density(pixels, shape * density, tissue), box


def example(clean: list[Chest], boxed: list[Chest], rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    target = np.zeros((2, SPOT_PX // STRIDE, SPOT_PX // STRIDE), np.float32)
    real = rng.random() < 0.12
    chest = (pool := boxed if real else clean)[rng.integers(len(pool))]
    pixels, focus = chest.pixels, point_in_lungs(chest, rng)
    marks = [(index, box) for index, finding in enumerate(SPOTS) for box in chest.boxes(finding)]
    if real:
        focus = marks[0][1].centre
    elif rng.random() < 0.65:
        for index in range(rng.choice([1, 1, 2, 3])):
            centre = point_in_lungs(chest, rng) if index else focus
            pixels, box = simulate(pixels, centre, rng)
            marks.append((int(box.width * SPOT_PX > MASS_PX), box))
    for index, box in marks:
        target[index] = np.maximum(target[index], core(box))
    pixels = spot_input(augment.expose(blur(pixels, rng.uniform(0.1, 0.6)), rng, 0.5))
    cells = PATCH_PX // STRIDE
    x, y = (
        int(np.clip(c * SPOT_PX / STRIDE - rng.uniform(0.2, 0.8) * cells, 0, SPOT_PX // STRIDE - cells)) for c in focus
    )
    patch = pixels[y * STRIDE : y * STRIDE + PATCH_PX, x * STRIDE : x * STRIDE + PATCH_PX]
    target = target[:, y : y + cells, x : x + cells]
    return (patch[:, ::-1], target[..., ::-1]) if rng.random() < 0.5 else (patch, target)


def loss_on(network: nn.Module, clean: list[Chest], boxed: list[Chest], rng: np.random.Generator) -> Tensor:
    patches, targets = zip(*(example(clean, boxed, rng) for _ in range(BATCH)), strict=True)
    logits, target = network(stack(patches)), stack(targets)
    # A nodule covers few cells, so it is weighted up; the peak term punishes the one false spot that spoils a film.
    weight = 1 + target * torch.tensor([12.0, 2.0])[:, None, None]
    cells = functional.binary_cross_entropy_with_logits(logits, target, weight)
    peaks = functional.binary_cross_entropy_with_logits(logits.amax((2, 3)), target.amax((2, 3)))
    return 6 * cells + 0.3 * peaks


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=2000)
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    held_out = validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient not in held_out]
    # `extra`'s effusion films have no other labels, so they may hold masses.
    known = [chest for chest in chests if chest.film.patient or not chest.film.findings]
    clean = [chest for chest in known if chest.film.findings.isdisjoint(SPOTS)]
    boxed = [chest for chest in known if (boxes := chest.boxes(*SPOTS)) and max(box.width for box in boxes) < 0.4]
    torch.manual_seed(options.seed)
    network = spot_net().to(memory_format=torch.channels_last)
    nn.init.constant_(network.get_parameter("out.bias"), -4)
    loss = partial(loss_on, network, clean, boxed)
    train(network, loss, steps=options.steps, rate=3e-3, checkpoint=options.runs / "spots.pt", seed=options.seed)
    save_weights(network.state_dict(), "spots")


if __name__ == "__main__":
    main()
