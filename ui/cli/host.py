"""The commands for whoever runs Hilum."""

from dataclasses import asdict
from typing import Annotated

import typer

from tools.services import Services
from ui.cli.output import AsJson, output

commands = typer.Typer()
models = typer.Typer(help="The large models.", no_args_is_help=True)
commands.add_typer(models, name="models")


@commands.command()
def doctor(
    context: typer.Context,
    check: Annotated[
        bool,
        typer.Option(
            "--check", help="Run each backend on two real films, and fail if it gives nothing, or the same twice."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show what serves each role, and what would improve it."""
    from tools.models.checkup import Checkup

    services: Services = context.obj
    with output(as_json) as results:
        faults = Checkup(services).faults() if check else {}
        for row in services.status():
            fields = asdict(row)
            if (row.role, row.backend) in faults:
                fault = faults[row.role, row.backend]
                fields |= {"state": f"failed: {fault}" if fault else "checked", "ok": not fault}
                results.failed |= bool(fault)
            results.emit(fields, "{role:9} {backend:20} {device:7} {state}  {advice}".format(**fields).rstrip())


@models.command()
def install(context: typer.Context, name: str) -> None:
    """Build the separate environment that a model needs."""
    from tools.models.workers.environment import install_environment

    print(f"Installed in {install_environment(name, context.obj.home)}. Add {name} to HILUM_MODELS to use it.")
