"""The command that reads films."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tools.film.files import encode_png
from tools.findings.vocabulary import locatable_as
from tools.vision.hanging import Hanging
from tools.vision.observations import observe_finding
from tools.vision.study import Study
from ui.cli.films import Crop, OutputFolder, Overrule, open_films
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def read(
    context: typer.Context,
    films: list[str],
    locate: Annotated[bool, typer.Option("--locate", help="Add each finding's best box, whatever its call.")] = False,
    out: Annotated[Path | None, typer.Option(help="Write the film as shown, and its lung mask, here.")] = None,
    dicom: Annotated[Path | None, typer.Option(help="Write a DICOM structured report and segmentation here.")] = None,
    crop: Crop = None,
    overrule: Overrule = False,
    as_json: AsJson = False,
) -> None:
    """Classify films."""
    folder = out and OutputFolder(out, films)
    dicom_folder = dicom and OutputFolder(dicom, films, ".dcm")
    with output(as_json) as results:
        for name in films:
            with results.input(name):
                hanging = open_films(context.obj, name, overrule, crop=crop)
                fields: dict[str, Any] = {"file": name} | _reading(hanging.study, locate)
                if folder:
                    fields["written"] = folder.write(name, _images(hanging.study))
                if dicom_folder:
                    fields["dicom"] = dicom_folder.write(name, _dicom_files(hanging))
                results.emit(fields, "\n  ".join([name, *_lines(hanging.study, fields["findings"])]))


def _reading(study: Study, locate: bool) -> dict[str, Any]:
    film = study.film
    fields: dict[str, Any] = {
        "width": film.given.width,
        "height": film.given.height,
        "frame": film.frame.as_list(),
        "chest": study.readable,
        "check": study.check().message,
        "warning": study.check().warning,
        "view": _view(study),
        "quality": None,
        "ctr": None,
        "findings": {},
    }
    if study.readable:
        ctr = study.anatomy().ctr
        fields |= {
            "quality": study.quality().as_json(),
            "ctr": ctr and round(ctr.ratio, 3),
            "calibrated": study.classify().calibrated,
            "findings": {finding: _finding(study, finding, locate) for finding in study.classify().findings},
        }
    return fields | {"models": dict(study.backends)}


def _view(study: Study) -> str | None:
    """None for what isn't a chest film."""
    if study.check().kind == "lateral":
        return "lateral"
    if study.readable:
        return (study.quality().projection or "frontal").lower()
    return "frontal" if study.check().kind == "frontal" else None


def _finding(study: Study, finding: str, locate: bool) -> dict[str, object]:
    score, observation = study.classify().findings[finding], observe_finding(study, finding)
    entry: dict[str, object] = {"score": round(score.score, 4), "call": score.call, "weak": score.weak}
    if observation.asserted:
        entry |= {"side": observation.side, "size": observation.size, "limits": study.quality().limits(finding)}
    if locate and locatable_as(finding) and (boxes := study.locate(finding).boxes):
        entry["box"] = study.film.box_on_given(boxes[0]).as_list()
    return entry


def _images(study: Study) -> dict[str, bytes]:
    lungs = study.film.mask_on_given(study.anatomy().lungs & study.readable) > 0.5
    return {"": encode_png(study.film.given.pixels), "_lungs": encode_png(lungs)}


def _dicom_files(hanging: Hanging) -> dict[str, bytes]:
    from tools.pacs.archive import as_file  # highdicom takes a second to import
    from tools.vision.export import dicom_results

    made = dicom_results(hanging) if hanging.study.readable else {}
    return {f"_{kind}": as_file(dataset) for kind, dataset in made.items()}


def _lines(study: Study, findings: dict[str, dict[str, object]]) -> list[str]:
    if not study.readable:
        return [study.check().message]
    lines = [f"Read the film found at {study.film.frame.as_list()} of the image."] if study.film.picture else []
    lines += [sentence.text for sentence in study.report().sentences]
    return lines + [f"{name} box: {found['box']}" for name, found in findings.items() if "box" in found]
