"""Tells a healthy side from a restored one, patch by patch, so that the restorer learns what healthy lung is like.

Small heads on a frozen DINOv2 learn this in minutes, where a critic that starts from nothing takes hours.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import spectral_norm

from scripts.training.pretrained import start_from_dinov2
from tools.models.networks.dinov2 import PATCH_PX, SMALL, Encoder

ROWS, COLUMNS = 20, 10  # of patches
TAPS = (2, 4, 7)  # from texture to the shape of a lung's base
HEAD_WIDTH = 96
GRAIN = 0.008  # of the range of greys. The restorer gains nothing by a pattern that is fainter


class Eye(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(ROWS * PATCH_PX, TAPS)
        start_from_dinov2(self.encoder)
        self.encoder.positions = nn.Parameter(self.encoder.positions[..., :COLUMNS].clone())
        self.requires_grad_(False).eval()

    def forward(self, sides: Tensor) -> Tensor:
        """Features, channels last."""
        return self.encoder((sides - 0.55) / 0.22)


def glances(count: int) -> tuple[Tensor, Tensor]:
    """Where each side is looked at, and the grain to add. No pixel keeps its place in a patch."""
    zoom = 0.82 + 0.16 * torch.rand(count, 1, 1)
    places = torch.tensor([[0.9, 0, -0.08], [0, 1, 0]]) * zoom + 0.03 * torch.randn(count, 2, 3)
    shape = [count, 1, ROWS * PATCH_PX, COLUMNS * PATCH_PX]
    return functional.affine_grid(places, shape, align_corners=False), GRAIN * torch.randn(shape)


def glanced(layers: Tensor, grid: Tensor) -> Tensor:
    return functional.grid_sample(layers, grid, padding_mode="border", align_corners=False)


class Critic(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.heads = nn.ModuleList(
            nn.Sequential(
                spectral_norm(nn.Conv2d(SMALL, HEAD_WIDTH, 1)),
                nn.LeakyReLU(0.2),
                spectral_norm(nn.Conv2d(HEAD_WIDTH, HEAD_WIDTH, 3, padding=1)),
                nn.LeakyReLU(0.2),
                nn.Conv2d(HEAD_WIDTH, 1, 1),
            )
            for _ in TAPS
        )

    def forward(self, features: Tensor) -> Tensor:
        """For each tap and patch, the logit that it is real and healthy."""
        taps = features.permute(0, 3, 1, 2).split(SMALL, 1)
        return torch.cat([head(tap) for head, tap in zip(self.heads, taps, strict=True)], 1).float()
