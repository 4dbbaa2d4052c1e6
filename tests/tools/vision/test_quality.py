from dataclasses import replace

import pytest

from scripts.benchmarks.studies import moved
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.models.results import FilmCheck
from tools.reporting.study_wording import caveat_words, quality_words
from tools.reporting.writer import written_report
from tools.vision.quality import Quality, assess_quality
from tools.vision.study import Study


@pytest.fixture
def normal(sample):
    return sample()


def quality_of(pixels, normal):
    return Study(normal.film.with_pixels(pixels), normal.models).quality()


def test_a_good_film_has_no_fault(normal):
    assert "no tilt; inspiration adequate; exposure adequate; apices and angles included" in quality_words(
        normal.quality()
    )


@pytest.mark.parametrize(("degrees", "way"), [(10, "° clockwise"), (-12, "° anticlockwise")])
def test_a_tilt_is_measured(normal, degrees, way):
    quality = quality_of(moved(normal.film.working, degrees), normal)
    assert quality.rotation_degrees - normal.quality().rotation_degrees == pytest.approx(degrees, abs=2)
    assert way in quality_words(quality)


@pytest.mark.parametrize(("gamma", "exposure"), [(4, "over"), (0.2, "under")])
def test_exposure(normal, gamma, exposure):
    assert quality_of(normal.film.working**gamma, normal).exposure == exposure


def test_short_lungs_are_a_shallow_breath(normal):
    assert quality_of(resize(normal.film.working, (340, 512)), normal).inspiration == "shallow"


def test_what_is_cut_off_is_named_whether_cropped_or_collimated(normal):
    lungs, film = Box.around(normal.anatomy().lungs), Film(normal.film.working)
    no_apices = film.cut(Box(0, lungs.y0 + 0.12 * lungs.height, 1, 1)).pixels
    assert quality_of(no_apices, normal).cut_off == ("right apex", "left apex")
    no_right_angle = film.pixels * Box(lungs.x0 + 0.08 * lungs.width, 0, 1, 1).mask(film.shape)
    assert quality_of(no_right_angle, normal).cut_off == ("right costophrenic angle",)


@pytest.mark.parametrize(
    ("header", "model", "expected"),
    [("PA", "AP", ("PA", "header")), (None, "AP", ("AP", "model")), (None, None, (None, None))],
)
def test_the_header_outranks_the_model(normal, header, model, expected):
    film, check = Film(normal.film.working, view=header), FilmCheck("frontal", "", projection=model)
    quality = assess_quality(film, check, normal.anatomy())
    assert (quality.projection, quality.projection_from) == expected


@pytest.mark.parametrize(
    ("quality", "finding", "words"),
    [
        (Quality("AP", inspiration="shallow"), "cardiomegaly", "unreliable on an AP film and a shallow inspiration"),
        (Quality("PA", inspiration="adequate"), "cardiomegaly", ""),
        (Quality("AP"), "effusion", ""),
        (Quality(cut_off=("left apex",)), "pneumothorax", "unreliable on a film with part of a lung cut off"),
        (Quality(exposure="over"), "nodule", "unreliable on an overexposed film"),
    ],
)
def test_quality_qualifies_the_findings(quality, finding, words):
    assert caveat_words(quality, finding) == words


def test_the_report_opens_with_quality_and_doubts_a_large_heart_on_an_ap_film(sample):
    large = sample("cardiomegaly")
    for view in ("AP", "PA"):
        said = [line.text for line in written_report(Study(replace(large.film, view=view), large.models)).sentences]
        assert said[0].startswith(f"Quality: {view} (from the header)")
        assert any("an AP film" in line for line in said) == (view == "AP")
