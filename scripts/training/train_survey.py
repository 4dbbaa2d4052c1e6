"""Train the survey of the whole chest: a black or white side, an air-fluid level, shift, and a mirrored film.

Most of its gross disease is simulated. Every film is mirrored half of the time, the gross ones too, so a mediastinum
that disease has pushed across isn't taken for mirroring.
"""

import pickle
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import batches, hospitals
from scripts.training.batches import Films
from scripts.training.data import arguments
from scripts.training.drawn_films import drawn_films
from scripts.training.gross_simulation import Disease, Simulated
from scripts.training.loop import train
from scripts.training.model_labels import SIGNS
from scripts.training.pretrained import start_from_resnet
from scripts.training.sets import Listed
from scripts.training.survey_films import label_of, leaking_films, survey_films
from tools.film.geometry import SIDES, Pixels
from tools.models.bundled.classifier.features import has_bfloat16
from tools.models.networks.survey import SurveyNet, SurveyOutput, SurveySpec
from tools.models.weights import load_weights, save_weights

SIZE_PX, STORED_PX, SMALL_PX = 192, 224, 128
BATCH = 24
UNKNOWN = float("nan")
PLAIN_SHIFT = 8  # hundredths of the chest's width
SIMULATED: dict[Disease, int] = {
    **{"pneumothorax": 700, "hydropneumothorax": 220},
    **{"white-out": 180, "effusion": 70, "lucent": 120},
}
SHARES = {  # of a batch
    **{"pneumothorax": 0.22, "hydropneumothorax": 0.07, "white-out": 0.05, "effusion": 0.02, "lucent": 0.05},
    **{"real white": 0.06, "real black or level": 0.04, "looked at": 0.19, "bedside": 0.09, "other": 0.21},
}
# The share of validation films with nothing gross on which each sign may be raised.
FALSE_ALERTS = {"black_hemithorax": 0.01, "white_hemithorax": 0.006, "air_fluid_level": 0.003}
FALSE_MIRRORED = 0.004
SHIFTED_FROM = 0.5


@dataclass(frozen=True)
class Examples:
    films: Films
    signs: Tensor  # by film, sign and side, the right first; NaN where unknown
    shift: Tensor  # towards the patient's left
    groups: list[str]


def real_answers(film: Listed, leaking: bool) -> tuple[Pixels, float, str]:
    label = label_of(film)
    signs = np.array([[label.has(sign, side) for side in SIDES] for sign in SIGNS], float)
    if label.has("both_white") is not False:
        signs[SIGNS.index("white_hemithorax")] = UNKNOWN
    for side, name in enumerate(SIDES):  # above a level there is air, and below it white
        if label.has("air_fluid_level", name) is not False:
            signs[:, side] = np.where(signs[:, side] == 1, 1, UNKNOWN)
    black = signs[SIGNS.index("black_hemithorax")]
    black[(black == 0) & leaking] = UNKNOWN  # else only a drawn pneumothorax would ever count
    black[[label.has("large_pneumothorax", side) is True for side in SIDES]] = 1
    ways = {"shift:right": -1.0, "shift:none": 0.0, "shift:left": 1.0}
    usual = 0.0 if label.gross is False and not label.unsure & set(ways) else UNKNOWN
    shift = next((way for name, way in ways.items() if name in label.seen), usual)
    if (signs == 1).any():
        only_white = not ((black == 1).any() or label.has("air_fluid_level"))
        return signs, shift, "real white" if only_white else "real black or level"
    if film.source in ("series", "cohen"):
        return signs, shift, "bedside"
    return signs, shift, "looked at" if label.seen or label.unsure or film.path.parent.name == "small" else "other"


def simulated_answers(made: Simulated, disease: Disease) -> tuple[Pixels, float, str]:
    signs = np.zeros((len(SIGNS), 2))
    signs[:, SIDES.index(made.side)] = {
        "pneumothorax": (1, 0, 0),
        "hydropneumothorax": (
            1 if made.lung_left < 0.6 and made.fluid_height < 0.3 else UNKNOWN,
            UNKNOWN if made.fluid_height > 0.5 else 0,
            1,
        ),
        "white-out": (0, 1, 0),
    }.get(disease, (0, 0, 0))
    return signs, float(np.clip(made.shift / PLAIN_SHIFT, -1.2, 1.2)) * (1 if made.side == "right" else -1), disease


