"""Narrows or widens the heart by moving its two borders."""

import cv2
import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.shadows.heart import RIGHT_SHARE, SPINE_HALF_WIDTH, pull, with_wider_heart
from tools.counterfactual.shadows.metal import metal_shadow
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur, coordinates, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Pixels, resize
from tools.findings.vocabulary import Finding
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm

SMALL_CTR = 0.42  # where full strength takes the ratio; normal adults lie around 0.44
LARGE_CTR = 0.65
LEAST_CHANGE = 0.08  # of the ratio, at full strength
MOST_STRETCH = 2.0  # of the lung beside the heart


def _is_large_heart(finding: Finding) -> bool:
    return finding.shadow == "heart"


class HeartWarp:
    name = "heart warp"
    abilities = Abilities(removes=_is_large_heart, adds=_is_large_heart, anywhere=False)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        anatomy, film = study.bundled_anatomy(), study.film
        if anatomy.ctr is None:
            raise InputError("The heart can't be outlined on this film, so it can't be resized.")
        if request.action == "add":
            pull_px, new_heart = pull(anatomy, request.strength * max(LARGE_CTR - anatomy.ctr.ratio, LEAST_CHANGE))
            wider = with_wider_heart(film.pixels, anatomy, pull_px)
            return Edit.of_change(film, wider - film.pixels, self.name, Box.around(new_heart))
        narrowing = request.strength * max(anatomy.ctr.ratio - SMALL_CTR, LEAST_CHANGE)
        return Edit.of_change(film, _change(film, anatomy, _squeeze(anatomy, narrowing)), self.name)


def _squeeze(anatomy: Anatomy, ctr_change: float) -> Pixels:
    """Gives, for each pixel, how far along its row its new value lies, over the film's width.

    The lung follows the border in, as it would in life, so nothing is drawn. The spine and the chest wall stay put.
    """
    chest, heart = (Box.around(mask) or WHOLE_FILM for mask in (anatomy.lungs, anatomy.heart))
    rows, columns = (
        axis / size for axis, size in zip(coordinates(anatomy.heart.shape), anatomy.heart.shape, strict=True)
    )
    spine = SPINE_HALF_WIDTH * chest.width
    right_border = anatomy.midline - heart.x0
    right_step = float(np.clip(0.4 * (right_border - spine), 0, RIGHT_SHARE * ctr_change * chest.width))
    sides = (
        (-1, right_border, anatomy.midline - chest.x0, right_step),
        (1, heart.x1 - anatomy.midline, chest.x1 - anatomy.midline, ctr_change * chest.width - right_step),
    )
    field = np.zeros_like(rows)
    for outward, border, wall, wanted in sides:
        wall -= 0.03 * chest.width
        step = max(0.0, min(wanted, (MOST_STRETCH - 1) * (wall - border), 0.5 * (border - spine)))
        if step > 0:
            knots = max(spine, border - 3.5 * step), border - step, min(wall, border + 2 * step)
            field += outward * np.interp(outward * (columns - anatomy.midline), knots, (0, step, 0))
    down = (rows - heart.y0) / heart.height
    return blur(field * smoothstep((down + 0.3) / 0.8) * smoothstep((1.5 - down) / 0.55), 0.008 * chest_px(anatomy))


def _change(film: Film, anatomy: Anatomy, squeeze: Pixels) -> Pixels:
    """Gives the change that a squeeze makes. Wires and electrodes are lifted off first, so they stay put."""
    bare = film.pixels - metal_shadow(film.pixels, devices_on(film, anatomy), chest_px(anatomy) / 100)
    rows, columns = coordinates(film.shape)
    columns = columns + resize(squeeze, film.shape) * film.width
    return cv2.remap(bare, columns, rows, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE) - bare
