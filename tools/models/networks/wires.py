"""The network that finds wires, tubes, electrodes and clips."""

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur
from tools.film.geometry import Pixels
from tools.models.networks.unet import UNet

WIRES_CHEST_PX = 300  # the chest's width, at the scale that it works at
WIRES_STEP_PX = 8  # an image's sides must be multiples of this


class WireNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(2, 4, (16, 32, 48))

    def forward(self, layers: Tensor) -> Tensor:
        """`wires_input`'s layers in; for each pixel, the logit that it shows a device."""
        return functional.pixel_shuffle(self.body(layers), 2) - 3


def wires_input(pixels: Pixels, span: float) -> Pixels:
    """Fine and coarse detail, over the film's range of greys."""
    return np.stack([np.tanh(gain * (pixels - blur(pixels, sigma)) / span) for gain, sigma in ((14, 1.5), (6, 7))])
