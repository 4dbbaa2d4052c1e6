"""The urgent finding comes first, whatever was asked."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.vision.reading import FilmReading
from tools.vision.wording import Line, action_words, list_line


def with_urgent_findings(said: Sequence[Paragraph], reading: FilmReading, told: Collection[str]) -> list[Paragraph]:
    """An emergency opens every answer. What is merely urgent, or only possible, follows it once: `told` has been."""
    said = list(said)
    for found in reversed(reading.present):
        if finding_of(found.finding).urgency == "emergency":
            said = _opening_with(found, said, reading, repeated=found.finding in told)
    mentioned = {*told, *(claim.finding for each in said for claim in each.claims)}
    for found in reading.called:
        urgency = finding_of(found.finding).urgency
        pressing = urgency == "emergency" or (urgency == "urgent" and found.state == "present")
        if pressing and found.finding not in mentioned:
            action = action_words(found.finding) if found.state == "present" else "Look for it now."
            said.append(paragraph(list_line(reading, "Also, and needing attention:", [found]), action, tone="urgent"))
    return said


def _opening_with(found: Observation, said: list[Paragraph], reading: FilmReading, repeated: bool) -> list[Paragraph]:
    action = Line(action_words(found.finding))
    first = said[0]
    if first.claims and first.claims[0].finding == found.finding and first.tone in ("plain", "urgent"):
        lines = first.lines if action in first.lines or repeated else (*first.lines, action)
        if len({claim.finding for claim in first.claims}) > 1 and lines != first.lines:
            after = next(index for index, line in enumerate(first.lines) if line.claims) + 1
            lines = (*first.lines[:after], action, *first.lines[after:])
        return [replace(first, lines=lines, tone="urgent"), *said[1:]]
    alert = list_line(reading, "Still urgent:" if repeated else "Urgent:", [found])
    return [paragraph(alert, "" if repeated else action, tone="urgent"), *said]
