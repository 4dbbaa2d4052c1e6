"""What is measured of a case, on a real film whose anatomy is plain to see."""

from dataclasses import replace

import pytest

from scripts.driving.playing import keyed
from tools.cases.key import KeyBox
from tools.film.geometry import Box
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import facts_from_key, measure
from tools.vision.study import Study

RIGHT_BASE, LEFT_BASE = Box(0.06, 0.66, 0.26, 0.9), Box(0.72, 0.66, 0.94, 0.9)
LEFT_UPPER = Box(0.6, 0.2, 0.66, 0.26)


@pytest.fixture(scope="module")
def measured(rg1, models):
    anatomy = Study(rg1, models).bundled_anatomy()

    def facts_for(*key, spacing_mm=None):
        case = replace(keyed(), key=tuple(KeyBox(*entry) for entry in key), view="PA")
        return case, measure(case, replace(rg1, spacing_mm=spacing_mm), anatomy)

    return facts_for


def test_side_zone_border_and_what_lies_opposite(measured):
    _, facts = measured(("effusion", RIGHT_BASE), ("consolidation", LEFT_BASE), ("nodule", LEFT_UPPER))
    effusion, _, nodule = facts.lesions
    assert (effusion.side, effusion.zones, effusion.opposite) == ("right", ("lower",), ("consolidation",))
    assert {"diaphragm", "chest wall"} <= set(effusion.borders)
    assert (nodule.side, nodule.zones, nodule.opposite) == ("left", ("upper",), ())
    assert "diaphragm" not in nodule.borders
    assert "no guide to normal" in feedback.opposite_words(effusion)


def test_millimetres_need_a_calibrated_film(measured, rg1):
    assert "mm" not in feedback.size_words(measured(("nodule", LEFT_UPPER))[1].lesions[0])
    [known] = measured(("nodule", LEFT_UPPER), spacing_mm=(0.2, 0.2))[1].lesions
    assert known.across_mm == pytest.approx(0.06 * rg1.height * 0.2)


def test_the_heart_has_a_ratio_and_no_side(measured):
    case, facts = measured(("cardiomegaly", Box(0.36, 0.5, 0.72, 0.8)))
    assert facts.lesions[0].side is None
    assert f"ratio of {facts.ctr:.2f}" in feedback.model_report(case, facts)
    assert "only on a PA film" in feedback.ratio_words(replace(case, view="AP"), facts)


def test_a_wrong_box_is_placed_and_only_a_normal_film_is_called_normal_there(measured):
    normal, facts = measured()
    assert feedback.wrong_box_words(LEFT_UPPER, normal, facts)[0].startswith("You put a box over the left ")
    assert facts.region_at(Box(0.6, 0.95, 0.7, 0.99)) == "below the diaphragm"
    abnormal, facts = measured(("effusion", RIGHT_BASE))
    assert "the key says nothing of it" in feedback.wrong_box_words(LEFT_UPPER, abnormal, facts)[0]
    assert "part of the key's" in feedback.wrong_box_words(Box(0, 0, 0.5, 1), abnormal, facts)[0]


def test_without_the_anatomy_only_the_side_is_said():
    case = keyed("effusion left")
    assert feedback.model_report(case, facts_from_key(case)).splitlines()[0].endswith("Pleural effusion on the left.")
