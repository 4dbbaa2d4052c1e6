"""Prints for people, or one JSON object a line; and carries on past an input that fails."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from typing import Annotated

import typer

from tools.errors import HilumError

FAILED = 2
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


class Output:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._stream = sys.stdout
        self.failed = False

    def emit(self, fields: Mapping[str, object], for_people: str) -> None:
        print(json.dumps(fields) if self._as_json else for_people, file=self._stream, flush=True)

    @contextmanager
    def input(self, name: object) -> Iterator[None]:
        try:
            yield
        except (HilumError, OSError) as error:
            self.fail(name, str(error))
        except (typer.Exit, typer.Abort, typer.BadParameter):
            raise
        except Exception as error:  # a library's message may quote a header, so only its kind is given
            self.fail(name, f"Hilum failed on this one ({type(error).__name__}).")

    def fail(self, name: object, reason: str) -> None:
        self.failed = True
        if self._as_json:
            self.emit({"file": str(name), "error": reason}, "")
        else:
            print(f"{name}: {reason}", file=sys.stderr)


@contextmanager
def output(as_json: bool) -> Iterator[Output]:
    out = Output(as_json)
    with redirect_stdout(sys.stderr):  # some libraries print as they load
        yield out
    if out.failed:
        raise typer.Exit(FAILED)