def examples_of(data: Path, runs: Path) -> Examples:
    real = [film for film in survey_films(data, runs, "train") if label_of(film).has("mirrored") is False]
    leaking = leaking_films(data)
    images: list[Path | Pixels] = [film.path for film in real]
    answers = [real_answers(film, film.key in leaking) for film in real]
    for drawn in drawn_films(SIMULATED, data, runs):
        images.append(drawn.made.pixels)
        answers.append(simulated_answers(drawn.made, drawn.disease))
    signs, shifts, groups = zip(*answers, strict=True)
    return Examples(
        Films.of(images, STORED_PX), torch.tensor(np.stack(signs)).float(), torch.tensor(shifts), [*groups]
    )


def loss_on(network: SurveyNet, examples: Examples, chances: Pixels, rng: np.random.Generator) -> Tensor:
    rows = torch.from_numpy(rng.choice(len(chances), BATCH, p=chances))
    places = batches.placements(examples.films.squares[rows], 4, (0.78, 1.15), 0.04)
    images = batches.viewed(examples.films.grey[rows], places, SIZE_PX)
    # A small film gives its source away, so the others are reduced alike.
    images = images.lerp(batches.resized(batches.resized(images, SMALL_PX), SIZE_PX), batches.chance(BATCH, 0.25))
    flipped = batches.chance(BATCH, 0.5)
    images = hospitals.with_devices(images.lerp(images.flip(3), flipped), 0.3)
    images = hospitals.collimated(hospitals.from_elsewhere(images, 0.9), 0.3, 0.12)
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
        seen = SurveyOutput(*(output.float() for output in network(batches.standardised(images))))
    mirrored = flipped.flatten()
    signs = torch.where(flipped[:, 0] > 0, examples.signs[rows].flip(2), examples.signs[rows])
    shift = examples.shift[rows] * (1 - 2 * mirrored)
    entropy = functional.binary_cross_entropy_with_logits
    loss = 6 * entropy(seen.signs, signs.nan_to_num(), (~signs.isnan()).float()) + entropy(seen.mirrored, mirrored)
    return loss + ((seen.shift - shift.nan_to_num()).square() * ~shift.isnan()).mean()


def _is_ordinary(film: Listed) -> bool:
    return label_of(film).gross is False and label_of(film).has("mirrored") is False


@torch.no_grad()
def tuned_spec(network: SurveyNet, data: Path, runs: Path) -> SurveySpec:
    """Sets each threshold by its false alarms on real validation films that have no pneumothorax."""
    validation, leaking = survey_films(data, runs, "validation"), leaking_films(data)
    films = Films.of([film.path for film in validation if _is_ordinary(film) and film.key not in leaking], STORED_PX)
    views = batches.standardised(batches.viewed(films.grey, batches.placements(films.squares), SIZE_PX))
    signs, mirrored, _ = (torch.cat(parts) for parts in zip(*map(network.both_ways, views.split(16)), strict=True))
    limits = {sign: float(signs[:, row].amax(1).quantile(1 - FALSE_ALERTS[sign])) for row, sign in enumerate(SIGNS)}
    return SurveySpec(
        size_px=SIZE_PX,
        signs_from={sign: round(limit, 2) for sign, limit in limits.items()},
        mirrored_from=round(max(float(mirrored.quantile(1 - FALSE_MIRRORED)), 0), 2),
        shifted_from=SHIFTED_FROM,
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=800)
    parser.add_argument("--go-on", action="store_true", help="start from the bundled survey, not from ImageNet")
    options = parser.parse_args()
    data, runs = options.data, options.runs
    cache = runs / "survey_examples.pickle"
    if not cache.exists():
        cache.write_bytes(pickle.dumps(vars(examples_of(data, runs))))
    examples = Examples(**pickle.loads(cache.read_bytes()))
    sizes = Counter(examples.groups)
    print(sizes, flush=True)
    chances = np.array([SHARES[group] / sizes[group] for group in examples.groups])
    torch.manual_seed(options.seed)
    untuned = SurveySpec(size_px=SIZE_PX, signs_from=dict.fromkeys(SIGNS, 0), mirrored_from=0, shifted_from=0)
    network = SurveyNet(untuned)
    start_from_resnet(network.trunk)
    if options.go_on:
        network.load_state_dict(load_weights(SurveyNet(untuned), "survey").state_dict())
    network.to(memory_format=torch.channels_last)
    loss = partial(loss_on, network, examples, chances / chances.sum())
    train(network, loss, steps=options.steps, rate=1.2e-3, checkpoint=runs / "survey.pt", seed=options.seed)
    spec = tuned_spec(network.eval(), data, runs)
    print(spec)
    save_weights(network.state_dict(), "survey", as_bytes=True, spec=spec)


if __name__ == "__main__":
    main()
