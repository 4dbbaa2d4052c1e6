"""What a learner asks of any finding: its causes, symptoms, treatment and the rest."""

import functools

from assets import read_yaml
from tools.findings.vocabulary import name_of, vocabulary
from tools.teaching.notes import NOTE_CREDIT, Topic, teaching_notes
from tools.text.prose import capitalised

_TITLES = {"plain": "in plain words", "next_step": "next step"}


def note_on(finding: str, field: str) -> Topic | None:
    """A field of its teaching note or of its background. A kind that lacks one has its parent's."""
    title = f"{capitalised(name_of(finding))}: {_TITLES.get(field, field)}"
    for each in vocabulary().lineage(finding):
        note = teaching_notes().get(each)
        if note and (text := getattr(note, field, "")):
            return Topic(title, text, credit=note.credit)
        if text := _background().get(each, {}).get(field):
            return Topic(title, text, credit=NOTE_CREDIT)
    return None


@functools.cache
def _background() -> dict[str, dict[str, str]]:
    return read_yaml("tutor", "background.yaml")
