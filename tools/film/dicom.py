"""DICOM radiographs. Only pixels, spacing and view leave this module."""

import io
import logging
import warnings

import numpy as np
import pydicom
from pydicom import Dataset, uid
from pydicom.pixels import apply_color_lut, apply_modality_lut, apply_voi

from tools.errors import FilmError
from tools.film.film import Film, View
from tools.film.filters import from_unknown_depth, stretch
from tools.film.geometry import Pixels
from tools.film.limits import check_pixels

# pydicom quotes header values, names included, when it warns about them.
logging.getLogger("pydicom").disabled = True
warnings.filterwarnings("ignore", module=r"pydicom\b")

OTHER_MODALITIES = {
    "CT": "a CT",
    "MR": "an MRI",
    "US": "an ultrasound",
    "PT": "a PET",
    "NM": "a nuclear medicine",
    "MG": "a mammography",
}
VIEWS: dict[str, View] = {
    "PA": "PA",
    "AP": "AP",
    "LL": "lateral",
    "RL": "lateral",
    "LAT": "lateral",
    "LATERAL": "lateral",
}
LUMA = (0.299, 0.587, 0.114)


def is_dicom(content: bytes) -> bool:
    """A file without the preamble starts straight with a tag of group 2 or 8."""
    return content[128:132] == b"DICM" or content[:2] in (b"\x02\x00", b"\x08\x00")


def read_dicom(content: bytes) -> Film:
    try:
        dataset = pydicom.dcmread(io.BytesIO(content), force=True)
        _refuse_unless_radiograph(dataset)
        view = VIEWS.get(str(dataset.get("ViewPosition", "")).strip().upper())
        return Film(_displayed(dataset, _decode(dataset)), _spacing_mm(dataset), view)
    except FilmError:
        raise
    except Exception:  # pydicom parses lazily and raises many types, whose messages can quote the header
        raise FilmError("The DICOM header is damaged or cut short. Export the film again.") from None


def _refuse_unless_radiograph(dataset: Dataset) -> None:
    if kind := OTHER_MODALITIES.get(str(dataset.get("Modality", ""))):
        raise FilmError(f"This is {kind} image. Hilum reads chest radiographs only.")
    if "PixelData" not in dataset:
        raise FilmError("This DICOM file has no pixels: it is a report or an index, or it was cut short.")
    if (frames := int(dataset.get("NumberOfFrames") or 1)) > 1:
        raise FilmError(f"This DICOM file has {frames} frames. Hilum reads single radiographs only.")
    check_pixels(int(dataset.Rows), int(dataset.Columns))


def _decode(dataset: Dataset) -> Pixels:
    if "TransferSyntaxUID" not in dataset.file_meta:
        implicit, _ = dataset.original_encoding
        dataset.file_meta.TransferSyntaxUID = uid.ImplicitVRLittleEndian if implicit else uid.ExplicitVRLittleEndian
    syntax = dataset.file_meta.TransferSyntaxUID
    try:
        return dataset.pixel_array
    except Exception:
        if not syntax.is_compressed:
            raise FilmError("The DICOM file's pixels are cut short. Copy or export it again.") from None
        raise FilmError(
            f"The pixels ({syntax.name}) can't be decoded: they are damaged, or that compression isn't supported. "
            "Export the film uncompressed."
        ) from None


def _displayed(dataset: Dataset, stored: Pixels) -> Pixels:
    """Modality LUT, then VOI LUT or window, then polarity: DICOM PS3.3 C.11."""
    photometric = dataset.get("PhotometricInterpretation", "MONOCHROME2")
    if photometric == "PALETTE COLOR":
        stored = apply_color_lut(stored, dataset)
    if stored.ndim == 3:
        grey = (stored[..., :3] @ np.array(LUMA)).astype(np.float32)
        return np.clip(grey / 255, 0, 1) if stored.dtype == np.uint8 else stretch(grey)
    for sequence in ("ModalityLUTSequence", "VOILUTSequence"):
        if sequence in dataset and not (dataset.get(sequence) and dataset[sequence][0].get("LUTData")):
            del dataset[sequence]
    for factor in ("RescaleSlope", "RescaleIntercept"):
        if factor in dataset and dataset.get(factor) is None:
            del dataset[factor]
    values = apply_modality_lut(stored, dataset)
    shown = _windowed(dataset, values)
    # A window that leaves next to nothing between black and white was written for other pixels.
    if shown is None or np.mean((shown > 0.01) & (shown < 0.99)) < 0.1:
        shown = stretch(values.astype(np.float32))
    # MONOCHROME1 with INVERSE says the same thing twice.
    inverted = photometric == "MONOCHROME1" or dataset.get("PresentationLUTShape") == "INVERSE"
    return 1 - shown if inverted else shown


def _windowed(dataset: Dataset, values: Pixels) -> Pixels | None:
    if "VOILUTSequence" in dataset:
        return from_unknown_depth(apply_voi(np.rint(values).astype(np.int32), dataset).astype(np.float32))
    centre, width = (_numbers(dataset, name) for name in ("WindowCenter", "WindowWidth"))
    if not centre or not width or width[0] <= 1:
        return None
    ramp = (values.astype(np.float32) - (centre[0] - 0.5)) / (width[0] - 1)
    if dataset.get("VOILUTFunction") == "SIGMOID":
        return (1 + np.tanh(2 * ramp)) / 2
    return np.clip(ramp + 0.5, 0, 1)


def _spacing_mm(dataset: Dataset) -> tuple[float, float] | None:
    for name in ("PixelSpacing", "ImagerPixelSpacing"):
        spacing = _numbers(dataset, name)
        if len(spacing) == 2 and all(0 < value < 10 for value in spacing):
            return spacing[0], spacing[1]
    return None


def _numbers(dataset: Dataset, name: str) -> list[float]:
    try:
        return [float(value) for value in np.atleast_1d(dataset.get(name, []))]
    except (TypeError, ValueError):
        return []
