from functools import partial

import pytest

from tests.agents.aura.films import ScriptedStudy
from tools.film.geometry import resize, shape_within
from tools.vision.study import Study


@pytest.fixture(scope="package")
def real(rg1, models):
    """The packaged film, which needs no data folder. It shows many masses."""
    shape = shape_within(rg1.shape, 768)
    scale = rg1.height / shape[0]
    film = type(rg1)(resize(rg1.pixels, shape), (0.2 * scale, 0.2 * scale), rg1.view)
    return Study(film, models)


@pytest.fixture(scope="package")
def showing(real):
    return partial(ScriptedStudy, real)
