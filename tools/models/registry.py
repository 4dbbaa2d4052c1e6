"""Every backend, best first. Adding one takes a module and a line here."""

from dataclasses import dataclass
from typing import Literal

from tools.models.roles import Role


@dataclass(frozen=True)
class Backend:
    id: str
    target: str  # "module:Class", imported on first use
    roles: tuple[Role, ...]
    # bundled: always there. fetched: downloaded in the background when online. chosen: only if HILUM_MODELS names it.
    start: Literal["bundled", "fetched", "chosen"] = "bundled"
    memory_mb: int = 0  # weights and working room
    source: str = ""


_BUNDLED = "tools.models.bundled"

BACKENDS = (
    Backend("bundled-check", f"{_BUNDLED}.checker:BundledChecker", ("check",), memory_mb=1),
    Backend("bundled-anatomy", f"{_BUNDLED}.segmenter:BundledSegmenter", ("anatomy",), memory_mb=10),
    Backend("bundled-classifier", f"{_BUNDLED}.reader:BundledReader", ("classify", "locate"), memory_mb=90),
    Backend("bundled-judge", f"{_BUNDLED}.judge:BundledJudge", ("judge",), memory_mb=50),
    Backend("bundled-outline", f"{_BUNDLED}.outline:MapOutliner", ("segment",)),
    Backend("bundled-writer", f"{_BUNDLED}.writer:Writer", ("ground", "report", "answer", "reason")),
    Backend("heart-warp", "tools.counterfactual.editors.heart:HeartWarp", ("edit",)),
    Backend("lung-fill", "tools.counterfactual.editors.fill:LungFill", ("edit",), memory_mb=15),
    Backend("simulator", "tools.counterfactual.editors.simulator:Simulator", ("edit",)),
)
