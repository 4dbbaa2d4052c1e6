"""The numbers that turn the bundled networks' outputs into scores, calls and boxes, fitted on validation films."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError
from scipy.special import expit

from assets import asset_path
from tools.errors import ModelError
from tools.models.results import FindingScore

GOOD_AUROC = 0.75  # a finding that measures under this is marked as weak


class FindingRule(BaseModel):
    weights: dict[str, float]  # of named signals, in a logistic model
    bias: float
    uncertain_from: float
    present_from: float
    standing: Literal["good", "weak", "not assessed"]
    validation_auroc: float
    validation_positives: int
    prevalence: float | None = None  # that the score assumes, as a probability
    ap_shift: float = 0  # added to the logit on an AP film, which the networks take for a sign of disease
    miss_rate: float | None = None  # on the validation films of both hospitals

    def logit(self, signals: Mapping[str, float], ap: bool = False) -> float:
        weighed = sum(weight * signals[name] for name, weight in self.weights.items())
        return self.bias + weighed + (self.ap_shift if ap else 0)


class BoxRule(BaseModel):
    level: float  # a box encloses what reaches this share of its peak
    typical_size: tuple[float, float]  # of the lungs' frame
    pull: float  # how far a box's size is drawn towards the typical one


class Calibration(BaseModel):
    findings: dict[str, FindingRule]
    boxes: dict[str, BoxRule] = {}
    devices: dict[str, FindingRule] = {}

    @staticmethod
    def path(name: str) -> Path:
        return asset_path("weights", f"{name}.json")

    @classmethod
    def load(cls, name: str) -> "Calibration":
        try:
            return cls.model_validate_json(cls.path(name).read_bytes())
        except (OSError, ValidationError) as error:
            raise ModelError(f"The bundled {name}'s calibration is missing or damaged. Reinstall Hilum.") from error

    def scores(self, signals: Mapping[str, float], ap: bool = False) -> dict[str, FindingScore]:
        return _scores(self.findings, signals, ap)

    def device_scores(self, signals: Mapping[str, float]) -> dict[str, FindingScore]:
        return _scores(self.devices, signals, ap=False)


def _scores(rules: Mapping[str, FindingRule], signals: Mapping[str, float], ap: bool) -> dict[str, FindingScore]:
    return {
        name: FindingScore(
            float(expit(rule.logit(signals, ap))),
            rule.uncertain_from,
            rule.present_from,
            weak=rule.standing == "weak",
            miss_rate=rule.miss_rate,
        )
        for name, rule in rules.items()
        if rule.standing != "not assessed"
    }
