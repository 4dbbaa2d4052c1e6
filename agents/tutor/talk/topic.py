"""One thing that the learner has asked, with what it may refer back to."""

from dataclasses import dataclass
from functools import cached_property

from agents.tutor.messages import CaseShelf, Marked
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.teaching.parsing.answer import findings_in
from tools.teaching.parsing.clauses import Clause


@dataclass(frozen=True)
class Talk:
    marked: Marked
    clause: Clause
    shelf: CaseShelf

    @property
    def case(self) -> Case:
        return self.marked.turn.case

    @property
    def words(self) -> str:
        return self.clause.words

    @cached_property
    def named(self) -> list[str]:
        """The findings in this clause."""
        return findings_in(self.words)

    @cached_property
    def last_named(self) -> list[str]:
        """Those in this clause, or else the latest that the learner has spoken of."""
        turn = self.marked.turn
        texts = (self.words, turn.submission.text, *(sent.text for sent in reversed(turn.sent)))
        return next(filter(None, map(findings_in, texts)), [])

    @property
    def missed_boxes(self) -> list[Box]:
        """The learner's boxes that were on no finding that they had to find, the latest last."""
        state = self.marked.state
        return [Box(*corners) for corners in (*state.aside_boxes, *state.wrong_boxes)]
