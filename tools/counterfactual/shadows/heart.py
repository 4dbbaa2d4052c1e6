"""The heart's shadow, with its two borders moved and nothing else."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.film.filters import blur, blur_within, coordinates, depth_px, smoothstep, to_8bit
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize
from tools.models.anatomy import Anatomy

SPINE_HALF_WIDTH = 0.075  # of the chest's width
RIGHT_SHARE = 0.28  # of the change: a heart grows mostly to the patient's left


def with_wider_heart(pixels: Pixels, anatomy: Anatomy, pull_px: Pixels) -> Pixels:
    """Ribs and vessels stay where they are: only the smooth shadow that lies over them moves."""
    scale, unit_px = pixels.shape[1] / pull_px.shape[1], anatomy.frame.width * pixels.shape[1] / 100

    def depth(mask: Mask) -> Pixels:
        return resize(depth_px(mask), pixels.shape) * scale / unit_px

    small = resize(pixels, pull_px.shape)
    soft = resize(soft_tissue(small, anatomy), pixels.shape)
    heart_depth, outline = depth_px(anatomy.heart) * scale / unit_px, _resting(warp(anatomy.heart, pull_px) > 0.5)
    inside = blur(depth(outline), 5 * unit_px) + 0.7  # rounding an outline also shrinks it
    muscle = resize(blur_within(small, (heart_depth > 2.5) & (heart_depth < 7), 5 * unit_px / scale), pixels.shape)
    # The heart is round, so it thins towards its edge.
    share = 0.62 * smoothstep(inside / 1.8 + 0.4) + 0.38 * smoothstep(inside / 9)
    grown = smoothstep(blur(resize(np.abs(pull_px), pixels.shape), 2 * unit_px) * scale / unit_px / 1.5)
    grown = np.maximum.accumulate(grown, axis=0)
    chest = blur(depth(_closed(anatomy.lungs | anatomy.heart, 6 * unit_px / scale)), unit_px)
    added = share * grown * np.clip(muscle - soft, 0, None) * smoothstep(chest / 2.5 + 1.2)
    edited = pixels + added - np.clip(2.5 * added, 0, 0.55) * (pixels - soft)
    # A sharpened film has a light and a dark line along the old border, which would stay behind as a ghost.
    old_border = np.exp(-np.square(depth(anatomy.heart) / 3)) * smoothstep(depth(anatomy.lungs) / 2 + 2)
    covered = smoothstep(blur(added, 1.2 * unit_px) / 0.012) * smoothstep(inside - 1)
    ghost = np.clip(blur(edited, 0.15 * unit_px) - blur(edited, 1.2 * unit_px), -0.03, 0.006)
    return np.clip(edited - old_border * covered * ghost, 0, 1)


def _resting(heart: Mask) -> Mask:
    """A large heart sinks into the diaphragm, so below its apex the outline curves in gently and runs on down."""
    box = Box.around(heart) or WHOLE_FILM
    rows, columns = coordinates(heart.shape)
    x = ((columns + 0.5) / heart.shape[1] - box.centre[0]) / (box.width / 2)
    below = ((rows + 0.5) / heart.shape[0] - box.y0) / box.height - 0.68
    return np.maximum.accumulate(heart, axis=0) & (np.square(x) + np.square(np.clip(below, 0, None) / 0.75) < 1)


def _closed(mask: Mask, radius_px: float) -> Mask:
    return depth_px(depth_px(mask) > -radius_px) > radius_px


def soft_tissue(pixels: Pixels, anatomy: Anatomy) -> Pixels:
    """A median keeps the heart's edge and drops whatever is narrower than a rib."""
    window = 2 * int(0.03 * anatomy.frame.width * pixels.shape[1]) + 3
    smooth = blur(cv2.medianBlur(to_8bit(pixels), window).astype(np.float32) / 255, 1.0)
    # All the detail on the border is the border's own, and would stay behind as a ghost.
    border = np.exp(-np.square(depth_px(anatomy.heart) / (0.3 * window)))
    return smooth + border * (blur(pixels, 0.7) - smooth)


def warp(pixels: Pixels, pull_px: Pixels) -> Pixels:
    rows, columns = coordinates(pixels.shape)
    return cv2.remap(
        pixels.astype(np.float32), columns + pull_px, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


def pull(anatomy: Anatomy, ctr_change: float) -> tuple[Pixels, Mask]:
    """Gives how far along its row each pixel's new value lies. The spine and the chest wall stay put."""
    height, width = anatomy.heart.shape
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    chest_px, spine = chest.width * width, anatomy.midline * width
    y = ((np.arange(height) + 0.5) / height - heart.y0) / heart.height
    along = smoothstep((y + 0.3) / 0.8) * smoothstep((1.3 - y) / 0.35)
    filled = np.flatnonzero(anatomy.heart.any(1))
    widest = filled[: max(1, int(0.75 * len(filled)))]  # below this the mask rounds off, and the true border doesn't
    columns, field = np.arange(width), np.zeros((height, width), np.float32)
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
            field[row] += outward * np.interp(outward * (columns - spine), knots, [0, -step[row], -step[row], 0])
    field = blur(field, 0.006 * chest_px)
    return field, warp(anatomy.heart, field) > 0.5
