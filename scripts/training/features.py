"""The frozen encoder's features for every training film, as it is or as another hospital might have made it."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import batches, hospitals, lesions
from scripts.training.chests import Chest
from scripts.training.loop import stack
from scripts.training.readings import networks
from tools.film.geometry import resize
from tools.models.bundled.looking import has_bfloat16
from tools.models.networks.heads import CHEST_PX, COMPONENTS, GRID

CHUNK = 64  # films to a file, so that a run can be taken up again
WITH_DEVICES, WITH_PNEUMOTHORAX = 0.4, 0.08  # shares of the varied films


@torch.no_grad()
def fit_compression(layer: nn.Linear, chests: list[Chest]) -> None:
    """Principal components, half whitened: disease lies in the small ones, and so does noise."""
    sample = _features(_views(chests[::12])).flatten(0, 2)
    variances, axes = torch.linalg.eigh(sample.T.cov())
    variances, axes = variances[-COMPONENTS:], axes[:, -COMPONENTS:]
    scale = variances**-0.35
    layer.weight.copy_((axes * scale / (variances * scale**2).mean().sqrt()).T.half())
    layer.bias.copy_(-layer.weight @ sample.mean(0))


@torch.no_grad()
def encoded(chests: list[Chest], compress: nn.Linear, runs: Path, varied: bool) -> tuple[Tensor, Tensor]:
    """Compressed features, and the box of any pneumothorax that was drawn in."""
    parts = []
    for start in range(0, len(chests), CHUNK):
        path = runs / ("varied" if varied else "plain") / f"{start}.pt"
        if not path.exists():
            torch.manual_seed(start)
            members = chests[start : start + CHUNK]
            views, air = zip(*map(_varied, members), strict=True) if varied else ((_views(members),), ())
            boxes = torch.cat(air) if air else torch.zeros(len(members), GRID, GRID)
            path.parent.mkdir(parents=True, exist_ok=True)
            torch.save((compress(_features(torch.cat(views))).half(), boxes), path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
        parts.append(torch.load(path))
    return torch.cat([features for features, _ in parts]), torch.cat([boxes for _, boxes in parts])


def _views(chests: list[Chest]) -> Tensor:
    return stack([resize(chest.pixels, (CHEST_PX, CHEST_PX)) for chest in chests])


def _varied(chest: Chest) -> tuple[Tensor, Tensor]:
    view, air = _views([chest]), torch.zeros(1, 1, GRID, GRID)
    lungs = batches.resized(stack([chest.masks[:2]]), CHEST_PX)
    if torch.rand(()) < WITH_PNEUMOTHORAX and "pneumothorax" not in chest.film.findings and lungs.amax((2, 3)).all():
        view, air = lesions.with_pneumothorax(view, lungs, torch.ones(1, 1, 1, 1))
    view = hospitals.from_elsewhere(hospitals.with_devices(view, WITH_DEVICES), 0.8)
    return hospitals.collimated(view, 0.15, 0.04), functional.adaptive_avg_pool2d(air, GRID)[0]


def _features(views: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        return torch.cat([networks().encoder(pair) for pair in batches.standardised(views).split(2)]).float()
