"""The command line. Each command calls the same code as the tabs."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer
from typer.core import TyperGroup

from tools.errors import HilumError
from ui.cli.output import FAILED

if TYPE_CHECKING:
    from tools.services import Services

# Each command's module in this package, which is imported only when it is needed.
_MODULES = {
    **{name: name for name in ("read", "compare", "edit", "explain", "label", "gaze")},
    **dict.fromkeys(("tutor", "mark"), "tutor"),
    **dict.fromkeys(("study", "cohort"), "course"),
    "retrievals": "archive",
    **dict.fromkeys(("evaluate", "adapt"), "evaluate"),
    **dict.fromkeys(("doctor", "backup", "restore", "worker", "models"), "host"),
}
_GROUPS = ("cases", "assignments", "users")  # each is a module of subcommands


class _Commands(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        commands = import_module(f"ui.cli.{name if name in _GROUPS else _MODULES[name]}").commands
        commands.rich_markup_mode = cli.rich_markup_mode
        group = typer.main.get_group(commands)
        group.name = name
        return group if name in _GROUPS else group.commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter((*_MODULES, *_GROUPS))

    def __len__(self) -> int:
        return len(_MODULES) + len(_GROUPS)


class _Hilum(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.commands = cast(Any, _Commands())


cli = typer.Typer(cls=_Hilum, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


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
    if context.invoked_subcommand == "label":  # it needs no service, and they take longer to import than it runs
        return
    services = context.obj = context.obj()
    context.call_on_close(services.models.close)
    if context.invoked_subcommand is None:
        from ui.server.application import serve as serve_app  # Gradio takes seconds to import

        serve_app(services, host, port, demo)


def run(create_services: Callable[[], "Services"]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal can't spell must not end the run
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        cli(obj=create_services, prog_name="hilum")
    except HilumError as error:
        print(f"hilum: {error}", file=sys.stderr)
        sys.exit(FAILED)
