"""The thin white line of a lung that has fallen away from the chest wall."""

import functools
from dataclasses import dataclass

import cv2
import numpy as np
import torch

from tools.counterfactual.shadows.hemithorax import disc
from tools.counterfactual.signs.tracing import best_stretch, smoothed
from tools.film.film import Film
from tools.film.filters import blur, depth_px, grey_span, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Mask, PatientSide, Pixels, crop
from tools.findings.signs import Curve
from tools.models.anatomy import Anatomy
from tools.models.networks.lung_edge import EDGE_STEP_PX, EDGE_UNIT_PX, LungEdge, edge_input
from tools.models.weights import load_weights

# Lengths are in hundredths of the chest's width. The limits were chosen on validation films.
MARGIN = 5
FAINT = 0.15  # the network's mean chance along a line that has gone
GAP_COST = 0.2  # taken from the chance, all along a line
LEAST_EVIDENCE = 5
BRIGHTEST = 0.09  # of the side's range of greys: a ridge that stands out more is a drain's stripe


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

    @functools.cached_property
    def likeliest(self) -> tuple[Pixels, float]:
        """The points of the best line around the hilum, and its evidence: about the length of it that is plain.

        The network sees a line in pieces, between the ribs, so the line may cross gaps.
        """
        rows, columns = np.nonzero(self.depth > 0)
        if not rows.size:
            return np.zeros((0, 2)), 0.0
        x, y = np.percentile(columns, 97), np.percentile(rows, 60)
        radii, angles = np.arange(12 * EDGE_UNIT_PX, 62 * EDGE_UNIT_PX)[:, None], np.radians(np.arange(-5, 125, 0.5))
        across, down = (x - radii * np.sin(angles)).astype(np.float32), (y - radii * np.cos(angles)).astype(np.float32)
        steps = radii * np.radians(0.5) / EDGE_UNIT_PX
        gain = (cv2.remap(self._without_tubes, across, down, cv2.INTER_LINEAR) - GAP_COST) * steps
        path, first = best_stretch(gain, 4, 0.01)
        on_path = path, first + np.arange(len(path))
        return smoothed(np.column_stack([across[on_path], down[on_path]]), 2), float(gain[on_path].sum())

    @property
    def edge(self) -> Pixels | None:
        points, evidence = self.likeliest
        return points if evidence >= LEAST_EVIDENCE else None

    @property
    def _without_tubes(self) -> Pixels:
        """The chance, less lines that are too bright to be pleura, or that lie on a device."""
        ridge = cv2.morphologyEx(blur(self.pixels, 0.8), cv2.MORPH_TOPHAT, disc(1.5 * EDGE_UNIT_PX))
        chance = blur(self.chance, 0.8)
        bright = blur(ridge * chance, EDGE_UNIT_PX) / (blur(chance, EDGE_UNIT_PX) + 1e-3) / grey_span(self.pixels)
        chance = chance * smoothstep(3 - 2.5 * bright / BRIGHTEST)
        return chance if self.devices is None else chance * smoothstep(1.5 - self.devices / 0.1)

    def chance_along(self, points_px: Pixels) -> float:
        columns, rows = points_px.round().astype(int).clip(0, np.subtract(self.chance.shape[::-1], 1)).T
        return float(self.chance[rows, columns].mean())

    def on_film(self, points_px: Pixels) -> Curve:
        x, y = ((points_px + 0.5) / self.pixels.shape[::-1]).T
        x, y = (
            self.frame.x0 + (1 - x if self.mirrored else x) * self.frame.width,
            self.frame.y0 + y * self.frame.height,
        )
        return tuple(zip(x.round(4).tolist(), y.round(4).tolist(), strict=True))


@functools.cache
def _network() -> LungEdge:
    return load_weights(LungEdge(), "lung_edge")
