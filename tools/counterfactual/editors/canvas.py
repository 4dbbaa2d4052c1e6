"""The lungs' frame as the filler sees it, and the way from what it draws back to the film."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch

from tools.counterfactual.editors.hardware import hardware_shadow
from tools.film.film import Film
from tools.film.filters import blur, blur_within, depth_px, smoothstep
from tools.film.geometry import Box, Mask, Pixels, crop, resize, uncrop
from tools.models.anatomy import Anatomy
from tools.models.edit import feathered
from tools.models.networks.filler import FILL_PX, HALF_PX, Filler, filler_input
from tools.models.weights import load_weights

SHAPE = (FILL_PX, FILL_PX)
HEALTHY_PERCENTILE = 60  # of the clearer lung's greys: new lung is made at least this dark
MOST_CONTRAST = 2.2
MOST_DEPTH = 1.1
MOST_BRIGHTENING = 0.06  # of the film's spread: taking an opacity away can't whiten the chest wall


@dataclass(eq=False)
class Canvas:
    """An editor changes the guide and the masks to say what it wants drawn in the hole."""

    film: Film
    frame: Box
    region: Mask  # the hole, on the film
    chest: Pixels
    guide: Pixels  # only its fine detail is read
    blind: Mask  # where not even that is
    hole: Mask
    lungs: list[Mask]  # right, then left
    heart: Mask
    texture: Pixels | float = 0.0  # added afterwards: the network smooths away the finest vessels
    keep_hardware: bool = True

    @classmethod
    def of(cls, film: Film, anatomy: Anatomy, region: Mask) -> "Canvas":
        frame = anatomy.frame
        region = region & frame.mask(region.shape)
        chest = crop(film.working, frame, SHAPE, cv2.BORDER_REPLICATE)
        hole, right, left, heart = (
            crop(mask, frame, SHAPE) for mask in (region, anatomy.right_lung, anatomy.left_lung, anatomy.heart)
        )
        return cls(
            film, frame, region, chest, chest.copy(), np.zeros(SHAPE, np.float32), hole > 0.3, [right, left], heart
        )

    @property
    def both_lungs(self) -> Mask:
        return np.maximum(*self.lungs)

    def guide_by_other_side(self) -> None:
        """Where disease hides the ribs, the other side's stand in."""
        detail = self.guide - blur(self.guide, 4)
        inside = smoothstep(depth_px(self.both_lungs) / 6 - 0.3)
        energy = blur_within(np.abs(detail), inside, 5)
        usual = 1e-6 + (float(np.percentile(energy[inside > 0.5], 65)) if (inside > 0.5).any() else 1.0)
        # The median drops wires and the limits flatten metal, so that no device is copied across.
        ribs = (
            1.5
            * usual
            * np.tanh(cv2.medianBlur(detail, 3) / (1.5 * usual))
            * smoothstep(2.6 - blur(np.abs(detail), 2.5) / usual)
        )
        wanted = (
            np.maximum(self.blind, smoothstep(1.6 - 1.8 * energy / usual)) * inside * blur(self.hole, 2) * self.hole
        )
        offered = (inside * smoothstep(2.5 * energy / usual - 0.6))[:, ::-1]
        self.guide = self.guide + wanted * offered * (1.2 * ribs[:, ::-1] - self.blind * detail)
        self.blind = 0.7 * self.blind * (1 - offered)


