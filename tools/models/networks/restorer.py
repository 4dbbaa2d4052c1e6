"""The network that finds a finding's layer: what must be added to one side of a chest to make it healthy.

It is a conditional diffusion model. It sees the film and a noisy guess at the layer, and gives a better guess.
Each side is turned so that its chest wall is on the image's left.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.filters import blur, blur_within, coordinates
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels
from tools.findings.vocabulary import Shadow
from tools.models.anatomy import Anatomy

VIEW_PX = 288  # the whole chest
SIDE_PX = 160  # one side, and a little past the midline
VIEW_WIDTH = 1.2  # of the chest's width
SHADOWS: tuple[Shadow, ...] = ("fluid", "airspace", "collapse", "lump", "air", "heart")  # in the network's order
LAYER_SIZE = 0.2  # of the film's range of greys: a typical opacity
MOST_NOISE, LEAST_NOISE = 8.0, 0.025  # in the same unit. The most drowns even a lung full of fluid
WIDTHS = (48, 112, 192, 320)
_PROMPT_WIDTH = 192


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
class Brief:
    """What the network is told of one side. The images are whole views, turned, with greys from 0 to 1."""

    chest: Pixels
    suspect: Mask  # where the finding is
    blind: Mask  # at 0.5 the network is shown only fine detail, and at 1 nothing
    heart_edge_px: float  # the column that the healthy heart is to reach
    lung: Mask | None  # the outline that the healthy lung is to have, if it is known
    shadows: Collection[Shadow]
    is_left: bool
    murk: float  # how ill the result may look: the classifier's highest logit for a lung finding on that side

    @cached_property
    def images(self) -> Pixels:
        _, columns = coordinates(self.chest.shape)
        heart = np.tanh((columns - self.heart_edge_px) / 24)
        lung = np.zeros_like(heart) if self.lung is None else 2 * blur(self.lung, 1.5) - 1
        shading, around = blur(self.chest, 3), blur_within(self.chest, self.blind < 0.05, 8)
        shading_hidden, detail_hidden = np.minimum(2 * self.blind, 1), np.maximum(2 * self.blind - 1, 0)
        blanked = self.chest + shading_hidden * (around - shading) - detail_hidden * (self.chest - shading)
        layers = (blanked, self.chest[:, ::-1], self.suspect, self.blind, heart, lung)
        return np.stack([layer[:, :SIDE_PX] for layer in layers]).astype(np.float32)

    @property
    def facts(self) -> Pixels:
        return np.array([*(name in self.shadows for name in SHADOWS), self.is_left, self.murk + 2], np.float32)


class _Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Sequential(nn.GroupNorm(8, width), nn.SiLU(), nn.Conv2d(width, width, 3, padding=1))
        self.norm = nn.GroupNorm(8, width)
        self.prompted = nn.Linear(_PROMPT_WIDTH, 2 * width)
        self.second = nn.Conv2d(width, width, 3, padding=1)
        nn.init.zeros_(self.second.weight)
        self.dropout = 0.1 if width > WIDTHS[1] else 0.0

    def forward(self, features: Tensor, prompt: Tensor) -> Tensor:
        gain, shift = self.prompted(prompt)[:, :, None, None].chunk(2, 1)
        inner = functional.silu(self.norm(self.first(features)) * (1 + gain) + shift)
        return features + self.second(functional.dropout(inner, self.dropout, self.training))


class _WideBlock(_Block):
    """With attention, so that a diaphragm can be drawn to suit the whole chest."""

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.query_key_value = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.attended = nn.Linear(width, width)
        nn.init.zeros_(self.attended.weight)

    def forward(self, features: Tensor, prompt: Tensor) -> Tensor:
        features = super().forward(features, prompt)
        tokens = self.query_key_value(features.flatten(2).transpose(1, 2))
        query, key, value = tokens.unflatten(2, (3, -1, 64)).permute(2, 0, 3, 1, 4).unbind(0)
        seen = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        return features + self.attended(seen).transpose(1, 2).unflatten(2, features.shape[2:])


class Restorer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.prompt = nn.Sequential(
            nn.Linear(len(SHADOWS) + 2 + 8, _PROMPT_WIDTH),
            nn.SiLU(),
            nn.Linear(_PROMPT_WIDTH, _PROMPT_WIDTH),
            nn.SiLU(),
        )
        self.narrow = nn.ModuleList(nn.Conv2d(before, width, 4, 2, 1) for before, width in pairwise((10, *WIDTHS)))
        self.down = nn.ModuleList(
            nn.ModuleList((_WideBlock if width == WIDTHS[-1] else _Block)(width) for _ in range(count))
            for width, count in zip(WIDTHS, (1, 1, 2, 4), strict=True)
        )
        self.widen = nn.ModuleList(nn.Conv2d(before, width, 1) for before, width in pairwise(WIDTHS[::-1]))
        self.up = nn.ModuleList(
            nn.ModuleList(_Block(width) for _ in range(count))
            for width, count in zip(WIDTHS[-2::-1], (2, 2, 1), strict=True)
        )
        self.out = nn.Conv2d(WIDTHS[0], 4, 3, padding=1)
        for parameter in self.out.parameters():
            nn.init.zeros_(parameter)

    def forward(self, guess: Tensor, noise: Tensor, images: Tensor, facts: Tensor) -> Tensor:
        """`guess` is the layer plus noise of that standard deviation. `images` and `facts` are a `Brief`'s."""
        angles = noise.log()[:, None] * noise.new_tensor([0.3, 0.6, 1.2, 2.4])
        prompt = self.prompt(torch.cat([facts, angles.sin(), angles.cos()], 1))
        features, skips = _inputs(guess, noise, images), []
        for narrow, blocks in zip(self.narrow, self.down, strict=True):
            features = narrow(features)
            for block in blocks.children():
                features = block(features, prompt)
            skips.append(features)
        for widen, blocks, skip in zip(self.widen, self.up, skips[-2::-1], strict=True):
            features = skip + functional.interpolate(widen(features), scale_factor=2.0)
            for block in blocks.children():
                features = block(features, prompt)
        return LAYER_SIZE * functional.pixel_shuffle(self.out(features).float(), 2)

    @torch.inference_mode()
    def healthy(self, brief: Brief, noises: Sequence[float], seed: int) -> Pixels:
        """One draw of the healthy side, by deterministic steps down through these levels of noise."""
        images, facts = (torch.from_numpy(part)[None] for part in (brief.images, brief.facts))
        start = torch.randn(1, 1, VIEW_PX, SIDE_PX, generator=torch.Generator().manual_seed(seed))
        guess = noises[0] * start
        for noise, lower in pairwise((*noises, 0)):
            layer = self(guess, torch.tensor([noise]), images, facts)
            guess = layer + (guess - layer) * lower / noise
        return (images + guess)[0, 0].numpy()


def _inputs(guess: Tensor, noise: Tensor, images: Tensor) -> Tensor:
    chest = images[:, :1]
    # Ribs and vessels are a small part of the range of greys, so they are also given on their own, magnified.
    detail = torch.tanh(12 * (chest - functional.avg_pool2d(chest, 7, 1, 3, count_include_pad=False)))
    down, across = (torch.linspace(-math.pi, math.pi, size, device=chest.device) / 2 for size in chest.shape[2:])
    layers = (
        guess / (noise.square() + (LAYER_SIZE / 2) ** 2).sqrt()[:, None, None, None],
        4 * (images[:, :2] - 0.5),
        2 * detail,
        images[:, 2:],
        down[:, None].expand_as(chest),
        across.expand_as(chest),
    )
    return torch.cat(layers, 1).contiguous(memory_format=torch.channels_last)
