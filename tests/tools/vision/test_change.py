from dataclasses import replace

import pytest

from scripts.benchmark_studies import moved
from tools.errors import InputError
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.pacs.header import Pairing
from tools.vision import opacity
from tools.vision.change import compare_with_prior
from tools.vision.study import Study
from tools.vision.study_wording import change_words, comparison_words, interval_words


def compared(prior, current, pairing=None):
    current.accompany(None, prior, pairing or Pairing())
    try:
        return compare_with_prior(current)
    finally:
        current.accompany(None, None, Pairing())


def changes(comparison):
    return {found.change for found in comparison.changes.values()}


@pytest.fixture(scope="module")
def filling(sample):
    """One patient with no effusion, a moderate right one and a large one, never twice in one position."""
    normal = sample()
    pixels, lung = normal.film.working, normal.anatomy().right_lung
    bounds = Box.around(lung)
    films = [
        moved(opacity.opacify(pixels, opacity.fluid(lung, "right", bounds.y1 - share * bounds.height), lung), degrees)
        for share, degrees in ((0.35, 2), (0.65, -1))
    ]
    return [normal, *(Study(Film(film), normal.models) for film in films)]


@pytest.mark.parametrize("finding", ["effusion", "cardiomegaly"])
def test_position_and_exposure_are_named_and_are_not_disease(sample, finding):
    prior = sample(finding)
    again = Study(Film(moved(prior.film.working**1.4, 3, (0.04, -0.02))), prior.models)
    comparison = compared(prior, again)
    assert changes(comparison) == {"unchanged"}
    assert comparison.differences == ("position", "exposure")
    assert comparison.warnings == ()
    assert comparison.registration.turn_degrees == pytest.approx(3, abs=0.3)
    assert comparison_words(comparison)[-1] == "The films differ in position and exposure, which isn't disease."


def test_films_of_other_sizes_and_framing_are_aligned(rg1, models):
    frame = Box(0.04, 0.02, 0.97, 0.9)
    current = Film(resize(Film(rg1.working).cut(frame).pixels, (338, 336)))
    comparison = compared(Study(rg1, models), Study(current, models))
    assert list(comparison.registration.frame) == pytest.approx(list(frame), abs=0.01)
    assert changes(comparison) == {"unchanged"}


@pytest.mark.parametrize(
    ("then", "now", "change"), [(0, 1, "new"), (1, 0, "resolved"), (1, 2, "worse"), (2, 1, "better")]
)
def test_an_effusion_comes_and_goes(filling, then, now, change):
    assert change_words(compared(filling[then], filling[now]), "effusion").endswith(
        f"right pleural effusion: {change}."[1:]
    )


def test_the_subtraction_is_white_where_the_fluid_is(filling):
    subtraction = compared(filling[0], filling[2]).registration.subtraction(256)
    right, left = (
        resize(filling[0].anatomy().regions[f"{side} lower zone"], (256, 256)) > 0.5 for side in ("right", "left")
    )
    assert subtraction[right].mean() > 0.7
    assert subtraction[left].mean() == pytest.approx(0.5, abs=0.1)


def test_a_larger_heart_on_an_ap_film_is_not_called_new(sample):
    small, large = sample(), sample("cardiomegaly")
    prior = Study(replace(small.film, view="PA"), small.models)
    comparison = compared(prior, Study(replace(large.film, view="AP"), small.models))
    assert comparison.changes["cardiomegaly"].change == "unsure"
    assert "projection (PA, now AP)" in comparison_words(comparison)[-1]


def test_two_patients_and_reversed_dates_are_warned_of(sample, filling, rg1):
    by_header = compared(filling[0], filling[1], Pairing(same_patient=False, interval_days=-3))
    assert by_header.warnings == ("patients by header", "dates reversed")
    assert changes(by_header) == {"unsure"}
    assert compared(sample("effusion"), Study(rg1, sample().models)).warnings == ("patients by anatomy",)


def test_there_must_be_two_frontal_films(rg1, models):
    with pytest.raises(InputError, match="no earlier film"):
        compare_with_prior(Study(rg1, models))
    with pytest.raises(InputError, match=r"prior can't be compared.*lateral"):
        compared(Study(replace(rg1, view="lateral"), models), Study(rg1, models))


@pytest.mark.parametrize(
    ("days", "words"),
    [(0.25, "6 hours earlier"), (3, "3 days earlier"), (-90, "3 months later"), (0, "of the same day"), (None, "")],
)
def test_intervals(days, words):
    assert interval_words(days) == words
