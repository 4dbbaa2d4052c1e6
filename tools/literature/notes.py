"""The bundled teaching notes."""

import functools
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
