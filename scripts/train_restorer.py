"""Train the restorer, which takes findings out of films. It needs a GPU, and a dozen cores to make its examples.

It learns from real healthy sides that were made ill. No classifier's gradient reaches it, and the judge has no part.
"""

import math
import os
from collections.abc import Callable, Iterator

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from scripts.training.batches import chance, uniform
from scripts.training.data import arguments
from scripts.training.hemithoraces import read_films
from scripts.training.restorations import Restorations
from scripts.training.tuning import begin, fast, fit
from tools.models.networks.restorer import LAYER_SIZE, LEAST_NOISE, MOST_NOISE, Restorer
from tools.models.weights import save_weights

FRESH = 8  # examples that are made for each step. The rest of a batch is seen again, moved and exposed afresh
EDGE_WEIGHT = 3.0  # of errors between neighbouring pixels, which are what blurs a rib


class Pool:
    """The latest examples, on the training device."""

    def __init__(self, supply: Iterator[list[Tensor]], size: int) -> None:
        self._supply, self._next = supply, 0
        first = [next(supply) for _ in range(size // FRESH)]
        self._parts = [torch.cat(part).to(torch.get_default_device()) for part in zip(*first, strict=True)]

    def batch(self, count: int) -> list[Tensor]:
        for part, fresh in zip(self._parts, next(self._supply), strict=True):
            part[self._next : self._next + FRESH].copy_(fresh, non_blocking=True)
        self._next = (self._next + FRESH) % len(self._parts[0])
        rows = torch.randint(len(self._parts[0]), (count,))
        return [part[rows].float() for part in self._parts]


def moved(layers: Tensor) -> Tensor:
    """Turned, stretched and gently bent, so that a few thousand chests can't be learnt by heart."""
    count, shape = len(layers), layers.shape[2:]
    place = torch.eye(2, 3) + torch.randn(count, 2, 3).clamp(-2, 2) * layers.new_tensor([0.045, 0.025, 0.025])
    grid = functional.affine_grid(place, [count, 1, *shape], align_corners=False)
    bend = functional.interpolate(0.012 * torch.randn(count, 2, 5, 3), shape, mode="bicubic").permute(0, 2, 3, 1)
    return functional.grid_sample(layers, grid + bend, "bicubic", "border", align_corners=False)


def exposed(greys: Tensor) -> Tensor:
    """The same other grey curve, sharpness and grain for each of an example's images."""
    count = len(greys)
    greys = greys.clamp(min=1e-3) ** uniform(count, -0.3, 0.3).exp()
    for width_px, most in ((3, 1.2), (9, 0.5)):
        soft = functional.avg_pool2d(greys, width_px, 1, width_px // 2, count_include_pad=False)
        greys = greys + chance(count, 0.5) * uniform(count, -0.3 * most, most) * (greys - soft)
    grain = chance(count, 0.5) * uniform(count, 0, 0.01) * torch.randn_like(greys[:, :1])
    return greys * uniform(count, 0.9, 1.08) + uniform(count, -0.03, 0.04) + grain


def loss_on(network: Callable[..., Tensor], pool: Pool, count: int) -> Tensor:
    layers, facts = pool.batch(count)
    layers = moved(layers)
    greys = exposed(layers[:, :3])
    layer = greys[:, :1] - greys[:, 1:2]
    # A fifth of the draws pass the limit and stop at it, as every restoration starts there.
    noise = uniform(count, math.log(LEAST_NOISE), math.log(4 * MOST_NOISE)).exp().clamp(max=MOST_NOISE)
    guess = layer + noise * torch.randn_like(layer)
    with fast():
        error = network(guess, noise.flatten(), torch.cat([greys[:, 1:], layers[:, 3:]], 1), facts) - layer
    error = error * (1 + (LAYER_SIZE / noise).square()).sqrt() / LAYER_SIZE
    squares = error.square().mean((1, 2, 3))
    squares = squares + EDGE_WEIGHT * sum(error.diff(dim=axis).square().mean((1, 2, 3)) for axis in (2, 3))
    # The root keeps a white-out from outweighing a nodule or a pleural line.
    return (squares + 1e-3).sqrt().mean()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=60_000)
    parser.add_argument("--seconds", type=float, default=math.inf, help="hurry the schedule to end within this time")
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--pool", type=int, default=2048)
    options = parser.parse_args()
    examples = Restorations(read_films(options.data, options.runs), options.data, options.seed)
    print(len(examples.healthy), "healthy sides;", {name: len(sides) for name, sides in examples.donors.items()})
    workers = max(1, (os.cpu_count() or 1) - 2)
    supply = iter(DataLoader(examples, FRESH, num_workers=workers, prefetch_factor=8))
    begin(options.seed)
    torch.backends.cudnn.benchmark = True
    network, checkpoint = Restorer().to(memory_format=torch.channels_last), options.runs / "restorer.safetensors"
    if checkpoint.exists():  # a second run goes on from the first
        network.load_state_dict(load_file(checkpoint))
    pool, compiled = Pool(supply, options.pool), torch.compile(network, disable=not torch.cuda.is_available())
    loss_on(compiled, pool, options.batch).backward()  # compiled before the clock starts
    fit(
        network,
        lambda: loss_on(compiled, pool, options.batch),
        "restorer",
        options.steps,
        options.rate,
        seconds=options.seconds,
    )
    save_file({name: value.half().cpu().contiguous() for name, value in network.state_dict().items()}, checkpoint)
    save_weights(network.state_dict(), "restorer", as_bytes=True)


if __name__ == "__main__":
    main()
