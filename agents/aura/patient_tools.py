"""The tools that set the film beside the history. Their docstrings are what a language model is told."""

from typing import get_args

from agents.aura.answer import Paragraph, paragraph
from agents.aura.results import AdviceResult, ToolResult, with_sides
from agents.aura.workspace import Workspace
from tools.reporting.causes import leaning_words
from tools.reporting.impression import impression
from tools.reporting.paperwork import handover_sections, request_sections
from tools.reporting.report import advice_for
from tools.reporting.wording import Line
from tools.reporting.writer import WRITER
from tools.text.questions.details import tests_in
from tools.text.questions.request import Test
from tools.text.spelling import normalise
from tools.vision.reading import read_study


class PatientTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def next_steps(self) -> AdviceResult:
        """Gives the film's conclusion, and the tests and reviews that it and the history call for."""
        study = self._space.image()
        reading = read_study(study)
        advised = advice_for(study, reading, self._space.history)
        steps = [each.words for each in advised] or ["Nothing on the film calls for another test."]
        return AdviceResult.saying(
            paragraph(*impression(study, reading)),
            paragraph(*steps),
            paragraph(leaning_words(reading, self._space.history)),
            advised=advised,
            backend=WRITER,
            observations=with_sides(reading),
            reading=reading,
        )

    def handover(self, sbar: bool = False) -> ToolResult:
        """Writes a handover, with the history.

        Args:
            sbar: whether to lay it out as SBAR.
        """
        return self._written(handover_sections(self._space.image(), self._space.history, sbar))

    def imaging_request(self, test: str = "") -> ToolResult:
        """Writes a request or a referral, with the history.

        Args:
            test: such as "CT" or "referral".
        """
        named = next((each for each in get_args(Test) if each == test), None) or next(
            iter(tests_in(normalise(test))), None
        )
        return self._written(request_sections(self._space.image(), self._space.history, named))

    def _written(self, sections: list[list[Line]]) -> ToolResult:
        reading = read_study(self._space.image())
        said = (Paragraph(tuple(section)) for section in sections)
        return ToolResult.saying(
            *said, backend=WRITER, observations=with_sides(reading), reading=reading, devices=reading.devices
        )
