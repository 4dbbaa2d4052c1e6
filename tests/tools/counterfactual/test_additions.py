"""The simulator's additions, measured in the pixels of a film that needs no download."""

import functools

import numpy as np
import pytest

from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.errors import InputError
from tools.film.geometry import Box, resize
from tools.models.edit import EditRequest
from tools.vision.study import Study


@pytest.fixture(scope="module")
def normal(built, models):
    return Study(built().film.with_pixels(resize(built().film.pixels, (400, 400))), models)


@pytest.fixture(scope="module")
def added(normal):
    @functools.cache
    def add(kind, side="right"):
        return normal.edit("simulator", EditRequest("add", None, kind=kind, side=side, strength=0.8))

    return add


@pytest.mark.parametrize("kind", ADDITIONS)
def test_each_changes_the_film_where_its_mask_and_signs_lie(normal, added, kind):
    edit = added(kind)
    change = edit.film.pixels - normal.film.pixels
    assert np.abs(change[edit.extent]).mean() > 0.008
    assert not change[~edit.mask].any()
    assert edit.box.grown(0.05, 0.05).contains(edit.signs[0].box.centre)
    assert not ADDITIONS[kind].sides or edit.box.centre[0] < normal.anatomy().midline


@pytest.mark.parametrize(
    ("kind", "towards"), [("tension_pneumothorax", False), ("massive_effusion", False), ("lung_collapse", True)]
)
def test_the_heart_is_pushed_or_pulled(added, kind, towards):
    (was, now), *_ = next(sign.lines for sign in added(kind).signs if sign.label == "Shift")
    assert (now[0] - was[0]) * (-1 if towards else 1) > 0.02


def test_a_tubes_tip_lies_where_its_name_says(normal, added):
    anatomy = normal.anatomy()
    lung = Box.around(anatomy.right_lung)
    tips = {kind: added(kind).signs[0].box.centre for kind, addition in ADDITIONS.items() if addition.device}
    assert tips["endotracheal_tube"][1] < lung.y0 + 0.3 * lung.height < tips["endobronchial_tube"][1]
    assert tips["endobronchial_tube"][0] < tips["endotracheal_tube"][0] - 0.02
    assert lung.contains(tips["nasogastric_in_bronchus"])
    assert tips["nasogastric_in_oesophagus"][1] < Box.around(anatomy.heart).y1 < tips["nasogastric_tube"][1]
    assert tips["nasogastric_tube"][0] > anatomy.midline + 0.1


def test_the_left_lung_has_no_middle_lobe(added):
    with pytest.raises(InputError, match="only on the right"):
        added("middle_lobe_collapse", "left")
