"""The networks that tell the layer network what a healthy chest looks like. They are thrown away after training."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import spectral_norm

from scripts.training.pretrained import start_from_dinov2
from tools.models.networks.dinov2 import Encoder
from tools.models.networks.layer import SHADOWS

FEATURE_PX = 294
TAPS = (2, 5, 8)  # of DINOv2-small's blocks


def jostle(images: Tensor, size_px: int, amount: float = 1.0) -> Tensor:
    """Each image turned, zoomed and shifted at random, with all its channels together."""
    matrix = torch.eye(2, 3, device=images.device) * 0.97
    matrix = matrix + 0.03 * amount * torch.randn(len(images), 2, 3, device=images.device)
    grid = functional.affine_grid(matrix, [len(images), 1, size_px, size_px], align_corners=False)
    return functional.grid_sample(images, grid, padding_mode="border", align_corners=False)


def standardised(films: Tensor) -> Tensor:
    return (films - films.mean((2, 3), keepdim=True)) / (films.std((2, 3), keepdim=True) + 1e-3)


def _head(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Dropout(0.1),
        nn.Conv2d(inputs, 128, 1),
        nn.GELU(),
        nn.Conv2d(128, 128, 3, padding=1),
        nn.GELU(),
        nn.Conv2d(128, outputs, 1),
    )


class FeatureCritic(nn.Module):
    """Two small heads on frozen DINOv2 features: which shadows a film has, and which cells aren't healthy chest."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(FEATURE_PX, TAPS)
        start_from_dinov2(self.encoder)
        self.encoder.eval().requires_grad_(False)
        self.shadows = _head(self.encoder.features, len(SHADOWS))
        self.unhealthy = _head(self.encoder.features, 1)

    def features(self, films: Tensor) -> Tensor:
        return self.encoder(films).permute(0, 3, 1, 2)

    def shadow_logits(self, features: Tensor) -> Tensor:
        return self.shadows(features).float().flatten(2).logsumexp(2) - 6


def texture_critic() -> nn.Sequential:
    """A logit for each patch of ribs and vessels: high where it isn't a real, healthy film's."""
    layers: list[nn.Module] = []
    for inputs, outputs in ((2, 32), (32, 64), (64, 128), (128, 192)):
        layers += [spectral_norm(nn.Conv2d(inputs, outputs, 4, 2, 1)), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Conv2d(192, 1, 3, padding=1))
