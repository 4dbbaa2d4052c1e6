import json
import shutil
import subprocess
from pathlib import Path

import httpx
import numpy as np
import pytest
import transformers

from scripts.servers import HILUM, hilum_environment
from tools.errors import ModelError
from tools.film.film import Film
from tools.film.geometry import Box
from tools.models.manager import Models
from tools.models.roles import Setup
from tools.models.workers.client import Worker
from tools.models.workers.environment import TRANSFORMERS
from tools.settings import Settings
from tools.vision.study import Study

pytestmark = pytest.mark.slow
SPOT = Box(0.2, 0.7, 0.3, 0.8)


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stand_in")
    transformers.GPT2LMHeadModel(
        transformers.GPT2Config(vocab_size=100, n_embd=8, n_layer=1, n_head=1)
    ).save_pretrained(folder)
    shutil.copy(Path(__file__).with_name("stand_in.py"), folder)
    classes = {
        "AutoConfig": "stand_in.Config",
        "AutoModelForCausalLM": "stand_in.Network",
        "AutoProcessor": "stand_in.Processor",
    }
    config = json.loads((folder / "config.json").read_text()) | {"model_type": "stand_in", "auto_map": classes}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer_config.json").write_text(
        json.dumps({"auto_map": {"AutoTokenizer": ["stand_in.Processor", None]}})
    )
    return folder


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for model in TRANSFORMERS:
        subprocess.run([HILUM, "models", "install", model], env=hilum_environment(home), check=True)
    return home


@pytest.mark.parametrize(("model", "release"), [("maira-2", "4.51.3"), ("chexagent", "4.40.0")])
def test_a_worker_runs_its_own_release_behind_a_token_and_is_restarted(home, stand_in, model, release, monkeypatch):
    monkeypatch.setattr("tools.models.manager.check_fits_in_memory", lambda *_: None)  # the stand-in is tiny
    models = Models(Settings(home=home, offline=True, models=model, model_sources={model: str(stand_in)}))
    study = Study(Film(SPOT.mask((600, 600)).astype(np.float32)), models)
    try:
        assert study.ground("mass").boxes[0].iou(SPOT) > 0.7
        worker = models.serve("ground", lambda backend: backend._worker, model)
        assert (worker.transformers_version, transformers.__version__[0]) == (release, "5")
        assert httpx.post(f"{worker.url}/generate", json={}, trust_env=False).status_code == 401

        first = worker.process
        first.kill()
        first.wait()
        result = study.report() if model == "maira-2" else study.answer("Is there a mass?")
        assert ("failed" in result.backend, result.boxes[0].iou(SPOT) > 0.7) == (False, True)
        assert worker.process is not first
    finally:
        models.close()
    assert worker.process.poll() is not None


def test_a_worker_on_the_wrong_release_refuses_to_start(home, stand_in):
    with pytest.raises(ModelError, match=r"needs transformers 4\.40\.0, and found 4\.51\.3"):
        Worker("chexagent", Setup(str(stand_in), "cpu", home / "models/maira-2", offline=True))
