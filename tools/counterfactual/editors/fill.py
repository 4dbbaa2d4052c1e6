"""Replaces an opacity with healthy lung, drawn by the bundled filler. It borrows from no other patient."""

import cv2
import numpy as np
import torch

from tools.counterfactual.edit import Edit, EditRequest, feathered
from tools.counterfactual.editors.base import with_base
from tools.film.film import Film
from tools.film.filters import blur, blur_within, depth_px, smoothstep
from tools.film.geometry import SIDES, Mask, Pixels, crop, resize, uncrop
from tools.models.networks.filler import FILL_PX, HALF_PX, Filler, filler_input
from tools.models.weights import load_weights
from tools.vision.anatomy import Anatomy
from tools.vision.study import Study

SHAPE = (FILL_PX, FILL_PX)
BASAL = ("effusion", "atelectasis")
SHARP_EDGED = ("atelectasis", "mass", "nodule")  # their edges would be taken for ribs
RIM = 0.05  # of the chest's width: how far past the lung the hole reaches, so that the lung's edge is redrawn too
LARGEST_BLIND_BOX = 0.04  # of the film; ribs can be carried across a gap this big, and no bigger
HEALTHY_PERCENTILE = 60  # of the clearer lung's greys: new lung is made at least this dark
MOST_CONTRAST = 2.2
MOST_BRIGHTENING = 0.04  # of the film's spread: taking an opacity away can't whiten the chest wall


class LungFill:
    name = "lung filler"

    def __init__(self) -> None:
        self._network = load_weights(Filler(), "filler")

    def edit(self, study: Study, request: EditRequest) -> Edit:
        seen, region = study.bundled_anatomy(), request.region(study.film.working.shape)
        healed, blind = _healed(seen, request, region), np.zeros(region.shape, bool)
        if request.mask is None:
            region = region & (depth_px(healed.lungs | seen.lungs) > -RIM * healed.frame.width * region.shape[1])
            for box in (
                box for box in request.boxes if box.area <= LARGEST_BLIND_BOX and request.finding in SHARP_EDGED
            ):
                blind |= box.grown(0.01, 0.01).mask(region.shape)
        redrawn, weight = self.redraw(study.film, healed, region, blind)
        return Edit.blended(study.film, redrawn, request.strength * weight, self.name)

    def redraw(self, film: Film, anatomy: Anatomy, region: Mask, blind: Mask) -> tuple[Pixels, Mask]:
        """The film with `region` drawn as a healthy chest of this anatomy, and the weight to blend that in with.

        The detail under `blind` is the finding's own, and is not used.
        """
        frame = anatomy.frame
        region = region & frame.mask(region.shape)
        chest, hole = crop(film.working, frame, SHAPE, cv2.BORDER_REPLICATE), crop(region, frame, SHAPE) > 0.3
        lungs = [crop(anatomy.lung(side), frame, SHAPE) for side in SIDES]
        unseen = hole * blur(crop(blind, frame, SHAPE) * np.maximum(*lungs), 2.5)
        hinted, unseen = _with_mirrored_ribs(chest, hole, unseen, np.maximum(*lungs))
        filled = _aerated(self._fill(hinted, hole, unseen, anatomy), chest, hole, lungs)
        filled -= np.clip(blur(filled - chest, 1.5) - MOST_BRIGHTENING * float(chest.std()), 0, None) * smoothstep(
            1 - depth_px(np.maximum(*lungs)) / 6
        )
        before, after = (uncrop(view, frame, film.shape) for view in (chest, filled))
        # The film's own grain stays, and gains contrast as the lung darkens. Its strongest edges are the finding's.
        grain = film.pixels - before
        limit = (
            2.5 * float(np.median(np.abs(grain[resize(anatomy.lungs | region, film.shape) > 0.5][::7]))) + 1e-4
            if region.any()
            else 1
        )
        grain = limit * np.tanh(grain / limit) * np.clip(1.1 + 2 * (before - after), 1, 1.6)
        return after + grain, feathered(region, 0.02 * frame.width * region.shape[1])

    @torch.inference_mode()
    def _fill(self, chest: Pixels, hole: Mask, blind: Mask, anatomy: Anatomy) -> Pixels:
        filled = chest.copy()
        towards_midline = smoothstep((HALF_PX - np.arange(HALF_PX)) / (2 * HALF_PX - FILL_PX))
        for side, flip in zip(SIDES, (1, -1), strict=True):
            organs = (blur(crop(mask, anatomy.frame, SHAPE), 1.4) for mask in (anatomy.lung(side), anatomy.heart))
            pixels, gap, *masks = (layer[:, ::flip][:, :HALF_PX] for layer in (chest, hole, *organs, blind))
            if gap.any():
                layers, mean, spread = filler_input(pixels, gap, *masks)
                drawn = self._network(torch.from_numpy(layers)[None])[0, 0].numpy() * spread + mean
                filled[:, ::flip][:, :HALF_PX] += gap * towards_midline * (drawn - pixels)
        return filled


