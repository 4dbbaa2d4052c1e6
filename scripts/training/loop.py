"""Batches, and the training loop as the scripts run it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from tools.film.geometry import Pixels
from tools.models.fitting.loop import training


def stack(arrays: Sequence[Pixels]) -> Tensor:
    """A batch, with a channel axis added to plain images."""
    batch = torch.from_numpy(np.stack(arrays).astype(np.float32, copy=False))
    return batch[:, None] if batch.dim() == 3 else batch


def train(
    network: nn.Module, loss_of: Callable[[np.random.Generator], Tensor], *, steps: int, checkpoint: Path, **how: Any
) -> None:
    """Runs `training` to its end, and prints its progress."""
    for step, loss in training(network, loss_of, steps=steps, checkpoint=checkpoint, **how):
        print(f"{checkpoint.stem}: step {step}/{steps}, loss {loss:.4f}", flush=True)
