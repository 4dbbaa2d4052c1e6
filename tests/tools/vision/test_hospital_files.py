"""What a hospital's discs and scanners give besides a plain film, and films that Hilum itself has changed."""

import io

import numpy as np
import pydicom
import pytest
from PIL import Image
from pydicom import uid

from tests.tools.film.making import lettered, saved, zipped
from tests.tools.pacs.hospital import dicom_film
from tools.errors import FilmError, InputError
from tools.film.files import decode_film, encode_lossless, encode_png, stamped
from tools.film.geometry import Box, resize
from tools.film.notices import EDITED_NOTICE, SIMULATED_NOTICE
from tools.pacs.archive import as_file
from tools.pacs.source import secondary_capture
from tools.vision.hanging import Hanging, Radiograph, hang

RAW = {"PresentationIntentType": "FOR PROCESSING", "PixelIntensityRelationship": "LIN"}
BONE = {"ImageType": ["DERIVED", "PRIMARY", "", "BONE"]}
SOFT = {"SeriesDescription": "Chest PA Soft Tissue"}
CAPTURE = {"SOPClassUID": uid.SecondaryCaptureImageStorage}


@pytest.fixture(scope="module")
def chest(rg1):
    return resize(rg1.working, (408, 384))


@pytest.mark.parametrize(
    ("header", "processing"),
    [
        (RAW, "raw"),
        ({"SOPClassUID": uid.DigitalXRayImageStorageForProcessing}, "raw"),
        (BONE, "bone"),
        ({"SeriesDescription": "DE_PA_Bone"}, "bone"),
        (SOFT, "soft tissue"),
        ({"DerivationDescription": "Bone suppression"}, "soft tissue"),
        ({"SeriesDescription": "Bone survey, chest"}, None),
    ],
)
def test_a_header_says_how_its_image_was_processed(chest, header, processing):
    assert decode_film(dicom_film(chest, **header)).processing == processing


@pytest.mark.parametrize(("header", "words"), [(RAW, "raw image"), (BONE, "bone image")])
def test_raw_and_bone_images_get_no_findings_and_are_no_prior(chest, models, header, words):
    study = hang([dicom_film(chest, **header)], models).study
    assert not study.readable
    assert words in study.check().message
    with pytest.raises(InputError, match=words):
        Hanging.of(models, dicom_film(chest), prior=dicom_film(chest, **header))


def test_linear_counts_are_shown_as_a_film_is(chest):
    shown = decode_film(dicom_film(np.exp(-4 * chest), **RAW, PresentationLUTShape="INVERSE")).pixels
    assert np.corrcoef(shown.ravel(), chest.ravel())[0, 1] > 0.99


def test_of_one_exposures_images_the_standard_one_is_read(chest, models):
    files = [dicom_film(chest, StudyInstanceUID="1.2", **header) for header in (SOFT, RAW, {}, BONE)]
    disc = zipped(dict(zip("abcd", files, strict=True)))
    for hanging in (hang(files, models), hang([disc], models), Hanging.of(models, disc)):
        assert [radiograph.film.processing for radiograph in hanging.radiographs] == [None]
    assert "soft-tissue" in hang(files[:1], models).study.check().warning


def test_an_older_standard_film_does_not_stand_in_for_todays_raw_one(chest, models):
    disc = zipped({"old": dicom_film(chest, StudyDate="20200101"), "new": dicom_film(chest, **RAW)})
    assert not hang([disc], models).study.readable


def test_paperwork_on_a_disc_is_passed_over(chest, models):
    sheet, _ = lettered(np.zeros_like(chest), "DAP 0.11 Gy cm2\n120 kV", (20, 20), 20)
    files = {"chest": dicom_film(chest), "dose": dicom_film(sheet, SeriesDescription="Dose Report", **CAPTURE)}
    assert decode_film(zipped(files)).pixels == pytest.approx(chest, abs=0.01)
    files["undescribed"] = dicom_film(1 - sheet, **CAPTURE)
    assert Radiograph.decode(zipped(files), models).film.pixels == pytest.approx(chest, abs=0.01)
    with pytest.raises(FilmError, match="2 frontal chest films"):
        Radiograph.decode(zipped(files | {"another": dicom_film(chest)}), models)


def test_an_overlay_that_is_not_shown_is_named(chest, models):
    dataset = pydicom.dcmread(io.BytesIO(dicom_film(chest)))
    dataset.add_new(0x60003000, "OW", bytes(100) + b"\xff\xff")
    assert "overlay" in hang([as_file(dataset)], models).study.check().warning


@pytest.mark.parametrize(
    ("header", "child"),
    [
        ({"PatientAge": "009Y"}, True),
        ({"PatientAge": "018M"}, True),
        ({"PatientAge": "012Y"}, False),
        ({"PatientAge": "000Y", "PatientBirthDate": "20190101"}, True),
        ({"PatientAge": "000Y"}, None),
        ({"PatientBirthDate": "19000101"}, None),
        ({"PatientBirthDate": "20240310"}, None),
    ],
)
def test_a_header_says_whether_the_patient_is_a_child(chest, header, child):
    assert decode_film(dicom_film(chest, **header)).child is child


def test_a_simulated_film_is_known_however_it_is_saved_again(chest):
    film = decode_film(encode_png(chest, SIMULATED_NOTICE))
    copies = [encode_lossless(film), encode_lossless(film.with_pixels(chest)), as_file(secondary_capture(film))]
    stamp = Image.fromarray(stamped(resize(chest, (1020, 960)), SIMULATED_NOTICE))
    copies += [saved(stamp, "JPEG"), saved(stamp.resize((640, 680)), "JPEG", quality=70)]
    assert [decode_film(copy).notice for copy in copies] == [SIMULATED_NOTICE] * 5
    assert film.cut(Box(0, 0, 0.5, 0.5)).corrected(1).notice == SIMULATED_NOTICE
    assert decode_film(encode_png(chest, "A real film")).notice == ""


def test_an_edited_film_on_a_slide_is_read_under_its_notice(chest, models):
    slide = Image.new("L", (1500, 900), 255)
    slide.paste(Image.fromarray(stamped(resize(chest, (816, 768)), EDITED_NOTICE)), (650, 30))
    study = hang([saved(slide, "PNG")], models).study
    assert study.film.picture and study.readable
    assert study.check().warning.startswith(EDITED_NOTICE)


def test_geometry_leads_back_through_any_turns_and_flips(chest, models):
    hanging, box = hang([dicom_film(chest)], models), Box(0.125, 0.25, 0.5, 0.75)
    marked = hanging.frontal.film.with_pixels(box.mask(chest.shape))
    for turns, mirror in ((1, False), (0, True), (1, False), (2, True)):
        marked = marked.corrected(turns, mirror=mirror)
        hanging = hanging.with_frontal(marked, turns, mirror)
        assert np.array_equal(hanging.frontal.mask_as_read(marked.pixels), box.mask(chest.shape))
        assert list(hanging.frontal.box_as_read(Box.around(marked.pixels))) == pytest.approx(list(box))
