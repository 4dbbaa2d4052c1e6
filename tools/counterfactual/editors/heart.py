"""Narrows or widens the heart by moving its two borders."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.restore.editor import beside_smaller_heart
from tools.counterfactual.shadows.heart import RIGHT_SHARE, SPINE_HALF_WIDTH, pull, with_wider_heart
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur, coordinates, depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Pixels, resize
from tools.findings.bundled import Finding
from tools.models.anatomy import Anatomy
from tools.models.edit import Abilities, Edit, EditRequest, feathered
from tools.models.study_protocol import StudiedFilm

SMALL_CTR = 0.42  # where full strength takes the ratio; normal adults lie around 0.44
NORMAL_CTR = 0.47
LARGE_CTR = 0.65
LEAST_CHANGE = 0.08  # of the ratio, at full strength
STEEPEST_RIB = 0.7  # radians, at the chest wall
MOST_STRETCH = 1.7  # of the lung beside the heart


def _is_large_heart(finding: Finding) -> bool:
    return finding.shadow == "heart"


def strength_to_narrow(anatomy: Anatomy) -> float:
    """The least that should bring the ratio within its limit, as any more only stretches the lung."""
    ratio = anatomy.ctr.ratio if anatomy.ctr else LARGE_CTR
    return round(float(np.clip((ratio - NORMAL_CTR) / max(ratio - SMALL_CTR, LEAST_CHANGE), 0.5, 1)), 2)


class HeartWarp:
    name = "heart warp"
    abilities = Abilities(removes=_is_large_heart, adds=_is_large_heart)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        anatomy, film = study.bundled_anatomy(), study.film
        if anatomy.ctr is None:
            raise InputError("The heart can't be outlined on this film, so it can't be resized.")
        if request.action == "add":
            pull_px, new_heart = pull(anatomy, request.strength * max(LARGE_CTR - anatomy.ctr.ratio, LEAST_CHANGE))
            wider = with_wider_heart(film.pixels, anatomy, pull_px)
            return Edit.of_change(film, wider - film.pixels, self.name, Box.around(new_heart))
        narrowing = request.strength * max(anatomy.ctr.ratio - SMALL_CTR, LEAST_CHANGE)
        steps = _steps(anatomy, narrowing)
        # Where there is too little lung beside the heart to stretch, it is drawn.
        is_drawn = request.mask is None and steps[1] > (MOST_STRETCH - 1) * max(_room_on_left(anatomy), 0)
        squeeze = _squeeze(anatomy, (steps[0], 0) if is_drawn else steps)
        across = squeeze * film.width
        down = across * _rib_slope(film.working, anatomy)  # along the back ribs, so that each stays where it was
        if request.mask is not None:  # a sham: as much of the chest slides, upwards, so that no width changes
            region = request.region(squeeze.shape)
            inside = feathered(region, max(1.0, float(depth_px(region).max()) / 3))
            across, down = 0 * across, float(np.abs(across).max()) / 4 * inside
        change = _change(film, anatomy, across, down)
        if is_drawn:
            drawn = beside_smaller_heart(film, anatomy, 100 * steps[1] / anatomy.ctr.chest_width)
            x, wall = (np.arange(film.width) + 0.5) / film.width, anatomy.ctr.chest[1][0]
            change += drawn * smoothstep((x - anatomy.midline) / 0.04 - 0.6) * smoothstep((wall - x) / 0.02 + 0.4)
        return Edit.of_change(film, change, self.name)


def _steps(anatomy: Anatomy, ctr_change: float) -> tuple[float, float]:
    """How far the right border and the left are to move, over the film's width."""
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    past_spine = anatomy.midline - heart.x0 - SPINE_HALF_WIDTH * chest.width
    right = float(np.clip(0.4 * past_spine, 0, RIGHT_SHARE * ctr_change * chest.width))
    return right, ctr_change * chest.width - right


def _room_on_left(anatomy: Anatomy) -> float:
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    return chest.x1 - heart.x1 - 0.03 * chest.width


