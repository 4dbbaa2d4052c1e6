"""The command that measures gaze."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from tools.film.files import read_film
from tools.gaze.files import check_gaze_bytes, read_recording
from tools.gaze.metrics import measure_gaze
from tools.gaze.recording import ScreenOrigin
from tools.vision.framing import find_chest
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
    origin: Annotated[ScreenOrigin | None, typer.Option(help="Where the file's coordinates count from.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a gaze file against a film's lung zones."""
    with output(as_json) as results, results.input(file):
        check_gaze_bytes(Path(file).stat().st_size)
        recording = read_recording(Path(file).read_bytes(), columns.split(",") if columns else ())
        given = read_film(film)
        fixations = recording.fixations(given.shape, trial, screen, shown, origin)
        chest = find_chest(given, context.obj.models)
        frame = chest.frame
        on_chest = [
            replace(fixation, x=(fixation.x - frame.x0) / frame.width, y=(fixation.y - frame.y0) / frame.height)
            for fixation in fixations
        ]
        metrics = measure_gaze(on_chest, Study(chest, context.obj.models).anatomy(), context.obj.settings.gaze_order)
        words = (
            f"coverage {metrics.coverage:.2f}, dwell ratio {metrics.dwell_ratio:.2f}, sequence score "
            f"{metrics.sequence_score:.2f}"
        )
        results.emit(
            {"fixations": list(map(asdict, fixations))} | asdict(metrics), f"{len(fixations)} fixations: {words}"
        )
