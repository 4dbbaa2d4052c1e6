"""What the restorer is told of one side, and where it may work. Training and editing share both."""

import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import Mask, Pixels
from tools.findings.bundled import MINGLED, Shadow
from tools.models.networks.restorer import SIDE_PX, VIEW_PX, Conditioning

SPINE_PX = 16  # of the view, on each side of the midline


def brief_for(chest: Hemithorax, suspect: Mask, shadow: Shadow) -> Conditioning:
    """Gathers what the restorer is told. `chest` holds the outline that the healthy lung is to have."""
    in_chest = (chest.from_wall > -1.5) & (chest.columns < VIEW_PX / 2 - SPINE_PX)
    in_chest &= (chest.rows > chest.bounds_px.y0) & (chest.rows < chest.bounds_px.y1 + 8 * chest.unit_px)
    return Conditioning(
        chest.pixels,
        blur(suspect, 2),
        blur(suspect & in_chest, 3),
        chest.lung,
        float(np.flatnonzero(chest.heart.any(0)).min(initial=VIEW_PX // 2 - SPINE_PX)),
        MINGLED if shadow in MINGLED else (shadow,),
        chest.mirrored,
    )


def reach(chest: Hemithorax, seen_lung: Mask, shadow: Shadow) -> Pixels:
    """Weighs, from 0 to 1, the lung as it is and as it will be. Fluid and collapse also lie behind the heart."""
    lung = chest.lung | seen_lung
    if shadow in MINGLED:
        lung = lung | (chest.heart & (chest.columns < VIEW_PX / 2 - SPINE_PX - 4 * chest.unit_px))
    near = smoothstep(1.4 + chest.blurred(depth_px(lung), 0.6) / chest.unit_px / 5)
    return near * smoothstep((SIDE_PX - chest.columns) / (2 * SIDE_PX - VIEW_PX))
