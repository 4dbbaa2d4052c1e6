"""The heart's size, from the classifier's call, the ratio and the projection together, so that none contradicts."""

from dataclasses import dataclass

from tools.findings.observation import Observation, State
from tools.models.anatomy import CTR_LIMIT
from tools.vision.quality import Quality
from tools.vision.reading import FilmReading
from tools.vision.study import Study

# A rule of thumb: an AP film or a shallow breath seldom takes a normal heart to this ratio.
BEYOND_MAGNIFICATION = 0.60


@dataclass(frozen=True)
class HeartSize:
    call: Observation
    ratio: float | None  # to two places, as it is shown
    quality: Quality

    @classmethod
    def of(cls, study: Study, reading: FilmReading) -> "HeartSize":
        ctr = study.anatomy().ctr
        return cls(reading.of("cardiomegaly"), round(ctr.ratio, 2) if ctr else None, reading.quality)

    @property
    def over_limit(self) -> bool:
        return self.ratio is not None and self.ratio > CTR_LIMIT

    @property
    def magnified(self) -> bool:
        return bool(self.quality.limits(self.call.finding))

    @property
    def beyond_magnification(self) -> bool:
        return (self.ratio or 0) >= BEYOND_MAGNIFICATION

    @property
    def state(self) -> State:
        """The call, unless the ratio says the opposite."""
        if self.ratio is not None and self.call.state == ("absent" if self.over_limit else "present"):
            return "uncertain"
        return self.call.state

    @property
    def words(self) -> str:
        ratio = f" (cardiothoracic ratio {self.ratio:.2f})" if self.ratio else ""
        if self.state == "not assessed":
            return "The heart's size can't be assessed."
        if self.state == "absent":
            return f"The heart is not enlarged{ratio}."
        why = "an AP film" if self.quality.projection == "AP" else "a shallow inspiration"
        if self.magnified and not (self.state == "present" and self.beyond_magnification):
            looks = "enlarged" if self.state == "present" else "borderline"
            return f"The heart looks {looks}{ratio}, but its size is unreliable on {why}."
        if self.state == "uncertain":
            return f"The heart's size is borderline{ratio}."
        return f"The heart is enlarged{ratio}{f', even allowing for {why}' if self.magnified else ''}."
