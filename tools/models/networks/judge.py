"""The judge's network: convolutional, where the classifier is a transformer."""

import torch
from pydantic import BaseModel
from torch import Tensor, nn

from tools.models.networks.resnet import WIDTHS, resnet_trunk


class JudgeSpec(BaseModel, frozen=True):
    """The judge's input size and the names of its outputs. It is stored with the weights."""

    size_px: int
    labels: tuple[str, ...]


class JudgeNet(nn.Module):
    """Gives a grid of logits for each finding."""

    def __init__(self, spec: JudgeSpec) -> None:
        super().__init__()
        self.spec = spec
        self.trunk = resnet_trunk()
        self.out = nn.Conv2d(WIDTHS[-1], len(spec.labels), 1)
        nn.init.constant_(self.get_parameter("out.bias"), -2.5)

    def forward(self, images: Tensor) -> Tensor:
        return self.out(self.trunk(images.contiguous(memory_format=torch.channels_last)))
