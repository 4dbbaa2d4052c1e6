"""Where the restorer may draw. Training and editing share it."""

import numpy as np

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.film.geometry import Mask
from tools.models.networks.restorer import SPINE_PX, VIEW_PX

BEYOND_OUTLINE = 2.5  # hundredths of the chest's width: a border is drawn with what lies on both sides of it


def drawable(chest: Hemithorax, behind_heart: bool) -> Mask:
    """The lung with its borders, and perhaps the part of it that lies behind the heart."""
    lung = chest.depth > -BEYOND_OUTLINE
    if not behind_heart:
        return lung
    below_heart = np.roll(chest.heart, round(2 * BEYOND_OUTLINE * chest.unit_px), 0)
    return lung | ((chest.heart | below_heart) & (chest.columns < VIEW_PX / 2 - SPINE_PX))