class Painter:
    def __init__(self) -> None:
        self._network = load_weights(Filler(), "filler")

    def paint(self, canvas: Canvas) -> tuple[Pixels, Mask]:
        """The film with its hole drawn as healthy chest, and the weight to blend that in with."""
        film, frame, chest = canvas.film, canvas.frame, canvas.chest
        drawn = _within_own_contrast(_aerated(self._draw(canvas), canvas), canvas) + canvas.texture
        whitening = np.clip(blur(drawn - chest, 2) - MOST_BRIGHTENING * float(chest.std()), 0, None)
        drawn -= whitening * smoothstep(1 - depth_px(canvas.both_lungs) / 6)
        drawn = _no_hazier(drawn, canvas)
        before, after = (uncrop(view, frame, film.shape) for view in (chest, drawn))
        # The film's own grain stays, and gains contrast as the lung darkens. Its strongest edges are the finding's.
        grain = film.pixels - before
        limit = 1e-4 + 2.5 * float(np.median(np.abs(grain[frame.mask(film.shape)][::7])))
        grain = limit * np.tanh(grain / limit) * np.clip(1.1 + 2 * (before - after), 1, 1.6)
        if canvas.keep_hardware:
            after = _with_hardware(after, canvas)
        return after + grain, feathered(canvas.region, 0.025 * frame.width * canvas.region.shape[1])

    @torch.inference_mode()
    def _draw(self, canvas: Canvas) -> Pixels:
        drawn = canvas.chest.copy()
        towards_midline = smoothstep((HALF_PX - np.arange(HALF_PX)) / (2 * HALF_PX - FILL_PX))
        for lung, flip in zip(canvas.lungs, (1, -1), strict=True):
            whole = (canvas.chest, canvas.guide, canvas.hole, blur(lung, 1.4), blur(canvas.heart, 1.4), canvas.blind)
            pixels, guide, gap, *masks = (layer[:, ::flip][:, :HALF_PX] for layer in whole)
            if gap.any():
                layers, mean, spread = filler_input(guide, gap, *masks)
                half = self._network(torch.from_numpy(layers)[None])[0, 0].numpy() * spread + mean
                drawn[:, ::flip][:, :HALF_PX] += gap * towards_midline * (half - pixels)
        return drawn


def _with_hardware(drawn: Pixels, canvas: Canvas) -> Pixels:
    film, chest_px = canvas.film, canvas.frame.width * canvas.film.working.shape[1]
    inside = uncrop(depth_px(np.maximum(canvas.both_lungs, canvas.heart)) > 7, canvas.frame, film.working.shape) > 0.5
    shadow = hardware_shadow(film.working, chest_px, inside)
    small = resize(drawn, shadow.shape)
    still_there = np.clip(small - blur(small, 0.012 * chest_px), 0, None)
    restored = drawn + resize(np.clip(shadow - still_there, 0, None), film.shape)
    return np.minimum(restored, np.maximum(drawn, film.pixels))


def _within_own_contrast(drawn: Pixels, canvas: Canvas) -> Pixels:
    """New lung is no blacker, beside the tissue around it, than this patient's own is anywhere."""
    both = canvas.both_lungs
    if not (both > 0.5).any():
        return drawn
    tissue = blur_within(canvas.chest, blur(both, 2) < 0.1, 12)
    most = MOST_DEPTH * float(np.percentile((tissue - blur(canvas.chest, 2))[both > 0.5], 92))
    return drawn + 0.85 * blur(np.clip(tissue - blur(drawn, 1.5) - most, 0, None), 1) * canvas.hole


def _no_hazier(drawn: Pixels, canvas: Canvas) -> Pixels:
    """Lung that was clear stays so, whatever the filler makes of its neighbours."""
    inside = smoothstep(depth_px(canvas.both_lungs) / 6)
    haze = np.clip(blur_within(drawn - canvas.chest, inside, 7), 0, None)
    return drawn - haze * inside * canvas.hole


def _aerated(drawn: Pixels, canvas: Canvas) -> Pixels:
    """The filler matches the hazy lung around a hole, so what it draws is deepened to this patient's clear lung."""
    inner, both = [depth_px(lung) > 4 for lung in canvas.lungs], canvas.both_lungs
    if not all(lung.any() for lung in inner):
        return drawn
    healthy = min(float(np.percentile(canvas.chest[lung], HEALTHY_PERCENTILE)) for lung in inner)
    level, tissue = blur_within(drawn, inner[0] | inner[1], 9), blur_within(drawn, blur(both, 2) < 0.1, 9)
    excess = np.clip(level - healthy, 0, None) * smoothstep(depth_px(canvas.hole | (both < 0.5)) / 22) * canvas.hole
    # Darkened in proportion to how much air is already drawn there, which keeps the filler's own edges and ribs.
    air = np.clip((tissue - drawn) / np.maximum(tissue - level, 0.03), 0, 1.3)
    gain = np.minimum(excess, (MOST_CONTRAST - 1) * np.maximum(tissue - level, 0.04))
    return drawn - gain * (0.65 * air * smoothstep(3 * blur(both, 2)) + 0.35 * smoothstep(depth_px(both) / 10))
