"""The tools that read a whole film. Their docstrings are what a language model is told."""

from agents.aura.answer import Paragraph, paragraph
from agents.aura.marking_tools import boxed, disagreements
from agents.aura.quoting import quoted
from agents.aura.results import (
    AnswerResult,
    ClassifyResult,
    ImagesResult,
    ReportResult,
    ToolResult,
    with_sides,
)
from agents.aura.workspace import FILM, Overlay, Workspace
from tools.reporting.alert_wording import device_sentences
from tools.reporting.report import abcde_sections, alert_lines, report_sections
from tools.reporting.wording import (
    not_assessed_line,
    place_words,
    summary_line,
)
from tools.reporting.writer import from_a_model, writer_for
from tools.text.prose import capitalised, listed
from tools.vision.reading import read_study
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
        disputed = disagreements(study)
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

    def find_devices(self, image: str = FILM) -> ToolResult:
        """Marks the tubes, lines and implants that are seen. It never judges their position.

        Args:
            image: a handle
        """
        study = self._space.image(image)
        said = " ".join(device_sentences(study.devices())) or "No model here reads devices."
        return ToolResult(said, "bundled classifier", overlays=_device_overlays(study), devices=study.devices())

    def report(self, grounded: bool = True, abcde: bool = False) -> ReportResult:
        """Writes a report of the whole film.

        Args:
            grounded: whether its findings get boxes.
            abcde: whether to go through it as ABCDE.
        """
        study = self._space.image()
        reading = read_study(study)
        present = [found.finding for found in reading.present]
        if written := from_a_model(study, "report", lambda: study.report(grounded)):
            return ReportResult(**vars(quoted(written, reading)), present=present)
        sections = (abcde_sections if abcde else report_sections)(study, self._space.history)
        return ReportResult.saying(
            *(Paragraph(tuple(section)) for section in sections),
            present=present,
            backend=writer_for(study, "report"),
            observations=with_sides(reading),
            reading=reading,
            devices=reading.devices,
            overlays=tuple(overlay for found in reading.called if grounded for overlay in boxed(found)),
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


def _device_overlays(study: Study) -> tuple[Overlay, ...]:
    return tuple(
        Overlay(capitalised(device.name), (device.box,), uncertain=device.call != "present")
        for device in study.devices()
        if device.box
    )
