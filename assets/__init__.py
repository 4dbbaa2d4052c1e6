"""Files that ship with Hilum: weights, the viewer, prompts and the starter list."""

from importlib.resources import files
from pathlib import Path


def asset_path(*parts: str) -> Path:
    return Path(str(files(__name__).joinpath(*parts)))
