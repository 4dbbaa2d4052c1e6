"""The bundled weight files: half precision or bytes on disk, full precision in use."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import torch
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from assets import asset_path
from tools.errors import ModelError

Network = TypeVar("Network", bound=nn.Module)
Spec = TypeVar("Spec", bound=BaseModel)
LARGEST_FILE_BYTES = 45 * 10**6  # GitHub warns of files over 50 MB
_SCALE = ":scale"  # after the name of a matrix that is stored as bytes


def weights_path(name: str, shard: int = 0) -> Path:
    return asset_path("weights", f"{name}.{shard}.safetensors" if shard else f"{name}.safetensors")


def load_weights(network: Network, name: str) -> Network:
    """A network that was built on the meta device takes the stored tensors for its own, which spares a copy."""
    with _reported(name):
        state = _unpacked({key: value for path in _shards(name) for key, value in load_file(path).items()})
        if is_empty := next(network.parameters()).is_meta:
            # Vectors are stored in full precision, and would keep the whole file mapped.
            state = {key: value.to(torch.float32, copy=value.dim() == 1) for key, value in state.items()}
        network.load_state_dict(state, assign=is_empty)
    return network.eval().requires_grad_(False)


def load_spec(kind: type[Spec], name: str) -> Spec:
    """Reads what a network was built from, and what its outputs are called."""
    with _reported(name), safe_open(weights_path(name), "pt") as stored:
        return kind.model_validate_json((stored.metadata() or {}).get("spec", ""))


def save_weights(
    state: Mapping[str, torch.Tensor], name: str, as_bytes: bool = False, spec: BaseModel | None = None
) -> None:
    """`as_bytes` halves the file, by rounding each row or filter of the large layers to 255 levels."""
    packed = {}
    for key, value in state.items():
        if as_bytes and value.dim() > 1 and min(value.shape[:2]) > 128:
            packed[key + _SCALE] = value.abs().amax(tuple(range(1, value.dim())), keepdim=True).clamp(min=1e-12) / 127
            packed[key] = (value / packed[key + _SCALE]).round().to(torch.int8)
        else:  # vectors hold running variances, which can overflow half precision, and are tiny anyway
            packed[key] = value.half() if value.dim() > 1 else value
    shards: dict[int, dict[str, torch.Tensor]] = {}
    written = 0
    for key, value in packed.items():
        written += value.nbytes
        shards.setdefault(written // LARGEST_FILE_BYTES, {})[key] = value.cpu().contiguous()
    for shard, tensors in shards.items():
        partial = weights_path(name, shard).with_suffix(".part")
        save_file(tensors, partial, {"spec": spec.model_dump_json()} if spec else None)
        partial.replace(weights_path(name, shard))
    for stale in _shards(name)[len(shards) :]:
        stale.unlink()


def _shards(name: str) -> list[Path]:
    first = weights_path(name)
    return [first, *sorted(first.parent.glob(f"{name}.*.safetensors"))]


@contextmanager
def _reported(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, SafetensorError, RuntimeError, KeyError, ValueError) as error:
        raise ModelError(f"The bundled {name} weights are missing or damaged. Reinstall Hilum.") from error


def _unpacked(stored: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {
        key: value.float().mul_(stored[key + _SCALE]) if value.dtype == torch.int8 else value
        for key, value in stored.items()
        if not key.endswith(_SCALE)
    }
