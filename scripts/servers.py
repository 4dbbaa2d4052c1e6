"""Starts Hilum on loopback, for the benchmarks and the tests."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

HILUM = str(Path(sys.executable).with_name("hilum"))


class Address(str):
    """A server's URL, which knows its process."""

    process: subprocess.Popen[str]


def hilum_environment(home: Path, **settings: object) -> dict[str, str]:
    return os.environ | {
        f"HILUM_{name.upper()}": str(value) for name, value in {"home": home, "offline": 1, **settings}.items()
    }


@contextmanager
def running_app(
    home: Path,
    port: int = 0,
    arguments: Sequence[str] = (),
    command: str = HILUM,
    cwd: Path | None = None,
    **settings: object,
) -> Iterator[Address]:
    """Run the real `hilum` command, and yield its address."""
    with subprocess.Popen(
        [command, *arguments, "--port", str(port)],
        env=hilum_environment(home, **settings),
        stdout=subprocess.PIPE,
        text=True,
        cwd=cwd,
    ) as process:
        try:
            announced = (re.search(r"Hilum is at ([^\s,]+)", line) for line in process.stdout or ())
            address = Address(next((found[1] for found in announced if found), ""))
            if not address:
                raise RuntimeError("Hilum exited without serving.")
            address.process = process
            yield address
        finally:
            process.kill()
