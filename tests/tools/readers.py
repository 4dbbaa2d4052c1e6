"""Each reader of users' input, with good inputs to spoil. The property tests and the fuzzer share them."""

import json
import math
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.tools.cases import test_box_kinds as boxes
from tests.tools.film import test_film_kinds as films
from tests.tools.film.making import dicom, saved, zipped
from tests.tools.gaze import test_gaze_kinds as gaze
from tools.cases.importers.sources import read_drafts
from tools.film.files import decode_film
from tools.gaze.files import read_recording
from tools.text.reports.reader import read_text

# What spoils a file most: the ends of each type's range, and what separates or quotes.
TOKENS = [
    *(word.encode() for word in ("nan", "-inf", "1e308", "1e-320", "9" * 400, "-1", "0", "null", "true", "[]", "{}")),
    *(mark.encode() for mark in ',;\t"\n\r#%.:\\/<&\ufeff\u00b2\u0130\U0001f600'),
    *(b"\\ud83d", b"\0", b"\0\0\0\0", b"\xff\xff", b"\xff\xff\xff\xff", b"\x7f\xff\xff\xff", b"\x80"),
]


@dataclass(frozen=True)
class Reader:
    read: Callable[[bytes], None]  # asserts that its result makes sense
    seeds: Callable[[], list[bytes]]


def read_film(content):
    film = decode_film(content)
    assert min(film.shape) >= 32
    assert 0 <= film.pixels.min() <= film.pixels.max() <= 1


def film_seeds():
    chest = np.linspace(0, 1, math.prod(films.SHAPE), dtype=np.float32).reshape(films.SHAPE)
    grey = films.bits(chest, 8)
    hidden = {
        "ShutterShape": ["CIRCULAR", "POLYGONAL"],
        "CenterOfCircularShutter": [48, 40],
        "RadiusOfCircularShutter": 45,
        "VerticesOfThePolygonalShutter": [1, 1, 1, 80, 96, 80, 90, 1],
        "PixelSpacing": [0.2, 0.2],
    }
    return [
        *(write(chest) for write in films.KINDS.values()),
        *(saved(grey, kind) for kind in ("JPEG", "BMP", "WEBP", "JPEG2000")),
        films.turned(grey, 6),
        dicom(grey, **hidden),
    ]


def read_gaze(content):
    recording = read_recording(content)
    on_screen = any(trial.space.startswith("screen") for trial in recording.trials)
    for look in recording.fixations((1000, 1000), 1, **gaze.ON_SCREEN if on_screen else {}):
        assert math.isfinite(look.x + look.y)
        assert 0 <= look.duration_ms < math.inf


def gaze_seeds():
    samples = [{"x": 700, "y": 400, "t": t} for t in range(0, 300, 30)]
    targets = {"#film": {"x": 420, "y": 40, "width": 1000, "height": 1000}}
    asc = "MSG 1 GAZE_COORDS 0 0 1919 1079\nMSG 2 TRIALID 1\nSTART 3 LEFT SAMPLES\n"
    return [
        *(text.encode() for text in (gaze.KINDS | gaze.SCREEN_KINDS).values()),
        json.dumps([{"trial_index": 1, "webgazer_data": samples, "webgazer_targets": targets}]).encode(),
        f"{asc}EFIX L 10 310 300 720.0 290.0 1000\nEND 400".encode(),
        (asc + "".join(f"{t} 720.0 290.0 1000.0\n" for t in range(10, 200, 10))).encode(),
        b"USER,FPOGX,FPOGY,FPOGD,FPOGID,FPOGV\n,0.4,0.3,0.1,1,1\n,0.4,0.3,0.2,1,1",
        "subject;trial;x;y;duration\na;1;0,3;0,25;300\nb;1;0,5;0,5;200".encode("utf-16"),
    ]


def read_boxes(content):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.png").write_bytes(boxes.PNG)
        Path(folder, "list").write_bytes(content)
        with read_drafts(Path(folder, "list"), None, lambda skip: skip.reason.encode()) as drafts:
            for draft in drafts:
                assert draft.boxes or draft.normal
                assert all(0 <= box.x0 < box.x1 <= 1 and 0 <= box.y0 < box.y1 <= 1 for _, box, _ in draft.boxes)
                (draft.history + draft.patient).encode()  # as the database must


def box_seeds():
    lists = [*boxes.LISTS.values(), boxes.coco(), "patientId,x,y,width,height,Target\na,200,60,100,120,1"]
    return [
        *((listed if isinstance(listed, str) else json.dumps(listed)).encode() for listed in lists),
        *map(zipped, boxes.FOLDERS.values()),
    ]


def read_report(content):
    text = content.decode(errors="surrogateescape")
    for statement in read_text(text).statements:
        start, end = statement.span
        assert 0 <= start <= end <= len(text)


def report_seeds():
    return [
        b"HISTORY: Cough, ?pneumonia.\nFINDINGS: Small left pleural effusion, unchanged. No pneumothorax.",
        b"1. 8 mm RUL nodule vs. nipple shadow\n2. Heart is not enlarged; cannot exclude early oedema",
        b"i think its a big rt ptx, no wait, left. lungs otherwise clear",
        b"Blunting of both costophrenic angles (L>R) with bibasal atelectasis and/or consolidation has resolved",
        "Effusion: none \u2013 there\u2019s a retrocardiac mass rather than a hiatus hernia".encode(),
    ]


READERS = {
    "film": Reader(read_film, film_seeds),
    "gaze": Reader(read_gaze, gaze_seeds),
    "table": Reader(read_boxes, box_seeds),
    "text": Reader(read_report, report_seeds),
}
