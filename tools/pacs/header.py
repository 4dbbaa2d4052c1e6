"""A DICOM film's header, which says whose film it is. It stays with the visitor's open study."""

import io
from dataclasses import dataclass
from datetime import datetime

import pydicom
from pydicom import Dataset
from pydicom.valuerep import DA, TM

from tools.film.signatures import is_dicom
from tools.pacs.pairing import Pairing

MOMENTS = ("Acquisition", "Content", "Series", "Study")  # the nearest to the exposure first
SECONDS_A_DAY = 86400


@dataclass(frozen=True, eq=False, repr=False)  # no repr, so that no log or traceback can quote it
class Header:
    dataset: Dataset
    name_bytes: bytes = b""  # the patient's name as the file has it

    @classmethod
    def read(cls, content: bytes) -> "Header | None":
        """None for a picture. Call it on a file that has been decoded as a film."""
        if not is_dicom(content):
            return None
        dataset = pydicom.dcmread(io.BytesIO(content), stop_before_pixels=True, force=True)
        name = dataset.get_item("PatientName")  # not yet decoded
        return cls(dataset, name.value.rstrip(b" \0") if name and isinstance(name.value, bytes) else b"")

    def text(self, keyword: str) -> str:
        """Empty where the attribute is missing or damaged."""
        try:
            return str(self.dataset.get(keyword) or "").strip()
        except Exception:  # pydicom parses lazily, and raises many types
            return ""

    @property
    def study_uid(self) -> str:
        return self.text("StudyInstanceUID")

    @property
    def patient_name(self) -> str:
        return " ".join(self.text("PatientName").replace("^", " ").split())

    def moment(self, kind: str) -> datetime | None:
        try:
            day, time = DA(self.text(f"{kind}Date")), TM(self.text(f"{kind}Time").replace(":", "") or "00")
        except ValueError:
            return None
        return datetime.combine(day, time) if day else None

    @property
    def taken_at(self) -> datetime | None:
        """De-identification and export often rewrite the other dates, so the study's date is the one trusted."""
        study = self.moment("Study")
        known = [moment for kind in MOMENTS if (moment := self.moment(kind))]
        return next((moment for moment in known if study is None or moment.date() == study.date()), None)


def pairing_of(prior: Header | None, current: Header | None) -> Pairing:
    if prior is None or current is None:
        return Pairing()
    then, now = prior.taken_at, current.taken_at
    return Pairing(
        _same_patient(prior, current), (now - then).total_seconds() / SECONDS_A_DAY if then and now else None
    )


def _same_patient(first: Header, second: Header) -> bool | None:
    def agree(one: str, other: str) -> bool | None:
        return one.casefold() == other.casefold() if one and other else None

    number, birth = (agree(first.text(keyword), second.text(keyword)) for keyword in ("PatientID", "PatientBirthDate"))
    name = agree(first.patient_name, second.patient_name)
    if agree(first.text("IssuerOfPatientID"), second.text("IssuerOfPatientID")) is False:
        number = None  # two hospitals may give one number to two people
    if birth is False or {first.text("PatientSex"), second.text("PatientSex")} == {"M", "F"}:
        return False
    if name and birth:  # one person has another number at each hospital
        return True
    if number and name is False and not birth:  # a changed name, or a number that an anonymiser gives to everyone
        return None
    return name if number is None else number
