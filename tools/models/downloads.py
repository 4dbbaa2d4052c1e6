"""Looks after weights that a library downloads into Hilum's home."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from tools.errors import ModelError
from tools.models.devices import is_out_of_memory
from tools.models.roles import Setup

Network = TypeVar("Network")


def load_downloaded(setup: Setup, file_name: str, load: Callable[[str], Network]) -> Network:
    """Loads weights with `load`, which downloads them if need be. A bad download is deleted, to be tried again.

    TorchXRayVision publishes no checksums, so a file's is recorded when it first loads, and checked from then on.
    """
    folder = Path(setup.source or setup.folder)
    weights = folder / file_name
    if setup.source:  # the host's own folder, in which nothing is deleted
        _require(weights, setup)
        return load(str(folder))
    recorded = folder / f"{file_name}.sha256"
    with FileLock(folder / "download.lock"):  # several processes may share one home
        if weights.exists() and recorded.exists() and recorded.read_text() != _sha256(weights):
            weights.unlink()
        _require(weights, setup)
        try:
            network = load(str(folder))
        except Exception as error:
            if not is_out_of_memory(error):
                weights.unlink(missing_ok=True)
            raise
        recorded.write_text(_sha256(weights))
        return network


def _require(weights: Path, setup: Setup) -> None:
    if setup.offline and not weights.exists():
        raise ModelError(f"Hilum is offline and has no sound {weights.name} in that model's folder.")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
