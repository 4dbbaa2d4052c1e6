"""The judge's operating points, which are set on the validation patients."""

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from scripts.training.chests import Chest
from scripts.training.data import validation_patients
from scripts.training.figures import auroc
from tools.findings.vocabulary import same_family
from tools.models.bundled.calibration import Calibration, FindingRule
from tools.models.bundled.judge import judge_signals
from tools.models.networks.heads import LABELS
from tools.models.networks.judge import JudgeNet
from tools.models.weights import load_weights

UNCERTAIN_SPECIFICITY, PRESENT_SPECIFICITY = 0.8, 0.9
GOOD_AUROC = 0.75
LEAST_AUROC, FEWEST_POSITIVES = 0.65, 20  # below either, the judge gives no opinion on a finding


def rule_for(finding: str, chests: list[Chest], signals: list[dict[str, float]]) -> FindingRule:
    """Look-alikes pool their heads. Films labelled only with a look-alike are neither right nor wrong, so left out."""
    family = [other for other in LABELS if same_family(finding, other)]
    logits = np.array([sum(row[name] for name in family) for row in signals])
    labels = [chest.film.findings.intersection(LABELS) for chest in chests]
    truth = np.array([finding in found for found in labels])
    alike = np.array([any(same_family(finding, other) for other in found) for found in labels])
    truth, logits = truth[truth | ~alike], logits[truth | ~alike]
    platt = LogisticRegression(C=10).fit(logits[:, None], truth)
    weight, bias, area = float(platt.coef_[0, 0]), float(platt.intercept_[0]), auroc(truth, logits)
    limits = expit(bias + weight * np.quantile(logits[~truth], (UNCERTAIN_SPECIFICITY, PRESENT_SPECIFICITY)))
    rule = FindingRule(
        weights=dict.fromkeys(family, round(weight, 4)),
        bias=round(bias, 4),
        uncertain_from=round(float(limits[0]), 4),
        present_from=round(float(limits[1]), 4),
        standing="good" if area >= GOOD_AUROC else "weak",
        validation_auroc=round(area, 3),
        validation_positives=int(truth.sum()),
    )
    if area < LEAST_AUROC or truth.sum() < FEWEST_POSITIVES:
        rule.standing = "not assessed"
    return rule


def calibrate_judge(chests: list[Chest]) -> None:
    network, held_out = load_weights(JudgeNet(), "judge"), validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient in held_out]
    signals = [judge_signals(network, chest.pixels) for chest in chests]
    rules = {finding: rule_for(finding, chests, signals) for finding in LABELS}
    for finding, rule in rules.items():
        print(f"{finding}: AUROC {rule.validation_auroc} on {rule.validation_positives} positives, {rule.standing}")
    Calibration.path("judge").write_text(Calibration(findings=rules).model_dump_json(indent=1) + "\n")
