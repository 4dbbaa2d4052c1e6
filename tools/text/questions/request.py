"""What a question asks, in parts. `tools.text.questions.reader.read_request` makes one from the user's words."""

from dataclasses import dataclass, field
from typing import Literal

from tools.findings.observation import Change, Side, Size, Zone
from tools.text.questions.history import History
from tools.text.regions import Region

Act = Literal[
    "overview",  # what is wrong, anything else, is it normal
    "presence",
    "place",  # what is at a base, an angle, the box
    "syndrome",
    "location",
    "size",
    "count",
    "compare_sides",
    "ratio",
    "change",
    "confidence",
    "why",
    "outline",  # of anatomy; marking a finding is `location`
    "quality",
    "urgency",
    "tension",
    "differential",
    "next_step",
    "treatment",  # drugs, procedures, admission, discharge, prognosis
    "report",
    "summary",
    "plain_language",
    "teach",  # a general question, which needs no film
    "not_assessed",  # about the film, but about something that no tool reads
    "remove",  # with no finding and no `refers_back`: everything abnormal
    "add",
    "difference",
    "variation",
    "images",
    "follow_up",  # "and the left?": the last act again, about something else
    "thanks",
    "help",  # a greeting, or what Hilum can do
    "unknown",
    "show_withheld",  # an edit that failed its checks
    "original",  # close the edit
    "candidates",  # how the edit was chosen, and how good it is
    "sign",  # point out one sign, such as the lung's edge
    "mimic",  # "is it just projection?"
    "explains",  # whether the film accounts for the patient's state
    "handover",
    "imaging_request",  # or a referral
    "recall",  # the history that has been given
    "limits",  # whether it would show, or what may be hidden
    "watch_for",  # warning signs
    "clinical",  # a question for the ward, which no film answers
    "about_edit",  # what an edit is, and isn't
    "history",  # tells, and asks nothing
]
EDITS: tuple[Act, ...] = ("remove", "add", "variation", "show_withheld")
Form = Literal["open", "yes_no", "either_or"]
Syndrome = Literal["heart_failure", "infection", "copd", "malignancy"]
AskedView = Literal["pa", "ap", "lateral", "frontal"]
Aspect = Literal["view", "posture", "rotation", "inspiration", "exposure", "coverage", "modality"]
Subject = Literal["current", "prior", "lateral", "edit"]
AskedChange = Change | Literal["old"]  # "was it there before?"
Test = Literal[
    "CTPA",
    "aortic CT",
    "abdominal CT",
    "HRCT",
    "CT",
    "ultrasound",
    "echocardiogram",
    "bronchoscopy",
    "biopsy",
    "PET",
    "MRI",
    "lateral film",
    "repeat film",
    "spirometry",
    "sputum",
    "blood tests",
    "referral",
]
KINDS_OF_CT: tuple[Test, ...] = ("CTPA", "aortic CT", "abdominal CT", "HRCT")
NO_IMAGING: tuple[Test, ...] = ("blood tests", "sputum", "spirometry")
Decision = Literal[
    "discharge", "admission", "travel", "anaesthetic", "activity", "prognosis", "ventilation", "procedure", "drug"
]
Mimic = Literal["projection", "inspiration", "rotation", "nipple", "skin fold", "soft tissue", "overlap", "diaphragm"]
# The acts that can be asked of any film. All others are about the patient, and so about the current one.
OF_A_FILM: tuple[Act, ...] = (
    *("overview", "presence", "place", "syndrome", "location", "size", "count", "compare_sides", "ratio"),
    *("confidence", "why", "sign", "outline", "quality", "report", "summary", "not_assessed", "follow_up", "unknown"),
)


@dataclass(frozen=True)
class Part:
    """One thing asked. Its findings are what is asked about, never what the history mentions."""

    act: Act
    text: str = ""
    findings: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()  # "other than the effusion"; "apart from the heart" gives cardiomegaly
    syndrome: Syndrome | None = None
    not_assessed: tuple[str, ...] = ()  # noun phrases, such as "the trachea". Any act may carry some
    side: Side | None = None
    zone: Zone | None = None
    regions: tuple[Region, ...] = ()
    size: Size | None = None  # as named: "add a small nodule"
    change: AskedChange | None = None  # as named: "has it improved?"
    aspects: tuple[Aspect, ...] = ()  # of a question about quality; none means the whole of it
    views: tuple[AskedView, ...] = ()  # as named: "is this PA?"
    other_side: bool = False  # "and the other side?"
    in_box: bool = False  # the words name the user's box: "my box", "the area I marked"
    outside_box: bool = False  # "anything outside my box?"
    besides: bool = False  # "anything else?": other than what has been said
    foremost: bool = False  # "which matters most?"
    beneath: bool = False  # "anything hiding behind it?"
    points: bool = False  # "is this a mass?", "what's here?": the selected box if there is one
    refers_back: bool = False  # names no subject, so means the last one: "how big is it?"
    form: Form = "open"
    asks_normal: bool = False  # yes means that nothing is there: "are the lungs clear?"
    confidence: float = 1.0
    unsure: bool = False  # ask back before acting; an unsure edit is offered, never made
    alternative: Act | None = None  # the next most likely act
    subject: Subject | None = None  # the film, where the words name it or the conversation settles it
    latest: bool = False  # "now", "still": the newest image
    excludes: bool = False  # "does this rule it out?"
    limit_mm: tuple[Literal["over", "under"], float] | None = None  # "is it over 3 cm?"
    tests: tuple[Test, ...] = ()  # as named: "does he need a CT?"
    decision: Decision | None = None  # of a question about treatment
    mimic: Mimic | None = None
    sbar: bool = False  # the layout that a handover is asked in
    tension: bool = False  # "add a tension pneumothorax"
    count: int | None = None  # of the candidates that are asked for
    of_all_shown: bool = False  # "is it new?", after the whole film was described
    topic: str = ""  # the earlier words that name its subject, where that is no finding: "has it moved?"
    abcde: bool = False  # the layout that a report is asked in
    one_line: bool = False

    @property
    def wording(self) -> str:
        return f"{self.text} {self.topic}".strip()

    @property
    def names_something(self) -> bool:
        return bool(self.findings or self.regions or self.zone or self.in_box or self.syndrome or self.not_assessed)

    @property
    def closed(self) -> bool:
        return self.form == "yes_no"

    @property
    def edits(self) -> bool:
        """Whether the part asks, beyond doubt, for the film to be edited."""
        return self.act in EDITS and not self.unsure


@dataclass(frozen=True)
class Request:
    text: str
    parts: tuple[Part, ...]  # at least one
    history: str = ""  # the words that ask nothing
    question_back: str | None = None  # one short question, where a part is unsure
    told: History = field(default_factory=History)  # what the message says of the patient

    @property
    def confidence(self) -> float:
        return min(part.confidence for part in self.parts)

    @property
    def edits(self) -> bool:
        return any(part.edits for part in self.parts)
