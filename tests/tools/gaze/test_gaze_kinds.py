"""The same three fixations, as each kind of export holds them."""

import json

import numpy as np
import pytest

from tools.errors import GazeError
from tools.film.geometry import Box
from tools.gaze.files import read_recording
from tools.gaze.fixations import Fixation
from tools.gaze.metrics import SPOTLIGHT_RADIUS, dwell_on_ms, measure_gaze
from tools.models.anatomy import Anatomy

LOOKS = [(0.3, 0.25, 300), (0.75, 0.45, 400), (0.35, 0.625, 200)]
ON_SCREEN = {"screen": "1920x1080", "shown": "420,40,1000,1000"}


def read(text, columns="", **placing):
    recording = read_recording(text.encode(), columns.split(",") if columns else ())
    return [(look.x, look.y, look.duration_ms) for look in recording.fixations((1000, 1000), **placing)]


def table(header, row, between=None, step_ms=None):
    """A row a look, or a row each `step_ms`. `between` fills the 120 ms after each look."""
    lines, now = [header], 0
    for number, (fx, fy, ms) in enumerate(LOOKS, 1):
        for template, lasts in ((row, ms), (between, 120)):
            for since in range(0, lasts, step_ms or lasts) if template else ():
                x, y, t = round(1000 * fx), round(1000 * fy), now + since
                places = {"x": x, "y": y, "fx": fx, "fy": fy, "up": 1 - fy, "sx": x + 420, "sy": y + 40}
                places |= {"cx": x - 540, "cy": 500 - y, "shaky": x + since % 3 - 1}
                places |= {"nx": (x + 420) / 1920, "ny": (y + 40) / 1080}
                times = {"t": t, "s": t / 1000, "us": t * 1000, "end": now + ms, "so_far": since + (step_ms or 0)}
                lines.append(template.format(n=number, ms=ms, **places, **times))
            now += lasts
    return "\n".join(lines)


