"""Runs the classifier's networks on one chest: the encoders, the spot finder and the rim reader, then the heads."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch

from tools.film.film import Film
from tools.film.filters import blur
from tools.film.geometry import PatientSide, Pixels, crop, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.branch import BRANCH_FILES, Branch
from tools.models.bundled.classifier.evidence import MAP_SHAPE, Evidence
from tools.models.bundled.classifier.rim import RimReader
from tools.models.networks.unet import SPOT_PX, spot_input, spot_net
from tools.models.weights import load_weights

CHEST_PX = 448  # about what the lungs span on a film's working copy. Each network reduces it to its own size


def chest_view(pixels: Pixels, anatomy: Anatomy, size_px: int = CHEST_PX) -> Pixels:
    return crop(pixels, anatomy.frame, (size_px, size_px), cv2.BORDER_REPLICATE)


def organ_masks(anatomy: Anatomy) -> Pixels:
    organs = anatomy.right_lung, anatomy.left_lung, anatomy.heart
    return np.stack([crop(mask, anatomy.frame, MAP_SHAPE) for mask in organs])


def has_bfloat16() -> bool:
    """Without its own instructions, a processor is slower in bfloat16 than in full precision."""
    abilities = torch.cpu.get_capabilities()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))


@dataclass(frozen=True, eq=False)
class Features:
    grids: dict[str, Pixels]  # each branch's
    organs: Pixels  # masks of the right lung, the left lung and the heart
    spots: Pixels
    rims: dict[PatientSide, float]


class ClassifierNetworks:
    def __init__(self, device: str = "cpu") -> None:
        self.device = torch.device(device)
        self.branches = {name: Branch.bundled(name, device) for name in BRANCH_FILES}
        self._spots = load_weights(spot_net(), "spots").to(device)
        self.rims = RimReader(self.branches["small"])

    def features(self, film: Film, anatomy: Anatomy) -> Features:
        chest, organs = chest_view(film.working, anatomy), organ_masks(anatomy)
        grids = {name: branch.grid(chest) for name, branch in self.branches.items()}
        return Features(grids, organs, self.spots(chest, organs), self.rims.read(film.pixels, anatomy))

    @torch.inference_mode()
    def spots(self, chest: Pixels, organs: Pixels, quick: bool = False) -> Pixels:
        view = torch.from_numpy(spot_input(resize(chest, (SPOT_PX, SPOT_PX)))).to(self.device, torch.float32)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=quick):
            spots = self._spots(view[None, None])[0]
        # Buttons, electrodes and letters are round too, so a spot counts for less outside the lungs.
        near_lungs = np.clip(3 * blur(organs[:2].max(0), 2.5), 0, 1)
        return np.stack([blur(spot, 0.7) for spot in spots.float().contiguous().cpu().numpy()]) - 5 * (1 - near_lungs)

    def evidence(self, features: Features, fold: int | None = None) -> Evidence:
        """The branches' mean. For a patient that the heads learnt from, `fold` picks those that didn't."""
        outputs = (self.branches[name].outputs(grid, features.organs, fold) for name, grid in features.grids.items())
        logits, cells, maps = map(_mean, zip(*outputs, strict=True))
        scores = {label: float(logit) for label, logit in logits.items()}
        return Evidence(scores, cells, maps, features.spots, features.rims)


def _mean(branches: Sequence[dict[str, Pixels]]) -> dict[str, Pixels]:
    """For each label, over the branches that have it."""
    labels = dict.fromkeys(label for branch in branches for label in branch)
    return {label: np.mean([branch[label] for branch in branches if label in branch], axis=0) for label in labels}
