"""The classifier and locator: an encoder, and a head that gives each finding's evidence and map."""

from torch import Tensor, nn
from torch.nn import functional

from tools.models.networks.dinov2 import SMALL, Encoder
from tools.models.networks.heads import LABELS, MAPPED

CHEST_PX = 336
HEAD_FEATURES = 128


class _Mixer(nn.Module):
    """Lets a cell see its neighbours, the same place on the other side, and the whole chest."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.near = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norm = nn.LayerNorm(width)
        self.cell = nn.Linear(width, width)
        self.opposite = nn.Linear(width, width, bias=False)
        self.whole = nn.Linear(width, width, bias=False)
        self.out = nn.Sequential(nn.GELU(), nn.Linear(width, width))

    def forward(self, grid: Tensor) -> Tensor:
        near = self.norm(self.near(grid.permute(0, 3, 1, 2)).permute(0, 2, 3, 1))
        mixed = self.cell(near) + 0.5 * self.opposite(near.flip(2)) + self.whole(near.mean((1, 2), keepdim=True))
        return grid + self.out(mixed)


class ReaderNet(nn.Module):
    def __init__(self, width: int = SMALL, size_px: int = CHEST_PX) -> None:
        super().__init__()
        self.encoder = Encoder(size_px, (4, 7, 10), width)
        self.body = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(self.encoder.features, HEAD_FEATURES),
            nn.GELU(),
            _Mixer(HEAD_FEATURES),
            _Mixer(HEAD_FEATURES),
            nn.LayerNorm(HEAD_FEATURES),
        )
        self.evidence = nn.Linear(HEAD_FEATURES, len(LABELS))
        self.maps = nn.Linear(HEAD_FEATURES, 4 * len(MAPPED))
        nn.init.constant_(self.evidence.bias, -3)
        nn.init.constant_(self.maps.bias, -3)

    def forward(self, chests: Tensor) -> tuple[Tensor, Tensor]:
        """Logits for each cell: that it shows each of LABELS and, twice as finely, that it is in a box of MAPPED."""
        grid = self.body(self.encoder(chests))
        maps = functional.pixel_shuffle(self.maps(grid).permute(0, 3, 1, 2), 2)
        return self.evidence(grid).permute(0, 3, 1, 2).float(), maps.float()
