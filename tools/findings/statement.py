"""What a text says of one finding at one place in it."""

from dataclasses import dataclass
from typing import Literal

from tools.findings.observation import Observation

Standing = Literal[
    "stated",  # committed to, surely or with a hedge
    "alternative",  # ranked below another
    "guess",  # one of several, with none ahead
    "rejected",  # turned down or withdrawn
]


@dataclass(frozen=True)
class Statement:
    observation: Observation
    standing: Standing = "stated"
    from_sign: bool = False  # only a sign of it was named, such as a meniscus
    undiagnosed: bool = False  # its look was named, such as hyperinflated lungs, and not the disease
    tension: bool = False

    @property
    def span(self) -> tuple[int, int]:
        return self.observation.span or (0, 0)
