"""What the bundled networks are shown of a film."""

import numpy as np

from tools.film.filters import standardise
from tools.film.geometry import Box, Pixels, crop


def levelled(pixels: Pixels) -> Pixels:
    """Stretched to the full grey range, so that an unwindowed film looks like any other."""
    low, high = np.percentile(pixels[::3, ::3], (0.3, 99.7)).tolist()
    return np.clip((pixels - low) / max(high - low, 1e-3), 0, 1).astype(np.float32)


def padded_view(pixels: Pixels, frame: Box, size_px: int) -> Pixels:
    """For the check and the anatomy: `frame`, black where it leaves the film."""
    return standardise(crop(levelled(pixels), frame, (size_px, size_px)))
