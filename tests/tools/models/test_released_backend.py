"""The backend that release 0.1's manual told people to write. It must run unchanged in every later release."""

import sys
import types

import pytest
import torch

from tools.models.manager import Models
from tools.models.registry import BACKENDS, Backend
from tools.settings import Settings
from tools.vision.observations import observe_finding
from tools.vision.study import Study

AS_RELEASED = """
import torch

from tools.film.geometry import resize
from tools.models.results import Classification, FindingScore
from tools.models.roles import Setup
from tools.vision.study import Study


class Mine:
    def __init__(self, setup: Setup) -> None:
        self._device = setup.device
        self._network = torch.jit.load(setup.source, setup.device)

    def classify(self, study: Study) -> Classification:
        view = torch.tensor(resize(study.film.pixels, (224, 224)), device=self._device)
        score = FindingScore(float(self._network(view[None, None])), uncertain_from=0.3, present_from=0.5)
        return Classification({"effusion": score}, calibrated=False, backend="my classifier")
"""


class Brightness(torch.nn.Module):
    def forward(self, view):
        return view.mean()


@pytest.mark.filterwarnings("ignore:.*torch.jit")
def test_the_released_example_serves(tmp_path, monkeypatch, rg1):
    module = types.ModuleType("tools.models.adapters.mine")
    exec(AS_RELEASED, module.__dict__)
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.chdir(tmp_path)
    torch.jit.trace(Brightness(), torch.zeros(1, 1, 224, 224)).save("mine.pt")
    mine = Backend("mine", "tools.models.adapters.mine:Mine", ("classify",), "chosen", 200, "mine.pt")
    study = Study(rg1, Models(Settings(home=tmp_path, models="mine", offline=True), (mine, *BACKENDS)))

    effusion = observe_finding(study, "effusion")
    assert effusion.source == "my classifier"
    assert effusion.score == pytest.approx(rg1.pixels.mean(), abs=0.01)
    assert observe_finding(study, "mass").state == "not assessed"
    assert study.second_opinion().backend == "bundled classifier"
