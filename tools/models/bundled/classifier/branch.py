"""An encoder with the heads that were fitted on it."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import standardise
from tools.film.geometry import Pixels, resize
from tools.models.networks.heads import ClassifierSpec, Heads, pool
from tools.models.weights import load_spec, load_weights

# The bundled classifier's branches, each with the names of its encoder's and its heads' weights.
BRANCH_FILES = {"base": ("encoder", "heads"), "small": ("small_encoder", "small_heads")}


class Branch:
    def __init__(self, encoder: nn.Module, heads: Heads, device: str = "cpu") -> None:
        self.spec, self.device = heads.spec, torch.device(device)
        self.encoder, self.heads = encoder.to(device), heads.to(device)

    @classmethod
    def bundled(cls, name: str, device: str = "cpu") -> "Branch":
        encoder_file, heads_file = BRANCH_FILES[name]
        spec = load_spec(ClassifierSpec, heads_file)
        with torch.device("meta"):  # or most of a second would go on random weights
            encoder = spec.encoder()
        return cls(load_weights(encoder, encoder_file), load_weights(Heads(spec), heads_file), device)

    @torch.no_grad()
    def encoded(self, chest: Pixels, quick: bool = False) -> Tensor:
        """`quick` works in bfloat16, which is good enough to train on. It changes too many calls to serve users."""
        view = resize(chest, (self.spec.size_px,) * 2)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=quick):
            return self.encoder(self._batch(standardise(view) if self.spec.standardised else view)[None])[0].float()

    @torch.no_grad()
    def grid(self, chest: Pixels, quick: bool = False) -> Pixels:
        """Nearly all of the work of reading a film. The heads that follow cost little."""
        return self.heads.compress(self.encoded(chest, quick)).cpu().numpy()

    def cells_of(self, organs: Pixels) -> Pixels:
        """The share of each cell that is right lung, left lung and heart."""
        return functional.adaptive_avg_pool2d(torch.from_numpy(organs), self.spec.grid).numpy()

    @torch.no_grad()
    def outputs(self, grid: Pixels, organs: Pixels, fold: int | None = None) -> tuple[dict[str, Pixels], ...]:
        """The heads' mean logits, cells and maps, by label. `fold` picks the one head that never saw a patient."""
        members = self.heads.members if fold is None else [self.heads.members[fold]]
        shares = functional.adaptive_avg_pool2d(self._batch(organs), len(grid))
        outputs = (member(self._batch(grid), shares) for member in members)
        cells, maps = (torch.cat(parts).cpu() for parts in zip(*outputs, strict=True))
        logits = pool(cells)
        # Branches of different sizes are averaged cell by cell.
        layers = functional.interpolate(torch.cat([cells, maps], 1), self.spec.grid, mode="bilinear")
        cells, maps = layers[:, : len(self.spec.labels)], layers[:, len(self.spec.labels) :]

        def named(names: Sequence[str], values: Tensor) -> dict[str, Pixels]:
            return dict(zip(names, values.mean(0).numpy(), strict=True))

        return named(self.spec.labels, logits), named(self.spec.labels, cells), named(self.spec.mapped, maps)

    def _batch(self, array: Pixels) -> Tensor:
        return torch.from_numpy(np.array(array, np.float32)).to(self.device)[None]
