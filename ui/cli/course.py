"""The commands for educators."""

import typer

from tools.course.cohort import cohort_csv, standings
from tools.store.records import all_records
from tools.teaching.learner.progress import study_csv

commands = typer.Typer()


@commands.command()
def study(context: typer.Context) -> None:
    """Print study mode's measures as CSV, a row for each learner and arm."""
    print(study_csv(all_records(context.obj.database), context.obj.cases), end="")


@commands.command()
def cohort(context: typer.Context) -> None:
    """Print first-try rates, hints, time and mastery as CSV, a row for each learner and finding."""
    print(cohort_csv(standings(all_records(context.obj.database), context.obj.cases)), end="")
