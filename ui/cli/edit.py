"""The command that edits films."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tools.counterfactual.search import Search
from tools.counterfactual.verdict import review
from tools.errors import InputError
from tools.film.files import encode_png
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id
from tools.models.edit import EDITED_NOTICE, Action
from tools.vision.study import Study
from ui.cli.films import OutputFolder, Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def edit(
    context: typer.Context,
    films: list[str],
    out: Annotated[Path, typer.Option(help="Write the edited film and its mask here.")],
    remove: Annotated[str | None, typer.Option(metavar="ID")] = None,
    add: Annotated[str | None, typer.Option(metavar="ID")] = None,
    box: Annotated[
        str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Where to start, as fractions of the film.")
    ] = None,
    overrule: Overrule = False,
    as_json: AsJson = False,
) -> None:
    """Remove a finding from films, or add one."""
    if bool(remove) == bool(add):
        raise InputError("Give either --remove or --add, with a finding.")
    action: Action = "remove" if remove else "add"
    finding, boxes, folder = (
        finding_id(remove or add or ""),
        (Box.parse(box),) if box else (),
        OutputFolder(out, films),
    )
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = open_study(context.obj, film, overrule)
                if not study.readable:
                    raise InputError(study.check().message)
                fields = {"file": film} | _edited(study, action, finding, boxes, film, folder)
                results.emit(fields, f"{film}: {fields['image'] or 'no edit'}\n  {fields['note']}")


def _edited(
    study: Study, action: Action, finding: str, boxes: tuple[Box, ...], film: str, folder: OutputFolder
) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "image": None,
        "mask": None,
        "cpg": 0.0,
        "flipped": False,
        "ssim": 1.0,
        "sip": 0.0,
        "candidates": 0,
    }
    try:
        search = Search(study, action, finding, boxes)
    except InputError as reason:
        return fields | {"note": str(reason)}
    winner = search.run()
    fields |= {"candidates": len(search.candidates), "tried": [candidate.as_json() for candidate in search.candidates]}
    if winner is None:
        return fields | {"note": "No candidate moved the score enough to be worth showing."}
    # The notice goes in the file's name and description, as burning it in would change pixels outside the mask.
    images = {
        f"_edited_{action}_{finding}": encode_png(winner.edit.film.pixels, EDITED_NOTICE),
        f"_mask_{action}_{finding}": encode_png(winner.edit.mask),
    }
    image, mask = folder.write(film, images)
    verdict, shift = review(winner), winner.shift
    note = " ".join(
        [
            f"The scaled score went from {shift.before:.2f} to {shift.after:.2f}.",
            f"Made by: {winner.settings}.",
            *verdict.words,
        ]
    )
    box = winner.edit.box and winner.edit.box.as_list()
    return (
        fields
        | winner.as_json()
        | {
            "image": image,
            "mask": mask,
            "box": box,
            "judge_flipped": verdict.judge and verdict.judge.flipped,
            "note": note,
        }
    )
