"""Train the lung and heart segmenter.

The mask sets hold clear, upright films and no hearts. So the heart is derived from the gap between the lungs and from
NIH's cardiomegaly boxes, the lungs are clouded with simulated disease, and two more stages add NIH films, PA and AP,
under the masks of the stage before: first the clear films, then all whose masks have a plausible shape.
"""

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
import torch
from skimage.morphology import convex_hull_image
from torch import Tensor, nn
from torch.nn import functional

from scripts.training import augment
from scripts.training.data import NihFilm, arguments, lung_films, nih_films, validation_patients
from scripts.training.loop import stack, train
from tools.film.filters import blur, depth_px, largest_part, opened, standardise
from tools.film.geometry import SIDES, Box, Mask, Pixels, crop, resize, uncrop
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import save_weights
from tools.vision import opacity

SHAPE = (ANATOMY_PX, ANATOMY_PX)
BATCH = 16
NARROWEST_HEART = 0.34  # of the chest's width; a narrower gap means that the lung mask runs over the heart


@dataclass(frozen=True)
class Example:
    pixels: Pixels
    masks: list[Mask]  # right lung, left lung, heart
    trust: tuple[float, float, float]


def heart_between(right: Mask, left: Mask) -> Mask | None:
    """The gap between the lungs, from the hila to the right cardiophrenic angle, rounded off below."""
    rows, columns = np.nonzero(right)
    angle_row = int(rows[np.argmax(columns + 0.8 * rows)])
    height = angle_row - rows.min()
    level = [
        row for row in range(int(angle_row - 0.42 * height), angle_row - 2) if right[row].any() and left[row].any()
    ]
    if len(level) < 8:
        return None
    # Low down, the gap can widen over a high diaphragm, which isn't heart.
    inner_right = np.array([np.flatnonzero(right[row])[-1] for row in level])
    inner_left = np.array([np.flatnonzero(left[row])[0] for row in level])
    inner_left = np.minimum.accumulate(inner_left - 1.3 * np.arange(len(level))) + 1.3 * np.arange(len(level))
    x0, x1 = inner_right.min(), inner_left.max()
    if (x1 - x0) / np.ptp(np.nonzero(right | left)[1]) < NARROWEST_HEART:
        return None
    base = cv2.ellipse2Poly(
        (int((x0 + x1) / 2), angle_row), (int((x1 - x0) * 0.46), int(0.13 * height)), 0, 0, 180, 15
    )
    crown = [((inner_right[0] + inner_left[0]) / 2, level[0] - 0.04 * height)]
    points = np.vstack([np.c_[inner_right, level], np.c_[inner_left, level], base, crown]).astype(np.int32)
    heart = cv2.fillConvexPoly(np.zeros(right.shape, np.uint8), cv2.convexHull(points), 1)
    return (heart > 0) & ~right & ~left


def masked_example(pixels: Pixels, lungs: Mask) -> Example | None:
    first = largest_part(lungs)
    second = largest_part(lungs & ~first)
    if second.sum() < 0.15 * first.sum():
        return None
    right, left = sorted((first, second), key=lambda lung: np.nonzero(lung)[1].mean())
    heart = heart_between(right, left)
    masks = [resize(mask, SHAPE) for mask in (right, left, np.zeros_like(left) if heart is None else heart)]
    return Example(resize(pixels, SHAPE), masks, (1, 0.25, 0) if heart is None else (1, 1, 1))


def taught_example(network: nn.Module, film: NihFilm) -> Example | None:
    """An NIH film under the network's own masks, if it is sure of them, with the radiologist's heart if boxed."""
    pixels = resize(film.pixels(), SHAPE)
    with torch.no_grad():
        logits = network(stack([standardise(pixels**gamma) for gamma in (0.7, 1.4)])).mean(0, keepdim=True)
        scores = functional.interpolate(logits, SHAPE, mode="bilinear")[0].sigmoid().numpy()
    right, left, heart = (largest_part(score) for score in scores)
    if box := dict(film.boxes).get("cardiomegaly"):
        x, y = np.meshgrid(*(((np.arange(ANATOMY_PX) + 0.5) / ANATOMY_PX - c) * 2 for c in box.centre))
        # The apex lies low and to the patient's left, so the oval leans that way.
        u, v = x / box.width, y / box.height
        oval = u * u + v * v - 0.5 * u * v < 0.92
        core = u * u + v * v - 0.5 * u * v < 0.7
        right, left = largest_part(right & ~core), largest_part(left & ~core)
        return Example(pixels, [right, left, oval & ~right & ~left], (0.5, 0.5, 1))
    doubt = float(np.minimum(scores[:2], 1 - scores[:2]).sum()) / max(int(right.sum() + left.sum()), 1)
    if doubt > 0.13 or not 0.5 < left.sum() / max(int(right.sum()), 1) < 1.25:
        return None
    derived = heart_between(right, left)
    return Example(pixels, [right, left, heart if derived is None else derived], (0.7, 0.7, 0.7))


