"""Starts a branch of the classifier, and varies the chests that it learns from as another hospital might."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from scripts.training import hospitals, readings
from scripts.training.loop import stack
from scripts.training.pretrained import start_from_dinov2
from scripts.training.sets import Listed
from tools.film.geometry import Pixels, resize
from tools.models.bundled.classifier.branch import BRANCH_FILES, Branch
from tools.models.bundled.classifier.features import chest_view
from tools.models.fitting.heads import COMPRESSION_FILMS, fit_compression
from tools.models.networks.heads import ClassifierSpec, Heads
from tools.models.weights import load_weights, save_weights

COARSE = 0.55  # the share of varied chests that also lose resolution


def start_branch(name: str, spec: ClassifierSpec, films: Sequence[Listed], runs: Path) -> None:
    """Writes the encoder's weights, and untrained heads behind a compression that is fitted to these films."""
    (encoder_file, heads_file), encoder = BRANCH_FILES[name], spec.encoder()
    start_from_dinov2(encoder)
    save_weights(encoder.state_dict(), encoder_file, as_bytes=True)
    branch = Branch(load_weights(encoder, encoder_file), Heads(spec))  # as rounded
    sample = films[:: len(films) // COMPRESSION_FILMS]
    fit_compression(branch.heads.compress, [branch.encoded(plain_chest(film, runs)) for film in sample])
    save_weights(branch.heads.state_dict(), heads_file, spec=spec)


def plain_chest(film: Listed, runs: Path) -> Pixels:
    return chest_view(readings.opened(film, runs).working, readings.anatomy(film, runs))


def varied(chest: Pixels, seed: int, amount: float = 0.8) -> Pixels:
    torch.manual_seed(seed)
    chest = hospitals.collimated(hospitals.from_elsewhere(stack([chest]), amount), 0.15, 0.04)[0, 0].numpy()
    if torch.rand(()) < COARSE * amount:
        coarse_px = int(torch.randint(160, 250, ()))
        chest = resize(resize(chest, (coarse_px, coarse_px)), chest.shape)
    return np.ascontiguousarray(chest)
