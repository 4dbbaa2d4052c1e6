"""Train the restorer, which draws a side of the chest without its disease.

It learns from clear sides that were made ill, and never sees the classifier or the judge. It goes on from the weights
that it has, and needs the 1024-pixel films in the runs folder's `large`.
"""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.training import devices
from scripts.training.data import arguments
from scripts.training.hemithoraces import ClearSide, read_sides
from scripts.training.loop import stack, train
from scripts.training.sharp_shadows import Random
from scripts.training.simulated_disease import sickened
from tools.counterfactual.editors.restore.conditioning import drawable
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, clouds, smoothstep
from tools.film.geometry import Box, Mask, Pixels, resize
from tools.models.networks.restorer import LAYER_SIZE, SIDE, SIDE_PX, UNIT_PX, VIEW, Conditioning, Restorer
from tools.models.weights import load_weights, save_weights

BEDSIDE_SHARE, WIRED_SHARE, BEHIND_HEART_SHARE, BOTH_ILL_SHARE = 0.45, 0.3, 0.5, 0.6
ROWS = 192  # of each side, which is most of its lung
EDGE_WEIGHT, RIB_WEIGHT = 4.0, 2.0  # beside the error in grey, much of which can't be known


def example(
    side: ClearSide, textures: Sequence[Pixels], wires: Sequence[Pixels], rng: Random
) -> tuple[Pixels, Pixels]:
    """The network's layers; and what it should draw, with the weight of each pixel."""
    # Ill patients take a shallow breath, so the side is squashed more often than it is stretched.
    tall, shear = rng.uniform(0.84, 1.06), rng.normal(0, 0.04)
    move = np.array([[rng.uniform(0.97, 1.03), 0, rng.normal(0, 1.5)], [shear, tall, 21 * (1 - tall) - 80 * shear]])
    clean, other, bones, tissue, lung, heart = (
        cv2.warpAffine(layer, move, SIDE[::-1], flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        for layer in side.layers.astype(np.float32)
    )
    chest = Hemithorax(clean, lung > 0.5, heart > 0.5, UNIT_PX, side.is_left)
    seen, share = sickened(chest, tissue, textures, rng)
    if rng.random() < BOTH_ILL_SHARE:
        haze = smoothstep((chest.rows - rng.uniform(-50, 200)) / rng.uniform(15, 150) + 0.2 * clouds(SIDE, 25, rng))
        other = other + haze * rng.uniform(0.3, 1) * (tissue - other)
    if rng.random() < WIRED_SHARE:
        wire = wires[int(rng.integers(len(wires)))] * rng.uniform(0.5, 1.2)
        seen, bones = devices.planted(seen, wire), devices.planted(bones, wire)
    veiled = _around(share, rng) & drawable(chest, rng.random() < BEHIND_HEART_SHARE)
    gamma, gain = float(np.exp(rng.uniform(-0.25, 0.25))), rng.uniform(0.9, 1.1)
    seen, other, bones = (0.5 + gain * (np.maximum(grey, 1e-3) ** gamma - 0.5) for grey in (seen, other, bones))
    told = Conditioning(seen, other, veiled, chest.lung, chest.heart, side.is_left)
    top = int(np.clip(chest.bounds_px.y1 + 14 - ROWS, 0, SIDE[0] - ROWS)) if rng.random() < 0.75 else 4
    return told.layers[:, top : top + ROWS], np.stack([bones, smoothstep(2 * blur(veiled, 2))])[:, top : top + ROWS]


def _around(share: Pixels, rng: Random) -> Mask:
    """A locator's box is loose, and may miss the faint edge of a finding."""
    box = Box.around(share > rng.uniform(0.05, 0.3) * share.max())
    if box is None or rng.random() < 0.35:
        return np.ones(SIDE, bool)
    margins = (2 + rng.exponential(5, 4)) * UNIT_PX / np.tile(SIDE[::-1], 2)
    return Box(*(np.array(list(box)) + np.array([-1, -1, 1, 1]) * margins)).clipped().mask(SIDE)


def loss_of(network: Restorer, layers: Tensor, wanted: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        error, weight = (network(layers) - wanted[:, :1]) / LAYER_SIZE, wanted[:, 1:]

    def steps(apart_px: int) -> Tensor:
        down = (error[:, :, apart_px:] - error[:, :, :-apart_px]).abs() * weight[:, :, apart_px:]
        return down.sum() + ((error[..., apart_px:] - error[..., :-apart_px]).abs() * weight[..., apart_px:]).sum()

    return ((error.abs() * weight).sum() + (EDGE_WEIGHT * steps(1) + RIB_WEIGHT * steps(5)) / 2) / weight.sum()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=2400)
    parser.add_argument("--batch", type=int, default=4)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    sides, textures = read_sides(options.data, options.runs)
    bedside, upright = ([side for side in sides if side.view == view] for view in ("AP", "PA"))
    print(f"{len(bedside)} AP and {len(upright)} PA sides", flush=True)
    places = rng.uniform(0.15, 0.6, (60, 2))
    drawn = (devices.wire(at, rng) if rng.random() < 0.75 else devices.electrode(at, rng) for at in places)
    wires = [resize(wire, VIEW)[:, :SIDE_PX] for wire in drawn]
    network = load_weights(Restorer(), "restorer").requires_grad_().to(memory_format=torch.channels_last)

    def loss(rng: Random) -> Tensor:
        groups = (bedside if rng.random() < BEDSIDE_SHARE else upright for _ in range(options.batch))
        examples = (example(group[rng.integers(len(group))], textures, wires, rng) for group in groups)
        return loss_of(network, *map(stack, zip(*examples, strict=True)))

    train(network, loss, steps=options.steps, rate=1.2e-3, checkpoint=options.runs / "restorer.pt", seed=options.seed)
    save_weights(network.state_dict(), "restorer", as_bytes=True)


if __name__ == "__main__":
    main()
