"""Replaces an opacity with healthy lung, from this patient's film alone."""

import numpy as np

from tools.counterfactual.editors.base import with_bases
from tools.counterfactual.editors.canvas import SHAPE, Canvas, Painter
from tools.film.filters import blur, depth_px
from tools.film.geometry import Mask
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.vision.study import Study

SHARP_EDGED = ("atelectasis", "mass", "nodule")  # their edges would be taken for ribs
LARGEST_BLIND_BOX = 0.04  # of the film; ribs can be carried across a gap this big, and no bigger
RIM = 0.05  # of the chest's width: how far past the lung the hole reaches, so that the lung's edge is redrawn too


def near_lungs(*anatomies: Anatomy) -> Mask:
    lungs = np.any([anatomy.lungs for anatomy in anatomies], axis=0)
    return depth_px(lungs) > -RIM * anatomies[0].frame.width * lungs.shape[1]


class LungFill:
    name = "lung filler"

    def __init__(self) -> None:
        self._painter = Painter()

    def edit(self, study: Study, request: EditRequest) -> Edit:
        seen, region = study.bundled_anatomy(), request.region(study.film.working.shape)
        if request.mask is not None:
            canvas = Canvas.of(study.film, seen, region)
        else:
            healed = with_bases(seen, request.boxes, region) if request.finding == "effusion" else seen
            canvas = Canvas.of(study.film, healed, region & near_lungs(healed, seen))
            for box in request.boxes if request.finding in SHARP_EDGED else ():
                core = box.grown(0.01, 0.01).into(canvas.frame).mask(SHAPE) * (box.area <= LARGEST_BLIND_BOX)
                canvas.blind = np.maximum(canvas.blind, canvas.hole * blur(core * canvas.both_lungs, 2.5))
        canvas.keep_hardware = request.finding != "nodule"  # a calcified one is as sharp as a clip
        canvas.guide_by_other_side()
        painted, weight = self._painter.paint(canvas)
        return Edit.blended(study.film, painted, request.strength * weight, self.name)
