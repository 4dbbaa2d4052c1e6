"""Which way up a DICOM file stores its film, and the way back from the shown film to its rows and columns."""

import numpy as np
from pydicom import Dataset

from tools.film.dicom_display import numbers
from tools.film.geometry import Box, Mask, Point, resize
from tools.film.orientation import Orientation


def orientation_of(dataset: Dataset) -> Orientation:
    """PatientOrientation names the way along a row, then the way down a column: L\\F on a frontal film."""
    given = dataset.get("PatientOrientation") or ()
    ways = [str(way).strip().upper()[:1] for way in (given.split("\\") if isinstance(given, str) else given)]
    ways = ways or _ways_of_cosines(numbers(dataset, "ImageOrientationPatient"))
    if len(ways) != 2:
        return Orientation()
    transposed = ways[0] in ("H", "F")
    across, down = ways[::-1] if transposed else ways
    if across not in ("L", "R", "A", "P") or down not in ("H", "F"):
        return Orientation()
    return Orientation(transposed, mirrored=across == "R", upside_down=down == "H")


def _ways_of_cosines(cosines: list[float]) -> list[str]:
    """DICOM's axes point to the patient's left, back and head."""
    if len(cosines) != 6:
        return []
    axes = [(int(np.abs(way).argmax()), way) for way in (cosines[:3], cosines[3:])]
    return [("LR", "PA", "HF")[axis][way[axis] < 0] for axis, way in axes]


def mask_as_stored(mask: Mask, dataset: Dataset) -> Mask:
    """A mask of the image that `dataset` was read as, on the file's own rows and columns."""
    turned = np.ascontiguousarray(orientation_of(dataset).stored(mask))
    return resize(turned, (int(dataset.Rows), int(dataset.Columns))) > 0.5


def point_as_stored(point: Point, dataset: Dataset) -> Point:
    """In fractions of the file's own columns and rows."""
    orientation = orientation_of(dataset)
    x = 1 - point[0] if orientation.mirrored else point[0]
    y = 1 - point[1] if orientation.upside_down else point[1]
    return (y, x) if orientation.transposed else (x, y)


def box_as_stored(box: Box, dataset: Dataset) -> Box:
    xs, ys = zip(point_as_stored((box.x0, box.y0), dataset), point_as_stored((box.x1, box.y1), dataset), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
