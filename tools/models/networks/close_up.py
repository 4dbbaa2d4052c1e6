"""The restorer for sharp-edged shadows. It sees a crop around one, cut from the film at its full resolution."""

import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur
from tools.film.geometry import Box, Pixels
from tools.models.networks.unet import UNet

CLOSE_PX = 112
CLOSE = (CLOSE_PX, CLOSE_PX)
CONTEXT = 1.6  # the crop's side, over the longer side of the box
USUAL_CROP = 0.25  # of the chest's width


def spread_of(view: Pixels) -> float:
    """The range of greys that the network sees as 1. The floor keeps a flat crop's grain from being magnified."""
    return 2 * float(view.std()) + 0.05


def close_input(view: Pixels, box: Box, width: float, is_band: bool) -> Pixels:
    """The network's layers. `box` is in fractions of the crop, and `width` is the crop's over the chest's."""
    levels = (view - view.mean()) / spread_of(view)
    facts = (np.full(CLOSE, fact) for fact in (0.5 * math.log(width / USUAL_CROP), is_band))
    layers = [levels, 2 * np.tanh(3 * (levels - blur(levels, 2))), blur(box.mask(CLOSE), 2), *facts]
    return np.stack(layers, dtype=np.float32)


class CloseUp(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(5, 8, (32, 64, 128, 192))

    def forward(self, layers: Tensor) -> Tensor:
        """Two channels: the shadow's layer, in units of `spread_of`, and the logit that a pixel lies inside it."""
        return functional.pixel_shuffle(self.body(layers).float(), 2)

    @torch.inference_mode()
    def shadow(self, layers: Pixels) -> tuple[Pixels, Pixels]:
        """The layer and the chance of lying inside, averaged over the crop and its mirror image."""
        given = torch.from_numpy(layers)
        straight, mirrored = self(torch.stack([given, given.flip(2)]))
        layer, logit = (straight + mirrored.flip(2)) / 2
        return layer.numpy(), logit.sigmoid().numpy()
