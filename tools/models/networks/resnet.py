"""The layers of ResNet-18, on one grey channel.

It is in plain torch, under torchvision's names, because importing torchvision takes 160 MB and nearly two seconds.
"""

from collections import OrderedDict
from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional

WIDTHS = (64, 128, 256, 512)  # of the stages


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


def resnet_trunk(stages: int = len(WIDTHS)) -> nn.Sequential:
    layers: OrderedDict[str, nn.Module] = OrderedDict(
        conv1=nn.Conv2d(1, 64, 7, 2, 3, bias=False),
        bn1=nn.BatchNorm2d(64),
        relu=nn.ReLU(),
        maxpool=nn.MaxPool2d(3, 2, 1),
    )
    for number, (width_in, width) in enumerate(pairwise((64, *WIDTHS[:stages])), 1):
        layers[f"layer{number}"] = nn.Sequential(_Residual(width_in, width), _Residual(width, width))
    return nn.Sequential(layers)
