import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.errors import InputError
from tools.film.film import Film
from tools.film.geometry import Box, crop, square_frame, uncrop

corner, side = st.floats(0.05, 0.5), st.floats(0.1, 0.4)
boxes = st.builds(lambda x, y, w, h: Box(x, y, x + w, y + h), corner, corner, side, side)
seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)


@pytest.mark.parametrize(
    ("other", "iou"), [(Box(0, 0, 0.4, 0.4), 1), (Box(0.2, 0, 0.6, 0.4), 1 / 3), (Box(0.5, 0.5, 1, 1), 0)]
)
def test_iou(other, iou):
    assert Box(0, 0, 0.4, 0.4).iou(other) == pytest.approx(iou)


def test_corners_come_in_either_order():
    assert Box.parse("0.5, 0.6, 0.1,0.2") == Box(0.1, 0.2, 0.5, 0.6)


@pytest.mark.parametrize(
    ("corners", "cause"),
    [
        ("1,2,3", "four numbers"),
        (None, "four numbers"),
        ([10, 20, 300, 400], "not pixels"),
        ("nan,0,1,1", "fractions"),
        ("0,0,0,1", "no area"),
    ],
)
def test_a_bad_box_is_refused_with_its_cause(corners, cause):
    with pytest.raises(InputError, match=cause):
        Box.parse(corners)


@seeded
@given(boxes, boxes)
def test_out_of_undoes_into(box, frame):
    assert list(box.into(frame).out_of(frame)) == pytest.approx(list(box))


@seeded
@given(boxes, st.sampled_from([(300, 600), (600, 300), (411, 397)]))
def test_a_mask_survives_a_padded_view(box, shape):
    frame = square_frame(shape)
    view = crop(box.mask(shape), frame, (256, 256))
    assert list(Box.around(view)) == pytest.approx(list(box.into(frame)), abs=0.008)
    assert list(Box.around(uncrop(view, frame, shape))) == pytest.approx(list(box), abs=0.008)


def test_turning_a_film_turns_its_spacing():
    turned = Film(np.zeros((40, 60), np.float32), (0.1, 0.2)).corrected(1, invert=True)
    assert (turned.shape, turned.spacing_mm, turned.pixels.min()) == ((60, 40), (0.2, 0.1), 1)
