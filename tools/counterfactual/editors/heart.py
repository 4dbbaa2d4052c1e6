"""Narrows or widens the heart by moving its two borders, and nothing else."""

import numpy as np

from tools.counterfactual.editors.base import with_base
from tools.counterfactual.editors.canvas import Canvas, Painter
from tools.counterfactual.editors.layering import with_plain_border
from tools.counterfactual.shadows.heart import SPINE_HALF_WIDTH, pull, soft_tissue, warp, with_wider_heart
from tools.errors import InputError
from tools.film.filters import blur, depth_px, opened, smoothstep
from tools.film.geometry import SIDES, Box, Mask, resize
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.vision.study import Study

SMALL_CTR = 0.37  # where full strength takes the ratio; normal adults lie around 0.44
LARGE_CTR = 0.65


class HeartWarp:
    name = "heart warp"

    def __init__(self) -> None:
        self._painter = Painter()

    def edit(self, study: Study, request: EditRequest) -> Edit:
        anatomy, film = study.bundled_anatomy(), study.film
        if anatomy.ctr is None:
            raise InputError("The heart can't be outlined on this film, so it can't be resized.")
        ratio = anatomy.ctr.ratio
        move = min(SMALL_CTR - ratio, -0.08) if request.action == "remove" else max(LARGE_CTR - ratio, 0.08)
        pull_px, new_heart = pull(anatomy, request.strength * move)
        if request.action == "add":
            wider = with_wider_heart(film.pixels, anatomy, pull_px)
            return Edit.of_change(film, wider - film.pixels, self.name, Box.around(new_heart))
        full_pull_px = resize(pull_px, film.shape) * film.width / pull_px.shape[1]
        soft = resize(soft_tissue(film.working, anatomy), film.shape)
        detail = film.pixels - soft
        # Ribs and vessels stay where they are: only the smooth shadow that lies over them moves.
        moved = warp(soft, full_pull_px)
        contrast = np.clip(1 + 2.2 * (soft - moved), 0.6, 1.7)
        touched = smoothstep(np.abs(pull_px) * 2)
        warped = moved + detail * contrast
        # A very large heart leaves too little lung beside it to stretch, so what it uncovers is drawn afresh.
        healed, freed = uncovered(anatomy, new_heart)
        # Only the old heart's own shadow changes: the lung beside it and all below the diaphragm stay as they are.
        edge_px = 0.03 * anatomy.frame.width * new_heart.shape[1]
        depth = np.minimum(
            depth_px(healed.lungs | new_heart), depth_px(anatomy.heart | anatomy.regions["mediastinum"])
        )
        touched *= smoothstep(depth / edge_px + 1)
        in_chest = resize(touched, film.shape)
        warped = film.with_pixels(film.pixels + in_chest * (warped - film.pixels))
        canvas = Canvas.of(warped, healed, freed)
        canvas.guide_by_other_side()
        redrawn, weight = self._painter.paint(canvas)
        edited = warped.pixels + resize(weight, film.shape) * (redrawn - warped.pixels)
        change = resize(edited, film.working.shape) - film.working
        edited += resize(with_plain_border(film.working, change, healed.lungs, anatomy) - change, film.shape)
        return Edit.of_change(film, edited - film.pixels, self.name)


def uncovered(anatomy: Anatomy, new_heart: Mask) -> tuple[Anatomy, Mask]:
    """The anatomy with the smaller heart, and the part of the film that becomes lung."""
    unit_px = anatomy.frame.width * new_heart.shape[1] / 100
    freed = opened(anatomy.heart & ~new_heart, max(1, int(unit_px)))
    near = depth_px(freed) > -5 * unit_px
    on_right = Box(0, 0, anatomy.midline, 1).mask(freed.shape)
    grown = Anatomy(
        anatomy.right_lung | freed & on_right, anatomy.left_lung | freed & ~on_right, new_heart, anatomy.backend
    )
    lungs = [
        blur((anatomy.lung(side) | with_base(grown, side, 0) & near) & ~new_heart, 1.5 * unit_px) > 0.5
        for side in SIDES
    ]
    spine = Box.centred((anatomy.midline, 0.5), 2 * SPINE_HALF_WIDTH * anatomy.frame.width, 1).mask(freed.shape)
    healed = Anatomy(lungs[0], lungs[1], new_heart, anatomy.backend)
    return healed, near & ~spine & (depth_px(healed.lungs) > -3 * unit_px)
