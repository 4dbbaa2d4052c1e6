import io
import zipfile

import pytest

from tests.tools.pacs.hospital import dicom_film
from tools.errors import FilmError, InputError
from tools.film.files import encode_png
from tools.film.geometry import resize
from tools.vision.hanging import hang


@pytest.fixture(scope="module")
def chest(rg1):
    return resize(rg1.working, (272, 256))


@pytest.fixture(scope="module")
def files(chest):
    return [
        dicom_film(chest, StudyInstanceUID="1.1", StudyDate="20220101"),
        dicom_film(chest, StudyInstanceUID="1.2", StudyDate="20230101", ViewPosition="LL"),
        dicom_film(chest, StudyInstanceUID="1.2", StudyDate="20230101"),
        dicom_film(chest, StudyInstanceUID="1.3", ViewPosition="LL"),
        dicom_film(chest, StudyInstanceUID="1.3"),
    ]


@pytest.fixture
def hanging(files, models):
    return hang(files, models)


def places(hanging):
    return [hanging.place_of(radiograph) for radiograph in hanging.radiographs]


def test_files_sort_themselves_by_view_and_date(hanging):
    assert places(hanging) == [None, None, "prior", "lateral", "frontal"]
    assert hanging.study.lateral is hanging.radiographs[3].film
    assert hanging.study.prior.film is hanging.radiographs[2].film
    assert not hanging.order_guessed


def test_a_zip_is_sorted_as_its_files_are(files, models):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for number, content in enumerate(files[2:]):
            archive.writestr(f"DICOM/IM{number}", content)
    assert places(hang([buffer.getvalue()], models)) == ["prior", "lateral", "frontal"]


def test_the_user_can_correct_the_places(hanging):
    older = hanging.moved(hanging.radiographs[0], "prior")
    assert places(older) == ["prior", None, None, "lateral", "frontal"]
    assert older.study is hanging.study
    swapped = older.moved(older.radiographs[0], "frontal")
    assert places(swapped) == ["frontal", None, None, "lateral", "prior"]
    assert swapped.study.pairing.interval_days < 0
    assert swapped.moved(swapped.radiographs[3], None).study.lateral is None


def test_a_lateral_is_never_read_as_a_frontal_film(hanging, files, models):
    lateral = hanging.radiographs[3]
    with pytest.raises(InputError, match="can't be the prior"):
        hanging.moved(lateral, "prior")
    assert not hanging.moved(lateral, "frontal").study.readable
    alone = hang([files[3]], models)
    assert not alone.study.readable
    assert places(alone.added([files[4]])) == ["lateral", "frontal"]


def test_the_current_film_cannot_be_taken_away(hanging):
    with pytest.raises(InputError, match="needs a current film"):
        hanging.moved(hanging.frontal, None)


def test_without_dates_the_order_is_a_guess_and_a_bad_file_is_named(chest, models):
    hanging = hang([encode_png(chest), b"Dear doctor", encode_png(chest**1.2), encode_png(chest)], models)
    assert places(hanging) == ["frontal", "prior"]
    assert hanging.order_guessed
    assert hanging.refusals[0].startswith("File 2 of 3 was left out.")
    with pytest.raises(FilmError, match="File 1 of 2"):
        hang([b"Dear doctor", b"%PDF-1.4"], models)


def test_a_repeat_is_no_prior_and_another_patient_s_lateral_is_noticed(chest, files, models):
    repeat = dicom_film(chest, StudyInstanceUID="1.3", StudyTime="091700")
    hanging = hang([files[4], repeat, dicom_film(chest, ViewPosition="LL", PatientID="other")], models)
    assert places(hanging) == [None, "frontal", "lateral"]
    assert hanging.lateral_of_another_patient


def test_too_many_films_are_refused(models):
    with pytest.raises(InputError, match="6 films at most"):
        hang([bytes([number]) for number in range(7)], models)
