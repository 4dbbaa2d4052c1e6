"""The bundled teaching notes and glossary."""

import functools
import re
from dataclasses import dataclass

import yaml

from assets import asset_path

NOTE_CREDIT = "Model-written teaching note, not reviewed by a radiologist."


@dataclass(frozen=True)
class TeachingNote:
    signs: str
    differential: str
    urgency: str
    next_step: str


@functools.cache
def teaching_notes() -> dict[str, TeachingNote]:
    notes = yaml.safe_load(asset_path("teaching.yaml").read_text("utf-8"))
    return {finding: TeachingNote(**note) for finding, note in notes.items()}


def terms_in(text: str) -> dict[str, str]:
    """The glossary's terms that lower-case text uses, each with its meaning."""
    return {term: entry["meaning"] for term, entry in _glossary().items() if re.search(entry["pattern"], text)}


@functools.cache
def _glossary() -> dict[str, dict[str, str]]:
    return yaml.safe_load(asset_path("glossary.yaml").read_text("utf-8"))
