"""The files in the home folder."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from tools.errors import StoreError

FILMS_FOLDER = "films"
KEY_FILE = "cookie.key"


def write_whole(path: Path, content: bytes, replace: bool = True) -> None:
    """All of it or none, and on the disk before any row can refer to it."""
    partial = path.with_name(f"{secrets.token_hex(8)}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            partial.replace(path)
        else:
            with suppress(FileExistsError):
                path.hardlink_to(partial)
    except OSError as error:
        raise StoreError(f"A file can't be saved in HILUM_HOME: {error.strerror}.") from error
    finally:
        partial.unlink(missing_ok=True)


def signing_key(home: Path) -> bytes:
    """Processes that share a home must agree on it, so the first to write one wins."""
    path = home / KEY_FILE
    if not path.exists():
        write_whole(path, secrets.token_bytes(32), replace=False)
        path.chmod(0o600)
    return path.read_bytes()
