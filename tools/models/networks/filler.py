"""The network that draws healthy lung into a hole, one side of the chest at a time."""

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur, blur_within
from tools.film.geometry import Mask, Pixels
from tools.models.networks.unet import UNet

FILL_PX = 224  # the lungs' frame
HALF_PX = 128  # one side, and a little past the midline


class Filler(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(5, 4, (24, 40, 64, 96, 128))

    def forward(self, layers: Tensor) -> Tensor:
        """`filler_input`'s layers in; the standardised film out."""
        return layers[:, :1] + functional.pixel_shuffle(self.body(layers), 2)


def filler_input(chest: Pixels, hole: Mask, lung: Mask, heart: Mask, blind: Mask) -> tuple[Pixels, float, float]:
    """The network's layers, and the mean and spread that standardised them.

    Inside the hole the network sees only fine detail, from which it can continue this patient's ribs. It never sees
    the density there, so how opaque the disease was can't matter, and what it learnt on simulations carries over.
    Where `blind` is 1 it doesn't see the detail either.
    """
    known = hole < 0.5
    sample = chest[known] if known.any() else chest
    mean, spread = float(sample.mean()), float(sample.std()) + 0.02
    levels = (chest - mean) / spread
    context = np.where(known, levels, blur_within(levels, known, 6))
    detail = np.tanh(5 * (levels - blur(levels, 3.5))) * (1 - blind)
    return np.stack([context, hole, lung, heart, detail]).astype(np.float32), mean, spread
