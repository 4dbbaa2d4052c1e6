import numpy as np
import pytest

from tools.errors import GazeError
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation, read_fixations
from tools.gaze.metrics import kind_of_miss, measure_gaze
from tools.vision.anatomy import Anatomy

SHAPE = (1000, 2000)


@pytest.mark.parametrize(
    "content",
    [
        b"x,y,duration_ms\n500,250,200.5\n1000,500,300\n",
        b"\xef\xbb\xbfMy export\r\n\r\nDuration_MS;X;Y\r\n200,5;500;250\r\n;;\r\n300;1000;500",
        "x\ty\tduration_ms\n0.25\t0.25\t200.5\n0\t0\t90\nNaN\tNaN\t50\n0.5\t0.5\t300".encode("utf-16"),
    ],
)
def test_each_way_of_saving_a_table_reads_alike(content):
    assert read_fixations(content, SHAPE) == [Fixation(0.25, 0.25, 200.5), Fixation(0.5, 0.5, 300)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b\n1,2", "No header"),
        (b"x,y,duration_ms\n", "no fixations"),
        (b"x,y,duration_ms\n1,two,300", "Line 2: y"),
        (b"x,y,duration_ms\n10,5,20,5,300", "5 cells"),
        (b"x,y,duration_ms\n10,20,0.3", "seconds"),
        (b"x,y,duration_ms\n9000,20,300", "off the film"),
        (b"x;y;duration_ms\n90;20;1.200", "thousands"),
        (b"x;y;duration_ms\n1.200;20;300", "thousands"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(content, cause):
    with pytest.raises(GazeError, match=cause):
        read_fixations(content, SHAPE)


def test_equations_2_to_4():
    right, left = (Box(x, 0.2, x + 0.3, 0.8).mask((100, 100)) for x in (0.1, 0.6))
    anatomy = Anatomy(right, left, np.zeros((100, 100), bool), "test")
    looks = [(0.2, 0.3, 100), (0.25, 0.3, 100), (0.7, 0.3, 200), (0.5, 0.95, 400), (0.7, 0.7, 200)]
    metrics = measure_gaze([Fixation(*look) for look in looks], anatomy)
    assert (metrics.coverage, metrics.dwell_ratio, metrics.sequence_score) == pytest.approx((3 / 6, 0.6, 1 - 3 / 6))
    assert "right lower zone" in metrics.unvisited
    assert "left lower zone" not in metrics.unvisited


def test_kinds_of_miss():
    assert [kind_of_miss(ms) for ms in (0, 300, 2000)] == ["search", "recognition", "decision"]
