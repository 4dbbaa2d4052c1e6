import io
from dataclasses import replace
from unittest.mock import patch

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.schools import write_case
from tools.errors import HilumError
from tools.film.files import encode_png
from tools.film.filters import to_8bit
from ui.case_films import CaseFilm


def stored(services, pixels):
    film_sha256 = services.cases.films.keep(encode_png(pixels))
    return CaseFilm(services.cases, replace(write_case(services), film_sha256=film_sha256), film_sha256)


def test_a_first_view_is_small_and_no_size_tells_one_film_from_another(make_services, rg1):
    services = make_services()
    sharp, smooth = stored(services, rg1.pixels), stored(services, cv2.blur(rg1.pixels, (25, 25)))
    assert len(sharp.first_view().content) == len(smooth.first_view().content) < 400_000
    assert len(sharp.whole().content) == len(smooth.whole().content)

    whole = Image.open(io.BytesIO(sharp.whole().content))
    assert np.array_equal(whole, to_8bit(rg1.pixels))
    first = Image.open(io.BytesIO(sharp.first_view().content))
    assert np.abs(np.asarray(first, float) - np.asarray(whole.resize(first.size, Image.Resampling.BOX))).mean() < 2


def test_a_film_is_encoded_once_and_not_served_after_it_is_deleted(make_services):
    services = make_services()
    case = write_case(services)
    first, second = (
        CaseFilm(library, case, case.film_sha256) for library in (services.cases, services.bare_library())
    )
    shown = first.first_view(), first.whole()
    with patch.object(second.library, "read", side_effect=AssertionError):
        assert (second.first_view(), second.whole()) == shown
    services.cases.films.path(case.film_sha256).unlink()
    for view in (second.first_view, second.whole):
        with pytest.raises(HilumError):
            view()
