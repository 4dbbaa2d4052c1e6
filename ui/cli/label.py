"""The command that reads clinical text."""

import sys
from typing import Any

import typer

from tools.findings.bundled import FINDINGS
from tools.findings.observation import Observation
from tools.text.reports.reader import Reading, read_text
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def label(as_json: AsJson = False) -> None:
    """Read the findings in each line of standard input."""
    with output(as_json) as results:
        for line in sys.stdin.buffer:
            text = line.decode("utf-8-sig", "replace")
            reading = read_text(text)
            observations = (*reading.as_keys_name_it().observations, *reading.observations)
            said = {observation.finding: _fields(observation) for observation in observations}
            record = {
                "findings": {finding: fields for finding, fields in said.items() if finding in FINDINGS},
                "other_findings": {finding: fields for finding, fields in said.items() if finding not in FINDINGS},
                "normal": reading.normal,
                "other_abnormalities": [each.span for each in reading.other_abnormalities],
                "contradictions": [{"finding": each.finding, "span": each.span} for each in reading.contradictions],
                "unread": [each.span for each in reading.unread],
            }
            results.emit(record, _in_words(text, reading))


def _fields(observation: Observation) -> dict[str, Any]:
    return {name: getattr(observation, name) for name in ("state", "side", "zone", "size", "change", "span")}


def _in_words(text: str, reading: Reading) -> str:
    words = [" ".join(filter(None, [said.side, f"{said.finding}:", said.state])) for said in reading.observations]
    if reading.normal:
        words.append("called normal")
    for label, phrases in (
        ("also abnormal", reading.other_abnormalities),
        ("against the impression", reading.contradictions),
        ("not understood", reading.unread),
    ):
        words += [f"{label}: '{text[slice(*each.span)]}'" for each in phrases]
    return "; ".join(words) or "no finding mentioned"
