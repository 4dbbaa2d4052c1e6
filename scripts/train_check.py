"""Train the input check.

The data has two lateral films to train on, and no other body part. So "other" is taught with corners of chest films
(shoulders, neck, abdomen), scikit-image's photographs, text and noise,
and a distance from all chest films catches the rest.
"""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import skimage.data
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from scripts.training import augment
from scripts.training.data import LATERALS, arguments, lung_films, nih_films, read_grey, validation_patients
from scripts.training.pretrained import bundled_encoder
from tools.film.filters import blur, clouds, stretch
from tools.film.geometry import Box, Pixels, crop, resize
from tools.models.networks.checker import CHEST_COMPONENTS, CheckHeads, glance
from tools.models.weights import save_weights

PHOTOGRAPHS = (
    "astronaut",
    "brick",
    "camera",
    "cell",
    "chelsea",
    "coffee",
    "coins",
    "grass",
    "moon",
    "page",
    "retina",
    "rocket",
    "text",
)
SHAPE = (224, 224)
ACCEPTED_PERCENT = 99.5  # of validation films, by each of the three tests

Example = tuple[Pixels, int, bool]  # the image, the quarter turns that correct it, and whether it is a negative


def presented(pixels: Pixels, rng: np.random.Generator, upright_share: float = 0.35) -> Example:
    """As a user might bring it: another exposure, crop or border, and perhaps turned or inverted."""
    if rng.random() < 0.7:
        pixels = augment.move([resize(pixels, SHAPE)], SHAPE[0], rng, 0.7)[0]
        trim = rng.integers(1, 25, 2)
        pixels = np.clip(augment.expose(pixels, rng), 0, 1)[trim[0] // 2 : -trim[0], trim[1] : -trim[1]]
    turns, negative = (0, False) if rng.random() < upright_share else (int(rng.integers(4)), bool(rng.integers(2)))
    return np.ascontiguousarray(np.rot90(1 - pixels if negative else pixels, -turns)), turns, negative


def varied(lateral: Pixels, rng: np.random.Generator) -> Pixels:
    """Another build, framing and contrast, and facing either way."""
    frame = Box.centred(
        (rng.uniform(0.4, 0.6), rng.uniform(0.42, 0.55)), rng.uniform(0.55, 1.05), rng.uniform(0.7, 1.05)
    )
    view = crop(lateral, frame, SHAPE)[:, :: rng.choice([1, -1])]
    rows, columns = np.indices(SHAPE, np.float32)
    view = cv2.remap(view, columns + 5 * clouds(SHAPE, 70, rng), rows + 5 * clouds(SHAPE, 70, rng), cv2.INTER_LINEAR)
    return np.clip(view + rng.uniform(0, 1.5) * (view - blur(view, 7)), 0, 1) ** rng.uniform(0.8, 2)


def not_a_chest(film: Pixels, rng: np.random.Generator) -> Pixels:
    kind = rng.choice(["corner", "photograph", "limb", "text", "noise"], p=[0.45, 0.25, 0.15, 0.08, 0.07])
    if kind == "corner":
        x, y = [
            (0.15, 0.15),
            (0.85, 0.15),
            (0.5, 0.08),
            (0.5, 0.9),
            (0.25, 0.88),
            (0.75, 0.88),
            (0.06, 0.4),
            (0.94, 0.4),
        ][rng.integers(8)]
        return stretch(crop(film, Box.centred((x, y), *rng.uniform(0.25, 0.42, 2)).clipped(), SHAPE))
    if kind == "photograph":
        photograph = np.atleast_3d(getattr(skimage.data, rng.choice(PHOTOGRAPHS))())[::2, ::2].mean(2) / 255
        return crop(
            photograph,
            Box.centred((rng.uniform(0.3, 0.7), rng.uniform(0.3, 0.7)), *rng.uniform(0.4, 1.4, 2)).clipped(),
            SHAPE,
        )
    if kind == "noise":
        return stretch(clouds(SHAPE, float(np.exp(rng.uniform(0, 4))), rng))
    canvas = np.zeros(SHAPE, np.uint8)
    if kind == "text":
        for row in range(20, 210, int(rng.integers(9, 24))):
            cv2.putText(
                canvas, "".join(rng.choice(list("etaoin shrdlu "), 50)), (12, row), 0, rng.uniform(0.25, 0.5), 255
            )
        return 1 - canvas.astype(np.float32) / 255
    top, bottom = (int(x) for x in rng.uniform(70, 150, 2))
    for offset, width, grey in (
        (0, rng.integers(60, 130), 90),
        (0, rng.integers(16, 34), 210),
        (0, 9, 160),
        (30, 9, 180),
    ):
        cv2.line(canvas, (top + offset, 0), (bottom + offset, SHAPE[0]), grey, int(width))
    return blur(canvas / 255, rng.uniform(1, 3))


def glances(make: Callable[[], Example], count: int, cache: Path) -> list[Tensor]:
    """Content, layout, turns and polarity of `count` examples."""
    if not cache.exists():
        encoder, batches = bundled_encoder(), []
        for _ in range(count // 20):
            images, turns, negative = zip(*(make() for _ in range(20)), strict=True)
            batches.append((*glance(encoder, list(images)), torch.tensor(turns), torch.tensor(negative)))
        cache.parent.mkdir(parents=True, exist_ok=True)
        torch.save([torch.cat(column) for column in zip(*batches, strict=True)], cache)
    return torch.load(cache)


def fit(layer: nn.Linear, features: Tensor, labels: Tensor, weights: dict[int, float] | None = None) -> None:
    mean, spread = features.mean(0), features.std(0) + 1e-3
    model = LogisticRegression(C=0.01, max_iter=500, class_weight=weights).fit((features - mean) / spread, labels)
    weight = torch.tensor(model.coef_, dtype=torch.float32) / spread
    bias = torch.tensor(model.intercept_, dtype=torch.float32) - weight @ mean
    layer.weight.copy_(torch.cat([-weight, weight]) if len(weight) == 1 else weight)
    layer.bias.copy_(torch.cat([-bias, bias]) if len(bias) == 1 else bias)


@torch.no_grad()
def main() -> None:
    options = arguments(__doc__).parse_args()
    films = nih_films(options.data, "train")
    held_out = validation_patients(films)
    seen, unseen = ([film for film in films if (film.patient in held_out) == wanted] for wanted in (False, True))
    elsewhere = [pixels for pixels, _ in lung_films(options.data, "train")]
    laterals = [
        read_grey(options.data / f"nih/{split}/{name}.jpg") for name, split in LATERALS.items() if split != "test"
    ]

    def chest() -> Pixels:
        return (
            elsewhere[rng.integers(len(elsewhere))] if rng.random() < 0.2 else seen[rng.integers(len(seen))].pixels()
        )

    makers: dict[str, tuple[int, Callable[[], Example]]] = {
        "frontal": (1900, lambda: presented(chest(), rng)),
        "lateral": (
            240,
            lambda: presented(varied(laterals[rng.integers(len(laterals))], rng), rng, 0.85),
        ),
        "other": (700, lambda: presented(not_a_chest(chest(), rng), rng, 0.6)),
        "validation": (500, lambda: presented(unseen[rng.integers(len(unseen))].pixels(), rng, 0.6)),
    }
    groups = []
    for index, (name, (count, make)) in enumerate(makers.items()):
        rng = np.random.default_rng([options.seed, index])
        groups.append(glances(make, count, options.runs / f"check_{name}.pt"))
    (content, layout, turns, negative), validation = groups[0], groups[3][0]
    heads = CheckHeads()
    kinds = torch.cat([torch.full((len(group[0]),), kind) for kind, group in enumerate(groups[:3])])
    fit(heads.kind, torch.cat([group[0] for group in groups[:3]]), kinds)
    # So few laterals and body parts were seen that each is given all the room that validation films can spare.
    scores = heads.kind(validation)
    heads.kind.bias[1:] -= torch.quantile(scores[:, 1:] - scores[:, :1], ACCEPTED_PERCENT / 100, dim=0)
    fit(heads.negative, content, negative)
    fit(heads.turns, layout, turns)
    heads.centre.copy_(content.mean(0))
    heads.chests.weight.copy_(torch.linalg.svd(content - heads.centre, full_matrices=False).Vh[:CHEST_COMPONENTS])
    heads.unlike_from.fill_(float(np.percentile(heads.unlikeness(validation), ACCEPTED_PERCENT)))
    save_weights(heads.state_dict(), "check")


if __name__ == "__main__":
    main()
