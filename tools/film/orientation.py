"""Between the grid that a file stores and the film as Hilum shows it: upright, with the patient's right on
the image's left."""

from dataclasses import dataclass

import numpy as np
from pydicom import Dataset

from tools.film.dicom_display import numbers
from tools.film.geometry import Box, Mask, Pixels, Point, resize


@dataclass(frozen=True)
class Orientation:
    """What is done to the stored pixels, in this order."""

    transposed: bool = False
    mirrored: bool = False
    upside_down: bool = False

    @classmethod
    def of(cls, dataset: Dataset) -> "Orientation":
        """PatientOrientation names the way along a row, then the way down a column: L\\F on a frontal film."""
        given = dataset.get("PatientOrientation") or ()
        ways = [str(way).strip().upper()[:1] for way in (given.split("\\") if isinstance(given, str) else given)]
        ways = ways or _ways_of_cosines(numbers(dataset, "ImageOrientationPatient"))
        if len(ways) != 2:
            return cls()
        transposed = ways[0] in ("H", "F")
        across, down = ways[::-1] if transposed else ways
        if across not in ("L", "R", "A", "P") or down not in ("H", "F"):
            return cls()
        return cls(transposed, mirrored=across == "R", upside_down=down == "H")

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


def _ways_of_cosines(cosines: list[float]) -> list[str]:
    """DICOM's axes point to the patient's left, back and head."""
    if len(cosines) != 6:
        return []
    axes = [(int(np.abs(way).argmax()), way) for way in (cosines[:3], cosines[3:])]
    return [("LR", "PA", "HF")[axis][way[axis] < 0] for axis, way in axes]


def mask_as_stored(mask: Mask, dataset: Dataset) -> Mask:
    """A mask of the image that `dataset` was read as, on the file's own rows and columns."""
    turned = np.ascontiguousarray(Orientation.of(dataset).stored(mask))
    return resize(turned, (int(dataset.Rows), int(dataset.Columns))) > 0.5


def point_as_stored(point: Point, dataset: Dataset) -> Point:
    """In fractions of the file's own columns and rows."""
    orientation = Orientation.of(dataset)
    x = 1 - point[0] if orientation.mirrored else point[0]
    y = 1 - point[1] if orientation.upside_down else point[1]
    return (y, x) if orientation.transposed else (x, y)


def box_as_stored(box: Box, dataset: Dataset) -> Box:
    xs, ys = zip(point_as_stored((box.x0, box.y0), dataset), point_as_stored((box.x1, box.y1), dataset), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
