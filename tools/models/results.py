"""What the roles return. Every result names the backend that made it."""

from dataclasses import dataclass
from typing import Literal

from tools.film.geometry import Box, Mask
from tools.findings.alerts import Alert
from tools.findings.bundled import Call
from tools.findings.devices import Device

OPERATING_POINT = 0.5  # on the scaled score, as in TorchXRayVision and AURA


def scaled_score(score: float, threshold: float) -> float:
    """Two straight lines that put `threshold` at the operating point: TorchXRayVision's convention."""
    return score / (2 * threshold) if score < threshold else 1 - (1 - score) / (2 * (1 - threshold))


@dataclass(frozen=True)
class FindingScore:
    score: float
    uncertain_from: float
    present_from: float
    weak: bool = False  # too few examples, or a poor measured AUROC
    operating_point: float | None = None  # where the model has its own; otherwise it is `present_from`
    miss_rate: float | None = None  # the share of films with the finding that were called absent, where measured

    @property
    def call(self) -> Call:
        if self.score >= self.present_from:
            return "present"
        return "uncertain" if self.score >= self.uncertain_from else "absent"

    @property
    def scaled(self) -> float:
        return scaled_score(self.score, self.operating_point or self.present_from)


@dataclass(frozen=True)
class Classification:
    findings: dict[str, FindingScore]  # a finding that is missing was not assessed
    calibrated: bool
    backend: str
    devices: tuple[Device, ...] = ()  # one for each kind that the model reads

    def called(self, *calls: Call) -> list[str]:
        """The findings with these calls, surest first."""
        chosen = [finding for finding, score in self.findings.items() if score.call in calls]
        return sorted(
            chosen,
            key=lambda finding: (
                self.findings[finding].call != "present",
                self.findings[finding].weak,
                -self.findings[finding].scaled,
            ),
        )


@dataclass(frozen=True)
class FilmCheck:
    kind: Literal["frontal", "lateral", "blank", "other"]
    backend: str
    quarter_turns: int = 0  # anticlockwise, to stand it upright
    negative: bool = False
    projection: Literal["PA", "AP"] | None = None  # as the film looks, where the model is sure; a header outranks it
    child: bool = False  # under 12: by the header's age, or else by the film's look
    frontal_score: float = 1.0  # from 0 to 1, to rank crops of one picture by how like a frontal chest each is
    refusal: str = ""  # why its file rules out findings, whatever it looks like
    cautions: tuple[str, ...] = ()  # from its file

    @property
    def warning(self) -> str | None:
        """What to say beside the findings of a film that is read all the same."""
        child = "This seems to be a child's film. The models were made for adults, so don't rely on these findings."
        return " ".join([*self.cautions, *([child] if self.child else [])]) or None

    @property
    def correctable(self) -> bool:
        return self.kind == "frontal" and not self.refusal and bool(self.quarter_turns or self.negative)

    @property
    def upright(self) -> bool:
        """It is a frontal chest film, the right way up and not a negative."""
        return self.kind == "frontal" and not (self.quarter_turns or self.negative)

    @property
    def readable(self) -> bool:
        return self.upright and not (self.refusal or self.child)

    @property
    def message(self) -> str:
        if self.refusal:
            return self.refusal
        if self.kind != "frontal":
            return {
                "lateral": "This looks like a lateral chest film. Hilum reads frontal (PA or AP) films only.",
                "blank": "This image is blank, so there is nothing to read.",
                "other": "This doesn't look like a frontal chest X-ray, so no findings are given.",
            }[self.kind]
        faults = []
        if self.quarter_turns:
            faults.append("upside down" if self.quarter_turns == 2 else "sideways")
        if self.negative:
            faults.append("a negative")
        if faults:
            return f"This chest film looks to be {' and '.join(faults)}. Correct it to have it read."
        if self.child:
            return "This seems to be a young child's film. The models were made for adults, so no findings are given."
        return "A frontal chest film."


@dataclass(frozen=True)
class Survey:
    """What is gross or unusual about the whole film."""

    alerts: tuple[Alert, ...]
    backend: str


@dataclass(frozen=True, eq=False)
class Location:
    """Where a finding would be. A box shows where a model looked, not that disease is there."""

    finding: str
    heat: Mask
    boxes: tuple[Box, ...]  # the best first
    backend: str
    side_sure: bool = True  # if not, the boxes are shown but no side is stated


@dataclass(frozen=True, eq=False)
class Segmentation:
    mask: Mask
    backend: str


@dataclass(frozen=True)
class Sentence:
    text: str
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True)
class Statement:
    """A report, a grounded phrase, an answer or a line of reasoning."""

    sentences: tuple[Sentence, ...]
    backend: str

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(box for sentence in self.sentences for box in sentence.boxes)
