"""A file too large for memory, which arrives in pieces and waits on the disk until it has been used."""

import secrets
from contextlib import ExitStack
from pathlib import Path

from tools.errors import InputError, StoreError
from tools.store.scratch import scratch_folder

MOST_LARGE_BYTES = 20 * 10**9


class LargeUpload:
    def __init__(self, home: Path) -> None:
        self.id, self._stack = secrets.token_urlsafe(12), ExitStack()
        try:
            self.path = self._stack.enter_context(scratch_folder(home, "upload")) / "set.zip"
            self.path.touch()
        except OSError as error:
            raise _no_room(error) from None

    def append(self, piece: bytes) -> None:
        try:
            if self.path.stat().st_size + len(piece) > MOST_LARGE_BYTES:
                raise InputError(f"The file is over the limit of {MOST_LARGE_BYTES // 10**9} GB.")
            with self.path.open("ab") as file:
                file.write(piece)
        except OSError as error:
            raise _no_room(error) from None

    def close(self) -> None:
        self._stack.close()


def _no_room(error: OSError) -> StoreError:
    return StoreError(f"The upload can't be saved in HILUM_HOME: {error.strerror}.")
