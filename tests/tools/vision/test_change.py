from dataclasses import replace

import pytest

from scripts.benchmarks.studies import moved, with_fluid
from tests.agents.aura.films import RIGHT_BASE, SURE, ScriptedStudy
from tests.tools.vision.pairs import real_pair
from tools.errors import InputError
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.pacs.header import Pairing
from tools.reporting.study_wording import change_words, comparison_words, interval_words
from tools.vision.priors.change import compare_with_prior
from tools.vision.study import Study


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
    """One patient with no effusion, a small right one and a large one, never twice in one position."""
    normal = sample()
    films = [moved(with_fluid(normal, "right", share), degrees) for share, degrees in ((0.25, 2), (0.6, -1))]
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


def test_a_real_effusion_comes_and_goes(data, models):
    clear, wet = (Study(film, models) for film in real_pair(data))
    assert change_words(compared(clear, wet), "effusion") == "Left pleural effusion: new."
    assert compared(clear, wet).warnings == ()
    assert change_words(compared(wet, clear), "effusion") == "Left pleural effusion: resolved."


@pytest.mark.parametrize(
    ("then", "now", "finding", "scores", "change"),
    [
        (0, 2, "effusion", (0.6, 0.9), "worse"),
        (2, 0, "effusion", (0.9, 0.6), "better"),
        (0, 1, "effusion", (0.6, 0.9), "unsure"),  # too slight a change in the pixels to be sure of
        (0, 2, "effusion", (0.8, 0.8), "worse"),  # a score says that fluid is there, not how much
        (1, 2, "effusion", (0.9, 0.02), "unsure"),  # what has whitened hasn't resolved
        (2, 0, "pneumothorax", (0.8, 0.8), "worse"),  # air darkens
        (0, 1, "effusion", (0.15, 0.25), "unsure"),
        (1, 1, "effusion", (0.02, 0.9), "unchanged"),
    ],
)
def test_the_scores_and_the_pixels_must_agree(filling, then, now, finding, scores, change):
    pair = [
        ScriptedStudy(filling[n], **{finding: (score, RIGHT_BASE)})
        for n, score in zip((then, now), scores, strict=True)
    ]
    assert compared(*pair).changes[finding].change == change


def test_a_shadow_under_another_name_is_neither_new_nor_resolved(filling):
    prior = ScriptedStudy(filling[1], pneumonia=(SURE, RIGHT_BASE))
    comparison = compared(prior, ScriptedStudy(filling[2], consolidation=(SURE, RIGHT_BASE)))
    assert {name: found.change for name, found in comparison.notable.items()} == {"consolidation": "unsure"}
    assert comparison.changes["pneumonia"].change == "unsure"


def test_a_shadow_that_the_classifier_misses_is_still_pointed_out(filling):
    missed = compared(ScriptedStudy(filling[0]), ScriptedStudy(filling[2]))
    assert missed.warnings == ("unexplained change",)
    assert "the right lower zone is denser, and no finding accounts for it" in comparison_words(missed)[1]
    assert compared(ScriptedStudy(filling[0]), ScriptedStudy(filling[2], effusion=(SURE, RIGHT_BASE))).warnings == ()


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


def test_two_patients_and_reversed_dates_are_warned_of(sample, filling):
    by_header = compared(filling[0], filling[1], Pairing(same_patient=False, interval_days=-3))
    assert by_header.warnings == ("patients by header", "dates reversed")
    assert changes(by_header) == {"unsure"}
    strangers = [sample(finding) for finding in ("effusion", "cardiomegaly", "pneumothorax", "mass")]
    assert ("patients by anatomy",) in [compared(stranger, sample()).warnings for stranger in strangers]


def test_a_prior_that_is_dated_later_gives_no_direction(filling):
    in_order, backwards = (compared(filling[0], filling[2], Pairing(interval_days=days)) for days in (3, -3))
    assert in_order.changes["effusion"].change == "new"
    assert backwards.changes["effusion"].change == "unsure"
    assert changes(backwards) <= {"unchanged", "unsure"}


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
