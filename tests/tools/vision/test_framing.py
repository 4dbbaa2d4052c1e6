"""Finding the film in a picture of more than the film."""

import numpy as np
import pytest
from PIL import Image

from scripts.benchmarks.framing import as_image
from scripts.pictures import KINDS, as_jpeg
from tools.film.files import decode_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.vision.framing import find_chest
from tools.vision.study import Study


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
def test_the_film_is_cut_from_each_kind_of_picture(sample, models, make):
    own = sample("cardiomegaly")
    image, place = make(as_image(Film(own.film.working)), np.random.default_rng(1))
    found = Study(find_chest(decode_film(as_jpeg(image)), models), models)
    assert found.readable
    assert found.film.frame.iou(place) > 0.65
    # Geometry refers to the picture that was given.
    lungs = Box.around(found.film.mask_on_given(found.anatomy().lungs))
    assert lungs.iou(Box.around(own.anatomy().lungs).out_of(place)) > 0.8


def test_a_plain_film_and_a_picture_without_one_are_left_whole(sample, models):
    clouds = Image.fromarray(np.random.default_rng(0).integers(0, 255, (8, 8, 3), np.uint8)).resize((400, 400))
    slide, _ = KINDS["slide"](clouds, np.random.default_rng(0))
    for picture in (sample().film, decode_film(as_jpeg(slide))):
        assert find_chest(picture, models) is picture


def test_a_negative_on_a_page_is_found_and_can_be_corrected(sample, models):
    negative = Film(sample().film.working).corrected(invert=True)
    page = Film(np.pad(negative.pixels, ((100, 700), (150, 250)), constant_values=0.3))
    check = Study(find_chest(page, models), models).check()
    assert (check.correctable, check.negative) == (True, True)
