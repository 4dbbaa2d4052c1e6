"""One thing that the learner has asked, with what it may refer back to."""

from dataclasses import dataclass
from functools import cached_property

from agents.tutor.messages import CaseShelf, Marked
from tools.cases.case import Case
from tools.film.geometry import Box
from tools.teaching.parsing.answer import findings_in
from tools.teaching.parsing.clauses import Clause
from tools.text.sentences import sentences
from tools.text.spelling import any_of

_POINTS_BACK = any_of(r"it|that|those|they|them")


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

    @property
    def with_preamble(self) -> str:
        """With the remark that leads up to it, where its "that" or "it" points back."""
        before = self.marked.turn.submission.text[: self.clause.span[0]]
        if self.marked.judged or not _POINTS_BACK.search(self.words):
            return self.words
        return " ".join([*sentences(before.lower())[-1:], self.words])

    @cached_property
    def last_named(self) -> list[str]:
        """Those in this clause, or else the latest that the learner has spoken of."""
        turn = self.marked.turn
        texts = (self.words, turn.submission.text, *(sent.text for sent in reversed(turn.sent)))
        return next(filter(None, map(findings_in, texts)), [])

    @property
    def drew_afresh(self) -> bool:
        turn = self.marked.turn
        return any(all(corners not in sent.boxes for sent in turn.sent) for corners in turn.submission.boxes)

    @property
    def missed_boxes(self) -> list[Box]:
        """The learner's boxes that were on no finding that they had to find, the latest last."""
        state = self.marked.state
        turn = self.marked.turn
        before = [corners for sent in turn.sent for corners in sent.boxes]
        missed = [
            corners
            for corners in before + turn.submission.boxes
            if corners in (*state.aside_boxes, *state.wrong_boxes)
        ]
        missed += [corners for corners in turn.submission.boxes if turn.state.outcome and corners not in before]
        return list(dict.fromkeys(Box(*corners) for corners in missed))
