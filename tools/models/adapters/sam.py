"""MedSAM, and the plain SAM that it was tuned from."""

import numpy as np
import torch
from transformers import SamModel

from tools.film.filters import stretch
from tools.film.geometry import Box, resize
from tools.models.results import Segmentation
from tools.models.roles import Setup
from tools.models.study_protocol import StudiedFilm


class MedSam:
    """Stretched and scaled from 0 to 1, as in MedSAM's own code. The hub copies' processors do otherwise."""

    name = "MedSAM"
    mean, spread = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)

    def __init__(self, setup: Setup) -> None:
        self._device = setup.device
        self._network = SamModel.from_pretrained(setup.source, local_files_only=setup.offline).to(setup.device).eval()

    @torch.inference_mode()
    def segment(self, study: StudiedFilm, box: Box, finding: str | None) -> Segmentation:
        size_px = self._network.config.vision_config.image_size
        grey = stretch(resize(study.film.pixels, (size_px, size_px)))
        image = np.stack([(grey - mean) / spread for mean, spread in zip(self.mean, self.spread, strict=True)])
        output = self._network(
            pixel_values=torch.from_numpy(image)[None].to(self._device),
            input_boxes=torch.tensor([[[corner * size_px for corner in box]]], device=self._device),
            multimask_output=False,
        )
        chances = output.pred_masks[0, 0, 0].sigmoid().float().cpu().numpy()
        return Segmentation(resize(chances, study.film.working.shape) > 0.5, self.name)


class Sam(MedSam):
    name = "SAM"
    mean, spread = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
