"""The urgent finding comes first, whatever was asked."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.workspace import FILM
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.report import alert_lines
from tools.reporting.wording import Line, action_words, attention_words, list_line
from tools.vision.reading import FilmReading


def with_urgent_findings(said: Sequence[Paragraph], reading: FilmReading, told: Collection[str]) -> list[Paragraph]:
    """Opens the answer with any alert, then any emergency. What is less pressing follows it, unless `told` before."""
    alert = alert_lines(reading)
    said = [each for each in said if not (alert and each.lines[-1:] == tuple(alert[-1:]))]  # a report has its own
    for found in reversed(reading.present):
        if finding_of(found.finding).urgency == "emergency":
            said = _opening_with(found, said, reading, repeated=found.finding in told)
    for found in reading.called:
        urgency = finding_of(found.finding).urgency
        pressing = (urgency, found.state) in (("emergency", "uncertain"), ("urgent", "present"))
        covered = any(each.suggests(found.finding) for each in reading.alerts)
        if pressing and found.finding not in told and not reading.is_weak(found.finding) and not covered:
            said = _with_action(found, said, reading)
    return [paragraph(*alert, tone="urgent"), *said] if alert else said


def _with_action(found: Observation, said: list[Paragraph], reading: FilmReading) -> list[Paragraph]:
    """What to do about it: where the answer last names it, or else in a paragraph of its own."""
    action = Line(attention_words(found))
    naming = [
        index
        for index, each in enumerate(said)
        if each.of == FILM and any(c.finding == found.finding for c in each.claims)
    ]
    if not naming:
        return [*said, paragraph(list_line(reading, "Also:", [found]), action, tone="urgent")]
    last = said[naming[-1]]
    if any(action in each.lines for each in said):
        return said
    if last.tone == "modelled":
        return [*said, paragraph(action)]
    return [*said[: naming[-1]], replace(last, lines=(*last.lines, action)), *said[naming[-1] + 1 :]]


def _opening_with(found: Observation, said: list[Paragraph], reading: FilmReading, repeated: bool) -> list[Paragraph]:
    action = Line(action_words(found.finding))
    first = next(iter(said), None)
    if (
        first
        and first.of == FILM
        and first.claims
        and first.claims[0].finding == found.finding
        and first.tone in ("plain", "urgent")
    ):
        lines = first.lines if action in first.lines or repeated else (*first.lines, action)
        if len({claim.finding for claim in first.claims}) > 1 and lines != first.lines:
            after = next(index for index, line in enumerate(first.lines) if line.claims) + 1
            lines = (*first.lines[:after], action, *first.lines[after:])
        return [replace(first, lines=lines, tone="urgent"), *said[1:]]
    alert = list_line(reading, "Still urgent:" if repeated else "Urgent:", [found])
    return [paragraph(alert, "" if repeated else action, tone="urgent"), *said]
