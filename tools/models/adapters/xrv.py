"""TorchXRayVision's DenseNet121, its PSPNet, and the CXAS model that it carries.

Each gets the film padded to a square: the library's own centre crop would cut the apices and bases off a tall film.
"""

import warnings
from pathlib import Path
from typing import Any

import torch

from tools.film.film import Film
from tools.film.filters import largest_part
from tools.film.geometry import SIDES, crop, square_frame, uncrop
from tools.findings.vocabulary import Vocabulary
from tools.models.anatomy import Anatomy
from tools.models.downloads import load_downloaded
from tools.models.results import OPERATING_POINT, Classification, FindingScore
from tools.models.roles import Setup
from tools.models.study_protocol import StudiedFilm

with warnings.catch_warnings():  # importing it silences every warning in the process
    import torchxrayvision as xrv
    from torchxrayvision.baseline_models import chestx_anatomy, chestx_det

DENSENET = "densenet121-res224-all"
# Normal films score just around the operating point for many findings, so a call needs a margin. Not validated.
UNCERTAIN_FROM, PRESENT_FROM = 0.55, 0.65


def _batch(film: Film, size_px: int, device: str) -> torch.Tensor:
    view = crop(film.working, square_frame(film.shape), (size_px, size_px))
    return torch.from_numpy((2 * view - 1) * 1024)[None, None].to(device)


class DenseNet:
    name = "TorchXRayVision DenseNet121"

    def __init__(self, setup: Setup) -> None:
        file_name = Path(xrv.models.model_urls[DENSENET]["weights_url"]).name
        network = load_downloaded(setup, file_name, lambda path: xrv.models.DenseNet(weights=DENSENET, cache_dir=path))
        self._network, self._device = network.to(setup.device), setup.device

    @torch.inference_mode()
    def classify(self, study: StudiedFilm) -> Classification:
        scores = self._network(_batch(study.film, 224, self._device))[0].tolist()
        findings: dict[str, FindingScore] = {}
        bundled = Vocabulary()  # an educator's finding may share a name with one of its other labels
        for label, score in zip(self._network.pathologies, scores, strict=True):
            # "Lung Lesion" comes after "Nodule", and doesn't replace it.
            if (finding := bundled.id_of(label)) and finding not in findings:
                findings[finding] = FindingScore(score, UNCERTAIN_FROM, PRESENT_FROM, operating_point=OPERATING_POINT)
        return Classification(findings, False, self.name)


class _Anatomist:
    name: str
    labels: dict[str, str]  # Hilum's name for a region: the model's

    def __init__(self, network: Any, device: str) -> None:
        self._network, self._device = network.to(device), device

    @torch.inference_mode()
    def anatomy(self, film: Film) -> Anatomy:
        logits = self._network(_batch(film, 512, self._device))[0].float().cpu().numpy()
        frame, targets = square_frame(film.shape), list(self._network.targets)
        masks = {
            name: largest_part(uncrop(logits[targets.index(label)], frame, film.working.shape) > 0)
            for name, label in self.labels.items()
        }
        heart = masks.pop("heart")
        # These models carry the lungs on behind the heart; Hilum's lung fields stop at it.
        return Anatomy(masks.pop("right lung") & ~heart, masks.pop("left lung") & ~heart, heart, self.name, masks)


class PspNet(_Anatomist):
    name = "TorchXRayVision PSPNet"
    labels = (
        {"heart": "Heart", "mediastinum": "Mediastinum"}
        | {f"{side} lung": f"{side.title()} Lung" for side in SIDES}
        | {f"{side} hilum": f"{side.title()} Hilus Pulmonis" for side in SIDES}
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(load_downloaded(setup, "pspnet_chestxray_best_model_4.pth", chestx_det.PSPNet), setup.device)


class Cxas(_Anatomist):
    name = "CXAS"
    labels = (
        {"heart": "heart", "right middle lobe": "lung middle lobe right"}
        | {f"{side} lung": f"{side} lung" for side in SIDES}
        | {f"{side} {lobe} lobe": f"lung {lobe} lobe {side}" for side in SIDES for lobe in ("upper", "lower")}
    )

    def __init__(self, setup: Setup) -> None:
        file_name = Path(chestx_anatomy.WEIGHTS_URL).name
        network = load_downloaded(setup, file_name, lambda folder: chestx_anatomy.UNetResNet50(cache_dir=folder))
        super().__init__(network, setup.device)
