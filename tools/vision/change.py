"""What has changed between two frontal films. docs/benchmarks/studies.md says how the thresholds were chosen."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from scipy.special import logit

from tools.errors import InputError
from tools.film.filters import blur
from tools.film.geometry import Mask, resize
from tools.findings.observation import Change, Observation
from tools.findings.vocabulary import FINDINGS
from tools.pacs.header import Pairing
from tools.vision.observations import observe
from tools.vision.quality import Quality
from tools.vision.registration import Registration
from tools.vision.study import Study

Technique = Literal["projection", "position", "inspiration", "exposure"]
Doubt = Literal["patients by header", "patients by anatomy", "dates reversed", "same image"]

SAME_PIXELS_BELOW = 0.06  # the subtraction's peak, in units of the film's contrast
MOVED_FROM = 1.0  # in log-odds: a smaller move of a score is within what position and exposure cause
STEADY_BELOW = 0.7
DENSER_FROM = 0.08  # the subtraction's mean where a shadow lies
RATIO_MOVED_FROM = 0.04  # of the cardiothoracic ratio
OTHER_PATIENT_BELOW = 0.1  # `Registration.likeness`: 5% of one patient's pairs of training films fall below it
TURNED_FROM_DEGREES, SHIFTED_FROM, SCALED_FROM = 2, 0.02, 0.05
DEEPER_FROM = 0.08  # of `Quality.lung_height`
GREYER_FROM = 0.04  # of the grey scale, on average across the chest


@dataclass(frozen=True)
class FindingChange:
    change: Change
    prior: Observation  # its boxes are on the prior
    current: Observation

    def as_json(self) -> dict[str, Any]:
        latest = self.current if self.current.asserted else self.prior
        return {"change": self.change, "prior": self.prior.state, "current": self.current.state, "side": latest.side}


@dataclass(frozen=True, eq=False)
class FilmComparison:
    changes: dict[str, FindingChange]  # of the findings that were assessed, in the current film's order
    differences: tuple[Technique, ...]  # in how the films were taken; none of these is disease
    warnings: tuple[Doubt, ...]
    interval_days: float | None
    prior_quality: Quality
    current_quality: Quality
    registration: Registration

    @property
    def notable(self) -> dict[str, FindingChange]:
        """Without the findings that neither film shows."""
        return {name: found for name, found in self.changes.items() if found.prior.asserted or found.current.asserted}

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": {finding: change.as_json() for finding, change in self.changes.items()},
            "differences": list(self.differences),
            "warnings": list(self.warnings),
            "interval_days": None if self.interval_days is None else round(self.interval_days, 2),
        }


def compare_with_prior(current: Study) -> FilmComparison:
    prior, pairing = current.earlier, current.pairing
    for which, study in (("prior", prior), ("current film", current)):
        if not study.readable:
            raise InputError(f"The {which} can't be compared. {study.check().message}")
    registration = current.registration()
    before = {observation.finding: observation for observation in observe(prior)}
    differences = _differences(prior.quality(), current.quality(), registration)
    ratios = [study.anatomy().ctr for study in (prior, current)]
    ratio_move = ratios[1].ratio - ratios[0].ratio if ratios[0] and ratios[1] else None
    organs = _organs(prior, current, registration)
    changes = {}
    for now in observe(current):
        then = before.get(now.finding)
        if then is None or "not assessed" in (then.state, now.state):
            continue
        change = _change(then, now, organs, registration)
        if FINDINGS[now.finding].of_heart and change != "unchanged":
            change = _heart_change(change, ratio_move, differences)
        if pairing.same_patient is False:
            change = "unsure"
        changes[now.finding] = FindingChange(change, then, replace(now, change=change))
    warnings = _warnings(pairing, registration)
    return FilmComparison(
        changes, differences, warnings, pairing.interval_days, prior.quality(), current.quality(), registration
    )


def _organs(prior: Study, current: Study, registration: Registration) -> Mask:
    """The lungs and heart of either film."""
    shape = registration.chest.shape
    then, now = (study.anatomy().lungs | study.anatomy().heart for study in (prior, current))
    return (registration.carried(then, shape) > 0.5) | (resize(now, shape) > 0.5)


def _change(then: Observation, now: Observation, organs: Mask, registration: Registration) -> Change:
    """A score's move counts only if the pixels have changed where the finding is."""
    if not (then.asserted or now.asserted):
        return "unchanged"
    where = _region(then, now, organs, registration)
    if not where.any():  # only one film shows that part
        return "unsure"
    difference = blur(registration.difference, 2)[where]
    if np.abs(difference).max() < SAME_PIXELS_BELOW:
        return "unchanged"
    move = log_odds(now) - log_odds(then)
    if then.asserted and now.asserted:
        return _change_in_degree(then, now, move, float(difference.mean()))
    if abs(move) < MOVED_FROM:
        return "unsure"
    return "new" if now.asserted else "resolved"


