"""The bundled weight files: half precision on disk, full precision in use."""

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


def weights_path(name: str) -> Path:
    return asset_path("weights", f"{name}.safetensors")


def load_weights(network: Network, name: str) -> Network:
    try:
        network.load_state_dict(load_file(weights_path(name)))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise ModelError(f"The bundled {name} weights are missing or damaged. Reinstall Hilum.") from error
    return network.eval().requires_grad_(False)


def save_weights(state: Mapping[str, torch.Tensor], name: str) -> None:
    # Vectors hold running variances, which can overflow half precision, and are tiny anyway.
    packed = {key: (value.half() if value.dim() > 1 else value).contiguous() for key, value in state.items()}
    partial = weights_path(name).with_suffix(".part")
    save_file(packed, partial)
    partial.replace(weights_path(name))
