"""The command that compares a film with its prior."""

import typer

from tools.errors import InputError
from tools.vision.change import compare_with_prior
from tools.vision.hanging import Hanging, Place, Radiograph
from tools.vision.study_wording import comparison_words
from ui.cli.films import Overrule, read_radiograph
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def compare(
    context: typer.Context, prior: str, current: str, overrule: Overrule = False, as_json: AsJson = False
) -> None:
    """Say what has changed between an earlier film and the current one."""
    with output(as_json) as results:
        places: dict[Place, Radiograph] = {}
        names: dict[Place, str] = {"prior": prior, "frontal": current}
        for place, name in names.items():
            with results.input(name):
                radiograph = read_radiograph(context.obj, name)
                if not (overrule or radiograph.check.readable):
                    raise InputError(radiograph.check.message)
                places[place] = radiograph
        if results.failed:
            return
        with results.input(current):
            study = Hanging.placed(places, context.obj.models, overrule).study
            comparison = compare_with_prior(study)
            fields = {"file": current, "prior": prior} | comparison.as_json() | {"models": dict(study.backends)}
            results.emit(fields, "\n  ".join([f"{current}, since {prior}", *comparison_words(comparison)]))
