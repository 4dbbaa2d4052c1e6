"""The command line. Each command calls the same code as the tabs."""

import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from tools.errors import HilumError
from tools.services import Services
from ui.cli import (
    archive,
    assignments,
    bank,
    cases,
    compare,
    course,
    edit,
    evaluate,
    explain,
    gaze,
    host,
    label,
    read,
    tutor,
    users,
)
from ui.cli.output import FAILED

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for group in (read, compare, edit, explain, label, gaze, tutor, course, archive, evaluate, host):
    cli.add_typer(group.commands)
cases.commands.command()(bank.download)
cli.add_typer(cases.commands, name="cases")
cli.add_typer(assignments.commands, name="assignments")
cli.add_typer(users.commands, name="users")


@cli.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: int = 7860,
    demo: Annotated[
        bool, typer.Option("--demo", help="Host for the public: no sign-in, no authoring, and limits.")
    ] = False,
) -> None:
    """Explain and teach chest X-rays, for research and teaching, not for diagnosis. With no command, serve the app."""
    services = context.obj = context.obj()
    context.call_on_close(services.models.close)
    if context.invoked_subcommand is None:
        from ui.server.application import serve as serve_app  # Gradio takes seconds to import

        serve_app(services, host, port, demo)


def run(create_services: Callable[[], Services]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal can't spell must not end the run
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        cli(obj=create_services, prog_name="hilum")
    except HilumError as error:
        print(f"hilum: {error}", file=sys.stderr)
        sys.exit(FAILED)
