"""The thin white line of a lung that has fallen away from the chest wall."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch

from tools.counterfactual.signs.tracing import smoothed
from tools.film.film import Film
from tools.film.filters import blur, depth_px
from tools.film.geometry import WHOLE_FILM, Box, Mask, PatientSide, Pixels, crop
from tools.findings.signs import Curve
from tools.models.anatomy import Anatomy
from tools.models.networks.lung_edge import EDGE_STEP_PX, EDGE_UNIT_PX, LungEdge, edge_input
from tools.models.weights import load_weights

# Lengths are in hundredths of the chest's width. The limits were chosen on validation films.
MARGIN = 5
FAINT, PLAIN = 0.25, 0.64  # the network's chance: to follow a line, and on average to draw it
LEAST_LENGTH = 13


@dataclass(frozen=True, eq=False)
class SideView:
    """One lung at the network's scale, with its chest wall on the left."""

    frame: Box
    mirrored: bool
    pixels: Pixels
    depth: Pixels  # inside the lung's outline
    devices: Pixels | None = None  # how near each pixel lies to a tube or a wire

    @classmethod
    def of(cls, film: Film, anatomy: Anatomy, side: PatientSide, metal: Mask | None = None) -> "SideView":
        lung, chest = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lung(side), anatomy.lungs))
        across, down = chest.width / 100, chest.width / 100 * film.width / film.height
        sizes = np.array([lung.height / down, lung.width / across]) + 2 * MARGIN
        rows, columns = (EDGE_STEP_PX * np.clip(np.ceil(sizes * EDGE_UNIT_PX / EDGE_STEP_PX), 6, 60)).astype(int)
        frame = Box.centred(lung.centre, columns / EDGE_UNIT_PX * across, rows / EDGE_UNIT_PX * down)
        depth = depth_px(anatomy.lung(side)) / (across * anatomy.lungs.shape[1])
        step = -1 if side == "left" else 1

        def cut(layer: Pixels) -> Pixels:
            return np.ascontiguousarray(crop(layer, frame, (rows, columns), cv2.BORDER_REPLICATE)[:, ::step])

        devices = None if metal is None else blur(cut(metal), EDGE_UNIT_PX)
        return cls(frame, side == "left", cut(film.pixels), cut(depth), devices)

    @functools.cached_property
    def chance(self) -> Pixels:
        """That each pixel lies on a pleural line."""
        with torch.inference_mode():
            return _network()(torch.from_numpy(edge_input(self.pixels, self.depth))[None])[0].sigmoid().numpy()

    def edges_in(self, boxes: Sequence[Box]) -> list[Pixels]:
        """The points of the longest plain line that lies mostly in these boxes of the film, if there is one."""
        near = np.any([box.grown(0.03, 0.03).into(self.frame).mask(self.pixels.shape) for box in boxes], axis=0)
        near = near[:, ::-1] if self.mirrored else near
        count, parts, stats, _ = cv2.connectedComponentsWithStats((blur(self.chance, 0.8) > FAINT).astype(np.uint8))
        lengths = np.hypot(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT]) / EDGE_UNIT_PX
        long = sorted((part for part in range(1, count) if lengths[part] >= LEAST_LENGTH), key=lambda n: -lengths[n])
        lines = (self._along(parts == part) for part in long if near[parts == part].mean() > 0.5)
        return [line for line in lines if self.chance_along(line) >= PLAIN and not self._is_device(line)][:1]

    def _is_device(self, points_px: Pixels) -> bool:
        columns, rows = points_px.round().astype(int).T
        return self.devices is not None and float(np.mean(self.devices[rows, columns] > 0.1)) > 0.4

    def chance_along(self, points_px: Pixels) -> float:
        columns, rows = points_px.round().astype(int).T
        return float(self.chance[rows, columns].mean())

    def on_film(self, points_px: Pixels) -> Curve:
        x, y = ((points_px + 0.5) / self.pixels.shape[::-1]).T
        x, y = (
            self.frame.x0 + (1 - x if self.mirrored else x) * self.frame.width,
            self.frame.y0 + y * self.frame.height,
        )
        return tuple(zip(x.round(4).tolist(), y.round(4).tolist(), strict=True))

    def _along(self, part: Pixels) -> Pixels:
        """The middle of a thin region, from one end to the other."""
        points = np.argwhere(part)[:, ::-1].astype(np.float32)
        weights = self.chance[part] ** 2
        (_, direction) = np.linalg.eigh(np.cov(points.T))[1].T
        position = points @ direction
        steps = np.unique(((position - position.min()) / EDGE_UNIT_PX).astype(int), return_inverse=True)[1]
        middles = np.column_stack([np.bincount(steps, weights * axis) for axis in points.T])
        return smoothed(middles / np.bincount(steps, weights)[:, None], 0.6)


@functools.cache
def _network() -> LungEdge:
    return load_weights(LungEdge(), "lung_edge")
