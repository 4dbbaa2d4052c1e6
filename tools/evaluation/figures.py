"""AUROC, sensitivity and specificity, with intervals by patient."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.evaluation.labelled import LabelledFilm
from tools.evaluation.public import public_list
from tools.evaluation.scoring import Scores

Array = NDArray[Any]
RESAMPLES = 1000
RADIOLOGISTS = "radiologists"


@dataclass(frozen=True)
class Share:
    value: float | None  # None where there is nothing to count
    interval: tuple[float, float] | None = None  # 95%

    def __str__(self) -> str:
        if self.value is None:
            return "-"
        return f"{self.value:.2f}" + (" ({:.2f} to {:.2f})".format(*self.interval) if self.interval else "")


@dataclass(frozen=True)
class Figures:
    backend: str
    finding: str
    positives: int  # films
    negatives: int
    auroc: Share
    sensitivity: Share  # of a call of present. An uncertain call is a miss
    specificity: Share

    def as_json(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("backend", "finding", "positives", "negatives")}
        for name in ("auroc", "sensitivity", "specificity"):
            share = getattr(self, name)
            fields[name] = None if share.value is None else round(share.value, 4)
            fields[f"{name}_interval"] = share.interval and [round(end, 4) for end in share.interval]
        return fields


@dataclass(frozen=True, eq=False)
class Outcomes:
    """One finding, film by film. Each measure takes the films' weights, with a row for each sample of patients."""

    truth: Array
    scores: Array
    called: Array

    @classmethod
    def of(cls, finding: str, films: Sequence[LabelledFilm], readings: Sequence[Scores]) -> "Outcomes":
        """A finding that wasn't assessed wasn't called."""
        scores = [reading.get(finding) for reading in readings]
        return cls(
            np.array([finding in film.findings for film in films], bool),
            np.array([score.score if score else 0 for score in scores], float),
            np.array([score is not None and score.call == "present" for score in scores], bool),
        )

    def sensitivity(self, weights: Array) -> Array:
        return _ratio(weights @ (self.called & self.truth), weights @ self.truth)

    def specificity(self, weights: Array) -> Array:
        return _ratio(weights @ (~self.called & ~self.truth), weights @ ~self.truth)

    def balanced_accuracy(self, weights: Array) -> Array:
        return (self.sensitivity(weights) + self.specificity(weights)) / 2

    def auroc(self, weights: Array) -> Array:
        """The share of pairs of an ill and a well film that are in the right order. A tie counts a half."""
        order = np.argsort(self.scores[~self.truth])
        well, ill = self.scores[~self.truth][order], self.scores[self.truth]
        below = np.pad(weights[:, ~self.truth][:, order].cumsum(1), ((0, 0), (1, 0)))
        beaten = (below[:, np.searchsorted(well, ill, "left")] + below[:, np.searchsorted(well, ill, "right")]) / 2
        return _ratio((weights[:, self.truth] * beaten).sum(1), (weights @ self.truth) * below[:, -1])

    def overall(self, measure: Callable[["Outcomes", Array], Array]) -> float:
        return float(measure(self, np.ones((1, len(self.truth))))[0])


def resampled(patients: Sequence[str]) -> Array:
    """Each film's weight: 1 in the first row, and then in samples of the patients, as one's films are alike."""
    names, owners = np.unique(patients, return_inverse=True)
    draws = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), RESAMPLES)
    return np.vstack([np.ones(len(owners), np.float32), draws.astype(np.float32)[:, owners]])


def figures_of(backend: str, films: Sequence[LabelledFilm], readings: Sequence[Scores]) -> list[Figures]:
    weights, figures = resampled([film.patient for film in films]), []
    for finding in sorted({finding for reading in readings for finding in reading}):
        seen = Outcomes.of(finding, films, readings)
        shares = (_share(measure(weights)) for measure in (seen.auroc, seen.sensitivity, seen.specificity))
        figures.append(Figures(backend, finding, int(seen.truth.sum()), int((~seen.truth).sum()), *shares))
    return figures


def radiologists_figures(films: Sequence[LabelledFilm], findings: Sequence[str]) -> list[Figures]:
    """Each of the five against the other four, on the public `test` films. Where those four are split, none counts."""
    answers = [(film, public_list()[film.name].readers) for film in films]
    rows = [(film.patient, own, every) for film, every in answers for own in every]
    weights, figures = resampled([patient for patient, _, _ in rows]), []
    for finding in findings:
        called = np.array([finding in own for _, own, _ in rows])
        others = np.array([sum(finding in answer for answer in every) for _, _, every in rows]) - called
        seen, counted = Outcomes(others > 2, called, called), weights * (others != 2)
        positives = sum(finding in film.findings for film in films)
        shares = Share(None), _share(seen.sensitivity(counted)), _share(seen.specificity(counted))
        figures.append(Figures(RADIOLOGISTS, finding, positives, len(films) - positives, *shares))
    return figures


def _share(values: Array) -> Share:
    if np.isnan(values[0]):
        return Share(None)
    low, high = np.nanpercentile(values, (2.5, 97.5)).tolist()
    return Share(float(values[0]), (low, high) if low < high else None)  # resampling can't doubt a perfect score


def _ratio(part: Array, whole: Array) -> Array:
    return np.divide(part, whole, out=np.full(len(part), np.nan), where=whole > 0)
