"""Prepares the classifier's frozen encoder, and keeps its features of every training film on disk.

Half of the films that only teach are first changed, as another hospital might have made them.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scripts.training import batches, hospitals, readings
from scripts.training.loop import stack
from scripts.training.pretrained import start_from_dinov2
from scripts.training.sets import Listed
from tools.film.geometry import Pixels, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.features import Features, chest_view, has_bfloat16, organ_masks
from tools.models.networks.heads import ClassifierSpec, Heads
from tools.models.weights import load_weights, save_weights

VARIED, COARSE = 0.5, 0.4  # the share of films that are varied, and the share of those that also lose resolution
COMPRESSION_FILMS = 80


@torch.no_grad()
def start_classifier(spec: ClassifierSpec, films: Sequence[Listed], runs: Path) -> None:
    """Writes the encoder's weights, and untrained heads behind a compression that is fitted to these films."""
    encoder, heads = spec.encoder(), Heads(spec)
    start_from_dinov2(encoder)
    save_weights(encoder.state_dict(), "encoder", as_bytes=True)
    load_weights(encoder, "encoder")  # as rounded
    sample = films[:: len(films) // COMPRESSION_FILMS]
    chests = (chest_view(readings.opened(film, runs).working, readings.anatomy(film, runs)) for film in sample)
    views = batches.standardised(stack([resize(chest, (spec.size_px,) * 2) for chest in chests]))
    _fit_compression(heads.compress, torch.cat([encoder(view) for view in views.split(1)]).flatten(0, 2))
    save_weights(heads.state_dict(), "heads", spec=spec)


def _fit_compression(layer: nn.Linear, sample: torch.Tensor) -> None:
    """Takes the principal components, half whitened: disease lies in the small ones, and so does noise."""
    variances, axes = torch.linalg.eigh(sample.T.cov())
    variances, axes = variances[-layer.out_features :], axes[:, -layer.out_features :]
    scale = variances**-0.35
    layer.weight.copy_((axes * scale / (variances * scale**2).mean().sqrt()).T.half())
    layer.bias.copy_(-layer.weight @ sample.mean(0))


def training_features(film: Listed, runs: Path) -> Features:
    seed = zlib.crc32(film.key.encode())
    if film.part != "train" or np.random.default_rng(seed).random() >= VARIED:
        return readings.features(film, runs)

    def work() -> Features:
        return varied_features(readings.opened(film, runs).working, readings.anatomy(film, runs), seed)

    return readings.kept(runs / "varied", film, work)


def varied_features(pixels: Pixels, anatomy: Anatomy, seed: int, amount: float = 0.8) -> Features:
    torch.manual_seed(seed)
    view = stack([chest_view(pixels, anatomy)])
    chest = hospitals.collimated(hospitals.from_elsewhere(view, amount), 0.15, 0.04)[0, 0].numpy()
    if torch.rand(()) < COARSE * amount:
        coarse_px = int(torch.randint(170, 260, ()))
        chest = resize(resize(chest, (coarse_px, coarse_px)), chest.shape)
    seen = readings.networks().features(chest, organ_masks(anatomy), has_bfloat16())
    return replace(seen, grid=seen.grid.astype(np.float16))
