"""Folders for work in progress, which a later run clears if their process was killed."""

import glob
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from filelock import FileLock

SETTLED_S = 60  # a folder with no lock is this old before it is taken for abandoned, and not for one just made
_LOCK = "lock"


@contextmanager
def scratch_folder(parent: Path, name: str) -> Iterator[Path]:
    """A private `name.*.part` in `parent`, so that what is made in it can be moved into place in one step."""
    clear_abandoned(parent, name)
    folder = Path(tempfile.mkdtemp(".part", f"{name}.", parent))
    try:
        with FileLock(folder / _LOCK, thread_local=False):
            (work := folder / "work").mkdir()
            yield work
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned(parent: Path, name: str = "") -> None:
    """Delete `name.*.part`, or with no name all that Hilum so names, unless a process is still using it."""
    patterns = [f"{glob.escape(name)}.????????.part"] if name else ["*.????????.part", f"{'[0-9a-f]' * 16}.part"]
    for path in chain.from_iterable(map(parent.glob, patterns)):
        with suppress(OSError):  # the lock's Timeout is one
            if (path / "work").exists():
                FileLock(path / _LOCK, timeout=0).acquire().lock.release()
            elif time.time() - path.stat().st_mtime < SETTLED_S:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
