"""A finding has gone when the pixels say so, on films whose findings were drawn in."""

import numpy as np
import pytest

from tools.counterfactual.remains import remains_of
from tools.film.geometry import Box
from tools.models.edit import EditRequest
from tools.vision.study import Study

LUMP, PATCH = Box(0.66, 0.33, 0.76, 0.43), Box(0.6, 0.28, 0.84, 0.52)


@pytest.mark.parametrize(("finding", "box"), [("mass", LUMP), ("consolidation", PATCH)])
def test_a_shadow_that_is_only_fainter_has_not_gone(sample, finding, box):
    normal = sample()
    ill = Study(normal.edit("simulator", EditRequest("add", finding, (box,))).film, normal.models)
    fainter = ill.film.with_pixels(0.75 * ill.film.pixels + 0.25 * normal.film.pixels)
    request = EditRequest("remove", finding, (box,), 0.04)
    assert [remains_of(ill, ill.edited(film), request).gone for film in (normal.film, fainter)] == [True, False]


def test_the_close_up_lifts_a_lump_and_leaves_what_lay_behind_it(film_with):
    normal = film_with()
    added = normal.edit("simulator", EditRequest("add", "mass", (LUMP,)))
    cleared = Study(added.film, normal.models).edit("close-up", EditRequest("remove", "mass", (LUMP,)))
    before, after = (np.abs(edit.film.pixels - normal.film.pixels)[added.extent].mean() for edit in (added, cleared))
    assert after < 0.25 * before
    assert LUMP.grown(0.06, 0.06).overlap(Box.around(cleared.mask)) == pytest.approx(Box.around(cleared.mask).area)
