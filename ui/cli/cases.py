"""The commands for the tutor's cases."""

import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tools.cases.archive import write_archive
from tools.cases.case import Case
from tools.cases.curriculum import topics_of
from tools.cases.importers.draft import Skip
from tools.cases.importing import Imported, planned_import
from tools.cases.steps import ImportStep
from tools.errors import InputError
from tools.services import Services
from tools.store.scratch import scratch_folder
from ui.cli.bank import download
from ui.cli.output import AsJson, output

commands = typer.Typer(help="The tutor's cases.", no_args_is_help=True)
SetName = Annotated[str | None, typer.Option("--set", metavar="NAME", help="A named set of cases.")]


@commands.command("list")
def list_cases(context: typer.Context, as_json: AsJson = False) -> None:
    """List the tutor's cases with their keys."""
    services: Services = context.obj
    with output(as_json) as results:
        for case in services.cases.teaching_cases():
            fields = _listed(case)
            flags = {"simulated": case.recipe, "partial key": not case.fully_keyed, "unpublished": not case.published}
            words = f"{case.id}  {fields['source_file']}  {', '.join(case.findings) or 'normal'}"
            results.emit(fields, words + "".join(f"  ({flag})" for flag, holds in flags.items() if holds))
        if notice := services.starter.notice():
            print(notice, file=sys.stderr)


def _listed(case: Case) -> dict[str, object]:
    key = case.whole_key
    return {
        "id": case.id,
        "source_file": f"simulated-{case.id}.png" if case.recipe else case.source_file,
        "simulated": case.recipe is not None,
        "findings": [entry.as_json() for entry in key.required],
        "accepted": [each.as_json() for each in key.of_kind("finding")],
        "unboxed": key.unboxed,
        "devices": [each.as_json() for each in key.of_kind("device")],
        "variants": [each.as_json() for each in key.of_kind("variant")],
        "complete": key.complete,
        "history": case.told_history,
        "topics": topics_of(case),
        "model_report": case.report.text if case.report else None,
        "questions": list(map(asdict, case.questions)),
        **{
            name: getattr(case, name)
            for name in ("description", "teaching_point", "trap", "grade", "labelled_by", "signed_by", "published")
        },
    }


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
    publish: Annotated[bool, typer.Option("--publish", help="Let free practice deal them.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add cases, and update those that the source corrects. It can be run again without making duplicates."""
    services: Services = context.obj
    with output(as_json) as results, results.input(source), planned_import(services, source, images, set_name) as plan:
        print(plan.summary, *plan.notes, sep="\n", file=sys.stderr)
        events: Iterable[Skip | ImportStep | Imported] = [*plan.skips, *plan.steps] if dry_run else plan.run()
        for event in events:
            if isinstance(event, Skip):
                results.fail(source, f"Skipped {event.where}. {event.reason}")
                continue
            step = event.step if isinstance(event, Imported) else event
            place = f"{event.number}/{event.total}  " if isinstance(event, Imported) else ""
            if publish and not dry_run:
                services.cases.publish([step.id])
            fields: dict[str, object] = {
                "file": step.source,
                "id": step.id,
                "new": step.action == "add",
                "action": step.action,
            }
            words = f"{place}{step.source}: {step.id}, {step.words}"
            if step.action == "add" and not dry_run:
                case = services.cases.get(step.id)
                blanked = [
                    box.as_list() for film in case.own_films for box in services.cases.films.text_in(film).blanked
                ]
                fields |= {"blanked": blanked, "held": services.cases.is_held(case)}
                words += f", with {len(blanked)} of its areas blanked for text" if blanked else ""
                words += ", held for `hilum cases review`" if fields["held"] else ""
            results.emit(fields, words)
        if any(step.action == "add" for step in plan.steps) and not (publish or dry_run):
            print("New cases stay out of free practice until `hilum cases publish`.", file=sys.stderr)


@commands.command("publish")
def publish_cases(
    context: typer.Context,
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...")] = None,
    set_name: SetName = None,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Take them out of free practice instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """Let free practice deal these cases, or a set's. An assignment deals its cases either way."""
    services: Services = context.obj
    with output(as_json) as results, results.input(set_name or "ID"):
        chosen = [*(ids or ()), *(services.case_sets.get(set_name).case_ids if set_name else ())]
        if not chosen:
            raise InputError("Name the cases, or a set with --set.")
        services.cases.publish(chosen, not withdraw)
        for identifier in chosen:
            words = f"{identifier}  {'withdrawn' if withdraw else 'published'}"
            results.emit({"id": identifier, "published": not withdraw}, words)


@commands.command()
def review(
    context: typer.Context,
    blank: Annotated[list[str] | None, typer.Option(metavar="ID", help="Blank the text found in this case.")] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="ID", help="Its text identifies nobody.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the cases whose pixels may hold a name. They are left out of exports until they are reviewed."""
    services: Services = context.obj
    library = services.cases
    with output(as_json) as results:
        for identifier in blank or ():
            with results.input(identifier):
                services.redaction.blank_found(library.get(identifier))
        for identifier in keep or ():
            with results.input(identifier):
                for film in library.get(identifier).own_films:
                    library.films.pass_review(film)
        for case in services.redaction.to_review():
            texts = {role: library.films.text_in(film) for film, role in case.own_films.items()}
            found = {role: [box.as_list() for box in text.found] for role, text in texts.items() if text.held}
            results.emit({"id": case.id, "text": found}, f"{case.id}  {', '.join(found)}")


@commands.command()
def delete(
    context: typer.Context, ids: Annotated[list[str], typer.Argument(metavar="ID...")], as_json: AsJson = False
) -> None:
    """Delete your own films of these cases, for good. Their keys and marks stay."""
    services: Services = context.obj
    with output(as_json) as results:
        for identifier in ids:
            with results.input(identifier):
                services.redaction.delete_films(services.cases.get(identifier))
                results.emit({"id": identifier}, f"{identifier}  deleted. Earlier backups and exports still have it.")


@commands.command()
def export(context: typer.Context, target: Path, set_name: SetName = None, as_json: AsJson = False) -> None:
    """Write a set, or all the tutor's cases, as one zip."""
    services: Services = context.obj
    with output(as_json) as results, results.input(target):
        cases = (
            list(map(services.cases.get, services.case_sets.get(set_name).case_ids))
            if set_name
            else [case for case in services.cases.teaching_cases() if not case.recipe]  # each host draws its own
        )
        with scratch_folder(target.parent, target.name) as folder:  # so that a failure leaves an earlier export whole
            with (folder / "cases.zip").open("wb") as file:
                skips = write_archive(services.cases, set_name or "", cases, file)
            if skips and target.exists():
                target = target.with_stem(f"{target.stem}-incomplete")
            (folder / "cases.zip").replace(target)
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


commands.command()(download)
