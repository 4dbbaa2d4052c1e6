"""The blackboard that one turn's agents share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from agents.tutor.utterance import Utterance
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.services import Services
from tools.store.tables import ObservationRow
from tools.teaching.lesions import Lesion
from tools.teaching.mastery import Evidence, Mastery
from tools.teaching.schema import AttemptState, Reply, Submission

# What the learner most needs next. It chooses the Socratic prompt.
Need = Literal["describe", "name", "commit", "search", "nothing"]
Help = Literal["knowledge", "similar", "reasoning"]


@dataclass
class Turn:
    services: Services
    attempt_id: str
    case: Case
    lesions: list[Lesion]
    state: AttemptState
    mastery: Mastery
    submission: Submission
    said: Utterance
    tell: Callable[[str], None]  # shows the learner the reply so far
    reply: Reply = field(default_factory=Reply)
    verdict: list[str] = field(default_factory=list)  # the gate's words
    asides: list[str] = field(default_factory=list)
    missed: bool = False
    need: Need = "nothing"
    finished: list[str] = field(default_factory=list)  # findings settled in this turn
    evidence: list[Evidence] = field(default_factory=list)
    observations: list[ObservationRow] = field(default_factory=list)
    routes: set[Help] = field(default_factory=set)
    topics: list[str] = field(default_factory=list)

    @property
    def boxes(self) -> list[Box]:
        return [Box(*corners) for corners in self.submission.boxes]

    @property
    def unnamed(self) -> list[int]:
        """Lesions that are boxed and not yet named."""
        return [
            index for index, known in enumerate(self.state.lesions) if known.iou is not None and not known.named_as
        ]

    @property
    def unfound(self) -> list[int]:
        return [index for index, known in enumerate(self.state.lesions) if known.iou is None]

    @property
    def coached(self) -> bool:
        """False in an exam, and under the paper's right-or-wrong control tutor."""
        options = self.state.options
        return options.mode != "exam" and not (options.study and options.study.control)

    def once(self, words: str) -> bool:
        """True the first time in this attempt."""
        fresh = words not in self.state.said
        self.state.said += [words] * fresh
        return fresh

    def give_hint(self, words: str) -> None:
        self.state.hints += 1
        self.reply.hint = f"Hint {self.state.hints}: {'' if self.once(words) else 'as before, '}{words}"
