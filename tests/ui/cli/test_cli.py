import json
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from scripts.servers import HILUM, hilum_environment
from tools.cases.fallback import packaged_film
from tools.models.bundled.judge import BundledJudge
from ui.cli import cli


@pytest.fixture
def hilum(services, monkeypatch):
    monkeypatch.setattr(services.models, "close", lambda: None)

    def run(*arguments, stdin=None):
        result = CliRunner().invoke(
            cli, [*map(str, arguments), "--json"], stdin, obj=lambda: services, catch_exceptions=False
        )
        return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]

    return run


@pytest.fixture
def sample_file(services, data):
    return lambda *findings: next(
        data / "starter" / c.source_file for c in services.cases.samples() if c.findings == findings
    )


def test_read_carries_on_past_a_bad_input_and_prints_only_json(tmp_path):
    films = [packaged_film("RG1_UNCR.dcm"), tmp_path / "missing.png", packaged_film("RG3_UNCR.dcm")]
    done = subprocess.run(
        [HILUM, "read", *films, "--locate", "--out", tmp_path, "--json"],
        env=hilum_environment(tmp_path),
        capture_output=True,
        text=True,
    )
    chest, missing, leg = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, set(missing), leg["chest"], leg["findings"]) == (2, {"file", "error"}, False, {})
    assert (chest["width"], chest["height"], chest["chest"], chest["models"]["classify"]) == (
        1841,
        1955,
        True,
        "bundled classifier",
    )
    assert 0.3 < chest["ctr"] < 0.6
    assert (chest["findings"]["pneumothorax"]["call"], len(chest["findings"]["pneumothorax"]["box"])) == ("absent", 4)
    assert (
        Image.open(tmp_path / "RG1_UNCR.png").size == Image.open(tmp_path / "RG1_UNCR_lungs.png").size == (1841, 1955)
    )


def test_out_never_overwrites_an_input(hilum, sample_file, tmp_path):
    film = shutil.copy(sample_file(), tmp_path / "film.png")
    _, [read] = hilum("read", film, "--out", tmp_path)
    assert film.read_bytes() == sample_file().read_bytes()
    assert read["written"][0].endswith("film-2.png")


def test_edit(hilum, sample_file, tmp_path):
    status, [edited, normal] = hilum(
        "edit", sample_file("cardiomegaly"), sample_file(), "--remove", "cardiomegaly", "--out", tmp_path
    )
    assert (status, edited["flipped"], 1 <= edited["candidates"] <= 5, normal["image"]) == (0, True, True, None)
    before, after, mask = (
        np.asarray(Image.open(path).convert("L")) for path in (edited["file"], edited["image"], edited["mask"])
    )
    assert np.array_equal(before[mask == 0], after[mask == 0])
    assert not np.array_equal(before, after)
    assert "EDITED" in Image.open(edited["image"]).info["Description"]


def test_explain(hilum, sample_file):
    _, [told] = hilum("explain", sample_file("mass"), "Where is the mass?")
    assert "right" in told["answer"]
    assert all(step["thought"] and step["code"] and step["observation"] for step in told["steps"])


def test_cases_list_then_tutor(hilum):
    _, cases = hilum("cases", "list")
    case = next(case for case in cases if [entry["finding"] for entry in case["findings"]] == ["effusion"])
    turns = [{"boxes": [[0.45, 0.9, 0.55, 0.98]], "text": ""}, {"boxes": [[1, 2, 300, 400]]}]
    status, [miss, bad] = hilum(
        "tutor", "--learner", "ada", "--case", case["id"], stdin="\n".join(map(json.dumps, turns))
    )
    assert (status, miss["gate"]["passed"], "not pixels" in bad["error"]) == (2, False, True)
    assert sum(not case["simulated"] for case in cases) == 113
    assert sum(all(case[key] for key in ("complete", "history", "description")) for case in cases) >= 120

    turn = {
        "boxes": [case["findings"][0]["box"]],
        "text": "effusion",
        "confidence": 0.8,
        "gaze": [{"x": 0.3, "y": 0.3, "duration_ms": 250}],
    }
    status, [hit] = hilum("tutor", "--learner", "ada", "--case", case["id"], stdin=json.dumps(turn))
    assert (status, hit["complete"], hit["gate"]) == (0, True, {"passed": True, "iou": 1})
    assert 0.2 < hit["mastery"]["effusion"] < 0.6  # the attempt was resumed, so this is a retry


def test_label_gives_a_line_for_every_line(hilum):
    _, lines = hilum("label", stdin="No effusion.\n\nLeft pneumothorax\n")
    assert [{f: (m["state"], m["side"]) for f, m in line["findings"].items()} for line in lines] == [
        {"effusion": ("absent", None)},
        {},
        {"pneumothorax": ("present", "left")},
    ]


def test_doctor_check_passes_and_catches_a_model_that_ignores_the_film(hilum, monkeypatch, sample):
    status, rows = hilum("doctor", "--check")
    assert status == 0
    assert {row["state"] for row in rows if row["role"] != "language" and row["backend"] != "none"} == {"checked"}
    reading = sample().judge()
    monkeypatch.setattr(BundledJudge, "judge", lambda *_: replace(reading))
    status, rows = hilum("doctor", "--check")
    assert (status, [row["role"] for row in rows if "the same" in row["state"]]) == (2, ["judge"])
