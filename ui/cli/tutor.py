"""The commands for learners."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from tools.cases.case import Case
from tools.errors import GazeError, InputError
from tools.gaze.files import read_recording
from tools.gaze.fixations import Fixation
from tools.services import Services
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import facts_of
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.lesions import GatePreset
from tools.teaching.marking.marks import mark_report
from tools.teaching.schema import LONGEST_TEXT, Options, Reply, StudyArm, Submission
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
    assignment: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take the case under this assignment's rules.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Take a case, with a turn of JSON on each line of standard input. An unfinished attempt is resumed."""
    services: Services = context.obj
    with output(as_json) as results, results.input(case):
        chosen = services.cases.get(case)
        options = Options(gate=gate, study=StudyArm.named(arm) if arm else None)
        take_turn = _turn_taker(services, learner, chosen, options, assignment)
        for number, line in enumerate(sys.stdin.buffer, 1):
            with results.input(f"line {number}"):
                if line.strip():
                    reply = take_turn(_submission(line, services, chosen))
                    notes = dict.fromkeys(
                        f"({note.source})" if note.quoted else f"{note.title}: {note.text} ({note.url or note.source})"
                        for note in reply.references
                    )
                    errors = feedback.mark_lines(reply.mark) if reply.mark else []
                    results.emit(reply.model_dump(), "\n  ".join([reply.message, *errors, *reply.walkthrough, *notes]))


@commands.command()
def mark(context: typer.Context, case: Annotated[str, typer.Option(metavar="ID")], as_json: AsJson = False) -> None:
    """Mark written reports of a case, one on each line of standard input. Nothing is recorded."""
    services: Services = context.obj
    with output(as_json) as results, results.input(case):
        chosen = services.cases.get(case)
        facts = facts_of(chosen, services.cases, services.models)
        model_report = feedback.model_report(chosen, facts)
        for number, line in enumerate(sys.stdin.buffer, 1):
            with results.input(f"line {number}"):
                report = line.decode("utf-8-sig", "replace").rstrip("\r\n")
                if len(report) > LONGEST_TEXT:
                    raise InputError(f"A report is at most {LONGEST_TEXT} characters, and this is {len(report)}.")
                result = mark_report(chosen, report, facts)
                fields = {
                    "score": result.score,
                    "errors": [_fault_json(fault) for fault in result.errors],
                    "remarks": [_fault_json(fault) for fault in result.remarks],
                    "matched": result.matched,
                    "unread": result.unread,
                    "model_report": model_report,
                }
                lines = [f"Score {result.score:.2f}", *feedback.mark_lines(result)]
                lines += [f"Not understood, so not marked: '{report[start:end]}'." for start, end in result.unread]
                results.emit(fields, "\n  ".join(lines))


def _turn_taker(
    services: Services, learner: str, case: Case, options: Options, assignment: str | None
) -> Callable[[Submission], Reply]:
    from agents.tutor.tutor import Tutor  # AutoGen is slow to import, and `mark` doesn't need it

    teacher = Tutor(services, learner)
    course = services.course  # building it applies the educators' edits to the notes
    if assignment is None:
        return partial(teacher.submit, teacher.resume(case, options).id)
    if course.assignments.named(assignment).exam:
        return partial(course.exams.answer_case, learner, assignment, case.id)
    return partial(teacher.submit, teacher.assigned_case(options, assignment, case.id).id)


def _fault_json(fault: Fault) -> dict[str, object]:
    words = feedback.fault_words(fault)
    return {
        "finding": fault.finding,
        "kind": fault.kind,
        "cost": round(fault.cost, 4),
        "span": fault.span,
        "why": words,
    }


def _submission(line: bytes, services: Services, case: Case) -> Submission:
    try:
        fields = {name: value for name, value in json.loads(line).items() if value is not None}
    except (ValueError, AttributeError, RecursionError):
        raise InputError(
            'A turn is a JSON object, such as {"boxes": [[0.2, 0.5, 0.4, 0.7]], "text": "effusion"}.'
        ) from None
    gaze = _fixations(fields["gaze"], services.cases.film(case).shape) if fields.get("gaze") else []
    return Submission.checked(**fields | {"gaze": gaze})


def _fixations(given: Any, film_shape: tuple[int, int]) -> list[Fixation]:
    if isinstance(given, str):
        return read_recording(Path(given).read_bytes()).fixations(film_shape)
    try:
        rows = [
            row if isinstance(row, dict) else dict(zip(("x", "y", "duration_ms"), row, strict=True)) for row in given
        ]
        return read_recording(json.dumps(rows).encode()).fixations(film_shape)
    except (TypeError, ValueError):
        raise GazeError("gaze is a file's path, or a list of fixations, each with x, y and duration_ms.") from None
