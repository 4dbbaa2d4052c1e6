"""The commands for learners and educators."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from tools.course.cohort import cohort_csv, standings
from tools.errors import GazeError, InputError
from tools.film.files import read_film
from tools.findings.mentions import read_findings
from tools.gaze.files import read_recording
from tools.gaze.fixations import Fixation
from tools.gaze.metrics import measure_gaze
from tools.services import Services
from tools.store.records import all_records
from tools.teaching.progress import study_csv
from tools.teaching.schema import GatePreset, Options, StudyArm, Submission
from tools.vision.study import Study
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def label(as_json: AsJson = False) -> None:
    """Read the findings in each line of standard input."""
    with output(as_json) as results:
        for line in sys.stdin.buffer:
            mentions = read_findings(line.decode("utf-8-sig", "replace"))
            fields = {finding: {"state": m.state, "side": m.side, "zone": m.zone} for finding, m in mentions.items()}
            words = [" ".join(filter(None, [m.side, f"{finding}:", m.state])) for finding, m in mentions.items()]
            results.emit({"findings": fields}, "; ".join(words) or "no finding mentioned")


@commands.command()
def gaze(
    context: typer.Context,
    file: str,
    film: Annotated[Path, typer.Option()],
    screen: Annotated[str, typer.Option(metavar="WxH", help="The screen's size in pixels.")] = "",
    shown: Annotated[str, typer.Option(metavar="X,Y,W,H", help="The film's rectangle on the screen.")] = "",
    trial: Annotated[int | None, typer.Option(help="Counted from 1.")] = None,
    columns: Annotated[str, typer.Option(metavar="X,Y,DURATION", help="For a table of no known format.")] = "",
    as_json: AsJson = False,
) -> None:
    """Measure a gaze file against a film's lung zones."""
    with output(as_json) as results, results.input(file):
        study = Study(read_film(film), context.obj.models)
        recording = read_recording(Path(file).read_bytes(), columns.split(",") if columns else ())
        fixations = recording.fixations(study.film.shape, trial, screen, shown)
        metrics = measure_gaze(fixations, study.anatomy(), context.obj.settings.gaze_order)
        words = (
            f"coverage {metrics.coverage:.2f}, dwell ratio {metrics.dwell_ratio:.2f}, sequence score "
            f"{metrics.sequence_score:.2f}"
        )
        results.emit(
            {"fixations": list(map(asdict, fixations))} | asdict(metrics), f"{len(fixations)} fixations: {words}"
        )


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


@commands.command()
def study(context: typer.Context) -> None:
    """Print study mode's measures as CSV, a row for each learner and arm."""
    print(study_csv(all_records(context.obj.database), context.obj.cases), end="")


@commands.command()
def cohort(context: typer.Context) -> None:
    """Print first-try rates, hints, time and mastery as CSV, a row for each learner and finding."""
    print(cohort_csv(standings(all_records(context.obj.database), context.obj.cases)), end="")
