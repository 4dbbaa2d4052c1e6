"""Every backend, best first. Adding one takes a module and a line here."""

import pkgutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tools.models.edit import PROMPTED, Abilities
from tools.models.roles import Role


@dataclass(frozen=True)
class Backend:
    id: str
    target: str  # "module:Class", imported on first use
    roles: tuple[Role, ...]
    # bundled: always there. fetched: downloaded in the background when online. chosen: only if HILUM_MODELS names it.
    # remote: a worker that HILUM_ROLE_URLS names. served: the model that HILUM_VISION_MODEL names.
    # adapted: fitted by `hilum adapt`, and used once it is adopted.
    start: Literal["bundled", "fetched", "chosen", "remote", "served", "adapted"] = "bundled"
    memory_mb: int = 0  # weights and working room
    source: str = ""

    @property
    def light(self) -> bool:
        """Whether it needs no accelerator, and keeps no state during a call."""
        return self.start in ("bundled", "remote", "served", "adapted")

    @property
    def abilities(self) -> Abilities:
        """What an editor declares that it can do. Asking imports its module, but loads no weights."""
        return getattr(pkgutil.resolve_name(self.target), "abilities", PROMPTED)


BUNDLED_CLASSIFIER = "bundled-classifier"
ADAPTED_PREFIX = "adapted-"
_BUNDLED = "tools.models.bundled"
_ADAPTERS = "tools.models.adapters"
_EDITORS = "tools.counterfactual.editors"

BACKENDS = (
    Backend("densenet", f"{_ADAPTERS}.xrv:DenseNet", ("classify",), "fetched", 150),
    Backend("pspnet", f"{_ADAPTERS}.xrv:PspNet", ("anatomy",), "chosen", 900),
    Backend("cxas", f"{_ADAPTERS}.xrv:Cxas", ("anatomy",), "chosen", 1500),
    Backend("medsam", f"{_ADAPTERS}.sam:MedSam", ("segment",), "chosen", 2500, "flaviagiammarino/medsam-vit-base"),
    Backend("sam", f"{_ADAPTERS}.sam:Sam", ("segment",), "chosen", 2500, "facebook/sam-vit-base"),
    Backend("maira-2", f"{_ADAPTERS}.grounders:Maira2", ("report", "ground"), "chosen", 17000, "microsoft/maira-2"),
    Backend(
        "chexagent",
        f"{_ADAPTERS}.grounders:CheXagent",
        ("answer", "ground"),
        "chosen",
        8500,
        "StanfordAIMI/CheXagent-2-3b",
    ),
    Backend("nv-reason", f"{_ADAPTERS}.reasoner:NvReason", ("reason",), "chosen", 9500, "nvidia/NV-Reason-CXR-3B"),
    Backend("radedit", f"{_EDITORS}.diffusion.radedit:RadEdit", ("edit",), "chosen", 7000, "microsoft/radedit"),
    Backend("prism", f"{_EDITORS}.diffusion.prism:Prism", ("edit",), "chosen", 12000, "amar-kr/PRISM"),
    Backend("served-vision", f"{_ADAPTERS}.served:ServedVision", ("answer", "report", "reason"), "served"),
    Backend("bundled-check", f"{_BUNDLED}.checker:BundledChecker", ("check",), memory_mb=60),
    Backend("bundled-survey", f"{_BUNDLED}.survey:BundledSurveyor", ("survey",), memory_mb=20),
    Backend("bundled-anatomy", f"{_BUNDLED}.segmenter:BundledSegmenter", ("anatomy",), memory_mb=10),
    Backend(BUNDLED_CLASSIFIER, f"{_BUNDLED}.classifier.backend:BundledReader", ("classify", "locate"), memory_mb=500),
    Backend("bundled-judge", f"{_BUNDLED}.judge:BundledJudge", ("judge",), memory_mb=50),
    Backend("bundled-outline", f"{_BUNDLED}.outline:MapOutliner", ("segment",)),
    Backend("bundled-writer", "tools.reporting.writer:Writer", ("reason",)),
    Backend("close-up", f"{_EDITORS}.restore.close_up:CloseUpRestore", ("edit",), memory_mb=10),
    Backend("reinflate", f"{_EDITORS}.reinflate:Reinflate", ("edit",)),
    Backend("restore", f"{_EDITORS}.restore.editor:Restore", ("edit",), memory_mb=15),
    Backend("heart-warp", f"{_EDITORS}.heart:HeartWarp", ("edit",)),
    Backend("simulator", f"{_EDITORS}.simulator:Simulator", ("edit",)),
)


def adapted_backend(path: Path) -> Backend:
    return Backend(path.stem, f"{_ADAPTERS}.adapted:AdaptedClassifier", ("classify",), "adapted", 1000, str(path))
