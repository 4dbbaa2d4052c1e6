"""The command that asks the agent about a film."""

import typer

from ui.cli.films import Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def explain(
    context: typer.Context, film: str, question: str, overrule: Overrule = False, as_json: AsJson = False
) -> None:
    """Ask the agent about a film."""
    from agents.aura.agent import Conversation

    with output(as_json) as results, results.input(film):
        *_, exchange = Conversation(open_study(context.obj, film, overrule), context.obj.language).ask(question)
        fields = exchange.as_json()
        steps = [f"{step.number}. {step.thought}\n   {step.code}" for step in exchange.steps if not step.is_answer]
        flags = [f"No tool result supports {fault}." for fault in fields["unsupported"]]
        results.emit({"file": film} | fields, "\n".join([*steps, *exchange.notices, "", str(exchange.answer), *flags]))
