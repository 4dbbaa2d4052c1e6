"""Chooses every finding's threshold together: the most disease caught, at two hospitals, for stated false alarms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.special import expit

from scripts.training.data import MAIN_FINDINGS, NihFilm
from scripts.training.sets import OPENI_GROUPS, Listed

NORMALS_PRESENT, NORMALS_UNCERTAIN = 0.1, 0.2  # the share of Open-i's normal films that may get any such call
NIH_FALSE_CALLS = 0.095  # of the seven findings that the radiologists didn't see; the films are mostly of the ill
USUAL_FALSE_CALLS = 0.16  # the most for any one finding, at either hospital
OWN_FALSE_CALLS = {"edema": 0.09, "pneumonia": 0.11, "fibrosis": 0.03, "pleural_thickening": 0.03}  # the weakest
OWN_FALSE_CALLS["pneumothorax"] = 0.065  # each of its false calls is an alarm
MISS_COSTS = {"pneumothorax": 3.0, "mass": 2.0}  # against 1 for the others
SOFTNESS = 0.25  # in logits. A film near a threshold counts in part, so that no threshold hangs on one film


@dataclass(frozen=True)
class Validation:
    logits: dict[str, np.ndarray]  # calibrated, with an entry for each film
    listed: Sequence[Listed]
    nih: Sequence[NihFilm | None]

    def coded(self, *columns: str) -> np.ndarray:
        return np.array([film.source == "openi" and film.coded(*columns) for film in self.listed])

    def read_as(self, finding: str, present: bool) -> np.ndarray:
        """By the radiologists."""
        labels = (film.radiologists if film else None for film in self.nih)
        return np.array([seen is not None and (finding in seen) == present for seen in labels])


def operating_points(films: Validation) -> dict[str, tuple[float, float]]:
    """For each finding, the logits from which it is uncertain and present."""
    findings, logits = list(films.logits), np.array(list(films.logits.values()))
    normal = films.coded("normal")
    groups = [(films.coded(*columns), list(map(findings.index, names))) for columns, names in OPENI_GROUPS.values()]
    main = list(map(findings.index, MAIN_FINDINGS))
    seen, unseen = (np.array([films.read_as(f, present) for f in MAIN_FINDINGS]) for present in (True, False))
    costs = np.array([MISS_COSTS.get(finding, 1.0) for finding in MAIN_FINDINGS])

    def calls(limits: np.ndarray) -> np.ndarray:
        return expit((logits - limits[:, None]) / SOFTNESS)

    def missed(limits: np.ndarray) -> float:
        called = calls(limits)
        at_openi = np.array([called[members][:, coded].max(0).mean() for coded, members in groups])
        at_nih = (called[main] * seen).sum(1) / seen.sum(1)
        # The root keeps one finding from being given up for the others.
        return float(2 - np.sqrt(at_openi).mean() - np.average(np.sqrt(at_nih), weights=costs * seen.sum(1) ** 0.5))

    def normals_called(limits: np.ndarray) -> float:
        return float(calls(limits)[:, normal].max(0).mean())

    lowest = np.array([_lowest_limit(films, finding) for finding in findings])
    rules = [
        {"type": "ineq", "fun": lambda limits: NORMALS_PRESENT - normals_called(limits)},
        {"type": "ineq", "fun": lambda limits: NIH_FALSE_CALLS - calls(limits)[main][unseen].mean()},
    ]
    present = minimize(missed, lowest + 0.3, bounds=[(low, low + 2.5) for low in lowest], constraints=rules).x
    band = brentq(lambda width: normals_called(present - width) - NORMALS_UNCERTAIN, 0, 5)
    return {finding: (limit - band, limit) for finding, limit in zip(findings, present.tolist(), strict=True)}


def _lowest_limit(films: Validation, finding: str) -> float:
    share = OWN_FALSE_CALLS.get(finding, USUAL_FALSE_CALLS)
    at_nih = np.array([film is not None and finding not in film.findings for film in films.nih])
    at_openi = np.array([film is None for film in films.nih]) & ~films.coded(finding)
    if finding in ("edema", "pneumothorax"):  # NIH's reports are unreliable for these two
        at_nih = films.read_as(finding, False)
    return max(float(np.quantile(films.logits[finding][without], 1 - share)) for without in (at_nih, at_openi))
