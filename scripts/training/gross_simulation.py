"""Makes films of gross disease from films that have none, with the right answers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scripts.training import devices
from tools.counterfactual.shadows import gross, pleura
from tools.counterfactual.shadows.collapse import collapsed
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import smoothstep
from tools.film.geometry import SIDES, PatientSide, Pixels, resize
from tools.models.anatomy import Anatomy

# The last four are near misses: a moderate effusion with its meniscus; a small pneumothorax; a side that is darker or
# larger than the other but keeps its markings, as after a mastectomy; and a skin fold with a lead.
Disease = Literal["pneumothorax", "hydropneumothorax", "white-out", "effusion", "rim", "lucent", "fold"]


@dataclass(frozen=True, eq=False)
class Simulated:
    pixels: Pixels
    side: PatientSide
    shift: float  # in hundredths of the chest's width, away from `side`
    lung_left: float = 1  # the share of its width that the lung keeps
    fluid_height: float = 0  # as a share of the side's
    air: Pixels | None = None  # where a collapsed lung has left only air


def simulate(pixels: Pixels, anatomy: Anatomy, disease: Disease, rng: np.random.Generator) -> Simulated:
    side = SIDES[rng.integers(2)]
    chest = Hemithorax.of(pixels, anatomy, side)
    bounds, shift, lung_left, fluid_height = chest.bounds_px, rng.normal(0, 1.2), 1.0, 0.0
    air = None
    if disease == "pneumothorax":
        lung_left = rng.uniform(0.15, 0.75)
        collapse = collapsed(chest, lung_left, rng)
        drawn, air = collapse.pixels, collapse.air
        shift += rng.uniform(3, 12) * (rng.random() < 0.5)
    elif disease == "hydropneumothorax":
        lung_left, fluid_height = rng.uniform(0.2, 0.95), 0.12 + 0.68 * rng.random() ** 1.4
        collapse, level_px = collapsed(chest, lung_left, rng), bounds.y1 - fluid_height * bounds.height
        drawn = gross.with_fluid_level(chest, collapse.pixels, level_px, rng)
        air = collapse.air * (chest.rows < level_px)
        shift += rng.normal(0, 4)
    elif disease == "white-out":
        fluid_height = min(1, rng.uniform(0.72, 1.15))
        drawn = gross.with_white_out(chest, 1 - fluid_height, rng)
        shift += rng.choice([-1.3, 0, 1]) * rng.uniform(5, 13)
    elif disease == "effusion":
        fluid_height = rng.uniform(0.15, 0.45)
        drawn = chest.filled(pleura.fluid(chest, bounds.y1 - fluid_height * bounds.height, rng, rng.uniform(2, 8)))
    elif disease == "lucent":
        darker = rng.uniform(0, 0.3) * chest.blurred(smoothstep(chest.depth / 4 + 1), 3)
        drawn = chest.pixels - darker * chest.blurred(chest.pixels, 4)
        shift += rng.normal(1, 3)
    elif disease == "fold":
        lead = devices.wire(rng.uniform(0.15, 0.6, 2), rng, tube=rng.random() < 0.5)
        drawn = devices.planted(_with_skin_fold(chest, rng), resize(lead, pixels.shape))
    else:
        lowest_px = bounds.y0 + rng.uniform(0.35, 1.2) * bounds.height
        fallen = pleura.fallen_from_wall(chest, rng.uniform(4, 13), lowest_px, rng)
        drawn, air = fallen.pixels, fallen.air

    def finished(layer: Pixels) -> Pixels:
        return chest.turned(gross.with_shift(chest, layer, shift))

    return Simulated(finished(drawn), side, shift, lung_left, fluid_height, None if air is None else finished(air))


def _with_skin_fold(chest: Hemithorax, rng: np.random.Generator) -> Pixels:
    """Draws a pneumothorax's mimic: a shadow that thickens towards a sharp edge, with lung markings beyond it."""
    down = (chest.rows - chest.bounds_px.centre[1]) / chest.bounds_px.height + rng.uniform(-0.2, 0.2)
    inside = chest.from_wall - rng.uniform(4, 16) - rng.normal(0, 14) * down + 0.4 * chest.noise(20, rng)
    fold = smoothstep(inside / 0.6) * np.exp(-np.clip(inside, 0, None) / rng.uniform(2, 7))
    fold *= rng.uniform(0.05, 0.16) * np.exp(-np.square(down / rng.uniform(0.2, 0.45)))
    return (chest.pixels + fold * (1 - chest.pixels)).astype(np.float32)
