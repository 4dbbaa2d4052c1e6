"""The command that reads clinical text."""

import sys

import typer

from tools.findings.mentions import read_findings
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def label(as_json: AsJson = False) -> None:
    """Read the findings in each line of standard input."""
    with output(as_json) as results:
        for line in sys.stdin.buffer:
            mentions = read_findings(line.decode("utf-8-sig", "replace"))
            fields = {finding: {"state": m.state, "side": m.side, "zone": m.zone} for finding, m in mentions.items()}
            words = [" ".join(filter(None, [m.side, f"{finding}:", m.state])) for finding, m in mentions.items()]
            results.emit({"findings": fields}, "; ".join(words) or "no finding mentioned")
