"""The bundled lung and heart segmenter."""

import torch

from tools.film.film import Film
from tools.film.filters import blur, largest_part, standardise
from tools.film.geometry import crop, square_frame, uncrop
from tools.models.networks.unet import ANATOMY_PX, anatomy_net
from tools.models.weights import load_weights
from tools.vision.anatomy import Anatomy

SMALLEST_ORGAN = 0.002  # of the film; less is a speck


class BundledSegmenter:
    name = "bundled U-Net"

    def __init__(self) -> None:
        self._network = load_weights(anatomy_net(), "anatomy")

    @torch.inference_mode()
    def anatomy(self, film: Film) -> Anatomy:
        frame = square_frame(film.shape)
        view = standardise(crop(film.working, frame, (ANATOMY_PX, ANATOMY_PX)))
        scores = self._network(torch.from_numpy(view)[None, None])[0].sigmoid().numpy()
        maps = [blur(uncrop(score, frame, film.working.shape), 1.5) for score in scores]
        right, left, heart = (largest_part(score * (score >= maps[i - 1]) * (score >= maps[i - 2])) for i, score in enumerate(maps))
        right, left, heart = (mask & (mask.mean() >= SMALLEST_ORGAN) for mask in (right, left, heart))
        return Anatomy(right, left, heart, self.name)
