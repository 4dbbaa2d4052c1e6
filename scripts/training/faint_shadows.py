"""Draws the small and faint findings that reports mention and that a few thousand real films don't teach."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.counterfactual.shadows import lung, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import smoothstep
from tools.film.geometry import Box, Pixels

Shadow = Literal["lump", "patch", "band", "blunting"]
MASS_FROM = 10  # hundredths of the chest's width, which is about 3 cm


@dataclass(frozen=True, eq=False)
class Shadowed:
    pixels: Pixels
    extent: Pixels
    findings: tuple[str, ...]


def with_shadow(chest: Hemithorax, shadow: Shadow, rng: np.random.Generator) -> Shadowed:
    drawn = {"lump": _lump, "patch": _patch, "band": _band, "blunting": _blunting}[shadow](chest, rng)
    return Shadowed(chest.turned(drawn.pixels), chest.turned(drawn.extent), drawn.findings)


def _lump(chest: Hemithorax, rng: np.random.Generator) -> Shadowed:
    size = float(np.exp(rng.uniform(np.log(2.8), np.log(17))))
    thickness = lung.lump_thickness(chest, _box_in_lung(chest, size, size * rng.uniform(0.8, 1.25), rng), rng, 0.2)
    density = min(0.3 + size / 50, 0.7) * rng.uniform(0.55, 1.15)
    name = "mass" if size >= MASS_FROM else "nodule"
    return Shadowed(lung.with_thickness(chest, density * thickness), thickness > 0.2, (name,))


def _patch(chest: Hemithorax, rng: np.random.Generator) -> Shadowed:
    width, height = rng.uniform(12, 32, 2)
    share = lung.airspace(chest, _box_in_lung(chest, width, height, rng, below=rng.choice([0, 0.5])), rng)
    drawn = chest.filled(share * rng.uniform(0.25, 0.85))
    return Shadowed(drawn, (share > 0.3) & chest.lung, ("consolidation", "infiltration", "pneumonia"))


def _band(chest: Hemithorax, rng: np.random.Generator) -> Shadowed:
    """Plates of atelectasis: one to three nearly level streaks, mostly at a base."""
    x, y = _box_in_lung(chest, 1, 1, rng, below=0.55).centre
    across = (chest.columns - x * chest.pixels.shape[1]) / chest.unit_px
    down = (chest.rows - y * chest.pixels.shape[0]) / chest.unit_px
    slope, share = rng.normal(0, 0.3), np.zeros_like(chest.pixels)
    for offset in rng.normal(0, 2.5, rng.integers(1, 4)):
        along = np.clip(1 - np.square((across + rng.normal(0, 2)) / rng.uniform(6, 15)), 0, 1)
        beside = down + offset + (slope + rng.normal(0, 0.12)) * across + rng.normal(0, 0.01) * np.square(across)
        width = rng.uniform(0.3, 1.4) * (0.3 + along) * np.exp(0.25 * chest.noise(5, rng))
        streak = np.exp(-np.square((beside + 0.3 * chest.noise(6, rng)) / width)) * np.sqrt(along)
        share = np.maximum(share, streak * smoothstep(chest.depth / 2 + 1))
    drawn = lung.with_thickness(chest, rng.uniform(0.25, 0.6) * share)
    return Shadowed(drawn, chest.blurred(share, 1.5) > 0.08, ("atelectasis",))


def _blunting(chest: Hemithorax, rng: np.random.Generator) -> Shadowed:
    share = pleura.fluid(chest, chest.dome_px + rng.uniform(-5, 5) * chest.unit_px, rng, rng.uniform(2, 7))
    return Shadowed(chest.filled(share), (share > 0.3) & (chest.depth > -3), ("effusion",))


def _box_in_lung(chest: Hemithorax, width: float, height: float, rng: np.random.Generator, below: float = 0) -> Box:
    """`below` is the share of the lung's height, from its top, that the box's centre keeps out of."""
    low = chest.rows >= chest.bounds_px.y0 + below * chest.bounds_px.height
    row, column = rng.choice(np.argwhere((chest.depth > min(1.5, chest.depth[low[:, 0]].max() / 2)) & low))
    rows, columns = chest.pixels.shape
    half_x, half_y = width * chest.unit_px / 2, height * chest.unit_px / 2
    return Box((column - half_x) / columns, (row - half_y) / rows, (column + half_x) / columns, (row + half_y) / rows)
