import json

import pydicom
import pytest
from typer.testing import CliRunner

from scripts.benchmarks.studies import moved
from tests.tools.pacs.hospital import PATIENT, dicom_film
from tools.film.files import encode_png
from tools.store.retrievals import Retrievals
from ui.cli import cli


@pytest.fixture
def hilum(make_services, monkeypatch):
    services = make_services()
    monkeypatch.setattr(services.models, "close", lambda: None)  # other tests share them

    def run(*arguments, status=0):
        result = CliRunner().invoke(
            cli, [*map(str, arguments), "--json"], obj=lambda: services, catch_exceptions=False
        )
        assert result.exit_code == status
        assert PATIENT not in result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    run.services = services
    return run


@pytest.fixture
def folder(rg1, tmp_path):
    (tmp_path / "now.dcm").write_bytes(dicom_film(rg1.working, ViewPosition="AP"))
    (tmp_path / "then.dcm").write_bytes(dicom_film(moved(rg1.working, 3), ViewPosition="AP", StudyDate="20240301"))
    (tmp_path / "side.dcm").write_bytes(dicom_film(rg1.working, ViewPosition="LL"))
    return tmp_path


def test_read_gives_the_view_the_quality_and_dicom_results(hilum, folder):
    frontal, lateral = hilum("read", folder / "now.dcm", folder / "side.dcm", "--dicom", folder / "out")
    assert frontal["view"] == "ap"
    assert frontal["quality"]["projection_from"] == "header"
    assert {"side", "size"} <= set(frontal["findings"]["mass"])
    assert [pydicom.dcmread(path).Modality for path in frontal["dicom"]] == ["SR", "SEG"]
    assert [lateral[key] for key in ("view", "findings", "dicom")] == ["lateral", {}, []]


def test_compare(hilum, folder):
    (line,) = hilum("compare", folder / "then.dcm", folder / "now.dcm")
    assert line["changes"]["mass"]["change"] == "unchanged"
    assert [line[key] for key in ("differences", "warnings", "interval_days")] == [["position"], [], 9]


@pytest.mark.parametrize(("prior", "words"), [("side.dcm", "lateral"), ("missing.dcm", "can't be opened")])
def test_compare_names_the_film_that_fails(hilum, folder, prior, words):
    (line,) = hilum("compare", folder / prior, folder / "now.dcm", status=2)
    assert line["file"] == str(folder / prior)
    assert words in line["error"]


def test_the_retrieval_log_holds_who_when_and_the_study(hilum):
    Retrievals(hilum.services.database).record("ada", "1.2.3")
    (line,) = hilum("retrievals")
    assert line == {"at": line["at"], "account": "ada", "study_uid": "1.2.3"}


def test_only_a_film_that_looks_mirrored_is_flipped(hilum, rg1, tmp_path):
    plain, mirrored = tmp_path / "plain.png", tmp_path / "mirrored.png"
    plain.write_bytes(encode_png(rg1.working))
    mirrored.write_bytes(encode_png(rg1.working[:, ::-1]))
    first, second = hilum("read", plain, mirrored, "--mirrored", "flip", "--locate")
    assert first["findings"] == second["findings"]
    [doubted], [kept] = hilum("read", mirrored), hilum("read", mirrored, "--mirrored", "keep")
    assert [[alert["kind"] for alert in each["alerts"]] for each in (doubted, kept)] == [["mirrored"], []]


def test_a_film_that_looks_mirrored_is_still_read_when_dicom_is_asked_for(hilum, rg1, tmp_path):
    (tmp_path / "mirrored.png").write_bytes(encode_png(rg1.working[:, ::-1]))
    [read] = hilum("read", tmp_path / "mirrored.png", "--dicom", tmp_path / "results")
    assert (read["alerts"][0]["kind"], bool(read["findings"]), bool(read["dicom"])) == ("mirrored", True, False)
