"""Train the finder of a pneumothorax's pleural line, on lines that are drawn over films with no pneumothorax.

The films' own ribs, scapulae, skin folds, tubes and leads teach it what is no such line. They are the 1024-pixel
films in the runs folder's `large`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.data import SIDEWAYS, arguments, nih_films, read_grey, validation_patients
from scripts.training.loop import stack, train
from scripts.training.sharp_shadows import Random, log_uniform
from tools.counterfactual.shadows.hemithorax import disc
from tools.counterfactual.signs.pleural_edge import SideView
from tools.film.film import Film
from tools.film.filters import blur, clouds, coordinates, smoothstep
from tools.film.geometry import SIDES, Pixels
from tools.models.bundled.segmenter import BundledSegmenter
from tools.models.networks.lung_edge import EDGE_UNIT_PX, LungEdge, edge_input
from tools.models.weights import save_weights

PATCH_PX = 96
PATCH = (PATCH_PX, PATCH_PX)
EMPTY_SHARE = 0.35
HARD_SHARE = 0.65  # of the second round's examples, which lie where the first round went wrong
_ROWS, _COLUMNS = (axis - PATCH_PX / 2 for axis in coordinates(PATCH))


@dataclass(frozen=True, eq=False)
class Ground:
    pixels: Pixels  # half precision, as is the depth
    depth: Pixels
    places: Pixels  # rows and columns in the outer part of the lung


def grounds(data: Path, runs: Path, count: int, rng: Random) -> list[Ground]:
    films, segmenter, found = nih_films(data, "train"), BundledSegmenter(), []
    held_out, large = validation_patients(films), {path.stem: path for path in (runs / "large").iterdir()}
    usable = [film for film in films if film.patient not in held_out and film.name in large.keys() - SIDEWAYS]
    # Reports leave out a small pneumothorax that is known of, so no film of such a patient is used.
    known = {film.patient for film in films if "pneumothorax" in film.findings}
    paths = [large[film.name] for film in usable if film.patient not in known]
    for row in rng.permutation(len(paths))[:count]:
        film = Film(read_grey(paths[row]))
        anatomy = segmenter.anatomy(film)
        for view in (SideView.of(film, anatomy, side) for side in SIDES if anatomy.ctr):
            places = np.argwhere(view.depth[::6, ::6] > 0.5) * 6
            found.append(Ground(view.pixels.astype(np.float16), view.depth.astype(np.float16), places))
    return found


def mistakes(network: LungEdge, ground: Ground) -> Pixels:
    """The rows and columns that the network takes for a line, though there is none: a rib's cortex, or a drain."""
    layers = edge_input(ground.pixels.astype(np.float32), ground.depth.astype(np.float32))
    with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
        return np.argwhere(network(torch.from_numpy(layers)[None])[0].numpy() > -0.5)


def example(ground: Ground, hard: Pixels | None, rng: Random) -> tuple[Pixels, Pixels]:
    """The network's layers, and where the line is."""
    row, column = min((ground.places[index] for index in rng.integers(len(ground.places), size=2)), key=sum)
    is_hard = hard is not None and len(hard) > 0 and rng.random() < HARD_SHARE
    if hard is not None and is_hard:
        row, column = hard[rng.integers(len(hard))] + rng.integers(-20, 21, 2)
    top, left = np.clip((row - PATCH_PX // 2, column - PATCH_PX // 2), 0, np.subtract(ground.pixels.shape, PATCH_PX))
    pixels, depth = (
        layer[top : top + PATCH_PX, left : left + PATCH_PX].astype(np.float32)
        for layer in (ground.pixels, ground.depth)
    )
    if rng.random() < EMPTY_SHARE:
        return edge_input(pixels, depth), np.zeros(PATCH, np.float32)
    # The line runs level over the apex and upright beside the wall, and bows outwards.
    angle = np.pi / 2 * np.clip(1.25 - 2.6 * row / len(ground.pixels), -0.05, 1.15) + rng.normal(0, 0.35)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    inward, along = _COLUMNS * cos + _ROWS * sin, _ROWS * cos - _COLUMNS * sin
    inward = inward - rng.normal(0, 12) - rng.uniform(-0.001, 0.007) * along**2
    inward += rng.uniform(0, 1.5) * clouds(PATCH, 40, rng)
    within = smoothstep(depth / 1.5)
    smooth = blur(pixels, 0.9)
    vessels = smooth - blur(cv2.morphologyEx(smooth, cv2.MORPH_OPEN, disc(1.3 * EDGE_UNIT_PX)), 1)
    strength = float(np.abs(pixels - blur(pixels, 2.5)).mean()) + 0.001
    line = np.exp(-np.square(inward / rng.uniform(0.8, 2))) * log_uniform(1.2, 7, rng)
    lung = smoothstep(inward / 2 + 0.5)
    step = 14 * rng.random() ** 3 * (lung * (0.5 + 0.5 * smoothstep(inward / 20)) - 0.5)
    fading = np.clip(1 + 0.35 * clouds(PATCH, 30, rng), 0.1, 2)
    crowded = rng.uniform(0, 0.4) * lung - rng.uniform(0, 0.8) * (1 - lung)
    drawn = pixels + within * (strength * (line * fading + step) + crowded * (vessels - vessels.mean()))
    return edge_input(drawn, depth), np.exp(-np.square(inward / 2.2)) * within


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--batch", type=int, default=24)
    parser.add_argument("--films", type=int, default=250)
    options = parser.parse_args()
    sides = grounds(options.data, options.runs, options.films, np.random.default_rng(options.seed))
    network = LungEdge().to(memory_format=torch.channels_last)
    torch.nn.init.constant_(network.get_parameter("body.out.bias"), -3)

    def loss(hard: Sequence[Pixels | None], line_weight: float, rng: Random) -> Tensor:
        examples = (example(sides[row], hard[row], rng) for row in rng.integers(len(sides), size=options.batch))
        layers, wanted = map(stack, zip(*examples, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(layers)
        return functional.binary_cross_entropy_with_logits(logits, wanted[:, 0], pos_weight=torch.tensor(line_weight))

    first, second = (options.runs / f"{name}.pt" for name in ("lung_edge", "lung_edge_again"))
    train(
        network,
        partial(loss, [None] * len(sides), 3.0),
        steps=options.steps,
        rate=5e-3,
        checkpoint=first,
        seed=options.seed,
    )
    again = partial(loss, [mistakes(network, side) for side in sides], 1.5)
    train(network, again, steps=options.steps * 3 // 4, rate=4e-3, checkpoint=second, seed=options.seed + 1)
    save_weights(network.state_dict(), "lung_edge")


if __name__ == "__main__":
    main()
