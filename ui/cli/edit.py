"""The command that edits films."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from tools.counterfactual.controls import review
from tools.counterfactual.search import Candidate, Search
from tools.errors import InputError
from tools.film.burnt_in import blanked_pixels, find_text
from tools.film.files import encode_png, stamped
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id
from tools.models.edit import Action
from tools.vision.study import Study
from ui.cli.films import Mirrored, OutputFolder, Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()
NO_EDIT: dict[str, Any] = {
    "image": None,
    "mask": None,
    "labelled": None,
    "offered": False,
    "faults": [],
    "cpg": 0.0,
    "flipped": False,
    "ssim": 1.0,
    "sip": 0.0,
    "candidates": 0,
}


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
    anyway: Annotated[bool, typer.Option("--anyway", help="Write an edit even if it failed its checks.")] = False,
    overrule: Overrule = False,
    mirrored: Mirrored = None,
    as_json: AsJson = False,
) -> None:
    """Remove a finding from films, or add one."""
    if bool(remove) == bool(add):
        raise InputError("Give either --remove or --add, with a finding.")
    action: Action = "remove" if remove else "add"
    asked = _Asked(action, finding_id(remove or add or ""), (Box.parse(box),) if box else (), anyway)
    folder = OutputFolder(out, films)
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = open_study(context.obj, film, overrule, mirrored=mirrored)
                if not study.readable:
                    raise InputError(study.check().message)
                fields = {"file": film} | _edited(study, asked, film, folder)
                results.emit(fields, f"{film}: {fields['labelled'] or 'no edit'}\n  {fields['note']}")


@dataclass(frozen=True)
class _Asked:
    action: Action
    finding: str
    boxes: tuple[Box, ...]  # on the image as it was given
    anyway: bool


def _edited(study: Study, asked: _Asked, film: str, folder: OutputFolder) -> dict[str, Any]:
    try:
        search = Search(study, asked.action, asked.finding, tuple(map(study.film.box_from_given, asked.boxes)))
        winner = search.run()
    except InputError as reason:
        return NO_EDIT | {"note": str(reason)}
    fields = NO_EDIT | {"candidates": len(search.candidates), "tried": [c.as_json() for c in search.candidates]}
    nearest = search.withheld()
    shown = winner or (nearest if asked.anyway else None)
    if shown is None:
        faults = [fault.words for fault in nearest.faults] if nearest else []
        return fields | {"faults": faults, "note": f"{search.refusal} --anyway writes it, under a warning."}
    verdict, box = review(shown), shown.edit.box
    notes = [shown.warning, *shown.outcome, f"Made by: {shown.settings}.", *verdict.words]
    return (
        fields
        | shown.as_json()
        | _written(shown, film, folder)
        | {
            "box": study.film.box_on_given(box).as_list() if box else None,
            "judge_flipped": verdict.judge and verdict.judge.flipped,
            "note": " ".join(filter(None, notes)),
        }
    )


def _written(shown: Candidate, film: str, folder: OutputFolder) -> dict[str, str]:
    edited, name = shown.edit.film, f"{shown.search.action}_{shown.search.finding}"
    pixels = blanked_pixels(edited.pixels_on_given(), find_text(shown.search.study.film.given))
    # `image` has its notice only in its name and description, so that outside the mask only burnt-in text changes.
    images = {
        f"_edited_{name}": encode_png(pixels, shown.notice),
        f"_mask_{name}": encode_png(edited.mask_on_given(shown.edit.mask) > 0.5),
        f"_labelled_{name}": encode_png(stamped(pixels, shown.notice), shown.notice),
    }
    return dict(zip(("image", "mask", "labelled"), folder.write(film, images), strict=True))
