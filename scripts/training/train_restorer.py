"""Train the restorer, which takes findings out of films.

From healthy sides that were made ill it learns to keep the patient's own ribs. From sides that really are ill it
learns, against a critic, what real disease looks like. It never sees the classifier's heads or the judge.
"""

import math
import os
from collections.abc import Iterator
from threading import Thread

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader

from scripts.training import tuning
from scripts.training.batches import chance, placements, uniform
from scripts.training.critic import Critic, Eye, glanced, glances
from scripts.training.data import arguments
from scripts.training.hemithoraces import read_films
from scripts.training.restorations import AIM, BRIEF, GREYS, METAL, REACH, Restorations
from tools.models.networks.dinov2 import PATCH_PX
from tools.models.networks.restorer import LAYER_SIZE, Restorer
from tools.models.weights import save_weights

# Each loss's weight, beside the paired sides' error in pixels.
LIKENESS_WEIGHT, CRITIC_WEIGHT, KEEPING_WEIGHT = 0.3, 0.15, 0.3
METAL_WEIGHT = 6.0
ILL_SHARE = 0.35  # of what the critic must reject is unedited, so that it knows disease as well as smears
POOLED_PER_SIDE = 64  # examples in the pool, for each side in a batch


class Pool:
    """An example takes far longer to make than to learn from, so the newest are kept and seen many times."""

    def __init__(self, supply: Iterator[list[Tensor]], size: int) -> None:
        self._size, self._made = size, 0
        first = next(supply)
        self._parts = [torch.empty(size, *part.shape, dtype=part.dtype) for part in first]
        self._keep(first)
        Thread(target=self._refill, args=(supply,), daemon=True).start()

    def _refill(self, supply: Iterator[list[Tensor]]) -> None:
        for example in supply:
            self._keep(example)

    def _keep(self, example: list[Tensor]) -> None:
        for part, fresh in zip(self._parts, example, strict=True):
            part[self._made % self._size].copy_(fresh, non_blocking=True)
        self._made += 1

    def batch(self, sides: int) -> tuple[Tensor, Tensor]:
        """Layers and facts, with the paired examples in the first half."""
        rows = torch.randint(min(self._made, self._size), (sides // 2,))
        layers, facts = (torch.cat([part[rows] for part in self._parts[start::2]]).float() for start in (0, 1))
        return moved(layers), facts


def moved(layers: Tensor) -> Tensor:
    """Shifted and scaled a little, or the restorer would learn each patient's ribs by heart."""
    places = placements(torch.tensor([0.0, 0, 1, 1]).expand(len(layers), 4), 1, (0.94, 1.04), 0.02)
    grid = functional.affine_grid(places, list(layers.shape), align_corners=False)
    return functional.grid_sample(layers, grid, "bicubic", "border", align_corners=False)


def exposed(greys: Tensor) -> Tensor:
    """The same other grey curve and sharpness for each of an example's images."""
    count = len(greys)
    greys = greys.clamp(min=1e-3) ** uniform(count, -0.2, 0.2).exp()
    soft = functional.avg_pool2d(greys, 3, 1, 1, count_include_pad=False)
    return greys + chance(count, 0.5) * uniform(count, -0.3, 0.8) * (greys - soft)


def roughness(change: Tensor, metal: Tensor) -> Tensor:
    """Changes between neighbouring pixels are what blurs a rib or rubs out a wire."""
    weight = 1 + METAL_WEIGHT * metal
    down, across = change.diff(dim=2).abs() * weight[:, :, 1:], change.diff(dim=3).abs() * weight[..., 1:]
    return down.mean() + across.mean()


def mean_within(values: Tensor, weight: Tensor) -> Tensor:
    return (values.mean(1, keepdim=True) * weight).sum() / weight.sum().clamp(min=1)


class Contest(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.restorer, self.critic = Restorer(), Critic()

    def losses(self, eye: Eye, layers: Tensor, facts: Tensor) -> dict[str, Tensor]:
        layers[:, :GREYS] = exposed(layers[:, :GREYS])
        half, aim = len(layers) // 2, layers[:, AIM]
        allowed, metal = layers[:, REACH].clamp(0, 1), layers[:, METAL].clamp(0, 1)
        grid, grain = glances(len(layers))
        within = functional.avg_pool2d(glanced(allowed, grid), PATCH_PX)
        with tuning.fast():
            change = self.restorer(layers[:, BRIEF], facts) - aim
            restored = eye(glanced(aim + allowed * change, grid) + grain)
            with torch.no_grad():
                real = eye(glanced(aim, grid) + grain)
            opinion = self.critic.requires_grad_(False)(restored)
            of_real, of_restored = self.critic.requires_grad_(True)(torch.cat([real, restored.detach()])).chunk(2)
        error, layer = change[:half] / LAYER_SIZE, change[half:] / LAYER_SIZE
        unlike = (restored[:half].float() - real[:half]).abs().permute(0, 3, 1, 2)
        return {
            "error": error.abs().mean() + roughness(error, metal[:half]),
            "likeness": LIKENESS_WEIGHT * mean_within(unlike, within[:half]),
            "keeping": KEEPING_WEIGHT * (0.15 * layer.abs().mean() + roughness(layer, metal[half:])),
            "fooling": CRITIC_WEIGHT * mean_within(functional.softplus(-opinion), within),
            "telling": mean_within(functional.softplus(-of_real[:half]), within[:half])
            + ILL_SHARE * mean_within(functional.softplus(of_real[half:]), within[half:])
            + (1 - ILL_SHARE) * mean_within(functional.softplus(of_restored), within),
        }


def trained(supply: Iterator[list[Tensor]], eye: Eye, sides: int, steps: int, seconds: float) -> Restorer:
    contest, pool = Contest(), Pool(supply, POOLED_PER_SIDE * sides)

    def loss() -> Tensor:
        return torch.stack(list(contest.losses(eye, *pool.batch(sides)).values())).sum()

    # With the usual momentum, the restorer and its critic would overshoot each other.
    tuning.fit(contest, loss, "restorer", steps, 8e-4, seconds=seconds, momentum=0.5)
    return contest.restorer


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--sides", type=int, default=48, help="in a batch")
    parser.add_argument("--seconds", type=float, default=math.inf, help="hurry the schedule to end in this time")
    options = parser.parse_args()
    examples = Restorations(read_films(options.data, options.runs), options.data, options.seed)
    workers = max(1, (os.cpu_count() or 1) - 2)
    supply = iter(DataLoader(examples, None, num_workers=workers, pin_memory=torch.cuda.is_available()))
    tuning.begin(options.seed)
    restorer = trained(supply, Eye(), options.sides, options.steps, options.seconds)
    save_weights(restorer.state_dict(), "restorer", as_bytes=True)


if __name__ == "__main__":
    main()
