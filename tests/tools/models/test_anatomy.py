import numpy as np

from tools.film.geometry import Box
from tools.models.anatomy import Anatomy


def test_a_lung_in_two_pieces_still_has_a_hilum():
    shape = (100, 100)
    right = Box(0.1, 0.1, 0.4, 0.3).mask(shape) | Box(0.1, 0.6, 0.4, 0.9).mask(shape)
    anatomy = Anatomy(right, Box(0.6, 0.1, 0.9, 0.9).mask(shape), np.zeros(shape, bool), "drawn")
    assert Box.around(anatomy.regions["right hilum"]).contains((0.37, 0.48))
