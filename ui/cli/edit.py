"""The command that edits films."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tools.errors import InputError
from tools.film.geometry import Box
from tools.models.edit import Action
from ui.cli.films import Mirrored, OutputFolder, Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def edit(
    context: typer.Context,
    films: list[str],
    out: Annotated[Path, typer.Option(help="Write the edited film, its mask and a labelled copy here.")],
    remove: Annotated[str | None, typer.Option(metavar="ID")] = None,
    add: Annotated[str | None, typer.Option(metavar="ID")] = None,
    box: Annotated[
        str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Where to start, as fractions of the film.")
    ] = None,
    side: Annotated[Literal["right", "left"] | None, typer.Option(help="The patient's side, for an addition.")] = None,
    anyway: Annotated[bool, typer.Option("--anyway", help="Write an edit even if it failed its checks.")] = False,
    overrule: Overrule = False,
    mirrored: Mirrored = None,
    as_json: AsJson = False,
) -> None:
    """Remove a finding from films, or add one."""
    from ui.cli.edited_files import AskedEdit, edited_fields, subject_of  # PyTorch would slow `hilum --help`

    if side and (remove or box):
        raise InputError("--side is for --add without --box. Otherwise the box gives the side.")
    if bool(remove) == bool(add):
        raise InputError("Give either --remove or --add, with a finding.")
    action: Action = "remove" if remove else "add"
    asked = AskedEdit(action, subject_of(action, remove or add or ""), (Box.parse(box),) if box else (), side, anyway)
    folder = OutputFolder(out, films)
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = open_study(context.obj, film, overrule, mirrored=mirrored)
                if not study.readable:
                    raise InputError(study.check().message)
                fields = {"file": film} | edited_fields(study, asked, film, folder)
                results.emit(fields, f"{film}: {fields['labelled'] or 'no edit'}\n  {fields['note']}")