TOBII_STUDIO = "RecordingTimestamp\tGazeEventType\tGazeEventDuration\tFixationPointX (MCSpx)\tFixationPointY (MCSpx)"
PUPIL = "gaze_timestamp,x_norm,y_norm,x_scaled,y_scaled,on_surf,confidence"
KINDS = {
    "repeated, with an index": table("fixation_index,x,y,duration", "{n},{shaky},{y},{ms}", ",,,", 20),
    "repeated, with a clock": table("time,x,y,duration", "{t},{x},{y},{ms}", step_ms=100),
    "repeated, in microseconds": table("time,x,y,duration", "{us},{x},{y},{ms}", step_ms=4),
    "repeated, with nothing else": table("x,y,duration", "{x},{y},{ms}", step_ms=20),
    "repeated, with each sample's place": table("time_s,x,y,fix_duration", "{s},{shaky},{y},{ms}", step_ms=10),
    "a duration that grows": table("t,x,y,duration", "{t},{x},{y},{so_far}", step_ms=20),
    "a row a frame": table("x,y,duration", "{shaky},{y},20", step_ms=20),
    "Tobii Studio": table(TOBII_STUDIO, "{t}\tFixation\t{ms}\t{x}\t{y}", "{t}\tSaccade\t120\t\t", 20),
    "events": table("Event Type,x,y,duration", "Fixation L,{x},{y},{ms}", "Saccade L,500,500,120"),
    "pasted from a chat": table("```csv\nevent,x,y,duration", "Fixation.,{x},{y},{ms}", "fixation,,,") + "\n```",
    "a NUL in a title": table("a\0b;c,d\nx,y,duration", "{x},{y},{ms}"),
    "events by letter": table("type,x,y,duration", "F,{x},{y},{ms}", "B,500,500,120"),
    "a flag for fixations": table("is_fixation,x,y,duration", "TRUE,{x},{y},{ms}", "FALSE,500,500,120"),
    "a start and an end": table("start_ms,end_ms,x,y", "{t},{end},{x},{y}"),
    "percentages": "x (%),y (%),duration\n30,25,300\n75,45,400\n35,62.5,200",
    "columns of JSON": json.dumps(dict(zip(("x", "y", "duration"), zip(*LOOKS, strict=True), strict=True))),
    "a flag for blinks": table("t,x,y,blink", "{t},{x},{y},0", "{t},500,990,1", 10),
    "a flag for validity": table("t,x,y,validity", "{t},{x},{y},1", "{t},500,990,0", 10),
    "Tobii's validity codes": table("t,x,y,validity", "{t},{x},{y},0", "{t},500,990,4", 10),
    "two eyes side by side": table("t,left_x,left_y,right_x,right_y", "{t},-1,-1,{x},{y}", "{t},,,,", 10),
    "a time of day": table("time,x,y", "10:15:0{s:.3f},{x},{y}", step_ms=10),
    "an origin in the title": table("# origin: bottom left\nx,y,duration", "{fx},{up},{ms}"),
    "Pupil Core's samples": table(PUPIL, "{s},{fx},{up},1,1,True,0.9", "{s},0.5,0.5,1,1,True,0.1", 10),
    "Pupil Cloud on a reference image": table(
        "section id,duration [ms],fixation detected in reference image,fixation x [px],fixation y [px]",
        "a,{ms},True,{x},{y}",
    ),
    "a sample's place beside its fixation's": table(
        "t,gaze_x,gaze_y,fix_x,fix_y,fix_duration", "{t},500,500,{x},{y},{ms}", "{t},500,500,,,", 10
    ),
    "both eyes' events": table("type,x,y,duration", "Fixation L,{x},{y},{ms}", "Fixation R,{x},{y},{ms}"),
    "events by name": table("name,duration,location_x,location_y", "fixation,{ms},{x},{y}", "saccade,120,500,500"),
    "messages among samples": table("time,x,y\n0,MSG,start_trial", "{t},{x},{y}", step_ms=10),
    "numbered blinks": table("t,x,y,blink_id", "{t},{x},{y},", "{t},500,990,{n}", 10),
    "a shut pupil": table("t,x,y,pupil", "{t},{x},{y},3.1", "{t},500,990,0", 10),
    "each eye's validity": table("t,x,y,ValidityLeft,ValidityRight", "{t},{x},{y},0,4", "{t},500,990,4,4", 10),
    "Tobii's glasses, on a snapshot": table(
        "Gaze event duration,Fixation point X,Fixation point Y,Gyro X,Mapped fixation X [a],Mapped fixation Y [a]",
        "{ms},900,500,,{x},{y}",
        step_ms=20,
    ),
    **{
        f"lost as {mark}": table("t,x,y", "{t},{fx},{fy}", "{t}," + mark, 10)
        for mark in ("-99,-99", "10000,10000", "-3276.8,-3276.8")
    },
    **{
        f"lost as {mark}": table("t,x,y", "{t},{fx},{fy}", "{t}," + mark, 10)
        for mark in ("0,0", "-1,-1", "1e8,1e8", "-32768,-32768", "9999,9999", "-1920,-1080", "NaN,-nan(ind)", ".,.")
    },
}


@pytest.mark.parametrize("text", KINDS.values(), ids=KINDS)
def test_each_kind_of_export_gives_the_three_looks(text):
    np.testing.assert_allclose(read(text), LOOKS, atol=0.002)


