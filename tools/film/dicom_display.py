"""From a DICOM file's stored values to what a workstation shows: PS3.3 C.11, with shutters and padding."""

import cv2
import numpy as np
from pydicom import Dataset
from pydicom.pixels import apply_color_lut

from tools.film.dicom_kinds import processing_of
from tools.film.geometry import Mask, Pixels
from tools.film.greys import from_unknown_depth, sampled, stretched, to_grey, used_range

# A window was written for other pixels if it leaves less than this share of the film's middle between black and
# white, or uses less than this much of the way from one to the other.
LEAST_UNCLIPPED = 0.8
LEAST_CONTRAST = 0.7
MOST_SHUTTERED = 0.95  # a shutter that hides more is a mistake


def numbers(dataset: Dataset, name: str) -> list[float]:
    """Empty if the attribute is missing, blank or no number."""
    try:
        values = [float(value) for value in np.atleast_1d(dataset.get(name, []))]
    except (TypeError, ValueError):
        return []
    return values if all(abs(value) < 1e12 for value in values) else []


def displayed(dataset: Dataset, stored: Pixels, pixel_aspect: float) -> Pixels:
    """Bone bright, and black where a shutter or padding hides the pixels. `pixel_aspect` is height over width."""
    photometric = dataset.get("PhotometricInterpretation", "MONOCHROME2")
    hidden = _shuttered(dataset, stored.shape[:2], pixel_aspect)
    if photometric == "PALETTE COLOR":
        stored = apply_color_lut(stored, dataset)
    if stored.ndim == 3:
        grey = to_grey(stored)
        shown = np.clip(grey / 255, 0, 1) if stored.dtype == np.uint8 else from_unknown_depth(grey, hidden)
    else:
        hidden |= _padding(dataset, stored)
        values = _modality_values(dataset, stored)
        if processing_of(dataset) == "raw" and dataset.get("PixelIntensityRelationship") == "LIN":
            shown = stretched(np.log1p(np.maximum(values, 0)), hidden)  # film's greys go as the log of the exposure
        else:
            shown = _of_interest(dataset, values, hidden)
        shown = _presented(dataset, shown, hidden)
    shown[hidden] = 0
    return shown


def _modality_values(dataset: Dataset, stored: Pixels) -> Pixels:
    if (mapped := _looked_up(dataset, "ModalityLUTSequence", stored)) is not None:
        return mapped
    [slope, *_], [intercept, *_] = numbers(dataset, "RescaleSlope") or [1], numbers(dataset, "RescaleIntercept") or [0]
    values = stored.astype(np.float32)
    values *= slope or 1
    values += intercept
    return values


