"""The commands for learners."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from tools.errors import GazeError, InputError
from tools.gaze.files import read_recording
from tools.gaze.fixations import Fixation
from tools.services import Services
from tools.teaching.lesions import GatePreset
from tools.teaching.schema import Options, StudyArm, Submission
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def tutor(
    context: typer.Context,
    learner: Annotated[str, typer.Option(metavar="NAME")],
    case: Annotated[str, typer.Option(metavar="ID")],
    gate: GatePreset = "default",
    arm: Annotated[
        str | None,
        typer.Option(help="Study mode: full, control, or any of no-gaze, no-mastery, no-reasoning and no-knowledge."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Take a case, with a turn of JSON on each line of standard input. An unfinished attempt is resumed."""
    from agents.tutor.tutor import Tutor

    services: Services = context.obj
    with output(as_json) as results, results.input(case):
        teacher, chosen = Tutor(services, learner), services.cases.get(case)
        attempt = teacher.resume(chosen, Options(gate=gate, study=StudyArm.named(arm) if arm else None))
        for number, line in enumerate(sys.stdin.buffer, 1):
            with results.input(f"line {number}"):
                if line.strip():
                    reply = teacher.submit(attempt.id, _submission(line, services.cases.film(chosen).shape))
                    notes = [f"{note.title}: {note.text} ({note.url or note.source})" for note in reply.references]
                    results.emit(reply.model_dump(), "\n  ".join([reply.message, *reply.walkthrough, *notes]))


def _submission(line: bytes, film_shape: tuple[int, int]) -> Submission:
    try:
        fields = {name: value for name, value in json.loads(line).items() if value is not None}
    except (ValueError, AttributeError):
        raise InputError(
            'A turn is a JSON object, such as {"boxes": [[0.2, 0.5, 0.4, 0.7]], "text": "effusion"}.'
        ) from None
    return Submission.checked(**fields | {"gaze": _fixations(fields.get("gaze"), film_shape)})


def _fixations(given: Any, film_shape: tuple[int, int]) -> list[Fixation]:
    if not given:
        return []
    if isinstance(given, str):
        return read_recording(Path(given).read_bytes()).fixations(film_shape)
    try:
        rows = [
            row if isinstance(row, dict) else dict(zip(("x", "y", "duration_ms"), row, strict=True)) for row in given
        ]
        return read_recording(json.dumps(rows).encode()).fixations(film_shape)
    except (TypeError, ValueError):
        raise GazeError("gaze is a file's path, or a list of fixations, each with x, y and duration_ms.") from None
