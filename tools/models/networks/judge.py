"""The judge's ResNet-18: convolutional, where the classifier is a transformer."""

import torch
from torch import Tensor, nn
from torchvision.models import resnet18

from tools.models.networks.heads import LABELS

JUDGE_PX = 192


class JudgeNet(nn.Module):
    """A grid of logits for each finding."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = resnet18()
        self.trunk.conv1 = nn.Conv2d(1, 64, 7, 2, 3, bias=False)
        self.trunk.fc = nn.Identity()
        self.out = nn.Conv2d(512, len(LABELS), 1)
        nn.init.constant_(self.get_parameter("out.bias"), -2.5)

    def forward(self, images: Tensor) -> Tensor:
        features = images.contiguous(memory_format=torch.channels_last)
        for layer in list(self.trunk.children())[:-2]:
            features = layer(features)
        return self.out(features)
