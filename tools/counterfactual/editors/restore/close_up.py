"""Takes a nodule or a mass out of a film, working on a crop of it at full resolution."""

from collections.abc import Sequence

import numpy as np

from tools.counterfactual.cavity import chest_px
from tools.counterfactual.editors.restore.devices import around_devices
from tools.counterfactual.editors.restore.upsampling import laid_over
from tools.film.film import Film
from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Pixels, resize
from tools.models.bundled.close_up import shadow_in
from tools.models.bundled.wires import devices_on
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm


class CloseUpRestore:
    name = "close-up restorer"
    abilities = Abilities(removes=lambda finding: finding.focal, anywhere=False, widens=False)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, cleared = study.film, without_shadows(study.film, study, request.boxes)
        return Edit.of_change(film, request.strength * (cleared - film.pixels), self.name)


def without_shadows(film: Film, study: StudiedFilm, boxes: Sequence[Box], bands: bool = False) -> Pixels:
    """The film's pixels, less the lump or the band in each box. The film is the study's own, or an edit of it."""
    anatomy, given = study.bundled_anatomy(), film
    chest_width = (Box.around(anatomy.lungs) or WHOLE_FILM).width
    for box in boxes:
        if shadow := shadow_in(film.pixels, box, chest_width, bands):
            change = laid_over(film, anatomy, shadow.frame, -shadow.layer, devices_on(study.film, anatomy))
            if bands:  # the edge of the diaphragm can pass for one
                change *= resize(smoothstep(depth_px(anatomy.lungs) / (0.02 * chest_px(anatomy))), film.shape)
            film = film.with_pixels(np.clip(film.pixels + change, 0, 1))
    return np.clip(given.pixels + around_devices(study.film, anatomy, film.pixels - given.pixels), 0, 1)
