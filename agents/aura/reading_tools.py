"""The tools that read a film. Their docstrings are what a language model is told about them."""

from dataclasses import replace

import numpy as np

from agents.aura.answer import Paragraph, paragraph
from agents.aura.quoting import quoted
from agents.aura.results import (
    AnatomyResult,
    AnswerResult,
    ClassifyResult,
    GroundResult,
    ImagesResult,
    MeasureResult,
    RegionResult,
    ReportResult,
    ToolResult,
    with_sides,
)
from agents.aura.workspace import EDIT, FILM, Overlay, Workspace
from tools.counterfactual.signs.structures import structure_in
from tools.errors import InputError
from tools.film.geometry import SIDES, Box, Mask, resize
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_id, finding_of
from tools.models.anatomy import CTR_LIMIT
from tools.reporting.alert_wording import device_sentences, device_words
from tools.reporting.names import clinical_name
from tools.reporting.report import alert_lines, report_sections
from tools.reporting.sizes import MASS_OVER_MM, calibration_words, diameter_of, extent_mm, size_words
from tools.reporting.wording import (
    Line,
    ctr_words,
    finding_line,
    finding_words,
    list_line,
    not_assessed_line,
    place_words,
    side_words,
    summary_line,
)
from tools.reporting.writer import from_a_model, writer_for
from tools.text.prose import capitalised, in_places, listed
from tools.text.regions import read_regions
from tools.text.reports.reader import read_text
from tools.vision.places import REGIONS, Place, findings_at, findings_in, where_is
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study


class ReadingTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def classify(self, image: str = FILM) -> ClassifyResult:
        """Calls every finding present, uncertain or absent, with its side.

        Args:
            image: a handle
        """
        study = self._space.image(image)
        reading = read_study(study)
        disputed = _disagreements(study)
        seen = device_sentences([device for device in reading.devices if device.call != "absent"])
        return ClassifyResult.saying(
            paragraph(
                *alert_lines(reading), summary_line(reading), *seen, *disputed.values(), not_assessed_line(reading)
            ),
            backend=reading.scores.backend,
            present=[observation.finding for observation in reading.present],
            uncertain=[observation.finding for observation in reading.possible],
            scores={o.finding: round(o.score, 2) for o in reading.observations if o.score is not None},
            thresholds={
                finding: [round(score.uncertain_from, 2), round(score.present_from, 2)]
                for finding, score in reading.scores.findings.items()
            },
            devices=reading.devices,
            places={o.finding: place_words(reading, o) for o in reading.called if o.side},
            disputed=list(disputed),
            observations=with_sides(reading),
            reading=reading,
        )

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
        asides = [words for finding, words in _disagreements(study).items() if finding in _findings_named(phrase)]
        overlays = [overlay for found in named for overlay in _boxed(found)]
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

    def find_devices(self, image: str = FILM) -> ToolResult:
        """Marks the tubes, lines and implants that are seen. It never judges their position.

        Args:
            image: a handle
        """
        study = self._space.image(image)
        said = " ".join(device_sentences(study.devices())) or "No model here reads devices."
        return ToolResult(said, "bundled classifier", overlays=_device_overlays(study), devices=study.devices())

    def segment_finding(self, finding: str) -> ToolResult:
        """Outlines a finding, and gives the share of each lung that it covers.

        Args:
            finding: its name
        """
        study = self._space.image()
        found = _boxed_finding(read_study(study), finding)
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
            asked = [name for each in asked for name in _place(each, side, zone).names]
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

    def measure(self, target: str, side: str = "", image: str = FILM) -> MeasureResult:
        """Measures the cardiothoracic ratio or a finding's size.

        Args:
            target: "ctr", "box" for the user's box, or a finding.
            side: "right" or "left".
            image: a handle
        """
        study = self._space.image(image)
        if target == "box":
            box = self._user_box()
            size_mm = list(extent_mm(box, study.film) or ()) or None
            return MeasureResult(f"Your box measures {size_words(box, study.film)}.", size_mm=size_mm)
        if target.lower() in ("ctr", "heart") or finding_of(finding_id(target)).of_heart:
            return _ratio(study)
        reading = read_study(study)
        found = _boxed_finding(reading, target)
        parts = [part for part in reading.sides.get(found.finding, (found,)) if side in ("", part.side)]
        if not parts:
            raise InputError(f"I don't place any {clinical_name(found.finding)} {side_words(side)}.")
        return _size(study, found, parts)

    def inspect_region(self, region: str = "lung", side: str = "", zone: str = "", image: str = FILM) -> RegionResult:
        """Says which findings lie in one region.

        Args:
            region: lung, apex, base, costophrenic angle, hilum, retrocardiac or pleura.
            side: "right" or "left".
            zone: "upper", "middle" or "lower".
            image: a handle
        """
        study, place = self._space.image(image), _place(region, side, zone)
        reading = read_study(study)
        there, doubtful = findings_at(place, reading, study.anatomy())
        opposite = [found for found in doubtful if place.side and found.side in SIDES and found.side != place.side]
        doubtful = [found for found in doubtful if found not in opposite]
        lines: list[Line | str] = [finding_line(reading, found) for found in there]
        if reading.gross and not there:
            lines.append(f"On a film like this, I can't exclude disease {place.words}.")
        elif not there:
            lines.append(f"I {'place' if doubtful else 'find'} nothing abnormal {place.words}.")
        elif not place.is_whole:
            lines[0] = Line(f"{capitalised(place.words)}: {_uncapitalised(lines[0])}", (there[0],))
        if opposite and not there:
            lines.append(list_line(reading, "What I do see is on the other side:", opposite))
        if doubtful:
            lines.append(list_line(reading, "There is", doubtful))
            lines.append("I can't place it surely enough to say that it spares this region.")
        if place.unread:
            lines.append(f"I don't assess {place.unread}.")
        elif place.region == "retrocardiac" and not there:
            lines.append("Shadows there are easily missed, and a lateral film helps.")
        return RegionResult.saying(
            paragraph(*lines),
            backend=reading.scores.backend,
            observations=reading.observations,
            findings=[found.finding for found in there],
            may_be_there=[found.finding for found in doubtful],
            opposite=[found.finding for found in opposite],
            assessed=not (place.unread or reading.gross),
        )

    def inspect_box(self, image: str = FILM) -> RegionResult:
        """Says what the models see inside the box that the user drew.

        Args:
            image: a handle
        """
        study, box = self._space.image(image), self._user_box()
        reading = read_study(study)
        on_chest, where = where_is(box, study.anatomy())
        inside = findings_in(box, reading, study)
        lines: list[Line | str] = [f"Your box is {where}."] if study.sides_known else []
        pointed = [d for d in reading.devices if d.box and (box.contains(d.box.centre) or d.box.contains(box.centre))]
        edit = self._space.shown if image == EDIT else None
        added = edit.edit.box if edit and edit.search.action == "add" else None
        simulated = bool(added and (box.contains(added.centre) or added.contains(box.centre)))
        if edit and simulated:
            lines.append(f"It holds the {edit.search.name} that I added, which isn't real.")
        if pointed:
            lines.append(f"I see {listed(map(device_words, pointed))} there.")
        if unsided := tuple(replace(found, side=None) for found in inside):
            lines.append(Line(f"It lies on the {listed(finding_words(reading, each) for each in unsided)}.", unsided))
        elif reading.gross:
            lines.append("On a film like this, I can't exclude disease in it.")
        elif simulated:
            lines.append("The classifier doesn't call it.")
        elif not pointed:
            if study.sides_known and (structure := structure_in(box, study)):
                lines.append(f"That is where {structure} lies.")
            lines.append("I place nothing abnormal in it." if on_chest else "I don't assess that area.")
        return RegionResult.saying(
            paragraph(*lines),
            backend=reading.scores.backend,
            observations=reading.observations,
            findings=[found.finding for found in inside],
            may_be_there=[],
            opposite=[],
            assessed=bool(inside) or (on_chest and not (reading.gross or pointed or simulated)),
        )

    def report(self, grounded: bool = True) -> ReportResult:
        """Writes a report of the whole film.

        Args:
            grounded: whether its findings get boxes.
        """
        study = self._space.image()
        reading = read_study(study)
        present = [found.finding for found in reading.present]
        if written := from_a_model(study, "report", lambda: study.report(grounded)):
            return ReportResult(**vars(quoted(written, reading)), present=present)
        return ReportResult.saying(
            *(Paragraph(tuple(section)) for section in report_sections(study, self._space.history)),
            present=present,
            backend=writer_for(study, "report"),
            observations=with_sides(reading),
            reading=reading,
            devices=reading.devices,
            overlays=tuple(overlay for found in reading.called if grounded for overlay in _boxed(found)),
        )

    def answer_question(self, question: str) -> AnswerResult:
        """Puts a question that no other tool covers to the question-answering model.

        Args:
            question: one short question.
        """
        study = self._space.image()
        if answer := from_a_model(study, "answer", lambda: study.answer(question)):
            return AnswerResult(**vars(quoted(answer, read_study(study))), answered=True)
        return AnswerResult("No model here can answer that.", writer_for(study, "answer"), answered=False)

    def list_images(self) -> ImagesResult:
        """Lists the images made so far, with their handles."""
        self._space.image()
        images = {handle: description for handle, (_, description) in self._space.images.items()}
        listing = listed(f"{handle} ({description})" for handle, description in images.items())
        return ImagesResult(f"The images so far: {listing}.", handles=list(images))

    def _user_box(self) -> Box:
        if self._space.box is None:
            raise InputError("Draw a box on the film first, with the Box tool, and ask about your box.")
        return self._space.box