def _change_in_degree(then: Observation, now: Observation, move: float, whitening: float) -> Change:
    if {then.side, now.side} == {"right", "left"}:
        return "unsure"
    growth = 0.0 if abs(whitening) < DENSER_FROM else whitening
    if move * growth < 0 and abs(move) >= STEADY_BELOW:
        return "unsure"
    if abs(move) >= MOVED_FROM or move * growth > 0:
        return "worse" if move > 0 else "better"
    return "unchanged" if abs(move) < STEADY_BELOW and not growth else "unsure"


def _heart_change(change: Change, ratio_move: float | None, differences: tuple[Technique, ...]) -> Change:
    """The heart's width is measured, and projection and inspiration alter it as much as disease does."""
    if ratio_move is None or "projection" in differences:
        return "unsure"
    if abs(ratio_move) < RATIO_MOVED_FROM:
        return "unchanged"
    agrees = change in (("new", "worse") if ratio_move > 0 else ("resolved", "better"))
    return change if agrees and "inspiration" not in differences else "unsure"


def _region(then: Observation, now: Observation, organs: Mask, registration: Registration) -> Mask:
    shape = organs.shape
    boxed = np.zeros(shape, bool)
    for box in now.boxes:
        boxed |= box.mask(shape)
    for box in then.boxes:
        boxed |= registration.carried(box.mask(registration.prior.working.shape), shape) > 0.5
    return (boxed & organs if (boxed & organs).any() else organs) & registration.shared


def log_odds(observation: Observation) -> float:
    return float(logit(np.clip(observation.score or 0, 1e-3, 1 - 1e-3)))


def _differences(then: Quality, now: Quality, registration: Registration) -> tuple[Technique, ...]:
    frame, (greys, matches) = registration.frame, registration.tone
    found: list[Technique] = []
    if then.projection and now.projection and then.projection != now.projection:
        found.append("projection")
    shifted = max(abs(value - 0.5) for value in frame.centre) >= SHIFTED_FROM
    if shifted or abs(frame.width - 1) >= SCALED_FROM or abs(registration.turn_degrees) >= TURNED_FROM_DEGREES:
        found.append("position")
    if then.lung_height and now.lung_height and abs(then.lung_height - now.lung_height) >= DEEPER_FROM:
        found.append("inspiration")
    if np.abs(matches - greys).mean() >= GREYER_FROM:
        found.append("exposure")
    return tuple(found)


def _warnings(pairing: Pairing, registration: Registration) -> tuple[Doubt, ...]:
    found: list[Doubt] = []
    if pairing.same_patient is False:
        found.append("patients by header")
    if registration.likeness < OTHER_PATIENT_BELOW:
        found.append("patients by anatomy")
    if (pairing.interval_days or 0) < 0:
        found.append("dates reversed")
    if np.array_equal(registration.prior.pixels, registration.current.pixels):
        found.append("same image")
    return tuple(found)
