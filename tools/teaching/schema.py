"""What a turn takes and gives, and what an attempt remembers. These are stored, so a new field needs a default."""

from dataclasses import replace
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from tools.cases.case import Case, KeyBox
from tools.errors import InputError
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation
from tools.teaching.lesions import GatePreset
from tools.teaching.marking import Mark

Request = Literal["normal", "hint", "reveal", "similar", "reasoning"]
Component = Literal["gaze", "mastery", "reasoning", "knowledge"]  # those of the paper's ablation

Corners = Annotated[list[float], BeforeValidator(lambda corners: Box.parse(corners).as_list())]


class Submission(BaseModel):
    model_config = ConfigDict(extra="forbid")

    boxes: list[Corners] = Field(default=[], max_length=100)
    text: str = Field(default="", max_length=4000)
    confidence: float | None = Field(default=None, ge=0, le=1)
    gaze: list[Fixation] = []
    pointer: bool = False  # the gaze is the spotlight's path, not an eye tracker's
    request: Request | None = None  # a button; the same can be asked for in words

    @classmethod
    def checked(cls, **values: object) -> "Submission":
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None


class StudyArm(BaseModel):
    without: list[Component] = []
    control: bool = False  # the paper's right-or-wrong tutor

    @classmethod
    def named(cls, name: str) -> "StudyArm":
        words = name.replace(",", " ").split()
        without = [part for part in get_args(Component) if f"no-{part}" in words]
        if words not in (["full"], ["control"]) and len(without) != len(words):
            raise InputError(
                f"An arm is full, control, or any of {', '.join(f'no-{part}' for part in get_args(Component))}."
            )
        return cls(without=without, control=words == ["control"])

    @property
    def name(self) -> str:
        return "control" if self.control else " ".join(f"no-{part}" for part in sorted(self.without)) or "full"


class Options(BaseModel):
    gate: GatePreset = "default"
    study: StudyArm | None = None
    mode: Literal["real", "topic", "practice", "worked", "exam"] = "real"
    case_set: str | None = None
    spotlight: bool = False
    report: bool = False  # the learner writes a report, with no boxes

    def uses(self, component: Component) -> bool:
        if self.mode == "exam" and component in ("reasoning", "knowledge"):
            return False
        return self.study is None or not (self.study.control or component in self.study.without)


class LesionProgress(BaseModel):
    iou: float | None = None  # set once a box passes
    best_iou: float = 0.0
    boxes: list[list[float]] = []
    named_as: str | None = None
    first_try: bool = False  # boxed and named with no miss and no hint
    dwell_ms: float | None = None  # None without gaze


class AttemptState(BaseModel):
    """Holds the answer, so it never leaves the server."""

    options: Options = Options()
    unseen: bool = True  # the film was new to the learner
    key: list[dict[str, Any]] = []  # as it stood, since an educator may correct it later
    lesions: list[LesionProgress] = []
    turns: int = 0
    gate_misses: int = 0
    name_misses: int = 0
    hints: int = 0
    stated: list[str] = []
    ever_stated: list[str] = []  # with those that were taken back
    boxes: list[list[float]] = []
    first_confidence: float | None = None
    said: list[str] = []  # prompts and notes already used
    similar: list[str] = []
    reasoning_due: bool = False
    outcome: Literal["solved", "revealed", "out of turns"] | None = None
    first_mark: Mark | None = None

    @property
    def first_score(self) -> float | None:
        """Of the first answer, from 0 to 1. Release 0.1 kept no Mark, so there it is all or nothing."""
        if self.first_mark:
            return self.first_mark.score
        if self.outcome is None and self.clean:
            return None
        return float(self.outcome == "solved" and self.clean)

    def keyed(self, case: Case) -> Case:
        return replace(case, key=tuple(map(KeyBox.from_json, self.key)))

    @property
    def clean(self) -> bool:
        return not (self.gate_misses or self.name_misses or self.hints)

    @property
    def counts_as_first_read(self) -> bool:
        return self.unseen and self.options.mode in ("real", "exam")


class GateResult(BaseModel):
    passed: bool = False
    iou: float | None = None  # withheld after a miss, when it would say how near the box was


class Assessment(BaseModel):
    reinforcements: list[str] = []
    corrections: list[str] = []
    missing: list[str] = []
    impression: str = ""


class Prompt(BaseModel):
    text: str
    difficulty: Literal["easy", "medium", "hard"]
    intent: str


class Reference(BaseModel):
    title: str
    text: str
    source: str
    url: str | None = None


class Reply(BaseModel):
    """All of this may be shown to the learner."""

    gate: GateResult = GateResult()
    message: str = ""
    hint: str = ""  # the one place that may point towards the answer; it is in `message` too
    mastery: dict[str, float] = {}
    complete: bool = False
    assessment: Assessment | None = None
    prompt: Prompt | None = None
    references: list[Reference] = []
    similar_cases: int = 0
    walkthrough: list[str] = []
    gaze: dict[str, float] | None = None
    dwell_ms: dict[str, float] = {}
    author: str = "rule-based"
