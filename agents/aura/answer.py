"""An answer: paragraphs of lines, each line with the Observations that it states."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from agents.aura.workspace import FILM
from tools.findings.observation import Observation, State
from tools.reporting.wording import Line, text_of

Verdict = Literal["yes", "no", "uncertain"]
# quoted: a vision model's own words. modelled: a language model's. background: the same, and not checked.
Tone = Literal["plain", "urgent", "aside", "quoted", "modelled", "background"]


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[Line, ...]
    verdict: Verdict | None = None
    tone: Tone = "plain"
    of: str = FILM  # the handle of the image that its claims are about

    @property
    def claims(self) -> tuple[Observation, ...]:
        return tuple(claim for line in self.lines for claim in line.claims)


def paragraph(*lines: Line | str, verdict: Verdict | None = None, tone: Tone = "plain") -> Paragraph:
    """A bare string says nothing of the film. An empty one is left out."""
    kept = dict.fromkeys(Line(line) if isinstance(line, str) else line for line in lines if line)
    return Paragraph(tuple(kept), verdict, tone)


def led_by(verdict: Verdict | None, *lines: Line | str) -> Paragraph:
    """The answer first, then the evidence."""
    return paragraph(f"{verdict.capitalize()}." if verdict else "", *lines, verdict=verdict)


def verdict_of(state: State, asks_normal: bool) -> Verdict | None:
    if state == "not assessed":
        return None
    if state == "uncertain":
        return "uncertain"
    return "yes" if (state == "present") != asks_normal else "no"


def joint_state(states: Iterable[State]) -> State:
    """Gives the state of "any of these?". One that isn't assessed keeps the rest from adding up to a no."""
    given = set(states)
    order: tuple[State, ...] = ("present", "uncertain", "not assessed")
    return next((state for state in order if state in given), "absent")


@dataclass(frozen=True)
class Answer:
    paragraphs: tuple[Paragraph, ...]
    verdict: Verdict | None = None
    offers: tuple[str, ...] = ()  # questions that the user may ask next, with one click

    @property
    def text(self) -> str:
        return "\n".join(text_of(each.lines) for each in self.paragraphs)
