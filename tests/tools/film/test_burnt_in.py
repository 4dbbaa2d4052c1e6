"""Names in a film's pixels are blanked, and its markers are kept."""

import numpy as np
import pytest

from tests.tools.film.making import lettered
from tools.film.burnt_in import boxes_to_blank, find_text, without_text
from tools.film.files import stamped
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.film.lettering import TextLine, Word
from tools.film.notices import SIMULATED_NOTICE


@pytest.fixture(scope="module")
def chest(rg1):
    return resize(rg1.pixels, (768, 720))


def blank_in(film):
    return np.any([box.mask(film.shape) for box in find_text(film)], axis=0)


def test_names_go_whichever_way_up_and_markers_stay(chest):
    pixels, name = lettered(chest, "OKAFOR, INGRID R\n4471902\nF 63", (10, 10), 18)
    pixels, sideways = lettered(pixels, "Lindqvist^Mae 12/03/1961", (690, 400), 14, angle=90)
    pixels, over_lung = lettered(pixels, "Tom Hill", (150, 350), 20)
    pixels, marker = lettered(pixels, "L\nAP SUPINE", (560, 20), 26)
    pixels, back_to_front = lettered(pixels, "PORTABLE", (30, 700), 26, mirror=True)
    film = Film(pixels)
    blank, left = blank_in(film), without_text(film)
    assert blank[name | sideways | over_lung].all()
    assert not blank[marker | back_to_front].any()
    assert np.array_equal(left.pixels[~blank], pixels[~blank])
    assert left.pixels[over_lung].std() < 0.01


def test_small_print_on_a_large_film_goes(rg1):
    pixels, name = lettered(resize(rg1.pixels, (2600, 2450)), "Castellanos, Priya 0041207", (1500, 2550), 15)
    assert blank_in(Film(pixels))[name].all()


def test_a_film_with_no_name_is_untouched_and_keeps_its_stamp(chest):
    film = Film(stamped(chest, SIMULATED_NOTICE).astype(np.float32) / 255)
    assert without_text(film) is film


def test_the_picture_round_a_film_is_left_behind(chest):
    assert without_text(Film(chest).cut(Box(0.3, 0.3, 0.6, 0.6))).picture is None


def line(text, confidence=0.99, top=0.1):
    words, at = [], 0
    for word in text.split():
        words.append(Word(word, at / len(text), (at + len(word)) / len(text)))
        at += len(word) + 1
    corners = np.array([(0.2, top), (0.7, top), (0.7, top + 0.03), (0.2, top + 0.03)])
    return TextLine(corners, 0.6 * len(text), 0.9, tuple(words), confidence)


@pytest.mark.parametrize(
    "text", ["L", "AP PORTABLE", "SEMI-UPRIGHT", "PORTABLF", "APSUPINE", "R DMD", "LDHS", "2 of 2", "POST-OP"]
)
def test_words_of_technique_and_a_radiographers_initials_are_kept(text):
    assert boxes_to_blank([line(text)]) == ()


@pytest.mark.parametrize("text", ["INGRID", "WRIGHT", "PORTER", "Li Na", "1204", "\u738b\u660e"])
def test_names_that_are_short_or_like_those_words_are_not(text):
    assert len(boxes_to_blank([line(text)])) == 1


def test_a_short_name_goes_with_the_line_beside_it_and_an_unreadable_line_goes_unread():
    assert len(boxes_to_blank([line("WU"), line("MRN 4471902", top=0.13)])) == 2
    assert len(boxes_to_blank([line("Nbahob NbaH", confidence=0.4)])) == 1


def test_no_slit_is_left_between_two_lines():
    boxes = boxes_to_blank([line("OKAFOR, INGRID"), line("DOB 08/04/1949", top=0.14)])
    assert any(box.contains((0.4, 0.135)) for box in boxes)


def test_technique_on_a_names_line_is_kept_but_an_initial_is_not_left_as_a_side():
    [box] = boxes_to_blank([line("AP SUPINE SMITH JOHN R")])
    assert (box.x0, box.x1) == (pytest.approx(0.2 + 0.5 * 9.5 / 22), pytest.approx(0.7, abs=0.02))
