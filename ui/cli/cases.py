"""The commands for the tutor's cases."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tools.cases.archive import write_archive
from tools.cases.importers.draft import Skip
from tools.cases.importing import Imported, planned_import
from tools.cases.steps import Step
from tools.services import Services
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
        Path,
        typer.Argument(help="A table of boxes; a COCO, VOC, YOLO, Label Studio or REFLACX set; or a zip from export."),
    ],
    images: Annotated[Path | None, typer.Option(help="The films' folder, if they aren't beside the source.")] = None,
    set_name: SetName = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what it would do, and do nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add cases, and update those that the source corrects. It can be run again without making duplicates."""
    services: Services = context.obj
    with output(as_json) as results, results.input(source), planned_import(services, source, images, set_name) as plan:
        print(plan.summary, file=sys.stderr)
        events: Iterable[Skip | Step | Imported] = [*plan.skips, *plan.steps] if dry_run else plan.run()
        for event in events:
            if isinstance(event, Skip):
                results.fail(source, f"Skipped {event.where}. {event.reason}")
                continue
            step = event.step if isinstance(event, Imported) else event
            place = f"{event.number}/{event.total}  " if isinstance(event, Imported) else ""
            if step.changes_marks and not dry_run:
                services.course.marks.remark(services.cases.get(step.id))
            fields = {"file": step.source, "id": step.id, "new": step.action == "add", "action": step.action}
            results.emit(fields, f"{place}{step.source}: {step.id}, {step.words}")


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
            skips = write_archive(services.cases, set_name or "", cases, file)
        if skips and target.exists():
            target = target.with_stem(f"{target.stem}-incomplete")
        partial.replace(target)
        written = len(cases) - len(skips)
        results.emit({"file": str(target), "cases": written}, f"{written} cases written to {target}")
        for skip in skips:
            results.fail(target, f"Left out {skip.where}. {skip.reason}")


@commands.command()
def disputes(context: typer.Context, as_json: AsJson = False) -> None:
    """List the keys that learners have disputed."""
    with output(as_json) as results:
        for dispute in context.obj.course.disputes.unsettled():
            fields = {"id": dispute.case_id, "reason": dispute.reason, "learner": dispute.learner}
            results.emit(fields, f"{dispute.case_id}  {dispute.learner!r}  {dispute.reason!r}")
