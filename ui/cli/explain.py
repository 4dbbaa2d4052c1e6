"""The command that asks the agent about a film."""

from typing import Annotated

import typer

from ui.cli.films import Crop, Mirrored, Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def explain(
    context: typer.Context,
    film: str,
    question: str,
    prior: Annotated[str | None, typer.Option(metavar="FILM", help="An earlier film of the same patient.")] = None,
    lateral: Annotated[str | None, typer.Option(metavar="FILM", help="The lateral film of this study.")] = None,
    crop: Crop = None,
    overrule: Overrule = False,
    mirrored: Mirrored = None,
    as_json: AsJson = False,
) -> None:
    """Ask the agent about a film."""
    from agents.aura.agent import Conversation
    from ui.explain.study_view import study_json

    with output(as_json) as results, results.input(film):
        study = open_study(context.obj, film, overrule, prior, lateral, crop, mirrored)
        *_, exchange = Conversation(study, context.obj.language).ask(question)
        steps = [f"{step.number}. {step.thought}\n   {step.code}" for step in exchange.steps if not step.is_answer]
        warnings = [*filter(None, [study.check().warning]), *exchange.notices]
        flags = [f"No tool result supports {fault}." for fault in exchange.unsupported]
        fields = {"file": film, "frame": study.film.frame.as_list()} | exchange.as_json() | {"notices": warnings}
        results.emit(fields | study_json(study), "\n".join([*steps, *warnings, "", str(exchange.answer), *flags]))
