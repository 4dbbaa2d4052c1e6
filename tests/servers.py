"""Other programs' servers, which tests start on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.servers import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def postgresql():
    """Debian's PostgreSQL in a temporary folder. Yields a function from a new database's name to its URL."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        pytest.skip("PostgreSQL isn't installed")
    programs, port = Path(found[-1]).parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None  # it won't run as root
    with tempfile.TemporaryDirectory() as folder:

        def run(program, *arguments):
            subprocess.run(
                [programs / program, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        def database(name):
            run("createdb", "-h", "127.0.0.1", "-p", str(port), "-U", "hilum", name)
            return f"postgresql://hilum@127.0.0.1:{port}/{name}"

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "hilum", "-A", "trust", "-E", "UTF8", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -c fsync=off"  # no test cuts the power
        run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", options, "start")
        try:
            yield database
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@contextmanager
def nginx(*locations):
    """Debian's nginx, with these `location` blocks and otherwise its defaults. Yields its address."""
    program, port = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), free_port()
    if not program:
        pytest.skip("nginx isn't installed")
    with tempfile.TemporaryDirectory() as folder:
        scratch = "".join(
            f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {' '.join(locations)} }} }}"
        )
        with subprocess.Popen([program, "-e", f"{folder}/log", "-c", f"{folder}/nginx.conf"]) as process:
            try:
                eventually(Path(folder, "pid").exists)
                yield f"http://127.0.0.1:{port}"
            finally:
                process.kill()