def _squeeze(anatomy: Anatomy, steps: tuple[float, float]) -> Pixels:
    """Gives, for each pixel, how far along its row its new value lies, over the film's width.

    The lung follows the border in, as it would in life, so nothing is drawn. The spine and the chest wall stay put.
    """
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    rows, columns = (
        axis / size for axis, size in zip(coordinates(anatomy.heart.shape), anatomy.heart.shape, strict=True)
    )
    spine = SPINE_HALF_WIDTH * chest.width
    sides = (
        (-1, anatomy.midline - heart.x0, anatomy.midline - chest.x0, steps[0]),
        (1, heart.x1 - anatomy.midline, chest.x1 - anatomy.midline, steps[1]),
    )
    field = np.zeros_like(rows)
    for outward, border, wall, wanted in sides:
        wall -= 0.03 * chest.width
        step = max(0.0, min(wanted, (MOST_STRETCH - 1) * (wall - border), 0.5 * (border - spine)))
        if step <= 0:
            continue
        out = outward * (columns - anatomy.midline)
        # The chest narrows upwards, and its wall stays put at every height.
        walls = np.maximum.accumulate(np.where(anatomy.lungs, out, 0).max(1)) - 0.02 * chest.width
        for row, own_wall in enumerate(gaussian_filter1d(walls, 0.03 * chest_px(anatomy))):
            peak = min(border - step, own_wall - 1.8 * step)
            knots = max(spine, peak - 2.5 * step), peak, min(own_wall, wall, border + 3 * step)
            if knots[0] < knots[1]:
                field[row] += outward * np.interp(out[row], knots, (0, min(step, 1.5 * (knots[1] - knots[0])), 0))
    down = (rows - heart.y0) / heart.height
    return blur(field * smoothstep((down + 0.3) / 0.8) * smoothstep((1.5 - down) / 0.55), 0.008 * chest_px(anatomy))


def _change(film: Film, anatomy: Anatomy, across: Pixels, down: Pixels) -> Pixels:
    """Gives the change that sliding by these many pixels makes.

    A lead over the lung goes with it. One that is lifted off and put back comes out broken.
    """
    grain = film.pixels - blur(film.pixels, max(0.5, 0.0016 * chest_px(anatomy) * film.width / anatomy.heart.shape[1]))
    limit = 1e-4 + 2 * float(np.median(np.abs(grain[::5, ::5])))
    bare = film.pixels - limit * np.tanh(grain / limit)  # stretched grain would show as streaks
    across, down = resize(across, film.shape), resize(down, film.shape)
    rows, columns = coordinates(film.shape)
    return cv2.remap(bare, columns + across, rows + down, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE) - bare


def _rib_slope(pixels: Pixels, anatomy: Anatomy) -> Pixels:
    """How far the back ribs fall for each pixel to the right, measured in the lungs and carried over the heart."""
    unit_px = chest_px(anatomy) / 100
    outwards = (coordinates(pixels.shape)[1] - anatomy.midline * pixels.shape[1]) / (50 * unit_px)
    expected = np.clip(outwards, -1, 1) * STEEPEST_RIB
    down, across = np.gradient(blur(pixels, 0.6 * unit_px) - blur(pixels, 2.5 * unit_px))
    edges = (down - 1j * across) ** 2 * smoothstep(depth_px(anatomy.lungs) / (3 * unit_px) - 1)
    edges *= np.exp(3 * (np.cos(np.angle(edges) - 2 * expected) - 1))  # the front ends run the other way
    mean = blur(edges.real, 6 * unit_px) + 1j * blur(edges.imag, 6 * unit_px)
    run = np.angle(mean + 0.05 * np.abs(mean).max() * np.exp(2j * expected)) / 2
    # Nothing slides down into the diaphragm.
    above_floor = np.cumsum((anatomy.lungs | anatomy.heart)[::-1], axis=0)[::-1] / unit_px
    return np.tan(np.clip(run, -0.75, 0.75)).astype(np.float32) * smoothstep(blur(above_floor, 2 * unit_px) / 16)
