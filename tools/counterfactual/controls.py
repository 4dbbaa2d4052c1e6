"""Checks on a chosen edit that had no part in choosing it: a judge, a sham edit, and drift in other findings."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from tools.counterfactual import metrics
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.metrics import Shift
from tools.counterfactual.search import lung_editor
from tools.errors import ModelError
from tools.film.filters import depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Mask, resize
from tools.findings.vocabulary import name_of, same_family
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, feathered
from tools.reporting.wording import names

NOTABLE_DRIFT = 0.25  # on the scaled score
REAL_MOVE = 0.15  # of a scaled score: less may cross the line by chance
AURAS_CLASSIFIER = "densenet"


@dataclass(frozen=True)
class ControlResults:
    finding: str
    judge: Shift | None  # None where the judge doesn't assess the finding
    sham: Shift
    drift: dict[str, float]
    densenet: Shift | None = None  # by TorchXRayVision's network, as AURA measures an edit

    @property
    def judge_agrees(self) -> bool:
        return bool(self.judge and self.judge.flipped and self.judge.cpg >= REAL_MOVE)

    @property
    def sham_flips(self) -> bool:
        return self.sham.flipped and self.sham.cpg >= REAL_MOVE

    @property
    def verdict(self) -> str:
        """In brief, with no score. An added finding is there by construction, so nothing is said of one."""
        if self.sham.action == "add" or not self.sham.could_flip:
            return ""
        if self.sham_flips:
            return "A sham edit elsewhere moves the classifier too, so that proves little."
        if self.judge_agrees:
            return "An independent judge agrees."
        return "An independent judge isn't convinced." if self.judge and self.judge.could_flip else ""

    @property
    def words(self) -> list[str]:
        said = [self._judge_words()]
        if self.sham_flips:
            said.append("A sham edit elsewhere also flips the classifier, so its flip proves little.")
        else:
            said.append(f"A sham edit elsewhere leaves the classifier's score at {self.sham.after:.2f}.")
        for way, sign in (("fell", -1), ("rose", 1)):
            moved = [
                f
                for f, change in self.drift.items()
                if sign * change >= NOTABLE_DRIFT and not same_family(f, self.finding)
            ]
            if moved:
                said.append(f"The {'scores' if len(moved) > 1 else 'score'} for {names(moved)} also {way}.")
        if self.densenet:
            flip = "flips" if self.densenet.flipped else "doesn't flip"
            gain = abs(self.densenet.after - self.densenet.before)
            said.append(
                f"By TorchXRayVision's DenseNet, as in AURA, CPG is {gain:.2f} and the label {flip}. "
                "That measures the edit, and says nothing of the patient."
            )
        return said

    def _judge_words(self) -> str:
        if self.judge is None:
            return f"The independent judge can't assess {name_of(self.finding)}, so this edit has no second opinion."
        scores = f"{self.judge.before:.2f} to {self.judge.after:.2f}"
        if self.judge.action == "add":
            return f"The independent judge's score goes from {scores}. The finding is there whatever it says."
        if not self.judge.could_flip:
            return (
                "The independent judge read the original differently, so it can't confirm the edit (its "
                f"score: {scores})."
            )
        if self.judge_agrees:
            return f"The independent judge agrees (its score: {scores})."
        return f"The independent judge is not convinced (its score: {scores})."


def sham_mask(mask: Mask, anatomy: Anatomy) -> Mask:
    """Picks as many pixels of the chest as `mask` has, clear of it, around the point of lung furthest from it."""
    distance = -depth_px(mask)
    row, column = np.unravel_index(np.argmax(distance + 1e4 * anatomy.lungs), mask.shape)
    rows, columns = np.indices(mask.shape)
    order = np.hypot(rows - row, columns - column) + 1e4 * (distance < 4) + 2e3 * ~anatomy.frame.mask(mask.shape)
    return order <= np.partition(order.ravel(), int(mask.sum()) - 1)[int(mask.sum()) - 1]


def sham_edit(winner: Candidate) -> Edit:
    """Runs the winning editor, with the winning settings, where the finding isn't."""
    study = winner.search.study
    if winner.request.action == "add":
        return _misplaced(winner)
    edited = resize(winner.edit.mask, study.film.working.shape) > 0.5
    request = replace(winner.request, mask=sham_mask(edited, study.bundled_anatomy()))
    if winner.abilities.anywhere:
        return study.edit(winner.editor, request)
    # A lung editor fades out beyond its mask, and must not reach the outline that the winner moved.
    sham = study.edit(lung_editor(study), replace(request, finding=None))
    return Edit.blended(
        study.film, sham.film.pixels, feathered(~edited, 4) * resize(sham.mask, edited.shape), sham.backend
    )


def _misplaced(winner: Candidate) -> Edit:
    """Lays the added shadow over the abdomen, since anywhere in the lungs it would still be the finding."""
    film, anatomy = winner.search.study.film, winner.search.study.bundled_anatomy()
    change, shadow = winner.edit.film.pixels - film.pixels, Box.around(winner.edit.mask) or WHOLE_FILM
    across, down = anatomy.midline - shadow.centre[0], 1 - shadow.y1
    moved = np.roll(change, (int(down * film.height), int(across * film.width)), (0, 1))
    outside_lungs = smoothstep(-resize(depth_px(anatomy.lungs), film.shape) / 8)
    return Edit.of_change(film, moved * outside_lungs, winner.edit.backend)


def _by_densenet(winner: Candidate) -> Shift | None:
    """None until it has been downloaded."""
    search = winner.search
    if any(backend.id == AURAS_CLASSIFIER for backend in search.study.models.available("classify")):
        with suppress(ModelError):
            before, after = (study.classify(AURAS_CLASSIFIER) for study in (search.study, winner.study))
            if search.finding in before.findings:
                return Shift.between(search.action, search.finding, before, after)
    return None


def review(winner: Candidate) -> ControlResults | None:
    """None for what no classifier scores."""
    search = winner.search
    if winner.shift is None:
        return None
    study, action, finding = search.study, search.action, search.finding
    sham, reading = study.edited(sham_edit(winner).film), study.classify(search.classifier)
    first_opinion, judge = study.judge(), None
    if finding in first_opinion.findings:
        judge = Shift.between(action, finding, first_opinion, winner.study.judge(study.backend_ids["judge"]))
    return ControlResults(
        finding,
        judge,
        Shift.between(action, finding, reading, sham.classify(search.classifier)),
        metrics.drift(finding, reading, winner.study.classify(search.classifier)),
        _by_densenet(winner),
    )
