"""Train the judge of edits: a ResNet-18 that sees only real films, never a simulated or edited one."""

from functools import partial

import numpy as np
import torch
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import augment
from scripts.training.chests import Chest, training_chests
from scripts.training.data import arguments, validation_patients
from scripts.training.figures import auroc
from scripts.training.labels import LABELS
from scripts.training.loop import stack, train
from scripts.training.pretrained import start_from_resnet
from scripts.training.targets import BOXED_COLUMNS, Targets, box_maps
from tools.film.filters import standardise
from tools.film.geometry import Pixels, resize
from tools.findings.vocabulary import same_family
from tools.models.bundled.calibration import GOOD_AUROC, Calibration, FindingRule
from tools.models.bundled.classifier.features import has_bfloat16
from tools.models.bundled.judge import judge_signals
from tools.models.fitting.heads import pointing_loss
from tools.models.networks.judge import JudgeNet, JudgeSpec
from tools.models.weights import load_weights, save_weights

JUDGE_PX = 192
SPEC = JudgeSpec(size_px=JUDGE_PX, labels=LABELS)
BATCH = 16
UNCERTAIN_SPECIFICITY, PRESENT_SPECIFICITY = 0.8, 0.9
LEAST_AUROC, FEWEST_POSITIVES = 0.65, 20  # below either, the judge gives no opinion on a finding


def loss_on(
    network: nn.Module, chests: list[Chest], targets: Targets, chances: Pixels, rng: np.random.Generator
) -> Tensor:
    rows = rng.choice(len(chests), BATCH, p=chances)
    images, boxes = [], []
    for chest in (chests[row] for row in rows):
        layers = [resize(chest.pixels, (JUDGE_PX, JUDGE_PX)), *box_maps(chest, JUDGE_PX)]
        pixels, *maps = augment.move(layers, JUDGE_PX, rng, 0.35)
        flip = -1 if rng.random() < 0.3 else 1
        images.append(standardise(augment.expose(pixels, rng, 0.6))[:, ::flip])
        boxes.append(np.stack(maps)[..., ::flip])
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        evidence = network(stack(images)).float()
    cover = functional.adaptive_avg_pool2d(stack(boxes), evidence.shape[-2:])
    cover = cover / cover.amax((2, 3), keepdim=True).clamp(min=1e-6)
    return targets.loss(evidence, rows) + 0.04 * pointing_loss(evidence[:, BOXED_COLUMNS], cover)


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
    network, held_out = load_weights(JudgeNet(SPEC), "judge"), validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient in held_out]
    signals = [judge_signals(network, chest.pixels) for chest in chests]
    rules = {finding: rule_for(finding, chests, signals) for finding in LABELS}
    for finding, rule in rules.items():
        print(f"{finding}: AUROC {rule.validation_auroc} on {rule.validation_positives} positives, {rule.standing}")
    Calibration.path("judge").write_text(Calibration(findings=rules).model_dump_json(indent=1) + "\n")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=900, help="3,000 did no better on validation")
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    held_out = validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient not in held_out]
    torch.manual_seed(options.seed)
    network = JudgeNet(SPEC)
    start_from_resnet(network.trunk)
    network.to(memory_format=torch.channels_last)
    # Few epochs are affordable, so they go mostly to the films with the most to teach.
    worth = np.array(
        [2.5 if c.film.boxes else 0.5 if not c.film.patient else 1.3 if c.film.findings else 0.8 for c in chests]
    )
    loss = partial(loss_on, network, chests, Targets.of(chests, options.data), worth / worth.sum())
    train(network, loss, steps=options.steps, rate=1e-3, checkpoint=options.runs / "judge.pt", seed=options.seed)
    save_weights(network.state_dict(), "judge", as_bytes=True, spec=SPEC)


if __name__ == "__main__":
    main()
