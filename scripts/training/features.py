"""The frozen encoder's features for every training film."""

from pathlib import Path

import torch

from scripts.training.chests import Chest, cached_rows
from scripts.training.loop import stack
from tools.film.filters import standardise
from tools.film.geometry import Pixels, resize
from tools.models.bundled.reader import shared_encoder
from tools.models.networks.encoder import CHEST_PX, GRID, TAPS, WIDTH


@torch.inference_mode()
def encoder_features(chests: list[Chest], runs: Path) -> Pixels:
    rows, missing = cached_rows(runs / "features.npy", len(chests), (GRID, GRID, len(TAPS) * WIDTH))
    encoder = shared_encoder()
    for start in range(0, len(missing), 2):
        batch = missing[start : start + 2]
        rows[batch] = encoder(
            stack([standardise(resize(chests[i].pixels, (CHEST_PX, CHEST_PX))) for i in batch])
        ).numpy()
        if start % 400 == 0:
            print(f"features: {start}/{len(missing)}", flush=True)
    return rows
