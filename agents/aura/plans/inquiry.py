"""What the plans share while they answer one question."""

import inspect
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from agents.aura.answer import Paragraph
from agents.aura.marking_tools import MarkingTools
from agents.aura.reading_tools import ReadingTools
from agents.aura.results import FailedResult, ToolResult
from agents.aura.workspace import FILM
from tools.findings.observation import Observation
from tools.findings.vocabulary import name_of
from tools.reporting.names import clinical_name
from tools.reporting.ward_notes import ward_notes
from tools.text.questions.history import History
from tools.text.questions.request import Part
from tools.vision.reading import FilmReading

MOST_SHOWN = 4  # findings that one answer marks on the film


@dataclass(frozen=True)
class Move:
    """One tool call, and why."""

    thought: str
    tool: str
    arguments: dict[str, Any]

    @property
    def code(self) -> str:
        return f"{self.tool}({', '.join(f'{name}={value!r}' for name, value in self.arguments.items())})"


Result = TypeVar("Result", bound=ToolResult)
Outcome = TypeVar("Outcome")
Steps = Generator[Move, ToolResult, Outcome]  # yields moves, and is sent their results
Plan = Steps[list[Paragraph]]


class GaveUpError(Exception):
    """A tool that the plan rests on failed. Its message is the answer."""


def call(thought: str, tool: Callable[..., Result], /, **arguments: Any) -> Steps[Result]:
    """Has the agent run a tool, which is given as its method so that the result has that method's type."""
    result = yield Move(thought, tool.__name__, arguments)
    if isinstance(result, FailedResult):
        raise GaveUpError(result.summary)
    return cast(Result, result)


@dataclass(eq=False)
class Inquiry:
    has_film: bool
    readable: bool  # it passed the input check, or the user overruled that
    focus: str | None = None  # the finding last spoken of
    first: bool = True  # nothing has yet been said of this film
    told: frozenset[str] = frozenset()  # the findings that earlier answers reported
    history: History = field(default_factory=History)  # all that has been told of the patient
    news: History = field(default_factory=History)  # the part of it that came with this question
    aside: str = ""  # the words of this question that ask nothing
    has_prior: bool = False
    has_lateral: bool = False
    has_edit: bool = False
    editable: Mapping[str, Collection[str]] = field(default_factory=dict)  # what can be removed, and added
    has_answerer: bool = False  # a vision model takes questions
    image: str = FILM  # the handle of the one that is read
    offers: list[str] = field(default_factory=list)
    reading: FilmReading | None = None
    _disputed: Sequence[str] = ()  # the findings on which a second classifier says the opposite
    _done: dict[str, ToolResult] = field(default_factory=dict)

    def about(self, image: str) -> "Inquiry":
        return replace(self, image=image, reading=None, first=False)

    def recall(self, log: Sequence[tuple[str, ToolResult]]) -> None:
        """Takes over a language model's reading of the film, so that it isn't read a second time."""
        for tool, result in log:
            if tool == ReadingTools.classify.__name__ and result.of == FILM and result.reading:
                self._done[Move("", tool, {}).code] = result

    @property
    def draws(self) -> bool:
        """Only the current film is marked."""
        return self.image == FILM

    def once(self, thought: str, tool: Callable[..., Result], /, **arguments: Any) -> Steps[Result]:
        """Calls a tool, unless an earlier part of the question has made the same call."""
        if not self.draws and "image" in inspect.signature(tool).parameters:
            arguments["image"] = self.image
        code = Move(thought, tool.__name__, arguments).code
        if code not in self._done:
            self._done[code] = yield from call(thought, tool, **arguments)
        return cast(Result, self._done[code])

    def read(self) -> Steps[FilmReading]:
        thought = f"Read the {'whole film' if self.draws else self.image}."
        result = yield from self.once(thought, ReadingTools.classify)
        if result.reading is None:
            raise GaveUpError(result.summary)
        self.reading, self._disputed = result.reading, result.disputed
        return result.reading

    def mark(self, observation: Observation, outline: bool = False) -> Steps[list[Paragraph]]:
        """Draws a called finding on the film. Gives what a second model has to add, if anything."""
        disputed = observation.finding in self._disputed
        if not (self.draws and (observation.asserted or disputed)):
            return []
        thought = f"Find the {clinical_name(observation.finding)} on the film."
        grounded = yield from self.once(thought, MarkingTools.ground_phrase, phrase=name_of(observation.finding))
        if outline and observation.boxes and observation.state == "present":
            yield from self.once("Outline it.", MarkingTools.segment_finding, finding=observation.finding)
        return [each for each in grounded.paragraphs if each.tone == "aside"]

    def notes_on(self, part: Part) -> list[str]:
        return ward_notes(part.wording, part.act, self.reading, self.history)

    def subjects(self, part: Part, even_if_absent: bool = False) -> Steps[Sequence[Observation]]:
        """Gives what a part is about: what it names, else what was last spoken of, else what the film shows."""
        reading = yield from self.read()
        named = part.findings or ((self.focus,) if self.focus and part.refers_back else ())
        observations = list(dict.fromkeys(map(reading.answering, named)))
        # "Any pneumothorax?" "No." "What next?" is about the film, not about the pneumothorax.
        if observations and (even_if_absent or not part.refers_back or any(o.asserted for o in observations)):
            return observations
        shown = [o for o in reading.present or reading.possible if o.finding not in part.excluded]
        on_side = [o for o in shown if o.side in (part.side, "bilateral")]
        return (on_side if part.side and on_side else shown)[:MOST_SHOWN]
