"""Checks on a chosen edit that had no part in choosing it: a judge, a sham edit, and drift in other findings."""

from dataclasses import dataclass, replace

import numpy as np

from tools.counterfactual import metrics
from tools.counterfactual.metrics import Shift
from tools.counterfactual.search import ABILITIES, Candidate
from tools.film.filters import depth_px
from tools.film.geometry import Mask, resize
from tools.findings.vocabulary import name_of, same_family
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit
from tools.vision.study import Study
from tools.vision.wording import names

NOTABLE_DRIFT = 0.25  # on the scaled score


@dataclass(frozen=True)
class Verdict:
    finding: str
    judge: Shift | None  # None where the judge doesn't assess the finding
    sham: Shift
    drift: dict[str, float]

    @property
    def words(self) -> list[str]:
        said = [self._judge_words()]
        if self.sham.flipped:
            said.append("A sham edit of the same size elsewhere also flips the classifier, so its flip proves little.")
        else:
            said.append(
                f"A sham edit of the same size elsewhere leaves the classifier's score at {self.sham.after:.2f}."
            )
        for way, sign in (("fell", -1), ("rose", 1)):
            moved = [
                f
                for f, change in self.drift.items()
                if sign * change >= NOTABLE_DRIFT and not same_family(f, self.finding)
            ]
            said += [f"The score{'s' * (len(moved) > 1)} for {names(moved)} also {way}."] if moved else []
        return said

    def _judge_words(self) -> str:
        if self.judge is None:
            return f"The independent judge can't assess {name_of(self.finding)}, so this edit has no second opinion."
        scores = f"{self.judge.before:.2f} to {self.judge.after:.2f}"
        if not self.judge.could_flip:
            return (
                "The independent judge read the original differently, so it can't confirm the edit (its "
                f"score: {scores})."
            )
        if self.judge.flipped:
            return f"The independent judge agrees (its score: {scores})."
        return f"The independent judge is not convinced (its score: {scores}), so treat this image with caution."


def sham_mask(mask: Mask, anatomy: Anatomy) -> Mask:
    """As many pixels of the chest as `mask`, clear of it, around the point of lung that is furthest from it."""
    distance = -depth_px(mask)
    row, column = np.unravel_index(np.argmax(distance + 1e4 * anatomy.lungs), mask.shape)
    rows, columns = np.indices(mask.shape)
    order = np.hypot(rows - row, columns - column) + 1e4 * (distance < 4) + 2e3 * ~anatomy.frame.mask(mask.shape)
    return order <= np.partition(order.ravel(), int(mask.sum()) - 1)[int(mask.sum()) - 1]


def sham_edit(winner: Candidate) -> Edit:
    study = winner.search.study
    mask = sham_mask(resize(winner.edit.mask, study.film.working.shape) > 0.5, study.bundled_anatomy())
    # The warp and the simulator only work in one place, so the filler makes their sham.
    editor = "lung-fill" if winner.editor in ABILITIES else winner.editor
    return study.edit(editor, replace(winner.request, mask=mask))


def review(winner: Candidate) -> Verdict:
    study, action, finding = winner.search.study, winner.search.action, winner.search.finding
    sham = Study(sham_edit(winner).film, study.models)

    assessed = finding in study.judge().findings
    return Verdict(
        finding,
        Shift.between(action, finding, study.judge(), winner.study.judge()) if assessed else None,
        Shift.between(action, finding, study.classify(), sham.classify()),
        metrics.drift(finding, study.classify(), winner.study.classify()),
    )
