"""The models' Observations of one film, sorted as a reader would give them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tools.film.geometry import SIDES
from tools.findings.alerts import Alert
from tools.findings.devices import Device
from tools.findings.observation import ZONES, Observation
from tools.findings.vocabulary import one_shadow, same_family
from tools.models.results import Classification
from tools.vision.observations import observe, size_of
from tools.vision.quality import Quality
from tools.vision.study import Study


@dataclass(frozen=True, eq=False)
class FilmReading:
    observations: tuple[Observation, ...]  # one for each finding: what is present first, and the most urgent of that
    sides: Mapping[str, tuple[Observation, ...]]  # a placed finding, side by side
    scores: Classification
    quality: Quality
    alerts: tuple[Alert, ...] = ()
    devices: tuple[Device, ...] = ()  # one for each kind that is read

    @property
    def gross(self) -> tuple[Alert, ...]:
        return tuple(alert for alert in self.alerts if alert.gross)

    @property
    def sides_known(self) -> bool:
        return self.gross == self.alerts

    def is_obscured(self, finding: str) -> bool:
        """It would have been denied, but for an alert."""
        return finding in self.scores.findings and self.of(finding).state == "not assessed"

    def of(self, finding: str) -> Observation:
        return next((o for o in self.observations if o.finding == finding), Observation(finding, "not assessed"))

    def answering(self, finding: str) -> Observation:
        """What answers a question about a finding: its shadow under another name, where that is called more surely."""
        own = self.of(finding)
        surest = next((o for o in self.observations if o.asserted and one_shadow(o.finding, finding)), own)
        return own if own.state == surest.state else surest

    def is_weak(self, finding: str) -> bool:
        return finding in self.scores.findings and self.scores.findings[finding].weak

    @cached_property
    def called(self) -> tuple[Observation, ...]:
        """What is worth saying unasked, each shadow once. A doubt that the classifier is weak at is not."""
        kept: list[Observation] = []
        for observation in self.observations:
            noise = observation.state == "uncertain" and self.is_weak(observation.finding)
            if observation.asserted and not noise and not any(_repeats(observation, other) for other in kept):
                kept.append(observation)
        return tuple(kept)

    @property
    def present(self) -> tuple[Observation, ...]:
        return in_state(self.called, "present")

    @property
    def possible(self) -> tuple[Observation, ...]:
        return in_state(self.called, "uncertain")

    @property
    def not_assessed(self) -> tuple[Observation, ...]:
        """What no model reads."""
        return tuple(o for o in in_state(self.observations, "not assessed") if not self.is_obscured(o.finding))


def in_state(observations: Iterable[Observation], state: str) -> tuple[Observation, ...]:
    return tuple(observation for observation in observations if observation.state == state)


def read_study(study: Study) -> FilmReading:
    observations = observe(study)
    sides = {observation.finding: _by_side(study, observation) for observation in observations if observation.side}
    return FilmReading(observations, sides, study.classify(), study.quality(), study.alerts(), study.devices())


def _repeats(observation: Observation, earlier: Observation) -> bool:
    """A nodule that lies inside a mass is that mass."""
    if one_shadow(observation.finding, earlier.finding):
        return True
    inside = all(any(box.contains(own.centre) for box in earlier.boxes) for own in observation.boxes)
    return same_family(observation.finding, earlier.finding) and inside


def _by_side(study: Study, whole: Observation) -> tuple[Observation, ...]:
    if whole.side != "bilateral":
        return (whole,)
    anatomy = study.anatomy()
    halves = [half for box in whole.boxes for half in anatomy.split_by_side(box)]
    sides = []
    for side in SIDES:
        if boxes := tuple(box for box in halves if anatomy.side_of(box) == side):
            zones = tuple(zone for zone in ZONES if any(zone in anatomy.zones_of(box) for box in boxes))
            sides.append(replace(whole, side=side, zones=zones, size=size_of(boxes, anatomy), boxes=boxes))
    return tuple(sides)
