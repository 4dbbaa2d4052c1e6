"""The network that predicts the shadow of one finding, as a layer to take off the film."""

from itertools import pairwise
from typing import Literal, NamedTuple, get_args

import torch
from torch import Tensor, nn
from torch.nn import functional

from tools.film.geometry import Box, square_frame
from tools.models.anatomy import Anatomy

LAYER_PX = 320
WIDTHS = (48, 96, 128, 160, 192)
Shadow = Literal["fluid", "airspace", "collapse", "lump", "air", "heart"]
SHADOWS: tuple[Shadow, ...] = get_args(Shadow)
# The kind of shadow that the network was taught for each finding.
SHADOW_OF: dict[str, Shadow] = {
    "effusion": "fluid",
    "pleural_thickening": "fluid",
    "consolidation": "airspace",
    "pneumonia": "airspace",
    "infiltration": "airspace",
    "edema": "airspace",
    "fibrosis": "airspace",
    "atelectasis": "collapse",
    "mass": "lump",
    "nodule": "lump",
    "hernia": "lump",
    "pneumothorax": "air",
    "emphysema": "air",
    "cardiomegaly": "heart",  # all of the heart's shadow that lies outside the outline it is given
}


def chest_square(anatomy: Anatomy, shape: tuple[int, ...]) -> Box:
    """A square that hangs from the apices, and is deep enough for lung bases that disease has hidden."""
    lungs = Box.around(anatomy.lungs)
    if lungs is None or not (anatomy.right_lung.any() and anatomy.left_lung.any()):
        return square_frame(shape)
    rows, columns = shape
    side_px = max(1.16 * lungs.width * columns, 1.22 * lungs.height * rows)
    width, height = side_px / columns, side_px / rows
    return Box.centred((lungs.centre[0], lungs.y0 + 0.44 * height), width, height)


def soften(images: Tensor, sigma_px: float) -> Tensor:
    """A Gaussian blur of a batch of square images. As two matrix products, it is quick on any device."""
    places = torch.arange(images.shape[-1], device=images.device)
    bell = (-0.5 * ((places[:, None] - places) / sigma_px) ** 2).softmax(1)
    bell = bell * (bell > 1e-6)  # subnormal numbers would slow a CPU down
    return bell @ images @ bell.T


class Layers(NamedTuple):
    """What to add to a standardised film. The three are summed."""

    shade: Tensor  # the finding's own attenuation, negated
    contrast: Tensor  # the film's own ribs and vessels, which the shadow had flattened
    markings: Tensor  # fine edges: the finding's taken out, and those that it hid drawn in

    @property
    def change(self) -> Tensor:
        return self.shade + self.contrast + self.markings


def _conv(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 2 + stride, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.SiLU())


class _Block(nn.Module):
    """A residual block that is told what is being asked for."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.told = nn.Linear(64, 2 * width)
        self.body = _conv(width, width)

    def forward(self, features: Tensor, asked: Tensor) -> Tensor:
        scale, shift = self.told(asked)[..., None, None].chunk(2, 1)
        return features + self.body(torch.addcmul(shift, features, 1 + scale))


class LayerNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.asked = nn.Sequential(nn.Linear(len(SHADOWS) + 1, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU())
        self.shrink = nn.ModuleList(_conv(before, after, 2) for before, after in pairwise((4, *WIDTHS)))
        self.down = nn.ModuleList(_Block(width) for width in WIDTHS)
        # Attention lets one lung base be drawn to match the other.
        self.places = nn.Parameter(0.1 * torch.randn((LAYER_PX // 32) ** 2, WIDTHS[-1]))
        self.across = nn.TransformerEncoderLayer(WIDTHS[-1], 6, 384, 0.0, batch_first=True, norm_first=True)
        rising = list(pairwise(WIDTHS[::-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(before, after, 1) for before, after in rising)
        self.join = nn.ModuleList(_conv(width, width) for _, width in rising)
        self.up = nn.ModuleList(_Block(width) for _, width in rising)
        self.out = nn.Conv2d(WIDTHS[0], 6, 3, padding=1)
        nn.init.zeros_(self.get_parameter("out.weight"))
        nn.init.zeros_(self.get_parameter("out.bias"))

    def forward(self, films: Tensor, region: Tensor, heart: Tensor, shadow: Tensor, effort: Tensor) -> Layers:
        """Standardised films, with soft masks. `effort`, from 0 to 1, trades sparing the film for clearing it."""
        detail = films - soften(films, 4)
        with torch.autocast(films.device.type, torch.bfloat16, enabled=films.is_cuda):
            asked = self.asked(torch.cat([functional.one_hot(shadow, len(SHADOWS)), 2 * effort[:, None] - 1], 1) * 2)
            features = torch.cat([films, 2 * torch.tanh(4 * detail), region, heart], 1)
            outputs = self._outputs(features.contiguous(memory_format=torch.channels_last), asked)
        outputs = outputs.float().contiguous()
        shade, gain = functional.interpolate(outputs[:, :2], scale_factor=2, mode="bilinear").chunk(2, 1)
        markings = 0.25 * functional.pixel_shuffle(outputs[:, 2:6], 2)
        # The slight blur takes out the chequerboard that shuffling pixels would leave.
        markings = soften(markings, 0.6) - soften(markings, 3)
        return Layers(region * soften(shade, 1.2), region * torch.tanh(gain) * detail, region * markings)

    def _outputs(self, features: Tensor, asked: Tensor) -> Tensor:
        skips = []
        for shrink, block in zip(self.shrink, self.down, strict=True):
            features = block(shrink(features), asked)
            skips.append(features)
        cells = self.across(skips.pop().flatten(2).transpose(1, 2) + self.places)
        features = cells.transpose(1, 2).unflatten(2, features.shape[-2:])
        for narrow, join, block in zip(self.narrow, self.join, self.up, strict=True):
            coarse = functional.interpolate(narrow(features), scale_factor=2.0)
            features = block(join(skips.pop() + coarse.to(asked.dtype)), asked)
        return 0.3 * self.out(features)
