"""The network that finds the thin line of a lung that has fallen away from the chest wall.

Each side is turned so that its chest wall is on the image's left.
"""

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur
from tools.film.geometry import Pixels
from tools.models.networks.unet import UNet

EDGE_UNIT_PX = 6.0  # pixels in a hundredth of the chest's width, or about half a millimetre each
EDGE_STEP_PX = 16  # an image's sides are multiples of this


def edge_input(pixels: Pixels, depth: Pixels) -> Pixels:
    """Fine and coarse detail, each against its local strength, and the depth inside the lung's outline."""
    fine, coarse = pixels - blur(pixels, 2.5), pixels - blur(pixels, 7)
    scaled = [np.tanh(0.35 * layer / (blur(np.abs(layer), 14) + 0.0015)) for layer in (fine, coarse)]
    return 2 * np.stack([*scaled, np.tanh(depth / 10)], dtype=np.float32)


class LungEdge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(3, 4, (16, 32, 48, 64))

    def forward(self, layers: Tensor) -> Tensor:
        """The logit that each pixel lies on the line."""
        return functional.pixel_shuffle(self.body(layers).float(), 2)[:, 0]
