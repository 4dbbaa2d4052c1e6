import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.tools.film.test_geometry import seeded
from tools.errors import InputError
from tools.film.geometry import Box
from tools.gaze.files import UnknownColumnsError, read_recording
from tools.gaze.fixations import Fixation
from tools.gaze.metrics import LOBE_ORDER, kind_of_miss, measure_gaze
from tools.models.anatomy import Anatomy

SHAPE = (1000, 2000)
TWO_LOOKS = [(0.25, 0.25, 200), (0.5, 0.5, 300)]


def read(content, columns=(), **placing):
    fixations = read_recording(content if isinstance(content, bytes) else content.encode(), columns).fixations(
        SHAPE, **placing
    )
    return [pytest.approx((f.x, f.y, f.duration_ms), abs=1e-3) for f in fixations]


def workbook(*rows):
    book, buffer = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


def samples(row, per_ms=1):
    """The two looks at 100 Hz, with a saccade between them and no sample after the last."""
    places = [(500, 250)] * 20 + [(750, 380)] + [(1000, 500)] * 30
    return "\n".join(row.format(x=x, y=y, t=10 * index * per_ms) for index, (x, y) in enumerate(places))


def lines(*rows):
    return "\r\n".join(rows)


def tobii(columns, *rows):
    common = "Recording timestamp [ms]|Recording name|Eye movement type|Eye movement type index|Gaze event duration"
    return lines("|".join([common, *columns]), *rows).replace("|", "\t")


MEDIA = [f"Presented Media {part}" for part in ("position X", "position Y", "width", "height")]
SAME_GAZE = {
    "csv": "x,y,duration_ms\n500,250,200\n1000,500,300\n",
    "european": lines("\ufeffMy export", "", "Duration_MS;X;Y", "200,0;500;250", ";;", "300;1000;500"),
    "utf-16": "x\ty\tduration_ms\n0.25\t0.25\t200\n0\t0\t90\nNaN\tNaN\t50\n0.5\t0.5\t300".encode("utf-16"),
    "seconds": lines("x,y,duration_s", "500,250,0.2", "1000,500,0.3"),
    "two eyes": lines("eye,x,y,duration_ms", "L,500,250,200", "R,502,251,190", "L,1000,500,300", "R,1002,501,310"),
    "excel": workbook(["Reader 1"], ["x", "y", "duration_ms"], [500, 250, 200], [1000, 500, 300]),
    "json": json.dumps({"fixations": [{"x": x, "y": y, "duration_ms": ms} for x, y, ms in TWO_LOOKS]}),
    "samples": lines("x,y,t", samples("{x},{y},{t}")),
    "samples in seconds": lines("x,y,time", samples("{x},{y},{t:.2f}", 1e-3)),
    "REFLACX": lines(
        "timestamp_start_fixation,timestamp_end_fixation,x_position,y_position",
        "0.1,0.3,500,250",
        "0.35,0.65,1000,500",
    ),
    "REFLACX samples": lines("timestamp_sample,x_position,y_position", "-0.01,,", samples("{t:.2f},{x},{y}", 1e-3)),
    "EGD-CXR": lines(
        "DICOM_ID,FPOGX,FPOGY,FPOGD,FPOGID,X_ORIGINAL,Y_ORIGINAL",
        "a,.4,.2,0.1,1,490,240",
        "a,.4,.2,0.2,1,500,250",
        "a,.5,.5,0.3,2,1000,500",
    ),
    "Tobii on the stimulus": tobii(
        ["Fixation point X [MCS norm]", "Fixation point Y [MCS norm]"],
        "0|r|||||",
        "1|r|Fixation|1|200|0,25|0,25",
        "2|r|Fixation|1|200|0,25|0,25",
        "3|r|Saccade|1|30||",
        "4|r|Fixation|2|300|0,5|0,5",
    ),
    "Tobii on the screen": tobii(
        ["Fixation point X", "Fixation point Y", *MEDIA],
        "1|r|Fixation|1|200|300|150|100|50|800|400",
        "2|r|Fixation|2|300|500|250|100|50|800|400",
    ),
    "Pupil Core": lines(
        "fixation_id,duration,norm_pos_x,norm_pos_y,on_surf",
        "1,200,0.25,0.75,True",
        "1,200,0.25,0.75,True",
        "2,90,3,3,False",
        "3,300,0.5,0.5,True",
    ),
    "Pupil Cloud": lines(
        "recording id,duration [ms],fixation detected on surface,fixation x [normalized],fixation y [normalized]",
        "r,200,True,0.25,0.25",
        "r,90,False,,",
        "r,300,True,0.5,0.5",
    ),
}


