"""What the tutor's agents send one another. Every message is frozen: only `ledger` makes a new state.

A `Turn` is data alone. An agent that needs a film, other cases, PubMed or a language model has a message of its
own, which adds just that.

None prints its contents, since AutoGen logs each message, and these hold the key and the learner's words.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeVar, dataclass_transform

from agents.tutor.phrases import Remark
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.language import Language
from tools.literature.pubmed import PubMed
from tools.store.records import Observed
from tools.store.tables import ObservationRow
from tools.teaching.learner.mastery import SkillEvidence
from tools.teaching.marking.facts import CaseFacts
from tools.teaching.marking.lesions import Lesion
from tools.teaching.marking.marks import Mark
from tools.teaching.parsing.aims import SOCIAL
from tools.teaching.parsing.answer import LearnerAnswer
from tools.teaching.parsing.clauses import LONGEST_DOUBT, Clause
from tools.teaching.parsing.utterance import Utterance
from tools.teaching.schema import AttemptState, LesionProgress, Outcome, PendingQuestion, Reference, Reply, Submission
from tools.vision.study import Study

Kind = TypeVar("Kind")
# What the learner most needs next. It chooses the Socratic question.
Need = Literal["describe", "call it", "rethink", "commit", "side", "restate", "search", "nothing"]
Remarks = tuple[Remark, ...]


class CaseShelf(Protocol):
    """The part of the case library that an agent may read."""

    def samples(self) -> list[Case]: ...

    def tutor_cases(self) -> list[Case]: ...


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def message(kind: type[Kind]) -> type[Kind]:
    return dataclass(frozen=True, repr=False)(kind)


@message
class Turn:
    """A submission, with the attempt as it stood before it."""

    attempt_id: str
    case: Case
    lesions: tuple[Lesion, ...]
    facts: CaseFacts
    state: AttemptState
    history: tuple[Observed, ...]  # the learner's evidence of mastery
    sent: tuple[Submission, ...]  # the earlier turns
    earlier: tuple[Reply, ...]  # and the replies to them
    submission: Submission

    @property
    def boxes(self) -> list[Box]:
        return [Box(*corners) for corners in self.submission.boxes]

    @property
    def accepted_boxes(self) -> list[Box]:
        return [Box(*corners) for known in self.state.lesions for corners in known.boxes]

    @property
    def pointed_at(self) -> list[Box]:
        """The boxes that were drawn for this turn on a finished case, to ask about them."""
        drawn = [corners for corners in self.submission.boxes if all(corners not in sent.boxes for sent in self.sent)]
        return [Box(*corners) for corners in drawn] if self.state.outcome else []

    @property
    def hints_shown(self) -> int:
        return sum(1 for reply in self.earlier if reply.hint)


@message
class Heard:
    turn: Turn
    said: Utterance
    new_boxes: tuple[Box, ...]  # that wait to be marked


@message
class GazeTask:
    turn: Turn
    open_study: Callable[[], Study]  # reads the film, so it is called on the agent's thread
    search_order: Sequence[str]


@message
class GazeReport:
    remarks: Remarks
    metrics: dict[str, float] | None = None
    dwell_ms: dict[str, float] = field(default_factory=dict)  # by zone
    on_lesions_ms: tuple[float, ...] = ()


@message
class GateVerdict:
    heard: Heard
    answer: LearnerAnswer  # with the names that were given on earlier turns
    lesions: tuple[LesionProgress, ...]
    remarks: Remarks = ()
    asides: Remarks = ()
    mark: Mark | None = None  # None where there was nothing to mark
    found: bool = False  # a box passed in this turn
    missed: bool = False
    aside: bool = False  # the new boxes are on something real that needn't be found
    nearest_iou: float = 0.0
    wants_hint: bool = False
    evidence: tuple[SkillEvidence, ...] = ()

    @property
    def to_assess(self) -> bool:
        return self.mark is not None and any(known.awaits_name for known in self.lesions)


@message
class AssessmentTask:
    gate: GateVerdict
    language: Language


@message
class Assessed:
    named: Mapping[int, str] = field(default_factory=dict)  # the key's name for each lesion that is now settled
    wrong: bool = False
    mistaken: tuple[str, ...] = ()  # the wrong names that were given
    withdrawn: bool = False  # the learner must give their reading afresh
    need: Need = "nothing"
    reinforcements: Remarks = ()
    corrections: Remarks = ()
    asides: Remarks = ()
    evidence: tuple[SkillEvidence, ...] = ()


@message
class ReportMarked:
    remarks: Remarks
    mark: Mark | None = None  # None where the text was no report
    named: Mapping[int, str] = field(default_factory=dict)
    evidence: tuple[SkillEvidence, ...] = ()


@message
class ReplyJudged:
    right: bool | None  # None where the rules can't tell
    remarks: Remarks
    hint: Remark | None = None  # the true answer, where it points to the key
    clauses: tuple[Clause, ...] = ()  # that were taken for the reply


@message
class Marked:
    """All that was decided about the learner's turn, and the state that follows from it."""

    heard: Heard
    state: AttemptState
    ended: Outcome | None  # in this very turn
    gaze: GazeReport | None = None
    gate: GateVerdict | None = None
    assessed: Assessed | None = None
    report: ReportMarked | None = None
    judged: ReplyJudged | None = None

    @property
    def turn(self) -> Turn:
        return self.heard.turn

    @property
    def asks(self) -> tuple[Clause, ...]:
        """Without what was a reply, such as "is it the heart?"; and with a remark that turned out to be none."""
        said, over = self.heard.said, self.turn.state.outcome is not None
        asks = said.asks
        if self.judged:
            asks = tuple(each for each in asks if each not in self.judged.clauses and each.is_pressing)
        if not over or any(each.aim not in SOCIAL for each in asks):
            return asks
        if self.turn.pointed_at and said.clauses:
            return (replace(said.clauses[-1], aim="structure"),)
        if self.judged:
            return asks
        # A thought that ends in a question mark, or that follows a complaint, wants more than "all right".
        told = [each for each in said.clauses if each.aim == "statement" and len(each.words.split()) > LONGEST_DOUBT]
        if pressed := [each for each in told if "?" in each.words or any(ask.aim == "complaint" for ask in asks)]:
            return (replace(pressed[-1], closed_question=True, by_its_mark=True),)
        return asks or said.lead[-1:]

    @property
    def wrong(self) -> bool:
        return self.state.misses > self.turn.state.misses or bool(self.judged and self.judged.right is False)

    @property
    def right(self) -> bool:
        found = bool(self.gate and self.gate.found) or bool(self.assessed and self.assessed.named)
        return not self.wrong and (found or self.ended == "solved" or bool(self.judged and self.judged.right))