def _of_interest(dataset: Dataset, values: Pixels, hidden: Mask) -> Pixels:
    """Through the VOI LUT or else the window, unless that doesn't fit the pixels."""
    mapped = _looked_up(dataset, "VOILUTSequence", values)
    shown = _windowed(dataset, values) if mapped is None else from_unknown_depth(mapped, hidden)
    if shown is None:
        return stretched(values, hidden)
    rows, columns = shown.shape
    middle = np.s_[rows // 4 : -rows // 4, columns // 4 : -columns // 4]
    seen = sampled(shown[middle])[~sampled(hidden[middle])]
    low, high = used_range(shown, hidden)
    clipped = np.count_nonzero((seen > 0.01) & (seen < 0.99)) < LEAST_UNCLIPPED * seen.size
    return stretched(values, hidden) if clipped or high - low < LEAST_CONTRAST else shown


def _windowed(dataset: Dataset, values: Pixels) -> Pixels | None:
    from highdicom.pixels import apply_voi_window  # slow to import, and most files are not DICOM

    centre, width = numbers(dataset, "WindowCenter"), numbers(dataset, "WindowWidth")
    function = str(dataset.get("VOILUTFunction", ""))
    if function not in ("SIGMOID", "LINEAR_EXACT"):
        function = "LINEAR"
    if not centre or not width or np.float32(width[0]) <= (1 if function == "LINEAR" else 1e-6):
        return None
    with np.errstate(over="ignore"):
        return apply_voi_window(values, centre[0], width[0], function, dtype=np.float32)


def _presented(dataset: Dataset, shown: Pixels, hidden: Mask) -> Pixels:
    """A presentation LUT, or else the polarity. MONOCHROME1 with INVERSE says the same thing twice."""
    if lut := _lut(dataset, "PresentationLUTSequence"):
        entries, _ = lut
        shown = from_unknown_depth(entries[np.rint(shown * (len(entries) - 1)).astype(np.int32)], hidden)
        if entries[0] > entries[-1]:
            return shown
    if dataset.get("PhotometricInterpretation") == "MONOCHROME1" or dataset.get("PresentationLUTShape") == "INVERSE":
        return 1 - shown
    return shown


def _looked_up(dataset: Dataset, sequence: str, values: Pixels) -> Pixels | None:
    from highdicom.pixels import apply_lut

    if not (lut := _lut(dataset, sequence)):
        return None
    entries, first = lut
    if first >= 2**15 and values.min() < 0:  # a signed number, in a file that doesn't say so
        first -= 2**16
    return apply_lut(np.rint(np.clip(values, -(2**17), 2**17)).astype(np.int32), entries, first)


def _lut(dataset: Dataset, sequence: str) -> tuple[Pixels, int] | None:
    """Its entries, and the first value mapped. The data's length shows an entry's size: the declared depth, which
    pydicom and highdicom go by, is often wrong."""
    item = (dataset.get(sequence) or [Dataset()])[0]
    descriptor, data = numbers(item, "LUTDescriptor"), item.get("LUTData")
    if len(descriptor) != 3 or not data:
        return None
    count = int(descriptor[0]) % 2**16 or 2**16
    if isinstance(data, bytes):
        _, little_endian = dataset.original_encoding
        words = np.frombuffer(data, "<u2" if little_endian else ">u2", len(data) // 2)
    else:
        words = np.atleast_1d(data).astype(np.uint16)
    entries = words.astype("<u2").view(np.uint8) if len(words) == (count + 1) // 2 else words
    return (entries[:count].astype(np.float32), int(descriptor[1])) if len(entries) > 1 else None


def _padding(dataset: Dataset, stored: Pixels) -> Mask:
    """Only what reaches the image's edge: anatomy can happen to have the padding's value."""
    ends = numbers(dataset, "PixelPaddingValue")[:1] + numbers(dataset, "PixelPaddingRangeLimit")[:1]
    if not ends:
        return np.zeros(stored.shape, bool)
    as_stored = np.array(ends, np.int64).astype(stored.dtype)  # it is often written with the wrong sign
    if stored.dtype.kind == "u" and stored.max() < 2 ** int(dataset.BitsStored) <= as_stored.min():
        as_stored &= 2 ** int(dataset.BitsStored) - 1  # or with more bits than the pixels keep
    padded = np.pad((stored >= as_stored.min()) & (stored <= as_stored.max()), 1, constant_values=True).view(np.uint8)
    cv2.floodFill(padded, None, (0, 0), (2,))
    return padded[1:-1, 1:-1] == 2


def _shuttered(dataset: Dataset, shape: tuple[int, ...], pixel_aspect: float) -> Mask:
    """What any of the display shutters hides. DICOM counts from 1, and gives a row before a column."""
    kinds, hidden = str(dataset.get("ShutterShape", "")), np.zeros(shape, bool)
    rows, columns = np.ogrid[1 : shape[0] + 1, 1 : shape[1] + 1]
    names = ("LeftVertical", "RightVertical", "UpperHorizontal", "LowerHorizontal")
    edges = [edge for name in names for edge in numbers(dataset, f"Shutter{name}Edge")]
    if "RECTANGULAR" in kinds and len(edges) == 4:
        left, right, upper, lower = edges
        hidden |= (columns < left) | (columns > right) | (rows < upper) | (rows > lower)
    circle = numbers(dataset, "CenterOfCircularShutter") + numbers(dataset, "RadiusOfCircularShutter")
    if "CIRCULAR" in kinds and len(circle) == 3:
        row, column, radius = circle
        hidden |= (columns - column) ** 2 > radius**2 - ((rows - row) * pixel_aspect) ** 2
    vertices = numbers(dataset, "VerticesOfThePolygonalShutter")
    if "POLYGONAL" in kinds and len(vertices) >= 6 and len(vertices) % 2 == 0:
        corners = np.clip(np.reshape(vertices, (-1, 2))[:, ::-1] - 1, -(2**15), 2**15).astype(np.int32)
        hidden |= cv2.fillPoly(np.zeros(shape, np.uint8), [corners], (1,)) == 0
    for group in numbers(dataset, "ShutterOverlayGroup") if "BITMAP" in kinds else ():
        if (int(group), 0x3000) in dataset and (bitmap := dataset.overlay_array(int(group))).shape == shape:
            hidden |= bitmap > 0
    return hidden if hidden.mean() <= MOST_SHUTTERED else np.zeros(shape, bool)
