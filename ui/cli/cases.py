"""The commands for the tutor's cases."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tools.cases.archive import write_archive
from tools.cases.importers.draft import Skip
from tools.cases.importing import import_cases
from tools.services import Services
from tools.store.records import open_disputes
from ui.cli.output import AsJson, output

commands = typer.Typer(help="The tutor's cases.", no_args_is_help=True)
SetName = Annotated[str | None, typer.Option("--set", metavar="NAME", help="A named set of cases.")]


@commands.command("list")
def list_cases(context: typer.Context, as_json: AsJson = False) -> None:
    """List the tutor's cases with their keys."""
    services: Services = context.obj
    with output(as_json) as results:
        for case in services.cases.teaching_cases():
            key = [entry.as_json() for entry in case.key]
            fields = {"id": case.id, "source_file": case.source_file, "findings": key, "labelled_by": case.labelled_by}
            results.emit(fields, f"{case.id}  {case.source_file}  {', '.join(case.findings) or 'normal'}")
        if notice := services.starter.notice():
            print(notice, file=sys.stderr)


@commands.command("import")
def import_set(
    context: typer.Context,
    source: Annotated[
        Path, typer.Argument(help="A REFLACX folder, a table of boxes, a COCO file, or a zip from export.")
    ],
    images: Annotated[Path | None, typer.Option(help="The films' folder, if they aren't beside the source.")] = None,
    set_name: SetName = None,
    as_json: AsJson = False,
) -> None:
    """Add cases. It can be run again without making duplicates."""
    with output(as_json) as results, results.input(source):
        for event in import_cases(context.obj, source, images, set_name):
            if isinstance(event, Skip):
                results.fail(source, f"Skipped {event.where}. {event.reason}")
            else:
                words = (
                    f"{event.number}/{event.total}  {event.source}: "
                    f"{'added as' if event.new else 'already here as'} {event.id}"
                )
                results.emit({"file": event.source, "id": event.id, "new": event.new}, words)


@commands.command()
def export(context: typer.Context, target: Path, set_name: SetName = None, as_json: AsJson = False) -> None:
    """Write a set, or all the tutor's cases, as one zip."""
    services: Services = context.obj
    with output(as_json) as results, results.input(target):
        cases = (
            list(map(services.cases.get, services.case_sets.get(set_name).case_ids))
            if set_name
            else services.cases.teaching_cases()
        )
        partial = target.with_name(f"{target.name}.part")  # so that a failure leaves an earlier export whole
        with partial.open("wb") as file:
            write_archive(services.cases, set_name or "", cases, file)
        partial.replace(target)
        results.emit({"file": str(target), "cases": len(cases)}, f"{len(cases)} cases written to {target}")


@commands.command()
def disputes(context: typer.Context, as_json: AsJson = False) -> None:
    """List the keys that learners have disputed."""
    with output(as_json) as results:
        for case_id, reason in open_disputes(context.obj.database):
            results.emit({"id": case_id, "reason": reason}, f"{case_id}  {reason!r}")
