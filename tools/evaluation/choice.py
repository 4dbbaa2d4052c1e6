"""Chooses a classifier and its thresholds on half of the patients, and tests that choice on the other half."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from tools.evaluation.figures import Array, Outcomes, resampled
from tools.evaluation.labelled import lot_of, patients_with
from tools.evaluation.scoring import ScoredFilms
from tools.models.adoption import Adoption, Thresholds

FEWEST_PATIENTS = 10  # with a finding, and without it, in each half
LEAST_SPECIFICITY = 0.9  # as the bundled thresholds were chosen: a dozen findings' false calls add up
LEAST_AUROC = 0.7  # under this, no threshold makes a score useful
SURE_FROM = 0.9  # the share of samples of the patients in which the choice must do better


@dataclass(frozen=True)
class Choice:
    adoption: Adoption | None  # None if what serves should stay
    reason: str


def halves(scored: ScoredFilms) -> tuple[ScoredFilms, ScoredFilms]:
    """The patients who choose, and those who check."""

    def half(chooses: bool) -> ScoredFilms:
        rows = [row for row, film in enumerate(scored.films) if (lot_of(film.patient, "choose") < 0.5) == chooses]
        return ScoredFilms(
            [scored.films[row] for row in rows],
            {name: replace(own, scores=[own.scores[row] for row in rows]) for name, own in scored.classifiers.items()},
        )

    return half(True), half(False)


def choose(scored: ScoredFilms, serving: str, current: Adoption | None) -> Choice:
    choosing, checking = halves(scored)
    findings = sorted(_common(choosing) & _common(checking))
    if not findings:
        return Choice(
            None,
            f"No finding has {FEWEST_PATIENTS} patients with it and {FEWEST_PATIENTS} without in each half of the "
            "patients. Add more films.",
        )
    patients = len({film.patient for film in scored.films})
    proposals = [
        Adoption(backend=backend, thresholds=thresholds, day=date.today(), patients=patients)
        for backend, own in scored.classifiers.items()
        if not own.flattered and (thresholds := _thresholds(choosing, backend, findings))
    ]
    if not proposals:
        return Choice(None, f"No classifier has an AUROC of {LEAST_AUROC} for any finding. Check the table's labels.")
    if current:  # the findings that can't be measured this time keep what they were given before
        proposals = [_on_top_of(current, proposal) for proposal in proposals]

    def merit(films: ScoredFilms, backend: str, adoption: Adoption | None, measure: Callable[..., Array]) -> Array:
        readings, weights = films.as_served(backend, adoption), resampled([film.patient for film in films.films])
        return np.mean([measure(Outcomes.of(name, films.films, readings), weights) for name in findings], axis=0)

    best = max(proposals, key=lambda each: merit(choosing, each.backend, each, Outcomes.balanced_accuracy)[0])
    new, old = (
        merit(checking, *each, Outcomes.balanced_accuracy) for each in ((best.backend, best), (serving, current))
    )
    new_area, old_area = (
        merit(checking, *each, Outcomes.auroc)[0] for each in ((best.backend, best), (serving, current))
    )
    sure = float(np.mean(new[1:] > old[1:]))
    reason = (
        f"{best.backend} with new thresholds did best on {_patients(choosing)} patients. On the other "
        f"{_patients(checking)}, for {', '.join(findings)}, its balanced accuracy is {new[0]:.3f} against "
        f"{old[0]:.3f} for what serves now, and its AUROC {new_area:.3f} against {old_area:.3f}. It does "
        f"better in {sure:.0%} of samples of those patients; {SURE_FROM:.0%} is needed, and no lower AUROC."
    )
    return Choice(
        _with_miss_rates(best, checking, findings) if sure >= SURE_FROM and new_area >= old_area else None, reason
    )


def thresholds_for(truth: Array, scores: Array) -> Thresholds:
    """Present from where sensitivity and specificity sum highest; uncertain from twice as many false calls."""
    levels = np.unique(scores)
    cuts = np.append((levels[1:] + levels[:-1]) / 2, np.nextafter(levels[-1], np.inf))
    missed, cleared = (np.searchsorted(np.sort(scores[own]), cuts) / own.sum() for own in (truth, ~truth))
    best = int(np.argmax(np.where(cleared >= LEAST_SPECIFICITY, cleared - missed, -np.inf)))
    doubtful = int(np.searchsorted(cleared, 1 - 2 * max(1 - cleared[best], 0.02)))
    return Thresholds(uncertain_from=float(cuts[min(doubtful, best)]), present_from=float(cuts[best]))


def _common(scored: ScoredFilms) -> set[str]:
    """The findings that some classifier reads, and that enough patients have and lack."""
    read = {finding for own in scored.classifiers.values() for scores in own.scores[:1] for finding in scores}
    having = patients_with(scored.films)
    return {
        finding
        for finding in read
        if min(having[finding], len({f.patient for f in scored.films if finding not in f.findings})) >= FEWEST_PATIENTS
    }


def _thresholds(scored: ScoredFilms, backend: str, findings: Sequence[str]) -> dict[str, Thresholds]:
    outcomes = {
        finding: Outcomes.of(finding, scored.films, scored.classifiers[backend].scores) for finding in findings
    }
    return {
        finding: thresholds_for(seen.truth, seen.scores)
        for finding, seen in outcomes.items()
        if seen.overall(Outcomes.auroc) >= LEAST_AUROC
    }


def _on_top_of(current: Adoption, proposal: Adoption) -> Adoption:
    kept = current.thresholds if current.backend == proposal.backend else {}
    return proposal.model_copy(update={"thresholds": kept | proposal.thresholds})


def _with_miss_rates(adoption: Adoption, checking: ScoredFilms, findings: Sequence[str]) -> Adoption:
    thresholds = dict(adoption.thresholds)
    for finding in thresholds.keys() & findings:
        seen = Outcomes.of(finding, checking.films, checking.classifiers[adoption.backend].scores)
        missed = float(np.mean(seen.scores[seen.truth] < thresholds[finding].uncertain_from))
        thresholds[finding] = thresholds[finding].model_copy(update={"miss_rate": round(missed, 3)})
    return adoption.model_copy(update={"thresholds": thresholds})


def _patients(scored: ScoredFilms) -> int:
    return len({film.patient for film in scored.films})
