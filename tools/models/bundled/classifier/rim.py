"""A close look along each upper chest wall, where a small pneumothorax shows as a line less than a millimetre wide."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from tools.film.filters import blur, depth_px
from tools.film.geometry import SIDES, Box, PatientSide, Pixels, crop
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.branch import Branch
from tools.models.networks.dinov2 import Encoder
from tools.models.networks.heads import pool
from tools.models.networks.rim import RIM_PX, RimNetwork
from tools.models.weights import load_weights

RIM_FRAMES = {"right": Box(0.02, 0, 0.48, 0.46), "left": Box(0.52, 0, 0.98, 0.46)}  # in the lungs' frame
UNIT_PX = 6.6  # in a hundredth of the chest's width
WALL_PX = RIM_PX // 4  # the size at which the distance from the wall is worked out

LEAST_UNIT_PX = 3  # of the film's own pixels. A coarser film can't show the line, so its absence says nothing
USUAL_LOGIT = -1.5  # where the reading neither raises nor lowers the odds, on validation films


@dataclass(frozen=True, eq=False)
class RimView:
    """The upper half of one side, with its chest wall on the left."""

    pixels: Pixels
    inward: Pixels  # the distance inside the wall, in hundredths of the chest's width

    @classmethod
    def of(cls, pixels: Pixels, anatomy: Anatomy, side: PatientSide) -> "RimView":
        frame, step = RIM_FRAMES[side].out_of(anatomy.frame), -1 if side == "left" else 1
        lung = crop(anatomy.lung(side), frame, (WALL_PX, WALL_PX))[:, ::step] > 0.5
        lung[-WALL_PX // 4, -WALL_PX // 4] = True  # a white side has no outline
        # The hull is as smooth as a pleura. It is left open towards the mediastinum and the base.
        hull = np.zeros(lung.shape, np.uint8)
        cv2.fillConvexPoly(hull, cv2.convexHull(np.argwhere(lung)[:, ::-1].astype(np.int32)), 1)
        inside = np.maximum.accumulate(np.maximum.accumulate(hull, axis=1), axis=0)
        inward = blur(depth_px(inside), 2) * RIM_PX / WALL_PX / UNIT_PX
        view = crop(pixels, frame, (RIM_PX, RIM_PX), cv2.BORDER_REPLICATE)[:, ::step]
        return cls(np.ascontiguousarray(view), inward)


def rim_input(images: Tensor) -> Tensor:
    """Flattens broad shading and evens out the contrast, so that a line counts alike in dark lung and over a rib."""

    def broad(layer: Tensor, cells: int) -> Tensor:
        small = functional.interpolate(layer, cells, mode="bilinear", antialias=True)
        return functional.interpolate(small, layer.shape[-2:], mode="bilinear")

    shading = broad(images, RIM_PX // 12)
    detail = images - shading
    shading = (shading - shading.mean((2, 3), keepdim=True)) / (shading.std((2, 3), keepdim=True) + 1e-3)
    return 0.6 * shading + 2 * torch.tanh(0.3 * detail / (broad(detail.abs(), RIM_PX // 42) + 0.003))


class RimReader:
    def __init__(self, small: Branch) -> None:
        self._device = small.device
        self._network = load_weights(RimNetwork(cast(Encoder, small.encoder)), "rim").to(small.device)

    @torch.inference_mode()
    def read(self, pixels: Pixels, anatomy: Anatomy) -> dict[PatientSide, float]:
        """How far each side's rim raises the log-odds of a pneumothorax. Empty if the film is too coarse to tell."""
        if RIM_FRAMES["right"].out_of(anatomy.frame).width * pixels.shape[1] < LEAST_UNIT_PX * RIM_PX / UNIT_PX:
            return {}
        views = [RimView.of(pixels, anatomy, side) for side in SIDES]
        images, inward = (
            torch.from_numpy(np.stack(layers)[:, None]).to(self._device, torch.float32)
            for layers in ([view.pixels for view in views], [view.inward for view in views])
        )
        logits = pool(self._network(rim_input(images), inward)[1][:, None])[:, 0]
        return dict(zip(SIDES, (logits - USUAL_LOGIT).tolist(), strict=True))
