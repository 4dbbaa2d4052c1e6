"""A small U-Net, sized for training on a CPU."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur, standardise
from tools.film.geometry import Pixels


def conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = conv(width, width)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class UNet(nn.Module):
    """Each width is a level that halves the size. The output is `2 ** (top + 1)` times smaller than the input."""

    def __init__(self, inputs: int, outputs: int, widths: Sequence[int], top: int = 0) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(conv(before, width, stride=2, kernel=4), _Residual(width))
            for before, width in pairwise([inputs, *widths])
        )
        self.middle = _Residual(widths[-1])
        rising = list(pairwise(widths[top:][::-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(before, width, 1) for before, width in rising)
        self.up = nn.ModuleList(conv(width, width) for _, width in rising)
        self.out = nn.Conv2d(widths[top], outputs, 1)

    def forward(self, images: Tensor) -> Tensor:
        features = images.contiguous(memory_format=torch.channels_last)
        skips = []
        for level in self.down:
            features = level(features)
            skips.append(features)
        features = self.middle(skips.pop())
        for narrow, level in zip(self.narrow, self.up, strict=True):
            skip = skips.pop()
            features = level(skip + functional.interpolate(narrow(features), skip.shape[-2:], mode="bilinear"))
        return self.out(features)


ANATOMY_PX = 192


def anatomy_net() -> UNet:
    """Logits of right lung, left lung and heart."""
    return UNet(1, 3, (24, 48, 64, 112, 192))


SPOT_PX = 320


def spot_net() -> UNet:
    """Logits of nodule and mass, from the lungs' frame at SPOT_PX."""
    return UNet(1, 2, (16, 32, 64, 96), top=1)


def spot_input(chest: Pixels) -> Pixels:
    """The chest with most of its broad shading taken out, so that faint spots are not drowned by it."""
    levels = standardise(chest)
    return 2 * (levels - 0.7 * blur(levels, 20))
