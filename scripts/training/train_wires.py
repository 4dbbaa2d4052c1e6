"""Train the finder of devices, on devices that are drawn into PA films.

The films' own devices are unlabelled. They are so much rarer than the drawn ones that they are found all the same.
"""

from functools import partial

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import augment, devices
from scripts.training.data import arguments, nih_films, validation_patients
from scripts.training.loop import stack, train
from tools.film.filters import blur, grey_span, to_8bit
from tools.film.geometry import Pixels, resize
from tools.models.networks.wires import WireNet, wires_input
from tools.models.weights import save_weights

PATCH_PX, DRAWING_PX, BATCH = 80, 384, 20
DRAWINGS = 600


def drawing(rng: np.random.Generator) -> Pixels:
    """One device, through the middle."""
    middle, draw = np.array([0.5, 0.5]), rng.random()
    if draw < 0.1:  # a port, or a lead's clasp
        block = np.zeros((DRAWING_PX, DRAWING_PX), np.uint8)
        for _ in range(rng.integers(1, 4)):
            centre, axes = (DRAWING_PX / 2 + rng.normal(0, 3, 2)).astype(int), rng.integers(2, 11, 2)
            level, thickness = int(rng.uniform(70, 200)), int(rng.choice([cv2.FILLED, 1, 2]))
            cv2.ellipse(block, centre.tolist(), axes.tolist(), rng.uniform(0, 180), 0, 360, level, thickness)
        return blur(block / np.float32(255), 0.5)
    drawn = devices.electrode(middle, rng) if draw < 0.35 else devices.wire(middle, rng, draw > 0.75)
    return resize(drawn, (DRAWING_PX, DRAWING_PX))


def example(films: list[Pixels], drawings: list[Pixels], rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    film = films[rng.integers(len(films))]
    top, left = (rng.uniform(0.08, 0.92, 2) * (np.array(film.shape) - PATCH_PX)).astype(int)
    patch = film[top : top + PATCH_PX, left : left + PATCH_PX] / np.float32(255)
    mask = np.zeros_like(patch)
    for _ in range(rng.choice(3, p=(0.25, 0.5, 0.25))):
        y, x = (DRAWING_PX - PATCH_PX) // 2 + rng.integers(-34, 34, 2)
        whole = drawings[rng.integers(len(drawings))]
        device = whole[y : y + PATCH_PX, x : x + PATCH_PX]
        mask = np.maximum(mask, device > 0.22 * whole.max())
        patch = devices.planted(patch, blur(device, rng.uniform(0.1, 0.7)) * np.float32(rng.uniform(0.35, 1.1)))
    saved = cv2.imencode(".jpg", to_8bit(patch), (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(75, 100))))[1]
    patch = augment.expose(np.asarray(cv2.imdecode(saved, cv2.IMREAD_GRAYSCALE)) / np.float32(255), rng, 0.7)
    return wires_input(patch, grey_span(film) / 255), mask


def loss_on(network: WireNet, films: list[Pixels], drawings: list[Pixels], rng: np.random.Generator) -> Tensor:
    layers, masks = (stack(part) for part in zip(*(example(films, drawings, rng) for _ in range(BATCH)), strict=True))
    # To miss a wire is worse than to spare a vessel.
    return functional.binary_cross_entropy_with_logits(network(layers), masks, pos_weight=torch.tensor(3.0))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=2200)
    options = parser.parse_args()
    listed = nih_films(options.data, "train")
    held_out, rng = validation_patients(listed), np.random.default_rng(options.seed)
    films = [to_8bit(film.pixels()) for film in listed if film.view == "PA" and film.patient not in held_out]
    torch.manual_seed(options.seed)
    network = WireNet().to(memory_format=torch.channels_last)
    loss = partial(loss_on, network, films, [drawing(rng) for _ in range(DRAWINGS)])
    train(network, loss, steps=options.steps, rate=5e-3, checkpoint=options.runs / "wires.pt", seed=options.seed)
    save_weights(network.state_dict(), "wires")


if __name__ == "__main__":
    main()