SMI_EVENTS = (
    "Table Header for Fixations:\nEvent Type,Trial,Number,Start,Duration,Location X,Location Y,Dispersion X\n\n"
    "Table Header for Blinks:\nEvent Type,Trial,Number,Start,Duration\nUserEvent,1,1,0,# Message: a.bmp"
)
SCREEN_KINDS = {
    "SMI's samples": table(
        "## [iView]\nTime\tType\tL POR X [px]\tL POR Y [px]\tR POR X [px]\tR POR Y [px]\n0\tMSG\t# Message: a.bmp",
        "{us}\tSMP\t{sx}\t{sy}\t0.00\t0.00",
        step_ms=4,
    ),
    "SMI's events": table(SMI_EVENTS, "Fixation L,1,{n},{us},{ms}000,{sx},{sy},4", "Blink L,1,{n},{us},120000"),
    "BeGaze's two eyes": table(
        "Category,Eye L/R,Event Duration [ms],Fixation Position X [px],Fixation Position Y [px]",
        "Fixation,Right,{ms},{sx},{sy}",
        "Fixation,Left,{ms},{sx},{sy}",
    ),
    "iMotions": table(
        "#INFO\nTimestamp,ET_GazeLeftx,ET_GazeLefty,ET_GazeRightx,ET_GazeRighty", "{t},-1,-1,{sx},{sy}", step_ms=10
    ),
    "Tobii's SDK": table(
        "device_time_stamp,left_gaze_point_on_display_area,right_gaze_point_on_display_area",
        '{us},"({nx}, {ny})","(nan, nan)"',
        step_ms=10,
    ),
    "Data Viewer's samples": table(
        "TIMESTAMP\tRIGHT_GAZE_X\tRIGHT_GAZE_Y\tRIGHT_IN_BLINK", "{t}\t{sx}\t{sy}\t0", "{t}\t900\t900\t1", 4
    ),
    "eyelinker": table("block,stime,dur,axp,ayp,eye", "1,{t},{ms},{sx},{sy},R"),
    "OGAMA": table("CountInTrial\tStartTime\tLength\tPosX\tPosY", "{n}\t{t}\t{ms}\t{sx}\t{sy}"),
}


@pytest.mark.parametrize("text", SCREEN_KINDS.values(), ids=SCREEN_KINDS)
def test_each_kind_of_export_from_a_screen_gives_the_three_looks(text):
    np.testing.assert_allclose(read(text, **ON_SCREEN), LOOKS, atol=0.002)


@pytest.mark.parametrize(
    ("kind", "columns"),
    [
        ("Tobii Studio", "FixationPointX (MCSpx),FixationPointY (MCSpx),GazeEventDuration"),
        ("Pupil Core's samples", "x_norm,y_norm,gaze_timestamp"),
        ("Pupil Core's samples", "x_scaled,y_scaled,gaze_timestamp"),
        ("events", "x,y,duration"),
    ],
)
def test_naming_the_columns_forgets_nothing_about_their_maker(kind, columns):
    np.testing.assert_allclose(read(KINDS[kind], columns), LOOKS, atol=0.002)


@pytest.mark.parametrize(
    "text",
    [
        "x,y,duration\n300,250,300\n300,250,300",
        "onset,x,y,duration\n0,300,250,300\n450,300,250,300",
        "fix_id,x,y,duration\n1,300,250,300\n2,300,250,300",
    ],
)
def test_two_looks_at_one_place_stay_two(text):
    assert read(text) == [(0.3, 0.25, 300)] * 2


@pytest.mark.parametrize("column", ["Participant", "subject_id", "SourceStimuliName", "Image Name", "item", "name"])
def test_stimuli_and_participants_are_never_merged(column):
    text = f"{column},x,y,duration\nfirst,300,250,300\nsecond,600,300,260\nfirst,750,450,400"
    with pytest.raises(GazeError, match=r"1: first; 2: second.*--trial"):
        read(text)
    assert read(text, trial=1) == LOOKS[:2]
    assert read(text, trial=2) == [(0.6, 0.3, 260)]


def test_fixations_that_are_merely_out_of_order_stay_together():
    starts = (2000, 2400, 2800, 0, 400, 800)
    assert len(read("start,x,y,duration" + "".join(f"\n{t},{t / 4},250,300" for t in starts))) == 6


