"""Files that ship with Hilum: weights, the viewer, prompts and the starter list."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml


def asset_path(*parts: str) -> Path:
    return Path(str(files(__name__).joinpath(*parts)))


def read_yaml(*parts: str) -> Any:
    """With LibYAML where PyYAML has it, which is ten times as fast."""
    return yaml.load(asset_path(*parts).read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
