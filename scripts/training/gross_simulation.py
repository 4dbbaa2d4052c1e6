"""Makes films of gross disease from NIH's films that have none, with the right answers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.counterfactual.shadows import gross, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import smoothstep
from tools.film.geometry import SIDES, PatientSide, Pixels
from tools.models.anatomy import Anatomy

# "effusion" and "rim" are the near misses: a moderate effusion with its meniscus, and a small pneumothorax.
Disease = Literal["pneumothorax", "hydropneumothorax", "white-out", "effusion", "rim"]


@dataclass(frozen=True, eq=False)
class Simulated:
    pixels: Pixels
    side: PatientSide
    shift: float  # in hundredths of the chest's width, away from `side`
    lung_left: float = 1  # the share of its width that the lung keeps
    fluid_height: float = 0  # as a share of the side's


def simulate(pixels: Pixels, anatomy: Anatomy, disease: Disease, rng: np.random.Generator) -> Simulated:
    side = SIDES[rng.integers(2)]
    chest = Hemithorax.of(pixels, anatomy, side)
    bounds, shift, lung_left, fluid_height = chest.bounds_px, rng.normal(0, 1.2), 1.0, 0.0
    if disease == "pneumothorax":
        lung_left = rng.uniform(0.22, 0.72)
        drawn = gross.with_collapsed_lung(chest, lung_left, rng)
        shift += rng.uniform(4, 13) * (rng.random() < 0.5)
    elif disease == "hydropneumothorax":
        lung_left, fluid_height = rng.uniform(0.2, 0.95), 0.17 + 0.63 * rng.random() ** 1.4
        air = gross.with_collapsed_lung(chest, lung_left, rng)
        drawn = gross.with_fluid_level(chest, air, bounds.y1 - fluid_height * bounds.height, rng)
        shift += rng.normal(0, 4)
    elif disease == "white-out":
        fluid_height = min(1, rng.uniform(0.72, 1.15))
        drawn = gross.with_white_out(chest, 1 - fluid_height, rng)
        shift += rng.choice([-1.3, 0, 1]) * rng.uniform(5, 13)
    elif disease == "effusion":
        fluid_height = rng.uniform(0.15, 0.45)
        drawn = chest.filled(pleura.fluid(chest, bounds.y1 - fluid_height * bounds.height, rng, rng.uniform(2, 8)))
    else:
        drawn = pleura.with_pneumothorax(
            chest, rng.uniform(4, 11), bounds.y0 + rng.uniform(0.5, 1.2) * bounds.height, rng
        )
    return Simulated(chest.turned(gross.with_shift(chest, drawn, shift)), side, shift, lung_left, fluid_height)


def with_skin_fold(pixels: Pixels, anatomy: Anatomy, rng: np.random.Generator) -> Pixels:
    """Draws a pneumothorax's mimic: a shadow that thickens towards a sharp edge, with lung markings beyond it."""
    chest = Hemithorax.of(pixels, anatomy, SIDES[rng.integers(2)])
    down = (chest.rows - chest.bounds_px.centre[1]) / chest.bounds_px.height + rng.uniform(-0.2, 0.2)
    inside = chest.from_wall - rng.uniform(4, 16) - rng.normal(0, 14) * down + 0.4 * chest.noise(20, rng)
    fold = smoothstep(inside / 0.6) * np.exp(-np.clip(inside, 0, None) / rng.uniform(2, 7))
    fold *= rng.uniform(0.05, 0.16) * np.exp(-np.square(down / rng.uniform(0.2, 0.45)))
    return chest.turned(chest.pixels + fold * (1 - chest.pixels)).astype(np.float32)
