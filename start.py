"""Installs Hilum into .venv if need be, then runs it: `python start.py [ARGUMENTS]`. It needs only Python itself."""

from __future__ import annotations  # so that an old Python gets as far as saying that it is too old

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
UV = "uv==0.13.15"  # it knows where PyTorch publishes each of its builds
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 13)  # pyjpegls has no wheels for later ones
OLDEST_MACOS = 14  # on Apple silicon: onnxruntime has no wheels for other Macs


def torch_build(system: str, nvidia: bool, environment: Mapping[str, str]) -> str | None:
    """The build of PyTorch to ask its publisher for, or None where the default one suits.

    The default is the CUDA build on Linux, 5 GB that a laptop with no NVIDIA card can't use, and the CPU build on
    Windows and macOS.
    """
    if environment.get("HILUM_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        return None
    if system == "linux" and not nvidia:
        return "cpu"
    return "auto" if system == "win32" and nvidia else None


def unsupported(python: tuple[int, int], system: str, machine: str, macos: str) -> str | None:
    """Why Hilum's libraries can't be installed here without a compiler, if they can't."""
    if not OLDEST_PYTHON <= python <= NEWEST_PYTHON:
        return "Hilum needs Python 3.11, 3.12 or 3.13. Run this with one of those, such as python3.13."
    # An Intel build of Python on Apple silicon looks like an Intel Mac.
    if system == "darwin" and (machine != "arm64" or int(macos.partition(".")[0] or 0) < OLDEST_MACOS):
        return "On a Mac, Hilum needs Apple silicon, a Python built for it, and macOS 14 or later. Or use Docker."
    if system == "win32" and "arm" in machine:
        return "On Windows for Arm, Hilum needs the x64 build of Python. Install that, and run this with it."
    return None


def _made_with_another_python() -> bool:
    """Whether .venv is left from a try with another version, which would fail in the same way again."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    made_with = settings.exists() and re.search(r"^version\w* *= *(\d+)\.(\d+)", settings.read_text("utf-8"), re.M)
    return bool(made_with and tuple(map(int, made_with.groups())) != sys.version_info[:2])


def install() -> None:
    requirements = (ROOT / "requirements.txt").read_text("utf-8")
    wanted = hashlib.sha256((requirements + (ROOT / "pyproject.toml").read_text("utf-8")).encode()).hexdigest()
    stamp = ENVIRONMENT / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    machine = sysconfig.get_platform() if os.name == "nt" else platform.machine()  # of this Python, not the computer
    if reason := unsupported(sys.version_info[:2], sys.platform, machine, platform.mac_ver()[0]):
        sys.exit(reason)
    if (stale := _made_with_another_python()) or not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, clear=stale, with_pip=True, symlinks=os.name != "nt")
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
    install()
    if sys.argv[1:] == ["--install"]:
        return
    command = [str(PROGRAMS / "hilum"), *sys.argv[1:]]
    if os.name == "nt":  # Windows can't replace one process with another
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
