"""The command that reads clinical text."""

import sys
from typing import Any

import typer

from tools.findings.observation import Observation
from tools.findings.reading import Reading, read_text
from tools.findings.vocabulary import FINDINGS
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def label(as_json: AsJson = False) -> None:
    """Read the findings in each line of standard input."""
    with output(as_json) as results:
        for line in sys.stdin.buffer:
            reading = read_text(line.decode("utf-8-sig", "replace"))
            said = {observation.finding: _fields(observation) for observation in reading.observations}
            record = {
                "findings": {finding: fields for finding, fields in said.items() if finding in FINDINGS},
                "other_findings": {finding: fields for finding, fields in said.items() if finding not in FINDINGS},
                "normal": reading.normal,
            }
            results.emit(record, _in_words(reading))


def _fields(observation: Observation) -> dict[str, Any]:
    return {name: getattr(observation, name) for name in ("state", "side", "zone", "size", "change", "span")}


def _in_words(reading: Reading) -> str:
    words = [" ".join(filter(None, [said.side, f"{said.finding}:", said.state])) for said in reading.observations]
    if reading.normal:
        words.append("called normal")
    return "; ".join(words) or "no finding mentioned"
