"""The accelerators that models can be placed on."""

import gc
from typing import Protocol

CPU, MPS = "cpu", "mps"


class Devices(Protocol):
    def free_mb(self) -> dict[str, int]:
        """Free memory of each accelerator; empty where there is none."""

    def release(self, device: str) -> None:
        """Hand back the memory of models that were just dropped."""


class TorchDevices:
    def free_mb(self) -> dict[str, int]:
        import torch

        if torch.cuda.is_available():
            return {
                f"cuda:{index}": torch.cuda.mem_get_info(index)[0] >> 20 for index in range(torch.cuda.device_count())
            }
        if torch.backends.mps.is_available():
            return {MPS: (torch.mps.recommended_max_memory() - torch.mps.driver_allocated_memory()) >> 20}
        return {}

    def release(self, device: str) -> None:
        import torch

        gc.collect()
        if device.startswith("cuda"):
            torch.cuda.empty_cache()
        elif device == MPS:
            torch.mps.empty_cache()


def is_out_of_memory(error: BaseException) -> bool:
    """CUDA has an error class for it; MPS and worker processes only say so."""
    return isinstance(error, MemoryError) or "out of memory" in str(error).lower()
