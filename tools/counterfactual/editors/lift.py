"""Lifts a finding's shadow off a film. Attenuation adds up, so the ribs and devices beneath are the patient's own."""

import cv2
import numpy as np
import torch

from tools.counterfactual.cavity import faded
from tools.counterfactual.shadows.heart import pull, uncovered
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, crop
from tools.findings.vocabulary import name_of
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest
from tools.models.networks.layer import LAYER_PX, SHADOW_OF, SHADOWS, LayerNet, Shadow, chest_square
from tools.models.studied import StudiedFilm
from tools.models.weights import load_weights

SHAPE = (LAYER_PX, LAYER_PX)
SMALL_CTR = 0.39  # where full strength takes the ratio; normal adults lie around 0.44


class ShadowLift:
    name = "shadow lift"

    def __init__(self) -> None:
        self._network = load_weights(LayerNet(), "layer")

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        shadow = SHADOW_OF.get(request.finding, None) if request.finding else "airspace"
        if shadow is None:
            raise InputError(f"The shadow lift wasn't taught what {name_of(request.finding or '')} looks like.")
        frame = chest_square(anatomy, film.shape)
        region, heart, share = request.region(anatomy.lungs.shape), anatomy.heart, request.strength
        if shadow == "heart" and request.mask is None:
            # A weaker edit moves the border less far, where fading it would leave two borders.
            heart, share = _smaller_heart(anatomy, request.strength), min(1, 8 * request.strength)
            region = uncovered(anatomy, heart)
        view = crop(film.working, frame, SHAPE, cv2.BORDER_REPLICATE)
        masks = crop(faded(region, anatomy), frame, SHAPE), blur(crop(heart, frame, SHAPE), 2)
        change = self._change(view, *masks, shadow, request.effort)
        edited = at_full_size(film, frame, view, share * change)
        return Edit.of_change(film, edited - film.pixels, self.name)

    @torch.inference_mode()
    def _change(self, view: Pixels, region: Mask, heart: Mask, shadow: Shadow, effort: float) -> Pixels:
        spread = float(view.std()) + 1e-3
        inputs = (torch.from_numpy(layer)[None, None] for layer in ((view - view.mean()) / spread, region, heart))
        layers = self._network(*inputs, torch.tensor([SHADOWS.index(shadow)]), torch.tensor([float(effort)]))
        return spread * layers.change[0, 0].numpy()


def _smaller_heart(anatomy: Anatomy, strength: float) -> Mask:
    if anatomy.ctr is None:
        raise InputError("The heart can't be outlined on this film, so it can't be resized.")
    return pull(anatomy, strength * min(SMALL_CTR - anatomy.ctr.ratio, -0.08))[1]


def at_full_size(film: Film, frame: Box, view: Pixels, change: Pixels) -> Pixels:
    """The film with a change that was worked out on a view of it.

    Detail too fine for the view follows the finest that it does show: it gains contrast where that did, and goes
    where an edge was taken out, which would otherwise leave a ghost. The film's grain always stays.
    """
    detail, altered = view - blur(view, 1.2), change - blur(change, 1.2)
    energy = blur(detail * detail, 1.5)
    gain = np.clip(blur(detail * altered, 1.5) / (energy + 0.3 * float(np.median(energy)) + 1e-9), -1, 0.6)
    fine = film.pixels - blur(film.pixels, 0.55 * frame.width * film.width / LAYER_PX)
    limit = 1e-4 + 2.5 * float(np.median(np.abs(fine[::5, ::5])))
    edges = fine - 0.7 * limit * np.tanh(fine / limit)
    return film.pixels + _on_film(change, frame, film) + _on_film(gain, frame, film) * edges


def _on_film(layer: Pixels, frame: Box, film: Film) -> Pixels:
    """Enlarged by cubics first, as straight-line interpolation would show the view's pixels."""
    enlarged = cv2.resize(layer, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
    return crop(enlarged, WHOLE_FILM.into(frame), film.shape)
