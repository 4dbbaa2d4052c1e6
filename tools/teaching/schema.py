"""What a turn takes and gives, and what an attempt remembers. These are stored, so a new field needs a default."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from tools.cases.case import Case
from tools.cases.key import KeyBox
from tools.errors import InputError
from tools.film.geometry import Box
from tools.findings.observation import Side
from tools.gaze.fixations import Fixation
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.lesions import GatePreset
from tools.teaching.marking.marks import Mark
from tools.teaching.parsing.read_back import MOST_CORRECTIONS, Correction

TutorRequest = Literal["normal", "hint", "reveal", "similar", "reasoning"]
TurnKind = Literal["answer", "question", "reply", "stuck", "request", "remark"]
Component = Literal["gaze", "mastery", "reasoning", "knowledge"]  # those of the paper's ablation
Outcome = Literal["solved", "revealed", "out of turns", "marked"]  # marked: a report with errors

MOST_BOXES = 100
LONGEST_TEXT = 4000
HINTED_SHARE = 0.5  # of a first answer's score, where hints came before it


def storable(text: object) -> object:
    """Without half an emoji or a null, which would be saved and then break every page that shows them."""
    return text.encode("utf-8", "ignore").decode().replace("\0", "") if isinstance(text, str) else text


def _with_area(boxes: list[list[float]]) -> list[list[float]]:
    """Release 0.1 could store a box that had been rounded to a line."""
    return [box for box in boxes if box[0] != box[2] and box[1] != box[3]]


StoredText = Annotated[str, BeforeValidator(storable)]
Corners = Annotated[list[float], BeforeValidator(lambda corners: Box.parse(corners).as_list())]
StoredBoxes = Annotated[list[list[float]], AfterValidator(_with_area)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Submission(Frozen):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    boxes: list[Corners] = Field(default=[], max_length=MOST_BOXES)
    text: StoredText = Field(default="", max_length=LONGEST_TEXT)
    confidence: float | None = Field(default=None, ge=0, le=1)
    gaze: list[Fixation] = []
    pointer: bool = False  # the gaze is the spotlight's path, not an eye tracker's
    pointer_radius: float | None = Field(default=None, ge=0, le=1)  # the spotlight's, in widths of the film
    corrections: list[Correction] = Field(default=[], max_length=MOST_CORRECTIONS)  # to the read-back of `text`
    request: TutorRequest | None = None  # a button; the same can be asked for in words

    @classmethod
    def checked(cls, **values: object) -> "Submission":
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            fault = error.errors()[0]
            raise InputError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None

    @classmethod
    def stored(cls, values: Mapping[str, Any]) -> "Submission":
        return cls.model_validate({**values, "boxes": _with_area(values["boxes"])})

    def repeats(self, other: "Submission") -> bool:
        """As a double click does. The gaze isn't compared: the first click uses it up."""
        return all(getattr(self, part) == getattr(other, part) for part in ("boxes", "text", "corrections", "request"))


class StudyArm(Frozen):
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
        if self.control:
            return "control"
        return " ".join(f"no-{part}" for part in sorted(self.without)) or "full"


class Options(Frozen):
    gate: GatePreset = "default"
    study: StudyArm | None = None
    mode: Literal["real", "topic", "practice", "worked", "exam"] = "real"  # exam: only as release 0.1 stored it
    case_set: str | None = None
    topic: str | None = None  # as the learner chose it
    subtlety: str | None = None  # of simulated findings
    spotlight: bool = False
    report: bool = False  # the learner writes a report, with no boxes

    @property
    def control(self) -> bool:
        return self.study is not None and self.study.control

    def uses(self, component: Component) -> bool:
        return self.study is None or not (self.study.control or component in self.study.without)


class LesionProgress(Frozen):
    iou: float | None = None  # set once a box passes
    best_iou: float = 0.0
    boxes: list[list[float]] = []
    sites_left: int = 0  # of a finding that is at several, once the first is boxed
    overlooked: bool = False  # a wrong answer was given while it was still unboxed
    named_as: str | None = None
    first_try: bool = False  # boxed and named with no miss and no hint
    dwell_ms: float | None = None  # None without gaze

    @property
    def awaits_name(self) -> bool:
        return self.iou is not None and not self.named_as

    @property
    def awaits_box(self) -> bool:
        return self.iou is None or self.sites_left > 0


