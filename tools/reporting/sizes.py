"""How big a round shadow is. Its diameter decides its name, so it isn't graded against the lung's height."""

from dataclasses import dataclass

from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.observation import Observation, Size
from tools.reporting.names import clinical_name
from tools.vision.study import Study

MASS_OVER_MM = 30  # the Fleischner Society's glossary
SMALL_UP_TO_MM = 15
USUAL_CHEST_MM = 300  # only to choose a word on a film that isn't calibrated
ROUGH_SHARE = 0.15  # of a diameter: how far an outline, and magnification, may be out


@dataclass(frozen=True)
class Diameter:
    box: Box  # around its outline
    film: Film
    chest_share: float  # its longer side, over the chest's width
    backend: str

    @property
    def mm(self) -> float | None:
        extent = extent_mm(self.box, self.film)
        return round(max(extent)) if extent else None

    @property
    def grade(self) -> Size:
        mm = self.mm or self.chest_share * USUAL_CHEST_MM
        return "large" if mm > MASS_OVER_MM else "moderate" if mm > SMALL_UP_TO_MM else "small"

    @property
    def words(self) -> str:
        """Such as "about 38 by 49 mm"."""
        if extent := extent_mm(self.box, self.film):
            return f"about {extent[0]:.0f} by {extent[1]:.0f} mm"
        return f"about {self.chest_share:.0%} of the chest's width across"

    def name(self, finding: str) -> str:
        """A nodule or a mass, as its size has it. Without millimetres, only a plain difference overrules the call."""
        mm = self.mm or self.chest_share * USUAL_CHEST_MM
        near_the_limit = self.mm is None and abs(mm - MASS_OVER_MM) <= 2 * ROUGH_SHARE * MASS_OVER_MM
        if near_the_limit or finding not in ("mass", "nodule"):
            return clinical_name(finding)
        return "mass" if mm > MASS_OVER_MM else "nodule"


def diameter_of(study: Study, found: Observation) -> Diameter:
    """Measures the largest that is boxed."""
    outlines = [study.segment(box, found.finding) for box in found.boxes]
    extents = [extent for outline in outlines if (extent := Box.around(outline.mask))] or list(found.boxes)
    largest, film = max(extents, key=lambda extent: extent.area), study.film
    chest = Box.around(study.anatomy().lungs) or study.anatomy().frame
    share = max(largest.width, largest.height * film.height / film.width) / chest.width
    return Diameter(largest, film, share, outlines[0].backend)


def extent_mm(box: Box, film: Film) -> tuple[float, float] | None:
    """Width and height, where the film is calibrated."""
    if film.spacing_mm is None:
        return None
    row_mm, column_mm = film.spacing_mm
    return box.width * film.width * column_mm, box.height * film.height * row_mm


def calibration_words(film: Film) -> str:
    if film.spacing_mm is None:
        return "no millimetres, as the film isn't calibrated"
    return "calibrated to the patient" if film.spacing_in_patient else "not corrected for magnification"


def size_words(box: Box, film: Film) -> str:
    if extent := extent_mm(box, film):
        return f"{extent[0]:.0f} by {extent[1]:.0f} mm, {calibration_words(film)}"
    return f"{box.width:.0%} of the film's width by {box.height:.0%} of its height ({calibration_words(film)})"
