"""Every row of the data folder's ordinary/CASES.tsv, through its command. The right results are read from the rows."""

import csv
import json
import os
import re
import shlex
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from tools.film.files import read_film
from tools.film.geometry import Box, crop, resize
from tools.models.bundled.classifier.branch import Branch
from tools.models.networks.dinov2 import PATCH_PX
from ui.cli import cli

FOLDER = Path(os.environ.get("HILUM_TEST_DATA", "")) / "ordinary"
BOX = r"\[([\d., ]+)\]"
SHAPE = (64, 64)
# The rows give a refusal's cause in their own words.
CAUSES = {
    "pupil_cloud_head_camera.csv": "head camera",
    "two_stimuli.csv": r"1: \S+; 2: \S+.*--trial",
    "two_participants.csv": r"1: \S+; 2: \S+.*--trial",
    "centre_origin_fractions.csv": "from the centre",
    "centre_origin_pixels.csv": "^(?!.*--shown).*from the centre",
    "percent_unmarked": "percentages",
    "empty_table": "no rows",
    "empty_coco": "no annotations",
}


def rows(kind):
    if not (FOLDER / "CASES.tsv").exists():
        return pytest.mark.skip("HILUM_TEST_DATA doesn't name the data folder")
    listed = csv.reader((FOLDER / "CASES.tsv").read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    chosen = [
        pytest.param(name, options, right, id=name) for name, options, _, right in listed if name[:4] == kind[:4]
    ]
    return pytest.mark.parametrize(("name", "options", "right"), chosen)


@pytest.fixture
def hilum(make_services, models, monkeypatch):
    services = make_services()
    monkeypatch.setattr(models, "close", lambda: None)
    monkeypatch.chdir(FOLDER)

    def run(*arguments):
        result = CliRunner().invoke(
            cli, [*map(str, arguments), "--json"], obj=lambda: services, catch_exceptions=False
        )
        return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]

    return run


def numbers(text):
    return [float(number) for number in text.split(",")]


def place_of(original, shown):
    """Of a film inside a surround whose width the row doesn't give."""

    def best_at(side_px):
        scores = cv2.matchTemplate(resize(shown, (128, 128)), resize(original, (side_px, side_px)), cv2.TM_SQDIFF)
        least, _, (x, y), _ = cv2.minMaxLoc(scores)
        return least / side_px**2, (x, y, x + side_px, y + side_px)

    return Box(*(edge / 128 for edge in min(map(best_at, range(64, 129)))[1]))


def difference(seen, original):
    return np.abs(seen - resize(original, SHAPE))[12:-12, 12:-12].mean()


def blank_features(branch, *_):
    cells = branch.spec.size_px // PATCH_PX
    return np.zeros((cells, cells, branch.spec.components), np.float32)


@rows("films")
def test_a_film_is_read_as_the_chest_that_it_holds(hilum, tmp_path, monkeypatch, name, options, right):
    # No finding is looked at here, so the classifier's encoders, which take most of the time, are left out.
    monkeypatch.setattr(Branch, "grid", blank_features)
    status, [reading] = hilum("read", name, "--out", tmp_path)
    assert (status, reading["chest"], reading["warning"]) == (0, True, None)
    shown, frame = read_film(Path(reading["written"][0])).pixels, Box(*reading["frame"])
    original = read_film(Path(re.search(r"\.\./\S+jpg", right)[0])).pixels
    if "tilt" in right:
        assert np.corrcoef(crop(shown, frame, (16, 16)).ravel(), resize(original, (16, 16)).ravel())[0, 1] > 0.8
        return
    place = Box(*numbers(at[1])) if (at := re.search(BOX, right)) else Box(0, 0, 1, 1)
    if "black or cut off" in right:
        assert shown[0, 0] == 0
        place = place_of(original, shown)
    assert frame.iou(place) > 0.85 or ("cut off" in right and frame.overlap(place) > 0.95 * place.area)
    assert difference(crop(shown, place, SHAPE), original) < 0.04
    if "square" in right:
        assert reading["width"] == reading["height"]
    if "all its greys" in right:
        assert len(np.unique(shown)) > 150


@rows("gaze")
def test_gaze_gives_its_fixations_or_its_refusal(hilum, name, options, right):
    def check(looks, *arguments):
        status, [result] = hilum("gaze", name, *arguments)
        found = np.array([list(look.values()) for look in result["fixations"]])
        wanted = np.array(re.findall(r"\(([\d.]+), ([\d.]+)\) (\d+) ms", looks), float)
        assert (status, found.shape) == (0, wanted.shape)
        assert (np.abs(found - wanted) <= (0.02, 0.02, 40)).all()

    options = shlex.split(options)
    if "refused" in right.lower():
        status, [result] = hilum("gaze", name, *options)
        assert status == 2
        assert re.search(CAUSES[Path(name).name], result["error"])
        for trial, looks in enumerate(right.split("With --trial")[1:], 1):
            check(looks, *options, "--trial", trial)
        return
    check(right, *options)
    if "without --columns" in right:
        check(right, *options[:2])


@rows("boxes")
def test_a_box_set_gives_its_cases_or_its_refusal(hilum, name, options, right):
    status, lines = hilum("cases", "import", name)
    errors = " ".join(line.get("error", "") for line in lines)
    stored = {case["id"]: case["findings"] for case in hilum("cases", "list")[1] if "educator" in case["labelled_by"]}
    if cause := CAUSES.get(Path(name).parts[1]):
        assert (status, stored) == (2, {})
        assert cause in errors
        return
    wanted = re.findall(rf"(?::|only) ([a-z (),]+) {BOX}", right)
    assert len(stored) == len(wanted) == int(right[0])
    for line, (findings, box) in zip((line for line in lines if "id" in line), wanted, strict=True):
        [key] = stored[line["id"]]
        assert key["finding"] in findings
        assert key["box"] == pytest.approx(numbers(box), abs=0.006)
    if "Line 3" in right:
        assert "line 3. Its film isn't in" in errors
    elif "Target 0" not in right:
        assert (status, errors.strip()) == (0, "")
