"""How inflated the lungs look."""

import math

from tools.models.anatomy import Anatomy

# The lungs' size on NIH's PA validation films. Their height and the diaphragm's arch ranked Open-i's films no better.
USUAL_SIZE, SIZE_SPREAD = 0.653, 0.068
# The head that learnt NIH's "emphysema" sees dark lungs, but above this logit it is seeing air under the skin.
DARKEST_LOGIT, USUAL_LOGIT, LOGIT_WEIGHT = -3.3, -4.3, 1.85


def inflation(anatomy: Anatomy, emphysema_logit: float) -> float:
    """In standard deviations of a usual adult chest. The size is the root of the area, over the chest's width."""
    if anatomy.ctr is None:
        return 0.0
    size = math.sqrt(anatomy.lungs.sum()) / (anatomy.ctr.chest_width * anatomy.lungs.shape[1])
    darkness = LOGIT_WEIGHT * (min(emphysema_logit, DARKEST_LOGIT) - USUAL_LOGIT)
    return min((size - USUAL_SIZE) / SIZE_SPREAD, 3) + darkness
