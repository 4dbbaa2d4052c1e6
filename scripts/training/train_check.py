"""Train the input check: what an image shows, its way up and polarity, PA or AP, and whether it is a child's.

The data has no other body part. So "other" is taught with parts of chest films (shoulders, neck, abdomen), packaged
scans and photographs, and drawings. A distance from all chest films catches the rest.
"""

import math
from collections import Counter
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from scripts.training import batches, hospitals, tuning
from scripts.training.batches import Films
from scripts.training.data import LATERALS, SIDEWAYS, arguments
from scripts.training.not_chests import not_chests
from scripts.training.sets import Listed, listed_films
from tools.models.networks.checker import CHEST_COMPONENTS, GLANCE_PX, KINDS, CheckNet
from tools.models.weights import save_weights

STORED_PX = 176
FRONTAL, LATERAL, OTHER = range(len(KINDS))
UNKNOWN = -1
CHILD_UP_TO, ADULT_FROM = 9, 16  # years; those between are taught as neither
# Each group's share of a batch.
SHARES = {
    **{"nih PA": 0.13, "nih AP": 0.13, "nih frontal": 0.02, "nih child": 0.02, "children": 0.05},
    **{"series": 0.06, "cohen": 0.07, "lungs": 0.05, "hearts": 0.04, "lateral": 0.14, "other": 0.17},
}
PARTS_OF_CHESTS = 0.18  # the share of frontal films that are cut down to an "other"
UNLIKE_MARGIN = 1.05  # beyond all but one in a thousand views of the training chests


def is_child(film: Listed) -> int:
    if film.source == "children":
        return 1
    if film.source == "lungs":  # both of its sets hold some, unmarked
        return UNKNOWN
    age = float(film.row.get("age") or ADULT_FROM)
    if age <= CHILD_UP_TO:
        return 1
    return 0 if age >= ADULT_FROM else UNKNOWN


def is_ap(film: Listed) -> int:
    if film.source == "cohen" and film.view == "PA":  # some are plainly bedside films
        return UNKNOWN
    return {"PA": 0, "AP": 1}.get(film.view, UNKNOWN)


def group_of(film: Listed) -> str:
    if film.view == "lateral":
        return "lateral"
    if film.source == "nih":
        return "nih child" if is_child(film) == 1 else f"nih {film.view}"
    return film.source


def presented(films: Films, rows: Tensor, kinds: Tensor, parts: float) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """As a user might bring them. Returns the images, their kinds, the turns that correct them, and the negatives."""
    count = len(rows)
    places = batches.placements(films.squares[rows], 5, (0.82, 1.15), 0.04)
    places[:, :, :2] *= 1 + batches.chance(count, 0.25)[:, 0] * batches.uniform(count, 0, 0.9)[:, 0]  # wide borders
    places = places.lerp(batches.mirrored(places, 0.5), (kinds != FRONTAL).float().view(-1, 1, 1))
    # A part lies towards an edge of the film, and shows a third of it.
    angle = 7 * torch.rand(count)
    centres = 0.5 + 0.33 * torch.stack([angle.cos(), angle.sin()], 1).mul(1.5).clamp(-1, 1)
    reach = 0.12 + 0.09 * torch.rand(count, 2)
    cut = (torch.rand(count) < parts) & (kinds == FRONTAL)
    places = torch.where(
        cut.view(-1, 1, 1), batches.placements(torch.cat([centres - reach, centres + reach], 1), 8), places
    )
    grey = films.grey[rows]
    images, on_film = batches.viewed(torch.cat([grey, torch.full_like(grey, 255)], 1), places, GLANCE_PX).split(1, 1)
    images = hospitals.from_elsewhere(hospitals.with_devices(images, 0.2), 1.2)
    images = hospitals.collimated(images * batches.uniform(count, 0.5, 2).clamp(max=1), 0.3, 0.13)
    odd = torch.rand(count) < 0.4
    turns, negative = torch.randint(4, (count,)) * odd, torch.randint(2, (count,)) * odd
    images = hospitals.border_grey(count).lerp(images.lerp(1 - images, negative.float().view(-1, 1, 1, 1)), on_film)
    turned = torch.stack([images.rot90(-quarter, (2, 3)) for quarter in range(4)])[turns, torch.arange(count)]
    return batches.standardised(turned), torch.where(cut, OTHER, kinds), turns, negative


