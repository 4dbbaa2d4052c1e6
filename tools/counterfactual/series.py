"""An edit in grades, from more disease to none, for a slider or a loop."""

from dataclasses import dataclass, replace
from functools import cached_property

from tools.counterfactual.candidate import Candidate
from tools.film.film import Film

SHARES = (0.0, 0.25, 0.5, 0.75, 1.0)  # of the candidate's own strength


@dataclass(frozen=True, eq=False)
class Grade:
    candidate: Candidate
    share: float  # of the edit: 0 is the original film, and 1 the candidate

    @property
    def is_original(self) -> bool:
        return self.share == 0

    @property
    def label(self) -> str:
        if self.is_original:
            return "Original"
        return f"{self.share:.0%} {'removed' if self.candidate.request.action == 'remove' else 'added'}"

    @property
    def notice(self) -> str:
        """What must be burnt into its pixels. Empty for the original film."""
        return "" if self.is_original else self.candidate.notice

    @cached_property
    def film(self) -> Film:
        """The film at this grade, which is made on first use."""
        candidate, study = self.candidate, self.candidate.search.study
        if self.is_original:
            return study.film
        if self.share == 1:
            return candidate.edit.film
        request = replace(candidate.request, strength=self.share * candidate.request.strength)
        return study.edit(candidate.editor, request).film


def graded_series(candidate: Candidate) -> tuple[Grade, ...]:
    """The most disease first."""
    shares = SHARES if candidate.request.action == "remove" else SHARES[::-1]
    return tuple(Grade(candidate, share) for share in shares)
