"""Train the filler that the bundled editor uses to put healthy lung where a finding was.

It learns from normal films alone, against a small critic that keeps its texture from blurring. No classifier is used.
"""

from functools import partial
from itertools import pairwise

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn import functional

from scripts.training import augment
from scripts.training.chests import Chest, training_chests
from scripts.training.data import arguments, validation_patients
from scripts.training.loop import stack, train
from tools.film.filters import blur, clouds, depth_px, smoothstep
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize
from tools.models.networks.filler import FILL_PX, HALF_PX, Filler, filler_input
from tools.models.weights import save_weights
from tools.vision import opacity

SHAPE = (FILL_PX, FILL_PX)
HALF = (FILL_PX, HALF_PX)
BATCH = 8


def critic_net() -> nn.Sequential:
    widths = (3, 16, 32, 64)
    layers: list[nn.Module] = []
    for before, width in pairwise(widths):
        layers += [nn.utils.spectral_norm(nn.Conv2d(before, width, 4, 2, 1)), nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Conv2d(64, 48, 3, padding=1), nn.LeakyReLU(0.2), nn.Conv2d(48, 1, 3, padding=1))


def one_side(chest: Chest, flip: bool, rng: np.random.Generator) -> list[Pixels]:
    """Film, lung and heart of one side, with the chest wall on the image's left."""
    masks = chest.masks
    layers = [resize(layer, SHAPE) for layer in (chest.pixels, masks[int(flip)], masks[2])]
    return [
        layer[:, ::-1][:, :HALF_PX] if flip else layer[:, :HALF_PX]
        for layer in augment.move(layers, FILL_PX, rng, 0.15)
    ]


def disease(pixels: Pixels, lung: Mask, rng: np.random.Generator) -> tuple[Pixels, Mask]:
    """The side with something to remove, and a hole that covers it."""
    bounds = Box.around(lung) or WHOLE_FILM
    centre = rng.uniform(bounds.x0, bounds.x1), rng.uniform(bounds.y0 + 0.05, bounds.y1)
    kind = rng.choice(["fluid", "patch", "ball", "whole", "anywhere"], p=[0.3, 0.27, 0.18, 0.19, 0.06])
    size = rng.uniform(0.08, 0.4)
    box = Box.centred(centre, size * FILL_PX / HALF_PX * rng.uniform(0.8, 1.5), size)
    if kind == "anywhere":
        return pixels, Box.centred((rng.random(), rng.random()), 2 * box.width, 2 * box.height).mask(HALF)
    if kind == "fluid":
        top = bounds.y1 - bounds.height * rng.uniform(0.15, 0.7)
        sick = opacity.opacify(pixels, opacity.fluid(lung, "right", top, rng.uniform(0.03, 0.15)), lung)
        box = Box(0, top - 0.03, 1, 1)
    elif kind == "ball":
        sick = opacity.add_density(
            pixels, opacity.ball(HALF, box, rng, 0.25) * rng.uniform(0.4, 1), float(np.percentile(pixels, 85))
        )
    else:
        sick = opacity.opacify(pixels, opacity.patch(HALF, box, rng) * rng.uniform(0.4, 1), lung)
    margin = rng.uniform(0.02, 0.12)
    region = (WHOLE_FILM if kind == "whole" else box.grown(1.7 * margin, margin)).mask(HALF)
    reach = blur(lung, rng.uniform(2.5, 7)) > 0.06
    return sick, blur(region & reach, 3) > 0.4


def band(rng: np.random.Generator) -> Pixels:
    """A line of atelectasis in the lower lung, which must not be taken for a rib."""
    line, centre = (
        np.zeros(HALF, np.uint8),
        (int(rng.uniform(0.2, 0.7) * HALF_PX), int(rng.uniform(0.5, 0.85) * FILL_PX)),
    )
    cv2.ellipse(
        line, centre, (int(rng.integers(10, 32)), int(rng.integers(1, 4))), rng.normal(5, 22), 0, 360, 1, cv2.FILLED
    )
    return blur(line, rng.uniform(0.6, 1.4))


