"""Train the restorer, which takes findings out of films.

It learns from real healthy sides that were made ill. No classifier's gradient reaches it, and the judge has no part.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from scripts.training.data import arguments
from scripts.training.hemithoraces import read_films
from scripts.training.loop import train
from scripts.training.restorations import Restorations
from tools.models.networks.restorer import LAYER_SIZE, Restorer
from tools.models.weights import save_weights

BATCH = 8
FRESH, POOL = 2, 256  # an example costs as much to make as to learn from, so each is kept and seen about four times


class Pool:
    def __init__(self, supply: Iterator[list[Tensor]]) -> None:
        self._supply, self._next = supply, 0
        self._parts = [torch.cat(part) for part in zip(*(next(supply) for _ in range(POOL // FRESH)), strict=True)]

    def batch(self, rng: np.random.Generator) -> list[Tensor]:
        for part, fresh in zip(self._parts, next(self._supply), strict=True):
            part[self._next : self._next + FRESH] = fresh
        self._next = (self._next + FRESH) % POOL
        rows = rng.integers(POOL, size=BATCH)
        return [part[rows].float() for part in self._parts]


def loss_on(network: Restorer, pool: Pool, rng: np.random.Generator) -> Tensor:
    layers, facts = pool.batch(rng)
    error = (network(layers[:, 1:], facts) - layers[:, :1]) / LAYER_SIZE
    # Errors between neighbouring pixels are what blurs a rib.
    return error.abs().mean() + error.diff(dim=2).abs().mean() + error.diff(dim=3).abs().mean()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=16_500)
    options = parser.parse_args()
    examples = Restorations(read_films(options.data, options.runs), options.data, options.seed)
    torch.manual_seed(options.seed)
    network = Restorer().to(memory_format=torch.channels_last)
    loss = partial(loss_on, network, Pool(iter(DataLoader(examples, FRESH, num_workers=1))))
    train(network, loss, steps=options.steps, rate=2.5e-3, checkpoint=options.runs / "restorer.pt", seed=options.seed)
    save_weights(network.state_dict(), "restorer")


if __name__ == "__main__":
    main()
