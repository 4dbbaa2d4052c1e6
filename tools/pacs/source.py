"""The image that Hilum's DICOM results refer to."""

from datetime import datetime

import numpy as np
from pydicom import DataElement, Dataset, config, uid
from pydicom.charset import python_encoding
from pydicom.datadict import dictionary_VR

from tools.film.burnt_in import without_text
from tools.film.files import stamped
from tools.film.film import Film
from tools.pacs.header import Header

UIDS = ("StudyInstanceUID", "SeriesInstanceUID", "SOPInstanceUID", "SOPClassUID")
# These must be in every result, even if empty.
PATIENT_AND_STUDY = (
    "PatientID",
    "PatientName",
    "PatientBirthDate",
    "PatientSex",
    "AccessionNumber",
    "StudyID",
    "StudyDate",
    "StudyTime",
    "ReferringPhysicianName",
)
WHERE_GIVEN = ("IssuerOfPatientID", "StudyDescription", "Modality", "PatientOrientation", "LossyImageCompression")
LATIN_1, UTF8 = "ISO_IR 100", "ISO_IR 192"


def source_of(header: Header) -> Dataset | None:
    """The attributes that results inherit, less any that break the standard. None if the image has no UIDs."""
    if not all(header.text(keyword) for keyword in UIDS):
        return None
    source = Dataset()
    source.SpecificCharacterSet = _character_set(header)
    source.Rows, source.Columns = header.dataset.Rows, header.dataset.Columns
    for keyword in UIDS:  # kept even if malformed, as they are what ties a result to its study
        setattr(source, keyword, header.text(keyword))
    for keyword in (*PATIENT_AND_STUDY, *WHERE_GIVEN):
        value = _valid(header, keyword)
        if value or keyword in PATIENT_AND_STUDY:
            setattr(source, keyword, value)
    if (
        source.PatientName
        and header.name_bytes
        and source.SpecificCharacterSet == header.dataset.get("SpecificCharacterSet")
    ):
        source.PatientName = header.name_bytes  # decoding them may have lost some
    return source


def secondary_capture(film: Film) -> Dataset:
    """A picture as DICOM, in a study of its own and with no patient, so that results have an image to refer to."""
    from highdicom.sc import SCImage  # slow to import, and few visits need it

    now, pixels = datetime.now(), without_text(film).pixels
    if film.notice:
        pixels = stamped(pixels, film.notice) / 255
    image = SCImage(
        np.rint(pixels * 65535).astype(np.uint16),
        "MONOCHROME2",
        bits_allocated=16,
        coordinate_system="PATIENT",
        patient_orientation=("L", "F"),
        study_instance_uid=uid.generate_uid(None),
        series_instance_uid=uid.generate_uid(None),
        sop_instance_uid=uid.generate_uid(None),
        series_number=1,
        instance_number=1,
        manufacturer="Hilum",
        study_date=now.date(),
        study_time=now.time(),
    )
    image.BodyPartExamined = "CHEST"
    if film.notice:
        image.ImageComments = film.notice
    return image


def _valid(header: Header, keyword: str) -> object:
    text = header.text(keyword)
    if not text or (keyword == "PatientSex" and text not in ("M", "F", "O")):
        return None
    if keyword == "PatientOrientation":
        return header.dataset.PatientOrientation
    kind = dictionary_VR(keyword)
    if kind in ("DA", "TM"):  # as they were written before DICOM 3
        text = text.replace("." if kind == "DA" else ":", "")
    try:
        value = DataElement(keyword, kind, text, validation_mode=config.RAISE).value
    except ValueError:
        return None
    return value


def _character_set(header: Header) -> str | list[str]:
    """The source's own. Scanners often declare the wrong one, and only the same bytes then give the same name."""
    declared = header.dataset.get("SpecificCharacterSet") or LATIN_1
    terms = [declared] if isinstance(declared, str) else list(declared)
    return (terms if len(terms) > 1 else declared) if all(term in python_encoding for term in terms) else UTF8
