"""Trains the tagger on the frozen encoder's states."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.questions.batches import IGNORED
from scripts.training.questions.network import Encoder, Tagger

_WARM_UP_STEPS = 40
_HEADS_FASTER = 8


@dataclass(frozen=True)
class Recipe:
    steps: int
    rate: float = 4e-4
    dropout: float = 0.1  # the grammar is narrower than people are
    seconds: float = math.inf  # the run ends at its last step or after this long, whichever comes first


def train(
    encoder: Encoder,
    tagger: Tagger,
    batches: Iterable[tuple[Tensor, Tensor]],
    recipe: Recipe,
    save: Callable[[Tagger], None],
) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    for module in (*encoder.to(device).modules(), *tagger.to(device).modules()):
        if isinstance(module, nn.Dropout):
            module.p = recipe.dropout
    groups: list[dict[str, Any]] = [
        {"params": tagger.layers.parameters()},
        {"params": tagger.heads.parameters(), "lr": _HEADS_FASTER * recipe.rate},
    ]
    optimiser = torch.optim.AdamW(groups, recipe.rate, betas=(0.9, 0.98), fused=True)
    started = time.monotonic()

    def progress(step: int) -> float:
        return min(1.0, max(step / recipe.steps, (time.monotonic() - started) / recipe.seconds))

    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, 2 * (1 - progress(step)))
    )
    recent = []
    for step, (ids, labels) in enumerate(batches, 1):
        ids, labels = ids.to(device), labels.to(device)
        mask = (ids > 0).long()
        with torch.autocast(device, torch.bfloat16):
            with torch.no_grad():
                states = encoder.halfway(ids, mask)
            logits = tagger(states, mask)
        losses = torch.stack([_loss(head.float(), labels[..., index]) for index, head in enumerate(logits)])
        optimiser.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        done = progress(step) == 1
        if step % max(50, recipe.steps // 40) == 0 or done:
            print(step, *(f"{loss:.3f}" for loss in torch.stack(recent).mean(0).tolist()), flush=True)
            recent = []
            save(tagger)
        if done:
            return


def _loss(logits: Tensor, labels: Tensor) -> Tensor:
    total = functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), label_smoothing=0.01, reduction="sum")
    return total / (labels != IGNORED).sum().clamp(min=1)
