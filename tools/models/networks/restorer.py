"""The network that draws one side of a chest as it would be in health: its shading, borders and bones.

It learnt to draw nothing as fine and crooked as a vessel, so little of the mottle of disease passes through it.
Each side is turned so that its chest wall is on the image's left.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur, blur_within, coordinates
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels
from tools.models.anatomy import Anatomy
from tools.models.networks.unet import UNet

VIEW_PX = 288  # the whole chest
VIEW = (VIEW_PX, VIEW_PX)
SIDE_PX = 160  # one side, and a little past the midline
SIDE = (VIEW_PX, SIDE_PX)
SPINE_PX = 16  # on each side of the midline
VIEW_WIDTH = 1.2  # of the chest's width
UNIT_PX = VIEW_PX / VIEW_WIDTH / 100  # a hundredth of the chest's width
LAYER_SIZE = 0.2  # of the film's range of greys: a typical opacity


def chest_frame(anatomy: Anatomy) -> Box:
    """Hung from the apices, so that it holds a lung base that fluid has hidden."""
    chest = Box.around(anatomy.lungs) or WHOLE_FILM
    rows, columns = anatomy.lungs.shape
    width_down = chest.width * columns / rows
    top, height = chest.y0 - 0.09 * width_down, max(VIEW_WIDTH * width_down, chest.height + 0.24 * width_down)
    half = VIEW_WIDTH * chest.width / 2
    return Box(chest.centre[0] - half, top, chest.centre[0] + half, top + height)


def levels_of(view: Pixels) -> tuple[float, float]:
    """The grey that the network sees as 0, and the range that it sees as 1. There is room at both ends."""
    low, high = np.percentile(view[::2, ::2], (2, 98))
    span = max(float(high - low), 1e-3) / 0.84
    return float(low) - 0.08 * span, span


@dataclass(frozen=True, eq=False)
class Conditioning:
    """What the network is told of one side. The images have the shape SIDE, and greys from about 0 to 1."""

    side: Pixels
    other_side: Pixels  # mirrored
    veiled: Mask  # what is to be drawn again. Only its fine detail is shown, or a shadow would pass for the patient's
    lung: Mask  # the outline that the healthy lung is to have
    heart: Mask
    is_left: bool

    @property
    def layers(self) -> Pixels:
        """The network's input: the side with its veil, its fine and its coarse detail there, and then the rest."""
        veil, smooth, shading = blur(self.veiled, 2), blur(self.side, 1.2), blur(self.side, 3)
        shown = self.side + veil * (blur_within(self.side, veil < 0.1, 8) - shading)
        # Ribs are faint behind a shadow, so they are also given against the local strength of detail.
        faint = np.tanh(0.5 * (self.side - blur(self.side, 2)) / (blur(np.abs(self.side - shading), 8) + 0.005))
        clearest = float(np.percentile(shading[self.lung][::7], 10)) if self.lung.any() else 0.0
        bands = veil * (self.side - smooth), veil * (smooth - shading)
        images = 4 * (shown - 0.5), 4 * (self.other_side - 0.5), 2 * faint
        outlines = blur(self.heart, 1.5), veil, 2 * blur(self.lung, 1.5) - 1
        facts = (np.full(SIDE, fact) for fact in (4 * (clearest - 0.3), self.is_left))
        place = ((axis / (size - 1) - 0.5) * np.pi for axis, size in zip(coordinates(SIDE), SIDE, strict=True))
        return np.stack([shown, *bands, *images, *outlines, *facts, *place], dtype=np.float32)


class Restorer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(10, 12, (32, 64, 128, 192, 256))

    def forward(self, layers: Tensor) -> Tensor:
        """A `Conditioning`'s layers in; the healthy side out. It adds a layer, and turns each band up or down."""
        given = functional.pixel_shuffle(self.body(layers[:, 3:]).float(), 2)
        return layers[:, :1] + LAYER_SIZE * given[:, :1] + (given[:, 1:] * layers[:, 1:3]).sum(1, keepdim=True)

    @torch.inference_mode()
    def healthy(self, told: Conditioning) -> Pixels:
        return self(torch.from_numpy(told.layers)[None])[0, 0].numpy()
