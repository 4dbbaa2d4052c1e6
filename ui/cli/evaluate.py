"""The commands that measure classifiers, fit a new one, and adopt the better."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from tqdm import tqdm

from tools.errors import InputError
from tools.models.registry import BUNDLED_CLASSIFIER
from tools.services import Services
from ui.cli.output import AsJson, Output, output

if TYPE_CHECKING:
    from tools.evaluation.evaluator import Evaluation, Evaluator

Item = TypeVar("Item")
ROW = "{:20} {:32} {:>9}  {:20} {:20} {}"
LOGGED_EVERY_S = 30  # how often progress is written when nobody is watching a terminal

Table = Annotated[
    Path | None,
    typer.Argument(help="Has the columns file, patient and findings. Without it, NIH's public films serve."),
]
Images = Annotated[Path | None, typer.Option(help="The folder that holds the films, if they aren't beside the table.")]
Adopt = Annotated[bool, typer.Option("--adopt", help="Adopt the best classifier and thresholds, if they do better.")]
Limit = Annotated[int | None, typer.Option(min=1, help="Use only this many films, for a trial.")]
Page = Annotated[Path | None, typer.Option(help="Write the HTML page here, and not in the home.")]

commands = typer.Typer()


@commands.command()
def evaluate(
    context: typer.Context,
    table: Table = None,
    images: Images = None,
    adopt: Adopt = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last adoption.")] = False,
    limit: Limit = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Measure every installed classifier on labelled films. No film leaves this machine."""
    if undo:
        if table or adopt:
            raise InputError("--undo takes no table, and can't go with --adopt.")
        _undo(context.obj, as_json)
        return
    from tools.evaluation.evaluator import Source  # torch takes seconds to import

    _run(context.obj, page, as_json, lambda evaluator: evaluator.evaluate(Source(table, images, limit), adopt))


@commands.command()
def adapt(
    context: typer.Context,
    encoder: Annotated[str, typer.Option(help="A DINOv2-family model: its name on the hub, or its folder.")],
    table: Table = None,
    images: Images = None,
    adopt: Adopt = False,
    limit: Limit = None,
    page: Page = None,
    as_json: AsJson = False,
) -> None:
    """Fit Hilum's heads on another encoder, and measure the result. It can be stopped and run again."""
    from tools.evaluation.evaluator import Source

    _run(context.obj, page, as_json, lambda evaluator: evaluator.adapt(Source(table, images, limit), encoder, adopt))


class _Terminal:
    def __init__(self, results: Output) -> None:
        self._results = results

    def say(self, words: str) -> None:
        tqdm.write(words, sys.stderr)

    def skip(self, name: str, reason: str) -> None:
        with tqdm.external_write_mode(sys.stderr):
            self._results.fail(name, reason)

    def through(self, items: Iterable[Item], doing: str, total: int) -> Iterable[Item]:
        return tqdm(items, doing, total, disable=not total, mininterval=0.2 if sys.stderr.isatty() else LOGGED_EVERY_S)


def _run(services: Services, page: Path | None, as_json: bool, work: Callable[["Evaluator"], "Evaluation"]) -> None:
    from tools.evaluation.evaluator import Evaluator

    _ = services.cases  # the educators' findings can then be named in a table, and the home can be backed up
    with output(as_json) as results:
        terminal = _Terminal(results)
        done = work(Evaluator(services.settings, services.models, terminal, page))
        if not as_json:
            results.emit({}, ROW.format("finding", "reader", "positives", "AUROC", "sensitivity", "specificity"))
        for each in sorted(done.figures, key=lambda each: each.finding):
            serves = each.backend == done.serving
            fields = each.as_json() | {
                "serves": serves,
                "adopted": serves and done.adopted,
                "trained_on": done.caveats.get(each.backend),
                "page": str(done.page),
            }
            shares = map(str, (each.auroc, each.sensitivity, each.specificity))
            results.emit(fields, ROW.format(each.finding, each.backend + " *" * serves, each.positives, *shares))
        for backend, caveat in done.caveats.items():
            terminal.say(f"{backend}: {caveat}")
        terminal.say(
            f"{done.verdict}\n{done.serving} serves. The plots and the worst errors are in {done.page}".strip()
        )


def _undo(services: Services, as_json: bool) -> None:
    undone, now = services.models.adoptions.undo(), services.models.adoptions.current
    in_force = f"{now.backend}, {now.summary}" if now else f"{BUNDLED_CLASSIFIER}, with its own thresholds"
    with output(as_json) as results:
        fields = {"undone": undone.backend, "backend": services.models.fillers("classify")[0]}
        results.emit(fields, f"The adoption of {undone.backend} is undone. Hilum is back to {in_force}.")
