"""One question, its steps and its answer."""

from dataclasses import dataclass, field, replace
from typing import Any

from agents.aura.answer import Verdict
from agents.aura.results import ToolResult
from agents.aura.verify import CheckedParagraph
from agents.aura.workspace import Counterfactual
from tools.film.film import Film
from tools.findings.observation import Observation
from tools.text.questions.request import Request


@dataclass(eq=False)
class Step:
    number: int
    thought: str
    code: str
    observation: str = ""  # what the code gave, as text
    results: list[tuple[str, ToolResult]] = field(default_factory=list)
    seconds: float | None = None  # None while it runs

    @property
    def is_answer(self) -> bool:
        return self.code.startswith("final_answer(") and not self.results

    def as_json(self) -> dict[str, Any]:
        seconds = round(self.seconds or 0, 3)
        return {"thought": self.thought, "code": self.code, "observation": self.observation, "seconds": seconds}


@dataclass(eq=False)
class Exchange:
    """Filled in as the agent works."""

    request: Request
    film: Film | None
    steps: list[Step] = field(default_factory=list)
    answer: str | None = None
    verdict: Verdict | None = None
    paragraphs: tuple[CheckedParagraph, ...] = ()
    observations: tuple[Observation, ...] = ()  # of the whole film
    offers: tuple[str, ...] = ()
    notices: list[str] = field(default_factory=list)
    driver: str = ""
    counterfactual: Counterfactual | None = None

    @property
    def question(self) -> str:
        return self.request.text

    @property
    def results(self) -> list[tuple[int, ToolResult]]:
        return [(step.number, result) for step in self.steps for _, result in step.results]

    @property
    def unsupported(self) -> list[str]:
        return [fault for each in self.paragraphs for claim in each.claims for fault in claim.unsupported]

    def as_json(self) -> dict[str, Any]:
        made = self.counterfactual
        return {
            "question": self.question,
            "steps": [step.as_json() for step in self.steps],
            "answer": self.answer,
            "verdict": self.verdict,
            "observations": observations_json(self.observations, self.film),
            "unsupported": self.unsupported,
            "notices": self.notices,
            "driver": self.driver,
            "candidates": [c.as_json() | {"chosen": c is made.winner} for c in made.search.candidates] if made else [],
        }


def observations_json(observations: tuple[Observation, ...], film: Film | None) -> list[dict[str, Any]]:
    """Boxes that leave Hilum refer to the image that the user gave."""
    if film is None:
        return []
    return [replace(found, boxes=tuple(map(film.box_on_given, found.boxes))).as_json() for found in observations]
