"""The one reader of clinical text: reports, learners' answers and a language model's replies."""

from dataclasses import dataclass
from typing import Literal

from tools.findings.mentions import read_mentions, says_normal
from tools.findings.observation import Observation, joint_side

Standing = Literal[
    "stated",  # committed to, surely or with a hedge
    "alternative",  # ranked below another
    "guess",  # one of several, with none ahead
    "rejected",  # turned down or withdrawn
]
_POSITIVE_FIRST = ("present", "uncertain", "absent")


@dataclass(frozen=True)
class Statement:
    observation: Observation
    standing: Standing = "stated"
    from_sign: bool = False  # only a sign of it was named, such as a meniscus
    tension: bool = False

    @property
    def span(self) -> tuple[int, int]:
        return self.observation.span or (0, 0)


@dataclass(frozen=True)
class Reading:
    statements: tuple[Statement, ...] = ()  # in the order written
    normal: bool = False  # the whole film is called normal
    asked: tuple[str, ...] = ()  # findings in a question: asking is not stating
    history: tuple[str, ...] = ()  # findings in the history or the indication

    @property
    def observations(self) -> tuple[Observation, ...]:
        """One for each finding: the most positive, since "no left effusion" doesn't deny a right one."""
        by_finding: dict[str, list[Observation]] = {}
        for statement in self.statements:
            by_finding.setdefault(statement.observation.finding, []).append(statement.observation)
        return tuple(_merged(said) for said in by_finding.values())


def _merged(said: list[Observation]) -> Observation:
    state = min((observation.state for observation in said), key=_POSITIVE_FIRST.index)
    agreed = [observation for observation in said if observation.state == state]
    return Observation(
        agreed[0].finding,
        state,
        side=joint_side(observation.side for observation in agreed),
        zones=tuple(dict.fromkeys(zone for observation in agreed for zone in observation.zones)),
        size=next((observation.size for observation in agreed if observation.size), None),
        change=next((observation.change for observation in agreed if observation.change), None),
        source="text",
        span=agreed[0].span,
    )


def read_text(text: str) -> Reading:
    statements = tuple(
        Statement(Observation(m.finding, m.state, m.side, (m.zone,) if m.zone else (), source="text"))  # type: ignore[arg-type]
        for m in read_mentions(text)
    )
    return Reading(statements, says_normal(text))
