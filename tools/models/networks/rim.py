"""The network that reads the rim of an upper lung for a pneumothorax, at about twice the classifier's resolution.

It is the small encoder's lower blocks with low-rank changes (LoRA), so it adds little to the bundled weights. It sees
only the patches along the chest wall, which halves its work and hides air in the neck and most of a drain.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.models.networks.dinov2 import PATCH_PX, Encoder

RIM_PX = 336
RIM_CELLS = RIM_PX // PATCH_PX
RIM_PATCHES = 300
BAND_MIDDLE = 9  # in hundredths of the chest's width, inside the wall
LINE_CELLS = 7  # across a patch, in the map of the pleural line
TAPS, RANK, POSITIONS_PX = (4, 7), 16, 168
_LAYERS = ("query_key_value", "attention_out", "mlp_in", "mlp_out")


class LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self._frozen = frozen.forward  # not the module, whose weights would then be stored twice
        self.down = nn.Linear(frozen.in_features, RANK, bias=False)
        self.up = nn.Linear(RANK, frozen.out_features)
        nn.init.zeros_(self.up.weight)
        nn.init.zeros_(self.up.bias)

    def forward(self, tokens: Tensor) -> Tensor:
        return self._frozen(tokens) + self.up(self.down(tokens))


class RimNetwork(nn.Module):
    def __init__(self, shared: Encoder) -> None:
        super().__init__()
        self.encoder = Encoder(POSITIONS_PX, TAPS, shared.width)
        for block, source in zip(self.encoder.blocks, shared.blocks, strict=False):
            for name in _LAYERS:
                setattr(block, name, LowRank(getattr(source, name)))
        self.head = nn.Sequential(nn.Linear(self.encoder.features, 96), nn.GELU(), nn.Linear(96, 1 + LINE_CELLS**2))

    def forward(self, images: Tensor, inward: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The patches that were read, the logit that each shows a pneumothorax, and the logits of its line in each.

        `inward` is each pixel's distance from the chest wall.
        """
        off_band = (functional.adaptive_avg_pool2d(inward, RIM_CELLS).flatten(1) - BAND_MIDDLE).abs()
        patches = off_band.topk(RIM_PATCHES, largest=False).indices
        tokens = torch.take_along_dim(self.encoder.embedded(images), patches[:, :, None], 1)
        outputs = self.head(self.encoder.tapped(tokens)).float()
        return patches, outputs[:, :, 0] - 3, outputs[:, :, 1:] - 4
