"""Train the judge of edits: a ResNet-18 that sees only real films, never a simulated or edited one."""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import augment
from scripts.training.chests import Chest, training_chests
from scripts.training.data import arguments, validation_patients
from scripts.training.loop import stack, train
from scripts.training.pretrained import hub_weights
from scripts.training.targets import BOXED_COLUMNS, Targets, box_maps, pointing_loss
from tools.film.filters import standardise
from tools.film.geometry import Pixels, resize
from tools.models.networks.judge import JUDGE_PX, JudgeNet
from tools.models.weights import save_weights

BATCH = 16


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
    evidence = network(stack(images))
    cover = functional.adaptive_avg_pool2d(stack(boxes), evidence.shape[-2:])
    cover = cover / cover.amax((2, 3), keepdim=True).clamp(min=1e-6)
    return targets.loss(evidence, rows) + 0.04 * pointing_loss(evidence[:, BOXED_COLUMNS], cover)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=900)
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    held_out = validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient not in held_out]
    torch.manual_seed(options.seed)
    network = JudgeNet()
    start = {name: value for name, value in hub_weights("timm/resnet18.a1_in1k").items() if not name.startswith("fc.")}
    network.trunk.load_state_dict(start | {"conv1.weight": start["conv1.weight"].sum(1, keepdim=True)})
    for early in (network.trunk.conv1, network.trunk.bn1, network.trunk.layer1):
        early.requires_grad_(False)
    network.to(memory_format=torch.channels_last)
    # Few epochs are affordable, so they go mostly to the films with the most to teach.
    worth = np.array(
        [2.5 if c.film.boxes else 0.5 if not c.film.patient else 1.3 if c.film.findings else 0.8 for c in chests]
    )
    loss = partial(loss_on, network, chests, Targets.of(chests, options.data), worth / worth.sum())
    train(network, loss, steps=options.steps, rate=1e-3, checkpoint=options.runs / "judge.pt", seed=options.seed)
    save_weights(network.state_dict(), "judge")


if __name__ == "__main__":
    main()