class PendingQuestion(Frozen):
    """The tutor's last question, if a reply to it can be judged."""

    subject: str
    lesion: int | None = None
    ask: StoredText = ""  # where it is one of the case's own


class AttemptState(Frozen):
    """Holds the answer, so it never leaves the server."""

    options: Options = Options()
    unseen: bool = True  # the film was new to the learner
    key: list[dict[str, Any]] = []  # as it stood, since an educator may correct it later
    lesions: list[LesionProgress] = []
    turns: int = 0  # until the case ended; talk after that isn't counted
    gate_misses: int = 0
    name_misses: int = 0
    hints: int = 0
    stated: list[str] = []  # names that wait for a box
    stated_sides: dict[str, Side] = {}
    ever_stated: list[str] = []  # with those that were taken back
    boxes: StoredBoxes = []  # the last that were marked
    wrong_boxes: list[list[float]] = []  # the latest few that missed, for the debrief
    aside_boxes: list[list[float]] = []  # and those on a device, a variant or an accepted finding, which are no miss
    first_confidence: float | None = None
    first_mark: Mark | None = None
    hinted_first: bool = False
    faults: list[Fault] = []  # every error of the attempt, once each
    said: list[StoredText] = []  # hints, questions and notes already used
    pending: PendingQuestion | None = None
    similar: list[str] = []
    contrasted: list[str] = []  # cases shown beside this one, the latest last
    reasoning_due: bool = False
    outcome: Outcome | None = None
    moved_on_s: float | None = None  # when the learner opened another case, having answered this one in part

    def keyed(self, case: Case) -> Case:
        if self.key == [entry.as_json() for entry in case.key]:
            return case
        return case.with_earlier_key(tuple(map(KeyBox.from_json, self.key)))

    @property
    def misses(self) -> int:
        return self.gate_misses + self.name_misses

    @property
    def clean(self) -> bool:
        return not (self.misses or self.hints) and self.moved_on_s is None

    @property
    def called_normal(self) -> bool:
        """The first answer was that the film is normal."""
        return bool(self.first_mark and self.first_mark.answer and self.first_mark.answer.words.normal)

    @property
    def answered(self) -> bool:
        return bool(self.misses) or any(known.iou is not None for known in self.lesions)

    @property
    def counts_as_first_read(self) -> bool:
        return self.unseen and self.options.mode in ("real", "exam")

    @property
    def first_score(self) -> float | None:
        """Of the first answer, from 0 to 1. Release 0.1 kept no Mark, so there it is all or nothing."""
        if self.first_mark:
            return self.first_mark.score * (HINTED_SHARE if self.hinted_first else 1)
        if self.outcome is None and self.moved_on_s is None and not self.misses:
            return None
        return float(self.outcome == "solved" and self.clean)


class GateResult(Frozen):
    passed: bool = False
    iou: float | None = None  # withheld after a miss, when it would say how near the box was


class Assessment(Frozen):
    reinforcements: list[StoredText] = []
    corrections: list[StoredText] = []
    missing: list[StoredText] = []
    impression: StoredText = ""


class Prompt(Frozen):
    text: StoredText
    difficulty: Literal["easy", "medium", "hard"]
    intent: str


class Reference(Frozen):
    title: StoredText
    text: StoredText
    source: StoredText
    url: str | None = None
    quoted: bool = False  # the message holds its text, so only its source is left to show


class Reply(Frozen):
    """All of this may be shown to the learner."""

    kind: TurnKind = "answer"  # what the turn was taken to be; only an answer is marked
    gate: GateResult = GateResult()
    message: StoredText = ""
    hint: StoredText = ""  # the one place that may point towards the answer; it is in `message` too
    mastery: dict[str, float] = {}
    complete: bool = False
    assessment: Assessment | None = None
    mark: Mark | None = None  # of a written report
    prompt: Prompt | None = None
    offer: StoredText = ""  # the words that a bare yes would now stand for
    shows: list[list[float]] = []  # the boxes that the message points at, once the case is over
    references: list[Reference] = []
    similar_cases: int = 0
    walkthrough: list[str] = []
    gaze: dict[str, float] | None = None
    dwell_ms: dict[str, float] = {}
    author: str = "rule-based"
