import hashlib
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import roc_auc_score

from scripts.servers import local_server
from tests.tools.evaluation.scripted import hilum, host, write_film, write_table
from tools.errors import ModelError, RefusedError
from tools.evaluation import figures, public
from tools.evaluation.figures import Outcomes, resampled
from tools.film.files import read_film
from tools.models.bundled.classifier.branch import Branch
from tools.vision.study import Study


def test_auroc_in_each_sample_of_patients_is_scikit_learn_s():
    rng = np.random.default_rng(0)
    truth, scores = rng.random(60) < 0.4, rng.integers(0, 6, 60) / 6
    weights = resampled([f"p{number // 3}" for number in range(60)])[:4]
    assert (weights[:, ::3] == weights[:, 1::3]).all()
    expected = [roc_auc_score(truth, scores, sample_weight=row) for row in weights]
    assert Outcomes(truth, scores, truth).auroc(weights) == pytest.approx(expected)


def test_bad_rows_are_named_and_the_rest_are_measured(tmp_path):
    (tmp_path / "deep").mkdir()
    for number, name in enumerate(["deep/a.png", "<b>.png", "c.png", "d.png", "e.png", "f.png", "g.png"]):
        write_film(tmp_path / name.replace("<b>", "b&"), (0.2 + number / 10,), seed=number)
    shutil.copy(tmp_path / "c.png", tmp_path / "copy.png")
    Image.open(tmp_path / "c.png").resize((128, 160)).save(tmp_path / "lateral.png")
    rows = ["A.PNG;007;pleural effusion | Pleural_Thickening", "b&.png;7;No Finding", "c;8;Effusion"]
    bad = {
        "d.png;9;": "blank",
        "e.png;;Mass": "no patient",
        "f.png;10;Efusion": "'Efusion' is not a finding",
        "g.png;11;No Finding|Mass": "both as normal",
        "gone.png;12;Mass": "No files",
        "c.png;13;Mass": "earlier row",
        "copy.png;14;Mass": "copy of c",
        "lateral.png;15;Mass": "lateral",
    }
    (tmp_path / "t.csv").write_text("\n".join(["Image Index;Patient ID;Finding Labels", *rows, *bad]), "utf-16")
    status, lines, _ = hilum(host(tmp_path / "home", rival=False), "evaluate", tmp_path / "t.csv")
    errors = {line["file"]: line["error"] for line in lines if "error" in line}
    assert status == 2
    assert len(errors) == len(bad)
    assert [row for row, reason in bad.items() if reason not in errors[row.split(";")[0]]] == []
    effusion, mass = (line for line in lines if "error" not in line)
    assert (effusion["positives"], effusion["negatives"], effusion["auroc"], mass["auroc"]) == (2, 1, 0.5, None)
    assert "3 films of 2 patients" in Path(effusion["page"]).read_text()


@pytest.fixture
def listed(tmp_path, monkeypatch):
    """Four public films' contents, by address."""
    contents, films = {}, {}
    for number in range(4):
        name, findings = f"0000000{number}_000", frozenset(["effusion"] * (number % 2))
        content = write_film(tmp_path / "film.png", (0.3 + 0.4 * (number % 2),), seed=number).read_bytes()
        readers, sha256 = (frozenset(), *[findings] * 4), hashlib.sha256(content).hexdigest()
        films[name] = public.PublicFilm(name, "test", findings, readers, f"{name}.png", len(content), sha256)
        contents[f"/{name}.png"] = content
    public.public_patients("train")  # as it really is
    for module in (public, figures):
        monkeypatch.setattr(module, "public_list", lambda: films)
    return contents


def test_public_films_are_checked_resumed_and_set_beside_the_radiologists(tmp_path, listed):
    asked = []

    def respond(path, _body):
        asked.append(path)
        return {1: (429, b""), 3: (200, b"not that film")}.get(len(asked), (200, listed[path]))

    with local_server(respond) as url:
        services = host(tmp_path / "home", rival=False, films_url=url)
        _, first, said = hilum(services, "evaluate")
        status, second, _ = hilum(services, "evaluate")
    assert "Downloading 4 of NIH's films (1 MB)" in said
    assert first[0] == {"file": "00000001_000", "error": "It didn't match its checksum."}
    assert (status, asked[5:]) == (0, ["/00000001_000.png"])
    sensitivities = {line["backend"]: line["sensitivity"] for line in second if line["finding"] == "effusion"}
    assert sensitivities == {"bundled-classifier": 1, "radiologists": 0.8}


def test_a_long_rate_limit_ends_the_download_and_offline_begins_none(tmp_path, listed):
    asked = []
    with local_server(lambda path, _: (asked.append(path), (429, b""))[1], retry_after_s=3600) as url:
        services = host(tmp_path, films_url=url)
        with pytest.raises(RefusedError, match="wait of 60 min"):
            hilum(services, "evaluate")
    assert len(asked) == 1
    with pytest.raises(RefusedError, match="HILUM_OFFLINE"):
        hilum(host(tmp_path), "evaluate")


@pytest.fixture
def encoder(tmp_path):
    """DINOv2's architecture, tiny and random, with RAD-DINO's kind of preprocessing."""
    import torch
    from transformers import BitImageProcessor, Dinov2Config, Dinov2Model

    torch.manual_seed(0)
    config = Dinov2Config(hidden_size=16, num_hidden_layers=3, num_attention_heads=2, image_size=56)
    Dinov2Model(config).save_pretrained(tmp_path / "tiny")
    sizes = {"size": {"shortest_edge": 56}, "crop_size": {"height": 56, "width": 56}}
    BitImageProcessor(image_mean=[0.5307] * 3, image_std=[0.2583] * 3, **sizes).save_pretrained(tmp_path / "tiny")
    return tmp_path / "tiny"


def test_adapt_resumes_and_serves_only_once_it_is_adopted(tmp_path, monkeypatch, encoder):
    table = write_table(tmp_path / "films", lambda _ill, _patient, noise: (0.4 + noise,), patients=200)
    services, encoded, grid = host(tmp_path / "home", rival=False), [], Branch.grid
    ill = read_film(write_film(tmp_path / "ill.png", (0.2,), ill=True, seed=999))

    def interrupted(self, chest, quick=False):
        encoded.append(chest.shape)
        if len(encoded) == 100:
            raise KeyboardInterrupt
        return grid(self, chest, quick)

    monkeypatch.setattr(Branch, "grid", interrupted)
    monkeypatch.setattr("tools.evaluation.adapting.STEPS_A_FILM", 0)
    assert hilum(services, "adapt", table, "--encoder", encoder)[0] != 0
    status, lines, _ = hilum(services, "adapt", table, "--encoder", encoder)
    [new] = [line for line in lines if line["backend"].startswith("adapted-tiny")]
    assert (status, encoded) == (0, [(56, 56)] * 201)
    assert (new["serves"], new["trained_on"], new["positives"] + new["negatives"]) == (False, None, 60)
    assert new["auroc"] > 0.95
    assert Study(ill, services.models).classify().findings["effusion"].call == "absent"

    hilum(services, "evaluate", "--adopt")
    reading = Study(ill, services.models).classify()
    assert reading.backend == "adapted classifier (tiny) with the bundled classifier"
    assert reading.findings["effusion"].call == "present"

    shutil.rmtree(encoder)
    reading = Study(ill, host(tmp_path / "home", rival=False).models).classify()
    assert reading.backend == f"bundled classifier ({new['backend']} failed)"
    with pytest.raises(ModelError, match="can't be loaded"):
        hilum(services, "adapt", table, "--encoder", encoder)
