"""Small operations on pixels and masks."""

import cv2
import numpy as np

from tools.film.geometry import Mask, Pixels


def blur(pixels: Pixels, sigma_px: float) -> Pixels:
    source = pixels.astype(np.float32, copy=False)
    if sigma_px < 8:
        return cv2.GaussianBlur(source, (0, 0), max(sigma_px, 0.01))
    # A wide blur holds no detail, so it is done at a fraction of the size.
    step = sigma_px / 3
    rows, columns = source.shape
    small = cv2.resize(source, (max(2, int(columns / step)), max(2, int(rows / step))), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), 3), (columns, rows), interpolation=cv2.INTER_CUBIC)


def blur_within(pixels: Pixels, weight: Mask, sigma_px: float) -> Pixels:
    """The local mean of the pixels under `weight`, carried smoothly beyond it."""
    total, share = blur(pixels * weight, sigma_px), blur(weight, sigma_px)
    far = blur(pixels * weight, 4 * sigma_px) + 1e-4 * float((pixels * weight).sum() / max(float(weight.sum()), 1e-6))
    far /= blur(weight, 4 * sigma_px) + 1e-4
    return (total + 0.01 * far) / (share + 0.01)


def depth_px(mask: Mask) -> Pixels:
    """Distance to the mask's edge: positive inside, negative outside."""
    inside = (mask > 0.5).astype(np.uint8)
    distance = cv2.distanceTransform(inside, cv2.DIST_L2, 5) - cv2.distanceTransform(1 - inside, cv2.DIST_L2, 5)
    return np.clip(distance, -max(mask.shape), max(mask.shape))


def smoothstep(values: Pixels) -> Pixels:
    """0 up to 0, 1 from 1, and a smooth ramp between."""
    ramp = np.clip(values, 0, 1).astype(np.float32)
    return ramp * ramp * (3 - 2 * ramp)


def largest_part(mask: Mask) -> Mask:
    """The largest connected part, with its holes filled."""
    outlines, _ = cv2.findContours((mask > 0.5).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    part = np.zeros(mask.shape, np.uint8)
    if outlines:
        cv2.drawContours(part, [max(outlines, key=cv2.contourArea)], -1, 1, cv2.FILLED)
    return part.astype(bool)


def opened(mask: Mask, radius_px: int) -> Mask:
    """Without the parts that are narrower than a disc of this radius."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius_px + 1, 2 * radius_px + 1))
    return cv2.morphologyEx((mask > 0.5).astype(np.uint8), cv2.MORPH_OPEN, disc).astype(bool)


def coordinates(shape: tuple[int, ...]) -> tuple[Pixels, Pixels]:
    """Each pixel's row and column."""
    rows, columns = np.indices(shape, np.float32)
    return np.asarray(rows), np.asarray(columns)


def clouds(shape: tuple[int, ...], scale_px: float, rng: np.random.Generator) -> Pixels:
    """Smooth noise of about unit variance, with features `scale_px` across."""
    grid = rng.standard_normal((int(shape[0] / scale_px) + 2, int(shape[1] / scale_px) + 2), dtype=np.float32)
    return cv2.resize(grid, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def standardise(pixels: Pixels) -> Pixels:
    """Zero mean and unit variance, so that exposure and window matter less to a network."""
    return ((pixels - pixels.mean()) / (pixels.std() + 1e-3)).astype(np.float32)


def to_8bit(pixels: Pixels) -> Pixels:
    return np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8)


def stretch(values: Pixels) -> Pixels:
    """The lowest value to 0 and the highest to 1."""
    low, high = float(values.min()), float(values.max())
    return ((values - low) / (high - low or 1)).astype(np.float32)


def grey_span(pixels: Pixels) -> float:
    """The film's range of greys, without its blackest and whitest fiftieths."""
    return max(float(np.ptp(np.percentile(pixels[::3, ::3], (2, 98)))), 1e-3)
