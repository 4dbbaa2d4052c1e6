"""The command that prints the log of retrievals from the hospital's archive."""

import typer

from tools.store.retrievals import Retrievals
from ui.cli.output import AsJson, output

commands = typer.Typer()


@commands.command()
def retrievals(context: typer.Context, as_json: AsJson = False) -> None:
    """List who fetched which study from the archive, and when, oldest first."""
    with output(as_json) as results:
        for row in Retrievals(context.obj.database).all():
            fields = {"at": row.created_at.isoformat(), "account": row.account, "study_uid": row.study_uid}
            results.emit(fields, "  ".join(fields.values()))
