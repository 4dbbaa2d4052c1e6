"""What the tools give. The plans read these fields, and a language model is shown the same ones as plain data."""

from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from agents.aura.answer import Paragraph, paragraph
from agents.aura.workspace import FILM, Overlay
from tools.counterfactual.signs.figures import Figure
from tools.film.geometry import Pixels
from tools.findings.devices import Device
from tools.findings.observation import Change, Observation, Side, State
from tools.reporting.recommendations import Recommendation
from tools.reporting.sizes import Diameter
from tools.reporting.wording import text_of
from tools.vision.quality import Quality
from tools.vision.reading import FilmReading


@dataclass(frozen=True, eq=False)
class ToolResult:
    """What every tool gives. A subclass adds what its tool found, as text, numbers and handles."""

    summary: str
    backend: str = ""
    observations: tuple[Observation, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    picture: Pixels | None = None  # an edited image, or a difference map
    figure: Figure | None = None  # shown with the answer
    written: tuple[Paragraph, ...] = ()  # the summary, where its lines state Observations
    reading: FilmReading | None = None
    earlier: tuple[Observation, ...] = ()  # of the prior, where it was compared
    devices: tuple[Device, ...] = ()
    of: str = FILM  # the handle of the image that its Observations are about

    @classmethod
    def saying(cls, *paragraphs: Paragraph, **values: Any) -> Self:
        """Makes a result whose summary is these paragraphs."""
        paragraphs = tuple(each for each in paragraphs if each.lines)
        return cls("\n".join(text_of(each.lines) for each in paragraphs), written=paragraphs, **values)

    @property
    def paragraphs(self) -> list[Paragraph]:
        return list(self.written) or [paragraph(words) for words in self.summary.splitlines() if words]

    @property
    def quotes(self) -> bool:
        """It holds a vision model's own words."""
        return any(each.tone == "quoted" for each in self.written)

    @property
    def own_lines(self) -> list[str]:
        return [line.text for each in self.paragraphs if each.tone != "quoted" for line in each.lines]

    def for_model(self) -> dict[str, Any]:
        """Gives the summary and the subclass's own fields, which is all that the agent's code may hold."""
        own = {field.name: getattr(self, field.name) for field in fields(self)[len(fields(ToolResult)) :]}
        plain = {name: asdict(value) if isinstance(value, Suggestion) else value for name, value in own.items()}
        return {"summary": self.summary, **plain}


def with_sides(reading: FilmReading) -> tuple[Observation, ...]:
    """Every Observation, and each side's part of those that lie on both."""
    return tuple(dict.fromkeys([*reading.observations, *(side for each in reading.sides.values() for side in each)]))


@dataclass(frozen=True, eq=False, kw_only=True)
class FailedResult(ToolResult):
    """A tool couldn't do its job. The summary says why."""

    failed: bool = True


@dataclass(frozen=True, eq=False, kw_only=True)
class ClassifyResult(ToolResult):
    present: list[str]
    uncertain: list[str]
    scores: dict[str, float]
    thresholds: dict[str, list[float]]  # each finding's own: uncertain from the first, and present from the second
    places: dict[str, str]
    disputed: list[str]  # the findings on which a second classifier says the opposite


@dataclass(frozen=True, eq=False, kw_only=True)
class GroundResult(ToolResult):
    found: bool
    sides: list[Side]


@dataclass(frozen=True, eq=False, kw_only=True)
class AnatomyResult(ToolResult):
    lobes: list[str]  # empty unless the backend outlines them
    areas: dict[str, float]  # each region's, as a share of both lungs'


@dataclass(frozen=True, eq=False, kw_only=True)
class MeasureResult(ToolResult):
    """What wasn't measured is None."""

    size_mm: list[float] | None = None
    ratio: float | None = None  # the cardiothoracic one
    over_limit: bool | None = None
    limit_applies: bool | None = None  # it doesn't where an AP film has magnified the heart
    diameter: Diameter | None = None  # of a round shadow

    def for_model(self) -> dict[str, Any]:
        return {name: value for name, value in super().for_model().items() if value is not None and name != "diameter"}


@dataclass(frozen=True, eq=False, kw_only=True)
class RegionResult(ToolResult):
    findings: list[str]
    may_be_there: list[str]  # called, but not placed surely enough to say
    opposite: list[str]  # placed on the other side only
    assessed: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class ReportResult(ToolResult):
    present: list[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class AnswerResult(ToolResult):
    answered: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class ImagesResult(ToolResult):
    handles: list[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class QualityResult(ToolResult):
    quality: Quality

    def for_model(self) -> dict[str, Any]:
        return {"summary": self.summary, **self.quality.as_json()}


@dataclass(frozen=True, eq=False, kw_only=True)
class ChangeResult(ToolResult):
    changes: dict[str, Change] | None  # by finding; None where there is no prior
    before: dict[str, State]  # on the prior
    overall: str
    comparable: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class AdviceResult(ToolResult):
    advised: list[Recommendation]

    def for_model(self) -> dict[str, Any]:
        return {"summary": self.summary}


@dataclass(frozen=True, eq=False, kw_only=True)
class EditEffectResult(ToolResult):
    scores: dict[str, list[float]]  # on the original, and on the edit


@dataclass(frozen=True, eq=False, kw_only=True)
class CandidatesResult(ToolResult):
    chosen: int | None  # its number


@dataclass(frozen=True, eq=False, kw_only=True)
class NoteSearchResult(ToolResult):
    found: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class SignResult(ToolResult):
    signs: list[str]
    not_found: list[str]


@dataclass(frozen=True)
class Suggestion:
    """The settings that the search would try next."""

    reason: str
    editor: str
    strength: float
    margin: float


@dataclass(frozen=True, eq=False, kw_only=True)
class EditResult(ToolResult):
    image: str | None  # its handle; None where the edit is withheld
    flipped: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class CandidateResult(EditResult):
    faults: list[str]
    cpg: float
    sip: float
    editors: list[str]
    next: Suggestion | None


@dataclass(frozen=True, eq=False, kw_only=True)
class DifferenceResult(ToolResult):
    sip: float


@dataclass(frozen=True, eq=False, kw_only=True)
class VariationResult(ToolResult):
    image: str


# What these say of a finding is said of a simulated image.
OF_EDITS = (EditResult, EditEffectResult, CandidatesResult, VariationResult)
