"""The commands that read, edit and explain films."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tools.counterfactual.search import Search
from tools.counterfactual.verdict import review
from tools.errors import InputError
from tools.film.files import encode_png, read_film
from tools.film.geometry import Box, resize
from tools.findings.vocabulary import finding_id
from tools.models.edit import EDITED_NOTICE, Action
from tools.services import Services
from tools.vision.study import Study, locatable_as
from ui.cli.output import AsJson, output

commands = typer.Typer()
Overrule = Annotated[
    bool, typer.Option("--overrule", help="Read the image even if it doesn't look like an upright frontal chest film.")
]


class _Folder:
    """Names each film's files after its stem, without overwriting an input or another film's."""

    def __init__(self, path: Path, inputs: list[str]) -> None:
        self._path = path
        self._taken = {Path(name).resolve() for name in inputs}

    def write(self, film: str, images: dict[str, bytes]) -> list[str]:
        self._path.mkdir(parents=True, exist_ok=True)
        stem, copy = Path(film).stem, 1
        while self._taken & {path.resolve() for path in self._paths(stem, images)}:
            copy += 1
            stem = f"{Path(film).stem}-{copy}"
        paths = self._paths(stem, images)
        for path, content in zip(paths, images.values(), strict=True):
            path.write_bytes(content)
            self._taken.add(path.resolve())
        return list(map(str, paths))

    def _paths(self, stem: str, images: dict[str, bytes]) -> list[Path]:
        return [self._path / f"{stem}{ending}.png" for ending in images]


def _study(services: Services, film: str, overrule: bool) -> Study:
    study = Study(read_film(Path(film)), services.models)
    study.overruled = overrule
    return study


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
    folder = out and _Folder(out, films)
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = _study(context.obj, film, overrule)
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
    finding, boxes, folder = finding_id(remove or add or ""), (Box.parse(box),) if box else (), _Folder(out, films)
    with output(as_json) as results:
        for film in films:
            with results.input(film):
                study = _study(context.obj, film, overrule)
                if not study.readable:
                    raise InputError(study.check().message)
                fields = {"file": film} | _edited(study, action, finding, boxes, film, folder)
                results.emit(fields, f"{film}: {fields['image'] or 'no edit'}\n  {fields['note']}")


def _edited(
    study: Study, action: Action, finding: str, boxes: tuple[Box, ...], film: str, folder: _Folder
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


@commands.command()
def explain(
    context: typer.Context, film: str, question: str, overrule: Overrule = False, as_json: AsJson = False
) -> None:
    """Ask the agent about a film."""
    from agents.aura.agent import Conversation

    with output(as_json) as results, results.input(film):
        *_, exchange = Conversation(_study(context.obj, film, overrule), context.obj.language).ask(question)
        fields = exchange.as_json()
        steps = [f"{step.number}. {step.thought}\n   {step.code}" for step in exchange.steps if not step.is_answer]
        flags = [f"No tool result supports {fault}." for fault in fields["unsupported"]]
        results.emit({"file": film} | fields, "\n".join([*steps, *exchange.notices, "", str(exchange.answer), *flags]))
