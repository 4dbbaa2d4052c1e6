"""Runs the classifier's networks on one chest: the encoder and the spot finder, then the heads."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch.nn import functional

from tools.film.filters import blur, standardise
from tools.film.geometry import Pixels, crop, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.evidence import MAP_SHAPE, Evidence
from tools.models.networks.heads import ClassifierSpec, Heads, pool
from tools.models.networks.unet import SPOT_PX, spot_input, spot_net
from tools.models.weights import load_spec, load_weights


def chest_view(pixels: Pixels, anatomy: Anatomy) -> Pixels:
    return crop(pixels, anatomy.frame, (SPOT_PX, SPOT_PX), cv2.BORDER_REPLICATE)


def organ_masks(anatomy: Anatomy) -> Pixels:
    organs = anatomy.right_lung, anatomy.left_lung, anatomy.heart
    return np.stack([crop(mask, anatomy.frame, MAP_SHAPE) for mask in organs])


def has_bfloat16() -> bool:
    """Without its own instructions, a processor is slower in bfloat16 than in full precision."""
    abilities = torch.cpu.get_capabilities()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))


@dataclass(frozen=True, eq=False)
class Features:
    """Nearly all of the work of reading a film. The heads that follow cost little."""

    grid: Pixels  # the encoder's, compressed
    organs: Pixels  # the share of each cell that is right lung, left lung and heart
    spots: Pixels


class ClassifierNetworks:
    def __init__(self, device: str = "cpu") -> None:
        self.device = torch.device(device)
        self.spec = load_spec(ClassifierSpec, "heads")
        self.encoder = load_weights(self.spec.encoder(), "encoder").to(device)
        self.heads = load_weights(Heads(self.spec), "heads").to(device)
        self._spots = load_weights(spot_net(), "spots").to(device)

    @torch.inference_mode()
    def features(self, chest: Pixels, organs: Pixels, quick: bool = False) -> Features:
        """`quick` works in bfloat16, which is good enough to train on. It changes too many calls to serve users."""
        with torch.autocast(self.device.type, torch.bfloat16, enabled=quick):
            encoded = self.encoder(self._batch(standardise(resize(chest, (self.spec.size_px,) * 2)))[None])
            spots = self._spots(self._batch(spot_input(chest))[None])[0]
        # Buttons, electrodes and letters are round too, so a spot counts for less outside the lungs.
        near_lungs = np.clip(3 * blur(organs[:2].max(0), 2.5), 0, 1)
        return Features(
            self.heads.compress(encoded.float())[0].cpu().numpy(),
            functional.adaptive_avg_pool2d(torch.from_numpy(organs), self.spec.grid).numpy(),
            np.stack([blur(spot, 0.7) for spot in spots.float().contiguous().cpu().numpy()]) - 5 * (1 - near_lungs),
        )

    @torch.inference_mode()
    def evidence(self, features: Features, fold: int | None = None) -> Evidence:
        """The heads' mean. For a film that they were trained on, `fold` picks the head that never saw its patient."""
        members = self.heads.members if fold is None else [self.heads.members[fold]]
        outputs = (member(self._batch(features.grid), self._batch(features.organs)) for member in members)
        cells, maps = (torch.cat(parts).cpu() for parts in zip(*outputs, strict=True))
        return Evidence(
            dict(zip(self.spec.labels, pool(cells).mean(0).tolist(), strict=True)),
            dict(zip(self.spec.labels, cells.mean(0).numpy(), strict=True)),
            dict(zip(self.spec.mapped, maps.mean(0).numpy(), strict=True)),
            features.spots,
        )

    def _batch(self, array: Pixels) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device, torch.float32)[None]
