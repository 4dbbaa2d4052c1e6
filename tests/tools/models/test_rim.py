"""The close look at the lungs' rims, for a pneumothorax that is too fine for the classifier's branches."""

import numpy as np
import pytest

from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.counterfactual.shadows.pleura import fallen_from_wall
from tools.film.geometry import SIDES, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.evidence import LEAST_RIM, Evidence
from tools.models.bundled.classifier.rim import RimReader


@pytest.fixture(scope="module")
def reader():
    return RimReader(Branch.bundled("small"))


@pytest.mark.parametrize("side", SIDES)
def test_a_fallen_apex_is_seen_on_its_own_side(reader, sample, side):
    """It is drawn by other code than what the reader learnt from."""
    pixels, anatomy = sample().film.pixels, sample().bundled_anatomy()
    chest = Hemithorax.of(pixels, anatomy, side)
    fallen = fallen_from_wall(chest, 8, chest.bounds_px.centre[1], np.random.default_rng(0))
    clear, ill = (reader.read(each, anatomy) for each in (pixels, chest.turned(fallen.pixels)))
    assert max(clear.values()) < 0
    assert [each for each in SIDES if ill[each] > 1] == [side]


def test_a_coarse_film_is_not_read(reader, sample):
    assert reader.read(resize(sample().film.pixels, (256, 256)), sample().bundled_anatomy()) == {}


def test_a_side_with_no_outline_can_be_read(reader, sample):
    found = sample().bundled_anatomy()
    one_lung = Anatomy(found.right_lung, np.zeros_like(found.left_lung), found.heart, "drawn")
    assert np.isfinite(list(reader.read(sample().film.pixels, one_lung).values())).tolist() == [True, True]


@pytest.mark.parametrize(
    ("rims", "signal"), [({}, 0), ({"right": -9, "left": -9}, LEAST_RIM), ({"right": 4, "left": -9}, 4)]
)
def test_an_unread_or_clear_rim_does_not_rule_out_a_pneumothorax(sample, rims, signal):
    evidence = Evidence({"emphysema": 0}, {}, {}, np.zeros((2, 1, 1)), rims)
    assert evidence.signals(sample().bundled_anatomy())["rim"] == pytest.approx(signal, abs=1e-3)
