"""The commands for assignments and their results."""

import sys
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import Annotated

import typer

from tools.course.assignments import Assignment, Stage, read_extra_time
from tools.course.results import case_results
from tools.errors import InputError
from tools.services import Services
from tools.teaching.schema import GatePreset
from ui.cli.output import AsJson, output

commands = typer.Typer(help="Practice and exams for a class.", no_args_is_help=True)
When = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="Such as 2027-01-15T09:00, or a date for all of that day. Local, with no zone."),
]
END_OF_DAY = time(23, 59, 59)


@commands.command()
def add(
    context: typer.Context,
    name: str,
    set_name: Annotated[str, typer.Option("--set", metavar="SET")],
    exam: Annotated[bool, typer.Option("--exam", help="One answer a case, and no feedback until release.")] = False,
    report: Annotated[bool, typer.Option("--report", help="Written reports in place of boxes.")] = False,
    group: Annotated[list[str] | None, typer.Option(help="Only for this group. It can be repeated.")] = None,
    opens: When = None,
    closes: When = None,
    minutes: Annotated[int | None, typer.Option(help="An exam's time limit.")] = None,
    extra: Annotated[list[str] | None, typer.Option(metavar="LEARNER=MINUTES", help="Extra time.")] = None,
    stage: Annotated[Stage | None, typer.Option(help="Count the exam towards the gain.")] = None,
    arm: Annotated[list[str] | None, typer.Option(help="A study arm, as for `hilum tutor`. Repeat it.")] = None,
    gate: GatePreset = "default",
    draft: Annotated[bool, typer.Option("--draft", help="Keep it from learners until it is published.")] = False,
    as_json: AsJson = False,
) -> None:
    """Assign a set. With no other option it is practice, open now, to everyone."""
    services: Services = context.obj
    assignments = services.course.assignments
    with output(as_json) as results, results.input(name):
        case_set = services.case_sets.get(set_name)
        wanted = Assignment(
            name,
            case_set.name,
            assignments.live_ids(case_set),
            exam=exam,
            report=report,
            gate=gate,
            stage=stage,
            groups=tuple(group or ()),
            arms=tuple(arm or ()),
            opens_at=_utc(opens, time.min),
            closes_at=_utc(closes, END_OF_DAY),
            draft=draft,
            minutes=minutes,
            extra_minutes=read_extra_time("\n".join(extra or ())),
        )
        saved = assignments.save(wanted)
        warnings = assignments.warnings(saved)
        results.emit(_fields(saved) | {"warnings": warnings}, _line(saved))
        for warning in warnings:
            print(warning, file=sys.stderr)


@commands.command("list")
def list_assignments(context: typer.Context, as_json: AsJson = False) -> None:
    """List the assignments."""
    with output(as_json) as results:
        for assignment in context.obj.course.assignments.all():
            results.emit(_fields(assignment), _line(assignment))


@commands.command("results")
def show_results(
    context: typer.Context,
    name: str,
    cases: Annotated[bool, typer.Option("--cases", help="Each case's difficulty and discrimination instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give each learner's score, from 0 to 1. An unanswered case scores 0."""
    services: Services = context.obj
    with output(as_json) as results, results.input(name):
        assignment = services.course.assignments.named(name)
        found = services.course.results.of_assignment(assignment)
        if cases:
            for case in case_results(assignment, found):
                fields = {"id": case.case_id, "learners": case.learners}
                measures = {"difficulty": case.difficulty, "discrimination": case.discrimination}
                shown = [f"{name} {value:.2f}" for name, value in measures.items() if value is not None]
                results.emit(fields | measures, "  ".join([case.case_id, f"{case.learners} learners", *shown]))
            return
        for result in found:
            learner, score = result.member.name, round(result.score or 0.0, 4)
            fields = {"learner": learner, "score": score, "status": result.status, "arm": result.arm}
            counts = {"answered": len(result.work), "cases": len(result.case_ids)}
            results.emit(fields | counts, f"{learner}  {score:.0%}  {result.status}")


@commands.command()
def gradebook(
    context: typer.Context,
    canvas: Annotated[bool, typer.Option("--canvas", help="As Canvas's gradebook imports it.")] = False,
) -> None:
    """Print every learner's marks and gain as one CSV."""
    results = context.obj.course.results
    print(results.canvas_csv() if canvas else results.gradebook_csv(), end="")


@commands.command()
def publish(context: typer.Context, name: str, as_json: AsJson = False) -> None:
    """Show a draft to its learners."""
    assignments = context.obj.course.assignments
    with output(as_json) as results, results.input(name):
        assignments.publish(assignments.named(name))
        results.emit(_fields(assignments.named(name)), _line(assignments.named(name)))


@commands.command()
def release(context: typer.Context, name: str, as_json: AsJson = False) -> None:
    """End an exam, and show learners their marks and the keys."""
    assignments = context.obj.course.assignments
    with output(as_json) as results, results.input(name):
        assignments.release(assignments.named(name))
        results.emit(_fields(assignments.named(name)), _line(assignments.named(name)))


@commands.command()
def erase(context: typer.Context, name: str, learner: Annotated[str, typer.Option(metavar="NAME")]) -> None:
    """Erase one learner's answers and marks, so that they can begin again."""
    services: Services = context.obj
    assignment = services.course.assignments.named(name)
    if services.course.sittings.find(assignment, learner) is None:
        raise InputError(f"'{learner}' hasn't begun '{assignment.name}'.")
    services.course.sittings.erase(learner, assignment)


def _fields(assignment: Assignment) -> dict[str, object]:
    return {
        "name": assignment.name,
        "set": assignment.set_name,
        "exam": assignment.exam,
        "cases": len(assignment.case_ids),
        "state": assignment.state,
    }


def _line(assignment: Assignment) -> str:
    return f"{assignment.name}  {assignment.kind}  {len(assignment.case_ids)} cases  {assignment.state}"


def _utc(text: str | None, time_of_day: time) -> datetime | None:
    """`time_of_day` serves where only a date is given."""
    if text is None:
        return None
    try:
        local = datetime.fromisoformat(text.strip())
        with suppress(ValueError):
            local = datetime.combine(date.fromisoformat(text.strip()), time_of_day)
        return local.astimezone(UTC).replace(tzinfo=None)
    except (ValueError, OverflowError):
        raise InputError(f"'{text}' isn't a time. Write it as 2027-01-15T09:00.") from None
