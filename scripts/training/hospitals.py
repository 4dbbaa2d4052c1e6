"""Random changes that make a batch of films look as if each came from another hospital."""

import functools
import math

import cv2
import numpy as np
import torch
from torch import Tensor

from scripts.training.batches import axes, blurred, chance, clouds, resized, uniform
from tools.film.geometry import Pixels

DEVICE_PX = 384
DEVICE_DRAWINGS = 1500
JPEG_BLOCK_PX = 8


def from_elsewhere(images: Tensor, amount: float = 1.0) -> Tensor:
    """Another grey curve, processing, sharpness, grain and compression."""
    count, size_px = len(images), images.shape[-1]

    def sometimes(share: float, low: float, high: float) -> Tensor:
        return amount * chance(count, share) * uniform(count, low, high)

    images = images.clamp(0, 1) ** sometimes(0.8, -0.6, 0.6).exp()
    images = 1 - (1 - images) ** sometimes(0.6, -0.5, 0.5).exp()
    # Digital units flatten broad shading and boost detail.
    images = images + sometimes(0.5, -0.25, 1.0) * (images - blurred(images, uniform(count, 0.02, 0.12) * size_px))
    images = images * (1 + sometimes(0.5, 0, 0.08) * clouds(count, size_px, 3))
    images = images + sometimes(0.5, 0, 1.6) * (images - blurred(images, uniform(count, 0.7, 2.0)))
    images = blurred(images, 0.2 + sometimes(0.45, 0.1, size_px / 300))
    images = images + sometimes(0.4, 0, 0.03) * blurred(torch.randn_like(images), uniform(count, 0.3, 0.9))
    return _compressed(images.clamp(0, 1), sometimes(0.4, 0.004, 0.035))


def collimated(images: Tensor, share: float, depth: float) -> Tensor:
    """With a flat border, up to `depth` deep, along some edges."""
    count = len(images)
    x, y = axes(images.shape[-1])
    left, right, top, bottom = (depth * uniform(count, -0.6, 1) for _ in range(4))
    border = ((x < left) | (x > 1 - right) | (y < top) | (y > 1 - bottom)) * chance(count, share)
    return images.lerp(border_grey(count), border)


def border_grey(count: int) -> Tensor:
    """Mostly black, but also white or grey."""
    return uniform(count, -2, 1.6).clamp(0, 1)


def with_devices(images: Tensor, share: float) -> Tensor:
    """Drains, lines, electrodes and letters, on the ill and the well alike, so that they say nothing of disease."""
    count = len(images)
    metal = resized(_drawings()[torch.randint(DEVICE_DRAWINGS, (count,))].float() / 255, images.shape[-1])
    return images + (1.1 - images) * metal * chance(count, share) * uniform(count, 0.5, 1.2)


def _compressed(images: Tensor, step: Tensor) -> Tensor:
    """JPEG's rounding of each block's cosine transform. A `step` of 0 changes nothing."""
    index = torch.arange(images.shape[-1])
    within, block = index % JPEG_BLOCK_PX, index // JPEG_BLOCK_PX
    basis = torch.cos(math.pi / JPEG_BLOCK_PX * within[:, None] * (within + 0.5)) * (block[:, None] == block)
    basis = basis / basis.norm(dim=1, keepdim=True)
    steps = (step * (1 + 0.35 * (within[:, None] + within))).clamp(min=1e-6)
    spectrum = basis @ images @ basis.T
    loss = basis.T @ ((spectrum / steps).round() * steps - spectrum) @ basis
    whole_blocks = block < images.shape[-1] // JPEG_BLOCK_PX
    return images + loss * whole_blocks * whole_blocks[:, None]


@functools.cache
def _drawings() -> Tensor:
    rng = np.random.default_rng(0)
    return torch.as_tensor(np.stack([_drawing(rng) for _ in range(DEVICE_DRAWINGS)]))[:, None]


def _drawing(rng: np.random.Generator) -> Pixels:
    metal = np.zeros((DEVICE_PX, DEVICE_PX), np.uint8)
    along = np.linspace(0, 1, 24)[:, None]

    def stroke(start: Pixels, bend: Pixels, end: Pixels, grey: float, width_px: int) -> None:
        curve = DEVICE_PX * ((1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * end)
        cv2.polylines(metal, [(16 * curve).astype(np.int32)], False, int(grey), width_px, cv2.LINE_AA, shift=4)

    if rng.random() < 0.5:  # a chest drain: in at the side and up to the apex, with an opaque stripe
        drain = rng.uniform([[-0.05, 0.4], [0.05, 0.3], [0.15, 0.08]], [[0.05, 0.85], [0.35, 0.7], [0.42, 0.4]])
        stroke(drain[0], drain[1], drain[2], rng.uniform(20, 60), int(rng.integers(3, 9)))
        stroke(drain[0] + 0.006, drain[1] + 0.006, drain[2] + 0.006, rng.uniform(60, 140), 1)
    for _ in range(rng.integers(0, 4)):
        start, bend, end = rng.uniform(0, 1, (3, 2))
        stroke(np.round(start), bend, end, rng.uniform(25, 110), int(rng.integers(1, 3)))
        if rng.random() < 0.5:  # an electrode at the lead's end
            centre = (DEVICE_PX * end).astype(int).tolist()
            cv2.circle(metal, centre, int(rng.integers(3, 8)), int(rng.uniform(90, 220)), 2, cv2.LINE_AA)
    if rng.random() < 0.2:  # a pacemaker or a port
        centre, radii = (DEVICE_PX * rng.uniform([0.1, 0.15], [0.35, 0.5])).astype(int), rng.integers(9, 28, 2)
        cv2.ellipse(metal, centre.tolist(), radii.tolist(), 0, 0, 360, int(rng.uniform(140, 240)), -1, cv2.LINE_AA)
    metal = np.ascontiguousarray(metal[:, :: rng.choice([1, -1])])
    if rng.random() < 0.5:
        corner = (DEVICE_PX * rng.uniform([0, 0.03], [0.9, 0.15])).astype(int).tolist()
        word = str(rng.choice(["L", "R", "L", "PORTABLE", "AP", "PA", "ERECT", "SUPINE"]))
        cv2.putText(metal, word, corner, 0, rng.uniform(0.3, 0.7), 230, 1, cv2.LINE_AA)
    return cv2.GaussianBlur(metal, (0, 0), 0.6)
