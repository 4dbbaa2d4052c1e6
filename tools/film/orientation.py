"""Between the grid that a file stores and the film as Hilum shows it: upright, with the patient's right on
the image's left."""

from dataclasses import dataclass

from tools.film.geometry import Box, Pixels


@dataclass(frozen=True)
class Orientation:
    """What is done to the stored pixels, in this order."""

    transposed: bool = False
    mirrored: bool = False
    upside_down: bool = False

    @classmethod
    def from_exif(cls, code: object) -> "Orientation":
        return cls(code in (5, 6, 7, 8), mirrored=code in (2, 3, 6, 7), upside_down=code in (3, 4, 7, 8))

    def box_shown(self, stored: Box) -> Box:
        """In fractions, both."""
        x0, y0, x1, y1 = (stored.y0, stored.x0, stored.y1, stored.x1) if self.transposed else stored
        x0, x1 = (1 - x1, 1 - x0) if self.mirrored else (x0, x1)
        y0, y1 = (1 - y1, 1 - y0) if self.upside_down else (y0, y1)
        return Box(x0, y0, x1, y1)

    def shown(self, stored: Pixels) -> Pixels:
        return self._flipped(stored.T if self.transposed else stored)

    def stored(self, shown: Pixels) -> Pixels:
        flipped = self._flipped(shown)
        return flipped.T if self.transposed else flipped

    def _flipped(self, pixels: Pixels) -> Pixels:
        return pixels[:: -1 if self.upside_down else 1, :: -1 if self.mirrored else 1]
