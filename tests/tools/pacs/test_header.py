import pytest
from pydicom import Dataset

from tools.pacs.header import Header, pairing_of

ADA = {"PatientID": "1", "PatientName": "Ada^Eze", "PatientBirthDate": "19700101", "PatientSex": "F"}
pytestmark = pytest.mark.filterwarnings("ignore:Invalid value")


def header(**attributes):
    dataset = Dataset()
    dataset.update(attributes)
    return Header(dataset)


@pytest.mark.parametrize(
    ("other", "same"),
    [
        (ADA, True),
        (ADA | {"PatientName": "Married^Name"}, True),
        (ADA | {"PatientID": "2", "PatientName": "ADA^EZE^^"}, True),
        ({"PatientID": "2"}, False),
        ({"PatientID": "1"}, True),
        ({"PatientID": "1", "PatientName": "Bo^Li"}, None),
        ({"PatientID": "1", "PatientName": "Bo^Li", "IssuerOfPatientID": "South"}, False),
        ({"PatientID": "1", "IssuerOfPatientID": "South"}, None),
        ({"PatientName": "Bo^Li"}, False),
        (ADA | {"PatientBirthDate": "19800101"}, False),
        (ADA | {"PatientSex": "M"}, False),
        ({"PatientID": "", "PatientSex": "O"}, None),
    ],
)
def test_whether_two_headers_name_one_patient(other, same):
    assert pairing_of(header(**ADA, IssuerOfPatientID="North"), header(**other)).same_patient is same


@pytest.mark.parametrize(
    ("prior", "days"),
    [
        ({"StudyDate": "20240308", "StudyTime": "120000.25"}, 2),
        ({"StudyDate": "20240311", "StudyTime": "12"}, -1),
        ({"StudyDate": "20240310", "StudyTime": "00", "AcquisitionDate": "20240310", "AcquisitionTime": "06"}, 0.25),
        ({"StudyDate": "20240309", "StudyTime": "12:00:00", "ContentDate": "20250101"}, 1),
        ({"StudyDate": "20249999"}, None),
        ({}, None),
    ],
)
def test_the_interval_between_two_films(prior, days):
    current = header(StudyDate="20240310", StudyTime="1200")
    assert pairing_of(header(**prior), current).interval_days == pytest.approx(days, abs=1e-4)


def test_printing_a_header_names_nobody():
    assert "Eze" not in f"{header(**ADA)} {header(**ADA)!r}"
