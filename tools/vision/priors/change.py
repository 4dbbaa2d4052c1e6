"""What has changed between two frontal films. docs/benchmarks/studies.md says how the thresholds were chosen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from scipy.special import logit

from tools.errors import InputError
from tools.film.filters import blur
from tools.film.geometry import SIDES, Mask, resize
from tools.findings.bundled import FINDINGS
from tools.findings.observation import ZONES, Change, Observation
from tools.findings.vocabulary import one_shadow
from tools.pacs.pairing import Pairing
from tools.vision.priors.registration import Registration
from tools.vision.quality import Quality
from tools.vision.reading import FilmReading, read_study
from tools.vision.study import Study

Technique = Literal["projection", "position", "inspiration", "exposure"]
Doubt = Literal[
    "patients by header", "patients by anatomy", "dates reversed", "same image", "unexplained change", "alert"
]
Shade = Literal["denser", "clearer"]

SAME_PIXELS_BELOW = 0.06  # the subtraction's peak, in units of the film's contrast
MOVED_FROM = 1.0  # in log-odds: a smaller move of a score is within what position and exposure cause
STEADY_BELOW = 0.7
DENSER_FROM = 0.08  # the subtraction's mean where a shadow lies
GROWN_FROM = 0.25  # the same, for better or worse. Under it, those were right on only half of real pairs
ZONE_CHANGED_FROM = 0.2  # the subtraction's mean across a whole zone
RATIO_MOVED_FROM = 0.04  # of the cardiothoracic ratio
# Of `Registration.likeness`. One in 50 of one patient's training pairs falls below; bedside films are far less alike.
OTHER_PATIENT_BELOW, OTHER_BEDSIDE_PATIENT_BELOW = 0.17, 0.055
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
    unexplained: dict[str, Shade]  # zones that the subtraction shows changed, on a side where no finding has
    interval_days: float | None
    prior: FilmReading
    current: FilmReading
    ratios: tuple[float, float] | None  # cardiothoracic, then and now
    registration: Registration

    @property
    def notable(self) -> dict[str, FindingChange]:
        """What either film's report would name, each shadow once."""
        names: list[str] = []
        for called in (*self.current.called, *self.prior.called):
            if called.finding in self.changes and not any(one_shadow(called.finding, name) for name in names):
                names.append(called.finding)
        return {name: self.changes[name] for name in names}

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": {finding: change.as_json() for finding, change in self.changes.items()},
            "differences": list(self.differences),
            "warnings": list(self.warnings),
            "unexplained": self.unexplained,
            "interval_days": None if self.interval_days is None else round(self.interval_days, 2),
        }


def compare_with_prior(current: Study) -> FilmComparison:
    prior, pairing = current.earlier, current.pairing
    for which, study in (("prior", prior), ("current film", current)):
        if not study.readable:
            raise InputError(f"The {which} can't be compared. {study.check().message}")
    registration = current.registration()
    before, after = read_study(prior), read_study(current)
    differences = _differences(before.quality, after.quality, registration)
    first, second = prior.anatomy().ctr, current.anatomy().ctr
    ratios = (first.ratio, second.ratio) if first and second else None
    organs = _organs(prior, current, registration)
    alerted = bool(before.alerts or after.alerts)  # the scores can't follow gross disease, or a mirrored film
    same_image = np.array_equal(prior.film.pixels, current.film.pixels)
    standing = before.quality.projection == after.quality.projection == "PA"
    warnings = _warnings(pairing, registration, standing) + (("alert",) if alerted else ())
    changes = {}
    for now in after.observations:
        then = before.of(now.finding)
        if "not assessed" in (then.state, now.state):
            continue
        change = _change(then, now, organs, registration)
        if FINDINGS[now.finding].of_heart and change != "unchanged":
            change = _heart_change(then, now, ratios, differences)
        only_renamed = before.answering(now.finding).asserted and after.answering(now.finding).asserted
        if (
            pairing.same_patient is False
            or ("dates reversed" in warnings and change != "unchanged")
            or (alerted and not same_image)
            or (only_renamed and change in ("new", "resolved"))
        ):
            change = "unsure"
        changes[now.finding] = FindingChange(change, then, replace(now, change=change))
    unexplained = {} if warnings else _unexplained(zone_whitening(current), changes.values())
    if unexplained:
        warnings = ("unexplained change",)
    days = pairing.interval_days
    return FilmComparison(changes, differences, warnings, unexplained, days, before, after, ratios, registration)


