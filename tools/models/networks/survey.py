"""The network that surveys the whole chest for gross disease. It needs no outline of the lungs."""

from typing import NamedTuple

import torch
from pydantic import BaseModel
from torch import Tensor, nn

from tools.models.networks.heads import pool
from tools.models.networks.resnet import WIDTHS, resnet_trunk
from tools.models.networks.unet import conv

STAGES, WIDTH = 3, 96


class SurveySpec(BaseModel, frozen=True):
    """The survey's input size, signs and thresholds. It is stored with the weights."""

    size_px: int
    signs_from: dict[str, float]  # each sign, in the order of the outputs, with the logit from which it is raised
    mirrored_from: float  # a logit
    shifted_from: float  # on the scale of `SurveyOutput.shift`


class SurveyOutput(NamedTuple):
    signs: Tensor  # logits by image, sign, and half of the image, the left half first
    mirrored: Tensor  # a logit
    shift: Tensor  # of the mediastinum: about 1 if it is plainly towards the image's right, and -1 towards its left


class SurveyNet(nn.Module):
    def __init__(self, spec: SurveySpec) -> None:
        super().__init__()
        self.trunk = resnet_trunk(STAGES)
        self.narrow = conv(WIDTHS[STAGES - 1], WIDTH, kernel=1)
        self.compare = nn.Sequential(conv(2 * WIDTH, WIDTH), conv(WIDTH, WIDTH))
        self.signs = nn.Conv2d(WIDTH, len(spec.signs_from), 1)
        self.whole = nn.Sequential(
            nn.AdaptiveAvgPool2d(5), nn.Flatten(), nn.Linear(25 * WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, 2)
        )
        nn.init.constant_(self.get_parameter("signs.bias"), -3)

    def forward(self, images: Tensor) -> SurveyOutput:
        grid = self.narrow(self.trunk(images.contiguous(memory_format=torch.channels_last)))
        # Each cell also sees the same place on the other side, as a reader compares the two.
        grid = grid + self.compare(torch.cat([grid, grid.flip(3)], 1))
        signs = torch.stack([pool(half) for half in self.signs(grid).chunk(2, 3)], 2)
        return SurveyOutput(signs, *self.whole(grid).unbind(1))

    def both_ways(self, images: Tensor) -> SurveyOutput:
        """Averages over each image and its reflection, so that a reflected film gets just the reflected answer."""
        plain, flipped = self(images), self(images.flip(3))
        return SurveyOutput(
            (plain.signs + flipped.signs.flip(2)) / 2,
            (plain.mirrored - flipped.mirrored) / 2,
            (plain.shift - flipped.shift) / 2,
        )
