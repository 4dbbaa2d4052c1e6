"""Simulated disease, drawn on a batch. `lungs` has two channels from 0 to 1, at the images' size."""

import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.batches import axes, blurred, chance, clouds, ramp, uniform


def with_pneumothorax(images: Tensor, lungs: Tensor, chosen: Tensor) -> tuple[Tensor, Tensor]:
    """A lung falls towards its hilum, behind a pleural line. Returns the images, and the air's box as a mask."""
    count, size_px = len(images), images.shape[-1]
    x, y = axes(size_px)
    lung = lungs[:, :1].lerp(lungs[:, 1:], chance(count, 0.5))
    area = lung.sum((2, 3), keepdim=True) + 1
    centre_x, centre_y = ((lung * axis).sum((2, 3), keepdim=True) / area for axis in (x, y))
    anchor_x, anchor_y = centre_x.lerp(torch.full_like(centre_x, 0.5), 0.75), centre_y + uniform(count, 0.1, 0.4)
    fall = 0.05 + 0.27 * uniform(count, 0, 1) ** 2
    source_x = anchor_x + (x - anchor_x) / (1 - fall * uniform(count, 0.1, 1.2))
    source_y = anchor_y + (y - anchor_y) / (1 - fall * uniform(count, 0.7, 1.3))
    grid = torch.stack(torch.broadcast_tensors(source_x[:, 0], source_y[:, 0]), 3) * 2 - 1
    # The lung stays against the mediastinum and the diaphragm, so its outline is first carried inwards and down.
    outer = torch.where(centre_x < 0.5, lung.cummax(3).values, lung.flip(3).cummax(3).values.flip(3)).cummax(2).values
    fallen = functional.grid_sample(blurred(outer, 0.02 * size_px), grid, padding_mode="border", align_corners=False)
    beyond_px = (0.5 - fallen) * 0.05 * size_px  # about the distance outside the pleura, when near it
    inside = ramp(2 * blurred(lung, 0.008 * size_px) - 0.6) * chosen
    air = ramp(beyond_px / 1.5 + 0.5) * inside
    no_vessels = images.lerp(blurred(images, uniform(count, 0.004, 0.009) * size_px), uniform(count, 0.4, 0.9))
    images = images.lerp(no_vessels * uniform(count, 0.75, 0.97), air)
    line = (-((beyond_px / uniform(count, 0.6, 1.2)) ** 2)).exp() * (1 + 0.35 * clouds(count, size_px, 10))
    images = images + inside * (uniform(count, 0.02, 0.075) * line + fall * uniform(count, 0, 0.25) * (1 - air))
    thick = blurred(air, 0.025 * size_px)
    thick = thick > 0.6 * thick.amax((2, 3), keepdim=True)
    return images, _span(thick, 2) * _span(thick, 3) * chosen


def with_opacities(images: Tensor, lungs: Tensor, share: float) -> Tensor:
    """Patches, fluid or a white-out, as dense as the tissue around the lungs, so that the borders they touch go."""
    count, size_px = len(images), images.shape[-1]
    _, y = axes(size_px)
    shape = torch.zeros_like(images)
    for lung in lungs.split(1, 1):
        level = (lung * y).sum((2, 3), keepdim=True) / (lung.sum((2, 3), keepdim=True) + 1)
        patches = clouds(count, size_px, 7) + 0.3 * clouds(count, size_px, 30) + uniform(count, -0.5, 1.2)
        fluid = (y - level + uniform(count, -0.2, 0.25)) / uniform(count, 0.05, 0.4) + 0.15 * patches
        cloud = ramp(patches.lerp(fluid, chance(count, 0.45)) + 9 * chance(count, 0.08))
        reach = ramp(3 * blurred(lung, 0.015 * size_px))
        shape = torch.maximum(shape, cloud * reach * chance(count, 0.7) * uniform(count, 0.45, 1.15).clamp(max=1))
    both = lungs.amax(1, keepdim=True)
    around = (blurred(both, 0.015 * size_px) < 0.15) * (blurred(both, 0.04 * size_px) > 0.05).float()
    surround = blurred(images * around, 0.07 * size_px) / (blurred(around, 0.07 * size_px) + 1e-4)
    smooth = blurred(images, 0.008 * size_px)
    mottle = uniform(count, 0, 0.03) * clouds(count, size_px, size_px // 4)
    filled = torch.maximum(surround, smooth) + 0.5 * (images - smooth) + mottle
    return images.lerp(filled, shape * chance(count, share))


def _span(masks: Tensor, axis: int) -> Tensor:
    """1 from each mask's first row or column, along `axis`, to its last."""
    marked = masks.float().amax(5 - axis, keepdim=True)
    return marked.cummax(axis).values * marked.flip(axis).cummax(axis).values.flip(axis)
