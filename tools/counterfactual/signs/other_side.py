"""A place on the film, enlarged, beside the same place on the other side in a mirror."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tools.counterfactual.signs.picture import captioned, side_by_side, with_signs
from tools.film.film import Film
from tools.film.geometry import Box, PatientSide, Pixels, crop
from tools.findings.signs import Sign
from tools.models.anatomy import Anatomy
from tools.models.study_protocol import StudiedFilm

PANEL_PX = 448
CONTEXT = 1.3  # the view's side, over the box's longer side
SMALLEST_VIEW = 0.28  # of the chest's width
NARROWEST_WINDOW = 0.3  # of the range of greys, so that grain isn't magnified


@dataclass(frozen=True, eq=False)
class BothSides:
    film: Film
    side: PatientSide
    frame: Box
    other_frame: Box
    signs: tuple[Sign, ...]

    @property
    def here(self) -> Pixels:
        return self._views[0]

    @property
    def there(self) -> Pixels:
        """Mirrored."""
        return self._views[1][:, ::-1]

    @cached_property
    def picture(self) -> Pixels:
        """8-bit RGB: this side with its signs, and the other."""
        other = "Left" if self.side == "right" else "Right"
        here = captioned(with_signs(self.here, self.frame, self.signs), self.side.capitalize())
        return side_by_side(here, captioned(with_signs(self.there, self.other_frame, ()), f"{other}, mirrored"))

    @cached_property
    def _views(self) -> Pixels:
        """They have one window, so a difference in grey is the film's own."""
        views = np.stack([crop(self.film.pixels, each, (PANEL_PX,) * 2) for each in (self.frame, self.other_frame)])
        exposed = views[views > 0.01][::7]
        low, high = np.percentile(exposed, (0.5, 99.5)) if exposed.size else (0, 1)
        return np.clip((views - float(low + high) / 2) / max(1.1 * float(high - low), NARROWEST_WINDOW) + 0.5, 0, 1)


def both_sides(study: StudiedFilm, box: Box, signs: Sequence[Sign] = ()) -> BothSides | None:
    """None for a box across the midline, or where a lung has no outline."""
    film, anatomy = study.film, study.bundled_anatomy()
    side, axis = anatomy.side_of(box), _axis(anatomy, box.centre[1])
    if side is None or axis is None:
        return None
    longer_px = max(box.width * film.width, box.height * film.height)
    size_px = max(CONTEXT * longer_px, SMALLEST_VIEW * anatomy.frame.width * film.width)
    size_px = min(size_px, max(longer_px, anatomy.frame.height * film.height))
    frame = Box.centred(box.centre, size_px / film.width, size_px / film.height)
    other = Box.centred((2 * axis - box.centre[0], box.centre[1]), frame.width, frame.height)
    return BothSides(film, side, frame, other, tuple(signs))


def _axis(anatomy: Anatomy, y: float) -> float | None:
    """Midway between the chest walls at this height, as a patient seldom stands straight."""
    rows = np.flatnonzero(anatomy.right_lung.any(1) & anatomy.left_lung.any(1))
    if not rows.size:
        return None
    # A base that disease has taken leaves its wall unseen, so only the upper part of each lung is trusted.
    row = np.clip(y * len(anatomy.lungs), *np.quantile(rows, (0.12, 0.75)))
    columns = np.flatnonzero(anatomy.lungs[rows[np.argmin(np.abs(rows - row))]])
    return float(columns[0] + columns[-1] + 1) / 2 / anatomy.lungs.shape[1]
