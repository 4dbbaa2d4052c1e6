"""The tools that measure. Their docstrings are what a language model is told."""

from dataclasses import replace

from agents.aura.answer import paragraph
from agents.aura.marking_tools import boxed_finding
from agents.aura.results import (
    MeasureResult,
)
from agents.aura.workspace import FILM, Overlay, Workspace
from tools.errors import InputError
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_id, finding_of
from tools.models.anatomy import CTR_LIMIT
from tools.reporting.names import clinical_name
from tools.reporting.sizes import MASS_OVER_MM, calibration_words, diameter_of, extent_mm, size_words
from tools.reporting.wording import (
    Line,
    ctr_words,
    side_words,
)
from tools.text.prose import listed
from tools.vision.reading import read_study
from tools.vision.study import Study


class MeasuringTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def measure(self, target: str, side: str = "", image: str = FILM) -> MeasureResult:
        """Measures the cardiothoracic ratio or a finding's size.

        Args:
            target: "ctr", "box" for the user's box, or a finding.
            side: "right" or "left".
            image: a handle
        """
        study = self._space.image(image)
        if target == "box":
            box = self._space.user_box()
            size_mm = list(extent_mm(box, study.film) or ()) or None
            return MeasureResult(f"Your box measures {size_words(box, study.film)}.", size_mm=size_mm)
        if target.lower() in ("ctr", "heart") or finding_of(finding_id(target)).of_heart:
            return _ratio(study)
        reading = read_study(study)
        found = boxed_finding(reading, target)
        parts = [part for part in reading.sides.get(found.finding, (found,)) if side in ("", part.side)]
        if not parts:
            raise InputError(f"I don't place any {clinical_name(found.finding)} {side_words(side)}.")
        return _size(study, found, parts)


def _ratio(study: Study) -> MeasureResult:
    anatomy, view = study.anatomy(), study.quality().projection
    ctr = anatomy.ctr
    if ctr is None:
        return MeasureResult(ctr_words(ctr, view), anatomy.backend)
    over = round(ctr.ratio, 2) > CTR_LIMIT
    overlay = Overlay(f"CTR {ctr.ratio:.2f}", lines=(ctr.heart, ctr.chest))
    return MeasureResult(
        ctr_words(ctr, view),
        anatomy.backend,
        overlays=(overlay,),
        ratio=round(ctr.ratio, 2),
        over_limit=over,
        limit_applies=not (over and view == "AP"),
    )


def _size(study: Study, found: Observation, parts: list[Observation]) -> MeasureResult:
    """Small, moderate or large on each side. A round shadow is measured instead."""
    name = clinical_name(found.finding) if found.state == "present" else f"possible {clinical_name(found.finding)}"
    if finding_of(found.finding).focal:
        return _diameter(study, name, replace(found, boxes=tuple(box for part in parts for box in part.boxes)))
    sizes = listed(
        f"{part.size} {side_words(part.side)}" if part.side else str(part.size) for part in parts if part.size
    )
    if not sizes:
        said = paragraph(Line(f"I can't place the {name} surely enough to size it.", tuple(parts)))
    else:
        basis = "That is from its height against the lung's."
        if finding_of(found.finding).free_fluid:
            basis += " A film can't give a volume: ultrasound shows how much there is, and whether it can be sampled."
        elif finding_of(found.finding).pleural_air:
            basis += " I don't measure the rim: use the ruler, from the chest wall to the lung's edge at the hilum."
        said = paragraph(Line(f"The {name} is {sizes}.", tuple(parts)), basis)
    return MeasureResult.saying(said, backend=found.source, observations=tuple(parts))


def _diameter(study: Study, name: str, found: Observation) -> MeasureResult:
    diameter = diameter_of(study, found)
    found = replace(found, size=diameter.grade)
    subject = f"The largest {name} that I mark" if len(found.boxes) > 1 else f"The {name}"
    lines: list[Line | str] = [
        Line(f"{subject} measures {diameter.words} ({calibration_words(study.film)}).", (found,))
    ]
    if (by_size := diameter.name(found.finding)) != clinical_name(found.finding):
        lines.append(f"By its size that is a {by_size}, as {MASS_OVER_MM} mm divides the two.")
    millimetres = extent_mm(diameter.box, study.film)
    return MeasureResult.saying(
        paragraph(*lines, "Check it with the ruler."),
        size_mm=[round(length) for length in millimetres] if millimetres else None,
        diameter=diameter,
        backend=diameter.backend,
        observations=(found,),
    )
