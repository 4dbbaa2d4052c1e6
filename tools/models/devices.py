"""The accelerators that models can be placed on."""

import functools
import gc
import logging
import os
from typing import Protocol

from tools.errors import ModelError

log = logging.getLogger(__name__)
CPU, MPS = "cpu", "mps"
HALF_PRECISION_FROM_MB = 5000  # larger models are listed at half precision, and take twice that on a CPU


class Devices(Protocol):
    def free_mb(self) -> dict[str, int]:
        """Free memory of each accelerator; empty where there is none."""

    def release(self, device: str) -> None:
        """Hand back the memory of models that were just dropped."""


class TorchDevices:
    def free_mb(self) -> dict[str, int]:
        import torch

        if torch.cuda.is_available():
            cards = filter(_works, (f"cuda:{index}" for index in range(torch.cuda.device_count())))
            return {card: _free_on_card(card) for card in cards}
        if torch.backends.mps.is_available() and _works(MPS):
            return {MPS: (torch.mps.recommended_max_memory() - torch.mps.driver_allocated_memory()) >> 20}
        return {}

    def release(self, device: str) -> None:
        import torch

        gc.collect()
        if device.startswith("cuda"):
            torch.cuda.empty_cache()
        elif device == MPS:
            torch.mps.empty_cache()


@functools.cache
def _works(device: str) -> bool:
    """A card that is too old for this build of torch counts as available, and fails at its first operation."""
    import torch

    try:
        return bool(torch.ones(2, device=device).sum() == 2)
    except RuntimeError as error:
        log.warning("%s can't be used, so the models run without it: %s", device, error)
        return False


def _free_on_card(card: str) -> int:
    import torch

    try:
        return torch.cuda.mem_get_info(card)[0] >> 20
    except RuntimeError:  # another program has filled it, or it has failed since
        return 0


def check_fits_in_memory(name: str, memory_mb: int) -> None:
    """Refuses a large model that would push the whole app out of the computer's memory."""
    if memory_mb >= HALF_PRECISION_FROM_MB:
        needed_gb, fitted_gb = 2 * memory_mb / 1024, _memory_gb()
        if fitted_gb and needed_gb > fitted_gb:
            raise ModelError(
                f"{name} needs a GPU with {memory_mb / 1024:.0f} GB free, or {needed_gb:.0f} GB of memory to run "
                f"on the CPU. This computer has {fitted_gb:.0f} GB."
            )
        log.warning("%s runs on the CPU, which takes minutes a film. A GPU needs %d MB free for it.", name, memory_mb)


def _memory_gb() -> float | None:
    """None on Windows."""
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30 if hasattr(os, "sysconf") else None


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an error class for it; MPS and worker processes only say so."""
    return isinstance(error, MemoryError) or "out of memory" in str(error).lower()
