"""The command that measures gaze."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tools.film.files import read_film
from tools.gaze.files import read_recording
from tools.gaze.metrics import measure_gaze
from tools.vision.study import Study
from ui.cli.output import AsJson, output

commands = typer.Typer()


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
