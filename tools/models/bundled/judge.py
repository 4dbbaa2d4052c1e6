"""The bundled judge of edits. It has no part in making or choosing one."""

import torch

from tools.film.filters import standardise
from tools.film.geometry import Pixels, resize
from tools.models.bundled.calibration import Calibration
from tools.models.bundled.classifier.features import chest_view
from tools.models.networks.heads import pool
from tools.models.networks.judge import JudgeNet, JudgeSpec
from tools.models.networks.unet import SPOT_PX
from tools.models.results import Classification
from tools.models.study_protocol import StudiedFilm
from tools.models.weights import load_spec, load_weights


@torch.inference_mode()
def judge_signals(network: JudgeNet, chest: Pixels) -> dict[str, float]:
    view = torch.from_numpy(standardise(resize(chest, (network.spec.size_px,) * 2)))[None, None]
    return dict(zip(network.spec.labels, pool(network(view))[0].tolist(), strict=True))


class BundledJudge:
    name = "bundled judge"

    def __init__(self) -> None:
        self._network = load_weights(JudgeNet(load_spec(JudgeSpec, "judge")), "judge")
        self._calibration = Calibration.load("judge")

    def judge(self, study: StudiedFilm) -> Classification:
        signals = judge_signals(self._network, chest_view(study.film.working, study.bundled_anatomy(), SPOT_PX))
        return Classification(self._calibration.scores(signals), True, self.name)
