"""Train the close-up restorer, which lifts a lump or a band off a crop, and outlines it.

It starts from the restorer's weights, and learns from the 1024-pixel films in the runs folder's `large`.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import devices, sharp_shadows
from scripts.training.data import SIDEWAYS, arguments, nih_films, read_grey, validation_patients
from scripts.training.loop import stack, train
from scripts.training.sharp_shadows import Random, log_uniform
from tools.film.film import Film
from tools.film.filters import blur, depth_px, to_8bit
from tools.film.geometry import Box, Pixels, resize
from tools.models.bundled.segmenter import BundledSegmenter
from tools.models.networks.close_up import CLOSE, CLOSE_PX, CONTEXT, CloseUp, close_input, spread_of
from tools.models.networks.restorer import Restorer
from tools.models.weights import load_weights, save_weights

BAND_SHARE, EMPTY_SHARE, WIRED_SHARE = 0.2, 0.1, 0.12
EDGE_WEIGHT, OUTLINE_WEIGHT = 2.5, 0.12  # beside the layer's own error


@dataclass(frozen=True, eq=False)
class Ground:
    """A film whose report names no lung finding."""

    greys: tuple[Pixels, ...]  # 8-bit, each half the size of the last
    places: Pixels  # x and y in its lungs, as fractions
    chest_width: float
    tissue: float  # the heart's grey


def grounds(data: Path, runs: Path, count: int, rng: Random) -> list[Ground]:
    films, segmenter, found = nih_films(data, "train"), BundledSegmenter(), []
    held_out = validation_patients(films)
    clear = [f for f in films if f.patient not in held_out and f.name not in SIDEWAYS]
    large = {path.stem: path for path in (runs / "large").iterdir()}
    paths = [large[film.name] for film in clear if film.name in large and film.findings <= {"cardiomegaly"}]
    for row in rng.permutation(len(paths))[:count]:
        film = Film(read_grey(paths[row]))
        anatomy = segmenter.anatomy(film)
        if anatomy.ctr:
            places = np.argwhere(depth_px(anatomy.lungs)[::4, ::4] > 0)[:, ::-1] * 4 / len(anatomy.lungs)
            greys = tuple(to_8bit(resize(film.pixels, (size, size))) for size in (1024, 512, 256))
            found.append(Ground(greys, places, anatomy.ctr.chest_width, float(film.working[anatomy.heart].mean())))
    return found


def _cut(ground: Ground, width: float, rng: Random) -> Pixels:
    side = width * ground.chest_width
    grey = next((grey for grey in ground.greys if side * len(grey) < 1.6 * CLOSE_PX), ground.greys[-1])
    step, angle = side * len(grey) / CLOSE_PX, rng.normal(0, 0.1)
    turn = (
        step * np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]) * [rng.choice([-1, 1]), 1]
    )
    origin = ground.places[rng.integers(len(ground.places))] * len(grey) - turn.sum(1) * CLOSE_PX / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    view = cv2.warpAffine(grey, np.column_stack([turn, origin]), CLOSE, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return view / np.float32(255)


def example(ground: Ground, wires: list[Pixels], rng: Random) -> tuple[Pixels, Pixels]:
    """The network's layers, and what it should give."""
    is_band = rng.random() < BAND_SHARE
    width = log_uniform(0.18, 0.6, rng) if is_band else log_uniform(0.07, 0.65, rng)
    clean, half_px = _cut(ground, width, rng), CLOSE_PX / CONTEXT / 2
    # A box is seldom tight, or centred.
    radius_px = half_px * (1.1 - 0.7 * rng.random() ** 1.6)
    centre_px = rng.normal(0, 1.5 + 0.35 * max(half_px - radius_px, 0), 2)
    thickness, inside = (sharp_shadows.band if is_band else sharp_shadows.lump)(radius_px, centre_px, rng)
    size = 2 * radius_px / CLOSE_PX * width
    density = min(0.22 + (0.8 if is_band else 3.2) * size, 0.95) * log_uniform(0.5, 1.35, rng)
    present = rng.random() > EMPTY_SHARE
    tissue = max(ground.tissue + rng.uniform(-0.05, 0.12), float(clean.mean()) + 0.1)
    seen = sharp_shadows.shadowed(clean, thickness, tissue, density * present, rng)
    if rng.random() < WIRED_SHARE:
        wire = wires[rng.integers(len(wires))]
        clean, seen = devices.planted(clean, wire), devices.planted(seen, wire)
    drawn = Box.around(inside) or Box(0.3, 0.3, 0.7, 0.7)
    sides = np.array([drawn.width, drawn.height]) * np.exp(rng.normal(0, 0.15, 2)) + rng.uniform(0, 0.25)
    box = Box.centred((0.5, 0.5), *(sides / sides.max() / CONTEXT))
    layer = (seen - clean) / spread_of(seen)
    shows = inside & (blur(layer, 1.5) > 0.15 * layer.max()) & present
    return close_input(seen, box, width, is_band), np.stack([layer, shows], dtype=np.float32)


def loss_of(network: CloseUp, layers: Tensor, wanted: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        given = network(layers)
    error = given[:, 0] - wanted[:, 0]
    edges = error.diff(dim=1).abs().mean() + error.diff(dim=2).abs().mean()
    outline = functional.binary_cross_entropy_with_logits(given[:, 1], wanted[:, 1])
    return error.abs().mean() + error.square().mean() + EDGE_WEIGHT * edges + OUTLINE_WEIGHT * outline


def from_restorer() -> CloseUp:
    """Takes the restorer's four finest levels, with its filters for the film, its detail and the region."""
    network, source = CloseUp(), load_weights(Restorer(), "restorer").state_dict()
    state = network.state_dict()
    for name in state:
        part, _, rest = name.removeprefix("body.").partition(".")
        if part in ("narrow", "up"):  # these are numbered from the coarsest, of which the restorer has one more
            state[name] = source[f"body.{part}.{int(rest[0]) + 1}{rest[1:]}"]
        elif part == "down":
            state[name] = source[name]
    state["body.down.0.0.0.weight"] = state["body.down.0.0.0.weight"][:, [0, 2, 4, 6, 7]]
    state["body.out.weight"] = 0.1 * state["body.out.weight"]
    state["body.out.bias"] = torch.zeros(8)
    network.load_state_dict(state)
    return network.to(memory_format=torch.channels_last)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--films", type=int, default=600)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    films = grounds(options.data, options.runs, options.films, rng)
    drawn = (devices.wire(rng.normal(0.5, 0.04, 2), rng, rng.random() < 0.3) for _ in range(40))
    wires = [resize(wire[384:640, 384:640], CLOSE) for wire in drawn]
    network = from_restorer()
    print(f"{len(films)} films", flush=True)

    def loss(rng: Random) -> Tensor:
        examples = (example(films[row], wires, rng) for row in rng.integers(len(films), size=options.batch))
        return loss_of(network, *map(stack, zip(*examples, strict=True)))

    checkpoint = options.runs / "close_up.pt"
    train(network, loss, steps=options.steps, rate=2e-3, checkpoint=checkpoint, seed=options.seed)
    save_weights(network.state_dict(), "close_up")


if __name__ == "__main__":
    main()
