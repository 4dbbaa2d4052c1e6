"""The tools that read a film. Their docstrings are what a language model is told about them."""

import re
from dataclasses import replace

from agents.aura.workspace import FILM, Overlay, ToolResult, Workspace
from tools.errors import InputError
from tools.film.geometry import Box
from tools.findings.mentions import Mention, read_findings, read_mentions
from tools.findings.regions import read_regions
from tools.findings.vocabulary import FINDINGS, NOT_ASSESSED, finding_id, locatable_as, name_of
from tools.models.results import Statement
from tools.teaching.notes import NOTE_CREDIT, teaching_notes
from tools.vision.study import Study
from tools.vision.wording import capitalised, ctr_words, in_places, listed, names, size_words
from tools.vision.writer import describe, one_per_family

WARM = 0.5  # of a map's peak

_HEADING = re.compile(r"(?<=\.) (?=[A-Z][a-z ]{2,14}: )")  # of a report's section


class ReadingTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def classify(self, image: str = FILM) -> ToolResult:
        """Calls every finding present, uncertain or absent.

        Args:
            image: a handle
        """
        study = self._space.image(image)
        reading = study.classify()
        present = one_per_family(reading.called("present"))
        uncertain = [
            finding for finding in one_per_family(reading.called("present", "uncertain")) if finding not in present
        ]
        summary = f"The classifier finds {names(present)}." if present else "No finding is called present."
        summary += f" It is uncertain about {names(uncertain)}." if uncertain else ""
        disputed = _disagreements(study)
        facts = {
            "present": present,
            "uncertain": uncertain,
            "scores": {finding: round(score.score, 2) for finding, score in reading.findings.items()},
            "not_assessed": ", ".join([*(name_of(f) for f in FINDINGS if f not in reading.findings), NOT_ASSESSED]),
        } | ({"disagreements": disputed} if disputed else {})
        claims = tuple(Mention(finding, score.call) for finding, score in reading.findings.items())
        return ToolResult(" ".join([summary, *disputed.values()]), facts, reading.backend, claims * (image == FILM))

    def ground_phrase(self, phrase: str) -> ToolResult:
        """Boxes a finding or a region on the film, or says that it isn't there.

        Args:
            phrase: such as "left effusion".
        """
        study = self._space.image()
        asked = list(read_findings(phrase))
        result = study.ground(phrase)
        self._space.attend_to(*asked[:1])
        doubtful = bool(asked) and asked[0] not in study.classify().called("present")
        label = capitalised(name_of(asked[0]) if len(asked) == 1 else phrase[:40])
        sides = sorted({side or "both" for side in map(study.anatomy().side_of, result.boxes)})
        overlays = (Overlay(label, result.boxes, uncertain=doubtful),) if result.boxes else ()
        return _stated(result, {"found": bool(result.boxes), "sides": sides}, overlays)

    def segment_finding(self, finding: str) -> ToolResult:
        """Outlines a finding.

        Args:
            finding: its name
        """
        study, finding = self._space.image(), finding_id(finding)
        outlines = [study.segment(box, finding) for box in self._boxes_of(study, finding)]
        share = sum(float(outline.mask.mean()) for outline in outlines)
        overlay = Overlay(
            f"{capitalised(name_of(finding))} outline", masks=tuple(outline.mask for outline in outlines)
        )
        return ToolResult(f"Its outline covers {share:.1%} of the film.", {}, outlines[0].backend, overlays=(overlay,))

    def segment_anatomy(self, region: str = "lungs and heart") -> ToolResult:
        """Outlines the lungs, zones, apices, costophrenic angles, hila, heart or mediastinum.

        Args:
            region: such as "right lung".
        """
        anatomy = self._space.image().anatomy()
        found = [name for name in read_regions(region) if name in anatomy.regions and anatomy.regions[name].any()]
        if not found and "lobe" in region:
            raise InputError("Lobes need a lobe model, which this host doesn't run. I can outline the zones.")
        if not found:
            raise InputError(
                "I can outline the lungs, zones, apices, costophrenic angles, hila, heart and mediastinum, "
                "but not that."
            )
        overlays = tuple(Overlay(capitalised(name), masks=(anatomy.regions[name],)) for name in found)
        caveat = (
            f" The {anatomy.estimated} lung can't be seen, so its outline mirrors the other's."
            if anatomy.estimated
            else ""
        )
        return ToolResult(f"I have outlined {in_places(found)}.{caveat}", {}, anatomy.backend, overlays=overlays)

    def measure(self, target: str) -> ToolResult:
        """Measures the cardiothoracic ratio or a finding's size.

        Args:
            target: "ctr", "box" for the user's box, or a finding.
        """
        study = self._space.image()
        if target == "box":
            return ToolResult(f"Your box measures {size_words(self._user_box(), study.film)}.")
        if target.lower() in ("ctr", "heart", "cardiomegaly"):
            anatomy = study.anatomy()
            ctr = anatomy.ctr
            overlays = (Overlay(f"CTR {ctr.ratio:.2f}", lines=(ctr.heart, ctr.chest)),) if ctr else ()
            self._space.attend_to("cardiomegaly")
            return ToolResult(ctr_words(ctr, study.film), {}, anatomy.backend, overlays=overlays)
        finding = finding_id(target)
        box = self._boxes_of(study, finding)[0]
        outline = study.segment(box, finding)
        extent = Box.around(outline.mask) or box
        summary = (
            f"In {in_places([study.anatomy().place_of(box)])}, the model's outline spans about "
            f"{size_words(extent, study.film)}."
        )
        return ToolResult(f"{summary} Check it with the ruler.", {}, outline.backend)

    def inspect_box(self) -> ToolResult:
        """Says what the models see inside the box that the user drew."""
        study, box = self._space.image(), self._user_box()
        called = one_per_family(study.classify().called("present", "uncertain"))
        inside = box.mask(study.film.working.shape)
        found = [
            finding for finding in called if locatable_as(finding) and study.locate(finding).heat[inside].max() >= WARM
        ]
        self._space.attend_to(*found[:1])
        said = [describe(study, finding).text for finding in found] or [
            "None of the findings that the classifier calls lies there."
        ]
        summary = " ".join([f"Your box is in {in_places([study.anatomy().place_of(box)])}.", *said])
        return ToolResult(summary, {"findings": found}, study.classify().backend, tuple(read_mentions(summary)))

    def report(self, grounded: bool = True) -> ToolResult:
        """Writes a report of the whole film.

        Args:
            grounded: whether its findings get boxes.
        """
        study = self._space.image()
        result = study.report(grounded)
        overlays = tuple(
            Overlay(capitalised(name_of(named[0].finding)), sentence.boxes, uncertain=named[0].state != "present")
            for sentence in result.sentences
            if sentence.boxes and (named := read_mentions(sentence.text))
        )
        reported = result.text.partition("Not assessed:")[0]
        stated = [mention for mention in read_findings(reported).values() if mention.state == "present"]
        scores = study.classify().findings
        stated.sort(key=lambda mention: -scores[mention.finding].scaled if mention.finding in scores else 0)
        self._space.attend_to(*(mention.finding for mention in stated[:1]))
        told = _stated(
            result, {"present": [{"finding": m.finding, "side": m.side, "zone": m.zone} for m in stated]}, overlays
        )
        return replace(told, summary=_HEADING.sub("\n", told.summary))

    def answer_question(self, question: str) -> ToolResult:
        """Puts a question about the film to the question-answering model.

        Args:
            question: one short question.
        """
        return _stated(self._space.image().answer(question), {}, ())

    def teaching_note(self, finding: str) -> ToolResult:
        """General signs, differential and next step for a finding. It needs no film.

        Args:
            finding: its name
        """
        finding = finding_id(finding)
        self._space.attend_to(finding)
        note = teaching_notes()[finding]
        summary = (
            f"{capitalised(name_of(finding))}, in general: {note.signs} Differential: {note.differential} "
            f"Urgency: {note.urgency} Next step: {note.next_step} {NOTE_CREDIT}"
        )
        return ToolResult(summary, {}, "teaching notes")

    def list_images(self) -> ToolResult:
        """Lists the images made so far, with their handles."""
        self._space.image()
        images = {handle: description for handle, (_, description) in self._space.images.items()}
        return ToolResult(
            f"The images so far: {listed(f'{k} ({v})' for k, v in images.items())}.", {"handles": list(images)}
        )

    def _boxes_of(self, study: Study, finding: str) -> tuple[Box, ...]:
        sentence = describe(study, finding)
        if not sentence.boxes:
            raise InputError(f"{sentence.text} There is nothing to outline or measure.")
        return sentence.boxes

    def _user_box(self) -> Box:
        if not self._space.user_boxes:
            raise InputError("Draw a box on the film first, with the Box tool.")
        return self._space.user_boxes[-1]


def _stated(result: Statement, facts: dict[str, object], overlays: tuple[Overlay, ...]) -> ToolResult:
    boxed = tuple((sentence.text, sentence.boxes) for sentence in result.sentences if sentence.boxes)
    return ToolResult(
        result.text, facts, result.backend, tuple(read_mentions(result.text)), overlays, boxed_sentences=boxed
    )


def _disagreements(study: Study) -> dict[str, str]:
    first, second = study.classify(), study.second_opinion()
    return {
        finding: (
            f"The models disagree about {name_of(finding)}: "
            f"{first.backend} calls it {score.call}, and the {second.backend} {other.call}."
        )
        for finding, score in first.findings.items()
        if second and (other := second.findings.get(finding)) and {score.call, other.call} == {"present", "absent"}
    }