def _with_mirrored_ribs(chest: Pixels, hole: Mask, blind: Mask, lungs: Mask) -> tuple[Pixels, Mask]:
    """Where disease hides the ribs, the other side's stand in as the filler's guide. Also gives what is still unseen."""
    detail = chest - blur(chest, 4)
    inside = smoothstep(depth_px(lungs) / 6 - 0.3)
    energy = blur_within(np.abs(detail), inside, 5)
    usual = float(np.percentile(energy[inside > 0.5], 65)) if (inside > 0.5).any() else 1.0
    # The median drops wires and the limit flattens metal, so that no device is copied across.
    ribs = cv2.medianBlur(detail, 3)
    ribs = (
        1.5
        * usual
        * np.tanh(ribs / (1.5 * usual + 1e-6))
        * smoothstep(2.6 - blur(np.abs(detail), 2.5) / (usual + 1e-6))
    )
    wanted = np.maximum(blind, smoothstep(1.6 - 1.8 * energy / (usual + 1e-6))) * inside * blur(hole, 2) * hole
    offered = (inside * smoothstep(2.5 * energy / (usual + 1e-6) - 0.6))[:, ::-1]
    return chest + wanted * offered * (1.2 * ribs[:, ::-1] - blind * detail), 0.8 * blind * (1 - offered)


def _aerated(filled: Pixels, chest: Pixels, hole: Mask, lungs: list[Mask]) -> Pixels:
    """The filler matches the hazy lung around a hole, so what it draws is deepened to this patient's clear lung."""
    inner = [depth_px(lung) > 4 for lung in lungs]
    if not all(lung.any() for lung in inner):
        return filled
    both, core = np.maximum(*lungs), inner[0] | inner[1]
    healthy = min(float(np.percentile(chest[lung], HEALTHY_PERCENTILE)) for lung in inner)
    level, tissue = blur_within(filled, core, 9), blur_within(filled, blur(both, 2) < 0.1, 9)
    excess = np.clip(level - healthy, 0, None) * smoothstep(depth_px(hole | (both < 0.5)) / 22) * hole
    # Darkened in proportion to how much air is already drawn there, which keeps the filler's own edges and ribs.
    air = np.clip((tissue - filled) / np.maximum(tissue - level, 0.03), 0, 1.3)
    gain = np.minimum(excess, (MOST_CONTRAST - 1) * np.maximum(tissue - level, 0.04))
    return filled - gain * (0.65 * air * smoothstep(3 * blur(both, 2)) + 0.35 * smoothstep(depth_px(both) / 10))


def _healed(anatomy: Anatomy, request: EditRequest, region: Mask) -> Anatomy:
    """The anatomy that the edited film should have."""
    if request.mask is not None or request.finding not in BASAL:
        return anatomy
    lungs = []
    for side in SIDES:
        lowest = [
            part.y1 for box in request.boxes for part in anatomy.split_by_side(box) if anatomy.side_of(part) == side
        ]
        restored = with_base(anatomy, side, max(lowest)) if lowest else anatomy.lung(side)
        lungs.append(np.where(region, restored, anatomy.lung(side)))
    return Anatomy(lungs[0], lungs[1], anatomy.heart, anatomy.backend)