def loss_on(network: CheckNet, films: Films, facts: Tensor, rows: Tensor) -> Tensor:
    kinds, ap, child = facts[rows].unbind(1)
    images, kinds, turns, negative = presented(films, rows, kinds, PARTS_OF_CHESTS)
    with tuning.fast():
        glance = network(images)
    frontal = kinds == FRONTAL
    loss = functional.cross_entropy(glance.kind, kinds, label_smoothing=0.01)
    loss = loss + 0.5 * (functional.cross_entropy(glance.turns, turns, reduction="none") * frontal).mean()
    for logits, truth in ((glance.negative, negative), (glance.ap, ap), (glance.child, child)):
        known = (frontal & (truth != UNKNOWN)).float()
        loss = loss + functional.binary_cross_entropy_with_logits(logits, truth.clamp(min=0).float(), known)
    return loss


@torch.no_grad()
def fit_unlikeness(network: CheckNet, films: Films, chances: Tensor, batch: int) -> None:
    contents = []
    for _ in range(60):
        rows = torch.multinomial(chances, batch, replacement=True)
        contents.append(network(presented(films, rows, torch.full_like(rows, FRONTAL), 0)[0]).content)
    content = torch.cat(contents)
    network.centre.copy_(content.mean(0))
    network.chest_axes.copy_(torch.linalg.eigh(content.T.cov().cpu()).eigenvectors[:, -CHEST_COMPONENTS:].T)
    network.unlike_from.copy_(UNLIKE_MARGIN * network.unlikeness(content).quantile(0.999))


@torch.no_grad()
def validate(network: CheckNet, listed: Sequence[Listed]) -> None:
    for source, view in sorted({(film.source, film.view) for film in listed}):
        films = Films.of([film.path for film in listed if (film.source, film.view) == (source, view)], STORED_PX)
        glance = network(
            batches.standardised(batches.viewed(films.grey, batches.placements(films.squares), GLANCE_PX))
        )
        counts = dict(zip(KINDS, glance.kind.argmax(1).bincount(minlength=len(KINDS)).tolist(), strict=True))
        flags = {
            "unlike": network.unlikeness(glance.content) > 1,
            "turned": glance.turns.argmax(1) > 0,
            **{name: getattr(glance, name) > 0 for name in ("negative", "ap", "child")},
        }
        print(source, view, counts, {name: int(flag.sum()) for name, flag in flags.items()}, flush=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--seconds", type=float, default=math.inf, help="take fewer steps, to end within this")
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--rate", type=float, default=4e-5, help="of the encoder's top block; 0 freezes the encoder")
    options = parser.parse_args()
    tuning.begin(options.seed)
    listed = [film for film in listed_films(options.data, "train") if film.path.stem not in SIDEWAYS]
    listed += [
        Listed("nih", options.data / f"nih/{split}/{name}.jpg", "train", name, "lateral", {})
        for name, split in LATERALS.items()
        if split != "test"
    ]
    others = not_chests(options.runs)
    films = Films.of([film.path for film in listed] + others, STORED_PX)
    facts = torch.tensor(
        [(LATERAL if film.view == "lateral" else FRONTAL, is_ap(film), is_child(film)) for film in listed]
        + [(OTHER, UNKNOWN, UNKNOWN)] * len(others)
    )
    groups = [group_of(film) for film in listed] + ["other"] * len(others)
    sizes = Counter(groups)
    chances = torch.tensor([SHARES[group] / sizes[group] for group in groups])
    network = CheckNet()
    tuning.pretrained(network.encoder, 0.05)

    def loss() -> Tensor:
        return loss_on(network, films, facts, torch.multinomial(chances, options.batch, replacement=True))

    tuning.fit(network, loss, "check", options.steps, 2e-3, options.rate, options.seconds)
    fit_unlikeness(network, films, chances * (facts[:, 0] == FRONTAL), options.batch)
    save_weights(network.state_dict(), "check", as_bytes=True)
    validate(network, listed_films(options.data, "validation"))


if __name__ == "__main__":
    main()
