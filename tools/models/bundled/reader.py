"""The bundled classifier and locator: one pass of the networks serves both."""

import functools
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import cv2
import numpy as np
import torch
from scipy.special import expit

from tools.film.film import Film
from tools.film.filters import blur, standardise
from tools.film.geometry import Box, Pixels, crop, resize, uncrop
from tools.findings.vocabulary import BOXED
from tools.models.anatomy import CTR_LIMIT, Anatomy
from tools.models.bundled.boxes import boxes_from
from tools.models.bundled.calibration import Calibration
from tools.models.networks.encoder import CHEST_PX, GRID, Encoder
from tools.models.networks.heads import LABELS, Heads
from tools.models.networks.unet import SPOT_PX, spot_input, spot_net
from tools.models.results import Classification, Location
from tools.models.studied import StudiedFilm
from tools.models.weights import load_weights

MAP_SHAPE = (80, 80)


@functools.cache
def shared_encoder() -> Encoder:
    return load_weights(Encoder(), "encoder")


def chest_view(film: Film, anatomy: Anatomy) -> Pixels:
    return crop(film.working, anatomy.frame, (SPOT_PX, SPOT_PX), cv2.BORDER_REPLICATE)


def organ_masks(anatomy: Anatomy) -> Pixels:
    return np.stack(
        [crop(mask, anatomy.frame, MAP_SHAPE) for mask in (anatomy.right_lung, anatomy.left_lung, anatomy.heart)]
    )


@dataclass(frozen=True)
class Outputs:
    """The networks' raw outputs, on the lungs' frame."""

    logits: Pixels
    maps: Pixels
    spots: Pixels
    organs: Pixels
    ctr: float | None

    @functools.cached_property
    def _spots_in_lungs(self) -> Pixels:
        """Buttons, electrodes and letters are round too, so a spot counts for less outside the lungs."""
        near_lungs = np.clip(3 * blur(self.organs[:2].max(0), 2.5), 0, 1)
        return np.stack([blur(logits, 0.7) for logits in self.spots]) - 5 * (1 - near_lungs)

    def signals(self) -> dict[str, float]:
        nodule, mass = self._spots_in_lungs.max((1, 2))
        ctr = float(np.clip(self.ctr or CTR_LIMIT, 0.35, 0.7))
        return dict(zip(LABELS, self.logits.tolist(), strict=True)) | {
            "nodule_spot": float(nodule),
            "mass_spot": float(mass),
            "ctr": 20 * (ctr - CTR_LIMIT),
        }

    def heat(self, finding: str) -> Pixels:
        logits = cv2.resize(self.maps[BOXED.index(finding)], MAP_SHAPE, interpolation=cv2.INTER_CUBIC)
        if finding == "nodule":
            return expit(self._spots_in_lungs.max(0)) ** 0.7 * expit(logits) ** 0.3
        if finding == "mass":
            return expit(self._spots_in_lungs[1]) ** 0.4 * expit(logits) ** 0.6
        return expit(logits)


class BundledReader:
    name = "bundled classifier"

    def __init__(self) -> None:
        self._encoder = shared_encoder()
        self._heads = load_weights(Heads(), "heads")
        self._spots = load_weights(spot_net(), "spots")
        self._calibration = Calibration.load("classifier")
        self._seen: WeakKeyDictionary[Film, Outputs] = WeakKeyDictionary()

    def classify(self, study: StudiedFilm) -> Classification:
        return Classification(self._calibration.scores(self._outputs(study).signals()), True, self.name)

    def locate(self, study: StudiedFilm, finding: str) -> Location:
        frame, heat = study.bundled_anatomy().frame, self._outputs(study).heat(finding)
        boxes = [box.out_of(frame).clipped() for box in boxes_from(heat, self._calibration.boxes[finding])]
        if finding == "cardiomegaly":
            boxes = [Box.around(study.bundled_anatomy().heart) or boxes[0]]
        on_film = uncrop(heat / heat.max(), frame, study.film.working.shape)
        return Location(finding, on_film, tuple(box for box in boxes if box.area), "bundled locator")

    @torch.inference_mode()
    def _outputs(self, study: StudiedFilm) -> Outputs:
        if study.film not in self._seen:
            anatomy = study.bundled_anatomy()
            chest, organs = chest_view(study.film, anatomy), organ_masks(anatomy)
            features = self._encoder(torch.from_numpy(standardise(resize(chest, (CHEST_PX, CHEST_PX))))[None, None])
            coarse_organs = torch.nn.functional.adaptive_avg_pool2d(torch.from_numpy(organs)[None], GRID)
            logits, maps = (output[0].numpy() for output in self._heads(features, coarse_organs))
            spots = self._spots(torch.from_numpy(spot_input(chest))[None, None])[0].contiguous().numpy()
            self._seen[study.film] = Outputs(logits, maps, spots, organs, anatomy.ctr.ratio if anatomy.ctr else None)
        return self._seen[study.film]
