"""Fit the classifier's and the judge's calibration, thresholds and box rules, on validation patients only."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from scripts.training.chests import Chest, cached_rows, training_chests
from scripts.training.data import MAIN_FINDINGS, NihFilm, arguments, validation_patients
from scripts.training.loop import stack
from tools.findings.vocabulary import BOXED
from tools.models.bundled.boxes import boxes_from
from tools.models.bundled.calibration import BoxRule, Calibration, FindingRule
from tools.models.bundled.judge import judge_signals
from tools.models.bundled.reader import MAP_SHAPE, Outputs
from tools.models.networks.heads import LABELS
from tools.models.networks.judge import JudgeNet
from tools.models.networks.unet import spot_input, spot_net
from tools.models.weights import load_weights

# What informs a finding's score, besides its own head.
HELPERS = {"cardiomegaly": ("ctr",), "nodule": ("nodule_spot", "mass_spot"), "mass": ("mass_spot",)}
ENOUGH_POSITIVES = 20
GOOD_AUROC, USELESS_AUROC = 0.75, 0.70
NORMALS_CALLED_PRESENT = 0.08  # the share of validation normals that may get any "present" call
NORMALS_CALLED_UNCERTAIN = 0.25
LEAST_PRESENT = 0.3  # nothing is called present at a lower probability, however rare it is
Signals = dict[str, float]


def fit_rule(
    finding: str, names: Sequence[str], films: Sequence[NihFilm], signals: Sequence[Signals]
) -> tuple[FindingRule, float]:
    """The rule, and the finding's prevalence. Signals are mixed on all the films, then scaled to the radiologists'."""
    table = np.array([[row[name] for name in names] for row in signals])
    truth = np.array([finding in film.findings for film in films])
    read = np.array([film.radiologists is not None for film in films])
    mix = np.clip(LogisticRegression().fit(table, truth, sample_weight=1 + 2 * read).coef_[0], 1e-3, None)
    by_radiologists = np.array([finding in (film.radiologists or ()) for film in films])
    trusted = by_radiologists.sum() >= ENOUGH_POSITIVES
    mixed, truth = ((table @ mix)[read], by_radiologists[read]) if trusted else (table @ mix, truth)
    platt = LogisticRegression(C=10).fit(mixed[:, None], truth)
    auroc = float(roc_auc_score(truth, mixed))
    usable = auroc >= USELESS_AUROC and truth.sum() >= ENOUGH_POSITIVES
    rule = FindingRule(
        weights={name: round(float(weight * platt.coef_[0, 0]), 4) for name, weight in zip(names, mix, strict=True)},
        bias=round(float(platt.intercept_[0]), 4),
        uncertain_from=1,
        present_from=1,
        standing="good"
        if trusted and auroc >= GOOD_AUROC
        else "weak"
        if usable or finding in BOXED
        else "not assessed",
        validation_auroc=round(auroc, 3),
        validation_positives=int(truth.sum()),
    )
    return rule, float(truth.mean())


def calibrate(
    films: Sequence[NihFilm], signals: Sequence[Signals], helpers: dict[str, tuple[str, ...]]
) -> Calibration:
    """Every finding needs the same weight of evidence for a call, and that weight is set by the normal films."""
    fitted = {finding: fit_rule(finding, (finding, *helpers.get(finding, ())), films, signals) for finding in LABELS}
    calibration = Calibration(findings={finding: rule for finding, (rule, _) in fitted.items()})
    normals = [
        calibration.scores(row) for film, row in zip(films, signals, strict=True) if film.radiologists == frozenset()
    ]
    evidence = [max(logit(s.score) - logit(fitted[finding][1]) for finding, s in scores.items()) for scores in normals]
    present, uncertain = np.quantile(evidence, (1 - NORMALS_CALLED_PRESENT, 1 - NORMALS_CALLED_UNCERTAIN))
    for rule, prevalence in fitted.values():
        rule.present_from = round(max(float(expit(logit(prevalence) + present)), LEAST_PRESENT), 3)
        rule.uncertain_from = round(max(float(expit(logit(prevalence) + uncertain)), LEAST_PRESENT * 2 / 3), 3)
    return calibration


def fit_box_rule(
    finding: str, chests: Sequence[Chest], outputs: Sequence[Outputs], everyone: Sequence[Chest]
) -> BoxRule:
    sizes = [(box.width, box.height) for chest in everyone for box in chest.boxes(finding)]
    width, height = np.round(np.median(sizes, axis=0), 3).tolist()
    cases = [
        (out.heat(finding), chest.boxes(finding))
        for chest, out in zip(chests, outputs, strict=True)
        if chest.boxes(finding)
    ]

    def overlaps(rule: BoxRule) -> list[float]:
        return [max(boxes_from(heat, rule)[0].iou(key) for key in keys) for heat, keys in cases]

    rules = [
        BoxRule(level=level, typical_size=(width, height), pull=pull)
        for level, pull in product((0.35, 0.5, 0.65), (0, 0.3, 0.6))
    ]
    best = max(rules, key=lambda rule: float(np.mean(overlaps(rule))))
    print(f"{finding}: IoU 0.3 on {np.mean(np.array(overlaps(best)) >= 0.3):.0%} of {len(cases)} held-out boxes")
    return best


@torch.inference_mode()
def held_out_outputs(chests: Sequence[Chest], rows: Sequence[int], runs: Path) -> list[Outputs]:
    """Each film's outputs from the one head that never saw its patient."""
    with np.load(runs / "held_out.npz") as saved:
        logits, maps = saved["logits"], saved["maps"]
    spots, missing = cached_rows(runs / "spot_maps.npy", len(chests), (2, *MAP_SHAPE))
    network = load_weights(spot_net(), "spots")
    for row in sorted(set(rows).intersection(missing)):
        spots[row] = network(stack([spot_input(chests[row].pixels)]))[0].numpy()
    return [
        Outputs(logits[row], maps[row], spots[row].astype(np.float32), chests[row].masks, chests[row].ctr)
        for row in rows
    ]


