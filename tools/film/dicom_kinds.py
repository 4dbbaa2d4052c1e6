"""What kind of image a DICOM header says that it holds."""

import re

from pydicom import Dataset, uid
from pydicom.valuerep import DA

from tools.film.film import Processing
from tools.film.notices import notice_in

CHILD_UNDER_YEARS = 12
OLDEST_YEARS, PLACEHOLDER_YEAR = 115, 1901
_A_YEAR = {"D": 365.25, "W": 52.18, "M": 12, "Y": 1}
# Makers mark the halves of a dual-energy exposure only in words, in ImageType or a description.
_SOFT_TISSUE = re.compile(r"soft ?tissue|bone ?(?:suppress|remov|subtract|less|free)")
_BONE = re.compile(r"\bbones?\b(?! (?:survey|marrow|age|scan|met))")
_PAPERWORK = re.compile(
    r"dose (?:report|sheet|info|summ|record)|\b(?:report|request|requisition|consent|document)s?\b"
)
_RADIOGRAPHS = (uid.ComputedRadiographyImageStorage, uid.DigitalXRayImageStorageForPresentation)


def processing_of(dataset: Dataset) -> Processing | None:
    intent = dataset.get("PresentationIntentType")
    if intent == "FOR PROCESSING" or (
        not intent and dataset.get("SOPClassUID") == uid.DigitalXRayImageStorageForProcessing
    ):
        return "raw"
    # The most particular first: a series may be described as "soft tissue and bone", and hold both.
    for keyword in ("ImageType", "DerivationDescription", "SeriesDescription"):
        words = _words(dataset, keyword)
        if _SOFT_TISSUE.search(words):
            return "soft tissue"
        if _BONE.search(words):
            return "bone"
    return None


def is_paperwork(dataset: Dataset) -> bool:
    """Whether it is a dose sheet or a form that was stored as an image."""
    described = _words(dataset, "SeriesDescription", "ImageType")
    return dataset.get("SOPClassUID") not in _RADIOGRAPHS and _PAPERWORK.search(described) is not None


def notice_of(dataset: Dataset) -> str:
    return notice_in(_words(dataset, keyword) for keyword in ("ImageComments", "DerivationDescription"))


def has_overlay(dataset: Dataset) -> bool:
    """Whether an overlay plane has anything drawn on it. A shutter's plane is no drawing."""
    shutter = dataset.get("ShutterOverlayGroup")
    planes = (
        dataset[group, 0x3000].value
        for group in range(0x6000, 0x6020, 2)
        if (group, 0x3000) in dataset and group != shutter
    )
    return any(isinstance(plane, bytes) and plane.strip(b"\0") for plane in planes)


def is_of_child(dataset: Dataset) -> bool | None:
    """None where the header gives no age, or one that de-identification wrote, such as nothing or 120 years."""
    years = _age_in_years(dataset)
    return years < CHILD_UNDER_YEARS if 0 < years < OLDEST_YEARS else None


def _age_in_years(dataset: Dataset) -> float:
    age = re.fullmatch(r"(\d{1,3}) ?([DWMY])", _words(dataset, "PatientAge").strip().upper())
    if age and int(age[1]):
        return int(age[1]) / _A_YEAR[age[2]]
    try:
        born, taken = DA(dataset.get("PatientBirthDate") or ""), DA(dataset.get("StudyDate") or "")
    except (TypeError, ValueError):
        return 0
    return (taken - born).days / _A_YEAR["D"] if born and taken and born.year > PLACEHOLDER_YEAR else 0


def _words(dataset: Dataset, *keywords: str) -> str:
    return re.sub(r"[\W_]+", " ", " ".join(str(dataset.get(keyword) or "")[:1000] for keyword in keywords)).lower()
