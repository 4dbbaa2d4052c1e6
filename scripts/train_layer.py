"""Train the network that predicts a finding's shadow. It needs a GPU and a dozen cores.

It learns from simulated pairs, where the answer is known. That alone doesn't carry over to real disease, so it also
edits real films, and is corrected by critics that know what healthy chests look like. It never sees the classifier or
the judge. Training runs for a set time, so two runs are alike but not identical.
"""

import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scripts.training import devices
from scripts.training.critics import FEATURE_PX, FeatureCritic, jostle, standardised, texture_critic
from scripts.training.data import arguments, validation_patients
from scripts.training.outlined import Outlined, outlined_films
from scripts.training.shadows import SHAPE, View, real_example, simulated_pair
from tools.counterfactual.cavity import chest_px
from tools.film.filters import to_8bit
from tools.film.geometry import Pixels, resize
from tools.models.networks.layer import LAYER_PX, SHADOW_OF, SHADOWS, LayerNet, Layers, Shadow, soften
from tools.models.weights import save_weights

PAIRS_ONLY = 0.2  # the share of the time before the critics are listened to
REAL_CHANCES = {"fluid": 0.3, "airspace": 0.2, "collapse": 0.19, "lump": 0.06, "air": 0.12, "heart": 0.13}
LAST_TRUSTED_FOLLOW_UP = 3
UNDRAWABLE = (ValueError, IndexError, cv2.error)  # a few outlines are too small to draw in
HELD_PAIRS = 12_000  # the newest, as the GPU uses pairs faster than the cores draw them
# What a change to a real film costs, against a critic's gradient of 1, at the least effort and at the most.
DEAREST_CHANGE, CHEAPEST_CHANGE = 0.25, 0.012


def _shadows(source: Outlined) -> set[str]:
    return {SHADOW_OF[finding] for finding in source.film.findings if finding in SHADOW_OF}


def _healthy(source: Outlined) -> bool:
    """A late film with a report of no finding is often one of no change, in a patient who is still ill."""
    film = source.film
    first = film.radiologists is not None or not film.patient or int(film.name[-3:]) <= LAST_TRUSTED_FOLLOW_UP
    if not first or _shadows(source) - {"heart"} or "other" in film.findings:
        return False
    anatomy = source.anatomy()
    smaller, larger = sorted((anatomy.right_lung.sum(), anatomy.left_lung.sum()))
    return bool(smaller > 0.58 * larger and anatomy.lungs.any(1).sum() > 0.6 * chest_px(anatomy))


def _draw_pairs(sources: list[Outlined], seed: int) -> tuple[Pixels, list[int]]:
    rng = np.random.default_rng(seed)
    pairs = []
    for source in sources:
        with suppress(*UNDRAWABLE):
            pairs.append(simulated_pair(source, rng))
    return np.stack([layers for layers, _ in pairs]), [index for _, index in pairs]


def _real_example(source: Outlined, shadow: Shadow) -> Pixels | None:
    with suppress(*UNDRAWABLE):
        return real_example(source, shadow)
    return None


def _draw_devices(seed: int) -> Pixels:
    rng = np.random.default_rng(seed)
    drawn = [devices.wire(rng.uniform(0.1, 0.9, 2), rng, rng.random() < 0.3) for _ in range(rng.integers(1, 4))]
    drawn += [devices.electrode(rng.uniform(0.1, 0.9, 2), rng) for _ in range(rng.integers(0, 5))]
    return to_8bit(resize(np.max(drawn, axis=0), SHAPE))[None]


def _plain_view(source: Outlined) -> Pixels:
    return to_8bit(View.of(source).pixels)[None]


