"""Installs Hilum into .venv if need be, then runs it: `python start.py [ARGUMENTS]`. It needs only Python itself."""

from __future__ import annotations  # so that an old Python gets as far as saying that it is too old

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
UV = "uv==0.13.15"  # it knows where PyTorch publishes each of its builds
OLDEST_PYTHON = (3, 11)


def torch_build(platform: str, nvidia: bool, environment: Mapping[str, str]) -> str | None:
    """The build of PyTorch to ask its publisher for, or None where the default one suits.

    The default is the CUDA build on Linux, 5 GB that a laptop with no NVIDIA card can't use, and the CPU build on
    Windows and macOS.
    """
    if environment.get("HILUM_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        return None
    if platform == "linux" and not nvidia:
        return "cpu"
    return "auto" if platform == "win32" and nvidia else None


def install() -> None:
    requirements = (ROOT / "requirements.txt").read_text("utf-8")
    wanted = hashlib.sha256((requirements + (ROOT / "pyproject.toml").read_text("utf-8")).encode()).hexdigest()
    stamp = ENVIRONMENT / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if build := torch_build(sys.platform, bool(shutil.which("nvidia-smi")), os.environ):
        pins = [line for line in requirements.splitlines() if line.startswith(("torch==", "torchvision=="))]
        through_uv = ["uv", "pip", "install", "--python", str(PROGRAMS / "python"), "--torch-backend", build, *pins]
        if not (_succeeds("pip", "install", UV) and _succeeds(*through_uv)):
            print(f"PyTorch's {build} build can't be reached, so the default one is being installed.", flush=True)
    if not _succeeds("pip", "install", "-r", "requirements.txt", "-e", "."):
        sys.exit("Hilum couldn't be installed. Mend what pip reports above, and run this again.")
    stamp.write_text(wanted)


def _succeeds(*module_and_arguments: str) -> bool:
    return subprocess.call([PROGRAMS / "python", "-m", *module_and_arguments], cwd=ROOT) == 0


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hilum needs Python 3.11 or later. Run this with a newer one, such as python3.11.")
    install()
    if sys.argv[1:] == ["--install"]:
        return
    command = [str(PROGRAMS / "hilum"), *sys.argv[1:]]
    if os.name == "nt":  # Windows can't replace one process with another
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
