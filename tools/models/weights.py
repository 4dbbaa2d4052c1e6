"""The bundled weight files: half precision or bytes on disk, full precision in use."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from assets import asset_path
from tools.errors import ModelError

Network = TypeVar("Network", bound=nn.Module)
_SCALE = ":scale"  # after the name of a matrix that is stored as bytes


def weights_path(name: str) -> Path:
    return asset_path("weights", f"{name}.safetensors")


def load_weights(network: Network, name: str) -> Network:
    try:
        network.load_state_dict(_unpacked(load_file(weights_path(name))))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise ModelError(f"The bundled {name} weights are missing or damaged. Reinstall Hilum.") from error
    return network.eval().requires_grad_(False)


def save_weights(state: Mapping[str, torch.Tensor], name: str, as_bytes: bool = False) -> None:
    """`as_bytes` halves the file, by rounding each row or filter of the large layers to 255 levels."""
    packed = {}
    for key, value in state.items():
        if as_bytes and value.dim() > 1 and min(value.shape[:2]) > 128:
            packed[key + _SCALE] = value.abs().amax(tuple(range(1, value.dim())), keepdim=True).clamp(min=1e-12) / 127
            packed[key] = (value / packed[key + _SCALE]).round().to(torch.int8)
        else:  # vectors hold running variances, which can overflow half precision, and are tiny anyway
            packed[key] = value.half() if value.dim() > 1 else value
    partial = weights_path(name).with_suffix(".part")
    save_file({key: value.cpu().contiguous() for key, value in packed.items()}, partial)
    partial.replace(weights_path(name))


def _unpacked(stored: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {
        key: value * stored[key + _SCALE] if value.dtype == torch.int8 else value
        for key, value in stored.items()
        if not key.endswith(_SCALE)
    }