class Films:
    """All that training draws from, held on the device."""

    def __init__(self, sources: list[Outlined], pool: Pool, device: str, seed: int) -> None:
        self._pool, self._device, self._rng = pool, device, np.random.default_rng(seed)
        healthy = pool.map(_healthy, sources)
        self._bases = list(compress(sources, healthy))
        sick = [
            (source, shadow)
            for source in sources
            for shadow in SHADOWS
            if shadow in _shadows(source)
            and (shadow != "lump" or any(SHADOW_OF.get(finding) == "lump" for finding, _ in source.film.boxes))
        ]
        self._plain = self._held(pool.map(_plain_view, sources))
        examples = pool.starmap(_real_example, sick)
        sick = list(compress(sick, (example is not None for example in examples)))
        self._sick = self._held([example for example in examples if example is not None])
        self._devices = self._held(pool.map(_draw_devices, range(min(400, len(sources)))))
        self._drawing = deque(self._ask() for _ in range(min(48, len(sources) // 8)))
        self._sick_shadows = torch.tensor([SHADOWS.index(shadow) for _, shadow in sick], device=device)
        chances = torch.tensor([REAL_CHANCES[shadow] for _, shadow in sick], device=device)
        self._sick_chances = chances / self._sick_shadows.bincount()[self._sick_shadows]
        self._labels = torch.tensor([[float(s in _shadows(f)) for s in SHADOWS] for f in sources], device=device)
        # Sick patients are filmed AP, so healthy AP films are favoured, or the critics would learn the view.
        views = [2.0 if source.film.view == "AP" else 1.0 for source in sources]
        self._healthy_chances = torch.tensor(np.where(healthy, views, 0), device=device)
        self._pairs = torch.zeros(min(HELD_PAIRS, 8 * len(sources)), 4, *SHAPE, dtype=torch.uint8, device=device)
        self._pair_shadows = torch.zeros(len(self._pairs), dtype=torch.long, device=device)
        self.pairs_drawn = 0

    def pairs(self, count: int) -> tuple[Tensor, Tensor]:
        """Layers (sick, healthy, region, heart and devices), and shadows."""
        while self._drawing[0].ready() or not self.pairs_drawn:
            layers, shadows = self._drawing.popleft().get()
            rows = (self.pairs_drawn + torch.arange(len(layers), device=self._device)) % len(self._pairs)
            self._pairs[rows], self._pair_shadows[rows] = self._held(layers), self._held(shadows)
            self.pairs_drawn += len(layers)
            self._drawing.append(self._ask())
        rows = torch.randint(min(self.pairs_drawn, len(self._pairs)), (count,), device=self._device)
        return self._varied(self._pairs[rows], 2), self._pair_shadows[rows]

    def sick(self, count: int) -> tuple[Tensor, Tensor]:
        """Layers (film, region, heart and devices), and shadows."""
        rows = torch.multinomial(self._sick_chances, count, replacement=True)
        return self._varied(self._sick[rows], 1), self._sick_shadows[rows]

    def real(self, count: int) -> tuple[Tensor, Tensor]:
        """`count` healthy films and then `count` sick ones, with their labels."""
        chances = self._healthy_chances, (self._labels @ (1 / self._labels.sum(0).clamp(min=1)).sqrt())
        rows = torch.cat([torch.multinomial(chance, count, replacement=True) for chance in chances])
        return self._varied(self._plain[rows], 1)[:, :1], self._labels[rows]

    def _varied(self, layers: Tensor, films: int) -> Tensor:
        """Moved, re-exposed and given devices, the first `films` layers alike. The devices become a last layer."""
        count = len(layers)
        layers = jostle(layers / 255, LAYER_PX, 0.7)
        gamma, chance, sharpening = torch.rand(3, count, 1, 1, 1, device=self._device)
        metal = self._devices[torch.randint(len(self._devices), (count,), device=self._device)] / 255 * (chance < 0.45)
        grey = layers[:, :films].clamp(min=1e-4) ** (0.8 * gamma - 0.4).exp()
        # Moving a film softens it, and users' films are sharper than these to begin with.
        grey = grey + 1.3 * sharpening * (grey - soften(grey.flatten(0, 1)[:, None], 0.8).view_as(grey))
        return torch.cat([devices.planted(grey, metal), layers[:, films:], metal], 1)

    def _ask(self) -> "AsyncResult[tuple[Pixels, list[int]]]":
        sources = [self._bases[row] for row in self._rng.integers(len(self._bases), size=8)]
        return self._pool.apply_async(_draw_pairs, (sources, int(self._rng.integers(2**31))))

    def _held(self, arrays: object) -> Tensor:
        return torch.from_numpy(np.asarray(arrays)).to(self._device)


@dataclass(frozen=True)
class Batch:
    """Simulated pairs in its first half, and real sick films in its second. Films are standardised."""

    films: Tensor
    healthy: Tensor  # of the first half
    region: Tensor
    heart: Tensor
    metal: Tensor
    shadow: Tensor
    effort: Tensor

    @classmethod
    def draw(cls, source: Films, half: int) -> "Batch":
        (pairs, pair_shadows), (sick, sick_shadows) = source.pairs(half), source.sick(half)
        films, region, heart, metal = torch.cat([pairs[:, [0, 2, 3, 4]], sick]).chunk(4, 1)
        mean, spread = films.mean((2, 3), keepdim=True), films.std((2, 3), keepdim=True) + 1e-3
        healthy = (pairs[:, 1:2] - mean[:half]) / spread[:half]
        effort = torch.rand(2 * half, device=films.device)
        return cls(
            (films - mean) / spread, healthy, region, heart, metal, torch.cat([pair_shadows, sick_shadows]), effort
        )


def _each(values: Tensor) -> Tensor:
    return values.mean((1, 2, 3), keepdim=True)


def pair_loss(batch: Batch, change: Tensor) -> Tensor:
    """Small findings count for more, or a nodule would be beneath notice."""
    half = len(batch.healthy)
    wanted = (batch.healthy - batch.films[:half]) * batch.region[:half]
    error = change[:half] - wanted
    weight = (0.03 / (_each(wanted.abs()) + 0.002)).sqrt().clamp(max=3)
    cost = 0.7 * error.abs() + (error - soften(error, 2)).abs() * (0.8 + 20 * batch.metal[:half])
    return (weight * cost).mean()


def restraint_loss(batch: Batch, layers: Layers) -> Tensor:
    """On real films: change little, the heart least; keep fine detail and devices; and whiten only where air was."""
    half = len(batch.healthy)
    change, effort = layers.change[half:], batch.effort[half:, None, None, None]
    price = DEAREST_CHANGE * (CHEAPEST_CHANGE / DEAREST_CHANGE) ** effort
    # A heart is given its new outline, so what lies outside that is meant to go.
    price = torch.where(batch.shadow[half:, None, None, None] == SHADOWS.index("heart"), 0.4 * price, price)
    drawn = change - layers.contrast[half:]
    smooth = soften(change, 3)
    opacity = (batch.shadow[half:] != SHADOWS.index("air"))[:, None, None, None]
    return (
        (price + (0.08 + 2 * price) * batch.heart[half:]) * change.abs()
        + (0.07 + 1.5 * price) * (drawn - soften(drawn, 2)).abs()
        + 0.4 * functional.relu(-layers.contrast[half:] * (batch.films[half:] - soften(batch.films[half:], 4)).sign())
        + 25 * batch.metal[half:] * functional.relu(smooth - change)
        + functional.relu(torch.where(opacity, smooth, -0.2 * smooth))
    ).mean()


class Critics:
    def __init__(self, device: str) -> None:
        self._features = FeatureCritic().to(device)
        self._texture = texture_critic().to(device, memory_format=torch.channels_last)
        self._autocast = torch.autocast(device, torch.bfloat16, enabled=device == "cuda")
        groups = [
            {"params": self._features.shadows.parameters(), "lr": 6e-4, "weight_decay": 0.3},
            {"params": self._features.unhealthy.parameters(), "lr": 2e-4, "weight_decay": 0.3},
            {"params": self._texture.parameters(), "lr": 5e-4, "weight_decay": 0},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.5, 0.99))
        self.losses = torch.zeros(4)

    def review(self, batch: Batch, edited: Tensor, source: Films) -> Tensor:
        """The gradient that would make these edits healthier. The critics then learn from the same edits.

        It is scaled to about 1 a pixel, so that how hard the critics push doesn't depend on how sure they are.
        """
        half, edited = len(batch.healthy), edited.detach().requires_grad_()
        # The critics attend to the region, and most to what was changed in it.
        changed = (soften((edited - batch.films).detach().abs(), 4) / 0.1).clamp(max=1)
        seen, attention = jostle(torch.cat([edited, 0.3 * batch.region + changed], 1), FEATURE_PX).chunk(2, 1)
        seen, attention = self._grainy(seen), attention.detach()
        with self._autocast:
            features = self._features.features(seen)
            still_there = self._features.shadow_logits(features).gather(1, batch.shadow[:, None])[:, 0]
            unhealthy = self._within(self._features.unhealthy(features), attention)
        textures = self._texture(self._with_detail(seen))
        doubt = torch.sigmoid(still_there + 2).detach()
        push = self._unit_gradient((0.7 * doubt * still_there + unhealthy).sum(), edited, batch.region)
        push += 0.5 * self._unit_gradient(self._within(textures, attention).sum(), edited, batch.region)
        self._learn(features.detach(), seen.detach(), attention, source, half)
        # A simulated pair has its answer, and needs the critics only to keep that answer sharp.
        weight = torch.cat([torch.full_like(doubt[:half], 0.6), 0.6 + 0.4 * doubt[half:]]) * (0.2 + 0.8 * batch.effort)
        return push * weight[:, None, None, None]

    def _learn(self, features: Tensor, seen: Tensor, attention: Tensor, source: Films, half: int) -> None:
        films, labels = source.real(half)
        films = self._grainy(jostle(films, FEATURE_PX))
        with self._autocast:
            with torch.no_grad():
                real = self._features.features(films)
            shadow_logits = self._features.shadow_logits(real)
            unhealthy = self._features.unhealthy(torch.cat([features, real[:half]]))
        textures = self._texture(self._with_detail(torch.cat([seen, films[:half]])))
        shadows = functional.binary_cross_entropy_with_logits(shadow_logits, 0.94 * labels + 0.01)
        # Healthy films are weighed over the same places as the edits, so that place alone tells nothing.
        places = attention.mean(0, keepdim=True).expand(half, -1, -1, -1)
        # Reports miss things, so a film that looks ill after all counts for less.
        trust = torch.sigmoid(-2 * shadow_logits[:half, : SHADOWS.index("heart")].detach().amax(1))
        contests = [
            self._within(functional.softplus(-cells[:-half].float()), attention).mean()
            + self._within(functional.softplus(cells[-half:].float()), places) @ trust / (trust.sum() + 1e-3)
            for cells in (unhealthy, textures)
        ]
        self.losses = torch.stack([shadows, *contests])
        self._optimiser.zero_grad()
        self.losses.sum().backward()
        self._optimiser.step()

    @staticmethod
    def _grainy(films: Tensor) -> Tensor:
        """Noise hides from the critics what is too faint for a person to see, so nothing is gained by drawing it."""
        return standardised(films) + 0.025 * torch.rand_like(films[:, :, :1, :1]) * torch.randn_like(films)

    @staticmethod
    def _with_detail(films: Tensor) -> Tensor:
        return torch.cat([films, 8 * (films - soften(films, 3))], 1).contiguous(memory_format=torch.channels_last)

    @staticmethod
    def _within(cells: Tensor, attention: Tensor) -> Tensor:
        weight = functional.adaptive_avg_pool2d(attention, cells.shape[-2:]) + 1e-4
        return (cells.float() * weight).sum((1, 2, 3)) / weight.sum((1, 2, 3))

    @staticmethod
    def _unit_gradient(score: Tensor, edited: Tensor, region: Tensor) -> Tensor:
        [gradient] = torch.autograd.grad(score, edited, retain_graph=True)
        usual = _each(gradient.abs() * region) / (_each(region) + 1e-4)
        return (gradient / (usual + 1e-12)).nan_to_num().clamp(-12, 12)


def training(source: Films, device: str, half: int, seconds: float) -> Iterator[tuple[float, LayerNet]]:
    """After each step, the share of the time that has gone, and the network's running average."""
    network, critics = LayerNet().to(device, memory_format=torch.channels_last), Critics(device)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    optimiser = torch.optim.AdamW(network.parameters(), 1e-3, (0.8, 0.99), weight_decay=0.01)
    step, started = 0, time.monotonic()
    while (progress := (time.monotonic() - started) / seconds) < 1:
        step += 1
        optimiser.param_groups[0]["lr"] = (
            1.2e-3 * min(1, step / 40) * (0.04 + 0.48 * (1 + math.cos(math.pi * progress)))
        )
        batch = Batch.draw(source, half)
        layers = network(batch.films, batch.region, batch.heart, batch.shadow, batch.effort)
        change, listening = layers.change, min(max((progress - PAIRS_ONLY) / 0.08, 0), 1)
        loss = paired = pair_loss(batch, change)
        if listening or step % 2:
            push = critics.review(batch, batch.films + change, source)
            loss = paired + listening * (restraint_loss(batch, layers) + 2 * (push * change).mean())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        average.update_parameters(network)
        if step == 1:
            started = time.monotonic()  # the first step is mostly the GPU's warming up
        if step % 100 == 2:
            real = _each(change[half:].abs()).mean()
            losses = critics.losses.detach().cpu().numpy().round(2)
            print(f"step {step}, {progress:.0%}, {source.pairs_drawn} pairs: error {paired:.4f},", end=" ")
            print(f"real change {real:.4f}, critics {losses}", flush=True)
        yield progress, average.module


def _snapshot(network: LayerNet, path: Path) -> None:
    save_file({name: value.cpu().contiguous() for name, value in network.state_dict().items()}, path)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--seconds", type=float, default=200)
    parser.add_argument("--batch", type=int, default=40)
    parser.add_argument("--workers", type=int, default=12)
    parser.add_argument("--films", type=int, help="use only this many, for a trial")
    options = parser.parse_args()
    sources = outlined_films(options.data, options.runs)
    held_out = validation_patients([source.film for source in sources])
    sources = [source for source in sources if source.film.patient not in held_out][: options.films]
    cv2.setNumThreads(0)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    # The pairs-only network is kept, to show what the real films add.
    snapshots = deque([(PAIRS_ONLY, "pairs"), (0.55, "early")])
    with get_context("fork").Pool(options.workers) as pool:
        device = "cuda" if torch.cuda.is_available() else "cpu"
        source = Films(sources, pool, device, options.seed)
        for progress, network in training(source, device, options.batch // 2, options.seconds):
            if snapshots and progress >= snapshots[0][0]:
                _snapshot(network, options.runs / f"layer_{snapshots.popleft()[1]}.safetensors")
    save_weights({name: value.cpu() for name, value in network.state_dict().items()}, "layer")


if __name__ == "__main__":
    main()