@pytest.mark.parametrize("content", SAME_GAZE.values(), ids=SAME_GAZE)
def test_every_format_of_the_same_gaze_reads_alike(content):
    assert read(content) == TWO_LOOKS


@pytest.mark.parametrize(
    ("name", "screen", "counts", "first"),
    [
        ("eyelink_bino_1000hz.asc", (1920, 1080), [2], (961.2, 540.5, 107)),
        ("eyelink_mono_2000hz.asc", (1280, 1024), [2], (141.0, 132.2, 132.5)),
        ("eyelink_mono_500hz_imgload.asc", (1920, 1080), [2], (868.5, 698.4, 86)),
        ("eyelink_mono_500hz_4trials.asc", (1024, 768), [4, 4, 2, 2], (515.1, 396.3, 400)),
        ("gazepoint_fixations.csv", None, [3, 3], (0.48233 * 2000, 0.05846 * 1000, 361.38)),
    ],
)
def test_real_exports(data, name, screen, counts, first):
    content = (data / "gaze" / name).read_bytes()
    recording = read_recording(content)
    assert (recording.screen, [len(trial.points) for trial in recording.trials]) == (screen, counts)
    assert read(content, trial=1, screen="2000x1000", shown="0,0,2000,1000")[0] == (
        first[0] / 2000,
        first[1] / 1000,
        first[2],
    )
    with pytest.raises(InputError, match="where the film was"):
        read(content, trial=1)


def test_the_other_real_exports(data):
    def trials(name):
        return read_recording((data / "gaze" / name).read_bytes()).trials

    assert sum(len(trial.points) for trial in trials("eyelink_dataviewer_fixations.csv")) == 112
    assert [len(trial.points) for trial in trials("gazepoint_all_gaze.csv")] == [1, 1]
    assert all(trial.raw and len(trial.points) and trial.shown is None for trial in trials("jspsych_webgazer.csv"))
    [trial] = trials("jspsych_webgazer_trial.json")
    assert (len(trial.points), trial.shown) == (21, (490, 135, 300, 300))
    last = read_recording((data / "gaze/jspsych_webgazer_trial.json").read_bytes()).fixations(SHAPE)[-1]
    assert (last.x, last.y) == pytest.approx((0.38, 0.29), abs=0.1)
    smi = trials("unsupported_smi_begaze.txt")[0]
    assert smi.points[0].tolist() == pytest.approx([858.16, 516.11, 70590726.108])


def test_an_unknown_table_offers_its_columns():
    content = "Horizontal,Vertical,Dwell,Pupil\n500,250,200,3\n1000,500,300,3"
    with pytest.raises(UnknownColumnsError) as unknown:
        read(content)
    assert read(content, unknown.value.columns[:3]) == TWO_LOOKS


