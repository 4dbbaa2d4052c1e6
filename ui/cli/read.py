"""The command that reads films."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tools.film.files import encode_png
from tools.film.geometry import resize
from tools.findings.vocabulary import locatable_as
from tools.vision.study import Study
from ui.cli.films import OutputFolder, Overrule, open_study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def read(
    context: typer.Context,
    films: list[str],
    locate: Annotated[bool, typer.Option("--locate", help="Add each finding's best box, whatever its call.")] = False,
    out: Annotated[Path | None, typer.Option(help="Write the film as shown, and its lung mask, here.")] = None,
    overrule: Overrule = False,
    as_json: AsJson = False,
) -> None:
    """Classify films."""
    folder = out and OutputFolder(out, films)
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = open_study(context.obj, film, overrule)
                fields: dict[str, Any] = {
                    "file": film,
                    "width": study.film.width,
                    "height": study.film.height,
                } | _reading(study, locate)
                if folder:
                    lungs = study.anatomy().lungs * study.readable
                    images = {"": study.film.pixels, "_lungs": resize(lungs, study.film.shape) > 0.5}
                    fields["written"] = folder.write(
                        film, {ending: encode_png(image) for ending, image in images.items()}
                    )
                lines = (
                    [sentence.text for sentence in study.report().sentences]
                    if study.readable
                    else [study.check().message]
                )
                lines += [
                    f"{name} box: {found['box']}" for name, found in fields["findings"].items() if "box" in found
                ]
                results.emit(fields, "\n  ".join([film, *lines]))


def _reading(study: Study, locate: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"chest": study.readable, "check": study.check().message, "ctr": None, "findings": {}}
    if study.readable:
        ctr = study.anatomy().ctr
        fields |= {"ctr": ctr and round(ctr.ratio, 3), "calibrated": study.classify().calibrated}
        for finding, score in study.classify().findings.items():
            entry: dict[str, object] = {
                "score": round(score.score, 4),
                "call": score.call,
                "weak": score.weak,
            }
            if locate and locatable_as(finding) and (boxes := study.locate(finding).boxes):
                entry["box"] = boxes[0].as_list()
            fields["findings"][finding] = entry
    return fields | {"models": dict(study.backends)}
