"""Lung that is whiter than it should be, and the borders that it hides."""

import cv2
import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.signs.tracing import beside, curve_on_film, longest_run, smoothed
from tools.film.filters import grey_span, opened
from tools.film.geometry import Box, Mask, PatientSide, Pixels
from tools.findings.signs import Sign

# Greys are shares of the film's range, and lengths hundredths of the chest's width. Chosen on validation films.
FAINTEST = 0.075
OF_PEAK = 0.45
LEAST_AREA = 20
LOST_BELOW = 0.045  # the step across a border
LEAST_BORDER = 8


def opacity_in(chest: Hemithorax, excess: Pixels, box: Box) -> Mask:
    """Where the film is plainly whiter than healthy lung would be, by `excess`. All are turned as the side is."""
    margin = 2 * chest.unit_px / chest.pixels.shape[1]
    near = box.grown(margin, margin).mask(excess.shape) & (chest.from_wall > 1.5)
    level = chest.blurred(excess, 1.2) / grey_span(chest.pixels)
    if not near.any():
        return near
    dense = opened(near & (level > max(FAINTEST, OF_PEAK * float(level[near].max()))), max(1, round(chest.unit_px)))
    _, parts, stats, _ = cv2.connectedComponentsWithStats((chest.blurred(dense, 1) > 0.5).astype(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    return np.isin(parts, 1 + np.flatnonzero(areas >= max(LEAST_AREA * chest.unit_px**2, 0.25 * areas.max(initial=0))))


def lost_borders(chest: Hemithorax, opacity: Mask, side: PatientSide) -> list[Sign]:
    """The stretches of the heart's border and of the diaphragm that the opacity touches, and that can't be seen."""
    bounds, unit_px = chest.bounds_px, chest.unit_px
    rows = np.flatnonzero(chest.lung.any(1) & chest.heart.any(1) & (chest.rows[:, 0] < chest.dome_px - 2 * unit_px))
    heart = np.column_stack([chest.heart[rows].argmax(1), rows])[::-1]
    columns = np.arange(int(bounds.x0 + 3 * unit_px), int(bounds.x1))
    floor = len(chest.lung) - 1 - chest.lung[::-1, columns].argmax(0)
    dome = np.column_stack([columns, floor])[floor > chest.dome_px - 4 * unit_px]
    smooth, touched = chest.blurred(chest.pixels, 0.6), chest.blurred(opacity, 2.5)
    signs = []
    for name, border in (("heart border", heart), ("diaphragm", dome)):
        if len(border) < LEAST_BORDER * unit_px:
            continue
        points = smoothed(border, 1.5 * unit_px)
        # The outline is a guess where there is shadow, so the border is looked for on both sides of it.
        greys = [beside(smooth, points, offset * unit_px) for offset in np.arange(-5, 6)]
        step = smoothed(np.subtract(greys[3:], greys[:-3]).T, 1.5 * unit_px).max(1) / grey_span(chest.pixels)
        run = longest_run((step < LOST_BELOW) & (beside(touched, points, -2 * unit_px) > 0.35))
        if run.stop - run.start >= LEAST_BORDER * unit_px:
            words = f"The {side} {name} can't be made out where the shadow touches it."
            signs.append(Sign(f"Lost {name}", words, (curve_on_film(chest, points[run]),)))
    return signs