def report(calibration: Calibration, films: Sequence[NihFilm], signals: Sequence[Signals]) -> None:
    for finding, rule in calibration.findings.items():
        print(finding, rule.model_dump(exclude={"bias"}))
    called = [
        (f.radiologists, any(s.call == "present" for s in calibration.scores(row).values()))
        for f, row in zip(films, signals, strict=True)
        if f.radiologists is not None
    ]
    print(f"A call on {np.mean([call for truth, call in called if not truth]):.0%} of normals", end=", ")
    print(
        f"and on {np.mean([call for truth, call in called if truth & set(MAIN_FINDINGS)]):.0%} of films "
        "with a main finding"
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("model", choices=("classifier", "judge"))
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    held_out = validation_patients([chest.film for chest in chests])
    rows = [row for row, chest in enumerate(chests) if chest.film.patient in held_out]
    films = [chests[row].film for row in rows]
    if options.model == "judge":
        network = load_weights(JudgeNet(), "judge")
        signals = [judge_signals(network, chests[row].pixels) for row in rows]
        calibration = calibrate(films, signals, {})
    else:
        signals = [outputs.signals() for outputs in held_out_outputs(chests, rows, options.runs)]
        calibration = calibrate(films, signals, HELPERS)
        for finding in BOXED:
            # The heads are cross-validated, so every box can serve, unless the spot finder has seen it.
            boxed = [
                row
                for row, c in enumerate(chests)
                if c.boxes(finding) and (c.film.patient in held_out or finding not in ("nodule", "mass"))
            ]
            calibration.boxes[finding] = fit_box_rule(
                finding, [chests[row] for row in boxed], held_out_outputs(chests, boxed, options.runs), chests
            )
    report(calibration, films, signals)
    Calibration.path(options.model).write_text(calibration.model_dump_json(indent=1) + "\n")


if __name__ == "__main__":
    main()
