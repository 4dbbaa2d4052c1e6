"""Takes a nodule or a mass out of a film, working on a crop of it at full resolution."""

from collections.abc import Sequence

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.restore.upsampling import laid_over
from tools.film.film import Film
from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.close_up import shadow_in
from tools.models.bundled.wires import devices_on
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm


class CloseUpRestore:
    name = "close-up restorer"
    abilities = Abilities(removes=lambda finding: finding.focal, anywhere=False, widens=False)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        cleared = without_shadows(film, anatomy, request.boxes, devices_on(film, anatomy))
        return Edit.of_change(film, request.strength * (cleared - film.pixels), self.name)


def without_shadows(film: Film, anatomy: Anatomy, boxes: Sequence[Box], metal: Mask, bands: bool = False) -> Pixels:
    """The film's pixels, less the lump or the band in each box."""
    chest_width = (Box.around(anatomy.lungs) or WHOLE_FILM).width
    for box in boxes:
        if shadow := shadow_in(film.pixels, box, chest_width, bands):
            change = laid_over(film, anatomy, anatomy, shadow.frame, -shadow.layer, metal)
            if bands:  # the edge of the diaphragm can pass for one
                change *= resize(smoothstep(depth_px(anatomy.lungs) / (0.02 * chest_px(anatomy))), film.shape)
            film = film.with_pixels(np.clip(film.pixels + change, 0, 1))
    return film.pixels
