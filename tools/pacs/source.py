"""The image that Hilum's DICOM results refer to."""

from datetime import datetime

import numpy as np
from pydicom import DataElement, Dataset, config, uid
from pydicom.datadict import dictionary_VR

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
UTF8 = "ISO_IR 192"


def source_of(header: Header) -> Dataset | None:
    """The attributes that results inherit, less any that break the standard. None if the image has no UIDs."""
    if not all(header.text(keyword) for keyword in UIDS):
        return None
    source = Dataset()
    source.SpecificCharacterSet = UTF8
    source.Rows, source.Columns = header.dataset.Rows, header.dataset.Columns
    for keyword in UIDS:  # kept even if malformed, as they are what ties a result to its study
        setattr(source, keyword, header.text(keyword))
    for keyword in (*PATIENT_AND_STUDY, *WHERE_GIVEN):
        value = _valid(header, keyword)
        if value or keyword in PATIENT_AND_STUDY:
            setattr(source, keyword, value)
    return source


def secondary_capture(film: Film) -> Dataset:
    """A picture as DICOM, in a study of its own and with no patient, so that results have an image to refer to."""
    from highdicom.sc import SCImage  # slow to import, and few visits need it

    now = datetime.now()
    image = SCImage(
        np.rint(film.pixels * 65535).astype(np.uint16),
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
        return DataElement(keyword, kind, text, validation_mode=config.RAISE).value
    except ValueError:
        return None
