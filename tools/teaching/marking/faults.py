"""The ways in which an answer loses marks, and what each costs."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from tools.findings.bundled import Urgency
from tools.text.reports.reading import Span

ErrorKind = Literal["missed", "false", "side", "zone", "urgency"]
# Why a mark was lost, where the kind alone doesn't say.
Reason = Literal[
    "",
    "denied",
    "guessed",
    "ranked lower",
    "described",
    "not boxed",
    "box",
    "invented",
    "reassured",
    "no side",
    "only not excluded",
    "other side",
    "plan",
    "contradicted",
    "no report",
    "own words",
    "too general",
    "other kind",
    "no impression",
    "no action",
    "dangerous",
    "mistaken",
    "unread",
]
NORMAL = "normal"  # in the place of a finding, where what was missed is the call of normal

# Each cost is the share of the remaining score that an error takes, so one more error always lowers it.
# They are a model's judgement of gravity, not a published scale.
MISS_COST: dict[Urgency, float] = {"emergency": 0.98, "urgent": 0.94, "prompt": 0.9, "routine": 0.88}
MISS_WEIGHT: dict[Urgency, float] = {"emergency": 24, "urgent": 9, "prompt": 6, "routine": 5}  # among a film's lesions
LEAST_EMERGENCY_COST = 0.85  # of a missed one, however much else was found
NEAR_MISS = 0.65  # of a miss's cost, where it was described, ranked second, one of two, or placed and not excluded
SEEN = 0.85  # of a miss's cost, where it was taken for something else, retracted, or only not excluded
POOR_BOX, BOX_ELSEWHERE = 0.45, 0.92  # of a miss's cost, where the name was right
FALSE_COST: dict[Urgency, float] = {"emergency": 0.88, "urgent": 0.8, "prompt": 0.76, "routine": 0.75}
OVERCALL_COST: dict[Urgency, float] = {"emergency": 0.6, "urgent": 0.4, "prompt": 0.3, "routine": 0.2}  # beside a find
PLAUSIBLE = 0.5  # of an overcall's cost, if it was hedged, and again if it is often read into what is there
SLIGHT_COST = 0.1  # of an overcall such as "minimal basal atelectasis", in a report that finds nothing the matter
DOUBTFUL_NORMAL_COST = 0.5  # of a right call of normal, beside words that weren't understood
HEDGED_NORMAL_COST = 0.58  # of a normal film on which several findings "cannot be excluded"
UNCONFIRMED_COSTS = (0, 0, 0.1, 0.35, 0.6)  # of the first, the second and so on; the last goes for all the rest
URGENCY_COST = 0.7
DANGER_COST: dict[Urgency, float] = {"emergency": 0.8, "urgent": 0.7, "prompt": 0.7, "routine": 0.7}  # of bad advice
NO_TENSION_COST = 0.35
SIDE_COST: dict[Urgency, float] = {"emergency": 0.85, "urgent": 0.72, "prompt": 0.7, "routine": 0.65}
SLIP_OF_SIDE_COST = 0.6  # the right side in the findings, and the wrong one in the impression
WRONG_SIDE_PLAN_COST = 0.75
HALF_SIDE_COST = 0.35  # one side for both, or both for one
ZONE_COST = 0.15
TOO_GENERAL_COST, OTHER_KIND_COST = 0.1, 0.4
NO_SIDE_COST = 0.3
NO_NAME_COST = 0.1  # of a report that gives a finding's own sign, and never concludes
NO_REPORT_COST = 0.25  # of a bare name, where a report was asked for
NO_IMPRESSION_COST = 0.2
NO_ACTION_COST: dict[Urgency, float] = {"emergency": 0.35, "urgent": 0.22, "prompt": 0, "routine": 0}
NO_FOLLOW_UP_COST = 0.18  # of a nodule, which is lost without one
CONTRADICTION_COST, BOTH_WAYS_COST = 0.1, 0.4
LEAST_SCORE = 0.06  # of an answer that has the right finding in it, however much else it lists


class Fault(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: ErrorKind | Literal["unconfirmed", "vague"]
    finding: str  # an id; NORMAL; "box"; or the words for something that the vocabulary lacks
    cost: float
    reason: Reason = ""
    span: Span | None = None  # in the learner's text
    expected: str = ""  # the key's side or zones; of dangerous advice, its name
    also: tuple[Span, ...] = ()  # other words with the same fault


def has(faults: Sequence[Fault], kind: ErrorKind) -> bool:
    return any(fault.kind == kind for fault in faults)
