"""The network that finds a finding's layer: what must be added to one side of a chest to make it healthy.

Each side is turned so that its chest wall is on the image's left.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur, blur_within, coordinates
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels
from tools.findings.bundled import Shadow
from tools.models.anatomy import Anatomy
from tools.models.networks.unet import UNet

VIEW_PX = 288  # the whole chest
VIEW = (VIEW_PX, VIEW_PX)
SIDE_PX = 160  # one side, and a little past the midline
VIEW_WIDTH = 1.2  # of the chest's width
SHADOWS: tuple[Shadow, ...] = ("fluid", "airspace", "collapse", "lump", "air")  # in the network's order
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
    """What the network is told of one side. The images are whole views, turned, with greys from 0 to 1."""

    chest: Pixels
    suspect: Mask  # where the finding is
    veiled: Pixels  # where only fine detail is shown, so that a real shadow is much like one drawn for training
    lung: Mask  # the outline that the healthy lung is to have
    heart_edge_px: float  # the column that the heart reaches
    shadows: Collection[Shadow]
    is_left: bool

    @cached_property
    def images(self) -> Pixels:
        shading, around = blur(self.chest, 3), blur_within(self.chest, self.veiled < 0.1, 8)
        shown = self.chest + self.veiled * (around - shading)
        heart = np.tanh((coordinates(VIEW)[1] - self.heart_edge_px) / 24)
        layers = (shown, self.chest[:, ::-1], self.suspect, self.veiled, heart, 2 * blur(self.lung, 1.5) - 1)
        return np.stack([layer[:, :SIDE_PX] for layer in layers]).astype(np.float32)

    @property
    def facts(self) -> Pixels:
        return np.array([*(name in self.shadows for name in SHADOWS), self.is_left], np.float32)


class Restorer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = UNet(10 + len(SHADOWS), 4, (32, 64, 128, 192, 256))

    def forward(self, images: Tensor, facts: Tensor) -> Tensor:
        """A `Brief`'s images and facts in; the healthy side out."""
        chest = images[:, :1]
        # Ribs and vessels are a small part of the range of greys, so they are also given on their own, magnified.
        detail = torch.tanh(12 * (chest - functional.avg_pool2d(chest, 7, 1, 3, count_include_pad=False)))
        down, across = (torch.linspace(-1, 1, size, device=chest.device) * math.pi / 2 for size in chest.shape[2:])
        place = down[:, None].expand_as(chest), across.expand_as(chest)
        told = facts[:, :, None, None].expand(-1, -1, *chest.shape[2:])
        layers = torch.cat([4 * (images[:, :2] - 0.5), 2 * detail, images[:, 2:], *place, told], 1)
        return chest + LAYER_SIZE * functional.pixel_shuffle(self.body(layers).float(), 2)

    @torch.inference_mode()
    def layer(self, brief: Conditioning) -> Pixels:
        """Over the whole view, and zero on its other side."""
        healthy = self(*(torch.from_numpy(part)[None] for part in (brief.images, brief.facts)))[0, 0].numpy()
        return np.pad(healthy - brief.chest[:, :SIDE_PX], ((0, 0), (0, VIEW_PX - SIDE_PX)))
