"""DINOv2 on one grey channel, in plain torch so that the app starts without importing transformers."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

PATCH_PX = 14
HEAD_WIDTH = 64
SMALL, BASE = 384, 768  # the widths of DINOv2-small and DINOv2-base


class Linear(nn.Linear):
    """Reads through oneDNN where that has AVX-512. PyTorch's default, MKL, is a third as fast on AMD's processors."""

    def forward(self, input: Tensor) -> Tensor:
        plain = input.is_cpu and not (torch.is_grad_enabled() or torch.is_autocast_enabled("cpu"))
        if plain and torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512":
            return torch.ops.mkldnn._linear_pointwise(input, self.weight, self.bias, "none", [], "")
        return super().forward(input)


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(width, 1e-6)
        self.query_key_value = Linear(width, 3 * width)
        self.attention_out = Linear(width, width)
        self.attention_gain = nn.Parameter(torch.ones(width))
        self.mlp_norm = nn.LayerNorm(width, 1e-6)
        self.mlp_in = Linear(width, 4 * width)
        self.mlp_out = Linear(4 * width, width)
        self.mlp_gain = nn.Parameter(torch.ones(width))

    def forward(self, tokens: Tensor, kept: Tensor) -> Tensor:
        """`kept` scales the block's change to each image: 0 skips the block."""
        projected = self.query_key_value(self.attention_norm(tokens))
        query, key, value = projected.unflatten(2, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4).unbind(0)
        if self.training:  # written out, it learns twice as fast on a processor with bfloat16
            attended = (query * HEAD_WIDTH**-0.5 @ key.transpose(2, 3)).softmax(3) @ value
        else:
            attended = functional.scaled_dot_product_attention(query, key, value)
        attended = attended.transpose(1, 2).flatten(2)
        tokens = tokens + kept * self.attention_gain * self.attention_out(attended)
        return tokens + kept * self.mlp_gain * self.mlp_out(functional.gelu(self.mlp_in(self.mlp_norm(tokens))))


class Encoder(nn.Module):
    """`taps` are the blocks whose outputs are used. Those after the last are left out, for speed."""

    def __init__(self, size_px: int, taps: Sequence[int], width: int = SMALL) -> None:
        super().__init__()
        self.size_px, self.taps, self.width = size_px, tuple(taps), width
        self.skip_chance = 0.0  # stochastic depth: how often training skips the last block
        grid = size_px // PATCH_PX
        self.patches = nn.Conv2d(1, width, PATCH_PX, PATCH_PX)
        self.summary = nn.Parameter(torch.zeros(1, 1, width))
        self.positions = nn.Parameter(torch.zeros(1, width, grid, grid))
        self.blocks = nn.ModuleList(Block(width) for _ in range(taps[-1]))

    @property
    def features(self) -> int:
        return len(self.taps) * self.width

    def forward(self, images: Tensor) -> Tensor:
        """Standardised images in; a grid of each tap's normalised features out, channels last."""
        return self.tapped(self.embedded(images)).unflatten(1, (images.shape[-2] // PATCH_PX, -1))

    def embedded(self, images: Tensor) -> Tensor:
        """A token for each patch, row by row."""
        grid = self.patches(images)
        grid = grid + functional.interpolate(self.positions, grid.shape[-2:], mode="bicubic")
        return grid.flatten(2).transpose(1, 2)

    def tapped(self, tokens: Tensor) -> Tensor:
        tokens = torch.cat([self.summary.expand(len(tokens), -1, -1), tokens], 1)
        always = tokens.new_ones(len(tokens), 1, 1)
        taps = []
        for depth, block in enumerate(self.blocks, 1):
            chance = self.skip_chance * depth / len(self.blocks)
            tokens = block(tokens, functional.dropout(always, chance, self.training))
            if depth in self.taps:
                taps.append(functional.layer_norm(tokens[:, 1:], (self.width,)))
        return torch.cat(taps, 2)
