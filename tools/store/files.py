"""The files in the home folder."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from tools.errors import StoreError

FILMS_FOLDER = "films"
PREPARED_FOLDER = "prepared"  # what has been worked out from the films, and can be again
CLASSIFIERS_FOLDER = "classifiers"  # what the host has adapted and adopted
KEY_FILE = "cookie.key"
KEY_BYTES = 32


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """All of it or none, and on the disk before any row can refer to it."""
    partial = path.with_name(f"{secrets.token_hex(8)}.part")
    try:
        _write_new(partial, content, mode)
        partial.replace(path)
    except OSError as error:
        raise StoreError(f"A file can't be saved in {path.parent} (HILUM_HOME): {error.strerror}.") from error
    finally:
        partial.unlink(missing_ok=True)


def signing_key(home: Path) -> bytes:
    """Processes that share a home must agree on it, so the first to make the file wins."""
    path = home / KEY_FILE
    try:
        if not path.exists():
            with suppress(FileExistsError):
                _write_new(path, secrets.token_bytes(KEY_BYTES), 0o600)
        for _ in range(20):
            if len(key := path.read_bytes()) >= KEY_BYTES:
                return key
            time.sleep(0.1)  # another process has made it, and is about to fill it
    except OSError as error:
        raise StoreError(f"{path} can't be read or made: {error.strerror}.") from error
    write_whole(path, key := secrets.token_bytes(KEY_BYTES), 0o600)  # its maker died, and nothing was signed with it
    return key


def _write_new(path: Path, content: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
