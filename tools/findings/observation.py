"""What is said of one finding, by a model, a report, a learner or a case's key."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from tools.film.geometry import Box

State = Literal["present", "uncertain", "absent", "not assessed"]
Side = Literal["right", "left", "bilateral"]  # the patient's
Zone = Literal["upper", "middle", "lower"]
Size = Literal["small", "moderate", "large"]
Change = Literal["new", "worse", "unchanged", "better", "resolved", "unsure"]
ZONES: tuple[Zone, ...] = ("upper", "middle", "lower")  # equal thirds of each lung's height, not lobes


@dataclass(frozen=True)
class Observation:
    """What isn't known is None or empty, and never contradicts anything."""

    finding: str  # an id in the vocabulary
    state: State
    side: Side | None = None
    zones: tuple[Zone, ...] = ()
    size: Size | None = None
    change: Change | None = None
    boxes: tuple[Box, ...] = ()  # the best first
    score: float | None = None
    source: str = ""  # a backend's name, "key" or "text"
    span: tuple[int, int] | None = None  # the characters that say it, where it was read from text

    @property
    def asserted(self) -> bool:
        """Said to be there, surely or not."""
        return self.state in ("present", "uncertain")

    @property
    def zone(self) -> Zone | None:
        return self.zones[0] if len(self.zones) == 1 else None

    def as_json(self) -> dict[str, Any]:
        return {
            "finding": self.finding,
            "state": self.state,
            "side": self.side,
            "zones": list(self.zones),
            "size": self.size,
            "change": self.change,
            "boxes": [box.as_list() for box in self.boxes],
            "score": None if self.score is None else round(self.score, 4),
            "source": self.source,
        }


def joint_side(sides: Iterable[Side | None]) -> Side | None:
    """The side of several shadows taken together. Unknown sides are passed over."""
    known = {side for side in sides if side}
    if len(known) > 1:
        return "bilateral"
    return next(iter(known), None)
