"""One edit that was tried, with all that was measured of it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tools.counterfactual.faithfulness import EditFault, Faithfulness
from tools.counterfactual.metrics import Shift
from tools.counterfactual.remains import Remains
from tools.models.edit import NOTICES, Abilities, Edit, EditRequest
from tools.models.results import OPERATING_POINT
from tools.vision.study import Study

if TYPE_CHECKING:
    from tools.counterfactual.search import Search

CLEAR_MARGIN = 0.33  # past the operating point, on the scaled score: good enough to stop
USEFUL_GAIN = 0.3  # where the pixels can't tell, a candidate that gains less has left the finding there
IDENTITY_WEIGHT = 2.0  # gain given up for each unit of SSIM lost
FLIP_BONUS = 0.15


@dataclass(frozen=True, eq=False)
class Candidate:
    search: "Search"
    number: int  # 0 for one made outside the search
    editor: str
    abilities: Abilities
    request: EditRequest
    edit: Edit
    study: Study
    shift: Shift | None  # None for what no classifier scores, such as a tube
    ssim: float
    sip: float
    faithfulness: Faithfulness
    remains: Remains | None  # None for an addition

    @property
    def cpg(self) -> float:
        return self.shift.cpg if self.shift else 0.0

    @property
    def flipped(self) -> bool:
        return bool(self.shift and self.shift.flipped)

    @property
    def gone(self) -> bool:
        """The finding has left the pixels. One that has no sign to measure goes by the classifier's score."""
        if self.remains is None or not self.edit.mask.any():
            return False
        return self.flipped and self.cpg >= USEFUL_GAIN if self.remains.gone is None else self.remains.gone

    @property
    def faults(self) -> tuple[EditFault, ...]:
        """Why it isn't fit to show. An added finding is there whether or not the classifier sees it."""
        if self.remains and not self.gone:
            return (EditFault("remains", self.remains.words), *self.faithfulness.faults)
        return self.faithfulness.faults if self.edit.mask.any() else (EditFault("remains", "it changes nothing"),)

    @property
    def offered(self) -> bool:
        return not self.faults

    @property
    def reasons(self) -> str:
        return "; ".join(fault.words for fault in self.faults)

    @property
    def outcome(self) -> list[str]:
        """What was done to this chest, and what that says of the call, in sentences."""
        name, shift = self.search.name, self.shift
        if self.request.action == "add":
            signs = [sign.words for sign in self.edit.signs]
            if self.search.is_more:
                return [f"This simulated copy has more of the {name}. It is an illustration, and no evidence."]
            return [f"I have drawn the {name} on a copy of the film, so it is simulated.", *signs]
        if not self.gone:
            return [f"I tried to edit out the {name}; the result is synthetic."]
        done = f"In this synthetic copy I have edited out the {name}"
        if shift is None or not shift.could_flip:
            return [f"{done}.", "The classifier hadn't called it for sure, so this tests no call."]
        if shift.flipped:
            return [f"{done}, and the classifier no longer calls it."]
        return [f"{done}.", "The classifier still calls it, so that call rests on something else too."]

    @property
    def scores(self) -> str:
        """What it did to the classifier, in a sentence."""
        if self.shift is None:
            return f"No classifier here scores {self.search.name}."
        moved = f"{self.shift.before:.2f} to {self.shift.after:.2f}"
        return f"The classifier's scaled score goes from {moved}, where {OPERATING_POINT:.2f} is a call."

    @property
    def warning(self) -> str:
        """What to show with an edit that was withheld. Empty for one that is offered."""
        if self.offered:
            return ""
        return f"This edit failed its checks: {self.reasons}. Don't teach from it."

    @property
    def notice(self) -> str:
        """What must be burnt into its pixels wherever a person can see or save them."""
        notice = NOTICES[self.request.action]
        return notice if self.offered else f"{notice} - FAILED ITS CHECKS"

    @property
    def merit(self) -> float:
        """The gain, less the identity lost."""
        return self.cpg + FLIP_BONUS * self.flipped - IDENTITY_WEIGHT * (1 - self.ssim)

    @property
    def clear(self) -> bool:
        if self.shift is None:
            return True
        after = self.shift.after
        return after <= 0.5 - CLEAR_MARGIN if self.shift.action == "remove" else after >= 0.5 + CLEAR_MARGIN / 2

    def as_json(self) -> dict[str, object]:
        measures = {
            **({"before": self.shift.before, "after": self.shift.after} if self.shift else {}),
            "cpg": self.cpg,
            "ssim": self.ssim,
            "sip": self.sip,
        }
        return {
            "settings": self.settings,
            "flipped": self.flipped,
            "gone": self.remains and self.remains.gone,
            "offered": self.offered,
            "faults": [fault.words for fault in self.faults],
            "faithfulness": self.faithfulness.as_json(),
        } | {name: round(value, 4) for name, value in measures.items()}

    @property
    def settings(self) -> str:
        request = self.request
        parts = [self.edit.backend, f"strength {request.strength:.2f}"]
        if (request.action == "add" and not self.abilities.prompted) or self.search.of_heart:
            return ", ".join(parts)
        regions = f"{len(request.boxes)} region{'s' * (len(request.boxes) > 1)}, margin {request.margin:.0%}"
        return ", ".join([*parts, regions if request.boxes else "ungrounded"])
