"""A seeded, resumable training loop."""

import math
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

CHECKPOINT_EVERY_S = 60


def training(
    network: nn.Module,
    loss_of: Callable[[np.random.Generator], Tensor],
    *,
    steps: int,
    rate: float,
    checkpoint: Path,
    seed: int,
    decay: float = 0.02,
    momentum: float = 0.9,
    pace: Callable[[str], float] = lambda name: 1,
) -> Iterator[tuple[int, float]]:
    """Yields the steps done and their mean loss, at each checkpoint.

    Each step draws from a generator seeded by its number, so a resumed run matches an unbroken one.
    `pace` gives the share of `rate` at which each named parameter learns.
    """
    paced: dict[float, list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            paced.setdefault(pace(name), []).append(parameter)
    groups = [{"params": parameters} for parameters in paced.values()]
    optimiser = torch.optim.AdamW(groups, rate, (momentum, 0.999), weight_decay=decay, fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    network.train()
    losses, saved_at = [], time.monotonic()
    for step in range(done, steps):
        rng = np.random.default_rng([seed, step])
        torch.manual_seed(int(rng.integers(2**31)))
        scheduled = rate * min(1, (step + 1) / (0.04 * steps)) * (1 + math.cos(math.pi * step / steps)) / 2
        for group, share in zip(optimiser.param_groups, paced, strict=True):
            group["lr"] = share * scheduled
        loss = loss_of(rng)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        losses.append(loss.item())
        if step + 1 == steps or time.monotonic() - saved_at > CHECKPOINT_EVERY_S:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step + 1}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            yield step + 1, float(np.mean(losses))
            losses, saved_at = [], time.monotonic()
    network.eval()
