import functools
import os

import pytest

from tools.cases.fallback import MASSES
from tools.film.geometry import Box, resize
from tools.models.edit import EditRequest
from tools.vision.study import Study

PLACES = {"mass": (Box(0.62, 0.3, 0.8, 0.48),), "effusion": (Box(0.08, 0.52, 0.42, 0.8),), "cardiomegaly": ()}


@pytest.fixture(scope="session")
def built(rg1, models):
    """The film that needs no download, with its masses taken out, and then one finding drawn in."""

    @functools.cache
    def study_of(finding=None, strength=1):
        if finding is None:
            study = Study(rg1.with_pixels(resize(rg1.pixels, (1024, 1024))), models)
            return Study(study.edit("restore", EditRequest("remove", "mass", MASSES, 0.04)).film, models)
        editor = "heart-warp" if finding == "cardiomegaly" else "simulator"
        return Study(
            study_of().edit(editor, EditRequest("add", finding, PLACES[finding], strength=strength)).film, models
        )

    return study_of


@pytest.fixture(scope="session", params=["built", "sample"] if os.environ.get("HILUM_TEST_DATA") else ["built"])
def film_with(request):
    """Gives a study with this finding, or a normal one. With a data folder, each test runs on real disease too."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def large_heart(film_with, built):
    """At full strength the built heart would hide what is left of a mass, which narrowing it then seems to add."""
    return built("cardiomegaly", 0.8) if film_with is built else film_with("cardiomegaly")
