"""Bringing a file's values to the range from 0 to 1, where the file doesn't say how."""

import cv2
import numpy as np

from tools.film.geometry import Mask, Pixels

LUMA = np.array((0.299, 0.587, 0.114), np.float32)
SAMPLE_SIDE_PX = 512
THIN_REACH = 0.15  # of the broad shapes' range: how far beyond it ribs and noise go


def to_grey(samples: Pixels) -> Pixels:
    """Rows by columns by red, green and blue, as one channel."""
    return samples[..., :3].astype(np.float32) @ LUMA


def sampled(pixels: Pixels) -> Pixels:
    """Enough of a large image to judge its values by."""
    return pixels[:: 1 + pixels.shape[0] // SAMPLE_SIDE_PX, :: 1 + pixels.shape[1] // SAMPLE_SIDE_PX]


def used_range(values: Pixels, hidden: Mask | None = None) -> tuple[float, float]:
    """The lowest and highest values of the anatomy. Markers, labels and borders lie far outside them."""
    sample = sampled(values).astype(np.float32)
    seen = np.ones(sample.shape, bool) if hidden is None else ~sampled(hidden)
    low, high = _without_outliers(sample[seen])
    # Smoothed lettering has every value up to white, but its strokes are thin.
    stroke = np.ones((max(5, max(sample.shape) // 40) | 1,) * 2, np.uint8)
    lightest, darkest = (cv2.morphologyEx(sample, way, stroke)[seen] for way in (cv2.MORPH_OPEN, cv2.MORPH_CLOSE))
    lightest, darkest = lightest[lightest <= high], darkest[darkest >= low]
    if not (lightest.size and darkest.size):
        return low, high
    top, bottom = float(np.percentile(lightest, 98)), float(np.percentile(darkest, 2))
    span = top - bottom
    if span <= 0:
        return low, high
    if sample[seen].max() > top + span:
        high = min(high, top + THIN_REACH * span)
    if sample[seen].min() < bottom - span:
        low = max(low, bottom - THIN_REACH * span)
    return low, high


def _without_outliers(sample: Pixels) -> tuple[float, float]:
    if not sample.size:
        return 0.0, 0.0
    low, high = float(sample.min()), float(sample.max())
    between = sample[(sample > low) & (sample < high)]
    if between.size < sample.size / 20:
        return low, high
    dark, bright = np.percentile(between, (1, 99)).tolist()
    if dark == bright:
        return low, high
    reach = (bright - dark) / 2
    near = sample[(sample >= dark - reach) & (sample <= bright + reach)]
    return float(near.min()), float(near.max())


def stretched(values: Pixels, hidden: Mask | None = None) -> Pixels:
    return _between(values, *used_range(values, hidden))


def from_unknown_depth(values: Pixels, hidden: Mask | None = None) -> Pixels:
    """Scale by the fewest bits that hold the anatomy, as for 12 bits in 16, or stretch if that looks flat."""
    low, high = used_range(values, hidden)
    white = 2 ** int(max(high, 1)).bit_length() - 1
    if low >= 0 and high - low > 0.7 * white:
        return _between(values, 0, white)
    return _between(values, low, high)


def _between(values: Pixels, black: float, white: float) -> Pixels:
    scaled = np.clip(values.astype(np.float32, copy=False), black, white)
    span = white - black
    if span < 1e-30:  # one value, or a difference that float32 can't divide by
        return np.zeros_like(scaled)
    scaled -= black
    scaled /= span
    return np.clip(scaled, 0, 1, out=scaled)
