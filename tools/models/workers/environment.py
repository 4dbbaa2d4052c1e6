"""Builds a worker's environment. It borrows torch from the app's, and overrides only what must differ."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tools.errors import InputError, ModelError

TRANSFORMERS = {"maira-2": "4.51.3", "chexagent": "4.40.0"}
OTHER_PACKAGES = {
    "maira-2": ("sentencepiece", "protobuf"),
    "chexagent": ("sentencepiece", "protobuf", "albumentations", "einops", "pyarrow", "matplotlib"),
}
READY_MARK = "ready"


def interpreter(folder: Path) -> Path:
    return folder / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def is_installed(folder: Path) -> bool:
    return (folder / "env" / READY_MARK).exists()


def install_environment(model: str, home: Path) -> Path:
    """Does nothing if it is already built. A build that was interrupted starts again."""
    if model not in TRANSFORMERS:
        raise InputError(f"Only {' and '.join(TRANSFORMERS)} need installing. Other models just go in HILUM_MODELS.")
    if model == "chexagent" and sys.version_info >= (3, 13):
        raise InputError(
            "CheXagent needs tokenizers 0.19, which has no build for Python 3.13 or later. Install Hilum with Python "
            "3.11 or 3.12, here or on a worker."
        )
    folder = home / "models" / model
    root = folder / "env"
    if not is_installed(folder):
        venv.create(root, clear=True, with_pip=True, symlinks=sys.platform != "win32")
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(root)}))
        # All of the app's folders of packages, as torch may be the system's or the user's.
        borrowed = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
        (packages / "hilum.pth").write_text("".join(f"{path}\n" for path in borrowed))
        wanted = [f"transformers=={TRANSFORMERS[model]}", *OTHER_PACKAGES[model]]
        command = [str(interpreter(folder)), "-m", "pip", "install", "--quiet", "--no-warn-conflicts", *wanted]
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
            raise ModelError(
                f"pip couldn't install {model}'s packages; its message is above. Run this again to retry."
            )
        (root / READY_MARK).touch()
    return root
