"""A film, however it was stored."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from tools.film.geometry import Pixels, resize, shape_within

View = Literal["PA", "AP", "lateral"]
WORKING_PX = 512  # no bundled model looks at more


@dataclass(frozen=True, eq=False)
class Film:
    """Float pixels from 0 to 1, bone bright, at full resolution. It has no field for a patient's identity."""

    pixels: Pixels
    spacing_mm: tuple[float, float] | None = None  # between rows, between columns
    view: View | None = None

    def __post_init__(self) -> None:
        if self.pixels.ndim != 2 or self.pixels.dtype != np.float32:
            raise ValueError("A film's pixels are a 2-D float32 array.")
        self.pixels.flags.writeable = False  # results are cached by film

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @cached_property
    def working(self) -> Pixels:
        """The film at the size that masks and maps have."""
        return resize(self.pixels, shape_within(self.shape, WORKING_PX))

    def with_pixels(self, pixels: Pixels) -> "Film":
        return replace(self, pixels=np.ascontiguousarray(pixels, np.float32))

    def corrected(self, quarter_turns: int = 0, invert: bool = False) -> "Film":
        """Turned anticlockwise, and with black and white swapped."""
        pixels = np.rot90(1 - self.pixels if invert else self.pixels, quarter_turns)
        spacing = self.spacing_mm[::-1] if self.spacing_mm and quarter_turns % 2 else self.spacing_mm
        return Film(np.ascontiguousarray(pixels), spacing, self.view)