def example(normal: list[Chest], sick: list[Chest], rng: np.random.Generator) -> tuple[Pixels, Pixels]:
    flip = rng.random() < 0.5
    pixels, lung, heart = one_side(normal[rng.integers(len(normal))], flip, rng)
    pixels = np.clip(pixels, 0, 1) ** np.float32(np.exp(rng.normal(0, 0.2)))
    seen, hole = disease(pixels, lung, rng)
    mottle = sum(clouds(HALF, scale_px, rng) * rng.uniform(0, 0.012) for scale_px in (3, 7))
    if rng.random() < 0.35:  # the texture of real disease, from another patient
        other = one_side(sick[rng.integers(len(sick))], flip, rng)[0]
        mottle = mottle + rng.uniform(0.3, 0.8) * (other - blur(other, 5))
    fade = smoothstep(0.3 * clouds(HALF, 50, rng) + rng.uniform(-0.2, 0.6))
    murky = seen + mottle * smoothstep(clouds(HALF, 40, rng) + 0.6) - 0.75 * fade * (seen - blur(seen, 5))
    seen = pixels + blur(hole, 1.5) * hole * (murky - pixels)
    for _ in range(rng.choice(3, p=(0.5, 0.35, 0.15))):
        seen = seen + hole * band(rng) * np.float32(rng.uniform(0.03, 0.12))
    if rng.random() < 0.45:  # the whole base, with the diaphragm and what lies behind the heart
        top = (Box.around(lung) or WHOLE_FILM).y1 - rng.uniform(0.22, 0.42)
        hole = hole | Box(0, top - rng.uniform(0.02, 0.2), rng.uniform(0.72, 0.85), rng.uniform(0.94, 1)).mask(
            HALF
        ) & (depth_px(np.maximum(lung, heart)) > -rng.uniform(9, 26))
    spot = Box.centred(
        (rng.uniform(0.15, 0.7), rng.uniform(0.2, 0.85)), rng.uniform(0.15, 0.6), rng.uniform(0.08, 0.35)
    )
    blind = hole * blur(spot.mask(HALF), 3) * (rng.random() < 0.25)
    layers, mean, spread = filler_input(seen, hole, blur(lung, 1), blur(heart, 1), blind)
    return layers, (pixels - mean) / spread


def detail_of(images: Tensor) -> Tensor:
    coarse = functional.interpolate(functional.avg_pool2d(images, 8), scale_factor=8, mode="bilinear")
    return 4 * (images - coarse)


def loss_on(
    pair: nn.ModuleList, normal: list[Chest], sick: list[Chest], critic_weight: float, rng: np.random.Generator
) -> Tensor:
    filler, critic = pair
    layers, real = (stack(part) for part in zip(*(example(normal, sick, rng) for _ in range(BATCH)), strict=True))
    hole = layers[:, 1:2]
    fake = real + hole * (filler(layers) - real)
    error = fake - real
    loss = (error.abs().sum() + 1.2 * (error.diff(dim=2).abs().sum() + error.diff(dim=3).abs().sum())) / hole.sum()
    if not critic_weight:
        return loss
    seen_real, seen_fake = (
        torch.cat([detail_of(x), x, layers[:, 2:3]], 1).contiguous(memory_format=torch.channels_last)
        for x in (real, fake)
    )
    share = functional.avg_pool2d(hole, 8)
    share = share / share.sum()
    on_real, on_fake = critic(torch.cat([seen_real, seen_fake.detach()])).chunk(2)
    critic_loss = (share * (functional.softplus(-on_real) + functional.softplus(on_fake))).sum()
    # One optimiser trains both, so the filler's term must not reach the critic's weights.
    frozen = {name: value.detach().clone() for name, value in critic.state_dict().items()}
    fooled = (share * functional.softplus(-functional_call(critic, frozen, seen_fake))).sum()
    return loss + critic_weight * fooled + 0.2 * critic_loss


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, nargs=2, default=(2200, 4400), help="without the critic, then with it")
    options = parser.parse_args()
    chests = training_chests(options.data, options.runs)
    held_out = validation_patients([chest.film for chest in chests])
    chests = [chest for chest in chests if chest.film.patient not in held_out]
    # A "normal" AP film is often hazy at the bases, which is what the filler must not draw.
    normal = [chest for chest in chests if not chest.film.findings and chest.film.view != "AP"]
    sick = [chest for chest in chests if chest.boxes("pneumonia", "infiltration", "atelectasis", "mass")]
    torch.manual_seed(options.seed)
    pair = nn.ModuleList([Filler(), critic_net()]).to(memory_format=torch.channels_last)
    for stage, (steps, rate, critic_weight) in enumerate(zip(options.steps, (3e-3, 1e-3), (0, 0.07), strict=True), 1):
        loss = partial(loss_on, pair, normal, sick, critic_weight)
        checkpoint = options.runs / f"filler{stage}.pt"
        train(
            pair,
            loss,
            steps=steps,
            rate=rate,
            momentum=0.6 if critic_weight else 0.9,
            checkpoint=checkpoint,
            seed=options.seed + stage,
        )
        save_weights(pair[0].state_dict(), "filler")


if __name__ == "__main__":
    main()
