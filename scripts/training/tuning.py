"""The training loop of the anatomy and the check, which is made for a GPU."""

import math
import time
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from scripts.training.pretrained import start_from_dinov2
from tools.models.networks.dinov2 import Encoder

LAYER_DECAY = 0.8  # each block of an encoder learns this much slower than the one above
WARM_UP = 0.06  # of the steps
AVERAGED_OVER = 0.12  # of the steps: the span of the running mean of the weights
REPORTS = 10  # lines of progress


def begin(seed: int) -> None:
    """From here on, every new tensor is on the GPU if there is one."""
    torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
    torch.set_float32_matmul_precision("high")
    torch.manual_seed(seed)


def fast() -> torch.autocast:
    return torch.autocast("cuda", torch.bfloat16, enabled=torch.cuda.is_available())


def pretrained(encoder: Encoder, skip_chance: float = 0.1) -> None:
    start_from_dinov2(encoder)
    encoder.skip_chance = skip_chance


def fit(
    network: nn.Module,
    loss_of: Callable[[], Tensor],
    name: str,
    steps: int,
    rate: float,
    encoder_rate: float = 0,
    seconds: float = math.inf,
    momentum: float = 0.9,
) -> None:
    """AdamW on a cosine schedule, which is hurried to end within `seconds`. It leaves the weights' running mean."""
    optimiser = torch.optim.AdamW(_groups(network, rate, encoder_rate), betas=(momentum, 0.99), fused=True)
    rates = [group["lr"] for group in optimiser.param_groups]
    weights = [value for value in network.state_dict().values() if value.is_floating_point()]
    means = [value.clone() for value in weights]
    started, step, done, losses = time.monotonic(), 0, 0.0, []
    network.train()
    while done < 1:
        step += 1
        before, done = done, min(1, max(step / steps, (time.monotonic() - started) / seconds))
        for group, full in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = full * min(1, done / WARM_UP) * (1 + math.cos(math.pi * before)) / 2
        loss = loss_of()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        torch._foreach_lerp_(means, weights, min(1, max(5 / step, (done - before) / AVERAGED_OVER)))
        losses.append(loss.detach())
        if int(REPORTS * done) > int(REPORTS * before):
            mean = torch.stack(losses).mean()
            print(f"{name}: step {step}, loss {mean:.4f}, {time.monotonic() - started:.0f} s", flush=True)
            losses.clear()
    torch._foreach_copy_(weights, means)
    network.eval()


def _groups(network: nn.Module, rate: float, encoder_rate: float) -> list[dict[str, Any]]:
    depth = sum(len(module.blocks) for module in network.modules() if isinstance(module, Encoder))
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        own_rate = rate
        if name.startswith("encoder."):
            block = int(name.split(".")[2]) + 1 if name.startswith("encoder.blocks.") else 0
            own_rate = encoder_rate * LAYER_DECAY ** (depth - block)
        decay = 0.05 if name.endswith("weight") and parameter.dim() > 1 else 0.0
        parameter.requires_grad_(own_rate > 0)
        groups.setdefault((own_rate, decay), []).append(parameter)
    return [{"params": members, "lr": lr, "weight_decay": decay} for (lr, decay), members in groups.items()]
