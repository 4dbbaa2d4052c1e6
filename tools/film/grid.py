"""The rows and columns that a film's file stores, from its header alone. Other people's boxes are measured on them."""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from tools.errors import FilmError
from tools.film.orientation import Orientation
from tools.film.pictures import FORMATS, exif_orientation
from tools.film.signatures import is_dicom


@dataclass(frozen=True)
class StoredGrid:
    width: int
    height: int
    orientation: Orientation  # what reading the film does to them
    is_dicom: bool


def stored_grid(path: Path) -> StoredGrid:
    try:
        with path.open("rb") as file:
            if is_dicom(file.read(132)):
                grid = _dicom_grid(file)
            else:
                with Image.open(file, formats=FORMATS) as image:
                    # Pillow gives a TIFF's size as it will be once turned.
                    turn = Orientation() if image.format == "TIFF" else exif_orientation(image)
                    grid = StoredGrid(image.width, image.height, turn, is_dicom=False)
    except Exception:  # each library has errors of its own
        raise FilmError("Its film is damaged, or is not a DICOM, PNG, JPEG or TIFF image.") from None
    if min(grid.width, grid.height) < 1:
        raise FilmError("Its film has no pixels.")
    return grid


def _dicom_grid(file: BinaryIO) -> StoredGrid:
    import pydicom  # slow to import, and every command imports this module

    from tools.film.dicom import refuse_if_it_inflates_too_far
    from tools.film.dicom_orientation import orientation_of

    file.seek(0)
    refuse_if_it_inflates_too_far(file)
    file.seek(0)
    dataset = pydicom.dcmread(file, force=True, stop_before_pixels=True)
    return StoredGrid(int(dataset.Columns), int(dataset.Rows), orientation_of(dataset), is_dicom=True)