def _uncapitalised(line: Line | str) -> str:
    text = line if isinstance(line, str) else line.text
    return text[:1].lower() + text[1:]


def _place(region: str, side: str, zone: str) -> Place:
    return Place(region.lower(), side.lower() if side.lower() in SIDES else None, zone.lower() or None)


def _findings_named(phrase: str) -> list[str]:
    try:
        return [finding_id(phrase)]
    except InputError:
        return list(read_text(phrase).named)


def _region_boxes(study: Study, phrase: str) -> tuple[Box, ...]:
    regions = study.anatomy().regions
    return tuple(box for name in read_regions(phrase) if name in regions and (box := Box.around(regions[name])))


def _boxed(found: Observation) -> list[Overlay]:
    label = capitalised(clinical_name(found.finding))
    return [Overlay(label, found.boxes, uncertain=found.state != "present")] if found.boxes else []


def _device_overlays(study: Study) -> tuple[Overlay, ...]:
    return tuple(
        Overlay(capitalised(device.name), (device.box,), uncertain=device.call != "present")
        for device in study.devices()
        if device.box
    )


def _with_sides(reading: FilmReading, observations: list[Observation]) -> tuple[Observation, ...]:
    sides = (side for found in observations for side in reading.sides.get(found.finding, ()))
    return tuple(dict.fromkeys([*observations, *sides]))


def _boxed_finding(reading: FilmReading, name: str) -> Observation:
    found = reading.of(finding_id(name))
    if not found.boxes:
        raise InputError(f"{finding_line(reading, found).text} There is nothing to outline or measure.")
    return found


def _covered(study: Study, masks: tuple[Mask, ...]) -> str:
    """Such as "30% of the right lung's field"."""
    lungs = {side: study.anatomy().lung(side) for side in SIDES}
    shadow = np.logical_or.reduce([resize(mask, lungs["left"].shape) > 0.5 for mask in masks])
    shares = {side: (shadow & lung).sum() / max(lung.sum(), 1) for side, lung in lungs.items()}
    return listed(f"{share:.0%} of the {side} lung's field" for side, share in shares.items() if share >= 0.005)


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


def _disagreements(study: Study) -> dict[str, str]:
    first, second = study.classify(), study.second_opinion()
    return {
        finding: (
            f"The models disagree about {clinical_name(finding)}: "
            f"the {first.backend} calls it {score.call}, and the {second.backend} {other.call}."
        )
        for finding, score in first.findings.items()
        if second and (other := second.findings.get(finding)) and {score.call, other.call} == {"present", "absent"}
    }