@pytest.mark.parametrize(
    "once",
    [
        table("t,x,y", "{t},{x},{y}", step_ms=10),
        table("start,x,y,duration", "{t},{x},{y},{ms}"),
        table("fix_index,x,y,duration", "{n},{x},{y},{ms}"),
    ],
    ids=["samples", "fixations", "a count"],
)
def test_recordings_that_were_joined_are_told_apart_by_their_clock(once):
    with pytest.raises(GazeError, match="2 trials"):
        read(f"{once}\n{once}")
    np.testing.assert_allclose(read(f"{once}\n{once}", trial=2), LOOKS)


def test_another_origin_is_refused_until_it_is_named():
    from_centre = table("x,y,duration", "{cx},{cy},{ms}")
    with pytest.raises(GazeError, match="from the centre") as refusal:
        read(from_centre, **ON_SCREEN)
    assert "--shown" not in str(refusal.value)
    np.testing.assert_allclose(read(from_centre, origin="centre", **ON_SCREEN), LOOKS)
    np.testing.assert_allclose(read(table("x,y,duration", "{fx},{up},{ms}"), origin="bottom-left"), LOOKS)


def test_a_glance_off_the_film_is_no_other_origin():
    assert read(table("x,y,duration", "{x},{y},{ms}") + "\n-90,500,100")[-1] == (-0.09, 0.5, 100)


HEAD_CAMERA = "section id,duration [ms],fixation x [px],fixation y [px],azimuth [deg]\na,300,700,450,-6"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (HEAD_CAMERA, {}, "head camera"),
        (HEAD_CAMERA, {"columns": "fixation x [px],fixation y [px],duration [ms]"}, "head camera"),
        ("Recording timestamp,Gaze point X,Gaze point Y,Gaze point 3D X\n1,700,450,3", {}, "head camera"),
        ("timestamp [ns],gaze x [px],gaze y [px]\n1,700,450", {}, "head camera"),
        ("Gaze event duration,Fixation point X,Fixation point Y,Gyro X\n300,700,450,", ON_SCREEN, "head camera"),
        ("x,y,duration\n0.2,0.25,300\n0.25,0.05,400\n0.1,0.3,260\n0.3,-0.2,340", {}, "from the centre"),
        ("x,y,duration\n0.8,0.5,300\n-0.7,0.1,400\n0.2,-0.6,340", {}, "from the centre"),
        ("x_deg,y_deg,duration\n3,4,300", {"columns": "x_deg,y_deg,duration"}, "in deg"),
        ("event_type,x,y,duration\n1,300,250,300\n2,500,500,40", {}, "holds codes"),
        (table("time,x,y", "1.7E+12,{x},{y}", step_ms=10), {}, "spreadsheet rounds"),
        (json.dumps([{f"key{number}": 1} for number in range(2001)]), {}, "limit of 2,000 columns"),
        ("x,y,duration\n" + "300,250,300\n400,250,300\n" * 10_001, {}, "limit of 20,000 fixations"),
        ("x,y,duration\n300,250,300", {"screen": "800x600", "shown": "900,0,500,500"}, "off the screen"),
        ("FPOGX,FPOGY,FPOGD\n0.1,0.1,0.2", ON_SCREEN, "off the film"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_ambiguous_or_too_large_is_refused_with_its_cause(text, options, cause):
    with pytest.raises(GazeError, match=cause):
        read(text, **options)


def test_a_spotlight_sees_as_far_as_it_reaches():
    right, left = (Box(x, 0.2, x + 0.3, 0.8).mask((100, 100)) for x in (0.1, 0.6))
    anatomy, on_the_spine = Anatomy(right, left, np.zeros((100, 100), bool), "test"), [Fixation(0.5, 0.25, 200)]
    assert measure_gaze(on_the_spine, anatomy).coverage == 0
    assert measure_gaze(on_the_spine, anatomy, reach=SPOTLIGHT_RADIUS).coverage == 2 / 6
    assert dwell_on_ms(Box(0.6, 0.2, 0.7, 0.3), on_the_spine) == 0
    assert dwell_on_ms(Box(0.6, 0.2, 0.7, 0.3), on_the_spine, SPOTLIGHT_RADIUS) == 200
