"""Segments a box without a segmentation model: a lump's own edge, or the finding's map inside the box."""

import numpy as np
from skimage.filters import threshold_otsu

from tools.film.filters import blur, largest_part
from tools.film.geometry import WHOLE_FILM, Box, uncrop
from tools.findings.vocabulary import finding_of, locatable_as
from tools.models.bundled.close_up import shadow_in
from tools.models.results import Segmentation
from tools.models.study_protocol import StudiedFilm


class MapOutliner:
    name = "bundled outline"

    def segment(self, study: StudiedFilm, box: Box, finding: str | None) -> Segmentation:
        pixels = study.film.working
        inside = box.mask(pixels.shape)
        if finding and finding_of(finding).of_heart:
            return Segmentation(study.anatomy().heart & inside, self.name)
        chest_width = (Box.around(study.bundled_anatomy().lungs) or WHOLE_FILM).width
        if finding and finding_of(finding).focal and (lump := shadow_in(study.film.pixels, box, chest_width)):
            return Segmentation(uncrop(lump.inside, lump.frame, pixels.shape) > 0.5, "close-up restorer")
        # Softened towards the corners, so that an outline follows the lesion and not its box.
        size_px = min(box.width * pixels.shape[1], box.height * pixels.shape[0])
        taper = blur(inside, 0.15 * size_px) ** 2
        if finding and locatable_as(finding):
            strength = study.locate(finding).heat * taper
        else:
            smooth = blur(pixels, 2)
            strength = (smooth - smooth[inside].min()) * taper
        level = threshold_otsu(strength[inside]) if np.ptp(strength[inside]) else -1
        return Segmentation(largest_part(inside & (strength > 0.8 * level)), self.name)
