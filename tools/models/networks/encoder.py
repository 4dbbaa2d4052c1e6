"""DINOv2-small on one grey channel, in plain torch so that the app starts without importing transformers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

PATCH_PX = 14
WIDTH = 384
CHEST_PX = 280
GRID = CHEST_PX // PATCH_PX
TAPS = (4, 7, 10)  # the blocks whose outputs are used; the last two of the twelve are dropped for speed


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv2d(1, WIDTH, PATCH_PX, PATCH_PX)
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.positions = nn.Parameter(torch.zeros(1, WIDTH, GRID, GRID))
        self.blocks = nn.ModuleList(
            nn.TransformerEncoderLayer(WIDTH, 6, 4 * WIDTH, 0.0, "gelu", 1e-6, batch_first=True, norm_first=True)
            for _ in range(TAPS[-1])
        )

    def forward(self, images: Tensor) -> Tensor:
        """Standardised images in; a grid of each tap's normalised features out, channels last."""
        grid = self.patches(images)
        grid = grid + functional.interpolate(self.positions, grid.shape[-2:], mode="bilinear", antialias=True)
        tokens = torch.cat([self.summary.expand(len(grid), -1, -1), grid.flatten(2).transpose(1, 2)], 1)
        taps = []
        for depth, block in enumerate(self.blocks, 1):
            tokens = block(tokens)
            if depth in TAPS:
                taps.append(functional.layer_norm(tokens[:, 1:], (WIDTH,)))
        return torch.cat(taps, 2).unflatten(1, grid.shape[-2:])
