"""Simulated disease, drawn on a batch. `lungs` has two channels from 0 to 1, at the images' size."""

import torch
from torch import Tensor

from scripts.training.batches import axes, blurred, chance, clouds, ramp, uniform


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
