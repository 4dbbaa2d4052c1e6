"""The outlines that a chest is to have once a finding has gone."""

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.base import with_bases
from tools.counterfactual.editors.heart import uncovered
from tools.counterfactual.shadows.heart import RIGHT_SHARE, SPINE_HALF_WIDTH
from tools.errors import InputError
from tools.film.filters import depth_px
from tools.film.geometry import WHOLE_FILM, Box, Mask
from tools.models.anatomy import Anatomy
from tools.models.edit import EditRequest

USUAL_CTR = 0.45  # where full strength takes the ratio
LEAST_NARROWING = 0.06  # of the ratio, at full strength


def healed_outlines(seen: Anatomy, request: EditRequest) -> tuple[Anatomy, Mask]:
    """The outlines, and where the film may change. A request with a mask moves no border."""
    region = request.region(seen.lungs.shape)
    match request.finding if request.mask is None else None:
        case "effusion":
            return with_bases(seen, request.boxes, depth_px(region) > -0.03 * len(region)), region
        case "cardiomegaly":
            return uncovered(seen, _narrowed_heart(seen, request.strength))
        case _:
            return seen, region


def _narrowed_heart(anatomy: Anatomy, strength: float) -> Mask:
    """The heart keeps its shape, and its right border stays clear of the spine."""
    if anatomy.ctr is None:
        raise InputError("The heart can't be outlined on this film, so it can't be resized.")
    heart, width_px = Box.around(anatomy.heart) or WHOLE_FILM, anatomy.heart.shape[1]
    narrowing_px = strength * max(anatomy.ctr.ratio - USUAL_CTR, LEAST_NARROWING) * chest_px(anatomy)
    room_px = (anatomy.midline - heart.x0) * width_px - 1.6 * SPINE_HALF_WIDTH * chest_px(anatomy)
    right_px = np.clip(room_px, 0, RIGHT_SHARE * narrowing_px)
    scale = 1 - narrowing_px / (heart.width * width_px)
    move = np.array([[scale, 0, (1 - scale) * heart.x0 * width_px + right_px], [0, 1, 0]])
    return (cv2.warpAffine(anatomy.heart.astype(np.float32), move, anatomy.heart.shape[::-1]) > 0.5) & anatomy.heart
