"""DICOM radiographs. Only the pixels, and what kind of image they are, leave this module."""

import io
import math
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import BinaryIO

import numpy as np
import pydicom
from pydicom import Dataset, uid
from pydicom.filereader import read_dataset, read_preamble

from tools.errors import FilmError
from tools.film.dicom_display import displayed, numbers
from tools.film.dicom_kinds import has_overlay, is_of_child, is_paperwork, notice_of, processing_of
from tools.film.dicom_orientation import orientation_of
from tools.film.dicom_pixels import stored_values
from tools.film.film import Film, View
from tools.film.geometry import resize
from tools.film.limits import MAX_FILE_BYTES, check_bytes, check_pixels
from tools.film.signatures import is_dicom

OTHER_MODALITIES = {
    "CT": "a CT",
    "MR": "an MRI",
    "US": "an ultrasound",
    "PT": "a PET",
    "NM": "a nuclear medicine",
    "MG": "a mammography",
}
# Each view's ViewPosition, its codes in SNOMED CT and SNOMED RT (PS3.16 CID 4010), and their meanings.
_VIEWS: dict[View, str] = {
    "PA": "PA|272479007|R10214|POSTERI?OR?ANTERIOR",
    "AP": "AP|399348003|R10206|ANTERI?OR?POSTERIOR",
    "lateral": "LL|RL|LAT|399067008|399173006|399198007|R102CD|R10236|R10232|(LEFT|RIGHT)?LATERAL",
}
LONGEST_PIXEL = 8  # times its breadth; more is a mistake in the header
SQUARE_WITHIN = 0.01


def read_dicom(content: bytes) -> Film:
    try:
        dataset = _parsed(content)
        _refuse_unless_radiograph(dataset)
        return _film(dataset)
    except FilmError:
        raise
    except Exception:  # pydicom parses lazily and raises many types, whose messages can quote the header
        raise FilmError("The DICOM header is damaged or cut short. Export the film again.") from None


def is_for_reading(content: bytes) -> bool:
    """False for what lies beside a radiograph in a study: a report, a dose sheet, a CT. A damaged file may be one."""
    try:
        dataset = _parsed(content)
        is_other = dataset.get("Modality") in (*OTHER_MODALITIES, "SR", "SEG", "DOC")
        return "PixelData" in dataset and not is_other and not is_paperwork(dataset)
    except Exception:  # reading it will say what is wrong
        return True


def without_twins(files: Sequence[bytes]) -> list[bytes]:
    """The files, less raw and dual-energy images of which the same study has a better one, in the same view."""
    ranked = [(content, *_exposure_and_rank(content)) for content in files]
    return [
        content
        for content, exposure, rank in ranked
        if not any(other == exposure and other_rank < rank for _, other, other_rank in ranked)
    ]


def _exposure_and_rank(content: bytes) -> tuple[object, int]:
    with suppress(Exception):  # reading it will say what is wrong
        dataset = _parsed(content) if is_dicom(content) else Dataset()
        if "PixelData" in dataset and not is_paperwork(dataset):
            exposure = str(dataset.get("StudyInstanceUID")), _view(dataset) == "lateral"
            return exposure, (None, "soft tissue", "raw", "bone").index(processing_of(dataset))
    return None, 0


def _parsed(content: bytes) -> Dataset:
    refuse_if_it_inflates_too_far(io.BytesIO(content))
    return pydicom.dcmread(io.BytesIO(content), force=True)


def _film(dataset: Dataset) -> Film:
    """With square pixels, and the way up that the header declares."""
    spacing, in_patient = _spacing_mm(dataset)
    aspect = _pixel_aspect(dataset, spacing)
    rows, columns = int(dataset.Rows), int(dataset.Columns)
    square = round(rows * max(aspect, 1)), round(columns / min(aspect, 1))
    check_pixels(*square)
    pixels = displayed(dataset, stored_values(dataset), aspect)
    if square != pixels.shape:
        pixels = np.clip(resize(pixels, square), 0, 1)
    spacing_mm = (spacing[0] * (rows / square[0]), spacing[1] * (columns / square[1])) if spacing else None
    orientation = orientation_of(dataset)
    if spacing_mm and orientation.transposed:
        spacing_mm = spacing_mm[::-1]
    return Film(
        np.ascontiguousarray(orientation.shown(pixels), np.float32),
        spacing_mm,
        _view(dataset),
        in_patient,
        notice=notice_of(dataset),
        processing=processing_of(dataset),
        child=is_of_child(dataset),
        declares_text=str(dataset.get("BurnedInAnnotation")).upper() == "YES",
        has_overlay=has_overlay(dataset),
    )


def refuse_if_it_inflates_too_far(source: BinaryIO) -> None:
    """pydicom unpacks a deflated file whole, whatever its size."""
    read_preamble(source, force=True)
    meta = read_dataset(source, False, True, stop_when=lambda tag, *_: tag >> 16 != 2)
    if meta.get("TransferSyntaxUID") == uid.DeflatedExplicitVRLittleEndian:
        check_bytes(len(zlib.decompressobj(-zlib.MAX_WBITS).decompress(source.read(), MAX_FILE_BYTES + 1)))


def _refuse_unless_radiograph(dataset: Dataset) -> None:
    if kind := OTHER_MODALITIES.get(str(dataset.get("Modality", ""))):
        raise FilmError(f"This is {kind} image. Hilum reads chest radiographs only.")
    if "PixelData" not in dataset:
        raise FilmError("This DICOM file has no pixels: it is a report or an index, or it was cut short.")
    if (frames := int(dataset.get("NumberOfFrames") or 1)) > 1:
        raise FilmError(f"This DICOM file has {frames} frames. Hilum reads single radiographs only.")
    check_pixels(int(dataset.Rows), int(dataset.Columns))


def _view(dataset: Dataset) -> View | None:
    code = (dataset.get("ViewCodeSequence") or [Dataset()])[0]
    for said in (dataset.get("ViewPosition"), code.get("CodeValue"), code.get("CodeMeaning")):
        for view, spellings in _VIEWS.items():
            if re.fullmatch(spellings, re.sub(r"\W", "", str(said).upper())):
                return view
    return None


def _spacing_mm(dataset: Dataset) -> tuple[list[float], bool]:
    """Between rows and between columns, and whether that was calibrated to the patient: PS3.3 10.7.1."""

    def plausible(name: str) -> list[float]:
        spacing = numbers(dataset, name)
        return spacing if len(spacing) == 2 and all(1e-3 < value < 10 for value in spacing) else []

    stated = plausible("PixelSpacing")
    at_detector = plausible("ImagerPixelSpacing") or plausible("NominalScannedPixelSpacing")
    if not stated:
        return at_detector, False
    # A film that was resized differs from its detector too, but magnification only ever makes the spacing finer.
    corrected = bool(at_detector) and 0.5 < stated[0] / at_detector[0] < 0.995
    return stated, corrected or dataset.get("PixelSpacingCalibrationType") in ("GEOMETRY", "FIDUCIAL")


def _pixel_aspect(dataset: Dataset, spacing: list[float]) -> float:
    """A stored pixel's height over its width."""
    for sides in (spacing, numbers(dataset, "PixelAspectRatio")):
        if len(sides) == 2 and min(sides) > 0 and max(sides) <= LONGEST_PIXEL * min(sides):
            return 1.0 if math.isclose(*sides, rel_tol=SQUARE_WITHIN) else sides[0] / sides[1]
    return 1.0