def consensus_example(network: nn.Module, film: NihFilm) -> Example | None:
    """A hard film under the network's mean masks over several zooms and exposures, if they are plausible."""
    pixels = film.pixels()
    frames = [Box.centred((0.5, 0.5 - 0.3 * max(0, 1 - side)), side, side) for side in (0.8, 0.9, 1.0, 1.15)]
    views = [crop(pixels**gamma, frame, SHAPE) for gamma, frame in zip((1.0, 1.8, 0.7, 1.3), frames, strict=True)]
    with torch.no_grad():
        scores = network(stack([standardise(view) for view in views])).sigmoid().numpy()
    seen = np.maximum(sum(frame.mask(SHAPE) for frame in frames), 1)
    means = [
        sum(uncrop(score[organ], frame, SHAPE) for score, frame in zip(scores, frames, strict=True)) / seen
        for organ in range(3)
    ]
    right, left, heart = (largest_part(opened(blur(mean, 1.5), 3)) for mean in means)
    if not (right.any() and left.any() and heart.any()):
        return None
    solid = min(lung.sum() / convex_hull_image(lung).sum() for lung in (right, left)) > 0.74
    touching = all(depth_px(heart)[lung].max() > -4 for lung in (right, left))
    if not (solid and touching and 0.35 < left.sum() / right.sum() < 1.6):
        return None
    return Example(resize(pixels, SHAPE), [right, left, heart], (0.7, 0.7, 0.5))


def with_disease(pixels: Pixels, masks: list[Mask], rng: np.random.Generator) -> Pixels:
    if rng.random() < 0.15:  # a white-out of one side
        lung = masks[rng.integers(2)]
        return opacity.opacify(pixels, np.full(SHAPE, rng.uniform(0.8, 1.05), np.float32), lung)
    shape = np.zeros(SHAPE, np.float32)
    for side, lung in zip(SIDES, masks, strict=False):
        bounds = Box.around(lung)
        if bounds is None or rng.random() < 0.35:
            continue
        if rng.random() < 0.4:
            cloud = opacity.fluid(
                lung, side, bounds.y1 - bounds.height * rng.uniform(0.2, 1.1), rng.uniform(0.04, 0.2)
            )
        else:
            centre = rng.uniform(bounds.x0, bounds.x1), rng.uniform(bounds.y0, bounds.y1)
            draw = opacity.patch if rng.random() < 0.75 else opacity.ball
            cloud = draw(SHAPE, Box.centred(centre, *rng.uniform(0.12, 0.65, 2)), rng)
        shape = np.maximum(shape, cloud * bounds.grown(0.03, 0.05).mask(SHAPE) * min(1, rng.uniform(0.5, 1.2)))
    return opacity.opacify(pixels, shape, np.maximum(masks[0], masks[1]))


def loss_on(network: nn.Module, pools: list[list[Example]], shares: list[float], rng: np.random.Generator) -> Tensor:
    images, targets, trust = [], [], []
    for pool in (pools[index] for index in rng.choice(len(pools), BATCH, p=shares)):
        example = pool[rng.integers(len(pool))]
        pixels = with_disease(example.pixels, example.masks, rng) if rng.random() < 0.5 else example.pixels
        if rng.random() < 0.3:
            pixels = augment.add_devices(pixels, rng)
        pixels, *masks = augment.move([pixels, *example.masks], ANATOMY_PX, rng)
        images.append(standardise(augment.expose(pixels, rng)))
        targets.append(np.stack(masks))
        trust.append(example.trust)
    logits, target = network(stack(images)), functional.avg_pool2d(stack(targets), 2)
    scores = logits.sigmoid()
    dice = 1 - (2 * (scores * target).sum((2, 3)) + 1) / ((scores + target).sum((2, 3)) + 1)
    entropy = functional.binary_cross_entropy_with_logits(logits, target, reduction="none").mean((2, 3))
    return ((dice + 2 * entropy) * torch.tensor(trust)).mean()


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, nargs=3, default=(1300, 2200, 1700), help="for each stage")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    network = anatomy_net().to(memory_format=torch.channels_last)
    masked = [example for pair in lung_films(options.data, "train") if (example := masked_example(*pair))]
    first = partial(loss_on, network, [masked], [1.0])
    train(
        network, first, steps=options.steps[0], rate=4e-3, checkpoint=options.runs / "anatomy1.pt", seed=options.seed
    )

    films = nih_films(options.data, "train")
    held_out = validation_patients(films)
    pools: dict[str, list[Example]] = {"PA": [], "AP": [], "boxed": []}
    for film in films:
        boxed = "cardiomegaly" in dict(film.boxes)
        clear = film.findings <= {"cardiomegaly", "nodule", "emphysema", "infiltration"}
        if film.patient not in held_out and (boxed or clear) and (example := taught_example(network, film)):
            pools["boxed" if boxed else film.view].append(example)
    print({name: len(pool) for name, pool in pools.items()}, flush=True)
    second = partial(loss_on, network, [masked, *pools.values()], [0.42, 0.25, 0.25, 0.08])
    train(
        network,
        second,
        steps=options.steps[1],
        rate=3e-3,
        checkpoint=options.runs / "anatomy2.pt",
        seed=options.seed + 1,
    )

    hard = [film for film in films if film.patient not in held_out and (film.view == "AP" or film.boxes)]
    agreed = [example for film in hard if (example := consensus_example(network, film))]
    print(f"{len(agreed)} of {len(hard)} hard films have plausible masks", flush=True)
    third = partial(loss_on, network, [masked, pools["PA"], pools["boxed"], agreed], [0.3, 0.1, 0.06, 0.54])
    train(
        network,
        third,
        steps=options.steps[2],
        rate=2.5e-3,
        checkpoint=options.runs / "anatomy3.pt",
        seed=options.seed + 2,
    )
    save_weights(network.state_dict(), "anatomy")


if __name__ == "__main__":
    main()
