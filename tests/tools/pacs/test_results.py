import io
import shutil
import subprocess

import highdicom
import numpy as np
import pydicom
import pytest

from tests.tools.film.making import lettered
from tests.tools.pacs.hospital import NAME, PATIENT, dicom_film
from tools.errors import InputError
from tools.film.files import encode_png
from tools.film.film import Film
from tools.film.geometry import Box
from tools.pacs.archive import as_file
from tools.pacs.source import secondary_capture
from tools.reporting.dicom_export import dicom_results
from tools.vision.hanging import hang
from tools.vision.observations import observe


def errors_in(dataset, folder):
    if not shutil.which("dciodvfy"):
        pytest.skip("dicom3tools isn't installed")
    (folder / "result.dcm").write_bytes(as_file(dataset))
    said = subprocess.run(["dciodvfy", folder / "result.dcm"], capture_output=True, errors="replace").stderr
    assert {"ComprehensiveSR", "Segmentation", "SCImage"} & set(said.split())
    return [line for line in said.splitlines() if line.startswith("Error")]


def read_back(made):
    return (
        highdicom.sr.srread(io.BytesIO(as_file(made["sr"]))),
        highdicom.seg.segread(io.BytesIO(as_file(made["seg"]))),
    )


def boxes_in(report):
    groups = report.content.get_planar_roi_measurement_groups()
    return np.array([[*group.roi.value.min(0), *group.roi.value.max(0)] for group in groups])


@pytest.fixture(scope="module")
def hanging(rg1, models):
    return hang([dicom_film(rg1.working, AccessionNumber="A1"), dicom_film(rg1.working, StudyDate="20230101")], models)


@pytest.fixture(scope="module")
def made(hanging):
    return dicom_results(hanging)


def test_results_belong_to_the_source_s_study_and_say_that_they_are_unverified(hanging, made, tmp_path):
    source = hanging.frontal.header.dataset
    report, outlines = read_back(made)
    for result in (report, outlines):
        assert errors_in(result, tmp_path) == []
        assert result.StudyInstanceUID == source.StudyInstanceUID
        assert result.SeriesInstanceUID != source.SeriesInstanceUID
        assert [str(result.PatientName), result.PatientID, result.AccessionNumber] == [NAME, PATIENT, "A1"]
        assert "not for diagnosis" in result.SeriesDescription
    assert report.VerificationFlag == "UNVERIFIED"
    assert report.ContentTemplateSequence[0].TemplateIdentifier == "1500"
    assert outlines.get_source_image_uids()[0][2] == source.SOPInstanceUID


def test_results_hold_what_was_found_where_it_was_found(hanging, made):
    report, outlines = read_back(made)
    study = hanging.study
    found = [observation for observation in observe(study) if observation.boxes]
    expected = np.array([list(box) for observation in found for box in observation.boxes])
    assert boxes_in(report) == pytest.approx(expected * (study.film.shape[::-1] * 2), abs=0.5)
    first = report.content.get_planar_roi_measurement_groups()[0]
    assert {"Present", "Unchanged"} <= {said.value.meaning for said in first.get_qualitative_evaluations()}
    assert outlines.get_segment_description(1).segment_label == "right lung"
    assert np.array_equal(outlines.pixel_array[0] > 0, study.anatomy().right_lung)


def test_geometry_follows_a_film_that_is_stored_sideways(rg1, models, made):
    upright_report, upright_outlines = read_back(made)
    sideways = hang([dicom_film(np.rot90(rg1.working))], models)
    upright = sideways.with_frontal(sideways.frontal.film.corrected(3), 3)
    report, outlines = read_back(dicom_results(upright))
    assert np.array_equal(outlines.pixel_array[0], np.rot90(upright_outlines.pixel_array[0]))
    (x0, y0, x1, y1), width = boxes_in(upright_report)[0], rg1.working.shape[1]
    assert Box(*boxes_in(report)[0]).iou(Box(y0, width - x1, y1, width - x0)) > 0.98


@pytest.mark.filterwarnings("ignore:Invalid value")
def test_a_header_that_breaks_the_standard_still_gives_valid_results(rg1, models, tmp_path):
    film = dicom_film(rg1.working, StudyDate="1994.11.05", PatientSex="MALE", PatientBirthDate="?", PatientName="")
    made = dicom_results(hang([film], models))
    assert [errors_in(result, tmp_path) for result in made.values()] == [[], []]
    assert made["sr"].StudyDate == "19941105"


def test_a_picture_comes_with_an_image_for_its_results_to_refer_to(rg1, models, tmp_path):
    made = dicom_results(hang([encode_png(rg1.working)], models))
    assert [errors_in(result, tmp_path) for result in made.values()] == [[], [], []]
    assert len({result.StudyInstanceUID for result in made.values()}) == 1
    assert pydicom.dcmread(io.BytesIO(as_file(made["image"]))).pixel_array.shape == rg1.working.shape


def test_a_lateral_has_no_results(rg1, models):
    with pytest.raises(InputError, match="lateral"):
        dicom_results(hang([dicom_film(rg1.working, ViewPosition="LL")], models))


@pytest.mark.parametrize(
    "header",
    [{"SOPClassUID": "2.25.881"}, {"SOPClassUID": "1.2.840.10008.5.1.4.1.1.7.2", "NumberOfFrames": 1}],
    ids=["a class that de-identification replaced", "one frame of a multi-frame class"],
)
def test_results_refer_to_an_image_of_any_class(rg1, models, header):
    for result in dicom_results(hang([dicom_film(rg1.working, **header)], models)).values():
        classes = {element.value for element in result.iterall() if element.keyword == "ReferencedSOPClassUID"}
        assert classes == {header["SOPClassUID"]}


@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ("ISO_IR 100", "\u6b27\u9633\u660e\u5c9a".encode("gbk")),
        ("ISO_IR 192", "N\u00fa\u00f1ez^Zo\u00eb".encode("latin-1")),
        (["", "ISO 2022 IR 87"], b"Mizuhara^Kenta=" + "\u6c34\u539f".encode("iso2022_jp")),
    ],
)
def test_a_name_keeps_its_bytes_whatever_character_set_is_declared(rg1, models, declared, name):
    film = dicom_film(rg1.working, SpecificCharacterSet=declared, PatientName="x" * len(name))
    for result in dicom_results(hang([film.replace(b"x" * len(name), name)], models)).values():
        assert name in as_file(result)
        assert result.SpecificCharacterSet == declared


def test_results_have_what_ohif_reads_unguarded(made):
    [shared] = made["seg"].SharedFunctionalGroupsSequence
    assert shared.PlaneOrientationSequence[0].ImageOrientationPatient == [1, 0, 0, 0, 1, 0]
    assert "Image Library" in [item.ConceptNameCodeSequence[0].CodeMeaning for item in made["sr"].ContentSequence]
    lists = [element.value for element in made["sr"].iterall() if element.keyword == "ContentSequence"]
    numbers = [item for items in lists for item in items if item.ValueType == "NUM"]
    assert all("ContentSequence" in item for item in numbers if item.RelationshipType == "CONTAINS")


def test_a_pictures_burnt_in_name_is_not_in_its_dicom_copy(rg1):
    pixels, name = lettered(rg1.working, "OKAFOR, INGRID", (20, 20), 16)
    assert secondary_capture(Film(pixels)).pixel_array[name].std() == 0
