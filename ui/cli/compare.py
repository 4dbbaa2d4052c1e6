"""The command that compares a film with its prior."""

import typer

from tools.errors import InputError
from tools.reporting.study_wording import comparison_words
from tools.vision.hanging import Radiograph, Slot
from tools.vision.priors.change import compare_with_prior
from ui.cli.films import Mirrored, Overrule, placed, read_radiograph
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def compare(
    context: typer.Context,
    prior: str,
    current: str,
    overrule: Overrule = False,
    mirrored: Mirrored = None,
    as_json: AsJson = False,
) -> None:
    """Say what has changed between an earlier film and the current one."""
    with output(as_json) as results:
        places: dict[Slot, Radiograph] = {}
        names: dict[Slot, str] = {"prior": prior, "frontal": current}
        for place, name in names.items():
            with results.input(name):
                radiograph = read_radiograph(context.obj, name)
                if not (overrule or radiograph.check.readable):
                    raise InputError(radiograph.check.message)
                places[place] = radiograph
        if results.failed:
            return
        with results.input(current):
            study = placed(context.obj, places, overrule, mirrored).study
            comparison = compare_with_prior(study)
            fields = {"file": current, "prior": prior} | comparison.as_json() | {"models": dict(study.backends)}
            warnings = [
                f"{names[place]}: {film.check.warning}" for place, film in places.items() if film.check.warning
            ]
            lines = [f"{current}, since {prior}", *warnings, *comparison_words(comparison)]
            results.emit(fields | {"warning": " ".join(warnings) or None}, "\n  ".join(lines))
