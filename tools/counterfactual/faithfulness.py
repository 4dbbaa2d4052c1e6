"""Whether an edit changed its finding and nothing else."""

from dataclasses import dataclass
from typing import Literal

from tools.findings.vocabulary import FINDINGS
from tools.models.edit import Edit, EditRequest
from tools.vision.study import Study

MOST_CTR_CHANGE = 0.03  # about what two readers of one film differ by


@dataclass(frozen=True)
class Fault:
    kind: Literal["ribs", "devices", "heart", "others", "seam", "remains"]
    words: str  # a clause: "it moves the heart's outline"


@dataclass(frozen=True)
class Faithfulness:
    ctr_change: float  # 0 where the heart is the subject

    @classmethod
    def of(cls, original: Study, edited: Study, request: EditRequest, edit: Edit) -> "Faithfulness":
        before, after = original.bundled_anatomy().ctr, edited.bundled_anatomy().ctr
        if before is None or after is None or (request.finding and FINDINGS[request.finding].of_heart):
            return cls(0.0)
        return cls(after.ratio - before.ratio)

    @property
    def faults(self) -> tuple[Fault, ...]:
        if abs(self.ctr_change) > MOST_CTR_CHANGE:
            return (Fault("heart", "it moves the heart's outline"),)
        return ()
