"""Films held on the training device, and random views of them. A batch is [film, channel, row, column]."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.data import read_grey
from tools.film.filters import to_8bit
from tools.film.geometry import Pixels, resize, square_frame
from tools.models.bundled.views import levelled


@dataclass(frozen=True)
class Films:
    """Each is stretched to a square, which leaves fractions of the film as they were."""

    grey: Tensor  # 8-bit
    squares: Tensor  # the frame, x0 y0 x1 y1, that shows each whole and in its true proportions

    @classmethod
    def of(cls, sources: Sequence[Path | Pixels], size_px: int) -> "Films":
        def prepared(source: Path | Pixels) -> tuple[Pixels, list[float]]:
            pixels = read_grey(source) if isinstance(source, Path) else source
            return to_8bit(resize(levelled(pixels), (size_px, size_px))), list(square_frame(pixels.shape))

        with ThreadPoolExecutor(4) as threads:
            greys, squares = zip(*threads.map(prepared, sources), strict=True)
        return cls(torch.as_tensor(np.stack(greys))[:, None], torch.tensor(squares))

    def __len__(self) -> int:
        return len(self.grey)


def placements(
    frames: Tensor, turn_degrees: float = 0, zoom: tuple[float, float] = (1, 1), shift: float = 0
) -> Tensor:
    """For each frame, the affine map from a view to the film. `zoom` is the range of the frame's size."""
    count = len(frames)
    angle = torch.randn(count).clamp(-2.5, 2.5) * math.radians(turn_degrees)
    turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).view(count, 2, 2)
    size = (
        uniform(count, math.log(zoom[0]), math.log(zoom[1])).exp().view(count, 1, 1)
        * (0.7 * shift * torch.randn(count, 1, 2)).exp()
    )
    half = (frames[:, 2:] - frames[:, :2])[:, :, None]
    centre = (frames[:, 2:] + frames[:, :2] - 1)[:, :, None] + 2 * shift * half * torch.randn(count, 2, 1).clamp(-2, 2)
    return torch.cat([half * turn * size, centre], 2)


def mirrored(places: Tensor, share: float) -> Tensor:
    sign = 1 - 2 * chance(len(places), share)[:, 0]
    return torch.cat([places[:, :, :1] * sign, places[:, :, 1:]], 2)


def viewed(layers: Tensor, places: Tensor, size_px: int, beyond: str = "zeros") -> Tensor:
    """8-bit layers as each placement shows them, from 0 to 1."""
    grid = functional.affine_grid(places, [len(places), 1, size_px, size_px], align_corners=False)
    return functional.grid_sample(layers.float() / 255, grid, padding_mode=beyond, align_corners=False)


def standardised(images: Tensor) -> Tensor:
    return (images - images.mean((2, 3), keepdim=True)) / (images.std((2, 3), keepdim=True) + 1e-3)


def resized(images: Tensor, size_px: int) -> Tensor:
    return functional.interpolate(images, (size_px, size_px), mode="bilinear")


def uniform(count: int, low: float, high: float) -> Tensor:
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def chance(count: int, share: float) -> Tensor:
    """1 for that share of a batch, and 0 for the rest."""
    return (torch.rand(count, 1, 1, 1) < share).float()


def axes(size_px: int) -> tuple[Tensor, Tensor]:
    """Each pixel's x and y, as fractions."""
    along = (torch.arange(size_px) + 0.5) / size_px
    return along.view(1, 1, 1, -1), along.view(1, 1, -1, 1)


def blurred(images: Tensor, sigma_px: Tensor | float) -> Tensor:
    """A Gaussian blur as two matrix products, so that each image can have its own width."""
    along = torch.arange(images.shape[-1])
    weights = (-0.5 * ((along[:, None] - along) / sigma_px) ** 2).softmax(-1)
    return weights @ images @ weights.transpose(-1, -2)


def clouds(count: int, size_px: int, cells: int) -> Tensor:
    """Smooth noise of about unit variance."""
    return functional.interpolate(torch.randn(count, 1, cells, cells), (size_px, size_px), mode="bicubic")


def ramp(values: Tensor) -> Tensor:
    """0 up to 0, 1 from 1, and smooth between."""
    values = values.clamp(0, 1)
    return values * values * (3 - 2 * values)