@message
class ShelfTask:
    """For the agents that may show another case beside this one."""

    marked: Marked
    shelf: CaseShelf


@message
class ReasoningTask:
    marked: Marked
    start_reasoning: Callable[[], object]  # starts the model in the background, for the debrief


@message
class Traced:
    rows: tuple[ObservationRow, ...]
    probabilities: dict[str, float]
    weak: tuple[str, ...]  # practised in this turn, and low enough for a note
    lost: bool  # low enough for a walk through


@message
class Hint:
    remark: Remark
    used: str = ""  # its name in `state.said`; empty where there was no hint left to give


@message
class Question:
    remark: Remark
    difficulty: Literal["easy", "medium", "hard"]
    intent: str
    pending: PendingQuestion | None = None

    @property
    def name(self) -> str:
        """In `state.said`."""
        return (self.pending and self.pending.ask) or self.remark.phrase


@message
class Discussed:
    remarks: Remarks = ()  # a language model may put these in its own words
    done: Remarks = ()  # and not these: an offer, something put on the page, or a fact that it isn't told
    references: tuple[Reference, ...] = ()
    look_up: tuple[str, ...] = ()  # findings, for the knowledge agent
    beside: str | None = None  # a case to show beside this one
    shows: tuple[Box, ...] = ()  # where to look on the film

    @property
    def words(self) -> str:
        """What it is about, before it is put into sentences."""
        return " ".join(str(value) for remark in (*self.remarks, *self.done) for value in remark.values.values())

    def __bool__(self) -> bool:
        return bool(self.remarks or self.done)

    def __add__(self, other: "Discussed | None") -> "Discussed":
        if other is None:
            return self
        return Discussed(
            self.remarks + tuple(each for each in other.remarks if each not in self.remarks),
            self.done + tuple(each for each in other.done if each not in self.done),
            tuple(dict.fromkeys(self.references + other.references)),
            self.look_up + other.look_up,
            other.beside or self.beside,
            self.shows or other.shows,
        )


@message
class SimilarCases:
    case_ids: tuple[str, ...]
    remarks: Remarks


@message
class Walkthrough:
    steps: tuple[str, ...]
    remarks: Remarks


@message
class LookUp:
    marked: Marked
    topics: tuple[str, ...]  # findings and skills
    asked: tuple[str, ...]
    pubmed: PubMed
    language: Language | None


@message
class Sources:
    references: tuple[Reference, ...]


@message
class Brief:
    """What the faculty responder is given."""

    marked: Marked
    traced: Traced
    hint: Hint | None = None
    question: Question | None = None
    discussed: Discussed | None = None
    similar: SimilarCases | None = None
    walkthrough: Walkthrough | None = None


@message
class WritingTask:
    brief: Brief
    language: Language
    tell: Callable[[str], None]  # shows the learner the reply so far


@message
class TurnResult:
    state: AttemptState
    reply: Reply
    evidence: tuple[ObservationRow, ...]
    agents: tuple[str, ...]  # those that took part, in the order in which they were called