def zone_whitening(current: Study) -> dict[str, float]:
    """The subtraction's mean in each zone that both films show. Either film's outline may stop at a shadow."""
    registration, whitening = current.registration(), {}
    then, now = current.earlier.bundled_anatomy().regions, current.bundled_anatomy().regions
    shape = registration.chest.shape
    for zone in (f"{side} {level} zone" for side in SIDES for level in ZONES):
        if zone in then and zone in now:
            whole = (registration.carried(then[zone], shape) > 0.5) | (resize(now[zone], shape) > 0.5)
            seen = whole & registration.shared
            if seen.sum() > whole.sum() / 2:
                whitening[zone] = float(registration.difference[seen].mean())
    return whitening


def _unexplained(whitening: dict[str, float], changes: Iterable[FindingChange]) -> dict[str, Shade]:
    """So that a shadow which the classifier misses on both films isn't passed off as no change."""
    changed = [each for found in changes if found.change != "unchanged" for each in (found.prior, found.current)]
    sides = {found.side for found in changed if found.asserted and not FINDINGS[found.finding].of_heart}
    return {
        zone: "denser" if mean > 0 else "clearer"
        for zone, mean in whitening.items()
        if abs(mean) >= ZONE_CHANGED_FROM and not sides & {zone.split()[0], "bilateral", None}
    }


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
    # Above zero where the pixels have gone the way that the finding takes them.
    growth = float(difference.mean()) * (-1 if FINDINGS[now.finding].lucent else 1)
    growth = 0.0 if abs(growth) < DENSER_FROM else growth
    if then.asserted and now.asserted:
        return _change_in_degree(then, now, move, growth)
    if abs(move) < MOVED_FROM or move * growth < 0:
        return "unsure"
    return "new" if now.asserted else "resolved"


def _change_in_degree(then: Observation, now: Observation, move: float, growth: float) -> Change:
    if {then.side, now.side} == {"right", "left"}:
        return "unsure"
    steady = abs(move) < STEADY_BELOW
    if steady and not growth:
        return "unchanged"
    # A score says that a finding is there, not how much of it, so the pixels decide, and the score can only object.
    if abs(growth) < GROWN_FROM or (move * growth < 0 and not steady):
        return "unsure"
    return "worse" if growth > 0 else "better"


def _heart_change(
    then: Observation, now: Observation, ratios: tuple[float, float] | None, differences: tuple[Technique, ...]
) -> Change:
    """The heart's width is measured, and projection and inspiration alter it as much as disease does."""
    if ratios is None or "projection" in differences:
        return "unsure"
    ratio_move = ratios[1] - ratios[0]
    if abs(ratio_move) < RATIO_MOVED_FROM:
        return "unchanged"
    move = log_odds(now) - log_odds(then)
    if "inspiration" in differences or abs(move) < MOVED_FROM or move * ratio_move < 0:
        return "unsure"
    if then.asserted and now.asserted:
        return "worse" if move > 0 else "better"
    return "new" if now.asserted else "resolved"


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


def _warnings(pairing: Pairing, registration: Registration, standing: bool) -> tuple[Doubt, ...]:
    found: list[Doubt] = []
    if pairing.same_patient is False:
        found.append("patients by header")
    if registration.likeness < (OTHER_PATIENT_BELOW if standing else OTHER_BEDSIDE_PATIENT_BELOW):
        found.append("patients by anatomy")
    if (pairing.interval_days or 0) < 0:
        found.append("dates reversed")
    if np.array_equal(registration.prior.pixels, registration.current.pixels):
        found.append("same image")
    return tuple(found)
