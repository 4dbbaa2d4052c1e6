"""Finds the notes that answer a learner's question. What it finds never depends on the case."""

from tools.teaching.notes import Topic, topics_named


def search_notes(question: str, most: int = 2) -> list[Topic]:
    """The best first; empty when nothing is near."""
    return topics_named(question)[:most]
