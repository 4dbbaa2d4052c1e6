"""The command that reads films."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tools.film.burnt_in import without_text
from tools.film.files import encode_png, stamped
from tools.findings.devices import Device
from tools.findings.vocabulary import finding_of, locatable_as
from tools.reporting.sizes import diameter_of
from tools.reporting.writer import written_report
from tools.vision.hanging import Hanging
from tools.vision.observations import observe_finding
from tools.vision.study import Study
from ui.cli.films import Crop, Mirrored, OutputFolder, Overrule, open_films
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
    mirrored: Mirrored = None,
    as_json: AsJson = False,
) -> None:
    """Classify films."""
    folder = out and OutputFolder(out, films)
    dicom_folder = dicom and OutputFolder(dicom, films, ".dcm")
    with output(as_json) as results:
        for name in films:
            with results.input(name):
                hanging = open_films(context.obj, name, overrule, crop=crop, mirrored=mirrored)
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
        "chest": study.readable or study.check().upright,
        "check": study.check().message,
        "warning": study.check().warning,
        "notice": film.notice or None,
        "view": _view(study),
        "quality": None,
        "ctr": None,
        "alerts": [],
        "findings": {},
        "devices": {},
    }
    if study.readable:
        ctr = study.anatomy().ctr
        fields |= {
            "quality": study.quality().as_json(),
            "ctr": ctr and round(ctr.ratio, 3),
            "alerts": [alert.as_json() for alert in study.alerts()],
            "devices": {device.kind: _device(study, device) for device in study.devices()},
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
    # What an alert keeps from being denied is uncertain, whatever its score.
    call = "uncertain" if observation.state == "not assessed" else observation.state
    entry: dict[str, object] = {"score": round(score.score, 4), "call": call, "weak": score.weak}
    if call == "absent":
        entry["miss_rate"] = score.miss_rate
    else:
        is_lump = observation.size and finding_of(finding).focal  # which is graded by its diameter
        size = diameter_of(study, observation).grade if is_lump else observation.size
        entry |= {"side": observation.side, "size": size, "limits": study.quality().limits(finding)}
    if locate and locatable_as(finding) and (boxes := study.locate(finding).boxes):
        entry["box"] = study.film.box_on_given(boxes[0]).as_list()
    return entry


def _device(study: Study, device: Device) -> dict[str, object]:
    entry: dict[str, object] = {"score": round(device.score, 4), "call": device.call}
    return entry | ({"side": device.side, "box": study.film.box_on_given(device.box).as_list()} if device.box else {})


def _images(study: Study) -> dict[str, bytes]:
    lungs = study.film.mask_on_given(study.anatomy().lungs & study.readable) > 0.5
    notice, pixels = study.film.notice, without_text(study.film.given).pixels
    return {"": encode_png(stamped(pixels, notice) if notice else pixels, notice), "_lungs": encode_png(lungs)}


def _dicom_files(hanging: Hanging) -> dict[str, bytes]:
    from tools.pacs.archive import as_file  # highdicom takes a second to import
    from tools.reporting.dicom_export import dicom_results

    made = dicom_results(hanging) if hanging.study.readable and hanging.study.sides_known else {}
    return {f"_{kind}": as_file(dataset) for kind, dataset in made.items()}


def _lines(study: Study, findings: dict[str, dict[str, object]]) -> list[str]:
    if not study.readable:
        return [study.check().message]
    lines = [f"Read the film found at {study.film.frame.as_list()} of the image."] if study.film.picture else []
    lines += [sentence.text for sentence in written_report(study).sentences]
    return lines + [f"{name} box: {found['box']}" for name, found in findings.items() if "box" in found]
