"""The tools that box and outline. Their docstrings are what a language model is told."""

import numpy as np

from agents.aura.answer import paragraph
from agents.aura.region_tools import place_named
from agents.aura.results import (
    AnatomyResult,
    GroundResult,
    ToolResult,
)
from agents.aura.workspace import Overlay, Workspace
from tools.errors import InputError
from tools.film.geometry import SIDES, Box, Mask, resize
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_id, finding_of
from tools.reporting.names import clinical_name
from tools.reporting.wording import (
    Line,
    finding_line,
)
from tools.reporting.writer import from_a_model, writer_for
from tools.text.prose import capitalised, in_places, listed
from tools.text.regions import read_regions
from tools.text.reports.reader import read_text
from tools.vision.places import REGIONS
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study


class MarkingTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def ground_phrase(self, phrase: str) -> GroundResult:
        """Boxes a finding on the film, or says that it isn't there.

        Args:
            phrase: such as "left effusion".
        """
        study = self._space.image()
        reading, grounded = read_study(study), from_a_model(study, "ground", lambda: study.ground(phrase))
        # The classifier says whether a finding is there. A grounder boxes whatever a phrase names, and echoes it.
        named = [reading.of(finding) for finding in _findings_named(phrase)]
        lines = [finding_line(reading, found, scored=True) for found in named]
        asides = [words for finding, words in disagreements(study).items() if finding in _findings_named(phrase)]
        overlays = [overlay for found in named for overlay in boxed(found)]
        if grounded and grounded.boxes:
            overlays.append(
                Overlay(f"{capitalised(phrase[:40])} ({grounded.backend})", grounded.boxes, uncertain=True)
            )
            asides.append(
                f"{grounded.backend} has boxed it too. It boxes whatever it is asked to, so that is no evidence."
            )
        elif not (grounded or named) and (boxes := _region_boxes(study, phrase)):
            overlays.append(Overlay(capitalised(phrase[:40]), boxes))
        said = [paragraph(*(lines or [Line("That names no finding that I know.")]))]
        if asides:
            said.append(paragraph(*asides, tone="aside"))
        return GroundResult.saying(
            *said,
            found=any(found.asserted for found in named),
            sides=[o.side for o in named if o.side],
            backend=grounded.backend if grounded else writer_for(study, "ground"),
            observations=_with_sides(reading, named),
            overlays=tuple(overlays),
        )

    def segment_finding(self, finding: str) -> ToolResult:
        """Outlines a finding, and gives the share of each lung that it covers.

        Args:
            finding: its name
        """
        study = self._space.image()
        found = boxed_finding(read_study(study), finding)
        outlines = [study.segment(box, found.finding) for box in found.boxes]
        label = f"{capitalised(clinical_name(found.finding))} outline"
        overlay = Overlay(label, masks=tuple(outline.mask for outline in outlines), uncertain=found.state != "present")
        covered = _covered(study, overlay.masks) if study.sides_known and finding_of(found.finding).sided else ""
        said = f"It is outlined on the film{f', and covers about {covered}' if covered else ''}."
        return ToolResult(said, outlines[0].backend, (found,), (overlay,))

    def segment_anatomy(self, region: str = "lung, heart", side: str = "", zone: str = "") -> AnatomyResult:
        """Outlines the lungs, zones, apices, costophrenic angles, hila, heart or mediastinum.

        Args:
            region: such as "lung" or "apex".
            side: "right" or "left".
            zone: "upper", "middle" or "lower".
        """
        if not self._space.image().sides_known and region not in ("heart", "mediastinum"):
            raise InputError("I can't name each lung until you have flipped the film or confirmed it.")
        anatomy = self._space.image().anatomy()
        asked = region.split(", ")
        if all(name in REGIONS for name in asked):
            asked = [name for each in asked for name in place_named(each, side, zone).names]
        else:
            asked = read_regions(f"{side} {zone} {region}")
        found = [name for name in dict.fromkeys(asked) if name in anatomy.regions and anatomy.regions[name].any()]
        if not found:
            raise InputError(
                "I can outline the lungs, zones, apices, angles, hila, heart and mediastinum, but not that."
            )
        said = f"I have outlined {in_places(found)}."
        if anatomy.estimated:
            said += f" The {anatomy.estimated} lung can't be seen, so its outline mirrors the other's."
        overlays = tuple(Overlay(capitalised(name), masks=(anatomy.regions[name],)) for name in found)
        lobes = [name for name in anatomy.regions if name.endswith("lobe")]
        areas = {name: round(float(anatomy.regions[name].sum() / max(anatomy.lungs.sum(), 1)), 2) for name in found}
        return AnatomyResult(said, anatomy.backend, overlays=overlays, lobes=lobes, areas=areas)


def boxed(found: Observation) -> list[Overlay]:
    label = capitalised(clinical_name(found.finding))
    return [Overlay(label, found.boxes, uncertain=found.state != "present")] if found.boxes else []


def boxed_finding(reading: FilmReading, name: str) -> Observation:
    found = reading.of(finding_id(name))
    if not found.boxes:
        raise InputError(f"{finding_line(reading, found).text} There is nothing to outline or measure.")
    return found


def disagreements(study: Study) -> dict[str, str]:
    first, second = study.classify(), study.second_opinion()
    return {
        finding: (
            f"The models disagree about {clinical_name(finding)}: "
            f"the {first.backend} calls it {score.call}, and the {second.backend} {other.call}."
        )
        for finding, score in first.findings.items()
        if second and (other := second.findings.get(finding)) and {score.call, other.call} == {"present", "absent"}
    }


def _findings_named(phrase: str) -> list[str]:
    try:
        return [finding_id(phrase)]
    except InputError:
        return list(read_text(phrase).named)


def _region_boxes(study: Study, phrase: str) -> tuple[Box, ...]:
    regions = study.anatomy().regions
    return tuple(box for name in read_regions(phrase) if name in regions and (box := Box.around(regions[name])))


def _with_sides(reading: FilmReading, observations: list[Observation]) -> tuple[Observation, ...]:
    sides = (side for found in observations for side in reading.sides.get(found.finding, ()))
    return tuple(dict.fromkeys([*observations, *sides]))


def _covered(study: Study, masks: tuple[Mask, ...]) -> str:
    """Such as "30% of the right lung's field"."""
    lungs = {side: study.anatomy().lung(side) for side in SIDES}
    shadow = np.logical_or.reduce([resize(mask, lungs["left"].shape) > 0.5 for mask in masks])
    shares = {side: (shadow & lung).sum() / max(lung.sum(), 1) for side, lung in lungs.items()}
    return listed(f"{share:.0%} of the {side} lung's field" for side, share in shares.items() if share >= 0.005)
