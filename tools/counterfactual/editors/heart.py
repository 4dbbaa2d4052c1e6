"""Narrows or widens the heart by moving its two borders, and nothing else."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.counterfactual.editors.base import with_base
from tools.counterfactual.editors.canvas import Canvas, Painter
from tools.errors import InputError
from tools.film.filters import blur, coordinates, depth_px, opened, smoothstep, to_8bit
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.vision.study import Study

SMALL_CTR = 0.37  # where full strength takes the ratio; normal adults lie around 0.44
LARGE_CTR = 0.65
SPINE_HALF_WIDTH = 0.075  # of the chest's width
RIGHT_SHARE = 0.28  # of the change: a heart grows mostly to the patient's left


class HeartWarp:
    name = "heart warp"

    def __init__(self) -> None:
        self._painter = Painter()

    def edit(self, study: Study, request: EditRequest) -> Edit:
        anatomy, film = study.bundled_anatomy(), study.film
        if anatomy.ctr is None:
            raise InputError("The heart can't be outlined on this film, so it can't be resized.")
        ratio = anatomy.ctr.ratio
        change = min(SMALL_CTR - ratio, -0.08) if request.action == "remove" else max(LARGE_CTR - ratio, 0.08)
        pull_px, new_heart = _pull(anatomy, request.strength * change)
        pull = resize(pull_px, film.shape) * film.width / pull_px.shape[1]
        soft = resize(_soft_tissue(film.working, anatomy), film.shape)
        detail = film.pixels - soft
        # Ribs and vessels stay where they are: only the smooth shadow that lies over them moves.
        moved = _warp(soft, pull)
        if request.action == "add":  # a heart that grows darkens nothing
            moved = np.maximum(moved, soft)
        contrast = np.clip(1 + 2.2 * (soft - moved), 0.6, 1.7)
        touched = smoothstep(np.abs(pull_px) * 2)
        warped = moved + detail * contrast
        if request.action == "add":
            return Edit.blended(film, warped, touched, self.name, Box.around(new_heart))
        # A very large heart leaves too little lung beside it to stretch, so what it uncovers is drawn afresh.
        healed, uncovered = _uncovered(anatomy, new_heart)
        # Only the old heart's own shadow changes: the lung beside it and all below the diaphragm stay as they are.
        edge_px = 0.03 * anatomy.frame.width * new_heart.shape[1]
        depth = np.minimum(
            depth_px(healed.lungs | new_heart), depth_px(anatomy.heart | anatomy.regions["mediastinum"])
        )
        touched *= smoothstep(depth / edge_px + 1)
        in_chest = resize(touched, film.shape)
        warped = film.with_pixels(film.pixels + in_chest * (warped - film.pixels))
        canvas = Canvas.of(warped, healed, uncovered)
        canvas.guide_by_other_side()
        redrawn, weight = self._painter.paint(canvas)
        edited = warped.pixels + resize(weight, film.shape) * (redrawn - warped.pixels)
        return Edit.blended(film, edited, (touched > 0) | (weight > 0), self.name)


def _uncovered(anatomy: Anatomy, new_heart: Mask) -> tuple[Anatomy, Mask]:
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


def _soft_tissue(pixels: Pixels, anatomy: Anatomy) -> Pixels:
    """A median keeps the heart's edge and drops whatever is narrower than a rib."""
    window = 2 * int(0.03 * anatomy.frame.width * pixels.shape[1]) + 3
    smooth = blur(cv2.medianBlur(to_8bit(pixels), window).astype(np.float32) / 255, 1.0)
    # All the detail on the border is the border's own, and would stay behind as a ghost.
    border = np.exp(-np.square(depth_px(anatomy.heart) / (0.3 * window)))
    return smooth + border * (blur(pixels, 0.7) - smooth)


def _warp(pixels: Pixels, pull_px: Pixels) -> Pixels:
    rows, columns = coordinates(pixels.shape)
    return cv2.remap(
        pixels.astype(np.float32), columns + pull_px, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


def _pull(anatomy: Anatomy, ctr_change: float) -> tuple[Pixels, Mask]:
    """For each pixel, how far along its row its new value lies. The spine and the chest wall stay put."""
    height, width = anatomy.heart.shape
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    chest_px, spine = chest.width * width, anatomy.midline * width
    y = ((np.arange(height) + 0.5) / height - heart.y0) / heart.height
    along = smoothstep((y + 0.3) / 0.8) * smoothstep((1.3 - y) / 0.35)
    filled = np.flatnonzero(anatomy.heart.any(1))
    widest = filled[: max(1, int(0.75 * len(filled)))]  # below this the mask rounds off, and the true border doesn't
    columns, pull = np.arange(width), np.zeros((height, width), np.float32)
    right_room = max(0.0, spine - SPINE_HALF_WIDTH * chest_px - heart.x0 * width)
    right_shift = max(RIGHT_SHARE * ctr_change * chest_px, -0.65 * right_room)
    for outward, wall, shift in (
        (-1, chest.x0 * width, right_shift),
        (1, chest.x1 * width, ctr_change * chest_px - right_shift),
    ):
        ends = [np.flatnonzero(anatomy.heart[row])[0 if outward < 0 else -1] for row in widest]
        # Distances from the spine, outwards.
        border = gaussian_filter1d(
            np.interp(np.arange(height), widest, outward * (np.array(ends) - spine)), 0.08 * heart.height * height
        )
        inner, outer = SPINE_HALF_WIDTH * chest_px * 0.8, outward * (wall - spine) - 0.01 * chest_px
        border = np.clip(border, inner + 1, outer - 2)
        reach = np.clip((border - inner) / max(border.max() - inner, 1), 0, 1)
        step = np.clip(shift * along * reach, -0.7 * (border - inner), 0.7 * (outer - border))
        for row in np.flatnonzero(np.abs(step) > 0.05):
            # The border travels with a strip of lung beside it, so that it stays as sharp as it was.
            strip = min(0.02 * chest_px, 0.2 * (outer - border[row]))
            # A heart that grows covers the lung beside it, and leaves the rest alone.
            still = min(outer, border[row] + 1.6 * step[row] + 3 * strip) if step[row] > 0 else outer
            knots = [inner, border[row] + step[row], border[row] + step[row] + strip, still]
            pull[row] += outward * np.interp(outward * (columns - spine), knots, [0, -step[row], -step[row], 0])
    pull = blur(pull, 0.006 * chest_px)
    return pull, _warp(anatomy.heart, pull) > 0.5
