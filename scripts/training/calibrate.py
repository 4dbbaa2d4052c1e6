"""Fit the classifier's calibration, operating points and box rules, on validation films wherever there are enough."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from scripts.training import readings
from scripts.training.chests import training_chests
from scripts.training.data import NihFilm, arguments, nih_films
from scripts.training.figures import HIT_IOU, auroc
from scripts.training.labels import LABELS
from scripts.training.lessons import teaching_films
from scripts.training.model_labels import DEVICES, model_labels
from scripts.training.operating_points import USUAL_FALSE_CALLS, Validation, operating_points
from scripts.training.sets import Listed, bedside_normals, listed_films
from scripts.training.train_judge import calibrate_judge
from tools.findings.bundled import BOXED, FINDINGS
from tools.findings.vocabulary import one_shadow
from tools.models.bundled.calibration import GOOD_AUROC, BoxRule, Calibration, FindingRule
from tools.models.bundled.classifier.localisation import placed

# What informs a finding's score, besides its own head.
HELPERS = {"cardiomegaly": ("ctr",), "nodule": ("nodule_spot", "mass_spot"), "mass": ("mass_spot",)}
HELPERS["pneumothorax"] = ("rim",)
# NIH has too few labels of oedema to fit this from. A large heart speaks for it, and other disease explains haze away.
FIXED_MIXES = {"edema": {"edema": 1.0, "ctr": 0.3, "effusion": -0.1, "mass": -0.1, "pneumothorax": -0.1}}
# NIH's airspace labels are mostly of bedside films. On a standing film, a faint opacity is like its atelectasis.
FIXED_MIXES |= {name: {name: 0.7, "atelectasis": 0.3} for name in ("consolidation", "infiltration", "pneumonia")}
ENOUGH_POSITIVES, FEWEST_POSITIVES = 20, 10
USELESS_AUROC = 0.70
BEDSIDE_CALLED = 0.37  # of AP films with a normal report, which on a ward often means only "no change"
BEDSIDE_FILMS = 220
DEVICE_AUROC = 0.9  # a kind of device that measures worse isn't reported
DEVICE_UNCERTAIN, DEVICE_PRESENT = 0.25, 0.6  # probabilities, among films that mostly have some device


@dataclass(frozen=True)
class Seen:
    listed: Listed
    nih: NihFilm | None
    signals: dict[str, float]


def fit_rule(finding: str, films: Sequence[NihFilm], signals: Sequence[dict[str, float]]) -> FindingRule:
    """Signals are mixed on all of NIH's films, then scaled to the radiologists' labels where there are enough."""
    names = tuple(FIXED_MIXES.get(finding) or (finding, *HELPERS.get(finding, ())))
    table = np.array([[row[name] for name in names] for row in signals])
    truth = np.array([finding in film.findings for film in films])
    read = np.array([film.radiologists is not None for film in films])
    mix = np.clip(LogisticRegression().fit(table, truth, sample_weight=1 + 2 * read).coef_[0], 1e-3, None)
    if finding in FIXED_MIXES:
        mix = np.array(list(FIXED_MIXES[finding].values()))
    by_radiologists = np.array([finding in (film.radiologists or ()) for film in films])
    trusted = by_radiologists.sum() >= ENOUGH_POSITIVES
    mixed, truth = ((table @ mix)[read], by_radiologists[read]) if trusted else (table @ mix, truth)
    rule = _scaled(dict(zip(names, mix, strict=True)), mixed, truth)
    if trusted and rule.validation_auroc >= GOOD_AUROC:
        rule.standing = "good"
    elif (rule.validation_auroc < USELESS_AUROC or truth.sum() < FEWEST_POSITIVES) and finding not in BOXED:
        rule.standing = "not assessed"
    return rule


def inflation_rule(openi: Sequence[Seen]) -> FindingRule:
    """NIH's label is often air under the skin, so the measure is scaled to Open-i's."""
    measured = np.array([row.signals["inflation"] for row in openi])
    return _scaled({"inflation": 1.0}, measured, np.array([row.listed.coded("emphysema") for row in openi]))


def _scaled(mix: dict[str, float], mixed: np.ndarray, truth: np.ndarray) -> FindingRule:
    platt = LogisticRegression(C=10).fit(mixed[:, None], truth)
    return FindingRule(
        weights={name: round(float(weight * platt.coef_[0, 0]), 4) for name, weight in mix.items()},
        bias=round(float(platt.intercept_[0]), 4),
        uncertain_from=0.5,
        present_from=0.5,
        standing="weak",
        validation_auroc=round(auroc(truth, mixed), 3),
        validation_positives=int(truth.sum()),
        prevalence=round(float(truth.mean()), 3),
    )


def ap_shift(finding: str, rule: FindingRule, nih: Sequence[Seen]) -> float:
    """The lesser of two estimates of how much an AP film is over-read: by its labels, and by its false calls."""
    logits, ap = np.array([rule.logit(row.signals) for row in nih]), np.array([row.listed.view == "AP" for row in nih])
    truth = np.array([row.nih is not None and finding in row.nih.report for row in nih])
    if truth.sum() < FEWEST_POSITIVES:
        return 0
    by_score, by_projection = LogisticRegression(C=3).fit(np.column_stack([logits, ap]), truth).coef_[0]
    on_pa, on_ap = (np.quantile(logits[view & ~truth], 1 - USUAL_FALSE_CALLS) for view in (~ap, ap))
    return round(float(min(0, max(by_projection / by_score, on_pa - on_ap))), 2)


def set_operating_points(calibration: Calibration, rows: Sequence[Seen]) -> None:
    assessed = {finding: rule for finding, rule in calibration.findings.items() if rule.standing != "not assessed"}
    logits = {
        finding: np.array([rule.logit(row.signals, row.listed.view == "AP") for row in rows])
        for finding, rule in assessed.items()
    }
    points = operating_points(Validation(logits, [row.listed for row in rows], [row.nih for row in rows]))
    for finding, limits in points.items():
        assessed[finding].uncertain_from, assessed[finding].present_from = expit(limits).round(3).tolist()


def limit_bedside_calls(calibration: Calibration, normals: Sequence[dict[str, float]]) -> None:
    """Asks more evidence on an AP film for the commonest call on these, until few enough of them get any."""
    rules = [rule for rule in calibration.findings.values() if rule.standing != "not assessed"]

    def calls() -> np.ndarray:
        return np.array([[r.logit(signals, ap=True) >= logit(r.present_from) for r in rules] for signals in normals])

    while (called := calls()).any(1).mean() > BEDSIDE_CALLED:
        commonest = rules[int(called.sum(0).argmax())]
        commonest.ap_shift = round(commonest.ap_shift - 0.05, 2)


def bedside_signals(data: Path, runs: Path) -> list[dict[str, float]]:
    """Validation has too few such films, so training films serve too, each read by the heads that never saw it."""
    listed = {film.path: film for film in teaching_films(data)}
    normals = bedside_normals([film for film in nih_films(data, "train") if film.path in listed])
    films = [listed[film.path] for film in normals[:BEDSIDE_FILMS]]
    return [readings.evidence(film, runs).signals(readings.anatomy(film, runs)) for film in films]


def set_miss_rates(calibration: Calibration, rows: Sequence[Seen]) -> None:
    """Counts the findings called absent, of those that NIH's radiologists saw or Open-i's reports coded."""
    calls = [calibration.scores(row.signals, row.listed.view == "AP") for row in rows]
    for finding in calls[0]:
        missed = [
            all(score.call == "absent" for other, score in scores.items() if one_shadow(finding, other))
            for row, scores in zip(rows, calls, strict=True)
            if (finding in (row.nih.radiologists or ()) if row.nih else row.listed.coded(finding))
        ]
        enough = len(missed) >= FEWEST_POSITIVES
        calibration.findings[finding].miss_rate = round(float(np.mean(missed)), 3) if enough else None


def device_rules(data: Path, runs: Path) -> dict[str, FindingRule]:
    """Each film is scored by the head that never saw its patient, so every labelled training film can serve."""
    labels = model_labels()
    films = [film for film in teaching_films(data) if film.key in labels and not labels[film.key].gross_only]
    logits = [readings.evidence(film, runs).logits for film in films]
    rules = {}
    for device in DEVICES:
        pairs = [(row[device], labels[film.key].has(device)) for film, row in zip(films, logits, strict=True)]
        scores, truth = np.array([pair for pair in pairs if pair[1] is not None]).T
        rule = rules[device] = _scaled({device: 1.0}, scores, truth > 0)
        rule.uncertain_from, rule.present_from = DEVICE_UNCERTAIN, DEVICE_PRESENT
        rule.miss_rate = round(
            float(np.mean([expit(rule.logit({device: s})) < DEVICE_UNCERTAIN for s in scores[truth > 0]])), 3
        )
        rule.standing = "good" if rule.validation_auroc >= DEVICE_AUROC else "not assessed"
    return rules


def fit_box_rule(finding: str, calibration: Calibration, boxed: dict[Path, Listed], data: Path, runs: Path) -> None:
    """Only nine rules are compared, so training boxes can serve, unless the spot finder has seen them."""
    cases, sizes = [], []
    for film in nih_films(data, "train"):
        if film.path in boxed and (keys := [box for name, box in film.boxes if name == finding]):
            listed = boxed[film.path]
            anatomy = readings.anatomy(listed, runs)
            sizes += [(key.width / anatomy.frame.width, key.height / anatomy.frame.height) for key in keys]
            if not FINDINGS[finding].focal or film.fold == 0 or listed.part == "validation":
                cases.append((readings.evidence(listed, runs), anatomy, keys))
    width, height = np.round(np.median(sizes, axis=0), 3).tolist()

    def overlaps(rule: BoxRule) -> list[float]:
        calibration.boxes[finding] = rule
        found = ((placed(finding, seen, anatomy, calibration).boxes[0], keys) for seen, anatomy, keys in cases)
        return [max(box.iou(key) for key in keys) for box, keys in found]

    rules = [
        BoxRule(level=level, typical_size=(width, height), pull=pull)
        for level, pull in product((0.35, 0.5, 0.65), (0, 0.3, 0.6))
    ]
    best = overlaps(max(rules, key=lambda rule: float(np.mean(overlaps(rule)))))
    print(f"{finding}: IoU {HIT_IOU} on {np.mean(np.array(best) >= HIT_IOU):.0%} of {len(cases)} films")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("model", nargs="?", choices=("classifier", "judge"), default="classifier")
    parser.add_argument("--keep-boxes", action="store_true", help="leave the box rules as they are")
    parser.add_argument("--keep-devices", action="store_true", help="leave the devices' rules as they are")
    options = parser.parse_args()
    data, runs = options.data, options.runs
    if options.model == "judge":
        calibrate_judge(training_chests(data, runs))
        return
    nih = {film.path: film for film in nih_films(data, "train")}
    films = [f for f in listed_films(data, "validation") if f.source in ("nih", "openi") and f.view != "lateral"]
    rows = [Seen(f, nih.get(f.path), readings.evidence(f, runs).signals(readings.anatomy(f, runs))) for f in films]
    own = [row for row in rows if row.nih]
    labelled, signals = [row.nih for row in own if row.nih], [row.signals for row in own]
    rules = {finding: fit_rule(finding, labelled, signals) for finding in LABELS}
    rules["emphysema"] = inflation_rule([row for row in rows if not row.nih])
    for finding, rule in rules.items():
        rule.ap_shift = ap_shift(finding, rule, own)
    calibration = Calibration.load("classifier").model_copy(update={"findings": rules})
    if not options.keep_devices:
        calibration.devices = device_rules(data, runs)
    set_operating_points(calibration, rows)
    limit_bedside_calls(calibration, bedside_signals(data, runs))
    set_miss_rates(calibration, rows)
    every = {film.path: film for film in listed_films(data, "train", "validation")}
    for finding in () if options.keep_boxes else BOXED:
        fit_box_rule(finding, calibration, every, data, runs)
    for finding, rule in (calibration.findings | calibration.devices).items():
        print(finding, rule.model_dump(exclude={"bias"}))
    Calibration.path("classifier").write_text(calibration.model_dump_json(indent=1) + "\n")


if __name__ == "__main__":
    main()
