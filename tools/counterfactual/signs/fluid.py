"""The upper edge of pleural fluid, and the angle that it fills."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs.tracing import beside, best_path, curve_on_film, longest_run, smoothed
from tools.film.filters import grey_span, smoothstep
from tools.film.geometry import Box, PatientSide, Pixels
from tools.findings.signs import Sign

# Lengths are in hundredths of the chest's width. All were chosen on validation films.
LEAST_STEP = 0.035  # of the film's range of greys, across the edge
LEAST_LENGTH = 6
LEAST_CLIMB = 1.5  # towards the wall, for a meniscus
MOST_FALL = 2.8  # over the part near the wall. An edge that falls further is a diaphragm, running into its angle
NEAR_WALL = 10
_SHAPES = {  # by whether the edge climbs
    True: ("Meniscus", "curves up the chest wall, and the angle below it is filled in"),
    False: ("Lost angle", "runs flat to the chest wall, where it should dip into a sharp angle"),
}


@dataclass(frozen=True, eq=False)
class Surface:
    """Where the lung ends below, from the chest wall inwards. It may be fluid's, or a diaphragm."""

    points_px: Pixels
    climb: float  # of its outer end, over its lowest point near the wall
    fall: float  # of that outer end, below the highest point near the wall

    @property
    def is_fluid(self) -> bool:
        return self.climb >= LEAST_CLIMB or self.fall < MOST_FALL


def step_across(pixels: Pixels, points_px: Pixels, unit_px: float) -> Pixels:
    """How much whiter the film is just below each point than just above it."""
    return np.mean(
        [beside(pixels, points_px, d * unit_px) - beside(pixels, points_px, -d * unit_px) for d in (1.5, 3, 4.5)], 0
    )


def surface_in(chest: Hemithorax, box: Box) -> Surface | None:
    """Traces the edge below which the film stays white. `box` is turned as the side is."""
    height, width = chest.pixels.shape
    unit_px, bounds, span = chest.unit_px, chest.bounds_px, grey_span(chest.pixels)
    top = int(max(box.y0 * height - 4 * unit_px, bounds.y0 + 0.15 * bounds.height))
    bottom = int(min(max(box.y1 * height, bounds.y1) + 2 * unit_px, height - 1))
    if bottom - top < 6 * unit_px or box.x0 * width > bounds.x0 + 1.5 * NEAR_WALL * unit_px:
        return None
    smooth = chest.blurred(chest.pixels, 0.7)
    # The darkest grey further down leaves out ribs, which have lung below them too.
    floor = np.minimum.accumulate(smooth[: int(min(bounds.y1 + 3 * unit_px, bottom))][::-1])[::-1]
    floor = chest.blurred(np.vstack([floor, smooth[len(floor) :]]), 0.5)
    slope = np.gradient(chest.blurred(floor, 0.6), axis=0) + 0.6 * np.gradient(smooth, axis=0)
    gain = slope * unit_px / span * smoothstep(chest.from_wall / 1.5 + 0.7)
    first = max(0, int(bounds.x0 - unit_px))
    columns = np.arange(first, int(min(first + 30 * unit_px, bounds.x1 - 4 * unit_px)))
    if columns.size < LEAST_LENGTH * unit_px:
        return None
    rows = top + best_path(gain[top:bottom, columns], 3, 0.003)
    points = smoothed(np.column_stack([columns, rows]), 0.5 * unit_px)
    seen = smoothed(step_across(smooth, points, unit_px), unit_px) > LEAST_STEP * span
    from_wall = chest.from_wall[rows, columns]
    run = longest_run(seen & (from_wall > -0.3))
    points, from_wall = points[run], from_wall[run]
    if len(points) < LEAST_LENGTH * unit_px or from_wall[0] > 0.8 * NEAR_WALL:
        return None
    depth = points[:, 1] / unit_px
    near = depth[: int(NEAR_WALL * unit_px)]
    # Further in, an edge that rises is the diaphragm or the heart.
    points = points[: longest_run(np.minimum.accumulate(np.maximum.accumulate(depth) - depth < MOST_FALL)).stop]
    climb, fall = float(near.max() - near[0]), float(near[0] - near.min())
    return Surface(points, climb, fall) if climb >= LEAST_CLIMB or from_wall[0] < 4 else None


def fluid_signs(chests: Mapping[PatientSide, Hemithorax], surfaces: Mapping[PatientSide, Surface]) -> tuple[Sign, ...]:
    """One sign for each shape that the fluid takes, on one side or on both."""
    signs = []
    for climbs, (label, shape) in _SHAPES.items():
        sides = [side for side, surface in surfaces.items() if (surface.climb >= LEAST_CLIMB) == climbs]
        curves = tuple(curve_on_film(chests[side], surfaces[side].points_px) for side in sides)
        if sides:
            where = "both sides" if len(sides) > 1 else f"the {sides[0]}"
            signs.append(Sign(label, f"On {where}, the lung's lower edge {shape}.", curves))
    return tuple(signs)