@pytest.mark.parametrize(
    ("content", "placing", "cause"),
    [
        (b"\x89PNG\0\0\0", {}, "No header|isn.t text"),
        ("x,y,duration_ms\n", {}, "no fixations"),
        ("x,y,duration_ms\n1,two,300", {}, "Line 2: y"),
        ("x,y,duration_ms\n10,5,20,5,300", {}, "5 cells"),
        ("x,y,duration_ms\n10,20,300\n10,2", {}, "2 cells"),
        ("x,y,duration_ms\n10,20,0.3", {}, "seconds"),
        ("x,y,duration_ms\n9000,20,300", {}, "off the film"),
        ("x;y;duration_ms\n90;20;1.200\n90;20;300", {}, "thousands"),
        ("x;y;duration_ms\n1.200;20;300", {}, "thousands"),
        ("trial,x,y,duration_ms\n1,9,9,300\n2,9,9,300", {}, "2 trials"),
        ("x,y,duration_ms\n9,9,300", {"trial": 0}, "no trial 0"),
        ("x,y,duration_ms\n9,9,300", {"shown": "0,0,0,9"}, "should be X,Y,W,H"),
        ("FPOGX,FPOGY,FPOGD\n0.5,0.5,0.2", {"shown": "0,0,9,9"}, "--screen"),
        ("norm_pos_x,norm_pos_y,duration\n0.5,0.5,200", {}, "head camera"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(content, placing, cause):
    with pytest.raises(InputError, match=cause):
        read(content, **placing)


@seeded
@given(
    st.lists(st.tuples(st.floats(0.05, 0.95), st.floats(0.05, 0.95), st.integers(50, 3000)), min_size=1, max_size=8),
    st.tuples(st.integers(0, 500), st.integers(0, 200), st.integers(300, 1400), st.integers(300, 800)),
    st.sampled_from([(",", "."), (";", ","), ("\t", ","), ("|", ".")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_screen_coordinates_come_back_to_the_film_however_they_are_saved(looks, shown, marks, encoding):
    left, top, width, height = shown
    rows = [
        ("X", "Y", "Duration_ms"),
        *((f"{left + x * width:.2f}", f"{top + y * height:.2f}", str(ms)) for x, y, ms in looks),
    ]
    content = "\r\n".join(marks[0].join(cell.replace(".", marks[1]) for cell in row) for row in rows).encode(encoding)
    assert read(content, shown=",".join(map(str, shown))) == looks


@seeded
@given(st.sampled_from(list(SAME_GAZE.values())), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(content, draw):
    content = content if isinstance(content, bytes) else content.encode()
    at = draw.draw(st.integers(0, len(content)))
    try:
        assert read(content[:at] + draw.draw(st.binary(max_size=4)) + content[at + draw.draw(st.integers(0, 40)) :])
    except InputError as error:
        assert str(error).endswith(".")


def test_equations_2_to_4():
    right, left = (Box(x, 0.2, x + 0.3, 0.8).mask((100, 100)) for x in (0.1, 0.6))
    anatomy = Anatomy(right, left, np.zeros((100, 100), bool), "test")
    looks = [(0.2, 0.3, 100), (0.25, 0.3, 100), (0.7, 0.3, 200), (0.5, 0.95, 400), (0.7, 0.7, 200)]
    metrics = measure_gaze([Fixation(*look) for look in looks], anatomy)
    assert (metrics.coverage, metrics.dwell_ratio, metrics.sequence_score) == pytest.approx((3 / 6, 0.6, 1 - 3 / 6))
    assert "right lower zone" in metrics.unvisited
    assert "left lower zone" not in metrics.unvisited


def test_lobes_are_used_where_a_model_outlines_them_and_the_order_can_be_set():
    lung = Box(0.1, 0.1, 0.9, 0.9).mask((100, 100))
    lobes = {name: Box(0.1, index / 5, 0.9, (index + 1) / 5).mask((100, 100)) for index, name in enumerate(LOBE_ORDER)}
    anatomy, looks = Anatomy(lung, lung, ~lung, "test", lobes), [Fixation(0.5, y, 100) for y in (0.3, 0.1)]
    assert measure_gaze(looks, anatomy).coverage == 2 / 5
    assert measure_gaze(looks, anatomy, LOBE_ORDER[1::-1]).sequence_score == 1


def test_kinds_of_miss():
    assert [kind_of_miss(ms) for ms in (0, 300, 2000)] == ["search", "recognition", "decision"]
