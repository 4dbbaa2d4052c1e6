"""The judge's ResNet-18: convolutional, where the classifier is a transformer.

It is in plain torch, under torchvision's names, because importing torchvision takes 160 MB and nearly two seconds.
"""

from collections import OrderedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.models.networks.heads import LABELS

JUDGE_PX = 192


class _Residual(nn.Module):
    """A block that widens also halves the grid."""

    def __init__(self, width_in: int, width: int) -> None:
        super().__init__()
        widens = width != width_in
        self.conv1 = nn.Conv2d(width_in, width, 3, 2 if widens else 1, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(width)
        self.conv2 = nn.Conv2d(width, width, 3, 1, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(width)
        self.downsample = nn.Sequential()
        if widens:
            self.downsample.extend([nn.Conv2d(width_in, width, 1, 2, bias=False), nn.BatchNorm2d(width)])

    def forward(self, features: Tensor) -> Tensor:
        change = self.bn2(self.conv2(functional.relu(self.bn1(self.conv1(features)))))
        return functional.relu(change + self.downsample(features))


def _trunk() -> nn.Sequential:
    layers: OrderedDict[str, nn.Module] = OrderedDict(
        conv1=nn.Conv2d(1, 64, 7, 2, 3, bias=False),
        bn1=nn.BatchNorm2d(64),
        relu=nn.ReLU(),
        maxpool=nn.MaxPool2d(3, 2, 1),
    )
    for number, (width_in, width) in enumerate(((64, 64), (64, 128), (128, 256), (256, 512)), 1):
        layers[f"layer{number}"] = nn.Sequential(_Residual(width_in, width), _Residual(width, width))
    return nn.Sequential(layers)


class JudgeNet(nn.Module):
    """A grid of logits for each finding."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = _trunk()
        self.out = nn.Conv2d(512, len(LABELS), 1)
        nn.init.constant_(self.get_parameter("out.bias"), -2.5)

    def forward(self, images: Tensor) -> Tensor:
        return self.out(self.trunk(images.contiguous(memory_format=torch.channels_last)))
