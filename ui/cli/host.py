"""The commands for whoever runs Hilum."""

from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tools.errors import StoreError
from tools.services import Services
from tools.settings import Settings
from tools.store import backup as backups
from tools.store.database import Database
from tools.store.soundness import database_fault, film_faults
from ui.cli.output import AsJson, output

ROW = "{role:9} {backend:20} {device:7} {state}  {advice}"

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
    """Show what serves each role and what would improve it, and check the database and the films."""
    from tools.checkup import Checkup

    services: Services = context.obj
    with output(as_json) as results:
        faults = Checkup(services).faults() if check else {}
        for row in services.status():
            fields = asdict(row)
            if (row.role, row.backend) in faults:
                fault = faults[row.role, row.backend]
                fields |= {"state": f"failed: {fault}" if fault else "checked", "ok": not fault}
                results.failed |= bool(fault)
            results.emit(fields, ROW.format(**fields).rstrip())
        for part, fault in _store_faults(services):
            state = f"failed: {fault}" if fault else "checked"
            fields = {"role": "store", "backend": part, "device": "-", "state": state, "advice": "", "ok": not fault}
            results.failed |= bool(fault)
            results.emit(fields, ROW.format(**fields).rstrip())


def _store_faults(services: Services) -> list[tuple[str, str]]:
    """By part; empty where all is well."""
    try:
        if fault := database_fault(services.database):
            return [("database", fault)]
        films = film_faults(services.database, services.home)
    except StoreError as error:
        return [("database", str(error))]
    return [("database", ""), *(("films", fault) for fault in films or [""])]


@commands.command()
def backup(context: typer.Context, target: Path, as_json: AsJson = False) -> None:
    """Write the accounts, records, cases and films as one zip, and read it back. The app may be running."""
    settings: Settings = context.obj.settings
    with output(as_json) as results, results.input(target):
        films = backups.back_up_home(settings.database_url, settings.home, target, partial(results.fail, target))
        results.emit({"file": str(target), "films": films}, f"The database and {films} films are in {target}.")


@commands.command()
def restore(
    context: typer.Context,
    source: Path,
    films_only: Annotated[
        bool, typer.Option("--films", help="Bring back only the films that are missing or damaged here.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Restore a backup into a Hilum that nobody has used yet. Whatever in it is damaged is named."""
    services: Services = context.obj
    with output(as_json) as results, results.input(source):
        report = partial(results.fail, source)
        if films_only:
            films = backups.restore_films(services.database, services.home, source, report)
        else:  # the one command that may make a database in a home that has lost its own
            with closing(Database(services.settings.database_url, services.home)) as database:
                films = backups.restore(database, services.home, source, report)
        restored = f"{films} films" if films_only else f"The database and {films} films"
        results.emit({"file": str(source), "films": films}, f"{restored} are restored.")


@commands.command()
def worker(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: int = 7870,
    replicas: Annotated[int, typer.Option(min=0, help="Serve this many copies through Ray Serve.")] = 0,
    ray_address: Annotated[str | None, typer.Option(help="A Ray cluster to join, in place of this machine.")] = None,
    gpus: Annotated[float, typer.Option(min=0, help="For each replica.")] = 0,
) -> None:
    """Serve the models to apps that name this machine in HILUM_ROLE_URLS."""
    from ui.server import worker as hosting

    if replicas:
        hosting.serve_replicas(context.obj.settings, host, port, replicas, ray_address, gpus)
    else:
        hosting.serve(context.obj.settings, host, port)


@models.command()
def install(context: typer.Context, name: str) -> None:
    """Build the separate environment that a model needs."""
    from tools.models.workers.environment import install_environment

    print(f"Installed in {install_environment(name, context.obj.home)}. Add {name} to HILUM_MODELS to use it.")
